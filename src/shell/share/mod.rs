//! The Share dialog: links, snippets, pictures, tables, and the app itself.

mod as_text;
mod selectable;
mod snippets;

use super::alone::Alone;
use super::toast::Toast;
use crate::browser::files;
use crate::context::{Look, Placing, use_look};
use crate::figures::{Describe, Description, Invitation};
use crate::model::FigureName;
use crate::ui::{Button, Dialog, Menu, MenuItem, Screen, use_screen};
use crate::words::{self, say};
use as_text::{TableAsText, WorkedSolution};
use selectable::Selectable;
use snippets::Snippets;
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn ShareDialog(Props { onclose }: &Props) -> Html {
    let view = use_look().view;
    let chosen = use_state(|| view.slides()[0]);
    let description = use_state_eq(Description::default);
    let describe = use_callback(description.setter(), |told, description| description.set(told));
    let name = *chosen;
    let item = |&value: &FigureName| MenuItem {
        value,
        name: value.name().into(),
        label: words::figure_title(value),
        is_chosen: value == name,
    };
    let title = words::figure_title(name);
    let alt =
        say!(alt_text, title = title.trim_end_matches('?'), caption = description.caption.as_str());
    let save = |kind: &'static str| {
        let file = format!("penney-{}.{}", name.name(), kind.to_ascii_lowercase());
        let alt = alt.clone();
        let onclick = Callback::from(move |()| files::save_picture("dialog .alone", &file, &alt));
        html! { <Button label={say!(save_as, kind)} {onclick} /> }
    };
    html! {
        <Dialog title={say!(share)} class="wide" {onclose}>
            <div class="share-dialog">
                <div class="stack">
                    <Menu<FigureName>
                        label={say!(share_figure)}
                        items={Vec::from_iter(FigureName::VARIANTS.iter().map(item))}
                        onchoose={move |name| chosen.set(name)}
                    />
                    <Preview {name} {describe} />
                    <div class="controls">{ save("SVG") }{ save("PNG") }</div>
                    <Selectable label={say!(suggested_alt_text)} text={alt.clone()} />
                </div>
                <div class="stack">
                    <div class="controls">
                        <Invitation />
                        <p class="note">{ say!(invitation_note) }</p>
                    </div>
                    <Snippets {name} />
                    if let Some(sheet) = description.sheet.clone() {
                        <TableAsText {name} {sheet} />
                    }
                    <WorkedSolution />
                    <div class="controls">
                        <Button label={say!(download_app)} onclick={Callback::from(|()| files::save_app())} />
                        <p class="note">{ say!(download_app_note) }</p>
                    </div>
                </div>
            </div>
            <Toast />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    name: FigureName,
    describe: Callback<Description>,
}

/// The figure as an embed of the usual size will show it.
#[component]
fn Preview(PreviewProps { name, describe }: &PreviewProps) -> Html {
    let look = Look { placing: Placing::Preview, ..use_look() };
    let screen = Screen { short: true, ..use_screen() };
    let largest = use_callback((), |_, ()| 16.0);
    html! {
        <ContextProvider<Look> context={look}>
            <ContextProvider<Screen> context={screen}>
                <ContextProvider<Describe> context={Describe(describe.clone())}>
                    <Alone name={*name} {largest} />
                </ContextProvider<Describe>>
            </ContextProvider<Screen>>
        </ContextProvider<Look>>
    }
}

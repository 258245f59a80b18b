//! An embed as its readers will get it, and the pictures that are saved from it.

use super::super::app::App;
use super::super::styling::apply_style;
use crate::browser::{files, post};
use crate::context::use_dispatch;
use crate::figures::{Describe, Description};
use crate::model::link::{Display, Link};
use crate::model::{Action, FigureName, Notice};
use crate::ui::{Button, Screen, use_screen};
use crate::words::{self, say};
use yew::prelude::*;

/// What WCAG asks of text.
const LEAST_CONTRAST: f64 = 4.5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
    pub link: Link,
    pub describe: Callback<Description>,
}

#[component]
pub fn Preview(Props { name, link, describe }: &Props) -> Html {
    let (node, dispatch, narrow) = (use_node_ref(), use_dispatch(), use_screen().narrow);
    let is_faint = use_state_eq(|| false);
    // The kind of picture that is being saved. Meanwhile the figure is drawn whole, with no frame.
    let saving = use_state_eq(|| None::<&str>);
    let (display, _) = Display::read(link);
    let (frame, faint) = (node.clone(), is_faint.setter());
    use_effect_with(display, move |&display| {
        if let Some(frame) = frame.cast() {
            apply_style(&frame, display);
            faint.set(post::least_contrast(&frame) < LEAST_CONTRAST);
        }
    });
    let (frame, done, name) = (node.clone(), saving.setter(), *name);
    use_effect_with(*saving, move |kind| {
        let Some((kind, frame)) = kind.zip(frame.cast()) else { return };
        let file = format!("penney-{}.{}", name.name(), kind.to_ascii_lowercase());
        files::save_picture(&frame, &file, &words::figure_title(name), move |saved| {
            done.set(None);
            dispatch.send(Action::Notify(saved.is_none().then_some(Notice::NoPicture)));
        });
    });
    let boundless = saving.is_some();
    let screen = Screen { narrow: narrow && !boundless, short: !boundless, boundless };
    let save = |kind: &'static str| {
        let saving = saving.setter();
        let onclick = (!boundless).then(|| Callback::from(move |()| saving.set(Some(kind))));
        html! { <Button label={say!(save_as, kind)} {onclick} /> }
    };
    html! {
        <>
            <div ref={node} class={classes!("embed", "preview", screen.narrow.then_some("narrow"), boundless.then_some("boundless"))}>
                <ContextProvider<Describe> context={Describe(describe.clone())}>
                    <App key={link.query()} preview={(link.clone(), screen)} />
                </ContextProvider<Describe>>
            </div>
            if *is_faint {
                <p class="notice" role="status">{ say!(poor_contrast) }</p>
            }
            <div class="controls">{ save("SVG") }{ save("PNG") }</div>
        </>
    }
}

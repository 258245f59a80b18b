//! Choosing a figure, dressing it, and taking it away as an embed, a picture or text.

use super::as_text::{TableAsText, WorkedSolution};
use super::host::length_warning;
use super::preview::Preview;
use super::selectable::Selectable;
use crate::context::{use_any_session, use_lineup, use_look};
use crate::export;
use crate::figures::{ActionButton, Description, DisplayOptions, KeyField, use_results_for_a_link};
use crate::model::link::{Key, Link};
use crate::model::{Action, FigureName, View};
use crate::ui::{Menu, MenuItem};
use crate::words::{self, say};
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
    /// The page's address, once it is known.
    pub host: Option<String>,
}

#[component]
pub fn ForYourBlog(Props { link, host }: &Props) -> Html {
    let (look, lineup, session) = (use_look(), use_lineup(), use_any_session());
    let figures = own_first(
        look.view,
        look.is_opening,
        session.as_ref().is_some_and(|it| it.game.is_a_wait()),
    );
    let chosen = use_state(|| figures[0]);
    let description = use_state_eq(Description::default);
    let describe = use_callback(description.setter(), |told, description| description.set(told));
    let name = *chosen;
    let class_game =
        session.as_ref().map(|it| it.game.clone()).filter(|_| name.home() == View::Class);
    let results = use_results_for_a_link(class_game);

    // A figure that draws what has happened here takes that along.
    let mut embed = link.clone().with(Key::Results, &results).embedding(name);
    embed.set(Key::Lang, words::language().code);
    if let Some(session) = session.filter(|_| name == FigureName::Score) {
        embed.set(Key::Seed, &session.seed.to_string());
        embed.set(Key::Played, &session.seeded_since_real().to_string());
    }
    let item = |&value: &FigureName| MenuItem {
        value,
        name: value.name().into(),
        label: words::figure_title(value),
        is_chosen: value == name,
    };
    let title = words::figure_title(name);
    let alt = say!(
        alt_text,
        title = title.trim_end_matches(['?', '？', '\u{a0}']),
        caption = description.caption.as_str()
    );
    let matchup = words::against(
        lineup.patterns().iter().map(|text| words::shortened(&words::lettered_in(link, text), 14)),
    );
    let title =
        if name == FigureName::Opening { say!(brand) } else { say!(embed_title, matchup, title) };
    html! {
        <div class="for-blog">
            <div class="stack">
                <Menu<FigureName>
                    label={say!(share_figure)}
                    items={Vec::from_iter(figures.iter().map(item))}
                    onchoose={move |name| chosen.set(name)}
                />
                <Preview {name} link={embed.clone()} {describe} />
                <Selectable label={say!(suggested_alt_text)} text={alt} />
            </div>
            <div class="stack">
                <Looks link={link.clone()} />
                if let Some(host) = host {
                    { snippets(host, embed, &title) }
                } else {
                    <p class="note">{ say!(embed_needs_host) }</p>
                }
                if let Some(sheet) = description.sheet.clone() {
                    <TableAsText {name} {sheet} />
                }
                <WorkedSolution />
            </div>
        </div>
    }
}

/// Every figure, with this view's first.
fn own_first(view: View, is_opening: bool, is_a_wait: bool) -> Vec<FigureName> {
    let mut figures = Vec::from_iter(is_opening.then_some(FigureName::Opening));
    let own = FigureName::VARIANTS.iter().filter(|name| name.home() == view);
    for &name in view.running_order(is_a_wait).iter().chain(own).chain(FigureName::VARIANTS) {
        if !figures.contains(&name) {
            figures.push(name);
        }
    }
    figures
}

fn snippets(host: &str, embed: Link, title: &str) -> Html {
    let address = format!("{host}{}", embed.query());
    let following = format!("{host}{}", embed.clone().with(Key::Height, "auto").query());
    let needs_script = embed.get(Key::Channel).is_some();
    html! {
        <>
            <Selectable label={say!(share_embed)} text={export::iframe(&address, title, needs_script)} />
            <Selectable label={say!(share_following)} text={export::iframe(&following, title, true)} />
            { length_warning(&following) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LooksProps {
    link: Link,
}

/// The page's own link holds these, and so keeps them for the next figure of the post.
#[component]
fn Looks(LooksProps { link }: &LooksProps) -> Html {
    let switch = |label: String, key: Key, on: &str| {
        let pressed = link.get(key) == Some(on);
        html! { <ActionButton {label} {pressed} action={Action::Type(key, if pressed { "" } else { on }.into())} /> }
    };
    html! {
        <div class="looks">
            <div class="controls">
                { switch(say!(look_transparent), Key::Background, "transparent") }
                { switch(say!(look_serif), Key::Font, "serif") }
                { switch(say!(look_no_caption), Key::Caption, "0") }
            </div>
            <KeyField label={say!(look_background)} holds={Key::Background} hint="#fffff8" />
            <KeyField label={say!(look_colours)} holds={Key::Colours} hint="#05668d, #a4243b" />
            <DisplayOptions />
            <KeyField label={say!(look_channel)} holds={Key::Channel} hint={say!(look_channel_hint)} />
            <p class="note">{ say!(look_channel_note) }</p>
        </div>
    }
}

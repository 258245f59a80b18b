//! The box that results are typed or pasted into, and where they are kept.

use super::understood::RowsUnderstood;
use super::{sheet, use_sound_results};
use crate::browser::files;
use crate::context::{use_dispatch, use_game, use_link, use_shelf};
use crate::figures::common::{ActionButton, PageLink};
use crate::model::link::{Key, Link};
use crate::model::results::{MOST_BYTES, ShelfEdit};
use crate::model::{Action, Notice};
use crate::ui::{Button, events};
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn ResultsBox() -> Html {
    let dispatch = use_dispatch();
    let shelf = use_shelf();
    let game = use_game();
    let query = AttrValue::from(Link::of(&game).query());
    let text = shelf.sheet(&query).map(|sheet| sheet.text.clone()).unwrap_or_default();
    let label = say!(
        results_label,
        first = words::called(&game, 0),
        second = words::called(&game, 1.min(game.players() - 1))
    );
    let oninput = dispatch.with({
        let query = query.clone();
        move |event: InputEvent| {
            Action::Results(ShelfEdit::Type {
                game: query.to_string(),
                text: events::value(&event).into(),
            })
        }
    });
    let export = use_sound_results(&game).ok().map(|results| {
        let game = game.clone();
        Callback::from(move |()| {
            files::save_text("penney-class.csv", &sheet(&game, &results).csv())
        })
    });
    let clear =
        (!text.is_empty()).then(|| Action::Results(ShelfEdit::Clear { game: query.to_string() }));
    html! {
        <>
            <label class="results">
                { label }
                <textarea data-input="results" rows="8" spellcheck="false" placeholder={say!(results_hint)} value={AttrValue::Rc(text)} {oninput} />
            </label>
            <div class="controls">
                <OpenFile query={&query} />
                <Button label={say!(results_export)} onclick={export} />
                <ActionButton label={say!(results_clear)} action={clear} />
                if shelf.lost.is_some() {
                    <ActionButton label={say!(results_undo)} action={Action::Results(ShelfEdit::Undo)} />
                }
            </div>
            <WhereKept {query} />
            <RowsUnderstood {game} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct QueryProps {
    /// That of the game whose results these are.
    query: AttrValue,
}

#[component]
fn OpenFile(QueryProps { query }: &QueryProps) -> Html {
    let game = query.to_string();
    let opened = use_dispatch().with(move |text: Option<String>| {
        match text.filter(|text| !text.contains('\0')) {
            Some(text) => {
                Action::Results(ShelfEdit::Open { game: game.clone(), text: text.into() })
            }
            None => Action::Notify(Some(Notice::UnreadableFile)),
        }
    });
    let onchange = move |event: Event| {
        let opened = opened.clone();
        files::read_chosen(event.target_unchecked_into(), MOST_BYTES, move |text| {
            opened.emit(text)
        });
    };
    html! { <label class="file">{ say!(results_open) }<input type="file" accept=".csv,.tsv,.txt,text/*" {onchange} /></label> }
}

#[component]
fn WhereKept(QueryProps { query }: &QueryProps) -> Html {
    let shelf = use_shelf();
    let link = use_link();
    let others = Vec::from_iter(
        shelf.sheets.iter().filter(|sheet| sheet.game != **query && !sheet.text.is_empty()),
    );
    let borrowed = shelf.sheet(query).filter(|shown| others.contains(shown));
    html! {
        <>
            if let Some(sheet) = borrowed {
                <div class="notice">
                    <p>{ say!(results_borrowed) }</p>
                    <div class="controls">
                        <ActionButton
                            label={say!(results_adopt)}
                            action={Action::Results(ShelfEdit::Adopt { game: query.to_string(), text: sheet.text.clone() })}
                        />
                    </div>
                </div>
            }
            if !others.is_empty() {
                <div class="controls">
                    <p class="note">{ say!(results_kept_for) }</p>
                    for game in others.iter().map(|sheet| Link::parse(&sheet.game)) {
                        <PageLink class="pill" to={Link::clone(&link).playing(&game)}>{ game_name(&game) }</PageLink>
                    }
                </div>
            }
            if shelf.cannot_save {
                <div class="notice"><p>{ say!(results_cannot_save) }</p></div>
            } else {
                <p class="note">{ say!(results_saved) }</p>
            }
        </>
    }
}

fn game_name(game: &Link) -> String {
    let rest = game.clone().without(&[Key::Patterns]).query().replace(['?', '&'], ", ");
    words::shortened(
        &(words::against(game.patterns().into_iter()) + rest.trim_end_matches(", ")),
        60,
    )
}

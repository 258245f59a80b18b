//! A name, two numbers and Enter, for a group that calls out its score.

use super::results::use_class;
use super::secret::use_reveal_on_entry;
use crate::browser;
use crate::context::{use_dispatch, use_game, use_link};
use crate::figures::common::OutcomeLabel;
use crate::model::Action;
use crate::model::results::{Change, MOST_WINS, count, labelled_row};
use crate::ui::{Alert, SubmitButton, events};
use crate::words::{self, Written, say};
use gloo_events::EventListener;
use penney::Outcome;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The name, and each player's wins. They keep their own text, so that a render cannot overwrite a
/// quick keystroke.
#[derive(Clone, Default, PartialEq)]
struct Fields([NodeRef; 3]);

impl Fields {
    fn texts(&self) -> [String; 3] {
        self.0
            .each_ref()
            .map(|node| node.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default())
    }

    fn fill(&self, texts: &[String; 3]) {
        for (input, text) in self.0.iter().filter_map(NodeRef::cast::<HtmlInputElement>).zip(texts)
        {
            input.set_value(text);
        }
    }

    fn select(&self, field: usize) {
        if let Some(input) = self.0[field].cast::<HtmlInputElement>() {
            _ = input.focus();
            input.select();
        }
    }

    /// Both players' wins, or the first field that does not hold a number of wins.
    fn wins(&self) -> Result<[u64; 2], usize> {
        let texts = self.texts();
        let wins =
            |field: usize| count(texts[field].trim()).filter(|&it| it <= MOST_WINS).ok_or(field);
        Ok([wins(1)?, wins(2)?])
    }
}

fn is_blank(texts: &[String; 3]) -> bool {
    texts.iter().all(|text| text.trim().is_empty())
}

#[derive(Clone, PartialEq)]
enum Slip {
    NotWins(String),
    /// The clicker has been pressed on a row that is half typed.
    Unfinished,
}

#[component]
pub fn QuickRow() -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let class = use_class();
    let stage = use_link().lesson.value().copied();
    let onenter = use_reveal_on_entry();
    let fields = (*use_state(Fields::default)).clone();
    let slip = use_state_eq(|| None);
    let draft = class.notes().draft;
    use_effect_with((class.key.clone(), fields.clone()), move |(_, fields)| fields.fill(&draft));
    use_effect_with(stage.map(|_| fields.clone()), |fields| {
        let listener = fields.clone().map(take_the_keyboard);
        || drop(listener)
    });
    if game.players() != 2 {
        return Html::default();
    }

    let oninput = {
        let (class, fields) = (class.clone(), fields.clone());
        dispatch.with(move |_: InputEvent| class.change(Change::Draft(fields.texts())))
    };
    let onsubmit = {
        let (dispatch, fields, slip) = (dispatch.clone(), fields.clone(), slip.setter());
        let patterns = [0, 1].map(|player| game.written(player));
        Callback::from(move |()| match fields.wins() {
            Ok(wins) => {
                let row =
                    labelled_row(&class.entries().text, fields.texts()[0].trim(), &patterns, wins);
                dispatch.send(class.change(Change::Append(row)));
                dispatch.send(class.change(Change::Draft(Default::default())));
                onenter.emit(());
                fields.fill(&Default::default());
                fields.select(0);
                slip.set(None);
            }
            // Enter in an earlier field only moves on to the one that is still empty.
            Err(field) => {
                let typed = fields.texts()[field].trim().to_owned();
                slip.set((!typed.is_empty()).then_some(Slip::NotWins(typed)));
                fields.select(field);
            }
        })
    };
    let onkeydown = {
        let (fields, slip, onsubmit) = (fields.clone(), slip.clone(), onsubmit.clone());
        Callback::from(move |event: KeyboardEvent| {
            let Some(stage) = stage.filter(|_| !event.is_composing()) else { return };
            match (&*event.key(), is_blank(&fields.texts())) {
                // Some clickers send arrows, for which empty fields have no use.
                ("ArrowRight", true) => {
                    stage.after(1).into_iter().for_each(|it| dispatch.send(Action::Teach(it)))
                }
                ("ArrowLeft", true) => {
                    stage.after(-1).into_iter().for_each(|it| dispatch.send(Action::Teach(it)))
                }
                ("PageDown" | "PageUp", false) => match fields.wins() {
                    Ok(_) => onsubmit.emit(()),
                    Err(_) if *slip == Some(Slip::Unfinished) => return,
                    Err(field) => {
                        slip.set(Some(Slip::Unfinished));
                        fields.select(field);
                    }
                },
                _ => return,
            }
            event.prevent_default();
        })
    };
    let message = slip.as_ref().map(|slip| match slip {
        Slip::NotWins(typed) => say!(quick_not_wins, text = words::quoted(typed), most = MOST_WINS),
        Slip::Unfinished => say!(quick_unfinished),
    });
    html! {
        <>
            <form class="quick-row" aria-label={say!(quick_row)} {onkeydown} {oninput}>
                <label>
                    { say!(column_group) }
                    <input ref={&fields.0[0]} type="text" autocomplete="off" />
                </label>
                for player in 0..2 {
                    <label>
                        <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                        <input
                            ref={&fields.0[player + 1]}
                            type="text"
                            inputmode="numeric"
                            autocomplete="off"
                            aria-label={say!(role_wins, pattern = words::called(&game, player))}
                        />
                    </label>
                }
                <SubmitButton label={say!(quick_add)} {onsubmit} />
            </form>
            if let Some(message) = message {
                <Alert><p>{ message }</p></Alert>
            }
        </>
    }
}

/// In the lesson, whatever is typed outside a field begins a name. Its spaces would otherwise turn
/// to the next stage, which gives the answer away.
fn take_the_keyboard(fields: Fields) -> EventListener {
    fields.select(0);
    EventListener::new(&browser::document(), "keydown", move |event| {
        let Some(key) = events::shortcut(event.unchecked_ref()) else { return };
        let presses_a_button = key == " " && events::is_within(event, "button, a, summary");
        if key.chars().count() == 1 && !presses_a_button {
            event.stop_propagation();
            _ = fields.0[0].cast::<HtmlInputElement>().map(|name| name.focus());
        }
    })
}

/// For a later stage, which would otherwise leave a half-typed row out without a word.
#[component]
pub fn UnfinishedRow() -> Html {
    let draft = use_class().notes().draft;
    html! {
        if !is_blank(&draft) {
            <div class="notice remarks">
                <p>{ say!(quick_left_out, text = words::quoted(draft.join(" ").trim())) }</p>
            </div>
        }
    }
}

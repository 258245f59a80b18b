//! A name, two numbers and Enter, for a group that calls out its score.

use super::results::change_results;
use crate::context::{use_dispatch, use_game, use_saved_results};
use crate::figures::common::OutcomeLabel;
use crate::model::link::game_key;
use crate::model::results::{Change, MOST_WINS, count, labelled_row};
use crate::ui::{Alert, SubmitButton};
use crate::words::{self, say};
use penney::{Game, Outcome};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The fields keep their own text, so that a render cannot overwrite a quick keystroke.
#[derive(Default)]
struct Fields {
    name: NodeRef,
    wins: [NodeRef; 2],
}

impl Fields {
    fn name_input(&self) -> Option<HtmlInputElement> {
        self.name.cast()
    }

    fn wins_inputs(&self) -> Option<[HtmlInputElement; 2]> {
        Some([self.wins[0].cast()?, self.wins[1].cast()?])
    }
}

#[component]
pub fn QuickRow() -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let text = use_saved_results().entries(&game_key(&game)).text;
    let fields = use_memo((), |()| Fields::default());
    let mistake = use_state_eq(|| None);
    if game.players() != 2 {
        return Html::default();
    }
    let submit = {
        let game = game.clone();
        let fields = fields.clone();
        let mistake = mistake.setter();
        Callback::from(move |()| {
            let Some(name) = fields.name_input() else { return };
            let Some(inputs) = fields.wins_inputs() else { return };
            match read_wins(&inputs) {
                Ok(wins) => {
                    let row = labelled_row(&game, &text, name.value().trim(), wins);
                    dispatch.send(change_results(&game, Change::AddRow(row)));
                    name.set_value("");
                    for input in &inputs {
                        input.set_value("");
                    }
                    mistake.set(None);
                    _ = name.focus();
                }
                // Enter in an earlier field only moves on to the one that is still empty.
                Err(input) => {
                    mistake.set(Some(input.value()).filter(|typed| !typed.trim().is_empty()));
                    _ = input.focus();
                    input.select();
                }
            }
        })
    };
    html! {
        <>
            { form(&game, &fields, submit) }
            if let Some(typed) = &*mistake {
                <Alert>
                    <p>{ say!(quick_not_wins, text = words::quoted(typed), most = MOST_WINS) }</p>
                </Alert>
            }
        </>
    }
}

fn form(game: &Game, fields: &Rc<Fields>, onsubmit: Callback<()>) -> Html {
    // A clicker would turn the page on a row that has been typed, so it adds that row first.
    let onkeydown = {
        let fields = fields.clone();
        let onsubmit = onsubmit.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.key().starts_with("Page")
                && !event.is_composing()
                && fields.wins_inputs().is_some_and(|inputs| read_wins(&inputs).is_ok())
            {
                event.prevent_default();
                onsubmit.emit(());
            }
        })
    };
    html! {
        <form class="quick-row" aria-label={say!(quick_row)} {onkeydown}>
            <label>
                { say!(column_group) }
                <input ref={&fields.name} type="text" autocomplete="off" />
            </label>
            for (player, node) in fields.wins.iter().enumerate() {
                <label>
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                    <input
                        ref={node}
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        aria-label={say!(role_wins, pattern = words::called(game, player))}
                    />
                </label>
            }
            <SubmitButton label={say!(quick_add)} {onsubmit} />
        </form>
    }
}

/// Both players' wins, or the first input that does not hold a number of wins.
fn read_wins([first, second]: &[HtmlInputElement; 2]) -> Result<[u64; 2], &HtmlInputElement> {
    Ok([wins_in(first).ok_or(first)?, wins_in(second).ok_or(second)?])
}

fn wins_in(input: &HtmlInputElement) -> Option<u64> {
    count(input.value().trim()).filter(|&wins| wins <= MOST_WINS)
}

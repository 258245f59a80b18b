//! A name, two numbers and Enter, for a group that calls out its score.

use super::{changing, filed_as};
use crate::context::{use_dispatch, use_game, use_saved_results};
use crate::figures::common::OutcomeLabel;
use crate::model::results::{Change, MOST_WINS, count, labelled_row};
use crate::ui::Alert;
use crate::words::{self, say};
use penney::Outcome;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[component]
pub fn QuickRow() -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let text = use_saved_results().entries(&filed_as(&game)).text;
    // The fields keep their own text, so no quick key can be overtaken by a render.
    let nodes = use_memo((), |()| [(); 3].map(|()| NodeRef::default()));
    let mistake = use_state_eq(|| None);
    if game.players() != 2 {
        return Html::default();
    }
    let submit = Callback::from({
        let (game, nodes, mistake) = (game.clone(), nodes.clone(), mistake.setter());
        move |event: Event| {
            event.prevent_default();
            let fields = Vec::from_iter(nodes.iter().filter_map(NodeRef::cast::<HtmlInputElement>));
            let [name, first, second] = &fields[..] else { return };
            match wins_in(first).and_then(|first| Ok([first, wins_in(second)?])) {
                Ok(wins) => {
                    let row = labelled_row(&game, &text, name.value().trim(), wins);
                    dispatch.send(changing(&game, Change::AddRow(row)));
                    fields.iter().for_each(|field| field.set_value(""));
                    mistake.set(None);
                    _ = name.focus();
                }
                // Enter in an earlier field only moves on to the one that is still empty.
                Err(field) => {
                    mistake.set(Some(field.value()).filter(|typed| !typed.trim().is_empty()));
                    _ = field.focus();
                    field.select();
                }
            }
        }
    });
    let onsubmit = submit.reform(|event: SubmitEvent| event.into());
    // A clicker would turn the page on a row that has been typed, so it adds that row first.
    let wins = [nodes[1].clone(), nodes[2].clone()];
    let onkeydown = move |event: KeyboardEvent| {
        let is_typed = |node: &NodeRef| {
            node.cast::<HtmlInputElement>().is_some_and(|field| wins_in(&field).is_ok())
        };
        if event.key().starts_with("Page") && wins.iter().all(is_typed) {
            submit.emit(event.into());
        }
    };
    html! {
        <>
            <form class="quick-row" aria-label={say!(quick_row)} {onsubmit} {onkeydown}>
                <label>{ say!(column_group) }<input ref={&nodes[0]} type="text" autocomplete="off" /></label>
                for player in 0..2 {
                    <label>
                        <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                        <input
                            ref={&nodes[player + 1]}
                            type="text"
                            inputmode="numeric"
                            autocomplete="off"
                            aria-label={say!(role_wins, pattern = words::called(&game, player))}
                        />
                    </label>
                }
                <button type="submit" class="primary">{ say!(quick_add) }</button>
            </form>
            if let Some(typed) = &*mistake {
                <Alert><p>{ say!(quick_not_wins, text = words::quoted(typed), most = MOST_WINS) }</p></Alert>
            }
        </>
    }
}

fn wins_in(field: &HtmlInputElement) -> Result<u64, &HtmlInputElement> {
    count(field.value().trim()).filter(|&wins| wins <= MOST_WINS).ok_or(field)
}

//! The buttons that change the length of the patterns.

use crate::context::use_lineup;
use crate::figures::common::{ActionButton, MOST_COINS};
use crate::model::{Action, link};
use crate::words::say;
use penney::{Game, Table};
use yew::prelude::*;

/// Shorter and longer, for a pattern that is drawn as coins.
pub fn length_buttons(game: &Game) -> Html {
    let length = game.pattern(0).len();
    let button = |label: &'static str, name: String, length: usize| {
        let is_offered =
            (2..=MOST_COINS).contains(&length) && link::resized(game, length).is_some();
        let action = is_offered.then_some(Action::Resize(length));
        html! { <ActionButton class="round" {label} {name} {action} /> }
    };
    html! {
        if length <= MOST_COINS && game.pattern(0).is_plain() {
            <div class="lengths">
                <span class="note">{ say!(length_beside_field) }</span>
                { button("−", say!(shorter), length - 1) }
                { button("+", say!(longer), length + 1) }
            </div>
        }
    }
}

/// A button for each length whose table can be drawn.
#[component]
pub fn TableLengths() -> Html {
    let Some(game) = use_lineup().game.clone() else { return Html::default() };
    let most = Table::most_patterns(&game);
    let current = game.pattern(0).len();
    let can_be_drawn = |&length: &usize| {
        game.all_patterns(length, most).is_some() && link::resized(&game, length).is_some()
    };
    html! {
        <div class="table-lengths" role="group" aria-label={say!(length)}>
            <span class="note">{ say!(length) }</span>
            <div class="segments">
                for length in (2..=10).filter(can_be_drawn) {
                    <ActionButton
                        label={length.to_string()}
                        pressed={length == current}
                        action={Action::Resize(length)}
                    />
                }
            </div>
        </div>
    }
}

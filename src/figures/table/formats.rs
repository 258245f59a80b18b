//! The buttons that choose how a table is written.

use crate::context::use_look;
use crate::figures::common::ActionButton;
use crate::model::link::{Choice, Format};
use crate::model::{Action, View};
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Formats() -> Html {
    let look = use_look();
    let button = |format: Format, label: String| {
        let action = Action::from(Choice::Format(format));
        html! { <ActionButton {label} pressed={format == look.format} {action} /> }
    };
    let toggle_numbers = Action::from(Choice::Numbered(!look.numbered));
    html! {
        if look.is_in_view() {
            <div class="controls formats">
                <div class="segments">
                    { button(Format::Fraction, say!(show_fractions)) }
                    { button(Format::Odds, say!(show_odds)) }
                    { button(Format::Percent, say!(show_percent)) }
                </div>
                if look.view == View::Table {
                    <ActionButton
                        label={say!(show_numbers)}
                        pressed={look.numbered}
                        action={toggle_numbers}
                    />
                }
            </div>
        }
    }
}

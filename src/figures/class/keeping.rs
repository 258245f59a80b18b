//! Whether this game's results would survive a reload.

use super::{changing, filed_as};
use crate::browser::files;
use crate::context::{use_game, use_saved_results};
use crate::figures::common::ActionButton;
use crate::model::results::{Change, Keeping, Unreadable};
use crate::ui::Button;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn WhereKept() -> Html {
    let game = use_game();
    let saved = use_saved_results();
    let query = filed_as(&game);
    let why = match saved.keeping(&query) {
        Keeping::Saved => return html! { <p class="note">{ say!(results_saved) }</p> },
        Keeping::WithoutHistory => {
            return html! { <p class="note">{ say!(results_saved_bare) }</p> };
        }
        Keeping::Unsaved => {
            return html! { <div class="notice"><p>{ say!(results_cannot_save) }</p></div> };
        }
        Keeping::Blocked(Unreadable::Damaged) => say!(results_damaged),
        Keeping::Blocked(Unreadable::FromLaterVersion) => say!(results_from_later),
    };
    let value = saved.stored_value(&query);
    html! {
        <div class="notice">
            <p>{ why }</p>
            <div class="controls">
                <Button label={say!(results_save_copy)} onclick={Callback::from(move |()| files::save_text("penney-stored.txt", &value))} />
                <ActionButton label={say!(results_overwrite)} action={changing(&game, Change::Overwrite)} />
            </div>
        </div>
    }
}

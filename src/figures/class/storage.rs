//! Whether this game's results would survive a reload.

use super::results::change_results;
use crate::browser::files;
use crate::context::{use_game, use_saved_results};
use crate::figures::common::ActionButton;
use crate::model::link::game_key;
use crate::model::results::{Change, SaveStatus, Unreadable};
use crate::ui::Button;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn StorageStatus() -> Html {
    let game = use_game();
    let saved = use_saved_results();
    let key = game_key(&game);
    match saved.keeping(&key) {
        SaveStatus::Saved => html! { <p class="note">{ say!(results_saved) }</p> },
        SaveStatus::WithoutHistory => html! { <p class="note">{ say!(results_saved_bare) }</p> },
        SaveStatus::Unsaved => html! {
            <div class="notice">
                <p>{ say!(results_cannot_save) }</p>
            </div>
        },
        SaveStatus::Blocked(unreadable) => {
            let why = match unreadable {
                Unreadable::Damaged => say!(results_damaged),
                Unreadable::FromLaterVersion => say!(results_from_later),
            };
            let stored = saved.stored_value(&key);
            let save_copy =
                Callback::from(move |()| files::save_text("penney-stored.txt", &stored));
            let overwrite = change_results(&game, Change::Overwrite);
            html! {
                <div class="notice">
                    <p>{ why }</p>
                    <div class="controls">
                        <Button label={say!(results_save_copy)} onclick={save_copy} />
                        <ActionButton label={say!(results_overwrite)} action={overwrite} />
                    </div>
                </div>
            }
        }
    }
}

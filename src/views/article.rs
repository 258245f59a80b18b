//! What most views have in common.

use crate::context::{use_lineup, use_link, use_look};
use crate::figures::{CoinOptions, DisplayOptions, MemoryOptions, Picker, RuleOptions, WithGame};
use crate::ui::Drawers;
use crate::words::{self, Story, say};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// They stay on the page while the link is at fault, so that someone typing keeps their place.
    pub fields: Html,
    pub children: Html,
}

/// The view's question, its fields, and then its figures.
#[component]
pub fn Article(Props { fields, children }: &Props) -> Html {
    let view = use_look().view;
    html! {
        <div class={classes!("article", view.name())}>
            <h1>{ words::view_question(view) }</h1>
            <div class="set-up">{ fields }</div>
            <WithGame optional={!view.needs_game()}>{ children.clone() }</WithGame>
        </div>
    }
}

/// The picker, with the rest of the game in drawers.
#[component]
pub fn GameFields() -> Html {
    let labels = vec![say!(options_rules), say!(options_looks)];
    html! {
        <>
            <Picker />
            <Drawers {labels}>
                <div class="stack">
                    <RuleOptions />
                    <CoinOptions />
                    <MemoryOptions />
                </div>
                <DisplayOptions />
            </Drawers>
            <RuleReminder />
        </>
    }
}

/// Under a variant, or where the tosses depend on the past.
#[component]
fn RuleReminder() -> Html {
    let game = use_lineup().game.clone();
    let conditions = game.as_ref().map(words::conditions).unwrap_or_default();
    let variant = use_link().named_rules().filter(|rules| !rules.set().is_plain_race);
    let has_memory =
        game.is_some_and(|game| !game.coin().is_independent() || !game.tosses_made().is_empty());
    let reminder = match variant.as_ref().map(words::story) {
        Some(Story { title, rule, .. }) => {
            Some(words::paragraph([say!(rule_reminder, title, rule), conditions]))
        }
        None => has_memory.then_some(conditions),
    };
    html! {
        if let Some(reminder) = reminder {
            <p class="note">{ reminder }</p>
        }
    }
}

//! A warning that another setting of the rules calls for another reply, as scoring by cards does.

use crate::ask::questions::RepliesUnder;
use crate::ask::use_answer;
use crate::context::{use_game, use_look};
use crate::model::link::{Choice, Link, Setup};
use crate::words::{self, say};
use penney::Game;
use penney::page::Setting;
use yew::prelude::*;

#[component]
pub fn OtherReplies() -> Html {
    let opening = use_game().opening();
    let settings = if use_look().hidden { Vec::new() } else { opening.rules().settings() };
    html! {
        for setting in settings {
            <UnderEachChoice opening={opening.clone()} {setting} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    opening: Game,
    setting: Setting,
}

#[component]
fn UnderEachChoice(Props { opening, setting }: &Props) -> Html {
    let choices = setting.choices();
    let under = |choice: &Setting| {
        let link = Link::of(opening)
            .between(&opening.all_spelt(), true)
            .choosing(&Choice::Setting(choice.clone()));
        Setup::read(&link).map(|setup| setup.game).ok()
    };
    let replies = use_answer(RepliesUnder(choices.iter().map_while(under).collect()));
    let Ok(replies) = replies else { return Html::default() };
    let each = || choices.iter().zip(replies.iter());
    let Some((_, ours)) = each().find(|&(choice, _)| choice == setting) else {
        return Html::default();
    };
    let said = |choice, reply| {
        say!(
            reply_for,
            reply = words::run(opening.coin(), reply),
            value = words::setting_value(choice)
        )
    };
    let others = words::all_of(
        each().filter(|&(_, reply)| reply != ours).map(|(choice, reply)| said(choice, reply)),
    );
    html! {
        if !others.is_empty() {
            <p class="note">{ say!(other_replies, opening = words::called(opening, 0), ours = said(setting, ours), others) }</p>
        }
    }
}

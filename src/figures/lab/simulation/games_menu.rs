//! The menu of how many games to simulate.

use crate::context::use_dispatch;
use crate::model::Action;
use crate::model::link::Choice;
use crate::ui::{Menu, MenuItem};
use crate::words::{grouped, say};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// 0 until the reader has chosen.
    pub chosen: u64,
}

#[component]
pub fn GamesMenu(&Props { chosen }: &Props) -> Html {
    let onchoose = use_dispatch().with(|games| Action::from(Choice::Games(games)));
    let mut counts: Vec<_> = (0..=12).map(|power| 10u64.pow(power)).collect();
    if !counts.contains(&chosen) {
        counts.insert(0, chosen);
    }
    let item = |count: u64| MenuItem {
        value: count,
        name: count.to_string(),
        label: if count == 0 { say!(simulation_choose) } else { grouped(count) },
        is_chosen: count == chosen,
    };
    let items: Vec<_> = counts.into_iter().map(item).collect();
    html! { <Menu<u64> label={say!(simulation_games)} {items} {onchoose} /> }
}

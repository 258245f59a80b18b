//! The runs of tosses that each pattern stands for.

use super::coin;
use crate::figures::Page;
use crate::figures::parts::{chip, div};
use crate::state::Session;
use yew::prelude::*;

const SHOWN: usize = 6;

pub fn draw(page: &Page, session: &Session) -> Html {
    let game = &session.game;
    let list = |player| {
        let runs = game.stands_for(player, SHOWN + 1);
        let spelt: Vec<_> = runs.iter().take(SHOWN).map(|run| game.coin().spell(run)).collect();
        chip(player, &(spelt.join(" ") + if runs.len() > SHOWN { " …" } else { "" }))
    };
    div("pair", vec![coin::single(page, session), div("relabellings", vec![list(0), list(1)])])
}

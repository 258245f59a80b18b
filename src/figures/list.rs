//! The one list that joins a figure's name to its component.

use super::common::{Frame, unready};
use super::{bets, class, games, graph, lab, nocoin, opening, stage, table, why};
use crate::ask::Missing;
use crate::context::{use_link, use_look};
use crate::model::link::Link;
use crate::model::{FIRST_TO, FigureName};
use crate::ui::Section;
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
}

/// A figure, given the page's game and its own keys of the link.
#[component]
pub fn Figure(&Props { name }: &Props) -> Html {
    let game = use_context::<Game>();
    let link = use_link();
    let figure = if use_look().hidden && !name.is_discreet() {
        html! { <Frame caption={say!(hidden_until_revealed)}><p class="veil">{ "?" }</p></Frame> }
    } else {
        draw(name, game, &link).unwrap_or_else(unready)
    };
    html! { <ContextProvider<FigureName> context={name}>{ figure }</ContextProvider<FigureName>> }
}

/// A figure under its own title.
#[component]
pub fn Titled(&Props { name }: &Props) -> Html {
    html! { <Section label={words::figure_title(name)}><Figure {name} /></Section> }
}

fn draw(name: FigureName, game: Option<Game>, link: &Link) -> Result<Html, Missing> {
    use FigureName as Name;
    let game = || game.clone().ok_or_else(|| Missing::Refused(say!(no_game_yet)));
    Ok(match name {
        Name::Play => html! { <stage::WholeGame game={game()?} /> },
        Name::Opening => {
            html! { <Frame caption={say!(opening_caption, games = FIRST_TO)}><opening::MatchTable /></Frame> }
        }
        Name::Coin => html! { <stage::CoinAndTape game={game()?} /> },
        Name::Score => html! { <stage::Score game={game()?} /> },
        Name::Graph => html! { <graph::LiveGraph game={game()?} /> },
        Name::Walk => html! { <graph::LiveGraph game={game()?} with_buttons=true /> },
        Name::Table => html! { <table::OddsTable game={game()?} /> },
        Name::Replies => html! { <table::RankedReplies opening={game()?.opening()} /> },
        Name::Best => html! { <table::BestReplies game={game()?} /> },
        Name::Beats => html! { <table::WhatBeatsWhat game={game()?} /> },
        Name::Separate
        | Name::Sliding
        | Name::Blocked
        | Name::Setbacks
        | Name::Trick
        | Name::Flow
        | Name::Tree
        | Name::Arrow
        | Name::Equations
        | Name::Gambler
        | Name::Stacks
        | Name::Gamblers
        | Name::Overlaps
        | Name::Conway
        | Name::Ring
        | Name::Paradox
        | Name::Exercise
        | Name::Matrix => why::draw(name, game()?, link),
        Name::Question | Name::Answers | Name::Length | Name::Bias | Name::Simulation => {
            lab::draw(name, game()?, link)?
        }
        Name::Bet => html! { <bets::TheBet game={game()?} terms={link.terms()?} /> },
        Name::Match => html! { <bets::MatchRisk game={game()?} terms={link.terms()?} /> },
        Name::Openings => html! { <bets::EveryOpening game={game()?} terms={link.terms()?} /> },
        Name::Drill => html! { <bets::Practice game={game()?} /> },
        Name::Crib => html! { <bets::CribCard game={game()?} /> },
        Name::Compare => html! { <class::Comparison game={game()?} /> },
        Name::Running => html! { <class::RunningShare game={game()?} /> },
        Name::Fairness => html! { <games::FairnessChart /> },
        Name::Sticks => html! { <nocoin::Sticks numbers={link.numbers()?} /> },
        Name::Excess => html! { <nocoin::Excess /> },
        Name::Counting => html! { <nocoin::Counting range={link.range()?} /> },
    })
}

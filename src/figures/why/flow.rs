//! Many games poured through the graph of what has matched.

use super::toy::{button, coloured, main_button, marked};
use crate::ask::questions::{MatchLoss, OddsOf};
use crate::ask::{use_answer, use_follow_up};
use crate::figures::common::{Frame, GameProps, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, Purpose, use_graph};
use crate::layout::Picture;
use crate::ui::Drawing;
use crate::words::{self, grouped, say};
use penney::page::{Flow, Graph, Nodes, Refusal};
use penney::{Game, Odds, Outcome, ratio};
use yew::prelude::*;

/// A node of a larger graph has no room for its number of games.
const MOST_NODES: usize = 16;
const WIDTH: f64 = 330.0;

#[component]
pub fn Pouring(GameProps { game }: &GameProps) -> Html {
    let state = use_state(|| None::<Flow>);
    let odds = use_answer(OddsOf(game.clone()));
    let laid_out = use_graph(game, Nodes::Matched, true);
    let (laid_out, odds) = (ready!(laid_out), ready!(odds));
    let (graph, _) = &*laid_out;
    ready!(odds.check_watchable());
    ready!((graph.nodes.len() <= MOST_NODES).then_some(()).ok_or(Refusal::TooLargeToShow));
    let flow = Option::clone(&state).unwrap_or_else(|| Flow::new(graph, game.limit()));
    let pour = |tosses: usize| {
        let (state, laid_out, flow) = (state.clone(), laid_out.clone(), flow.clone());
        (!flow.is_over(graph)).then(|| {
            Callback::from(move |()| {
                let (mut flow, (graph, _)) = (flow.clone(), &*laid_out);
                let until = flow.tosses.saturating_add(tosses);
                while flow.tosses < until && !flow.is_over(graph) {
                    flow.toss(graph);
                }
                state.set(Some(flow));
            })
        })
    };
    let setter = state.setter();
    let again = state.is_some().then(|| Callback::from(move |()| setter.set(None)));
    let caption = caption(game, graph, &odds, &flow);
    html! {
        <Frame caption={caption.clone()} is_live=true>
            <DeBruijnGraph
                laid_out={&laid_out}
                purpose={Purpose::Illustration}
                chances={Chances::Replaced(flow.at.iter().map(grouped).collect())}
                summary={caption}
                is_duel=false
                flow={(!flow.is_over(graph)).then(|| flow.clone())}
            />
            if game.players() == 2 {
                <Drawing picture={ended(game, graph, &flow)} />
            }
            <div class="controls">
                { main_button(say!(flow_toss), pour(1)) }
                { button(say!(flow_finish), pour(usize::MAX)) }
                { button(say!(start_again), again) }
            </div>
        </Frame>
    }
}

fn caption(game: &Game, graph: &Graph, odds: &Odds, flow: &Flow) -> String {
    let (games, pattern) = (Flow::GAMES as u64, words::called(game, graph.player));
    let won = u64::from(flow.ended(graph, Outcome::Win(graph.player)));
    let going = (0..flow.at.len()).filter(|&node| graph.nodes[node].ends.is_none());
    let going: u64 = going.map(|node| u64::from(flow.at[node])).sum();
    match flow.is_over(graph) {
        false if flow.tosses == 0 => say!(flow_waiting, games),
        false => say!(flow_going, steps = words::steps(game, flow.tosses as u64), going),
        true if game.is_a_wait() && going == 0 => {
            let tosses = u64::from(flow.tosses_made());
            say!(flow_waited, games, tosses, each = words::decimal(&ratio(tosses, games), 2))
        }
        true => {
            say!(flow_over, pattern, won, games, often = words::how_often(&odds.wins[graph.player]))
        }
    }
}

/// The games won so far, closing in from both ends of a bar.
fn ended(game: &Game, graph: &Graph, flow: &Flow) -> Picture {
    let mut bar = Picture::new(WIDTH, 38.0);
    bar.block("track", (0.0, 20.0), (WIDTH, 36.0));
    for (player, (side, edge, inwards)) in
        [("start", 0.0, 1.0), ("end", WIDTH, -1.0)].into_iter().enumerate()
    {
        let won = flow.ended(graph, Outcome::Win(player));
        let reach = inwards * WIDTH * f64::from(won) / f64::from(Flow::GAMES);
        bar.block(&format!("solid {}", words::colour(player)), (edge, 20.0), (edge + reach, 36.0));
        bar.text(
            &coloured(side, player),
            (edge, 8.0),
            &format!("{}: {}", marked(game, player), grouped(won)),
        );
    }
    bar
}

/// Why the odds promise nothing about the next few games.
#[component]
pub fn HandfulOfGames(GameProps { game }: &GameProps) -> Html {
    let odds = use_answer(OddsOf(game.clone()));
    let loss = use_follow_up(odds.clone().map(|odds| MatchLoss { odds, best_of: 3 }));
    let (Ok(odds), Ok(loss)) = (odds, loss) else { return Html::default() };
    let chance = &odds.wins[1];
    let is_plain = odds.favourite() == Some(1) && words::is_short(chance);
    html! {
        if is_plain {
            <aside>
                <h3>{ say!(handful_question, some = chance.numer().to_string(), all = chance.denom().to_string()) }</h3>
                <p>{ say!(handful_answer, pattern = words::called(game, 1), percent = words::whole_percent(&loss)) }</p>
            </aside>
        }
    }
}

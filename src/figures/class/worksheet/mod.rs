//! A worksheet for the game on the page, and its answer key.

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::context::{use_game, use_look};
use crate::figures::graph::{Chances, DeBruijnGraph, LaidOut, Purpose, use_graph};
use crate::figures::why::{WholeWorking, chance_at};
use crate::ui::DataTable;
use crate::words::{self, say};
use penney::Game;
use penney::page::Node;
use yew::prelude::*;

const GAMES: usize = 10;
/// More nodes than this make too many equations for one page.
const MOST_NODES: usize = 16;

#[component]
pub fn Worksheet() -> Html {
    let hidden = use_look().hidden;
    let game = use_game();
    let fits = |laid_out: &LaidOut| laid_out.0.nodes.len() <= MOST_NODES && game.limit().is_none();
    let graph = use_graph(&game, false).ok().filter(fits);
    let boxes = Vec::from_iter(
        (0..game.players()).map(|player| format!("☐ {}", words::called(&game, player))),
    );
    let header = vec![
        say!(column_game),
        say!(column_write_down, unit = words::unit(game.rules())),
        say!(column_winner),
    ];
    html! {
        <>
            <div class="sheet">
                <h3>{ say!(worksheet_title, matchup = words::matchup(&game)) }</h3>
                <p>{ say!(worksheet_name) }{ "   " }{ words::how_to_play(&game) }</p>
                <h4>{ say!(worksheet_predict) }</h4>
                <p>{ say!(worksheet_prediction, boxes = boxes.join("   ")) }</p>
                <h4>{ say!(worksheet_play) }</h4>
                <DataTable class="recording" {header}>
                    for number in 1..=GAMES {
                        <tr><th scope="row">{ number }</th><td /><td /></tr>
                    }
                </DataTable>
                <h4>{ say!(worksheet_explain) }</h4>
                if let Some(laid_out) = graph.clone() {
                    <Exercises game={game.clone()} {laid_out} />
                } else {
                    <p>{ say!(worksheet_pool) }</p>
                }
            </div>
            if !hidden {
                <AnswerKey game={game.clone()} {graph} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ExercisesProps {
    game: Game,
    laid_out: LaidOut,
}

#[component]
fn Exercises(ExercisesProps { game, laid_out }: &ExercisesProps) -> Html {
    let (graph, _) = &**laid_out;
    let pattern = words::called(game, graph.player);
    let blanks = |node: &Node| match node.ends {
        Some(_) => "____".into(),
        None => vec!["__ f(_____)"; node.edges.len().min(3)].join(" + "),
    };
    html! {
        <>
            <p class="note">{ say!(worksheet_task, pattern) }</p>
            <div class="beside">
                <div>
                    <DeBruijnGraph {laid_out} purpose={Purpose::Exercise} chances={Chances::Only(Vec::new())} summary={say!(worksheet_graph)} is_duel=false />
                </div>
                <div class="blanks">
                    for (index, node) in graph.nodes.iter().enumerate() {
                        <div class="equation">{ chance_at(graph, index) }{ " = " }{ blanks(node) }</div>
                    }
                </div>
            </div>
            <p>{ say!(worksheet_conclusion, pattern) }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    game: Game,
    graph: Option<LaidOut>,
}

#[component]
fn AnswerKey(KeyProps { game, graph }: &KeyProps) -> Html {
    let verdict = use_answer(OddsOf(game.clone())).map(|odds| words::verdict(game, &odds));
    html! {
        <div class="sheet key">
            <h3>{ say!(key_title, matchup = words::matchup(game)) }</h3>
            <p>{ words::paragraph([verdict.unwrap_or_default(), words::conditions(game)]) }</p>
            if let Some(laid_out) = graph {
                <div class="beside">
                    <div>
                        <DeBruijnGraph {laid_out} purpose={Purpose::Illustration} chances={Chances::All} summary={say!(key_graph)} is_duel={game.players() == 2} />
                    </div>
                    <WholeWorking game={game.clone()} />
                </div>
            } else {
                <p class="note">{ say!(key_no_graph, most = MOST_NODES) }</p>
            }
        </div>
    }
}

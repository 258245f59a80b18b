//! A worksheet for the game on the page, and its answer key. The pupils' page gives nothing away.

mod equations;
mod tree;

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::browser;
use crate::context::{use_dispatch, use_game, use_lineup, use_link, use_look};
use crate::figures::graph::{LaidOut, use_graph};
use crate::model::Action;
use crate::model::link::{Choice, Display, Handout};
use crate::ui::{Button, DataTable, Disclosure, Menu, MenuItem, Screen};
use crate::words::{self, say};
use equations::{Exercises, Solutions};
use penney::Game;
use penney::page::Nodes;
use penney::page::Tree;
use tree::TreeToCount;
use yew::prelude::*;

const GAMES: usize = 10;
/// More nodes than this make too many equations for one page.
const MOST_NODES: usize = 16;

/// The choice of sheet, a look at it, and the button that prints it.
#[component]
pub fn PrintWorksheet() -> Html {
    let dispatch = use_dispatch();
    let (Display { handout, .. }, _) = Display::read(&use_link());
    let hidden = use_look().hidden;
    let game = use_game();
    // Some browsers print the address, where `reply=best` would tell pupils whom to back.
    let spelt_out =
        use_lineup().wants_reply.then(|| Action::Race { patterns: game.all_spelt(), reply: false });
    let sender = dispatch.clone();
    let print = Callback::from(move |()| {
        spelt_out.iter().for_each(|action| sender.send(action.clone()));
        _ = browser::window().print();
    });
    let kinds =
        [(Handout::Equations, say!(handout_equations)), (Handout::Tree, say!(handout_tree))];
    let items = kinds.map(|(value, label)| MenuItem {
        value,
        name: <&str>::from(value).into(),
        label,
        is_chosen: value == handout,
    });
    html! {
        <>
            <div class="controls">
                <Menu<Handout> label={say!(handout)} items={Vec::from(items)} onchoose={dispatch.with(|handout| Choice::Handout(handout).into())} />
                <Button label={say!(print_worksheet)} onclick={print} />
            </div>
            <p class="note">{ if hidden { say!(worksheet_pages_hidden) } else { say!(worksheet_pages) } }</p>
            <Disclosure label={say!(see_worksheet)}><Worksheet /></Disclosure>
        </>
    }
}

/// Paper is the same size whatever the window is.
#[component]
pub fn Worksheet() -> Html {
    html! { <ContextProvider<Screen> context={Screen { narrow: false, short: false, boundless: false }}><Pages /></ContextProvider<Screen>> }
}

/// What the pupils work through after they have played.
enum Explanation {
    Equations(LaidOut),
    Tree,
    /// For a game that the chosen sheet cannot draw.
    Words,
}

#[component]
fn Pages() -> Html {
    let hidden = use_look().hidden;
    let (Display { handout, .. }, _) = Display::read(&use_link());
    let game = use_game();
    let verdict = use_answer(OddsOf(game.clone())).map(|odds| words::verdict(&game, &odds));
    let fits = |laid_out: &LaidOut| laid_out.0.nodes.len() <= MOST_NODES && game.limit().is_none();
    let graph = use_graph(&game, Nodes::for_equations(&game), false).ok().filter(fits);
    let explanation = match handout {
        Handout::Equations => graph.map_or(Explanation::Words, Explanation::Equations),
        Handout::Tree => Tree::new(&game).map_or(Explanation::Words, |_| Explanation::Tree),
    };
    let is_crowded =
        matches!(&explanation, Explanation::Equations(laid_out) if laid_out.0.nodes.len() > 9);
    let boxes = Vec::from_iter(
        (0..game.players()).map(|player| format!("☐ {}", words::called(&game, player))),
    );
    html! {
        <>
            <div class={classes!("sheet", is_crowded.then_some("crowded"))}>
                <h3>{ say!(worksheet_title, matchup = words::matchup(&game)) }</h3>
                <p>{ say!(worksheet_name) }{ "   " }{ words::how_to_play(&game) }</p>
                <h4>{ say!(worksheet_predict) }</h4>
                <p>{ say!(worksheet_prediction, boxes = boxes.join("   ")) }</p>
                <h4>{ say!(worksheet_play) }</h4>
                { recording(&game) }
                if handout == Handout::Tree {
                    { tally(&game) }
                }
                <h4>{ say!(worksheet_explain) }</h4>
                { match &explanation {
                    Explanation::Equations(laid_out) => html! { <Exercises game={game.clone()} {laid_out} /> },
                    Explanation::Tree => html! { <TreeToCount game={game.clone()} is_solved=false /> },
                    Explanation::Words => html! { <p>{ say!(worksheet_pool) }</p> },
                } }
            </div>
            if !hidden {
                <div class={classes!("sheet", "key", is_crowded.then_some("crowded"))}>
                    <h3>{ say!(key_title, matchup = words::matchup(&game)) }</h3>
                    <p>{ words::paragraph([verdict.unwrap_or_default(), words::conditions(&game)]) }</p>
                    { match &explanation {
                        Explanation::Equations(laid_out) => html! { <Solutions game={game.clone()} {laid_out} /> },
                        Explanation::Tree => html! { <TreeToCount game={game.clone()} is_solved=true /> },
                        Explanation::Words if handout == Handout::Tree => html! { <p class="note">{ say!(key_no_tree) }</p> },
                        Explanation::Words => html! { <p class="note">{ say!(key_no_graph, most = MOST_NODES) }</p> },
                    } }
                </div>
            }
        </>
    }
}

/// A line for each game, in two columns.
fn recording(game: &Game) -> Html {
    let header = vec![
        say!(column_game),
        say!(column_write_down, unit = words::unit(game.rules())),
        say!(column_winner),
    ];
    html! {
        <div class="recording">
            for first in [1, 1 + GAMES / 2] {
                <DataTable header={header.clone()}>
                    for number in first..first + GAMES / 2 {
                        <tr><th scope="row">{ number }</th><td /><td /></tr>
                    }
                </DataTable>
            }
        </div>
    }
}

fn tally(game: &Game) -> Html {
    html! {
        <div class="recording">
            <DataTable header={vec![say!(column_winner), say!(column_tally), say!(total)]}>
                for player in 0..game.players().min(4) {
                    <tr><th scope="row">{ words::called(game, player) }</th><td /><td /></tr>
                }
            </DataTable>
        </div>
    }
}

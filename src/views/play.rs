use crate::ask::questions::OddsOf;
use crate::ask::{Missing, use_draft};
use crate::context::{use_game, use_lineup, use_look, use_seating};
use crate::figures::{
    CoinOptions, DisplayOptions, Figure, OtherReplies, Picker, PlayOptions, RuleOptions, TossKeys,
    WithGame,
};
use crate::model::{FigureName, Seating};
use crate::ui::Disclosure;
use crate::words::{self, say};
use penney::{Game, Odds};
use yew::prelude::*;

#[component]
pub fn Play() -> Html {
    html! {
        <TossKeys class="play">
            <Heading />
            <div class="game">
                <Picker />
                <WithGame><Figure name={FigureName::Coin} /></WithGame>
                <Disclosure label={say!(options)}>
                    <PlayOptions />
                    <RuleOptions />
                    <CoinOptions />
                    <DisplayOptions />
                </Disclosure>
            </div>
            <div class="walk"><WithGame quiet=true><ScoreAndGraph /></WithGame></div>
            <div class="odds"><WithGame quiet=true><OddsBeside /></WithGame></div>
        </TossKeys>
    }
}

#[component]
fn Heading() -> Html {
    let hidden = use_look().hidden;
    let wants_reply = use_lineup().wants_reply;
    let game = if let Seating::Seated(game) = use_seating() { Some(game) } else { None };
    let odds = use_draft(game.clone().map(OddsOf).ok_or(Missing::Working(0.0)));
    let (headline, rule) = match game.zip(odds.ok()) {
        Some((game, odds)) => {
            (headline(&game, &odds.so_far, hidden, wants_reply), words::how_to_play(&game))
        }
        None => (say!(brand), say!(two_patterns_race)),
    };
    html! { <div class="heading"><h1>{ headline }</h1><p>{ rule }</p></div> }
}

fn headline(game: &Game, odds: &Odds, hidden: bool, wants_reply: bool) -> String {
    let length = game.pattern(0).len();
    match odds.favourite() {
        _ if !game.set().is_plain_race => words::story(game.rules()).title,
        _ if game.players() == 1 => say!(headline_waiting, pattern = words::called(game, 0)),
        _ if game.players() > 2 || hidden || length > 6 => words::matchup(game),
        Some(1) => say!(headline_boast, length),
        _ if wants_reply => say!(headline_no_edge, length),
        _ => words::matchup(game),
    }
}

#[component]
fn ScoreAndGraph() -> Html {
    let hidden = use_look().hidden;
    let game = use_game();
    let story = words::story(game.rules());
    html! {
        <>
            <Figure name={FigureName::Score} />
            if game.set().has_chain {
                <Figure name={FigureName::Graph} />
            }
            if !game.set().is_plain_race && !hidden {
                <div class="notice">
                    <p>{ story.surprise }</p>
                    <OtherReplies />
                    <p class="note">{ story.credit }</p>
                </div>
            }
        </>
    }
}

/// The table if it fits beside the game, and otherwise the replies in order.
#[component]
fn OddsBeside() -> Html {
    let hidden = use_look().hidden;
    let game = use_game();
    let fits = |most| game.all_patterns(game.pattern(0).len(), most).is_some();
    html! {
        if fits(9) || hidden {
            <Figure name={FigureName::Table} />
        } else {
            <Figure name={FigureName::Replies} />
            if fits(16) {
                <Disclosure label={words::figure_title(FigureName::Table)}><Figure name={FigureName::Table} /></Disclosure>
            }
        }
    }
}

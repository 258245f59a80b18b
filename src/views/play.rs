use crate::ask::questions::{OddsOf, TableOf};
use crate::ask::{Missing, use_draft, use_follow_up};
use crate::context::{use_game, use_game_status, use_lineup, use_link, use_look};
use crate::figures::{
    CoinOptions, DisplayOptions, Figure, MemoryOptions, OtherReplies, Picker, PlayOptions,
    RuleOptions, TossKeys, WithGame,
};
use crate::model::{FigureName, GameStatus};
use crate::ui::{Disclosure, Drawers};
use crate::words::{self, say};
use penney::page::Offer;
use penney::{Game, Odds};
use yew::prelude::*;

#[component]
pub fn Play() -> Html {
    let labels = vec![say!(options_tossing), say!(options_rules), say!(options_looks)];
    html! {
        <TossKeys class="play">
            <Heading />
            <div class="game">
                <div class="baize">
                    <Picker />
                    <WithGame>
                        <Figure name={FigureName::Coin} />
                    </WithGame>
                </div>
                <Drawers {labels}>
                    <PlayOptions />
                    <div class="stack">
                        <RuleOptions />
                        <CoinOptions />
                        <MemoryOptions />
                    </div>
                    <DisplayOptions />
                </Drawers>
            </div>
            <div class="walk">
                <WithGame quiet=true><ScoreAndGraph /></WithGame>
            </div>
            <div class="odds">
                <WithGame quiet=true><OddsBeside /></WithGame>
            </div>
        </TossKeys>
    }
}

#[component]
fn Heading() -> Html {
    let hidden = use_look().hidden;
    let lineup = use_lineup();
    let rules = use_link().named_rules().unwrap_or_default();
    let game = if let GameStatus::Ready(game) = use_game_status() { Some(game) } else { None };
    let odds = use_draft(game.clone().map(OddsOf).ok_or(Missing::unasked()));
    // The boast is about every opening, so it is made only where their table comes at once.
    let is_quick = |game: &Game| {
        game.is_plain_race() && game.all_patterns(game.pattern(0).len(), 256).is_some()
    };
    let quick_game = game.as_ref().filter(|game| is_quick(game));
    let table = use_follow_up(quick_game.map(TableOf::new).ok_or(Missing::unasked()));
    let beats_all = table.is_ok_and(|table| Offer::new(&table) != Offer::Nothing);
    let headline = if rules.set().is_plain_race {
        match game.zip(odds.ok()) {
            Some((game, _)) if hidden && game.players() > 1 => words::matchup(&game),
            Some((game, odds)) => headline(&game, &odds.so_far, lineup.wants_reply, beats_all),
            None => say!(two_patterns_race),
        }
    } else {
        words::story(&rules).title
    };
    // The rule stays while the patterns are at fault, or the coins would move under the finger.
    let rule = lineup.game.as_ref().map_or_else(|| words::story(&rules).rule, words::how_to_play);
    html! {
        <div class="heading">
            <h1>{ headline }</h1>
            <p>{ rule }</p>
        </div>
    }
}

fn headline(game: &Game, odds: &Odds, wants_reply: bool, beats_all: bool) -> String {
    let pattern = words::called(game, 0);
    let length = game.pattern(0).len();
    if game.players() == 1 {
        return say!(headline_waiting, pattern);
    }
    if game.players() > 2 || length > 6 {
        return words::matchup(game);
    }
    match odds.favourite() {
        Some(1) if beats_all => say!(headline_boast, length),
        Some(1) => say!(headline_edge, pattern),
        _ if wants_reply => say!(headline_no_edge, pattern),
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
    if game.pattern(0).is_whole() {
        // It has no length, so no patterns are its natural rivals.
        return Html::default();
    }
    let table_fits = |most| {
        game.all_patterns(game.pattern(0).len(), most).is_some() && game.tosses_made().is_empty()
    };
    html! {
        if table_fits(9) || hidden {
            <Figure name={FigureName::Table} />
        } else {
            <Figure name={FigureName::Replies} />
            if table_fits(16) {
                <Disclosure label={words::figure_title(FigureName::Table)}>
                    <Figure name={FigureName::Table} />
                </Disclosure>
            }
        }
    }
}

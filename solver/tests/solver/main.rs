//! The solver from outside: published values, brute force, and properties.

mod api;
mod bets;
mod brute_force;
mod explanations;
mod limits;
mod published;
mod replies;
mod seeds;

use penney::{Coin, Fraction, Game, Rules, number};

/// Builds a game from `"HTT,HHT p=1/3 rules=leaky"`.
fn game(text: &str) -> Game {
    try_game(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn try_game(text: &str) -> Result<Game, penney::Error> {
    let mut words = text.split(' ');
    let patterns: Vec<_> = words.next().unwrap().split(',').collect();
    let keys: Vec<_> = words.filter_map(|word| word.split_once('=')).collect();
    let key = |name| keys.iter().find(|key| key.0 == name).map(|key| key.1);
    let rules = key("rules").unwrap_or("classic");
    let faces = key("faces").unwrap_or(Rules::named(rules)?.set().faces);
    let coin = match (key("p"), key("weights")) {
        (Some(p), _) => Coin::biased(faces, &number::chance("p", p)?)?,
        (_, Some(weights)) => {
            Coin::weighted(faces, &weights.split(',').map(exactly).collect::<Vec<_>>())?
        }
        _ => Coin::fair(faces)?,
    };
    let game = Game::variant(rules, &keys, coin, &patterns)?;
    key("limit").map_or(Ok(game.clone()), |limit| game.with_limit(limit.parse().unwrap()))
}

fn exactly(text: &str) -> Fraction {
    text.parse().unwrap()
}

/// Each player's chance, then the tie, then no winner.
fn chances(game: &Game) -> Vec<Fraction> {
    let odds = game.odds().unwrap();
    [odds.wins, vec![odds.tie, odds.none]].concat()
}

/// A game under each setting of each rule set.
const EVERY_VARIANT: [&str; 21] = [
    "HTH,HHT",
    "HTH,HHT p=1/3",
    "AB,BCA,CC faces=ABC weights=1,2,3",
    "HHT,THH limit=5",
    "BRB,BBR rules=cards",
    "BRB,RRB rules=cards score=cards",
    "BBR,RBB rules=cards score=first",
    "BRB,BBR rules=roulette",
    "BRB,BBR rules=roulette green=wild zeros=1",
    "BRB,BBR rules=roulette green=skip",
    "HHT,THH rules=head-start p=2/5",
    "HTH,HHT rules=post-a-bobalyptic",
    "HTH,HHT rules=second-occurrence",
    "HTH,HHT rules=two-coin ties=continue p=2/3",
    "HHH,TTT rules=no-flippancy",
    "HTT,THT rules=blended",
    "HTH,HHT rules=leaky stop=1/3",
    "HH,HT rules=count limit=30",
    "AAB,ABB rules=orbit",
    "AAB,ABC rules=orbit group=cyclic weights=1,2,2",
    "132,213 rules=order",
];

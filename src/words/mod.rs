//! Numbers and verdicts as a reader would say them.

mod numbers;
mod verdict;
mod working;

pub use numbers::*;
pub use verdict::*;
pub use working::*;

use penney::Game;

const SHAPES: [&str; 16] =
    ["●", "■", "▲", "◆", "▼", "★", "○", "□", "△", "◇", "▽", "☆", "◐", "◧", "◭", "◈"];

/// Each player has a shape, so that colour is never the only sign.
pub fn shape(player: usize) -> &'static str {
    SHAPES[player % SHAPES.len()]
}

/// The class that gives a player's colour.
pub fn colour(player: usize) -> &'static str {
    ["p1", "p2", "p3", "p4", "p5", "p6"][player % 6]
}

pub fn player_name(player: usize, players: usize) -> String {
    match (player, players) {
        (0, ..=2) => "You".into(),
        (1, 2) => "Hustler".into(),
        _ => format!("Player {}", player + 1),
    }
}

/// A player's pattern, short enough for a sentence, and told apart from an equal one.
pub fn called(game: &Game, player: usize) -> String {
    let pattern = shortened(&game.spelt(player), 14);
    let same = |other| other != player && shortened(&game.spelt(other), 14) == pattern;
    if (0..game.players()).any(same) { format!("{} {pattern}", shape(player)) } else { pattern }
}

pub fn matchup(game: &Game) -> String {
    let patterns: Vec<_> = (0..game.players()).map(|player| called(game, player)).collect();
    if patterns.len() > 4 {
        format!("{} players", patterns.len())
    } else {
        patterns.join(" against ")
    }
}

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars().take(most - 2).chain(['…']).collect()
    }
}

/// "heads" for H, where the faces are those of a coin or a deck.
pub fn face_name(faces: &[char], face: usize) -> String {
    match faces {
        ['H', 'T'] => ["heads", "tails"][face].into(),
        ['R', 'B'] | ['R', 'B', 'G'] => ["red", "black", "green"][face].into(),
        _ => faces[face].into(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "1 toss", "2 tosses".
pub fn counted(count: u64, thing: &str) -> String {
    format!(
        "{} {}",
        penney::page::grouped(count),
        if count == 1 { thing.into() } else { plural(thing) }
    )
}

pub fn plural(thing: &str) -> String {
    format!("{thing}{}", if thing.ends_with('s') { "es" } else { "s" })
}

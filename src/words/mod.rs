//! Numbers and verdicts as a reader would say them.

mod numbers;
mod verdict;
mod working;

pub use numbers::*;
pub use verdict::*;
pub use working::*;

use penney::Game;
use penney::page::{Key, Setting, listed};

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

pub fn choice_label(key: &Key, setting: &Setting) -> Option<&'static str> {
    key.choices.iter().find(|choice| Setting::Choice(choice.0) == *setting).map(|choice| choice.1)
}

/// Whatever the answer depends on besides the patterns and the rule. Each sentence follows a space.
pub fn conditions(game: &Game) -> String {
    let (coin, mut said) = (game.coin(), String::new());
    for (key, setting) in game.set().keys.iter().zip(game.settings()) {
        let chosen = match setting {
            Setting::Chance(chance) => chance.to_string(),
            _ => choice_label(key, setting).unwrap_or_default().into(),
        };
        said += &format!(" {}: {chosen}.", key.label);
    }
    if coin.faces().len() > 6 && !coin.is_fair() {
        said += " The faces are not equally likely.";
    } else if !coin.is_fair() {
        let chances = coin.faces().iter().enumerate().map(|(face, name)| {
            format!("{name} {}", chance(&coin.chance(face), Default::default()))
        });
        said += &format!(" The chances are {}.", listed(&Vec::from_iter(chances), "and"));
    }
    if let Some(limit) = game.limit() {
        said += &format!(" Stop after {}.", counted(limit as u64, game.set().step));
    }
    said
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

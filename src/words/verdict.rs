//! What the odds and the score mean, in sentences.

use super::{called, counted, from_float, is_short, percent, plural, rounded};
use num_traits::{One, Signed, Zero};
use penney::page::{Sample, approximate, listed};
use penney::{Fraction, Game, Length, Odds};

/// The player most likely to win, unless that place is shared.
pub fn favourite(odds: &Odds) -> Option<usize> {
    let margin = if odds.bounds.is_some() { 1e-9 } else { 0.0 };
    let beats = |a: &Fraction, b: &Fraction| {
        a.numer() * b.denom() > b.numer() * a.denom() && approximate(a) >= approximate(b) + margin
    };
    let players = || 0..odds.wins.len();
    let best = players()
        .reduce(|best, next| if beats(&odds.wins[next], &odds.wins[best]) { next } else { best })?;
    let is_alone =
        players().all(|other| other == best || beats(&odds.wins[best], &odds.wins[other]));
    (is_alone && odds.wins[best].is_positive()).then_some(best)
}

/// "2 games in 3", or "in 80.1% of games".
pub fn how_often(chance: &Fraction) -> String {
    match (chance.numer(), chance.denom()) {
        (_, all) if all.is_one() && chance.is_one() => "every time".into(),
        _ if chance.is_zero() => "in no game".into(),
        (some, all) if is_short(chance) && all.bits() < 8 => {
            format!("{some} game{} in {all}", if some.is_one() { "" } else { "s" })
        }
        (some, all) if percent(chance) == "50%" => {
            format!("in just {} half of games", if some * 2 > *all { "over" } else { "under" })
        }
        _ => format!("in {} of games", percent(chance)),
    }
}

pub fn verdict(game: &Game, odds: &Odds) -> String {
    let (name, step) = (|player| called(game, player), game.set().step);
    match (game.players(), favourite(odds), game.limit(), &odds.length) {
        (1, Some(_), Some(limit), _) => {
            format!(
                "{} appears within {} {}.",
                name(0),
                counted(limit as u64, step),
                how_often(&odds.wins[0])
            )
        }
        (1, Some(_), _, Length::Finite(mean)) => {
            format!("{} takes {} {} on average.", name(0), rounded(mean), plural(step))
        }
        _ if odds.wins.iter().all(Zero::is_zero) => "Nobody can win this game.".into(),
        (2, Some(best), ..) => {
            format!("{} beats {} {}.", name(best), name(1 - best), how_often(&odds.wins[best]))
        }
        (2, None, ..) => {
            format!("{} and {} are evenly matched: neither has an edge.", name(0), name(1))
        }
        (_, Some(best), ..) => {
            format!("{} is the favourite, winning {}.", name(best), how_often(&odds.wins[best]))
        }
        _ => "No one pattern is the favourite.".into(),
    }
}

/// A sentence for each oddity: a pattern that cannot win, a tie, an endless game.
pub fn oddities(game: &Game, odds: &Odds) -> Vec<String> {
    let (name, mut said) = (|player| called(game, player), Vec::new());
    let inside = |player| if game.set().is_plain_race { game.inside(player) } else { Vec::new() };
    for player in (0..game.players()).filter(|&player| odds.wins[player].is_zero()) {
        let never =
            game.pattern(player).iter().find(|&&face| game.coin().chance(face.into()).is_zero());
        let holds = inside(player).into_iter().min_by_key(|held| held.1);
        let reason = match (never.filter(|_| game.set().is_plain_race), holds) {
            (Some(&face), _) => format!(": {} never comes up", game.coin().spell(&[face])),
            (_, Some((other, false))) => {
                format!(": {} is inside it, and always comes sooner", name(other))
            }
            (_, Some((other, true))) => format!(" alone: it ends in {}", name(other)),
            _ if game.limit().is_some_and(|limit| limit < game.pattern(player).len()) => {
                ": it is longer than the limit".into()
            }
            _ => " under these rules".into(),
        };
        said.push(format!("{} can never win{reason}.", name(player)));
    }
    if odds.tie.is_positive() {
        let ending = (0..game.players())
            .find_map(|player| Some((player, inside(player).into_iter().find(|held| held.1)?.0)));
        let reason = ending.map_or(String::new(), |(long, short)| {
            format!(": {} finish together", listed(&[name(long), name(short)], "and"))
        });
        said.push(format!("There is a tie {}{reason}.", how_often(&odds.tie)));
    }
    if odds.none.is_positive() {
        said.push(match game.limit() {
            Some(_) => format!(
                "The {} run out with no winner {}.",
                plural(game.set().step),
                how_often(&odds.none)
            ),
            None => format!(
                "The game is endless {}: it reaches a point from which nobody can finish.",
                how_often(&odds.none)
            ),
        });
    }
    said
}

/// Honest words for a favourite who is not ahead.
pub fn upset(game: &Game, odds: &Odds, score: &[u64]) -> Option<String> {
    let best = favourite(odds).filter(|_| game.players() == 2)?;
    let (ours, theirs) = (score[best], score[1 - best]);
    if theirs <= ours {
        return None;
    }
    let chance = approximate(&odds.wins[best]);
    let sample = Sample::new(ours + theirs, chance / (chance + approximate(&odds.wins[1 - best])));
    Some(format!(
        "The underdog leads. That happens {} of the time after {}: an edge is not a promise.",
        percent(&from_float(sample.at_most((ours + theirs - 1) / 2).max(1e-12))),
        counted(ours + theirs, "win")
    ))
}

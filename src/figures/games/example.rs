//! For each rule set, a short game in which its twist comes into play.

use crate::model::{Activity, Command, Session};
use penney::{Coin, Game, Outcome, Rules, Toss};

/// As many as a picture has room for.
const MOST_TOSSES: usize = 8;
/// Far more than any twist needs.
const MOST_GAMES: usize = 2000;
/// Roulette's third face.
const GREEN: u8 = 2;

/// Plays the rules' usual patterns from a fixed seed, and stops at the first game that will do.
pub fn example(rules: &Rules) -> Option<Session> {
    let set = rules.set();
    let coin = Coin::try_fair(set.faces).ok()?;
    let mut game = Game::try_with_rules(rules.clone(), coin, &set.example).ok()?;
    if set.shows_points {
        game = game.try_with_limit(MOST_TOSSES).ok()?;
    }
    let mut session = Session::new(0, Activity::Looking, &game, 1).ok()?;
    for _ in 0..MOST_GAMES {
        session.enqueue(Command::Games(1));
        if session.now.tape.len() <= MOST_TOSSES && shows_twist(rules, &session.now.tape) {
            return Some(session);
        }
    }
    None
}

fn shows_twist(rules: &Rules, tape: &[Toss]) -> bool {
    let outcome = tape.last().and_then(|toss| toss.outcome);
    let seen = |player| tape.iter().filter(|toss| toss.has_appeared(player)).count();
    match rules {
        Rules::Cards(_) => seen(1) == 2,
        Rules::Roulette { .. } => tape.len() == 5 && tape[1].face == Some(GREEN),
        // Player 2's pattern has come first, but has lost its first toss.
        Rules::HeadStart => tape.len() == 4 && outcome == Some(Outcome::Win(0)),
        Rules::PostABobalyptic => tape.len() == 6 && outcome == Some(Outcome::Tie),
        Rules::SecondOccurrence => (seen(0), seen(1)) == (2, 1) && tape.len() > 5,
        Rules::Leaky { .. } => (seen(0), seen(1)) == (1, 1) && tape.len() > 6,
        Rules::Count => (seen(0), seen(1)) == (2, 3),
        Rules::NoFlippancy | Rules::Orbit(_) => true,
        Rules::Blended => tape.len() >= 4,
        _ => tape.len() == 6 && outcome == Some(Outcome::Win(1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_has_an_example() {
        for rules in Rules::all() {
            assert!(example(&rules).is_some(), "{}", rules.set().name);
        }
    }
}

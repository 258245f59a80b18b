//! The gamblers behind Conway's formula. One joins each pattern's team before each toss, with 1 to
//! stake, and lets everything ride on that pattern at fair odds.

use crate::explain::leading::LeadingNumbers;
use crate::fault::{Refusal, Result};
use crate::game::Game;
use crate::numbers::exact::{Fraction, ratio};
use crate::race::Face;
use crate::race::coin::Coin;
use crate::solve::conway::Overlap;

/// Fails unless the gamblers explain this game, which is a race of two or a wait.
pub fn check(game: &Game) -> Result<(), Refusal> {
    if game.is_a_wait() {
        own_overlap(game)?;
    } else {
        LeadingNumbers::new(game)?;
    }
    Ok(())
}

/// What player 1's team holds when their pattern appears, which is its mean wait.
pub fn own_overlap(game: &Game) -> Result<Overlap, Refusal> {
    LeadingNumbers::check_plain(game)?;
    Overlap::new(game.coin(), game.pattern(0), game.pattern(0)).ok_or(Refusal::FaceNeverComes)
}

/// What 1 has become after fair bets on these tosses, each of which can come up.
pub fn holding(coin: &Coin, tosses: &[Face]) -> Fraction {
    tosses.iter().fold(ratio(1, 1), |held, &face| &held * coin.chance(face.into()).recip())
}

/// For the gambler who joined this player's team at each toss, what they hold after the last.
pub fn stacks(game: &Game, player: usize, tape: &[Face]) -> Vec<Fraction> {
    let stack = |joined: usize| {
        let seen = &tape[joined..];
        if game.pattern(player).starts_with(seen) {
            holding(game.coin(), seen)
        } else {
            ratio(0, 1)
        }
    };
    (0..tape.len()).map(stack).collect()
}

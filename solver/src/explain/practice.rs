//! Fresh pairs for a reader to solve.

use crate::explain::leading::LeadingNumbers;
use crate::game::Game;
use crate::race::coin::Coin;
use crate::race::pattern::Pattern;
use num_traits::One;

/// Races of triples on a fair coin that are not even, and have not been worked out as `seen`. Every
/// reader gets them in one order, so that a class can compare notes.
pub fn practice_pairs(seen: &Game) -> Vec<Game> {
    // Coprime to the 64 pairs, so each comes once, and neighbours have little in common.
    const STRIDE: usize = 27;
    const HTH_AGAINST_TTH: usize = 22;
    let coin = Coin::even(vec!['H', 'T']);
    let is_seen = |pattern: &Pattern| seen.patterns().contains(pattern);
    let race = |turn: usize| {
        let pair = (HTH_AGAINST_TTH + turn * STRIDE) % 64;
        let patterns = [pair / 8, pair % 8].map(|number| Pattern::numbered(number, 3, 2));
        let is_fresh = !patterns.iter().all(is_seen);
        let game = Game::try_of_patterns(Default::default(), coin.clone(), patterns.into()).ok()?;
        (is_fresh && !LeadingNumbers::new(&game).ok()?.odds().is_one()).then_some(game)
    };
    (0..64).filter_map(race).collect()
}

//! Whether some patterns make a game under a game's coin and rules.

use super::Game;
use crate::fault::{Counted, Fault, Result, at_most, limits};
use crate::race::pattern::Pattern;

impl Game {
    /// A game may be short of players while it waits for a best reply.
    #[doc(hidden)]
    pub fn check_players(&self) -> Result<()> {
        if self.players() < *self.set().players.start() {
            return Err(Fault::NeedsSecondPlayer);
        }
        Ok(())
    }

    pub(super) fn check(&self, patterns: &[Pattern]) -> Result<()> {
        if patterns.is_empty() {
            return Err(Fault::NoPatterns);
        }
        at_most(*self.set().players.end(), patterns.len(), Counted::PlayersUnderRules)?;
        let tosses = patterns.iter().map(|pattern| pattern.len()).sum();
        at_most(limits::TOSSES, tosses, Counted::TossesInPatterns)?;
        self.check_size(tosses.max(self.limit.unwrap_or(0)))?;
        for (player, pattern) in patterns.iter().enumerate() {
            self.check_pattern(pattern)?;
            let rival = patterns[..player].iter().position(|other| self.clash(other, pattern));
            if let Some(rival) = rival {
                return Err(self.clash_between([rival, player], patterns));
            }
        }
        Ok(())
    }

    fn check_pattern(&self, pattern: &Pattern) -> Result<()> {
        if pattern.iter().any(|&face| usize::from(face) >= self.coin().faces().len()) {
            return Err(Fault::ForeignPattern);
        }
        let lengths = &self.set().lengths;
        if !lengths.contains(&pattern.len()) {
            return Err(Fault::PatternLength {
                pattern: self.coin().spell(pattern),
                length: pattern.len(),
                shortest: *lengths.start(),
                longest: *lengths.end(),
            });
        }
        self.referee.check(&self.race, pattern)
    }

    fn clash_between(&self, players: [usize; 2], patterns: &[Pattern]) -> Fault {
        let [first, second] = players.map(|player| self.coin().spell(&patterns[player]));
        if first == second {
            Fault::SamePattern { players, pattern: first }
        } else {
            Fault::EquivalentPatterns { players, patterns: [first, second] }
        }
    }

    pub(super) fn check_size(&self, tosses: usize) -> Result<()> {
        let digits = tosses * self.coin().total.bits() as usize * 3 / 10;
        if digits > limits::ANSWER_DIGITS {
            return Err(Fault::AnswerTooLong { digits });
        }
        Ok(())
    }
}

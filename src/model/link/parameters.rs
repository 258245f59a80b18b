//! The keys that single figures read. They mean the same whichever view is open.

use super::fault::Blame;
use super::reading::list;
use super::{Cause, Key, Link, LinkFault};
use crate::model::names::View;
use num_bigint::BigInt;
use num_traits::Zero;
use penney::page::{Fault, Stake, Terms};
use penney::{Fraction, limits, nocoin, number};

/// What the three people with no coin choose from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    UpTo(u64),
    Birthdays,
}

impl Range {
    pub const DAYS_OF_THE_MONTH: Self = Self::UpTo(31);
    pub(super) const BIRTHDAYS: &str = "birthdays";

    pub fn chance_of_heads(self) -> Fraction {
        match self {
            Self::UpTo(largest) => nocoin::heads(largest),
            Self::Birthdays => nocoin::heads_for_birthdays(),
        }
    }
}

impl Link {
    /// The first fault in the keys that this view has fields for.
    pub fn fault_in(&self, view: View) -> Option<LinkFault> {
        match view {
            View::Lab => self.games().err().or(self.lab_question().err()),
            View::Hustle => self.terms().err(),
            View::NoCoin => self.range().err().or(self.numbers().err()),
            _ => None,
        }
    }

    /// The step of the working, from 0.
    pub fn step(&self) -> usize {
        self.position(Key::Step)
    }

    /// The same, or `None` if the link gives no step.
    pub fn given_step(&self) -> Option<usize> {
        self.get(Key::Step).map(|_| self.step())
    }

    /// How many games to simulate.
    pub fn games(&self) -> Result<u64, LinkFault> {
        Ok(self.whole(Key::Games, 0..=limits::SIMULATED_GAMES)?.unwrap_or(0))
    }

    pub fn terms(&self) -> Result<Terms, LinkFault> {
        let mut terms = Self::default();
        for key in [Key::Stake, Key::Match, Key::Evening, Key::Risk] {
            terms.set(key, self.get(key).unwrap_or(key.usual()));
        }
        let text = |key| terms.get(key).unwrap_or_default();
        let games = |key| terms.count(key, limits::MATCH).map(Option::unwrap_or_default);
        let match_length = games(Key::Match)?;
        if match_length.is_multiple_of(2) {
            return Err(Key::Match.fault(Cause::EvenMatch { games: match_length }));
        }
        Ok(Terms {
            stake: stake(text(Key::Stake)).blame(Key::Stake)?,
            match_length,
            evening: games(Key::Evening)?,
            risk: number::chance(Key::Risk.name(), text(Key::Risk)).blame(Key::Risk)?,
        })
    }

    pub fn range(&self) -> Result<Range, LinkFault> {
        if self.get(Key::Range).is_some_and(|text| text.eq_ignore_ascii_case(Range::BIRTHDAYS)) {
            return Ok(Range::Birthdays);
        }
        Ok(self.whole(Key::Range, 1..=nocoin::RANGE)?.map_or(Range::DAYS_OF_THE_MONTH, Range::UpTo))
    }

    /// The three numbers, once they have been shown.
    pub fn numbers(&self) -> Result<Option<[BigInt; 3]>, LinkFault> {
        self.get(Key::Numbers).map(three_numbers).transpose().blame(Key::Numbers)
    }
}

fn stake(text: &str) -> Result<Stake, Cause> {
    let plain = text.to_ascii_lowercase().replace("-to-", ":").replace("to", ":");
    let not_a_stake = || Cause::NotAStake { text: text.into() };
    let side = |side| match number::fraction(Key::Stake.name(), side) {
        Err(fault @ Fault::NumberTooLong { .. }) => Err(fault.into()),
        read => read.map_err(|_| not_a_stake()),
    };
    let sides = plain.split_once(':').or_else(|| plain.split_once(['/', '-']));
    let (risk, prize) = sides.ok_or_else(not_a_stake)?;
    let stake = Stake { risk: side(risk)?, prize: side(prize)? };
    if stake.risk.is_zero() && stake.prize.is_zero() { Err(not_a_stake()) } else { Ok(stake) }
}

fn three_numbers(text: &str) -> Result<[BigInt; 3], Cause> {
    match list(text)[..] {
        [a, b, c] => Ok([nocoin::number(a)?, nocoin::number(b)?, nocoin::number(c)?]),
        _ => Err(Cause::NotThreeNumbers { text: text.into() }),
    }
}

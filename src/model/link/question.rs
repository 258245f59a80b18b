//! The keys that say what the lab is asked.

use super::fault::Blame;
use super::spelling::{pattern, tosses};
use super::{Cause, Display, Key, Link, LinkFault};
use crate::model::names::View;
use penney::page::{Face, Fault};
use penney::{Coin, Fraction, Overlaps, Rules, Statistic, limits, number, ratio};
use strum::{IntoStaticStr, VariantArray};

/// As in `ask=NAME`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Asking {
    Race,
    Wait,
    Within,
    Sure,
    Count,
    Streak,
    Turns,
}

impl Asking {
    /// The key of the number that it cannot do without.
    fn blank(self) -> Option<Key> {
        match self {
            Self::Race | Self::Wait => None,
            Self::Within => Some(Key::Within),
            Self::Sure => Some(Key::Sure),
            Self::Turns => Some(Key::Turns),
            Self::Count | Self::Streak => Some(Key::N),
        }
    }

    pub fn is_about_a_race(self) -> bool {
        self.blank() != Some(Key::N)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LabQuestion {
    Race(AboutRace),
    Statistic(AboutStatistic),
}

/// Each number that is given gets its answer, whichever question leads.
#[derive(Clone, Debug, PartialEq)]
pub struct AboutRace {
    pub asking: Asking,
    pub within: Option<u64>,
    pub sure: Option<Fraction>,
    pub turns: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AboutStatistic {
    pub statistic: Statistic,
    /// The value whose chances are wanted.
    pub k: Option<usize>,
}

impl Link {
    /// Without `ask`, the question is the one that the other keys suggest.
    pub fn asking(&self) -> Asking {
        let named = self.get(Key::Ask).and_then(|_| self.variant(Key::Ask).ok());
        let is_given = |asking: &Asking| asking.blank().and_then(|key| self.get(key)).is_some();
        let is_alone = || self.is_a_wait() && self.get(Key::Limit).is_none();
        named
            .or_else(|| [Asking::Turns, Asking::Sure, Asking::Within].into_iter().find(is_given))
            .unwrap_or_else(|| if is_alone() { Asking::Wait } else { Asking::Race })
    }

    /// Whether the page is about a count or a streak, and so about no race.
    pub fn shows_statistic(&self) -> bool {
        let is_lab = |display: Display| display.subject() == View::Lab && display.lesson.is_none();
        !self.asking().is_about_a_race() && is_lab(Display::read(self).0)
    }

    /// Another question, with its blank filled in and the last one's cleared.
    pub(super) fn asked(self, asking: Asking) -> Self {
        let others = [Key::Within, Key::Sure, Key::Turns]
            .into_iter()
            .filter(|&key| Some(key) != asking.blank());
        let link = self.without(&others.collect::<Vec<_>>()).with(Key::Ask, asking.into());
        match asking.blank().filter(|&key| link.get(key).is_none()) {
            Some(key) => link.with(key, key.usual()),
            None => link,
        }
    }

    /// The same question, named so that it stays while its numbers come and go.
    pub(super) fn with_question_named(self) -> Self {
        let asking = self.asking();
        self.with(Key::Ask, asking.into())
    }

    /// Text that tells apart the things that a simulation of one game can measure.
    pub fn experiment_name(&self) -> String {
        let asking = self.asking();
        let keys = [Key::K, Key::Overlap, Key::Of, Key::Patterns, Key::After];
        let keys = asking
            .blank()
            .into_iter()
            .chain(keys.into_iter().filter(|_| !asking.is_about_a_race()));
        let name = String::from(<&str>::from(asking));
        keys.fold(name, |name, key| format!("{name} {:?}", self.get(key).unwrap_or("")))
    }

    pub fn lab_question(&self) -> Result<LabQuestion, LinkFault> {
        self.variant::<Asking>(Key::Ask)?;
        let asking = self.asking();
        let filled = match asking.blank().filter(|&key| self.get(key).is_none()) {
            Some(key) => &self.clone().with(key, key.usual()),
            None => self,
        };
        if !asking.is_about_a_race() {
            return filled.about_statistic(asking).map(LabQuestion::Statistic);
        }
        Ok(LabQuestion::Race(AboutRace {
            asking,
            within: filled.whole(Key::Within, 1..=limits::HORIZON)?,
            sure: filled.get(Key::Sure).map(sureness).transpose().blame(Key::Sure)?,
            turns: filled.count(Key::Turns, limits::PEOPLE)?,
        }))
    }

    pub fn overlaps(&self) -> Result<Overlaps, LinkFault> {
        Ok([Overlaps::Counted, Overlaps::Skipped]
            [self.place_among(Key::Overlap, &["yes", "no"])?])
    }

    /// The face whose streak is wanted, or `None` for any.
    pub fn streak_of(&self, faces: &[char]) -> Result<Option<Face>, LinkFault> {
        let Some(text) = self.get(Key::Of) else { return Ok(None) };
        if let Ok([face]) = tosses(text, faces).as_deref() {
            return Ok(Some(*face));
        }
        let choices = faces.iter().map(char::to_string).collect();
        Err(Key::Of.fault(Fault::NotAChoice { key: Key::Of.name(), text: text.into(), choices }))
    }

    /// The coin of a count or a streak, which have no rules.
    pub(super) fn plain_coin(&self) -> Result<Coin, LinkFault> {
        if self.named_rules().blame(Key::Rules)? != Rules::Classic {
            return Err(Key::Rules.fault(Cause::StatisticUnderRules));
        }
        self.coin(Rules::Classic.set())
    }

    fn about_statistic(&self, asking: Asking) -> Result<AboutStatistic, LinkFault> {
        let coin = self.plain_coin()?;
        let made = self.tosses_made(&coin)?;
        let n = self.count(Key::N, limits::LIMIT)?.unwrap_or(0);
        let statistic = if asking == Asking::Streak {
            let of = self.streak_of(coin.faces())?;
            Statistic::try_streak(coin, of, n)
        } else {
            let counted = pattern(&self.patterns()[0], coin.faces()).blame(Key::Patterns)?;
            Statistic::try_appearances(coin, counted, n, self.overlaps()?)
        };
        let statistic = statistic.map_err(|fault| match fault {
            Fault::Unsuited(_) => Key::Overlap.fault(Cause::WholePatternOverlaps),
            Fault::AnswerTooLong { .. } => Key::N.fault(fault),
            _ => Key::Patterns.fault(fault),
        })?;
        let k = self.whole(Key::K, 0..=1_000_000)?.map(|k| k as usize);
        Ok(AboutStatistic { statistic: statistic.try_after(made).blame(Key::After)?, k })
    }
}

/// Nobody means 90 times sure, so that is 90%.
fn sureness(text: &str) -> Result<Fraction, Fault> {
    let key = Key::Sure.name();
    match number::fraction(key, text)? {
        value if value.numer() <= value.denom() => Ok(value),
        value if text.contains(['%', '/']) || *value.numer() > value.denom() * 100 => {
            number::chance(key, text)
        }
        value => Ok(ratio(value.numer().clone(), value.denom() * 100)),
    }
}

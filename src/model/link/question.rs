//! The keys that say what the lab is asked.

use super::fault::Blame;
use super::{Cause, Display, Field, Key, Link, LinkFault, Unread};
use crate::model::names::View;
use crate::model::read::{Misread, Writer};
use penney::page::{Face, Fault};
use penney::{Coin, Fraction, Overlaps, Pattern, Rules, Statistic};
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
        let is_given = |asking: &Asking| asking.blank().is_some_and(|key| self.is_given(key));
        let suggested = || [Asking::Turns, Asking::Sure, Asking::Within].into_iter().find(is_given);
        let is_alone = || self.is_a_wait() && !self.limit.is_given();
        let named = self.ask.value().copied();
        named
            .or_else(suggested)
            .unwrap_or_else(|| if is_alone() { Asking::Wait } else { Asking::Race })
    }

    /// Whether the page is about a count or a streak, and so about no race.
    pub fn shows_statistic(&self) -> bool {
        let is_lab = |display: Display| display.subject() == View::Lab && display.lesson.is_none();
        !self.asking().is_about_a_race() && is_lab(Display::read(self).0)
    }

    /// Another question, with its blank filled in and the last one's cleared.
    pub(super) fn asked(self, asking: Asking) -> Self {
        let others = [Key::Within, Key::Sure, Key::Turns].into_iter();
        let others: Vec<_> = others.filter(|&key| Some(key) != asking.blank()).collect();
        Self { ask: Field::Value(asking), ..self.without(&others) }.with_blank_filled()
    }

    fn with_blank_filled(mut self) -> Self {
        if let Some(key) = self.asking().blank().filter(|&key| !self.is_given(key)) {
            self.copy_from(&Self::usual(), &[key]);
        }
        self
    }

    /// The same question, named so that it stays while its numbers come and go.
    pub(super) fn with_question_named(self) -> Self {
        Self { ask: Field::Value(self.asking()), ..self }
    }

    /// Text that tells apart the things that a simulation of one game can measure. It is stored
    /// with a stopped simulation.
    pub fn experiment_name(&self) -> String {
        let asking = self.asking();
        let keys = [Key::K, Key::Overlap, Key::Of, Key::Patterns, Key::After];
        let keys = asking
            .blank()
            .into_iter()
            .chain(keys.into_iter().filter(|_| !asking.is_about_a_race()));
        let name = String::from(<&str>::from(asking));
        let text = |key| self.written(key, Writer::LINK).unwrap_or_default();
        keys.fold(name, |name, key| format!("{name} {:?}", text(key)))
    }

    pub fn lab_question(&self) -> Result<LabQuestion, LinkFault> {
        self.ask.get()?;
        let asking = self.asking();
        if !asking.is_about_a_race() {
            return self.about_statistic(asking).map(LabQuestion::Statistic);
        }
        let filled = self.clone().with_blank_filled();
        Ok(LabQuestion::Race(AboutRace {
            asking,
            within: filled.within.get()?.copied(),
            sure: filled.sure.get()?.map(|sure| sure.value.clone()),
            turns: filled.turns.get()?.map(|&people| people as usize),
        }))
    }

    /// The coin of a count or a streak, which have no rules.
    pub(super) fn plain_coin(&self) -> Result<Coin, LinkFault> {
        if self.rules.get()?.is_some_and(|rules| *rules != Rules::Classic) {
            return Err(Key::Rules.fault(Cause::StatisticUnderRules));
        }
        self.coin()
    }

    /// The face whose streak is wanted, or `None` for any.
    fn streak_of(&self, faces: &[char]) -> Result<Option<Face>, LinkFault> {
        let Some(letter) = self.of.get()? else { return Ok(None) };
        let place = faces.iter().position(|face| face == letter).ok_or_else(|| {
            let why = Misread::NotAChoice(faces.iter().map(char::to_string).collect());
            Unread { key: Key::Of, text: letter.to_string(), why }
        })?;
        Ok(Some(place as Face))
    }

    fn about_statistic(&self, asking: Asking) -> Result<AboutStatistic, LinkFault> {
        let coin = self.plain_coin()?;
        let made = self.tosses_made(&coin)?;
        let n = self.or_usual(|link| &link.n)? as usize;
        let statistic = if asking == Asking::Streak {
            let of = self.streak_of(coin.faces())?;
            Statistic::try_streak(coin, of, n)
        } else {
            let counted = Pattern::new(self.players().each.swap_remove(0)?);
            let overlaps = self.overlap.get()?.copied().unwrap_or(Overlaps::Counted);
            Statistic::try_appearances(coin, counted, n, overlaps)
        };
        let statistic = statistic.map_err(|fault| match fault {
            Fault::Unsuited(_) => Key::Overlap.fault(Cause::WholePatternOverlaps),
            Fault::AnswerTooLong { .. } => Key::N.fault(fault),
            _ => Key::Patterns.fault(fault),
        })?;
        let k = self.k.get()?.map(|&k| k as usize);
        Ok(AboutStatistic { statistic: statistic.try_after(made).blame(Key::After)?, k })
    }
}

//! Real tosses in a link, and the seeded ones that were played between them.

use super::fault::Blame;
use super::{Cause, Key, Limited, Link, LinkFault, at_most, tosses};
use penney::page::Face;

const MOST_REAL_TOSSES: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entered {
    pub real: Vec<Face>,
    /// Present only if a seeded toss came before a real one.
    pub seeded: Option<Seeded>,
}

/// Written `SEED:N,N,…`.
#[derive(Clone, Debug, PartialEq)]
pub struct Seeded {
    pub seed: u64,
    /// How many seeded tosses came just before each real one.
    pub gaps: Vec<u64>,
}

impl Seeded {
    /// More would keep a link from opening for over ten seconds.
    pub const MOST_TOSSES: u64 = 50_000_000;

    pub fn fits_a_link(&self) -> bool {
        self.gaps.iter().fold(0, |sum: u64, &gap| sum.saturating_add(gap)) <= Self::MOST_TOSSES
    }

    fn parse(text: &str) -> Option<Self> {
        let (seed, gaps) = text.split_once(':')?;
        let gaps = gaps.split(',').map(|gap| gap.parse().ok()).collect::<Option<_>>()?;
        Some(Self { seed: seed.parse().ok()?, gaps }).filter(Self::fits_a_link)
    }
}

impl Link {
    /// Rules with no `faces` for a real toss ignore both keys.
    pub(super) fn entered(&self, faces: &[char]) -> Result<Entered, LinkFault> {
        let Some(text) = self.get(Key::Tosses).filter(|_| !faces.is_empty()) else {
            return Ok(Entered::default());
        };
        let real = tosses(text, faces).blame(Key::Tosses)?;
        at_most(MOST_REAL_TOSSES, real.len(), Limited::RealTosses).blame(Key::Tosses)?;
        let read = |text: &str| Seeded::parse(text).ok_or(Cause::NotSeeded { text: text.into() });
        let seeded = self.get(Key::Seeded).map(read).transpose().blame(Key::Seeded)?;
        Ok(Entered { real, seeded })
    }

    pub fn with_entered(self, entered: &Entered, faces: &[char]) -> Self {
        let mut link = self.without(&[Key::Seeded, Key::Tosses]);
        if let Some(Seeded { seed, gaps }) = &entered.seeded {
            let gaps: Vec<_> = gaps.iter().map(u64::to_string).collect();
            link.set(Key::Seeded, &format!("{seed}:{}", gaps.join(",")));
        }
        let real: String = entered.real.iter().map(|&face| faces[usize::from(face)]).collect();
        link.with(Key::Tosses, &real)
    }
}

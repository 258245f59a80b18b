//! Patterns, and following one along a run of tosses.

use std::ops::Deref;

/// A face, by its index in the coin.
pub type Face = u8;

/// A run of faces that a player is waiting for. Made by [`crate::Coin::pattern`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub(crate) Vec<Face>);

impl Deref for Pattern {
    type Target = [Face];

    fn deref(&self) -> &[Face] {
        &self.0
    }
}

impl Pattern {
    /// The pattern with this number: with two faces, HHH is 0 and TTT is 7.
    pub(crate) fn numbered(mut number: usize, length: usize, faces: usize) -> Self {
        let mut tosses = vec![0; length];
        for toss in tosses.iter_mut().rev() {
            *toss = (number % faces) as Face;
            number /= faces;
        }
        Self(tosses)
    }

    /// One face, then all but the last toss of this pattern.
    pub(crate) fn led_by(&self, face: Face) -> Self {
        Self([&[face], &self[..self.len() - 1]].concat())
    }

    /// The hustler's rule for a coin: the opposite of the second toss, then all but the last.
    #[doc(hidden)]
    pub fn hustled(&self) -> Self {
        self.led_by(Face::from(self[1.min(self.len() - 1)] == 0))
    }

    /// The pattern with the two faces of a coin swapped.
    pub(crate) fn mirrored(&self) -> Self {
        Self(self.iter().map(|&face| Face::from(face == 0)).collect())
    }
}

/// Knuth, Morris and Pratt's matcher: how much of a pattern still stands after each toss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Matcher {
    pub pattern: Pattern,
    /// For each length matched, the longest shorter start of the pattern that also ends there.
    fallback: Vec<u16>,
}

impl Matcher {
    pub fn new(pattern: Pattern) -> Self {
        let mut matcher = Self { fallback: vec![0; pattern.len() + 1], pattern };
        for length in 2..=matcher.pattern.len() {
            let before = matcher.fallback[length - 1];
            matcher.fallback[length] = matcher.next(before, matcher.pattern[length - 1]);
        }
        matcher
    }

    pub fn next(&self, mut matched: u16, face: Face) -> u16 {
        while self.pattern.get(matched as usize) != Some(&face) {
            if matched == 0 {
                return 0;
            }
            matched = self.fallback[matched as usize];
        }
        matched + 1
    }

    pub fn is_complete(&self, matched: u16) -> bool {
        matched as usize == self.pattern.len()
    }

    /// The part of a finished pattern that counts towards its next appearance.
    pub fn carried_over(&self, matched: u16) -> u16 {
        if self.is_complete(matched) { self.fallback[matched as usize] } else { matched }
    }

    /// How much is matched after `tosses`, or `None` if the pattern appears before their end.
    pub fn after(&self, tosses: &[Face]) -> Option<u16> {
        tosses.iter().try_fold(0, |matched, &face| {
            (!self.is_complete(matched)).then(|| self.next(matched, face))
        })
    }

    /// Every length that is matched when `matched` is, longest first.
    pub fn overlaps(&self, matched: u16) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(matched), |&length| Some(self.fallback[length as usize]))
            .take_while(|&length| length > 0)
            .map(usize::from)
    }
}

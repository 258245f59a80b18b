//! The keys that say what is tossed.

use super::fault::Blame;
use super::reading::list;
use super::spelling::{guess_faces, pattern};
use super::{Cause, Key, Limited, Link, LinkFault, at_most};
use penney::page::{RuleSet, Succession};
use penney::{Coin, Fraction, limits, number};
use strum::VariantArray;

/// What can be tossed without typing its faces.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum ReadyCoin {
    Coin,
    Die,
    /// The total of two dice. A face is one character, so A, B and C are 10, 11 and 12.
    TwoDice,
    Letters,
    /// A start for the reader's own faces.
    Own,
}

impl ReadyCoin {
    pub fn faces(self) -> &'static str {
        match self {
            Self::Coin => "HT",
            Self::Die => "123456",
            Self::TwoDice => "23456789ABC",
            Self::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Own => "ABC",
        }
    }

    pub fn weights(self) -> &'static str {
        if self == Self::TwoDice { "1,2,3,4,5,6,5,4,3,2,1" } else { "" }
    }

    /// The number that a face stands for, where that is not how it is written.
    pub fn number_for(faces: &[char], face: usize) -> Option<usize> {
        (face >= 8 && Self::with_faces(faces) == Self::TwoDice).then_some(face + 2)
    }

    pub fn two_dice() -> Coin {
        let link = Link::default().tossing(Self::TwoDice);
        link.plain_coin().expect("a ready coin is sound")
    }

    pub fn with_faces(faces: &[char]) -> Self {
        let has_them = |ready: &Self| ready.faces().chars().eq(faces.iter().copied());
        Self::VARIANTS.iter().copied().find(has_them).unwrap_or(Self::Own)
    }
}

impl Link {
    pub fn faces(&self, set: &RuleSet) -> Vec<char> {
        let faces = match (self.get(Key::Faces), self.given_patterns()) {
            (Some(faces), _) if set.any_faces => faces,
            (_, Some(text)) if set.any_faces => {
                guess_faces(&text.split(',').take(64).collect::<Vec<_>>(), set.faces)
            }
            _ => set.faces,
        };
        faces.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).collect()
    }

    /// For a link that says nothing of its coin, or needs no more said.
    pub fn tossing(self, ready: ReadyCoin) -> Self {
        match ready {
            ReadyCoin::Coin => self,
            _ => self.with(Key::Faces, ready.faces()).with(Key::Weights, ready.weights()),
        }
    }

    /// A coin for a pattern that the link's faces cannot spell. One stray letter is only a slip.
    pub fn coin_for(&self, misspelt: &str) -> Option<ReadyCoin> {
        let set = self.named_rules().ok().map(|rules| rules.set()).filter(|set| set.any_faces)?;
        let faces = self.faces(set);
        let letters = misspelt.chars().filter(char::is_ascii_alphabetic);
        let known = letters.clone().filter(|letter| faces.contains(&letter.to_ascii_uppercase()));
        let is_a_slip = 2 * known.count() > letters.count();
        let spells = |ready: &ReadyCoin| {
            let is_likely = match ready {
                ReadyCoin::TwoDice => misspelt.contains(|letter: char| letter.is_ascii_digit()),
                ReadyCoin::Letters => !is_a_slip,
                _ => true,
            };
            is_likely && pattern(misspelt, &ready.faces().chars().collect::<Vec<_>>()).is_ok()
        };
        [ReadyCoin::Coin, ReadyCoin::Die, ReadyCoin::TwoDice, ReadyCoin::Letters]
            .into_iter()
            .find(spells)
    }

    pub(super) fn coin(&self, set: &RuleSet) -> Result<Coin, LinkFault> {
        let faces: String = self.faces(set).into_iter().collect();
        let fair = Coin::try_fair(&faces).blame(Key::Faces)?;
        if let Some(text) = self.get(Key::Cycle) {
            let other =
                [Key::P, Key::Weights, Key::Next].into_iter().find(|&key| self.get(key).is_some());
            if let Some(other) = other {
                return Err(other.fault(Cause::AlsoCycle));
            }
            return Coin::try_in_turn(&faces, &rows(Key::Cycle, text)?).blame(Key::Cycle);
        }
        let first = match (self.get(Key::P), self.get(Key::Weights)) {
            _ if !set.has_coin => fair,
            (None, None) => fair,
            (Some(p), Some(_)) => return Err(Key::P.fault(Cause::BothPAndWeights { p: p.into() })),
            (Some(p), None) if fair.faces().len() > 2 => {
                return Err(Key::P.fault(Cause::PNeedsTwoFaces { p: p.into(), faces }));
            }
            (Some(p), None) => {
                let p = number::chance(Key::P.name(), p).blame(Key::P)?;
                Coin::try_biased(&faces, &p).blame(Key::P)?
            }
            (None, Some(text)) => {
                Coin::try_weighted(&faces, &weights(Key::Weights, text)?).blame(Key::Weights)?
            }
        };
        match self.get(Key::Next) {
            Some(text) => first.try_following(&rows(Key::Next, text)?).blame(Key::Next),
            None => Ok(first),
        }
    }

    pub(super) fn set_chances(&mut self, coin: &Coin) {
        let written =
            |row: &Vec<Fraction>| row.iter().map(Fraction::to_string).collect::<Vec<_>>().join(",");
        let rows: Vec<_> = coin.rows().iter().map(written).collect();
        match coin.succession() {
            _ if coin.is_fair() => {}
            Succession::InTurn => self.set(Key::Cycle, &rows.join(";")),
            _ => {
                match coin.faces().len() {
                    2 => self.set(Key::P, &coin.chance(0).to_string()),
                    _ => self.set(Key::Weights, &rows[0]),
                }
                self.set(Key::Next, &rows[1..].join(";"));
            }
        }
    }
}

fn weights(key: Key, text: &str) -> Result<Vec<Fraction>, LinkFault> {
    let parts = list(text.trim_matches(['[', ']', '(', ')', ' ']));
    at_most(limits::FACES, parts.len(), Limited::Weights).blame(key)?;
    parts.iter().map(|part| number::fraction(key.name(), part).blame(key)).collect()
}

/// Reads `3,1;1,3` or `[[3, 1], [1, 3]]`.
fn rows(key: Key, text: &str) -> Result<Vec<Vec<Fraction>>, LinkFault> {
    let rows = text.split([';', '|', '\n', ']', ')']).map(|row| row.trim_matches([',', ' ']));
    // One more than any coin can have is enough to be refused.
    rows.filter(|row| !row.is_empty())
        .take(limits::FACES + 1)
        .map(|row| weights(key, row))
        .collect()
}

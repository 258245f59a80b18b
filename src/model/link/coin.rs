//! The keys that say what is tossed.

use super::fault::Blame;
use super::field::Written;
use super::{Cause, Field, Key, Link, LinkFault};
use crate::language::Language;
use crate::model::read::{self, Number, Row, TWO_DICE, Writer};
use penney::page::Succession;
use penney::{Coin, Fraction, ratio};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq)]
pub struct Faces(pub Vec<char>);

impl Written for Faces {
    fn written(&self, _: Writer) -> String {
        read::write_faces(&self.0)
    }
}

/// What can be tossed without typing its faces.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum ReadyCoin {
    Coin,
    Die,
    /// The total of two dice.
    TwoDice,
    Letters,
    /// A start for the reader's own faces.
    Own,
}

impl ReadyCoin {
    pub fn faces(self) -> Vec<char> {
        let faces = match self {
            Self::Coin => "HT",
            Self::Die => "123456",
            Self::TwoDice => TWO_DICE,
            Self::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Own => "ABC",
        };
        faces.chars().collect()
    }

    pub(super) fn weights(self) -> Field<Row> {
        let ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map(|ways| ratio(ways, 1).into());
        (self == Self::TwoDice).then(|| ways.into()).into()
    }

    /// The number that a face stands for, where that is not how it is written.
    pub fn number_for(faces: &[char], face: usize) -> Option<usize> {
        (face >= 8 && Self::with_faces(faces) == Self::TwoDice).then_some(face + 2)
    }

    pub fn two_dice() -> Coin {
        Link::default().tossing(Self::TwoDice).coin().expect("a ready coin is sound")
    }

    pub fn with_faces(faces: &[char]) -> Self {
        Self::VARIANTS.iter().copied().find(|ready| ready.faces() == faces).unwrap_or(Self::Own)
    }
}

impl Link {
    /// Those that are given, or else those that the patterns use, or else the rules' own.
    pub fn faces(&self) -> Vec<char> {
        let guessed = self.given_players().value().map(|players| &players.faces[..]);
        let own = || self.rule_set().faces.chars().collect();
        self.given_faces().or(guessed).map_or_else(own, Vec::from)
    }

    pub(super) fn given_faces(&self) -> Option<&[char]> {
        self.faces.value().map(|Faces(faces)| &faces[..]).filter(|_| self.rule_set().any_faces)
    }

    /// For a link that says nothing of its coin. Its patterns keep their letters.
    pub fn tossing(mut self, ready: ReadyCoin) -> Self {
        if ready != ReadyCoin::Coin {
            self.faces = Field::Value(Faces(ready.faces()));
            self.weights = ready.weights();
            self.respell(Language::english());
        }
        self
    }

    /// A coin for a pattern that the link's faces cannot spell. One stray letter is only a slip.
    pub fn coin_for(&self, misspelt: &str) -> Option<ReadyCoin> {
        self.named_rules().filter(|rules| rules.set().any_faces)?;
        let faces = self.faces();
        let letters = misspelt.chars().filter(char::is_ascii_alphabetic);
        let known = letters.clone().filter(|letter| faces.contains(&letter.to_ascii_uppercase()));
        let is_a_slip = 2 * known.count() > letters.count();
        let spells = |ready: &ReadyCoin| {
            let is_likely = match ready {
                ReadyCoin::TwoDice => misspelt.contains(|letter: char| letter.is_ascii_digit()),
                ReadyCoin::Letters => !is_a_slip,
                ReadyCoin::Coin | ReadyCoin::Die | ReadyCoin::Own => true,
            };
            is_likely && read::pattern(misspelt, &ready.faces()).is_ok()
        };
        [ReadyCoin::Coin, ReadyCoin::Die, ReadyCoin::TwoDice, ReadyCoin::Letters]
            .into_iter()
            .find(spells)
    }

    pub(super) fn coin(&self) -> Result<Coin, LinkFault> {
        let set = self.rule_set();
        if set.any_faces {
            self.faces.get()?;
        }
        let faces: String = self.faces().into_iter().collect();
        let fair = Coin::try_fair(&faces).blame(Key::Faces)?;
        if let Some(rows) = self.cycle.get()? {
            let other = [Key::P, Key::Weights, Key::Next].into_iter().find(|&it| self.is_given(it));
            if let Some(other) = other {
                return Err(other.fault(Cause::AlsoCycle));
            }
            return Coin::try_in_turn(&faces, &all_values(rows)).blame(Key::Cycle);
        }
        let first = if set.has_coin { self.first_toss(&faces, fair)? } else { fair };
        match self.next.get()? {
            Some(rows) => first.try_following(&all_values(rows)).blame(Key::Next),
            None => Ok(first),
        }
    }

    fn first_toss(&self, faces: &str, fair: Coin) -> Result<Coin, LinkFault> {
        match (self.p.get()?, self.weights.get()?) {
            (None, None) => Ok(fair),
            (Some(_), Some(_)) => Err(Key::P.fault(Cause::BothPAndWeights)),
            (Some(_), None) if fair.faces().len() > 2 => {
                Err(Key::P.fault(Cause::PNeedsTwoFaces { faces: faces.into() }))
            }
            (Some(p), None) => Coin::try_biased(faces, &p.value).blame(Key::P),
            (None, Some(row)) => Coin::try_weighted(faces, &values(row)).blame(Key::Weights),
        }
    }

    pub(super) fn set_chances(&mut self, coin: &Coin) {
        let row = |row: Vec<Fraction>| row.into_iter().map(Number::from).collect();
        let rows: Vec<Row> = coin.rows().into_iter().map(row).collect();
        if coin.succession() == Succession::InTurn {
            self.cycle = Field::Value(rows);
        } else if !coin.is_fair() {
            match coin.faces() {
                [_, _] => self.p = Field::Value(coin.chance(0).into()),
                _ => self.weights = Field::Value(rows[0].clone()),
            }
            self.next = Field::unless_default(rows[1..].to_vec());
        }
    }
}

fn values(row: &Row) -> Vec<Fraction> {
    row.iter().map(|weight| weight.value.clone()).collect()
}

fn all_values(rows: &[Row]) -> Vec<Vec<Fraction>> {
    rows.iter().map(values).collect()
}

//! Faces and their exact weights.

use crate::fault::{Counted, Fault, Result, at_most, limits};
use crate::numbers::exact::{Fraction, common_denominator, complement, gcd, is_chance, reduced};
use crate::race::pattern::{Face, Pattern};
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// A coin, a die or anything else that shows one of a few faces, each with an exact chance.
///
/// ```
/// use penney::{Coin, ratio};
///
/// let loaded = Coin::weighted("ABC", &[ratio(2, 1), ratio(1, 1), ratio(1, 1)])?;
/// assert_eq!(loaded.chance(0), ratio(1, 2));
/// # Ok::<(), penney::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Coin {
    faces: Vec<char>,
    /// Whole numbers with no common factor, so equal coins toss alike from a seed.
    pub(crate) weights: Vec<BigInt>,
    pub(crate) total: BigInt,
    /// A face that the rules add and that no pattern may hold, as roulette adds green.
    extra_face: Option<char>,
}

impl PartialEq for Coin {
    fn eq(&self, other: &Self) -> bool {
        self.faces == other.faces && self.weights == other.weights
    }
}

impl Coin {
    /// The faces, in order.
    pub fn faces(&self) -> &[char] {
        &self.faces
    }

    /// The chance of the face at this index in [`Self::faces`].
    pub fn chance(&self, face: usize) -> Fraction {
        reduced(&self.weights[face], &self.total)
    }

    /// Whether all faces are equally likely.
    pub fn is_fair(&self) -> bool {
        self.weights.iter().all(|weight| *weight == self.weights[0])
    }

    /// Writes a pattern, or any run of tosses. A roulette game's coin writes a green spin as `G`,
    /// and a face that the coin does not have is written as `?`.
    pub fn spell(&self, tosses: &[Face]) -> String {
        let letters = self.letters();
        tosses.iter().map(|&face| letters.get(usize::from(face)).unwrap_or(&'?')).collect()
    }
}

#[doc(hidden)]
impl Coin {
    pub fn try_fair(faces: &str) -> Result<Self> {
        distinct(faces).map(Self::even)
    }

    pub fn try_biased(faces: &str, p: &Fraction) -> Result<Self> {
        if !is_chance(p) {
            return Err(Fault::NotAChance { value: p.to_string() });
        }
        Self::try_weighted(faces, &[p.clone(), complement(p)])
    }

    pub fn try_weighted(faces: &str, weights: &[Fraction]) -> Result<Self> {
        let faces = distinct(faces)?;
        if weights.len() != faces.len() {
            return Err(Fault::WeightCount { faces: faces.len(), weights: weights.len() });
        }
        if weights.iter().any(Signed::is_negative) || weights.iter().all(Zero::is_zero) {
            return Err(Fault::UnusableWeights);
        }
        let scale = common_denominator(weights);
        let whole: Vec<_> = weights.iter().map(|w| w.numer() * &scale / w.denom()).collect();
        let common = whole.iter().fold(BigInt::zero(), |common, weight| gcd(&common, weight));
        Ok(Self::with_weights(faces, whole.iter().map(|weight| weight / &common).collect()))
    }

    pub fn try_pattern(&self, text: &str) -> Result<Pattern> {
        let face = |(place, letter): (usize, char)| {
            let face = self.faces.iter().position(|&face| face == letter);
            face.map(|face| face as Face).ok_or_else(|| Fault::NotAFace {
                text: text.into(),
                letter,
                place,
                faces: self.faces.clone(),
            })
        };
        if text.is_empty() {
            return Err(Fault::EmptyPattern);
        }
        Ok(Pattern((1..).zip(text.chars()).map(face).collect::<Result<_>>()?))
    }

    /// Every face that can come up: [`Self::faces`], and any that the rules add.
    pub fn letters(&self) -> Vec<char> {
        self.faces.iter().copied().chain(self.extra_face).collect()
    }
}

impl Coin {
    fn with_weights(faces: Vec<char>, weights: Vec<BigInt>) -> Self {
        Self { faces, total: weights.iter().sum(), weights, extra_face: None }
    }

    pub(crate) fn even(faces: Vec<char>) -> Self {
        let weights = vec![BigInt::one(); faces.len()];
        Self::with_weights(faces, weights)
    }

    /// The same two faces with chance `top / bottom` for the first, which need not lie in 0..=1.
    pub(crate) fn at(&self, top: BigInt, bottom: BigInt) -> Self {
        Self::with_weights(self.faces.clone(), vec![top.clone(), bottom - top])
    }

    pub(crate) fn with_extra_face(self, extra_face: Option<char>) -> Self {
        Self { extra_face, ..self }
    }
}

fn distinct(text: &str) -> Result<Vec<char>> {
    let faces: Vec<char> = text.chars().collect();
    at_most(limits::FACES, faces.len(), Counted::Faces)?;
    if faces.len() < 2 {
        return Err(Fault::TooFewFaces { faces: text.into() });
    }
    match (1..faces.len()).find(|&index| faces[..index].contains(&faces[index])) {
        Some(index) => Err(Fault::RepeatedFace { faces: text.into(), face: faces[index] }),
        None => Ok(faces),
    }
}

//! Faces and their exact weights.

use crate::fault::error::{Result, at_most, invalid, listed, quoted};
use crate::fault::limits;
use crate::numbers::exact::{Fraction, common_denominator, gcd, reduced};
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coin {
    faces: Vec<char>,
    /// Whole numbers with no common factor, so equal coins toss alike from a seed.
    pub(crate) weights: Vec<BigInt>,
    pub(crate) total: BigInt,
}

impl Coin {
    /// Equally likely faces, one character each.
    pub fn fair(faces: &str) -> Result<Self> {
        distinct(faces).map(Self::even)
    }

    pub(crate) fn even(faces: Vec<char>) -> Self {
        Self { weights: vec![BigInt::one(); faces.len()], total: faces.len().into(), faces }
    }

    /// Two faces, the first with chance `p`.
    pub fn biased(faces: &str, p: &Fraction) -> Result<Self> {
        if p.is_negative() || p.numer() > p.denom() {
            return invalid(format!("A chance lies between 0 and 1, and {p} does not."));
        }
        Self::weighted(
            faces,
            &[p.clone(), Fraction::new_raw(p.denom() - p.numer(), p.denom().clone())],
        )
    }

    /// Faces whose chances are in proportion to `weights`.
    pub fn weighted(faces: &str, weights: &[Fraction]) -> Result<Self> {
        let faces = distinct(faces)?;
        if weights.len() != faces.len() {
            let (faces, weights) = (faces.len(), weights.len());
            return invalid(format!(
                "There are {faces} faces but {weights} weights. Give one weight for each face."
            ));
        }
        if weights.iter().any(Signed::is_negative) || weights.iter().all(Zero::is_zero) {
            return invalid("Weights cannot be negative, and at least one must be above 0.");
        }
        let scale = common_denominator(weights);
        let whole: Vec<_> = weights.iter().map(|w| w.numer() * &scale / w.denom()).collect();
        let common = whole.iter().fold(BigInt::zero(), |common, weight| gcd(&common, weight));
        let weights: Vec<_> = whole.iter().map(|weight| weight / &common).collect();
        Ok(Self { faces, total: weights.iter().sum(), weights })
    }

    /// The same two faces with chance `top / bottom` for the first, which need not lie in 0..=1.
    pub(crate) fn at(&self, top: BigInt, bottom: BigInt) -> Self {
        Self { faces: self.faces.clone(), weights: vec![top.clone(), &bottom - top], total: bottom }
    }

    /// The faces, in order.
    pub fn faces(&self) -> &[char] {
        &self.faces
    }

    /// The chance of the face at this index.
    pub fn chance(&self, face: usize) -> Fraction {
        reduced(&self.weights[face], &self.total)
    }

    /// Whether all faces are equally likely.
    pub fn is_fair(&self) -> bool {
        self.weights.iter().all(|weight| *weight == self.weights[0])
    }

    /// Reads a pattern written with exactly these faces.
    pub fn pattern(&self, text: &str) -> Result<Pattern> {
        let mut faces = Vec::with_capacity(text.len());
        for letter in text.chars() {
            let Some(face) = self.faces.iter().position(|&face| face == letter) else {
                let faces: Vec<_> = self.faces.iter().map(char::to_string).collect();
                return invalid(format!(
                    "{} has {} at place {}, which is not a face. Use only {}.",
                    quoted(text),
                    quoted(&letter.to_string()),
                    text.chars().take_while(|&c| c != letter).count() + 1,
                    listed(&faces, "and"),
                ));
            };
            faces.push(face as Face);
        }
        if faces.is_empty() {
            return invalid("A pattern is empty. Give it at least one toss.");
        }
        Ok(Pattern(faces))
    }

    /// Writes a pattern, or any run of tosses, with these faces.
    pub fn spell(&self, tosses: &[Face]) -> String {
        tosses.iter().map(|&face| self.faces[face as usize]).collect()
    }
}

fn distinct(text: &str) -> Result<Vec<char>> {
    let faces: Vec<char> = text.chars().collect();
    at_most(limits::FACES, faces.len(), "faces")?;
    if faces.len() < 2 {
        return invalid(format!("{} is too few faces. Give at least two.", quoted(text)));
    }
    match (1..faces.len()).find(|&index| faces[..index].contains(&faces[index])) {
        Some(index) => invalid(format!(
            "The faces {} list {} twice. Give each face once.",
            quoted(text),
            faces[index]
        )),
        None => Ok(faces),
    }
}

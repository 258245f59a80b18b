//! Each player's chance as a formula in p, in lowest terms.
//!
//! No algebra on polynomials is needed. The ordinary solver is run with p set to a power of two so
//! large that the coefficients of the answer stand side by side in its digits (Kronecker's trick).

use crate::fault::error::{Error, Result};
use crate::fault::limits;
use crate::game::Game;
use crate::game::chain::Chain;
use crate::numbers::exact::{Fraction, cost, gcd};
use crate::solve::odds::Detail;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use std::fmt;

/// Coefficients from the constant upwards, with no zeros at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Polynomial(pub Vec<BigInt>);

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub top: Polynomial,
    pub bottom: Polynomial,
}

impl Formula {
    /// One formula for each player. They hold for 0 < p < 1.
    pub async fn all(game: &Game, work: &Work) -> Result<Vec<Self>> {
        if !game.set().has_coin || game.coin().faces().len() != 2 {
            return Err(Error::Invalid(
                "Only a coin with two faces has a chance p to vary.".into(),
            ));
        }
        let fair = game.at_evens();
        let steps = match game.limit() {
            Some(limit) => limit,
            None if game.is_plain_race() => {
                (0..game.players()).map(|player| game.pattern(player).len()).sum()
            }
            None => work.part(Chain::new(&fair, limits::NODES, work)).await?.positions.len(),
        };
        // With weights 2 and −1 in place of p and 1 − p, the sizes of a step's weights sum to a bound
        // on the sizes of its coefficients.
        let probe = game.with_coin(game.coin().at(2.into(), 1.into()));
        let growth: BigInt = game.rules.draws(&probe).iter().map(|draw| draw.1.abs()).sum();
        let width = steps * (growth.bits() as usize + 1) + 8 * game.players() + 16;
        if steps > limits::DEGREE || steps * width > 4 * limits::DEGREE * limits::DEGREE {
            let most = limits::DEGREE;
            return Err(Error::TooLarge(format!(
                "This game’s formula in p is past the limit, which is about {most} tosses in the patterns or the toss limit."
            )));
        }
        let huge = game.with_coin(game.coin().at(BigInt::one() << width, 1.into()));
        let shares = game.rules.solve(&huge, Detail::Quick, work).await?;
        let bottom = Polynomial::unpack(shares.total, width);
        let mut formulas = Vec::new();
        for share in shares.ends.into_iter().take(game.players()) {
            formulas.push(Self::reduced(Polynomial::unpack(share, width), &bottom, work).await);
        }
        Ok(formulas)
    }

    /// The heuristic gcd of Char, Geddes and Gonnet: take the gcd of the packed numbers, and believe it
    /// if it unpacks to a true common factor.
    async fn reduced(top: Polynomial, bottom: &Polynomial, work: &Work) -> Self {
        if top.0.is_empty() {
            return Self { top, bottom: Polynomial(vec![BigInt::one()]) };
        }
        let mut width =
            top.0.iter().chain(&bottom.0).map(BigInt::bits).max().unwrap_or(0) as usize + 4;
        loop {
            let packed = [top.pack(width), bottom.pack(width)];
            work.spend(4 * cost(&packed[0], &packed[1])).await;
            let common = Polynomial::unpack(gcd(&packed[0], &packed[1]), width);
            let common = common.divided(&common.content());
            let [over, under] =
                packed.map(|packed| Polynomial::unpack(packed / common.pack(width), width));
            let is_product = |part: &Polynomial, whole: &Polynomial| {
                part.pack(3 * width) * common.pack(3 * width) == whole.pack(3 * width)
            };
            if is_product(&over, &top) && is_product(&under, bottom) {
                let lowest = under.0.iter().find(|coefficient| !coefficient.is_zero());
                let shared = gcd(&over.content(), &under.content());
                let shared = if lowest.is_some_and(Signed::is_negative) { -shared } else { shared };
                return Self { top: over.divided(&shared), bottom: under.divided(&shared) };
            }
            width += width / 2;
        }
    }

    /// The numerator and denominator at this p, not reduced.
    pub(crate) fn at(&self, p: &Fraction) -> (BigInt, BigInt) {
        let size = self.top.0.len().max(self.bottom.0.len());
        let scaled = |polynomial: &Polynomial| {
            let (mut sum, mut scale) = (BigInt::zero(), BigInt::one());
            for power in (0..size).rev() {
                sum = sum * p.numer() + polynomial.0.get(power).unwrap_or(&BigInt::ZERO) * &scale;
                scale *= p.denom();
            }
            sum
        };
        (scaled(&self.top), scaled(&self.bottom))
    }
}

impl Polynomial {
    fn pack(&self, width: usize) -> BigInt {
        self.0
            .iter()
            .rev()
            .fold(BigInt::zero(), |packed, coefficient| (packed << width) + coefficient)
    }

    fn unpack(mut packed: BigInt, width: usize) -> Self {
        let (half, mut coefficients) = (BigInt::one() << (width - 1), Vec::new());
        while !packed.is_zero() {
            let rest = (&packed + &half) >> width;
            coefficients.push(packed - (&rest << width));
            packed = rest;
        }
        Self(coefficients)
    }

    fn content(&self) -> BigInt {
        self.0.iter().fold(BigInt::zero(), |common, coefficient| gcd(&common, coefficient))
    }

    fn divided(&self, divisor: &BigInt) -> Self {
        Self(self.0.iter().map(|coefficient| coefficient / divisor).collect())
    }

    fn terms(&self) -> impl Iterator<Item = (usize, &BigInt)> {
        self.0.iter().enumerate().filter(|term| !term.1.is_zero())
    }
}

/// As a program would read it: `1+p-2*p^2`.
impl fmt::Display for Polynomial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, (power, coefficient)) in self.terms().enumerate() {
            let sign = if coefficient.is_negative() { "-" } else { &"+"[..index.min(1)] };
            match (power, coefficient.abs()) {
                (0, size) => write!(out, "{sign}{size}"),
                (_, size) if size.is_one() => write!(out, "{sign}p"),
                (_, size) => write!(out, "{sign}{size}*p"),
            }?;
            if power > 1 {
                write!(out, "^{power}")?;
            }
        }
        if self.0.is_empty() { out.write_str("0") } else { Ok(()) }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.bottom.0 == [BigInt::one()], self.top.terms().count()) {
            (true, _) => write!(out, "{}", self.top),
            (false, 1) => write!(out, "{}/({})", self.top, self.bottom),
            (false, _) => write!(out, "({})/({})", self.top, self.bottom),
        }
    }
}

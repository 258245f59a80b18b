//! Each player's chance as a formula in p, in lowest terms.
//!
//! No algebra on polynomials is needed. The ordinary solver is run with p set to a power of two so
//! large that the coefficients of the answer stand side by side in its digits (Kronecker's trick).

use crate::fault::{Refusal, Result, limits};
use crate::game::Game;
use crate::game::chain::Chain;
use crate::numbers::exact::{Fraction, cost, gcd};
use crate::numbers::polynomial::Polynomial;
use crate::solve::odds::Detail;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub top: Polynomial,
    pub bottom: Polynomial,
}

impl Formula {
    /// One formula for each player. They hold for 0 < p < 1.
    pub async fn all(game: &Game, work: &Work) -> Result<Vec<Self>, Refusal> {
        if !game.set().has_coin || game.coin().faces().len() != 2 {
            return Err(Refusal::NoChanceToVary);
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
        let growth: BigInt = probe.draws().iter().map(|(_, weight)| weight.abs()).sum();
        let width = steps * (growth.bits() as usize + 1) + 8 * game.players() + 16;
        if steps > limits::DEGREE || steps * width > 4 * limits::DEGREE * limits::DEGREE {
            return Err(Refusal::FormulaTooLarge);
        }
        let huge = game.with_coin(game.coin().at(BigInt::one() << width, 1.into()));
        let shares = huge.shares(Detail::Quick, work).await?;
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

    /// The value at this p, not in lowest terms.
    pub(crate) fn at(&self, p: &Fraction) -> Fraction {
        let size = self.top.0.len().max(self.bottom.0.len());
        let scaled = |polynomial: &Polynomial| {
            let mut sum = BigInt::zero();
            let mut scale = BigInt::one();
            for power in (0..size).rev() {
                sum = sum * p.numer() + polynomial.0.get(power).unwrap_or(&BigInt::ZERO) * &scale;
                scale *= p.denom();
            }
            sum
        };
        let (top, bottom) = (scaled(&self.top), scaled(&self.bottom));
        if bottom.is_negative() {
            Fraction::new_raw(-top, -bottom)
        } else {
            Fraction::new_raw(top, bottom)
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.bottom.is_one(), self.top.terms().count()) {
            (true, _) => write!(out, "{}", self.top),
            (false, 1) => write!(out, "{}/({})", self.top, self.bottom),
            (false, _) => write!(out, "({})/({})", self.top, self.bottom),
        }
    }
}

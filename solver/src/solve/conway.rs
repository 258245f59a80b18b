//! Conway's formula: the fast way to solve the classic race.
//!
//! X*Y is the sum of 1/P(s) over each s that ends X and begins Y. With Σᵢ yᵢ (Wᵢ*Wⱼ) = 1 for each
//! j, player i wins with chance yᵢ/Σy and a game lasts 1/Σy tosses on average.

use crate::game::Game;
use crate::numbers::exact::{Fraction, cost, reduced};
use crate::numbers::linear::{self, Matrix, dot};
use crate::numbers::sparse::zeros;
use crate::race::Face;
use crate::race::coin::Coin;
use crate::race::matcher::Matcher;
use crate::race::outcome::Outcome;
use crate::race::pattern::Pattern;
use crate::solve::odds::{Detail, Length, Shares, Spread};
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, Zero};

/// A player whose pattern can be the first to appear.
struct Contender {
    player: usize,
    /// How much of every player's pattern stands at that moment.
    standing: Vec<u16>,
}

impl Contender {
    fn new(game: &Game, player: usize) -> Option<Self> {
        let pattern = game.pattern(player);
        if !can_appear(game.coin(), pattern) {
            return None;
        }
        let matched = |(other, matcher): (usize, &Matcher)| {
            if other == player { Some(pattern.len() as u16) } else { matcher.after(pattern) }
        };
        let standing = game.race.matchers.iter().enumerate().map(matched).collect::<Option<_>>()?;
        Some(Self { player, standing })
    }

    /// A win, or a tie if another pattern ends on the same toss.
    fn outcome(&self, game: &Game) -> Outcome {
        let finishers = game.race.finishers(&self.standing);
        Outcome::of_finishers(finishers).expect("the player's own pattern has appeared")
    }
}

pub(crate) async fn solve(game: &Game, detail: Detail, work: &Work) -> Shares {
    let coin = game.coin();
    let all = &game.race.matchers;
    let live: Vec<_> = (0..all.len()).filter_map(|player| Contender::new(game, player)).collect();
    if live.is_empty() {
        return Shares::endless(all.len(), detail);
    }

    // Equation j is multiplied through by the weight of pattern j, which makes it whole.
    let mut rows: Matrix = Vec::with_capacity(live.len());
    let mut timed_rows: Matrix = Vec::new();
    for &Contender { player: column, .. } in &live {
        let matcher = &all[column];
        let mut row = Vec::with_capacity(live.len() + 1);
        let mut timed = Vec::new();
        for Contender { standing, .. } in &live {
            row.push(scaled_sum(coin, matcher, standing[column], |_| 1));
            if detail == Detail::WithSpread {
                timed.push(scaled_sum(coin, matcher, standing[column], |length| length as u32));
            }
            work.spend(matcher.pattern.len() as u64 * cost(&row[0], &coin.total)).await;
        }
        row.push(weight(coin, &matcher.pattern));
        rows.push(row);
        if !timed.is_empty() {
            timed_rows.push(timed);
        }
    }
    let mut second_rows = if timed_rows.is_empty() { Vec::new() } else { rows.clone() };
    let y = linear::solve(rows, work).await;

    let mut shares = Shares::empty(all.len(), y.numerators.iter().sum());
    for (contender, share) in live.iter().zip(&y.numerators) {
        shares.add(contender.outcome(game), share);
    }
    if !timed_rows.is_empty() {
        // Differentiating the generating function gives E[T(T-1)/2] = (1 - Σz) / (Σy)², where z
        // solves the same equations with each overlap counted once for each of its tosses.
        for (row, timed) in second_rows.iter_mut().zip(&timed_rows) {
            row[live.len()] = dot(timed, &y.numerators);
            work.spend(live.len() as u64 * cost(&timed[0], &shares.total)).await;
        }
        let z = linear::solve(second_rows, work).await.numerators;
        let pairs = &y.denominator * &y.denominator - z.iter().sum::<BigInt>();
        // Player i's games add (1 - Σz) yᵢ / (Σy)² + zᵢ / Σy to the mean length.
        let mut by_outcome = zeros(all.len() + 2);
        for ((contender, y), z) in live.iter().zip(&y.numerators).zip(&z) {
            by_outcome[contender.outcome(game).slot(all.len())] += &pairs * y + &shares.total * z;
            work.spend(2 * cost(&pairs, &shares.total)).await;
        }
        let square = (pairs * 2 + &y.denominator * &shares.total) * &y.denominator;
        shares.spread = Some(Spread { square, by_outcome, scale: &shares.total * &y.denominator });
    }
    shares.tosses = Some(y.denominator);
    shares
}

fn can_appear(coin: &Coin, tosses: &[Face]) -> bool {
    !coin.weights.iter().any(Zero::is_zero)
        || tosses.iter().all(|&face| !coin.weights[face as usize].is_zero())
}

/// The product of the weights of these tosses.
fn weight(coin: &Coin, tosses: &[Face]) -> BigInt {
    let mut product = BigInt::one();
    if !coin.weights.iter().all(One::is_one) {
        for &face in tosses {
            product *= &coin.weights[face as usize];
        }
    }
    product
}

/// Σ times(|s|) / P(s) over the starts s of a pattern that stand, times the pattern's weight.
fn scaled_sum(coin: &Coin, matcher: &Matcher, matched: u16, times: fn(usize) -> u32) -> BigInt {
    // Horner's rule, from the longest overlap down.
    let mut sum = BigInt::zero();
    let mut tail = BigInt::one();
    let mut reached = matcher.pattern.len();
    for length in matcher.overlaps(matched) {
        tail *= weight(coin, &matcher.pattern[length..reached]);
        times_power(&mut sum, &coin.total, reached - length);
        sum += &tail * times(length);
        reached = length;
    }
    times_power(&mut sum, &coin.total, reached);
    sum
}

fn times_power(number: &mut BigInt, base: &BigInt, power: usize) {
    if number.is_zero() {
        return;
    }
    let is_two = base.bits() == 2 && !base.bit(0);
    if is_two {
        *number <<= power;
    } else {
        *number *= base.pow(power as u32);
    }
}

/// The mean wait for a pattern on its own: X*X.
pub(crate) fn wait(coin: &Coin, pattern: &Pattern) -> Length {
    Overlap::new(coin, pattern, pattern).map_or(Length::Infinite, |own| Length::Finite(own.sum))
}

/// The ways in which the end of one pattern is the start of another.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlap {
    /// Each length that fits, longest first, with 1/P of those tosses.
    pub terms: Vec<(usize, Fraction)>,
    /// X*Y. For a fair coin this is twice Conway's leading number.
    pub sum: Fraction,
}

impl Overlap {
    /// `None` if `begun` uses a face that never comes up.
    pub fn new(coin: &Coin, ended: &Pattern, begun: &Pattern) -> Option<Self> {
        /// Terms are for showing, and a thousand of them would each need reducing.
        const MOST_TERMS: usize = 64;
        if !can_appear(coin, begun) {
            return None;
        }
        let matcher = Matcher::of_run(begun.clone());
        let matched = ended.iter().fold(0, |matched, &face| matcher.next(matched, face));
        let payout = |length: usize| {
            (length, reduced(&coin.total.pow(length as u32), &weight(coin, &begun[..length])))
        };
        let shown = matcher.overlaps(matched).filter(|&length| length <= MOST_TERMS);
        let sum = reduced(&scaled_sum(coin, &matcher, matched, |_| 1), &weight(coin, begun));
        Some(Self { terms: shown.map(payout).collect(), sum })
    }
}

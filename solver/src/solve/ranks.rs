//! Proven bounds for order patterns.
//!
//! The order of the last few draws is not a Markov state, but their ranks among all n draws are:
//! the next draw takes each of n + 1 ranks with equal chance. Chances are held in fixed point and
//! always rounded down, so what has ended is a lower bound and all the rest bounds the error.

use crate::game::Game;
use crate::numbers::exact::ratio;
use crate::race::outcome::Outcome;
use crate::rules::order::outcome;
use crate::solve::odds::{Bounds, Detail, Odds, Shares};
use crate::work::Work;
use num_bigint::BigInt;

const ONE: u64 = 1 << 62;
/// About 10⁻¹³.
const SETTLED: u64 = ONE >> 43;

pub(super) async fn solve(
    game: &Game,
    detail: Detail,
    work: &Work,
    publish: Option<&impl Fn(Odds)>,
) -> Shares {
    let kept = (0..game.players()).map(|player| game.pattern(player).len()).max().unwrap_or(2) - 1;
    // Three ranks take n³ cells.
    let horizon = match (kept, detail) {
        (3, Detail::Quick) => 32,
        (3, Detail::Usual | Detail::WithSpread | Detail::Symbolic) => 120,
        _ => 200,
    };
    let mut ranks = Ranks { kept, drawn: 0, cells: vec![ONE] };
    let mut tally = Tally { game, ended: Vec::new(), playing: ONE };
    while ranks.drawn < horizon && tally.playing > SETTLED && Some(ranks.drawn) != game.limit() {
        let ended = ranks.draw(game, work).await;
        tally.ended.push(ended);
        tally.playing = ranks.cells.iter().sum();
        work.report(ranks.drawn.pow(4), horizon.pow(4));
        if let Some(publish) = publish
            && kept == 3
            && ranks.drawn > 8
        {
            publish(tally.shares().reduce(work).await);
        }
    }
    tally.shares()
}

/// The chance that the game is still on with each choice of ranks for the last `kept` draws.
struct Ranks {
    kept: usize,
    drawn: usize,
    /// Indexed by the ranks as digits in base `drawn`, the oldest lowest.
    cells: Vec<u64>,
}

impl Ranks {
    /// Draws one more number, and returns the chance that this ends the game in each way.
    async fn draw(&mut self, game: &Game, work: &Work) -> [u64; 3] {
        let old = self.drawn;
        let new = old + 1;
        // The oldest rank is forgotten once `kept` are held. The others stay on.
        let forgets = old >= self.kept;
        let (staying, run) = if forgets { (self.kept - 1, old) } else { (old, 1) };
        let mut next = vec![0; new.pow(staying as u32 + 1)];
        let mut ended = [0u128; 3];
        let mut below = vec![0; run + 1];
        for (index, cells) in self.cells.chunks(run).enumerate() {
            for (oldest, chance) in cells.iter().enumerate() {
                below[oldest + 1] = below[oldest] + chance;
            }
            if below[run] == 0 {
                continue;
            }
            let stay: Vec<_> =
                (0..staying).map(|place| index / old.pow(place as u32) % old).collect();
            let mut endings = Vec::new();
            for rank in 0..new {
                // The outcome depends only on where the oldest falls among the others, and that
                // list of cases changes only when the new rank passes one of them.
                if rank == 0 || stay.contains(&(rank - 1)) {
                    endings = cases(game, &stay, rank, forgets);
                }
                let mut going_on = 0;
                let mut cuts = [0, rank, run, run, run];
                cuts[2..2 + staying].copy_from_slice(&stay);
                cuts.sort_unstable();
                for (between, ending) in cuts.windows(2).zip(&endings) {
                    let chance =
                        if forgets { below[between[1]] - below[between[0]] } else { below[1] };
                    match ending {
                        Some(outcome) => ended[outcome.slot(2)] += u128::from(chance),
                        None => going_on += chance,
                    }
                }
                let shifted = stay.iter().rev().map(|&held| held + usize::from(held >= rank));
                next[shifted.fold(rank, |index, held| index * new + held)] = going_on / new as u64;
            }
            work.spend(2000 + 60 * new as u64).await;
        }
        self.cells = next;
        self.drawn = new;
        ended.map(|chance| (chance / new as u128) as u64)
    }
}

/// The outcome for each place that the oldest draw can take among the others, lowest first.
fn cases(game: &Game, stay: &[usize], rank: usize, forgets: bool) -> Vec<Option<Outcome>> {
    // Spaced out, so that the new draw fits just under the rank it takes and the oldest under any.
    let spaced = stay.iter().map(|&held| 4 * held as u64 + 4).chain([4 * rank as u64 + 2]);
    let mut numbers: Vec<_> = spaced.collect();
    if !forgets {
        return vec![outcome(&game.race, &numbers)];
    }
    let mut places: Vec<_> = numbers.iter().map(|number| number + 1).chain([0]).collect();
    places.sort_unstable();
    numbers.insert(0, 0);
    let with_oldest = |place| {
        numbers[0] = place;
        outcome(&game.race, &numbers)
    };
    places.into_iter().map(with_oldest).collect()
}

struct Tally<'a> {
    game: &'a Game,
    /// For each draw, the chance of ending on it: each player's win, then a tie.
    ended: Vec<[u64; 3]>,
    playing: u64,
}

impl Tally<'_> {
    fn shares(&self) -> Shares {
        let players = self.game.players();
        let horizon = self.ended.len();
        let outcomes = [Outcome::Win(0), Outcome::Win(1), Outcome::Tie];
        let mut shares = Shares::empty(players, ONE.into());
        let mut add = |draw: usize, chances: [u64; 3]| {
            for (outcome, chance) in
                outcomes.into_iter().zip(chances).filter(|&(_, chance)| chance > 0)
            {
                shares.add_at(draw, outcome, &chance.into());
            }
            chances.iter().sum::<u64>()
        };
        let decided: u64 = (1..).zip(&self.ended).map(|(draw, ended)| add(draw, *ended)).sum();

        // The estimate supposes that the games still on keep ending as they did on the last draw.
        let last = self.ended[horizon - 1];
        let before = u128::from(self.playing + last.iter().sum::<u64>()).max(1);
        let mut playing = self.playing;
        let mut draw = horizon;
        while Some(draw) != self.game.limit() && playing > SETTLED >> 8 && draw < 5000 {
            draw += 1;
            let share = |chance: u64| (u128::from(playing) * u128::from(chance) / before) as u64;
            playing -= add(draw, last.map(share));
        }
        let stopped = Some(draw) == self.game.limit();
        if stopped {
            shares.add_at(draw, Outcome::NoWinner, &playing.into());
        }
        // What rounding lost is left out of the total, so that the estimates sum to 1.
        shares.total = shares.ends.iter().sum();
        let proven =
            |player: usize| ratio(self.ended.iter().map(|ended| ended[player]).sum::<u64>(), ONE);
        let known = decided + if stopped && draw == horizon { self.playing } else { 0 };
        let undecided = ratio(BigInt::from(ONE - known), ONE);
        shares.bounds =
            Some(Bounds { least: (0..players).map(proven).collect(), undecided, horizon });
        shares
    }
}

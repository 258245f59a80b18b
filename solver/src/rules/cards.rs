use super::{Draw, Key, Position, RuleSet, Rules, Setting, Step, VARIANT};
use crate::fault::error::Result;
use crate::game::Game;
use crate::numbers::stream::Stream;
use crate::race::pattern::Face;
use crate::solve::odds::{Detail, Length, Outcome, Shares};
use crate::work::{Task, Work};
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "cards",
    title: "Playing cards",
    rule: "Deal a shuffled deck into a pile. When the pile ends in your colours you take it as a trick, \
           and matching starts afresh.",
    surprise: "One deck holds several races, so by tricks the second player’s edge is far larger than with a coin.",
    credit: "Humble and Nishiyama’s card game",
    example: ["BRB", "BBR"],
    faces: "RB",
    any_faces: false,
    has_coin: false,
    keys: &[Key {
        name: "score",
        label: "Won by",
        default: "tricks",
        choices: &[
            ("tricks", "most tricks"),
            ("cards", "most cards"),
            ("first", "the first trick"),
        ],
    }],
    step: "card",
    action: "Deal",
    lengths: [2, 5],
    table: 32,
    has_chain: false,
    shows_points: true,
    build: |settings| Rc::new(Cards { score: settings[0].clone() }),
    ..VARIANT
};

const DECK: usize = 52;
const HALF: usize = DECK / 2;
/// The memory holds a bit for each card dealt, and the size of the pile.
const DEALT: usize = 0;
const PILE: usize = 1;

struct Cards {
    score: Setting,
}

impl Cards {
    fn worth(&self, pile: usize) -> usize {
        if self.score.is("cards") { pile } else { 1 }
    }
}

fn undealt(at: &Position) -> impl Iterator<Item = u8> {
    (0..DECK as u8).filter(|card| at.memory[DEALT] >> card & 1 == 0)
}

impl Rules for Cards {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let Draw::Card(card) = draw else { unreachable!("only cards are drawn") };
        at.memory[DEALT] |= 1 << card;
        at.memory[PILE] += 1;
        let colour = card / HALF as u8;
        let mut step = Step::racing(colour, game.show(at, colour));
        if step.appeared != 0 {
            // A pile that ends in both patterns counts for both, which is as good as for neither.
            let pile = std::mem::take(&mut at.memory[PILE]);
            (0..self.worth(pile as usize)).for_each(|_| at.score(step.appeared));
            at.matched = Default::default();
        }
        step.outcome = step.outcome.filter(|_| self.score.is("first"));
        if at.memory[DEALT].count_ones() as usize == DECK {
            step.outcome = Some(Outcome::of_lead(at.lead()));
        }
        step
    }

    fn deal(&self, at: &Position, stream: &mut Stream) -> Option<Draw> {
        let left = DECK as u64 - u64::from(at.memory[DEALT].count_ones());
        undealt(at).nth(stream.below(left) as usize).map(Draw::Card)
    }

    fn draw_showing(&self, _: &Game, at: &Position, face: Face, _: &mut Stream) -> Option<Draw> {
        undealt(at).find(|card| card / HALF as u8 == face).map(Draw::Card)
    }

    fn out_of_tosses(&self, at: &Position) -> Outcome {
        if self.score.is("first") { Outcome::NoWinner } else { Outcome::of_lead(at.lead()) }
    }

    fn solve<'a>(&'a self, game: &'a Game, _: Detail, work: &'a Work) -> Task<'a, Result<Shares>> {
        Box::pin(async move {
            let count = Count::new(game);
            Ok(if self.score.is("first") {
                count.first_pile()
            } else {
                count.whole_deal(self, work).await
            })
        })
    }

    fn wait<'a>(&'a self, _: &'a Game, _: usize, _: &'a Work) -> Task<'a, Option<Length>> {
        Box::pin(async { None })
    }
}

/// A number for each count of red and black cards, from 0 to 26 of each.
type ByColours<T> = Vec<[T; HALF + 1]>;

/// Counts orders of colours. Matching starts afresh after each pile, so a deal is some piles and then
/// some leftovers, and each kind need be counted only once. No count exceeds C(52, 26).
struct Count {
    /// Orders that make exactly one pile: for player 1, player 2, or both.
    piles: ByColours<[u64; 3]>,
    /// Orders in which no pattern appears.
    leftovers: ByColours<u64>,
    /// All orders.
    orders: ByColours<u64>,
    cards: usize,
}

/// Every (reds, blacks) with at most so many of each and in all. Each comes after those it contains.
fn hands(reds: usize, blacks: usize, cards: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..=reds.min(cards))
        .flat_map(move |red| (0..=blacks.min(cards - red)).map(move |black| (red, black)))
}

impl Count {
    fn new(game: &Game) -> Self {
        let nodes = super::scoring_graph(game);
        let blank = || vec![[0; HALF + 1]; HALF + 1];
        let (piles, cards) =
            (vec![[[0; 3]; HALF + 1]; HALF + 1], game.limit().unwrap_or(DECK).min(DECK));
        let mut count = Self { piles, leftovers: blank(), orders: blank(), cards };
        let mut standing = vec![blank(); nodes.len()];
        (standing[0][0][0], count.orders[0][0]) = (1, 1);
        for (reds, blacks) in hands(HALF, HALF, DECK) {
            count.leftovers[reds][blacks] = standing.iter().map(|ways| ways[reds][blacks]).sum();
            for (colour, (red, black)) in
                [(reds + 1, blacks), (reds, blacks + 1)].into_iter().enumerate()
            {
                if red > HALF || black > HALF {
                    continue;
                }
                count.orders[red][black] += count.orders[reds][blacks];
                for (node, moves) in nodes.iter().enumerate() {
                    let ways = standing[node][reds][blacks];
                    match moves[colour] {
                        (next, 0) => standing[next][red][black] += ways,
                        (_, takers) => count.piles[red][black][takers as usize - 1] += ways,
                    }
                }
            }
        }
        count
    }

    /// The orders of the cards that are still in the deck.
    fn unseen(&self, reds: usize, blacks: usize) -> u64 {
        self.orders[HALF - reds][HALF - blacks]
    }

    fn first_pile(&self) -> Shares {
        let mut shares = Shares::empty(2, self.unseen(0, 0).into());
        let pileless = if self.cards == DECK { Outcome::Tie } else { Outcome::NoWinner };
        for (reds, blacks) in hands(HALF, HALF, self.cards) {
            let mut add = |outcome, ways: u64| {
                shares.add_at(reds + blacks, outcome, &(ways * self.unseen(reds, blacks)).into());
            };
            let outcomes = [Outcome::Win(0), Outcome::Win(1), Outcome::Tie];
            outcomes
                .into_iter()
                .zip(self.piles[reds][blacks])
                .for_each(|(outcome, ways)| add(outcome, ways));
            if reds + blacks == self.cards {
                add(pileless, self.leftovers[reds][blacks]);
            }
        }
        shares
    }

    async fn whole_deal(&self, rules: &Cards, work: &Work) -> Shares {
        let mut piles = Vec::new();
        for (red, black) in hands(HALF, HALF, self.cards) {
            let worth = rules.worth(red + black) as isize;
            for (gain, ways) in [worth, -worth, 0].into_iter().zip(self.piles[red][black]) {
                piles.extend((ways > 0).then_some((red, black, gain, ways)));
            }
        }
        // Orders that end just as a pile is taken, and whole deals, by player 1's lead plus DECK.
        let mut leads = vec![[[0u64; 2 * DECK + 1]; HALF + 1]; HALF + 1];
        let mut deals = [0u64; 2 * DECK + 1];
        leads[0][0][DECK] = 1;
        for (reds, blacks) in hands(HALF, HALF, self.cards) {
            let here = leads[reds][blacks];
            let Some(low) = here.iter().position(|&ways| ways > 0) else { continue };
            let here = &here[low..=here.iter().rposition(|&ways| ways > 0).unwrap_or(low)];
            let left = self.cards - reds - blacks;
            for &(red, black, gain, ways) in &piles {
                if reds + red <= HALF && blacks + black <= HALF && red + black <= left {
                    let there = &mut leads[reds + red][blacks + black];
                    add_multiple(&mut there[low.wrapping_add_signed(gain)..], here, ways);
                }
            }
            let endings = (left.saturating_sub(HALF - blacks)..=left.min(HALF - reds))
                .map(|red| {
                    self.leftovers[red][left - red] * self.unseen(reds + red, blacks + left - red)
                })
                .sum();
            add_multiple(&mut deals[low..], here, endings);
            work.spend(((left * left + 200) * here.len()) as u64).await;
        }
        let mut shares = Shares::empty(2, self.unseen(0, 0).into());
        for (lead, ways) in (-(DECK as isize)..).zip(deals) {
            shares.add_at(self.cards, Outcome::of_lead(lead), &ways.into());
        }
        shares
    }
}

fn add_multiple(sums: &mut [u64], terms: &[u64], times: u64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * times);
}

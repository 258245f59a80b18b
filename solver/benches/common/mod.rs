use penney::{Coin, Game, Odds};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Different patterns of one length, the same on every run.
pub fn patterns(players: usize, length: usize) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut found = Vec::new();
    while found.len() < players {
        let pattern = (0..length).map(|_| ['H', 'T'][random.next_u32() as usize & 1]).collect();
        if !found.contains(&pattern) {
            found.push(pattern);
        }
    }
    found
}

/// From the patterns' text to every chance and the mean length, in lowest terms.
pub fn solve(coin: &Coin, patterns: &[&str]) -> Odds {
    Game::new(coin.clone(), black_box(patterns)).and_then(|game| game.odds()).expect("a sound game")
}

/// Microseconds a call, in the best of seven rounds.
pub fn time<T>(call: impl Fn() -> T) -> f64 {
    let round = |_| {
        let start = Instant::now();
        let mut calls = 0.0;
        while start.elapsed() < Duration::from_millis(100) {
            for _ in 0..20 {
                black_box(call());
            }
            calls += 20.0;
        }
        start.elapsed().as_secs_f64() * 1e6 / calls
    };
    (0..7).map(round).fold(f64::INFINITY, f64::min)
}

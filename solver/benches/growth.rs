//! How time and memory grow at ten times the length and the players.

mod common;

use common::{patterns, solve, time};
use peak_alloc::PeakAlloc;
use penney::{Coin, ratio};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let coin = Coin::biased("HT", &ratio(3, 5)).expect("a chance");
    println!("Growth at p = 3/5, as multiples of the first row");
    let mut usual = None;
    // Sixteen players is the limit, so that is as near as two come to ten times as many.
    for (players, length) in [(2, 10), (2, 100), (2, 1000), (16, 10), (16, 100)] {
        let patterns = patterns(players, length);
        let patterns: Vec<_> = patterns.iter().map(String::as_str).collect();
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        solve(&coin, &patterns);
        let kilobytes = (HEAP.peak_usage() - before) as f64 / 1000.0;
        let microseconds = time(|| solve(&coin, &patterns));
        let (usual_time, usual_heap) = *usual.get_or_insert((microseconds, kilobytes));
        println!(
            "  {players:2} players, length {length:<4} \
             {microseconds:8.1} µs ({:6.1}×) {kilobytes:6.1} kB ({:5.1}×)",
            microseconds / usual_time,
            kilobytes / usual_heap
        );
    }
}

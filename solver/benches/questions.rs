//! Four questions against general exact tools: Icepool for dice, and the model checker Storm.

use penney::{Coin, Error, Fraction, Game, Overlaps, Statistic, ratio};
use std::process::Command;
use std::time::Instant;

type Question = fn() -> Result<Fraction, Error>;

fn main() {
    let questions: [(&str, &str, u32, Question); 4] = [
        ("ten_reds", "icepool", 50, || {
            let wheel = Coin::biased("RB", &ratio(18, 37))?;
            Ok(Game::new(wheel, &["R{10}"])?.within(10_000)?.value().clone())
        }),
        ("longest_run", "icepool", 200, || {
            Ok(Statistic::streak(Coin::fair("HT")?, Some('H'), 100)?.moments()?.mean)
        }),
        ("count_variance", "icepool", 200, || {
            Ok(Statistic::appearances(Coin::fair("HT")?, "HH", 500, Overlaps::Counted)?
                .moments()?
                .variance)
        }),
        ("wildcards", "stormpy", 3, || {
            let coin = Coin::biased("HT", &ratio(3, 5))?;
            Ok(Game::new(coin, &["H?{7}HH", "T?{6}T?T"])?.odds()?.wins.remove(0))
        }),
    ];
    println!("Questions, natively and exactly");
    for (name, peer, target, question) in questions {
        let timed = |_| {
            let start = Instant::now();
            question().expect("a sound question");
            start.elapsed().as_secs_f64()
        };
        let ours = (0..7).map(timed).fold(f64::INFINITY, f64::min);
        print!("  {name:<15} {:8.2} ms", ours * 1e3);
        let Some((theirs, answer)) = yardstick(name) else {
            println!("   skipped: `pip install {peer}` gives the yardstick");
            continue;
        };
        assert_eq!(question().expect("a sound question").to_string(), answer, "{name}");
        println!(" against {theirs:5.2} s in {peer}: {:.0} times (target {target})", theirs / ours);
    }
}

fn yardstick(name: &str) -> Option<(f64, String)> {
    let output =
        Command::new("python3").args(["-c", include_str!("peers.py"), name]).output().ok()?;
    let printed = String::from_utf8(output.stdout).ok()?;
    let (seconds, answer) = printed.lines().last()?.split_once(' ')?;
    Some((seconds.parse().ok()?, answer.into()))
}

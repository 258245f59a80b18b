use crate::{EVERY_VARIANT, chances, game};
use penney::page::{Job, Simulation, approximate, finish};
use penney::{Outcome, Play};

fn tosses(text: &str, seed: u64) -> String {
    let game = game(text);
    let mut play = Play::new(&game, seed).unwrap();
    (0..24).map(|_| game.real_faces()[play.toss().face.unwrap() as usize]).collect()
}

/// These are promised for every release. They were worked out apart from the solver, from the
/// definition in docs/links.md, and the browser tests expect the same.
#[test]
fn seeds_are_pinned() {
    assert_eq!(tosses("HTT,HHT", 1), "TTHTHTTTHHTHHHHHTHTTHTHH");
    assert_eq!(tosses("HTT,HHT p=1/3", u64::MAX), "TTTTTTTTHTTHTHHTTHTHTTTT");
    assert_eq!(tosses("HTT,HHT p=0.33333333333333333333", 2), "TTTTTTTHTTHTTTHTTTHTHHTH");
    assert_eq!(tosses("BRB,BBR rules=cards", 3), "RBBRRBBRBRBBRBRBRRRRRBRB");
    assert_eq!(tosses("BRB,BBR rules=roulette", 4), "BBRRBRRBRBRBGRRRRBBRBBBR");
}

#[test]
fn simulation_lands_within_four_deviations_of_the_exact_chance() {
    let extremes =
        ["H,T", "HH,THH", "HHH,THH p=0", "HT,TT p=0.00000000000000000001", "HHH,HHT,HTH,HTT,THH"];
    for text in EVERY_VARIANT.into_iter().chain(extremes) {
        let games = 30_001;
        let simulation =
            finish(async |work| Simulation::run(&game(text), 5, games, work).await).unwrap();
        assert_eq!(simulation.games(), games);
        for (count, chance) in simulation.counts.iter().zip(chances(&game(text))) {
            let (games, chance) = (games as f64, approximate(&chance));
            let deviation = (games * chance * (1.0 - chance)).sqrt();
            assert!(
                (*count as f64 - games * chance).abs() <= 4.0 * deviation + 1e-6,
                "{text}: {simulation:?}"
            );
        }
    }
}

/// Dropping each stage's unfinished games would show most where games are few and differ in length.
#[test]
fn short_simulations_do_not_favour_short_games() {
    let game = game("TTTTT,HH");
    let wins = (0..400).map(|seed| {
        finish(async |work| Simulation::run(&game, seed, 34, work).await).unwrap().counts[0]
    });
    assert!((1080..1320).contains(&wins.sum::<u64>()));
}

#[test]
fn slicing_does_not_change_a_simulation() {
    let mut job =
        Job::new(async |work| Simulation::run(&game("HTT,HHT p=2/5"), 9, 2_000_000, work).await);
    let slices = std::iter::repeat_with(|| job.advance())
        .enumerate()
        .find_map(|(n, done)| Some((n, done?)))
        .unwrap();
    assert!(slices.0 > 10);
    assert_eq!(
        slices.1,
        finish(async |work| Simulation::run(&game("HTT,HHT p=2/5"), 9, 2_000_000, work).await)
    );
}

#[test]
fn an_endless_game_is_given_up_as_a_loop() {
    let mut play = Play::new(&game("HHH,TTT rules=no-flippancy"), 0).unwrap();
    let last =
        std::iter::repeat_with(|| play.toss()).take(9).find(|toss| toss.outcome.is_some()).unwrap();
    assert_eq!((last.outcome, last.looped), (Some(Outcome::NoWinner), Some(2)));
}

//! Conway's formula and the chain must agree on everything, variance included.

use crate::game::Game;
use crate::numbers::exact::ratio;
use crate::numbers::stream::Stream;
use crate::race::coin::Coin;
use crate::race::pattern::Pattern;
use crate::solve::odds::Detail;
use crate::work::finish;

fn assert_roads_agree(game: &Game) {
    let detail = Detail::WithSpread;
    let by_formula = finish(async |work| game.solve(detail, work).await.unwrap());
    let by_chain = finish(async |work| {
        let machine = game.machine(work).await.unwrap();
        machine.solve(None, detail, work).await.unwrap().reduce(work).await
    });
    assert_eq!(by_formula, by_chain, "{game:?}");
}

#[test]
fn on_every_pair_up_to_length_4() {
    let all: Vec<_> = (1..=4)
        .flat_map(|length| (0..1 << length).map(move |n| Pattern::numbered(n, length, 2)))
        .collect();
    for p in [ratio(1, 2), ratio(2, 7), ratio(0, 1)] {
        let table = Game::new(Coin::biased("HT", &p).unwrap(), &["H"]).unwrap();
        for first in &all {
            assert_roads_agree(&table.between(vec![first.clone()]).unwrap());
            for second in all.iter().filter(|&second| second != first) {
                assert_roads_agree(&table.pair(first, second).unwrap());
            }
        }
    }
}

#[test]
fn on_random_dice_and_crowds() {
    let mut stream = Stream::new(7);
    for _ in 0..600 {
        let faces = 2 + stream.below(3) as usize;
        let mut weights: Vec<_> = (0..faces).map(|_| ratio(stream.below(5), 1)).collect();
        weights[0] = ratio(1 + stream.below(1 << 40), 1 << 20);
        let mut patterns: Vec<_> = (0..1 + stream.below(6))
            .map(|_| {
                Pattern::run(
                    (0..1 + stream.below(7)).map(|_| stream.below(faces as u64) as u8).collect(),
                )
            })
            .collect();
        patterns.sort();
        patterns.dedup();
        let table = Game::new(Coin::weighted(&"ABCD"[..faces], &weights).unwrap(), &["A"]).unwrap();
        assert_roads_agree(&table.between(patterns).unwrap());
    }
}

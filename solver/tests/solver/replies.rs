use crate::{game, try_game};
use penney::page::{Curves, Formula, Table, approximate, best_replies, finish, ranked_replies};

fn reply(text: &str) -> String {
    let game = game(text);
    game.coin().spell(&game.best_reply().unwrap())
}

#[test]
fn known_best_replies() {
    let cases = [
        ("HHTH", "HHHT"),
        ("HTT p=1/3", "THT"),
        ("HT", "HH"),
        ("BRB rules=cards", "BBR"),
        ("BRB rules=cards score=cards", "RRB"),
        ("HHH rules=post-a-bobalyptic", "TTH"),
    ];
    for (text, expected) in cases {
        assert_eq!(reply(text), expected, "{text}");
    }
    assert!(try_game("H,T").unwrap().best_reply().is_err());
}

#[test]
fn the_shortcut_and_the_float_table_agree_with_a_full_search() {
    let openings = [
        "H",
        "HH",
        "HHH",
        "HHHH",
        "HHHHHH",
        "HHHHHH p=1/3",
        "HHHHHH p=999/1000",
        "AA faces=ABCDEF",
        "AAAA faces=ABC weights=1,2,4",
        "AAA faces=ABC",
    ];
    for text in openings {
        let table = finish(async |work| Table::new(&game(text), work).await).unwrap();
        for (row, opening) in table.patterns.iter().enumerate() {
            let alone = game(text).between(vec![opening.clone()]).unwrap();
            let ranked = finish(async |work| ranked_replies(&alone, work).await).unwrap();
            assert_eq!(alone.best_reply().unwrap(), ranked[0].pattern, "{text} {opening:?}");
            assert_eq!(*table.best[row].1, ranked[0], "{text} {opening:?}");
            for reply in ranked {
                let drawn = table.edges[row][table.index(&reply.pattern).unwrap()];
                assert!((f64::from(drawn) - approximate(&reply.edge)).abs() < 1e-6);
            }
        }
    }
}

#[test]
fn cells_copied_by_symmetry_are_right() {
    for text in crate::EVERY_VARIANT {
        let game = game(text);
        let table = finish(async |work| Table::new(&game, work).await).unwrap();
        for (row, cells) in table.odds.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let solved = game
                    .pair(&table.patterns[row], &table.patterns[column])
                    .and_then(|pair| pair.odds());
                let floats = |odds: &penney::Odds| {
                    odds.wins.iter().map(|win| (approximate(win) * 1e9).round()).collect::<Vec<_>>()
                };
                assert_eq!(
                    cell.as_ref().map(floats),
                    solved.ok().as_ref().map(floats),
                    "{text} {row} {column}"
                );
            }
        }
    }
}

#[test]
fn the_hustlers_rule_misses_6_of_16_openings_at_length_4() {
    let table = finish(async |work| Table::new(&game("HHHH"), work).await).unwrap();
    let rows = table.patterns.iter().zip(&table.best);
    assert_eq!(rows.filter(|(opening, best)| opening.hustled() != best.1.pattern).count(), 6);
}

#[test]
fn the_favourite_and_the_best_reply_change_where_they_should() {
    // p / (1 + p − p²) is 1/2 at the golden ratio.
    let curves = finish(async |work| {
        Curves::new(&Formula::all(&game("HHH,HTH"), work).await.unwrap(), work).await
    });
    assert_eq!(curves.favourites.iter().map(|band| band.best).collect::<Vec<_>>(), [1, 0]);
    assert!((curves.favourites[0].until - (5f64.sqrt() - 1.0) / 2.0).abs() < 1e-7);

    let bands = finish(async |work| best_replies(&game("HTT"), work).await).unwrap();
    for percent in [5, 20, 33, 45, 55, 70, 95] {
        let band = bands.iter().find(|band| band.until > f64::from(percent) / 100.0).unwrap();
        assert_eq!(game("HTT").coin().spell(&band.best), reply(&format!("HTT p={percent}%")));
    }
}

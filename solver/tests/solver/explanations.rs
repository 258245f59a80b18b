use crate::{EVERY_VARIANT, exactly, game};
use penney::page::{
    Formulas, Graph, LeadingNumbers, Obstacle, Oddity, Polynomial, Reason, SlowerFavourite, Sum,
    Working, finish, oddities,
};
use penney::{Fraction, Game, ratio};

fn worked(game: &Game) -> (Graph, Working) {
    let graph = finish(async |work| Graph::new(game, work).await).unwrap();
    let working = finish(async |work| Working::new(&graph, work).await).unwrap();
    (graph, working)
}

fn assert_every_line_is_true(game: &Game) {
    let (graph, working) = worked(game);
    let chance = |node: usize| graph.nodes[node].chance.clone().unwrap();
    let value = |sum: &Sum| {
        sum.terms.iter().map(|(share, node)| share * chance(*node)).sum::<Fraction>()
            + &sum.constant
    };
    for line in &working.lines {
        assert!(
            line.sums.iter().all(|sum| value(sum) == chance(line.node)),
            "{:?}: {line:?}",
            game.patterns()
        );
    }
    for node in 0..graph.nodes.len() {
        assert!(working.lines.iter().any(|line| line.node == node && line.value().is_some()));
    }
    assert_eq!(working.answer, game.odds().unwrap().wins[graph.player]);
}

#[test]
fn the_working_is_true_and_finds_every_node() {
    for (text, stride) in
        [("HH", 1), ("HHH", 1), ("HHH p=1/3", 1), ("HHH p=1", 1), ("HHHH", 3), ("HHHHH", 13)]
    {
        let table = game(text);
        let all = table.all_patterns(table.pattern(0).len(), 32).unwrap();
        let pairs = all.iter().flat_map(|a| all.iter().filter_map(|b| table.pair(a, b).ok()));
        pairs.step_by(stride).for_each(|pair| assert_every_line_is_true(&pair));
    }
    let games = EVERY_VARIANT.map(game);
    games
        .iter()
        .filter(|game| game.set().has_chain && game.limit().is_none())
        .for_each(assert_every_line_is_true);
}

#[test]
fn the_running_example_reads_like_a_textbook() {
    let (graph, working) = worked(&game("HTT,HHT"));
    let chances: Vec<_> = graph.nodes.iter().map(|node| node.chance.clone().unwrap()).collect();
    assert_eq!(chances, ["1", "1", "2/3", "0", "1", "1/3", "2/3", "2/3"].map(exactly));
    let steps: Vec<_> = working.lines[8..]
        .iter()
        .map(|line| (&*graph.nodes[line.node].label, line.reason.clone()))
        .collect();
    let expected = [
        ("HHH", Reason::Loop),
        ("TTT", Reason::Loop),
        ("THH", Reason::Twin(0)),
        ("TTH", Reason::Twin(2)),
        ("HTH", Reason::Substitute { nodes: vec![4], gathered: false }),
        ("THT", Reason::Substitute { nodes: vec![2, 3], gathered: true }),
        ("HTH", Reason::Back),
        ("TTH", Reason::Back),
        ("TTT", Reason::Back),
    ];
    assert_eq!(steps, expected);
}

#[test]
fn the_four_overlaps_give_the_odds() {
    for text in ["HTT,HHT", "THTH,HTHH p=2/5", "AAB,CA faces=ABC"] {
        let wins = game(text).odds().unwrap().wins;
        assert_eq!(LeadingNumbers::new(&game(text)).unwrap().odds(), &wins[1] / &wins[0]);
    }
    let numbers = LeadingNumbers::new(&game("HTT,HHT")).unwrap();
    assert_eq!(
        LeadingNumbers::PAIRS.map(|pair| numbers.number(pair)),
        ["4", "0", "4", "2"].map(exactly)
    );
}

#[test]
fn each_oddity_has_its_cause() {
    let hopeless = |player, cause| Oddity::CannotWin { player, cause };
    let cases = [
        ("HTT,HHT", vec![]),
        ("HH,HHT", vec![hopeless(1, Obstacle::Holds(0))]),
        ("HH,THH", vec![hopeless(1, Obstacle::EndsIn(0)), Oddity::Tie { together: Some([1, 0]) }]),
        ("HT p=0", vec![hopeless(0, Obstacle::FaceNeverComes(0)), Oddity::Endless]),
        ("T,HHH limit=2", vec![hopeless(1, Obstacle::LongerThanLimit), Oddity::OutOfTosses]),
    ];
    for (text, expected) in cases {
        assert_eq!(oddities(&game(text), &game(text).odds().unwrap()), expected, "{text}");
    }
}

#[test]
fn the_slower_favourite_is_gardners_pair_or_its_mirror() {
    let found = finish(async |work| SlowerFavourite::find(&game("HTT,HHT"), work).await).unwrap();
    assert_eq!(found.game.all_spelt(), ["HTHT", "THTT"]);
    assert_eq!((found.waits, &found.odds.wins[0]), (["20", "18"].map(exactly), &ratio(9, 14)));
}

#[test]
fn formulas_agree_with_the_solver() {
    let at = |polynomial: &Polynomial, p: &Fraction| {
        polynomial.0.iter().rev().fold(ratio(0, 1), |sum, c| sum * p + c)
    };
    let others =
        ["HH,THH", "HHTHTTHHHTHT,THHTHTTHHHTH", "HHT,HTT,THH,TTH", "HHHHHHHHHHHH,TTTTTTTTTTTT"];
    let games =
        EVERY_VARIANT.into_iter().chain(others).map(|text| text.split(" p=").next().unwrap());
    for text in
        games.filter(|text| game(text).set().has_coin && game(text).coin().faces().len() == 2)
    {
        let formulas = finish(async |work| Formulas::new(&game(text), work).await).unwrap().wins;
        for p in ["1/2", "3/11"] {
            let found: Vec<_> = formulas
                .iter()
                .map(|f| at(&f.top, &exactly(p)) / at(&f.bottom, &exactly(p)))
                .collect();
            assert_eq!(found, game(&format!("{text} p={p}")).odds().unwrap().wins, "{text}");
        }
    }
    let simplest = finish(async |work| Formulas::new(&game("HHH,THH"), work).await).unwrap().wins;
    assert_eq!(simplest.iter().map(ToString::to_string).collect::<Vec<_>>(), ["p^3", "1-p^3"]);
}

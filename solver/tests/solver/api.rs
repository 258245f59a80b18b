//! What the crate promises to outsiders.

use crate::{EVERY_VARIANT, game, try_game};
use penney::{
    Coin, Error, Game, Green, Outcome, Play, Relabelling, Rules, Scoring, Simulation, Table, Ties,
    Zeros, ratio,
};

#[test]
fn a_game_can_be_solved_on_other_threads() {
    fn shareable<T: Send + Sync>() {}
    shareable::<(Game, Play, Table, Simulation)>();
    let game = game("HTH,HHT rules=leaky");
    let there = std::thread::scope(|scope| scope.spawn(|| game.odds()).join().unwrap());
    assert_eq!(there, game.odds());
    assert!(format!("{game:?}").starts_with(r#"Game { patterns: ["HTH", "HHT"]"#));
}

#[test]
fn typed_rules_make_the_same_game_as_their_keys() {
    let cases = [
        ("BRB,BBR rules=cards score=first", Rules::Cards(Scoring::First)),
        (
            "BRB,BBR rules=roulette zeros=1 green=WILD",
            Rules::Roulette { zeros: Zeros::One, green: Green::Wild },
        ),
        ("HT,HH rules=two-coin ties=continue", Rules::TwoCoin(Ties::Continue)),
        ("HT,HH rules=leaky stop=25%", Rules::Leaky { stop: ratio(1, 4) }),
        ("AAB,ABB rules=orbit group=cyclic", Rules::Orbit(Relabelling::Cyclic)),
    ];
    for (text, rules) in cases {
        let by_keys = game(text);
        let patterns: Vec<_> = text.split(' ').next().unwrap().split(',').collect();
        assert_eq!(Game::with_rules(rules, by_keys.coin().clone(), &patterns), Ok(by_keys));
    }
    let leaky = Rules::Leaky { stop: ratio(3, 2) };
    let refused = Game::with_rules(leaky, Coin::fair("HT").unwrap(), &["H", "T"]);
    assert!(matches!(refused, Err(Error::Invalid(text)) if text.contains("3/2")));
}

#[test]
fn a_key_that_the_rules_do_not_have_is_refused() {
    let cases = [
        ("HT,HH rules=two-coin tise=draw", "“tise” is not a key of the two-coin rules. Use ties."),
        ("HT,HH ties=draw", "“ties” is not a key of the classic rules. They have no keys."),
    ];
    for (text, message) in cases {
        assert_eq!(try_game(text), Err(Error::Invalid(message.into())));
    }
}

#[test]
fn a_wait_that_cannot_be_found_is_not_taken_for_no_wait() {
    assert_eq!(game("BRB,BBR rules=cards").wait(0), Ok(None));
    let missing = Error::Invalid("There is no player 2. Count from 0 to 1.".into());
    assert_eq!(game("HH,HT").wait(2), Err(missing));

    // The first T ends the race, so only the wait has to follow all 600.
    let race = game("T,count(T)=600 p=1/100000000000000000000000000000");
    assert!(race.odds().is_ok() && race.wait(0).is_ok());
    assert!(matches!(race.wait(1), Err(Error::TooLarge(_))));
}

#[test]
fn every_setting_reads_back_as_it_is_written() {
    for rules in EVERY_VARIANT.map(|text| game(text).rules().clone()) {
        for setting in rules.settings() {
            for choice in setting.choices().into_iter().chain([setting.clone()]) {
                assert_eq!(setting.reread(&choice.to_string()), Ok(choice.clone()));
                assert!(rules.clone().with(choice.clone()).settings().contains(&choice));
            }
        }
    }
}

#[test]
fn a_large_table_gives_exact_odds_for_any_cell() {
    let game = game("HHHHHHH p=1/3");
    let table = game.table().unwrap();
    let pair = game.between(vec![table.patterns()[5].clone(), table.patterns()[99].clone()]);
    assert_eq!(table.odds(5, 99), Some(pair.unwrap().odds().unwrap()));
    assert_eq!([table.odds(5, 5), table.odds(5, 128), table.odds(128, 5)], [None, None, None]);
    assert!(matches!(crate::game("HHHHHHHHHHH").table(), Err(Error::TooLarge(_))));
}

#[test]
fn a_simulation_counts_each_outcome() {
    let played = game("HH,THH limit=3").simulate(1000, 1).unwrap();
    let counts = [Outcome::Win(0), Outcome::Tie, Outcome::NoWinner].map(|end| played.count(end));
    assert!(counts.iter().all(|&count| count > 50) && counts.iter().sum::<u64>() == 1000);
    assert_eq!([1, 2].map(|player| played.count(Outcome::Win(player))), [0, 0]);
    assert!(matches!(game("H").simulate(u64::MAX, 1), Err(Error::TooLarge(_))));
}

use super::*;
use penney::page::{RULE_SETS, best_reply, finish};
use penney::{Fraction, ratio};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

fn read(query: &str) -> Result<Setup, Fault> {
    let link = Link::parse(query);
    let (display, fault) = Display::read(&link);
    fault.map_or_else(|| Setup::read(&link, &display), Err)
}

fn shortest(query: &str) -> String {
    Link::of(&read(query).unwrap_or_else(|fault| panic!("{query}: {fault:?}")).game).query()
}

#[test]
fn every_spelling_is_the_same_pattern() {
    for text in [
        "HTH",
        "hth",
        "H-T-H",
        "H T H",
        "H+T+H",
        "heads tails heads",
        "Head-Tail-Head",
        "HeadsTailsHeads",
    ] {
        assert_eq!(shortest(&format!("patterns={text},+hht")), "?patterns=HTH,HHT");
    }
    assert_eq!(shortest("patterns=red black red"), "?patterns=RBR&faces=RB");
    assert_eq!(shortest("patterns=101&p=25%"), "?patterns=101&faces=01&p=1/4");
    assert_eq!(
        shortest("patterns=red&faces=ABCDEFGHIJKLMNOPQRSTUVWXYZ").split('&').next(),
        Some("?patterns=RED")
    );
    let typed = ["Tails, Tails, and Heads".to_owned()];
    assert_eq!(Link::default().between(&typed, true).query(), "?patterns=TTH&reply=best");
    assert_eq!(Link::default().between(&["[0, 0, 1]".into()], false).query(), "?patterns=001");
}

#[test]
fn keys_with_no_use_are_ignored() {
    assert_eq!(shortest("patterns=HT&utm_source=x&ties=oops&stake=oops&p="), "?patterns=HT");
    assert_eq!(
        shortest("rules=cards&p=oops&faces=XY"),
        "?patterns=BRB,BBR&rules=cards&score=tricks"
    );
}

#[test]
fn numbers_are_read_as_people_write_them() {
    for games in ["1000000", "1,000,000", "1 000 000", "1e6", "10^6"] {
        assert_eq!(read(&format!("view=lab&games={games}")).unwrap().games, Some(1_000_000));
    }
    for stake in ["3:2", "3 to 2", "3-to-2", "3/2", "3-2"] {
        let stake = read(&format!("view=hustle&stake={stake}")).unwrap().stake;
        assert_eq!((stake.risk, stake.prize), (ratio(3, 1), ratio(2, 1)));
    }
    for weights in ["2,1,1", "1/2,1/4,1/4", "0,5; 0,25; 0,25", "2:1:1", "50% 25% 25%"] {
        assert!(
            shortest(&format!("faces=ABC&patterns=A&weights={weights}"))
                .ends_with("weights=1/2,1/4,1/4")
        );
    }
    assert_eq!(read("seed=18446744073709551615").unwrap().seed, Some(u64::MAX));
}

#[test]
fn a_fault_names_its_key_and_its_text() {
    let cases = [
        ("patterns=HXT", "patterns", "“HXT” has “X”, which is not a face. Use only H and T."),
        ("patterns=RBX,RRB", "patterns", "Use only R and B"),
        ("patterns=", "patterns", "empty"),
        ("patterns=HT,ht", "patterns", "both have “HT”"),
        ("rules=leaky&patterns=HT", "patterns", "two players"),
        ("rules=leaky&patterns=HT,TH&reply=best", "reply", "counting the reply"),
        ("view=nope", "view", "“nope”"),
        ("seed=18446744073709551616", "seed", "18,446,744,073,709,551,615"),
        ("p=1.5", "p", "“1.5”"),
        ("faces=ABC&p=1/2", "p", "weights"),
        ("faces=ABC&weights=1,2", "weights", "3 faces but 2 weights"),
        ("limit=1001", "limit", "limit of 1,000"),
        ("view=lab&games=1e13", "games", "1,000,000,000,000"),
        ("view=hustle&match=4", "match", "odd"),
        ("view=hustle&match=1001", "match", "999"),
        ("view=hustle&stake=-1:2", "stake", "“-1:2”"),
        ("view=nocoin&numbers=1,2", "numbers", "three"),
        ("view=nocoin&range=0", "range", "“0”"),
        ("tosses=HTQ", "tosses", "“Q”"),
    ];
    for (query, key, words) in cases {
        let fault = read(query).err().unwrap_or_else(|| panic!("{query} was accepted"));
        assert!(fault.key == key && fault.message.contains(words), "{query}: {fault:?}");
    }
}

#[test]
fn the_pages_own_limits_work_at_the_edge_and_refuse_beyond() {
    let many = |key: &str, text: &str, times: usize| format!("{key}={}", text.repeat(times));
    let cases = [
        (many("tosses", "H", 100_000), many("tosses", "H", 900_000), "100,000"),
        (
            many("view=nocoin&numbers", "9", 10_000) + ",1,1",
            many("view=nocoin&numbers", "9", 900_000) + ",1,1",
            "10,000",
        ),
        ("view=nocoin&range=1e12".into(), "view=nocoin&range=1e20".into(), "1,000,000,000,000"),
        ("view=hustle&match=999&evening=999".into(), "view=hustle&evening=99999".into(), "999"),
        ("view=lab&games=1e12".into(), "view=lab&games=1e18".into(), "1,000,000,000,000"),
        (many("patterns", "H", 2000), many("patterns", "H,", 100_000), "16 players"),
    ];
    for (under, over, limit) in cases {
        assert!(read(&under).is_ok());
        assert!(read(&over).is_err_and(|fault| fault.message.contains(limit)), "{limit}");
    }
}

#[test]
fn a_pattern_can_be_resized_by_any_amount() {
    let game = |query| read(query).unwrap().game;
    assert_eq!(
        [2, 6].map(|length| resized(&game("patterns=HTT"), length).unwrap()),
        ["HT", "HTTHHH"]
    );
    assert_eq!(
        [2, 4, 5].map(|length| resized(&game("rules=order&patterns=132,213"), length)),
        [Some("12".into()), Some("1324".into()), None]
    );
}

#[test]
fn random_setups_solve_and_round_trip() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut solved = 0;
    for _ in 0..1500 {
        let set = RULE_SETS[random.random_range(0..20usize).saturating_sub(7)];
        let faces = if set.any_faces {
            ["HT", "01", "ABC", "♠&%"][random.random_range(0..4usize)]
        } else {
            set.faces
        };
        let letters: Vec<_> = faces.chars().take(3).collect();
        let players = if set.is_plain_race { random.random_range(1..5) } else { 2 };
        let mut pattern = || {
            String::from_iter(
                (0..random.random_range(1..4))
                    .map(|_| letters[random.random_range(0..letters.len())]),
            )
        };
        let patterns: Vec<_> = (0..players).map(|_| pattern()).collect();
        let weights: Vec<_> =
            letters.iter().map(|_| random.random_range(0..4).to_string()).collect();
        let mut link = Link::default()
            .with("rules", set.name)
            .with("faces", faces)
            .with("patterns", &patterns.join(","));
        link.set("weights", &weights.join(","));
        link.set("limit", ["", "", "1", "9"][random.random_range(0..4usize)]);
        for key in set.keys {
            let chance = ["0", "1", "2/7"][random.random_range(0..3usize)];
            link.set(
                key.name,
                key.choices
                    .get(random.random_range(0..3usize))
                    .map_or(if key.choices.is_empty() { chance } else { "" }, |choice| choice.0),
            );
        }
        let Ok(Setup { game, .. }) = read(&link.query()) else { continue };
        let odds = game.odds().unwrap();
        assert_eq!(
            odds.wins.iter().sum::<Fraction>() + &odds.tie + &odds.none,
            ratio(1, 1),
            "{link:?}"
        );
        let again = read(&Link::of(&game).query()).unwrap().game;
        assert_eq!((Link::of(&again), again.odds().unwrap()), (Link::of(&game), odds));
        solved += 1;
    }
    assert!(solved > 800, "{solved}");
}

#[test]
fn no_text_in_any_key_panics() {
    let keys = "view patterns reply faces p weights limit rules seed tosses games stake match range numbers stop risk step";
    let keys: Vec<_> = keys.split(' ').collect();
    let scraps = "H|T|heads|and|,|,,|/|%|.|e|-|:|0|1|2|99999999999999999999|e-32768|İ|ß|💥|\0|%ff|10^| |best|leaky|order|hustle|lab|nocoin|cards";
    let scraps: Vec<_> = scraps.split('|').collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..30_000 {
        let mut query = String::new();
        for _ in 0..random.random_range(1..4) {
            query += &format!("&{}=", keys[random.random_range(0..keys.len())]);
            query.extend(
                (0..random.random_range(0..4))
                    .map(|_| scraps[random.random_range(0..scraps.len())]),
            );
        }
        match read(&query) {
            Ok(setup) if setup.wants_reply => {
                accepted +=
                    usize::from(finish(async |work| best_reply(&setup.game, work).await).is_ok())
            }
            Ok(_) => accepted += 1,
            Err(fault) => {
                refused += usize::from(fault.message.ends_with('.') && fault.message.len() < 500)
            }
        }
    }
    assert!(accepted > 5000 && accepted + refused > 29_900, "{accepted} {refused}");
}

use crate::{chances, exactly, try_game};
use penney::{Error, Fraction, number, ratio};

fn numbered(players: usize, length: usize) -> String {
    let pattern = |n: usize| format!("{:0length$b}", n * 2 + 1).replace('0', "H").replace('1', "T");
    (0..players).map(pattern).collect::<Vec<_>>().join(",")
}

fn nested(depth: usize) -> String {
    format!("{}H?{}", "(".repeat(depth), ")".repeat(depth))
}

#[test]
fn each_limit_works_at_its_edge_and_refuses_beyond() {
    let faces = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let cases = [
        (numbered(16, 6), numbered(500, 12), "16 players"),
        (numbered(16, 125), numbered(2, 60_000), "2,000 tosses"),
        (format!("AB,C9 faces={faces}"), format!("AB faces={faces}abcdefg"), "36 faces"),
        ("HHT,THH limit=20000".into(), "HHT,THH limit=332193".into(), "100,000"),
        (
            "HH,HT rules=count limit=100".into(),
            "HH,HT rules=count limit=1001".into(),
            "1,000 tosses",
        ),
        ("?{20}H".into(), "?{1999}H".into(), "too many places"),
        ("H?{6}T".into(), "H?{40}T".into(), "6,000 nodes"),
        ("H{2000}".into(), "(H{99999}){99999999999999999999}".into(), "2,000 tosses"),
        (nested(32), nested(100_000), "32 brackets"),
        ("count(T)=6000".into(), "count(T)=6001".into(), "6,000 appearances"),
        (
            format!("HT,TT p=0.{}", "3".repeat(30)),
            format!("HT p=0.{}", "3".repeat(9000)),
            "30 digits",
        ),
        (
            "H{380} p=0.33333333333333333333".into(),
            "H{1000} p=0.33333333333333333333".into(),
            "8,000",
        ),
        ("RRBRB,BBRRB rules=cards".into(), format!("{},RB rules=cards", "R".repeat(99)), "2 to 5"),
        (
            "HHHHTHHT,THTTTHHH rules=two-coin".into(),
            format!("{},T rules=two-coin", "H".repeat(99)),
            "1 to 8",
        ),
    ];
    for (under, over, named) in cases {
        assert_eq!(chances(&try_game(&under).unwrap()).iter().sum::<Fraction>(), ratio(1, 1));
        assert!(
            matches!(try_game(&over), Err(Error::TooLarge(text)) if text.contains(named)),
            "{named}"
        );
    }
}

#[test]
fn patterns_too_long_for_their_rules_are_not_listed() {
    let game = try_game("123,132 rules=order").unwrap();
    assert_eq!(game.all_patterns(4, 1024).map(|all| all.len()), Some(24));
    assert_eq!(game.all_patterns(12, 1024), None);
}

#[test]
fn messages_name_the_fault_and_the_remedy() {
    let cases = [
        ("HXT", "“HXT” has “X” at place 2, which is not a face. Use only H and T."),
        (
            "HT,HT",
            "Players 1 and 2 both have “HT”: the same pattern cannot race itself. \
             Change one of them.",
        ),
        ("HT,", "A pattern is empty. Give it at least one toss."),
        (
            "122,123 rules=order",
            "“122” is not an order. Use each number from 1 up once, as in 132.",
        ),
        (
            "HT,HH rules=two-coin ties=x",
            "“x” is not a choice for ties. Use draw, restart or continue.",
        ),
        ("HT p=1/0", "“1/0” for p divides by 0. Write it like 1/3."),
    ];
    for (text, message) in cases {
        assert_eq!(try_game(text).err().unwrap().to_string(), message);
    }
}

#[test]
fn chances_are_read_exactly() {
    for text in ["3/5", "0.6", "0,6", "60%", " 60 % ", ".6", "6e-1", "1.5/2.5", "0.6000"] {
        assert_eq!(number::chance("p", text), Ok(exactly("3/5")), "{text}");
    }
    for text in ["", ".", "-0.5", "1.2", "half", "1/2/3", "1e999", "1e-99999", "٣"] {
        assert!(number::chance("p", text).is_err(), "{text}");
    }
}

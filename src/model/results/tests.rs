use super::*;
use crate::model::link::{Link, Setup};
use crate::words;
use penney::page::finish;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

fn read_for(query: &str, text: &str) -> Result<Results, penney::page::Fault> {
    let game = Setup::read(&Link::parse(query)).unwrap().game;
    finish(async |work| Results::read(text, &game, work).await)
}

fn read(text: &str) -> Results {
    read_for("patterns=HTT,HHT", text).unwrap()
}

fn first_fault(results: &Results) -> Option<String> {
    let game = Setup::read(&Link::parse("patterns=HTT,HHT")).unwrap().game;
    results.faults().next().map(|(line, fault)| words::row_fault(&game, line, fault))
}

fn groups(results: &Results) -> String {
    results
        .groups()
        .map(|group| format!("{}={},{};", group.name, group.wins[0], group.wins[1]))
        .collect()
}

#[test]
fn spreadsheets_of_every_habit_read_alike() {
    let sheets = [
        "Ann,3,7\nBob,4,6",
        "Ann\t3\t7\r\n\r\nBob\t4\t6\r\n",
        "\u{feff}sep=;\rAnn;3;7;;\r;;\rBob;4.0;6,0;;",
        "Ann 3 7\nBob: 4, 6",
        "\"Ann\", \"3\", \"7\"\nBob\u{a0},4\u{a0}, 6",
        "Year 9, 2026\n\nGroup,hht,htt\nAnn,7,3\nBob,6,4\nTOTAL,13,7",
        "Name\t\"HHT\nwins\"\tHTT wins\tNotes\nAnn\t7\t3\tdropped it, twice\nBob\t6\t4\t",
        "HHT,HTT\nAnn,7,3\nBob,6,4",
        "Team,Player 2,Player 1\nAnn,7,3\nBob,6,4\nClass total:,13,7",
        ",,\n,Name,Wins A,Wins B\n,Ann,3,7\n,Bob,4,6\n,,7,13",
        "Ann,3,7,10\nBob,4,6,10",
        "HHT vs HTT\nMaths 9 2024\nAnn,3 wins,7 wins\nBob,4,6\nWhole class,7,13\nAverage,3.5,6.5",
        "Group,HHT wins,HHT losses\nAnn,7,3\nBob,6,4\nTotal (2 groups),13,7",
        "Group,Hustler wins (player 2),Your wins\nAnn,7,3\nBob,6,4",
        "```csv\nAnn,3,7\nBob,4,6\n```",
        "| Name | HTT | HHT |\n|---|--:|---|\n| Ann | 3 | 7 |\n| Bob | 4 | 6 |",
        "Name,HTT,HHT\nAnn,3,7\nName,HHT,HTT\nBob,6,4",
    ];
    for sheet in sheets {
        let results = read(sheet);
        assert_eq!(
            (&*groups(&results), first_fault(&results)),
            ("Ann=3,7;Bob=4,6;", None),
            "{sheet:?}"
        );
        assert_eq!(results.pooled, [7, 13]);
    }
}

#[test]
fn raw_tosses_are_played_out() {
    let sheets = [
        "Beth,HTTHHTH",
        "Beth\th\tt\tt\th\th\tt\th",
        "Beth H T T H H T H",
        "Tosses,Name\nHTTHHTH,Beth",
        "Name,Tosses,Notes\nBeth,HTTHHTH,checked",
        "H,T,T,H,H,T,H,Beth",
        "Name;1;2;3;4;5;6;7\nBeth;Heads;Tails;Tails;Heads;Heads;Tails;Heads",
        "Beth,\"H,T,T,H,H,T,H\"",
    ];
    for sheet in sheets {
        let results = read(sheet);
        assert_eq!((&*groups(&results), first_fault(&results)), ("Beth=1,1;", None), "{sheet:?}");
        assert_eq!(results.groups().next().unwrap().left_over, 1);
    }
    let agreed = read_for("rules=blended&patterns=HTH,HHT", "Ann,TTTT").unwrap();
    assert!(
        first_fault(&agreed).is_some_and(|fault| fault.contains("T cannot come up at place 1"))
    );
    assert_eq!(groups(&read("HTTHHT\nH,H,T\nhht hht")), "=1,1;=0,1;=0,2;");
    assert_eq!(groups(&read_for("patterns=011,001", "Name,001,011\nA,1,0\n").unwrap()), "A=0,1;");
    assert_eq!(
        groups(&read_for("patterns=011,001", "A,011001\nB,0,0,1,1").unwrap()),
        "A=1,1;B=0,1;"
    );
}

#[test]
fn numbered_groups_and_bare_wins() {
    assert_eq!(groups(&read("1,3,4\n2,4,9")), "1=3,4;2=4,9;");
    assert_eq!(groups(&read("3,7\n4,6")), "=3,7;=4,6;");
    assert_eq!(groups(&read("Ann,HHT,HTT,HHT,HHT\nhtt,htt,htt")), "Ann=1,3;=3,0;");
    assert_eq!(read("A,3,7\nB,4,6\nC,2,8\nGesamt,9,21").pooled, [9, 21]);
    assert_eq!(
        groups(&read("Group 1 3 7\n\"Lee, Ann\",1,2\nTH,0,0\nAll Stars,1,1")),
        "Group 1=3,7;Lee, Ann=1,2;TH=0,0;All Stars=1,1;"
    );
}

#[test]
fn a_wrong_row_gets_its_line_and_cause() {
    let cases = [
        ("Ann,3,7\n\nBob,4,x", "Line 3: “x” is not a number of wins"),
        ("Ann,3,7\r\nBob,-4,6", "Line 2: “-4”"),
        ("Ann,3.5,7", "Line 1: “3.5”"),
        ("Name,HTT,HHT\nAnn,3,", "Line 2: a number of wins is missing"),
        ("Ann,3", "Line 1: “Ann, 3” is neither"),
        ("Bob,4,6\nAnn,three,seven", "Line 2: “three”"),
        ("Ann,HTXHT", "Line 1: “HTXHT” has “X”"),
        ("Group,Games,HHT wins\nAnn,10,7", "Line 1: “HHT wins” is the only column"),
        ("Group,HHT won,HTH won\nAnn,3,7", "Line 1: “HHT won” and “HTH won” look like"),
        ("3,7,10\n4,6,10\n5,5,11", "Line 1: it is not clear"),
        ("Group 1 7", "Line 1: “Group 1 7” lacks"),
        ("HTXHT,Ann", "Line 1: “HTXHT” has “X”"),
        ("H,T,H,Q", "Line 1: “Q”"),
        ("Ann,HTTHHTHHHTTHH,HHTHTHTHHTHTHH,ok", "Line 1: the tosses are spread"),
        ("Ann,H,T,Q,H", "Line 1: “Q”"),
        ("3,7,10\n4,6,10", "Line 1: it is not clear"),
        ("Name,HHH,THH\nAnn,3,7", "Line 1: “HHH” and “THH” look like a header for other patterns"),
        ("Ann,3,7\nBob", "Line 2: “Bob”"),
        ("Ann,3,7\n\"Bob,4,6\nCy,1,1\nDi,2,2", "Line 2: a quotation mark"),
        ("Ann,3,99999999", "Line 1: “99999999” is past the limit"),
    ];
    for (sheet, fault) in cases {
        let results = read(sheet);
        assert!(
            first_fault(&results).is_some_and(|found| found.starts_with(fault)),
            "{sheet:?}: {results:?}"
        );
    }
}

#[test]
fn a_megabyte_is_read() {
    assert_eq!(read(&"A group,3,7\n".repeat(100_000)).pooled, [300_000, 700_000]);
    assert_eq!(read(&"HTT".repeat(400_000)).pooled, [400_000, 0]);
    assert_eq!(read(&"heads heads tails ".repeat(1000)).pooled, [0, 1000]);
}

#[test]
fn no_text_panics_and_the_pool_is_the_sum_of_the_groups() {
    let scraps: Vec<_> =
        "H~T~HTT~HHT~3~0~1~,~;~\t~\n~\r~\"~ ~:~-~|~Total~é~💥~\u{a0}~.0~you".split('~').collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for round in 0..30_000 {
        let text = String::from_iter(
            (0..random.random_range(0..14)).map(|_| scraps[random.random_range(0..scraps.len())]),
        );
        let results =
            read_for(["patterns=HTT,HHT", "patterns=0,11", "rules=order"][round % 3], &text)
                .unwrap();
        assert_eq!(
            results.groups().map(|group| group.wins[1]).sum::<u64>(),
            results.pooled[1],
            "{text:?}"
        );
    }
}

#[test]
fn the_shelf_keeps_a_sheet_for_each_game_and_undoes_a_loss() {
    let (mut here, mut there) = (Shelf::default(), Shelf::default());
    here.write("?a", "Ann,3,7".into());
    let (key, value) = here.changed.clone().unwrap().stored();
    assert_eq!((&*key, &*value), ("penney.results?a", "1 1\nAnn,3,7"));
    there.receive(&key, &value);
    there.receive("penney.results?b", "2 9\nfrom a later format");
    assert_eq!(there.sheet("?b").unwrap().game, "?a");

    there.write("?a", "Bob,4,6".into());
    let (key, value) = there.changed.clone().unwrap().stored();
    here.receive(&key, &value);
    here.undo();
    assert_eq!(&*here.sheet("?a").unwrap().text, "Ann,3,7\nBob,4,6");
    here.clear("?a");
    here.write("?a", "Cy,1,1".into());
    here.clear("?a");
    assert_eq!(&*here.sheet("?a").unwrap().text, "");
    here.undo();
    assert_eq!(&*here.sheet("?a").unwrap().text, "Ann,3,7\nBob,4,6\nCy,1,1");
}

#[test]
fn editing_another_games_rows_keeps_their_patterns() {
    let mut shelf = Shelf::default();
    shelf.retype("?patterns=HHT,HTT", "Ann,7,3".into());
    shelf.retype("?patterns=HTT,HHT", "Ann,7,3\n".into());
    assert_eq!(read(&shelf.sheet("?patterns=HTT,HHT").unwrap().text).pooled, [3, 7]);
    shelf.retype("?patterns=HHH,THH", "Bob,1,9".into());
    assert_eq!(&*shelf.sheet("?patterns=HHH,THH").unwrap().text, "Bob,1,9");
}

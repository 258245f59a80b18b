use super::*;

fn drill(query: &str) -> Drill {
    Drill::new(Shared::new(Tab::open(query).session().game.table().unwrap()), 5, 0.0)
}

#[test]
fn a_missed_opening_comes_round_again() {
    let mut drill = drill("");
    let (first, table) = (drill.queue[0], drill.table.clone());
    table.patterns()[first].iter().for_each(|&face| drill.press(face, 1.0));
    assert_eq!(drill.missed, Some(Miss::Wrong));
    drill.go_on(2.0);
    assert_eq!(drill.queue[2], first);
    while let Some(&row) = drill.queue.front() {
        table.best(row).pattern.iter().for_each(|&face| drill.press(face, 3.0));
    }
    assert_eq!((drill.mistakes, drill.times.len()), (1, 8));
}

#[test]
fn the_drill_tells_a_nearly_best_reply_from_the_best() {
    for (reply, is_missed) in [([1, 0, 0, 1], true), ([1, 1, 1, 0], false)] {
        let mut drill = drill("p=1/10000&patterns=HHTH&reply=best");
        drill.queue[0] = 0b0010;
        reply.into_iter().for_each(|face| drill.press(face, 1.0));
        assert_eq!(drill.missed.is_some(), is_missed);
    }
}

#[test]
fn a_right_answer_that_is_late_is_a_miss() {
    let mut drill = drill("");
    let best = drill.table.best(drill.queue[0]).pattern.clone();
    best.iter().for_each(|&face| drill.press(face, 4001.0));
    drill.miss(Miss::Late);
    assert_eq!((drill.missed, drill.mistakes, drill.times.len()), (Some(Miss::Late), 1, 0));
}

#[test]
fn any_relabelling_of_the_best_reply_is_right() {
    let table = drill("rules=orbit").table;
    for row in 0..table.patterns().len() {
        for shift in 0..3 {
            let mut drill = Drill::new(table.clone(), 5, 0.0);
            drill.queue[0] = row;
            let best = &table.best(row).pattern;
            best.iter().for_each(|&face| drill.press((face + shift) % 3, 1.0));
            assert_eq!(drill.times.len(), 1, "{} shifted by {shift}", table.spelt(row));
        }
    }
}

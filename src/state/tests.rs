use super::*;
use crate::jobs::tests::jobs;

fn opened(query: &str) -> State {
    settled(State::new(Link::parse(query), 1, jobs(), None))
}

fn settled(mut state: State) -> State {
    while state.jobs.is_busy() || state.session.as_ref().is_some_and(Session::is_busy) {
        state.jobs.work_for(1000.0);
        state.apply(Action::Tick);
    }
    state
}

fn after(state: State, actions: impl IntoIterator<Item = Action>) -> State {
    actions.into_iter().fold(state, |mut state, action| {
        state.apply(action);
        settled(state)
    })
}

fn session(state: &State) -> &Session {
    state.session.as_ref().unwrap()
}

#[test]
fn the_hustler_answers_a_tap_and_can_be_overruled() {
    let state = after(opened("patterns=HTT,TTT"), [Action::Pick(0, "HHT".into())]);
    assert_eq!(state.game_key, "?patterns=HHT,THH");
    assert_eq!(after(state, [Action::Pick(1, "TTH".into())]).link.query(), "?patterns=HHT,TTH");
}

#[test]
fn typing_is_kept_as_typed_even_when_it_is_wrong() {
    let state = after(opened(""), [Action::Type(0, "tails, heads".into())]);
    assert_eq!(
        (&*state.fields[0], &*state.link.query()),
        ("tails, heads", "?patterns=TH&reply=best")
    );
    let state = after(state, [Action::Type(0, "tails, hx".into())]);
    assert!(state.setup.is_err() && state.fields[0] == "tails, hx");
}

#[test]
fn pace_does_not_change_the_result() {
    let at_once = after(opened("seed=7"), [Action::Play(Order::Games(20_000))]);
    let tossed = session(&at_once).tossed;
    assert_eq!(session(&at_once).games(), 20_000);
    let replayed = after(opened("seed=7"), [Action::Play(Order::Tosses(tossed))]);
    assert_eq!(session(&replayed).score, session(&at_once).score);
}

#[test]
fn real_tosses_follow_the_link_and_can_be_undone() {
    let state = after(opened("patterns=HTT,HHT&tosses=HH"), [Action::Play(Order::Real(1))]);
    assert_eq!((state.link.get("tosses"), &session(&state).score[..2]), (Some("HHT"), &[0, 1][..]));
    let state = after(state, [Action::Undo, Action::Undo]);
    assert_eq!((state.link.get("tosses"), session(&state).games()), (Some("H"), 0));
    assert!(
        opened(&format!("rules=cards&tosses={}", "R".repeat(27)))
            .setup
            .is_err_and(|fault| fault.key == "tosses")
    );
}

#[test]
fn a_mixed_game_resumes_from_its_journal() {
    let played =
        after(opened(""), [Order::Games(9), Order::Real(0), Order::Tosses(2)].map(Action::Play));
    let resume = Some((played.game_key.clone(), session(&played).saved()));
    let resumed = settled(State::new(played.link.clone(), 99, jobs(), resume));
    assert_eq!(
        (&session(&resumed).score, &session(&resumed).tape),
        (&session(&played).score, &session(&played).tape)
    );
}

#[test]
fn hours_of_autoplay_keep_no_more_than_a_minute_does() {
    let state =
        after(opened("faces=123456&patterns=66666"), std::iter::repeat_n(Action::Beat, 30_000));
    assert!(session(&state).tape.len() <= 128 && session(&state).saved().ends_with(" t30000"));
}

#[test]
fn a_missed_opening_comes_round_again() {
    let state = opened("");
    let table = state
        .jobs
        .whole_table(&session(&state).game)
        .or_else(|_| settled(state.clone()).jobs.whole_table(&session(&state).game));
    let mut drill = Drill::new(table.unwrap(), 5, 0.0);
    let (first, table) = (drill.queue[0], drill.table.clone());
    table.patterns[first].iter().for_each(|&face| drill.press(face, 1.0));
    assert!(drill.missed);
    drill.go_on(2.0);
    assert_eq!(drill.queue[2], first);
    while let Some(&row) = drill.queue.front() {
        table.best[row].1.pattern.iter().for_each(|&face| drill.press(face, 3.0));
    }
    assert_eq!((drill.mistakes, drill.times.len()), (1, 8));
}

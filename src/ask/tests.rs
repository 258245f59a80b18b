use super::*;
use std::cell::Cell;
use std::rc::Rc;

thread_local! {
    static NOW: Cell<f64> = const { Cell::new(0.0) };
    static SLICES_RUN: Cell<u32> = const { Cell::new(0) };
}

/// Takes a hundred slices to double a number. For 0 it takes twenty thousand.
#[derive(Clone, PartialEq)]
struct Double(u32);

impl Question for Double {
    type Answer = u32;
    const HOLDS_PAGE: bool = true;

    async fn answer(self, work: &Work, _: &impl Fn(u32)) -> Result<u32, Refusal> {
        let slices = if self.0 == 0 { 20_000 } else { 100 };
        for slice in 0..slices {
            SLICES_RUN.set(SLICES_RUN.get() + 1);
            work.report(slice, slices);
            work.spend(1_000_000).await;
        }
        Ok(2 * self.0)
    }
}

/// The clock moves a millisecond each time it is read.
fn ask(number: u32) -> (Subscription<Double>, Rc<Cell<u32>>) {
    let clock = || NOW.replace(NOW.get() + 1.0);
    start(Host { clock, record: |_, _, _| {}, ask_for_turn: Box::new(|| {}) });
    let calls = Rc::new(Cell::new(0));
    let counted = calls.clone();
    (Subscription::new(Double(number), Rc::new(move || counted.set(counted.get() + 1))), calls)
}

fn answer(subscription: &Subscription<Double>) -> Result<u32, Missing> {
    subscription.draft().map(|draft| *draft.so_far)
}

fn wait() {
    for _ in 0..200 {
        take_turn();
    }
}

#[test]
fn long_work_shows_progress_and_then_answers() {
    let (asked, calls) = ask(4);
    assert!(matches!(answer(&asked), Err(Missing::Working(JobProgress { done: 0.01..0.5, .. }))));
    assert!(pool::is_awaited());
    wait();
    assert_eq!(answer(&asked), Ok(8));
    assert!(calls.get() > 1 && !pool::is_awaited());
}

#[test]
fn equal_questions_share_their_work_and_others_do_not() {
    let asked = [ask(1), ask(1), ask(2)];
    wait();
    assert_eq!(asked.each_ref().map(|(each, _)| answer(each)), [Ok(2), Ok(2), Ok(4)]);
    assert_eq!(SLICES_RUN.get(), 200);
}

#[test]
fn work_stops_when_its_last_asker_leaves() {
    let [first, second] = [ask(1), ask(1)];
    drop(first);
    take_turn();
    assert!(pool::is_awaited());
    drop(second);
    let slices = SLICES_RUN.get();
    wait();
    assert_eq!((SLICES_RUN.get(), pool::is_awaited()), (slices, false));
}

#[test]
fn an_answer_outlives_a_change_of_view() {
    let asked = ask(1);
    wait();
    drop(asked);
    assert_eq!(answer(&ask(1).0), Ok(2));
    assert_eq!(SLICES_RUN.get(), 100);
}

#[test]
fn work_that_would_take_long_says_so_and_waits_for_consent() {
    let (asked, _) = ask(0);
    for _ in 0..10 {
        wait();
    }
    let progress = answer(&asked).unwrap_err().progress().unwrap();
    assert_eq!(progress.seconds_left.map(f32::round), Some(17.0));
    assert!(SLICES_RUN.get() < 3100 && !pool::is_awaited());
    go_on(crate::model::JobId(99));
    wait();
    assert!(SLICES_RUN.get() < 3100);
    go_on(progress.held.unwrap());
    assert!(pool::is_awaited());
    for _ in 0..80 {
        wait();
    }
    assert_eq!(answer(&asked), Ok(0));
}

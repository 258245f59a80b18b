//! The drill's state, and the timer that limits each card.

use crate::browser;
use crate::model::{Drill, Miss, Shared};
use gloo_timers::callback::Timeout;
use penney::Table;
use penney::page::Face;
use std::rc::Rc;
use yew::prelude::*;

pub enum Move {
    Start(Shared<Table>),
    Press(Face),
    TimeUp,
    GoOn,
}

#[derive(Default)]
pub struct Round {
    /// `None` until the reader starts.
    pub drill: Option<Drill>,
}

impl Reducible for Round {
    type Action = Move;

    fn reduce(self: Rc<Self>, action: Move) -> Rc<Self> {
        let now = browser::now();
        let mut drill = self.drill.clone();
        match (action, &mut drill) {
            (Move::Start(table), _) => drill = Some(Drill::new(table, browser::entropy(), now)),
            (Move::Press(face), Some(drill)) => drill.press(face, now),
            (Move::TimeUp, Some(drill)) => drill.miss(Miss::Late),
            (Move::GoOn, Some(drill)) => drill.go_on(now),
            (Move::Press(_) | Move::TimeUp | Move::GoOn, None) => {}
        }
        Rc::new(Self { drill })
    }
}

/// A round that sends itself [`Move::TimeUp`] when a card has been shown for too long.
#[hook]
pub fn use_round() -> UseReducerHandle<Round> {
    let round = use_reducer(Round::default);
    let running = round.drill.as_ref().filter(|drill| drill.missed.is_none());
    let shown_at = running.map(|drill| drill.shown_at);
    use_effect_with((shown_at, round.dispatcher()), |(shown_at, round)| {
        let round = round.clone();
        let timer =
            shown_at.map(|_| Timeout::new(Drill::ALLOWED, move || round.dispatch(Move::TimeUp)));
        || drop(timer)
    });
    round
}

//! How a component asks.

use super::questions::OddsOf;
use super::{Answer, Draft, Missing, Question, Subscription, pool};
use penney::{Game, Odds};
use std::rc::Rc;
use yew::prelude::*;

/// The finished answer. The component is drawn again as the work goes on.
#[hook]
pub fn use_answer<Q>(question: Q) -> Answer<Q::Answer>
where
    Q: Question,
{
    use_draft(Ok(question)).and_then(Draft::finished)
}

/// For a question that can be put only once another is answered.
#[hook]
pub fn use_follow_up<Q>(question: Result<Q, Missing>) -> Answer<Q::Answer>
where
    Q: Question,
{
    use_draft(question).and_then(Draft::finished)
}

/// The answer as far as it has got.
#[hook]
pub fn use_draft<Q>(question: Result<Q, Missing>) -> Result<Draft<Q::Answer>, Missing>
where
    Q: Question,
{
    let redraw = use_redraw();
    let kept = use_mut_ref(|| None::<Subscription<Q>>);
    let mut kept = kept.borrow_mut();
    kept.take_if(|subscription| question.as_ref() != Ok(subscription.question()));
    question.and_then(|question| {
        kept.get_or_insert_with(|| Subscription::new(question, redraw)).draft()
    })
}

/// The odds of a game, as far as they have got.
#[hook]
pub fn use_odds(game: &Game) -> Result<Draft<Odds>, Missing> {
    use_draft(Ok(OddsOf(game.clone())))
}

/// Whether any answer that holds the page is still to come.
#[hook]
pub fn use_is_awaited() -> bool {
    let redraw = use_redraw();
    use_memo((), |()| {
        pool::watch_page(&redraw);
        redraw
    });
    pool::is_awaited()
}

#[hook]
fn use_redraw() -> Rc<dyn Fn()> {
    let handle = use_force_update();
    Rc::new(move || handle.force_update())
}

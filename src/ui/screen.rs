//! The window: how much room it has, and what happens in it.

use crate::browser;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Screen {
    pub narrow: bool,
    pub short: bool,
    /// For a picture that is being saved, which can be as large as it needs.
    pub boundless: bool,
}

#[hook]
pub fn use_screen() -> Screen {
    use_context().expect("a provider above this component")
}

/// Listens from the first render on, and always with the latest `handle`. An effect would leave a
/// gap in which a quick key could be lost.
#[hook]
pub fn use_window_event(kind: &'static str, handle: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handle);
    use_memo((), |()| {
        browser::listen(kind, move |event| {
            let handle = latest.borrow().clone();
            handle.emit(event.clone());
        })
    });
}

/// Moves the focus to `selector` if a change of `showing` removed the element that had it.
#[hook]
pub fn use_focus_fallback<T>(showing: T, selector: &'static str)
where
    T: Copy + PartialEq + 'static,
{
    let last = use_mut_ref(|| showing);
    use_effect_with(showing, move |&showing| {
        if last.replace(showing) != showing {
            browser::frame::catch_focus(selector);
        }
    });
}

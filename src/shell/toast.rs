//! A passing message at the foot of the window.

use crate::context::use_dispatch;
use crate::model::{Action, Notice};
use crate::words;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

const MILLISECONDS_SHOWN: u32 = 8000;

#[component]
pub fn Toast() -> Html {
    let notice = use_context::<Option<Notice>>().flatten();
    let dispatch = use_dispatch();
    use_effect_with((notice.clone(), dispatch), |(notice, dispatch)| {
        let dispatch = dispatch.clone();
        let clear = move || dispatch.send(Action::Notify(None));
        let timeout = notice.as_ref().map(|_| Timeout::new(MILLISECONDS_SHOWN, clear));
        || drop(timeout)
    });
    html! { <p class="toast" aria-live="polite">{ notice.as_ref().map(words::notice) }</p> }
}

//! What just happened, which is also what a screen reader hears.

use crate::context::{use_names, use_session};
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn Status() -> Html {
    let session = use_session();
    let names = use_names();
    let result = words::paragraph([words::result(&session), words::goes_to(&session, &names)]);
    let (said, result) = match session.now.tape.last() {
        _ if session.is_busy() => (say!(status_playing), String::new()),
        None => (say!(status_ready), result),
        Some(_) if session.batched => {
            (say!(status_played, count = session.now.games()), words::score(&session))
        }
        Some(toss) => (words::shown(&session.game, toss), result),
    };
    html! { <p class="status" role="status">{ said }{ " " }<strong>{ result }</strong></p> }
}

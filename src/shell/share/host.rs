//! The address at which readers will find the page.

use crate::browser::address;
use crate::export;
use crate::ui::TextField;
use crate::words::say;
use std::cell::RefCell;
use yew::prelude::*;

/// GitHub Pages refuses an address of over about 7,300 characters, and other hosts not many more.
const LONGEST_ADDRESS: usize = 7000;

thread_local! {
    /// So that it need be typed only once, however often the dialog is closed.
    static TYPED_HOST: RefCell<String> = RefCell::default();
}

/// The address if it is known, and for a page on disk the field that asks for it.
#[hook]
pub fn use_host() -> (Option<String>, Html) {
    let redraw = use_force_update();
    if let Some(own) = address::hosted() {
        return (Some(own), Html::default());
    }
    let typed = TYPED_HOST.with_borrow(String::clone);
    let oninput = move |text| {
        TYPED_HOST.set(text);
        redraw.force_update();
    };
    let host = export::hosted_address(&typed);
    let why =
        if typed.is_empty() || host.is_some() { say!(host_why) } else { say!(host_not_an_address) };
    let field = html! {
        <div class="host">
            <TextField
                label={say!(host_question)}
                value={typed}
                hint="example.org/penney.html"
                {oninput}
            />
            <p class="note">{ why }</p>
        </div>
    };
    (host, field)
}

pub fn length_warning(address: &str) -> Html {
    html! {
        if address.len() > LONGEST_ADDRESS {
            <p class="notice" role="status">
                { say!(link_too_long, length = address.len(), most = LONGEST_ADDRESS) }
            </p>
        }
    }
}

//! The state, and the places that remember it: the address bar and storage.
//!
//! Both are written as soon as an action is applied. Yew may put off its effects, and a reload in
//! that gap would lose the action.

use crate::browser::address::{self, AddressBar};
use crate::browser::{self, frame, storage};
use crate::jobs::Jobs;
use crate::link::Link;
use crate::state::{Action, State};
use std::rc::Rc;

pub struct Store {
    pub state: Rc<State>,
    address_bar: AddressBar,
}

impl Store {
    pub fn open() -> Self {
        let link = Link::parse(&address::query());
        // A clicker's F5 must not cost the class its score, but elsewhere a seed starts from its first toss.
        let resume = storage::kept_game()
            .filter(|_| link.get("present") == Some("1") && address::was_reloaded());
        let jobs = Jobs::new(browser::now, browser::record_time);
        let mut state = State::new(link, browser::entropy(), jobs, resume);
        let stored = storage::everything();
        state.shelf.cannot_save = stored.is_none();
        stored.into_iter().flatten().for_each(|(key, value)| state.shelf.receive(&key, &value));
        Self { state: Rc::new(state), address_bar: AddressBar::default() }
    }

    pub fn apply(&mut self, action: Action) {
        let mut state = (*self.state).clone();
        state.apply(action);
        if state.link != self.state.link {
            self.write_address(&state);
        }
        if let Some(sheet) = &state.shelf.changed
            && state.shelf.changed != self.state.shelf.changed
        {
            let (key, value) = sheet.stored();
            state.shelf.cannot_save = storage::store(&key, &value).is_none();
        }
        if let Some(session) = state.session.as_ref().filter(|_| state.display.present) {
            storage::keep_game(&state.game_key, &session.saved());
        }
        self.state = Rc::new(state);
    }

    fn write_address(&mut self, state: &State) {
        if Link::parse(&address::query()) == state.link {
            self.address_bar.forget();
        } else if state.display.view != self.state.display.view && state.display.embed.is_none() {
            self.address_bar.push(&state.link.query());
            frame::turn_page();
        } else {
            self.address_bar.replace(state.link.query());
        }
    }
}

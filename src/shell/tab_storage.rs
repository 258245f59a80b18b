//! Keeping the sessions and matches for the life of the tab.

use crate::browser::address;
use crate::browser::storage::{self, Failure};
use crate::model::{Kept, Matches, Notice, Record, Session, Shared, Visit};
use indexmap::IndexMap;

/// What was last stored, so that only a change is stored again.
#[derive(Default)]
pub struct TabStorage {
    sessions: Vec<Shared<Session>>,
    matches: Matches,
}

impl TabStorage {
    pub fn restore_matches(&mut self) -> Matches {
        self.matches =
            storage::kept_matches().and_then(|it| Matches::restored(&it)).unwrap_or_default();
        self.matches.clone()
    }

    /// Tells the reader if something that they played could not be stored.
    pub fn follow(&mut self, visit: &mut Visit) {
        let live = visit.sessions.live();
        let mut is_lost = false;
        for session in live.iter().filter(|session| !self.sessions.contains(session)) {
            if storage::keep_game(session.id, &Record::of(session).text()) == Err(Failure::Full) {
                is_lost |= !session.is_empty();
                // The address has its real tosses, and a stale copy would overrule them.
                if session.has_real_tosses() {
                    storage::forget_game(session.id);
                }
            }
        }
        self.sessions = live.into();
        if self.matches != visit.matches {
            self.matches = visit.matches.clone();
            is_lost |= storage::keep_matches(&self.matches.stored()) == Err(Failure::Full);
        }
        if is_lost {
            visit.notice = Some(Notice::NotStored);
        }
    }
}

/// Every session that the tab has stored, by id.
pub fn records() -> IndexMap<u64, Record> {
    storage::kept_game_ids().into_iter().filter_map(|id| Some((id, record(Some(id))?))).collect()
}

/// The session of the history entry that is on show.
pub fn kept() -> Kept {
    let id = address::session_id();
    Kept { id, record: record(id) }
}

fn record(id: Option<u64>) -> Option<Record> {
    Record::read(&storage::kept_game(id)?)
}

//! How far the reader has got with "Your turn".

use penney::Game;
use penney::page::practice_pairs;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The patterns being solved. Until the reader begins, any fresh pair will do.
    pair: Option<Vec<String>>,
    pub method: Method,
    /// Each method has its own, so that trying the other loses nothing.
    shortcut: Attempt,
    equations: Attempt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    #[default]
    Shortcut,
    Equations,
}

/// The lines done, and the state of the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub done: usize,
    /// By blank. Those at the end that are still empty may be missing.
    pub typed: Vec<String>,
    pub has_hint: bool,
    /// Whether what is typed has been checked since it last changed.
    pub is_checked: bool,
}

impl Attempt {
    pub fn typed_in(&self, blank: usize) -> &str {
        self.typed.get(blank).map_or("", String::as_str)
    }

    pub fn typing(&self, blank: usize, text: String) -> Self {
        let mut typed = self.typed.clone();
        typed.resize(typed.len().max(blank + 1), String::new());
        typed[blank] = text;
        Self { typed, is_checked: false, ..*self }
    }

    pub fn at_next_line(&self) -> Self {
        Self { done: self.done + 1, ..Self::default() }
    }
}

/// The pairs to solve, in order.
pub struct Pairs {
    all: Vec<Game>,
    /// Those that the essay has not worked out.
    fresh: Vec<Game>,
}

impl Pairs {
    pub fn new(seen: &Game) -> Self {
        // One pattern alone rules out no pair.
        Self { all: practice_pairs(&seen.opening()), fresh: practice_pairs(seen) }
    }

    fn after(&self, game: &Game) -> &Game {
        let mut later = self.all.iter().skip_while(|&each| each != game).skip(1);
        later.find(|each| self.fresh.contains(each)).unwrap_or(self.first())
    }

    /// A game of all eight triples leaves no pair fresh.
    fn first(&self) -> &Game {
        self.fresh.first().unwrap_or(&self.all[0])
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    progress: Progress,
}

impl Progress {
    fn new(game: &Game, method: Method) -> Self {
        Self { pair: Some(game.all_spelt()), method, ..Self::default() }
    }

    /// The pair to show, and the progress that belongs to it.
    pub fn resume<'a>(&self, pairs: &'a Pairs) -> (&'a Game, Self) {
        let is_begun = |game: &&Game| self.pair.as_ref() == Some(&game.all_spelt());
        match pairs.all.iter().find(is_begun) {
            Some(game) => (game, self.clone()),
            None => (pairs.first(), Self::new(pairs.first(), self.method)),
        }
    }

    pub fn at_next_pair(&self, pairs: &Pairs) -> Self {
        Self::new(pairs.after(self.resume(pairs).0), self.method)
    }

    pub fn by_method(&self, method: Method) -> Self {
        Self { method, ..self.clone() }
    }

    pub fn attempt(&self) -> &Attempt {
        match self.method {
            Method::Shortcut => &self.shortcut,
            Method::Equations => &self.equations,
        }
    }

    pub fn with_attempt(&self, attempt: Attempt) -> Self {
        match self.method {
            Method::Shortcut => Self { shortcut: attempt, ..self.clone() },
            Method::Equations => Self { equations: attempt, ..self.clone() },
        }
    }

    pub fn stored(&self) -> String {
        let stored = Stored { version: VERSION, progress: self.clone() };
        serde_json::to_string(&stored).unwrap_or_default()
    }

    pub fn restored(text: &str) -> Option<Self> {
        let Stored { version, progress } = serde_json::from_str(text).ok()?;
        (version == VERSION).then_some(progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use penney::{Coin, Rules};

    fn pairs(seen: &[&str]) -> Pairs {
        let coin = Coin::fair("HT").unwrap();
        Pairs::new(&Game::try_with_rules(Rules::Classic, coin, seen).unwrap())
    }

    const VERSION_1: &str = concat!(
        r#"{"version":1,"pair":["HTH","TTH"],"method":"equations","#,
        r#""shortcut":{"done":2,"typed":[],"has_hint":false,"is_checked":false},"#,
        r#""equations":{"done":0,"typed":["","1/"],"has_hint":true,"is_checked":false}}"#,
    );

    #[test]
    fn work_keeps_its_pair_when_the_essay_turns_to_that_very_pair() {
        let pairs = pairs(&["HTH", "TTH"]);
        let stored = Progress::restored(VERSION_1).unwrap();
        let (game, progress) = stored.resume(&pairs);
        assert_eq!(game.all_spelt(), ["HTH", "TTH"]);
        assert_eq!(progress.attempt().typed_in(1), "1/");
        assert_eq!(progress.stored(), VERSION_1);
        assert_ne!(Progress::default().resume(&pairs).0, game);
    }

    #[test]
    fn another_pair_goes_round_the_fresh_ones() {
        let pairs = pairs(&["HTT", "HHT"]);
        let mut progress = Progress::default();
        for expected in pairs.fresh.iter().chain(&pairs.fresh) {
            assert_eq!(progress.resume(&pairs).0, expected);
            progress = progress.at_next_pair(&pairs);
        }
    }

    #[test]
    fn another_version_or_an_unknown_pair_starts_afresh() {
        assert_eq!(Progress::restored(&VERSION_1.replace(":1,", ":2,")), None);
        let unknown = Progress::restored(&VERSION_1.replace("HTH", "HX")).unwrap();
        assert_eq!(unknown.resume(&pairs(&["HTT", "HHT"])).1.attempt(), &Attempt::default());
    }
}

//! The changes that controls make to a link.

use super::setup::DEFAULT_RULES;
use super::{Link, View, spell};
use penney::page::{RULE_SETS, RuleSet};
use penney::{Game, Pattern};

const GAME_KEYS: [&str; 9] =
    ["patterns", "reply", "rules", "faces", "p", "weights", "limit", "tosses", "step"];

impl Link {
    pub fn in_view(self, view: View) -> Self {
        self.without(&["slide", "embed", "height"])
            .with("view", if view == View::Play { "" } else { view.name() })
    }

    /// The same display, showing the game of another link.
    pub fn playing(self, other: &Self) -> Self {
        let mut link = self.without(&GAME_KEYS).without(&["games", "within"]);
        RULE_SETS.iter().flat_map(|set| set.keys).for_each(|key| link.remove(key.name));
        other.0.iter().fold(link, |link, (key, text)| link.with(key, text))
    }

    /// Writes each pattern cleanly if it can be read, and otherwise as it was typed.
    pub fn between(self, typed: &[String], reply: bool) -> Self {
        let faces_if_unsaid = self.rule_set().map(|set| self.faces(set)).unwrap_or_default();
        let is_example = self.raw("patterns").is_none();
        let typed: Vec<_> = typed.iter().map(|text| text.replace(',', " ")).collect();
        let mut link =
            self.with("patterns", &typed.join(",")).with("reply", if reply { "best" } else { "" });
        let Ok(set) = link.rule_set() else { return link };
        if is_example && set.any_faces && faces_if_unsaid.len() > 2 {
            link.set("faces", &String::from_iter(faces_if_unsaid));
        }
        let faces = link.faces(set);
        let clean: Vec<_> =
            typed.into_iter().map(|text| spell(&text, &faces).unwrap_or(text)).collect();
        link.with("patterns", &clean.join(",")).without(&["step"])
    }

    /// Other rules, with the same patterns if they still make a game and the rules' example if not.
    pub fn under(self, set: &'static RuleSet, game: Option<&Game>) -> Self {
        let rules =
            Self::default().with("rules", if set.name == DEFAULT_RULES { "" } else { set.name });
        let Some(game) = game.filter(|game| game.coin().faces().len() == 2 && set.faces.len() == 2)
        else {
            return self.playing(&rules);
        };
        let p = self.get("p").filter(|_| set.has_coin).unwrap_or("").to_owned();
        let kept = self
            .clone()
            .playing(&rules)
            .with("p", &p)
            .between(&refaced(game, set.faces), self.wants_reply());
        if super::Setup::read(&kept, &Default::default()).is_ok() {
            kept
        } else {
            self.playing(&rules)
        }
    }

    /// Other faces, fair, with the same patterns if there are faces enough.
    pub fn with_faces(self, faces: &str, game: Option<&Game>) -> Self {
        let reply = self.wants_reply();
        let link = self
            .without(&["p", "weights", "tosses"])
            .with("faces", if faces == "HT" { "" } else { faces });
        match game.filter(|game| game.coin().faces().len() <= faces.len()) {
            Some(game) => link.between(&refaced(game, faces), reply),
            None => link.without(&["patterns", "reply"]),
        }
    }
}

fn refaced(game: &Game, faces: &str) -> Vec<String> {
    let letters = |pattern: &Pattern| {
        pattern.iter().filter_map(|&face| faces.chars().nth(face.into())).collect()
    };
    game.patterns().iter().map(letters).collect()
}

fn is_allowed(game: &Game, text: &str) -> bool {
    game.coin().pattern(text).and_then(|pattern| game.between(vec![pattern])).is_ok()
}

/// A pattern with one toss turned to its next face. Where faces may not repeat, two change places.
pub fn turned(game: &Game, pattern: &Pattern, place: usize) -> String {
    let (coin, mut tosses) = (game.coin(), pattern.to_vec());
    tosses[place] = (pattern[place] + 1) % coin.faces().len() as u8;
    if !is_allowed(game, &coin.spell(&tosses)) {
        let next = (pattern[place] + 1) % pattern.len() as u8;
        tosses = pattern.to_vec();
        tosses.swap(place, pattern.iter().position(|&face| face == next).unwrap_or(place));
    }
    coin.spell(&tosses)
}

/// Player 1's pattern cut or padded to this length, if the rules allow one.
pub fn resized(game: &Game, length: usize) -> Option<String> {
    let (coin, start) = (game.coin(), &game.pattern(0)[..length.min(game.pattern(0).len())]);
    let longer = (0..coin.faces().len() as u8)
        .map(|face| coin.spell(&[start, &vec![face; length - start.len()]].concat()));
    let any = || Some(coin.spell(game.all_patterns(length, 64)?.first()?));
    longer.chain(std::iter::once_with(any).flatten()).find(|text| is_allowed(game, text))
}

//! A change of rules or faces, which keeps all of the game that still makes sense.

use super::{Key, Link, Setup, spell, tosses};
use penney::page::Unit;
use penney::{Game, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Adapted {
    pub link: Link,
    pub lost: Vec<Lost>,
}

/// What could not be kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lost {
    Faces,
    Chances,
    Patterns,
    SomePatterns,
    Limit,
    Tosses,
}

impl Link {
    pub fn under(&self, rules: &Rules) -> Adapted {
        let name = if *rules == Rules::Classic { "" } else { rules.set().name };
        // What is half typed cannot be judged, so it stays as it is.
        let Ok(Setup { game, .. }) = Setup::read(self) else {
            let link = self.clone().without(&Key::SETTINGS).with(Key::Rules, name);
            return Adapted { link, lost: Vec::new() };
        };
        let example = self.clone().playing(&Self::default().with(Key::Rules, name));
        let mut adapted = Adapted { link: example, lost: Vec::new() };
        adapted.keep_coin(self, &game, rules);
        if self.given_patterns().is_some() {
            adapted.keep_patterns(&game, self.wants_reply(), rules);
        }
        adapted.keep(self, &[Key::Limit], true, Lost::Limit);
        let is_tossed_alike = |setup: Setup| {
            setup.game.real_faces() == game.real_faces() && setup.game.set().unit == Unit::Toss
        };
        let fits = Setup::read(&adapted.link).is_ok_and(is_tossed_alike);
        adapted.keep(self, &[Key::Seeded, Key::Tosses], fits, Lost::Tosses);
        adapted
    }

    /// Other faces, equally likely.
    pub fn with_faces(&self, faces: &str) -> Adapted {
        let old = self.faces(self.named_rules().unwrap_or_default().set());
        let new = Vec::from_iter(faces.chars());
        let bare = self.clone().without(&[Key::P, Key::Weights, Key::Seeded, Key::Tosses]);
        let link = bare.with(Key::Faces, faces);
        let mut adapted = Adapted { link, lost: Vec::new() };
        adapted.keep(self, &[Key::P, Key::Weights], old.len() == new.len(), Lost::Chances);
        adapted.keep(self, &[Key::Tosses], false, Lost::Tosses);
        if self.given_patterns().is_none() {
            return adapted;
        }
        let translated = |text: &String| match tosses(text, &old) {
            Ok(read) if spell(text, &new).is_err() => refaced(&read, &new),
            _ => Some(text.clone()),
        };
        match self.patterns().iter().map(translated).collect::<Option<Vec<_>>>() {
            Some(patterns) => adapted.link = adapted.link.between(&patterns, self.wants_reply()),
            None => {
                adapted.link = adapted.link.without(&[Key::Patterns, Key::Pick, Key::Reply]);
                adapted.lost.push(Lost::Patterns);
            }
        }
        adapted
    }
}

impl Adapted {
    /// Copies the keys that `old` has, if that is `sensible` and leaves a sound game.
    fn keep(&mut self, old: &Link, keys: &[Key], sensible: bool, otherwise: Lost) {
        let given = keys.iter().filter_map(|&key| Some((key, old.get(key)?)));
        let kept = given.fold(self.link.clone(), |link, (key, text)| link.with(key, text));
        if kept != self.link && !(sensible && self.accept(kept)) {
            self.lost.push(otherwise);
        }
    }

    fn accept(&mut self, link: Link) -> bool {
        let is_sound = Setup::read(&link).is_ok();
        if is_sound {
            self.link = link;
        }
        is_sound
    }

    fn keep_coin(&mut self, old: &Link, game: &Game, rules: &Rules) {
        let faces = String::from_iter(game.coin().faces());
        let is_chosen = old.get(Key::Faces).or(old.given_patterns()).is_some();
        if is_chosen && game.set().any_faces {
            if rules.set().any_faces {
                self.link.set(Key::Faces, if faces == rules.set().faces { "" } else { &faces });
            } else if game.coin().faces().len() > 2 {
                self.lost.push(Lost::Faces);
            }
        }
        if !game.coin().is_fair() {
            let fits = rules.set().has_coin && self.link.faces(rules.set()) == game.coin().faces();
            // Set without a check: the rules' example may not suit these faces, though the patterns do.
            match [Key::P, Key::Weights].into_iter().find(|&key| fits && old.get(key).is_some()) {
                Some(key) => self.link.set(key, old.get(key).unwrap_or_default()),
                None => self.lost.push(Lost::Chances),
            }
        }
    }

    fn keep_patterns(&mut self, game: &Game, wants_reply: bool, rules: &Rules) {
        let faces = self.link.faces(rules.set());
        let are_ranks = |rules: &Rules| *rules == Rules::Order;
        let is_comparable =
            faces.len() == game.coin().faces().len() && are_ranks(rules) == are_ranks(game.rules());
        let patterns: Vec<_> =
            game.patterns().iter().filter_map(|pattern| refaced(pattern, &faces)).collect();
        // Everyone; the first two; the first against the best reply.
        let lineups = [(game.players(), wants_reply), (2, false), (1, true)];
        for (players, reply) in lineups.into_iter().filter(|_| is_comparable) {
            let Some(kept) = patterns.get(..players) else { continue };
            if self.accept(self.link.clone().between(kept, reply)) {
                return self.lost.extend((players < game.players()).then_some(Lost::SomePatterns));
            }
        }
        self.lost.push(Lost::Patterns);
    }
}

/// The same tosses in other letters, if there are letters enough.
fn refaced(tosses: &[u8], faces: &[char]) -> Option<String> {
    tosses.iter().map(|&face| faces.get(usize::from(face))).collect()
}

//! A change of rules or faces, which keeps all of the game that still makes sense.

use super::{Group, Key, Link, ReadyCoin, Setup, pattern};
use penney::page::Unit;
use penney::{Fraction, Game, Pattern, Rules, limits};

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
    TossesMade,
    Tosses,
}

impl Link {
    fn copy_from(&mut self, other: &Self, group: Group) {
        for key in group.keys() {
            self.set(key, other.get(key).unwrap_or(""));
        }
    }

    pub fn under(&self, rules: &Rules) -> Adapted {
        let name = if *rules == Rules::Classic { "" } else { rules.set().name };
        // What is half typed cannot be judged, so it stays as it is.
        let Ok(Setup { game, .. }) = Setup::read(self) else {
            let link = self.clone().without(&Group::Settings.keys()).with(Key::Rules, name);
            return Adapted { link, lost: Vec::new() };
        };
        let example = self.clone().playing(&Self::default().with(Key::Rules, name));
        let mut adapted = Adapted { link: example, lost: Vec::new() };
        adapted.keep_coin(self, &game, rules);
        if self.given_patterns().is_some() {
            adapted.keep_patterns(&game, self.wants_reply(), rules);
        }
        adapted.keep(self, &[Key::Limit], true, Lost::Limit);
        adapted.keep(self, &[Key::After], true, Lost::TossesMade);
        adapted.link.copy_from(self, Group::Question);
        let is_tossed_alike = |setup: Setup| {
            setup.game.real_faces() == game.real_faces() && setup.game.set().unit == Unit::Toss
        };
        let fits = Setup::read(&adapted.link).is_ok_and(is_tossed_alike);
        adapted.keep(self, &[Key::Seeded, Key::Tosses], fits, Lost::Tosses);
        adapted
    }

    /// The same game on a coin with this chance of heads, or as much of it as such a coin allows.
    pub fn with_chance(&self, p: &Fraction) -> Adapted {
        let set = self.named_rules().unwrap_or_default().set();
        let mut adapted = Adapted { link: self.clone(), lost: Vec::new() };
        if !set.has_coin || !set.any_faces {
            adapted = self.under(&Rules::Classic);
        }
        if adapted.link.faces(adapted.link.named_rules().unwrap_or_default().set()).len() != 2 {
            let Adapted { link, lost } = adapted.link.with_coin(ReadyCoin::Coin);
            adapted = Adapted { link, lost: [adapted.lost, lost].concat() };
        }
        adapted.link = adapted.link.without(&Group::Chances.keys()).with(Key::P, &p.to_string());
        adapted
    }

    pub fn with_coin(&self, ready: ReadyCoin) -> Adapted {
        let old = self.faces(self.named_rules().unwrap_or_default().set());
        let new: Vec<_> = ready.faces().chars().collect();
        let bare = self.clone().without(&Group::Chances.keys()).without(&[
            Key::After,
            Key::Of,
            Key::Seeded,
            Key::Tosses,
        ]);
        let link = bare.with(Key::Faces, ready.faces()).with(Key::Weights, ready.weights());
        let mut adapted = Adapted { link, lost: Vec::new() };
        // The weights that came with a ready coin are not the reader's to lose.
        if self.get(Key::Weights) != Some(ReadyCoin::with_faces(&old).weights()) {
            adapted.keep(self, &Group::Chances.keys(), old.len() == new.len(), Lost::Chances);
        }
        adapted.keep(self, &[Key::After], false, Lost::TossesMade);
        adapted.keep(self, &[Key::Tosses], false, Lost::Tosses);
        if self.given_patterns().is_none() {
            return adapted.with_an_example();
        }
        let translated = |text: &String| match pattern(text, &old) {
            Ok(read) if pattern(text, &new).is_err() => refaced(&read, &new),
            _ => Some(text.clone()),
        };
        match self.patterns().iter().map(translated).collect::<Option<Vec<_>>>() {
            Some(patterns) => adapted.link = adapted.link.between(&patterns, self.wants_reply()),
            None => {
                adapted.link = adapted.link.without(&[Key::Patterns, Key::Pick, Key::Reply]);
                adapted.lost.push(Lost::Patterns);
                return adapted.with_an_example();
            }
        }
        adapted.without_unfindable_reply()
    }
}

impl Adapted {
    /// The usual example asks for the best reply to three tosses, which may be too long a search.
    fn with_an_example(mut self) -> Self {
        if self.link.get(Key::Weights) == Some(ReadyCoin::TwoDice.weights()) {
            self.link = self.link.between(&["12".into(), "77".into()], false);
        }
        self
    }

    fn without_unfindable_reply(mut self) -> Self {
        let is_unfindable = |Setup { game, wants_reply, .. }: Setup| {
            let is_searched = wants_reply && !(game.is_plain_race() && game.coin().is_fair());
            is_searched && game.all_patterns(game.pattern(0).len(), limits::CANDIDATES).is_none()
        };
        if Setup::read(&self.link).is_ok_and(is_unfindable)
            && self.accept(self.link.clone().without(&[Key::Reply]))
        {
            self.lost.push(Lost::SomePatterns);
        }
        self
    }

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
        let faces: String = game.coin().faces().iter().collect();
        let is_chosen = old.get(Key::Faces).or(old.given_patterns()).is_some();
        if is_chosen && game.set().any_faces {
            if rules.set().any_faces {
                self.link.set(Key::Faces, if faces == rules.set().faces { "" } else { &faces });
            } else if game.coin().faces().len() > 2 {
                self.lost.push(Lost::Faces);
            }
        }
        if !game.coin().is_fair() {
            let can_toss = if game.coin().is_independent() {
                rules.set().has_coin
            } else {
                rules.set().always_tosses
            };
            // Set without a check: the rules' example may not suit these faces, though the patterns
            // do.
            if can_toss && self.link.faces(rules.set()) == game.coin().faces() {
                self.link.copy_from(old, Group::Chances);
            } else {
                self.lost.push(Lost::Chances);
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
                if players < game.players() {
                    self.lost.push(Lost::SomePatterns);
                }
                return;
            }
        }
        self.lost.push(Lost::Patterns);
    }
}

/// The same pattern in other letters, if there are letters enough.
fn refaced(pattern: &Pattern, faces: &[char]) -> Option<String> {
    (usize::from(pattern.highest_face()) < faces.len()).then(|| pattern.spelt(faces))
}

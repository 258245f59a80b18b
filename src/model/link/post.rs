//! Links for a blog post: what an embed carries with it, and the pick that its figures share.

use super::{Group, Key, Link, Setup};
use crate::model::names::FigureName;

/// Longer than any pick, and short enough to read at once.
const LONGEST_PICK: usize = 10_000;

impl Link {
    /// For a reader to open the page as it is, without the keys that only an embed reads.
    pub fn for_readers(self) -> Self {
        self.without(&Group::Post.keys()).without(&[Key::Embed, Key::Height])
    }

    pub fn embedding(self, name: FigureName) -> Self {
        let link = self.without(&[Key::View, Key::Present, Key::Slide, Key::Lesson, Key::Votes]);
        link.with(Key::Embed, name.name()).fit_for_its_embed()
    }

    /// The opening has a game of its own, and starts before any pick.
    pub fn fit_for_its_embed(self) -> Self {
        let is_opening = self.get(Key::Embed) == Some(FigureName::Opening.name());
        if is_opening && !self.suits_the_opening() {
            self.playing(&Self::default()).without(&[Key::Votes])
        } else {
            self
        }
    }

    /// The patterns alone, as a query, so that each figure on a channel keeps its own coin and
    /// rules.
    pub fn pick_to_share(&self) -> Option<String> {
        let is_unpicked =
            self.get(Key::Embed) == Some(FigureName::Opening.name()) && self.pick().is_none();
        let reply = if self.wants_reply() { "best" } else { "" };
        let pick =
            Self::default().with(Key::Patterns, &self.patterns().join(",")).with(Key::Reply, reply);
        (!is_unpicked).then(|| pick.query())
    }

    /// With another figure's pick, unless that makes no game here, or this figure is about its own.
    pub fn following(&self, pick: &str) -> Option<Self> {
        let has_its_own = self.get(Key::Results).is_some()
            || self.get(Key::Embed) == Some(FigureName::Opening.name());
        if has_its_own || pick.len() > LONGEST_PICK {
            return None;
        }
        let picked = Self::parse(pick);
        picked.get(Key::Patterns)?;
        let patterns = picked.patterns();
        let link = if self.is_a_wait() {
            self.clone().between(patterns.get(..1)?, false)
        } else {
            self.clone().between(&patterns, picked.wants_reply())
        };
        (!link.has_game_of(self) && Setup::read(&link).is_ok()).then_some(link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_takes_only_the_patterns_and_only_if_they_make_a_game() {
        let follow = |own, pick| Link::parse(own).following(pick).map(|link| link.query());
        let pick = "patterns=HHH&reply=best&embed=table&p=0&theme=dark";
        assert_eq!(
            follow("patterns=HTT,HHT&p=1/3&step=4", pick).unwrap(),
            "?patterns=HHH&p=1/3&reply=best"
        );
        assert_eq!(follow("patterns=HH", pick).unwrap(), "?patterns=HHH");
        for pick in ["", "reply=best", "patterns=HH,HH", "patterns=<b>", "patterns=HTT,HHT"] {
            assert_eq!(follow("patterns=HTT,HHT", pick), None, "{pick}");
        }
        assert_eq!(follow("embed=opening", pick), None);
    }
}

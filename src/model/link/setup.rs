//! The keys that say what the game is.

use super::fault::Blame;
use super::reading::list;
use super::spelling::{guess_faces, spell};
use super::{Cause, Entered, Key, Limited, Link, LinkFault, at_most};
use penney::page::{Fault, RuleSet};
use penney::{Coin, Game, Rules, limits, number};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// With the patterns that were given, so without any best reply.
    pub game: Game,
    pub wants_reply: bool,
    pub seed: Option<u64>,
    pub entered: Entered,
}

impl Setup {
    pub fn read(link: &Link) -> Result<Self, LinkFault> {
        let game = game(link)?;
        link.place_among(Key::Reply, &["best"])?;
        let wants_reply = link.wants_reply();
        if wants_reply {
            let most = *game.set().players.end();
            at_most(most, game.players() + 1, Limited::PlayersWithReply).blame(Key::Reply)?;
        } else {
            game.check_players().blame(Key::Patterns)?;
        }
        let entered = link.entered(&game.real_faces())?;
        let seed = link.whole(Key::Seed, 0..=u64::MAX)?;
        let seed = entered.seeded.as_ref().map(|seeded| seeded.seed).or(seed);
        Ok(Self { game, wants_reply, seed, entered })
    }
}

impl Link {
    /// The rules that the link names, with their usual settings.
    pub fn named_rules(&self) -> Result<Rules, Fault> {
        self.get(Key::Rules).map_or(Ok(Rules::Classic), Rules::named)
    }

    /// The plain race opens with the hustler ready to reply; a variant opens on its own example.
    pub fn wants_reply(&self) -> bool {
        self.get(Key::Reply).or(self.pick()).is_some()
            || self.given_patterns().is_none() && self.named_rules() == Ok(Rules::Classic)
    }

    /// `None` where the link leaves the patterns to an example.
    pub(super) fn given_patterns(&self) -> Option<&str> {
        self.raw(Key::Patterns).or(self.pick())
    }

    /// The text of each player's pattern, or the rules' example if the link gives none.
    pub fn patterns(&self) -> Vec<String> {
        if let Some(text) = self.given_patterns() {
            return text.splitn(4 * limits::PLAYERS, ',').map(String::from).collect();
        }
        let Ok(rules) = self.named_rules() else { return vec![String::new()] };
        let set = rules.set();
        let faces = self.faces(set);
        let refaced = |example: &&str| {
            let places = example.chars().filter_map(|letter| set.faces.find(letter));
            places.filter_map(|place| faces.get(place)).collect()
        };
        set.example[..if self.wants_reply() { 1 } else { 2 }].iter().map(refaced).collect()
    }

    pub fn faces(&self, set: &RuleSet) -> Vec<char> {
        let faces = match (self.get(Key::Faces), self.given_patterns()) {
            (Some(faces), _) if set.any_faces => faces,
            (_, Some(text)) if set.any_faces => {
                guess_faces(&Vec::from_iter(text.split(',').take(64)), set.faces)
            }
            _ => set.faces,
        };
        faces.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).collect()
    }
}

fn game(link: &Link) -> Result<Game, LinkFault> {
    let rules = rules(link)?;
    let coin = coin(link, rules.set())?;
    let patterns = patterns(link, &rules, &coin).blame(Key::Patterns)?;
    let patterns: Vec<_> = patterns.iter().map(String::as_str).collect();
    let game = Game::try_with_rules(rules, coin, &patterns).blame(Key::Patterns)?;
    match link.count(Key::Limit, limits::LIMIT)? {
        Some(limit) => game.try_with_limit(limit).blame(Key::Limit),
        None => Ok(game),
    }
}

fn rules(link: &Link) -> Result<Rules, LinkFault> {
    let mut rules = link.named_rules().blame(Key::Rules)?;
    for setting in rules.settings() {
        let key = Key::of(&setting);
        if let Some(text) = link.get(key) {
            rules = rules.with(setting.reread(text).blame(key)?);
        }
    }
    Ok(rules)
}

fn patterns(link: &Link, rules: &Rules, coin: &Coin) -> Result<Vec<String>, Cause> {
    let players = link.given_patterns().map_or(1, |text| text.split(',').count());
    at_most(limits::PLAYERS, players, Limited::Players)?;
    let read = |text: &String| {
        // Where the faces are ranks, a face that is too high means a pattern that is too long.
        if *rules == Rules::Order {
            let ranks = text.chars().filter(char::is_ascii_digit).count();
            at_most(*rules.set().lengths.end(), ranks, Limited::Ranks)?;
        }
        Ok(spell(text, coin.faces())?)
    };
    link.patterns().iter().map(read).collect()
}

fn coin(link: &Link, set: &RuleSet) -> Result<Coin, LinkFault> {
    let faces = String::from_iter(link.faces(set));
    let fair = Coin::try_fair(&faces).blame(Key::Faces)?;
    match (link.get(Key::P), link.get(Key::Weights)) {
        _ if !set.has_coin => Ok(fair),
        (None, None) => Ok(fair),
        (Some(p), Some(_)) => Err(Key::P.fault(Cause::BothPAndWeights { p: p.into() })),
        (Some(p), None) if fair.faces().len() > 2 => {
            Err(Key::P.fault(Cause::PNeedsTwoFaces { p: p.into(), faces }))
        }
        (Some(p), None) => {
            let p = number::chance(Key::P.name(), p).blame(Key::P)?;
            Coin::try_biased(&faces, &p).blame(Key::P)
        }
        (None, Some(text)) => weighted(&faces, text).blame(Key::Weights),
    }
}

fn weighted(faces: &str, text: &str) -> Result<Coin, Cause> {
    let parts = list(text.trim_matches(['[', ']', '(', ')']));
    at_most(limits::FACES, parts.len(), Limited::Weights)?;
    let weights = parts.iter().map(|part| number::fraction(Key::Weights.name(), part));
    Ok(Coin::try_weighted(faces, &weights.collect::<Result<Vec<_>, _>>()?)?)
}

//! The keys that say what the game is.

use super::fault::Blame;
use super::spelling::pattern;
use super::{Cause, Entered, Key, Limited, Link, LinkFault, at_most};
use penney::page::{Face, Fault, Unsuited};
use penney::{Coin, Game, Pattern, Rules, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// With the patterns that were given, so without any best reply.
    pub game: Game,
    pub wants_reply: bool,
    pub seed: Option<u64>,
    pub entered: Entered,
    /// Seeded tosses to make on opening, after the entered ones.
    pub played: u64,
}

impl Setup {
    pub fn read(link: &Link) -> Result<Self, LinkFault> {
        if link.shows_statistic() {
            return Self::of_coin_alone(link);
        }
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
        let played = link.whole(Key::Played, 0..=super::Seeded::MOST_TOSSES)?.unwrap_or(0);
        Ok(Self { game, wants_reply, seed, entered, played })
    }

    /// A count or a streak races no patterns, but it has a coin and a seed. The shortest game holds
    /// them.
    fn of_coin_alone(link: &Link) -> Result<Self, LinkFault> {
        let game =
            Game::try_of_patterns(Rules::Classic, link.plain_coin()?, vec![Pattern::run(vec![0])]);
        let seed = link.whole(Key::Seed, 0..=u64::MAX)?;
        Ok(Self {
            game: game.blame(Key::P)?,
            wants_reply: false,
            seed,
            entered: Entered::default(),
            played: 0,
        })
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

    /// Whether there is one pattern and no rival.
    pub(super) fn is_a_wait(&self) -> bool {
        self.patterns().len() == 1 && !self.wants_reply()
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

    /// They may be written with repeats, as in `H{5}`.
    pub(super) fn tosses_made(&self, coin: &Coin) -> Result<Vec<Face>, LinkFault> {
        let Some(text) = self.get(Key::After) else { return Ok(Vec::new()) };
        match pattern(text, &coin.letters()).blame(Key::After)? {
            run if run.is_plain() => Ok(run.to_vec()),
            _ => Err(Key::After.fault(Cause::NotARun { text: text.into() })),
        }
    }
}

fn game(link: &Link) -> Result<Game, LinkFault> {
    let rules = rules(link)?;
    let coin = link.coin(rules.set())?;
    let patterns = patterns(link, &rules, &coin).blame(Key::Patterns)?;
    let game = Game::try_of_patterns(rules, coin, patterns).map_err(|fault| match fault {
        Fault::Unsuited(Unsuited::CoinWithMemory) if link.get(Key::Next).is_some() => {
            Key::Next.fault(fault)
        }
        Fault::Unsuited(Unsuited::CoinWithMemory) => Key::Cycle.fault(fault),
        _ => Key::Patterns.fault(fault),
    })?;
    let made = link.tosses_made(game.coin())?;
    let game = game.try_after(made).blame(Key::After)?;
    let longest = if game.set().has_chain { limits::LONG_LIMIT } else { limits::LIMIT };
    match link.count(Key::Limit, longest)? {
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

fn patterns(link: &Link, rules: &Rules, coin: &Coin) -> Result<Vec<Pattern>, Cause> {
    let players = link.given_patterns().map_or(1, |text| text.split(',').count());
    at_most(limits::PLAYERS, players, Limited::Players)?;
    let read = |text: &String| {
        // Where the faces are ranks, a face that is too high means a pattern that is too long.
        if *rules == Rules::Order {
            let ranks = text.chars().filter(char::is_ascii_digit).count();
            at_most(*rules.set().lengths.end(), ranks, Limited::Ranks)?;
        }
        pattern(text, coin.faces())
    };
    link.patterns().iter().map(read).collect()
}

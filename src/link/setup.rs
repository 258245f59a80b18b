//! The keys that say what the game is and what is asked about it.

use super::spelling::{guess_faces, spell, tosses};
use super::{Display, Fault, Link, View};
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use penney::page::{Face, Result, RuleSet, Stake, at_most, choose, grouped, quoted};
use penney::{Coin, Error, Fraction, Game, limits, nocoin, number};

pub const DEFAULT_RULES: &str = "classic";
const MOST_REAL_TOSSES: usize = 100_000;

#[derive(Clone)]
pub struct Setup {
    /// With the patterns that were given, so without any best reply.
    pub game: Game,
    pub wants_reply: bool,
    pub seed: Option<u64>,
    pub tosses: Vec<Face>,
    pub games: Option<u64>,
    pub within: Option<usize>,
    pub stake: Stake,
    pub match_length: usize,
    pub evening: usize,
    pub risk: Fraction,
    pub range: Range,
    pub numbers: Option<[BigInt; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    UpTo(u64),
    Birthdays,
}

impl Setup {
    pub fn read(link: &Link, display: &Display) -> std::result::Result<Self, Fault> {
        let game = game(link)?;
        let reply = link.get("reply").map(|text| choose("reply", text, &["best"])).transpose();
        let wants_reply = reply.map_err(Fault::of("reply"))?.is_some() || link.wants_reply();
        if wants_reply {
            at_most(
                game.set().players[1],
                game.players() + 1,
                "players under these rules, counting the reply",
            )
            .map_err(Fault::of("reply"))?;
        } else {
            game.check_players().map_err(Fault::of("patterns"))?;
        }
        // A view's own keys cannot be at fault in another view.
        let own =
            |view, key| link.get(key).filter(|_| display.view == view || display.embed.is_some());
        let count =
            |view, key, most| own(view, key).map(|text| whole(key, text, 1, most)).transpose();
        let match_length =
            count(View::Hustle, "match", limits::MATCH as u64)?.unwrap_or(5) as usize;
        if match_length.is_multiple_of(2) {
            let message =
                format!("A best of “{match_length}” could end level. Use an odd number for match.");
            return Err(Fault { key: "match", message });
        }
        let real = link.get("tosses").filter(|_| !game.real_faces().is_empty()).unwrap_or("");
        let tosses = tosses(real, &game.real_faces()).map_err(Fault::of("tosses"))?;
        at_most(MOST_REAL_TOSSES, tosses.len(), "real tosses").map_err(Fault::of("tosses"))?;
        Ok(Self {
            wants_reply,
            tosses,
            seed: link.get("seed").map(|text| whole("seed", text, 0, u64::MAX)).transpose()?,
            games: own(View::Lab, "games")
                .map(|text| whole("games", text, 0, limits::SIMULATED_GAMES))
                .transpose()?,
            within: count(View::Lab, "within", limits::LIMIT as u64)?.map(|tosses| tosses as usize),
            stake: stake(own(View::Hustle, "stake").unwrap_or("1:1"))
                .map_err(Fault::of("stake"))?,
            match_length,
            evening: count(View::Hustle, "evening", limits::MATCH as u64)?.unwrap_or(20) as usize,
            risk: number::chance("risk", own(View::Hustle, "risk").unwrap_or("5%"))
                .map_err(Fault::of("risk"))?,
            range: match own(View::NoCoin, "range").unwrap_or("31") {
                text if text.eq_ignore_ascii_case("birthdays") => Range::Birthdays,
                text => Range::UpTo(whole("range", text, 1, nocoin::RANGE)?),
            },
            numbers: own(View::NoCoin, "numbers")
                .map(numbers)
                .transpose()
                .map_err(Fault::of("numbers"))?,
            game,
        })
    }
}

impl Link {
    pub fn rule_set(&self) -> Result<&'static RuleSet> {
        RuleSet::named(self.get("rules").unwrap_or(DEFAULT_RULES))
    }

    /// The plain race opens with the hustler ready to reply; a variant opens on its own example.
    pub fn wants_reply(&self) -> bool {
        self.get("reply").is_some()
            || self.raw("patterns").is_none() && self.rule_set().is_ok_and(|set| set.is_plain_race)
    }

    /// The text of each player's pattern, or the rules' example if the link gives none.
    pub fn patterns(&self) -> Vec<String> {
        if let Some(text) = self.raw("patterns") {
            return text.splitn(4 * limits::PLAYERS, ',').map(String::from).collect();
        }
        let Ok(set) = self.rule_set() else { return vec![String::new()] };
        let faces = self.faces(set);
        let refaced = |example: &&str| {
            let places = example.chars().filter_map(|letter| set.faces.find(letter));
            places.filter_map(|place| faces.get(place)).collect()
        };
        set.example[..if self.wants_reply() { 1 } else { 2 }].iter().map(refaced).collect()
    }

    pub fn faces(&self, set: &RuleSet) -> Vec<char> {
        let faces = match (self.get("faces"), self.raw("patterns")) {
            (Some(faces), _) if set.any_faces => faces,
            (_, Some(text)) if set.any_faces => {
                guess_faces(&Vec::from_iter(text.split(',').take(64)), set.faces)
            }
            _ => set.faces,
        };
        faces.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).collect()
    }
}

fn game(link: &Link) -> std::result::Result<Game, Fault> {
    let set = link.rule_set().map_err(Fault::of("rules"))?;
    let coin = coin(link, set)?;
    let mut keys = Vec::new();
    for key in set.keys {
        let text = link.get(key.name).unwrap_or(key.default);
        key.read(text).map_err(Fault::of(key.name))?;
        keys.push((key.name, text));
    }
    let players = link.raw("patterns").map_or(1, |text| text.split(',').count());
    at_most(limits::PLAYERS, players, "players").map_err(Fault::of("patterns"))?;
    // Where the faces are ranks, a face that is too high means a pattern that is too long.
    let is_ranked = set.faces.starts_with('1') && !set.any_faces;
    for text in link.patterns().iter().filter(|_| is_ranked) {
        let length = text.chars().filter(char::is_ascii_digit).count();
        at_most(set.lengths[1], length, "numbers in an order pattern")
            .map_err(Fault::of("patterns"))?;
    }
    let patterns: Result<Vec<_>> =
        link.patterns().iter().map(|text| spell(text, coin.faces())).collect();
    let patterns = patterns.map_err(Fault::of("patterns"))?;
    let patterns: Vec<_> = patterns.iter().map(String::as_str).collect();
    let game = Game::variant(set.name, &keys, coin, &patterns).map_err(Fault::of("patterns"))?;
    match link.get("limit") {
        Some(text) => game
            .with_limit(whole("limit", text, 1, limits::LIMIT as u64)? as usize)
            .map_err(Fault::of("limit")),
        None => Ok(game),
    }
}

fn coin(link: &Link, set: &RuleSet) -> std::result::Result<Coin, Fault> {
    let faces = String::from_iter(link.faces(set));
    let fair = Coin::fair(&faces).map_err(Fault::of("faces"))?;
    let refuse = |message| Err(Fault { key: "p", message });
    match (link.get("p"), link.get("weights")) {
        _ if !set.has_coin => Ok(fair),
        (None, None) => Ok(fair),
        (Some(p), Some(_)) => {
            refuse(format!("{} for p and the weights both set the coin. Keep one.", quoted(p)))
        }
        (Some(p), None) if fair.faces().len() > 2 => refuse(format!(
            "{} for p suits two faces, and {} has more. Give weights instead.",
            quoted(p),
            quoted(&faces)
        )),
        (Some(p), None) => {
            number::chance("p", p).and_then(|p| Coin::biased(&faces, &p)).map_err(Fault::of("p"))
        }
        (None, Some(text)) => weights(text)
            .and_then(|weights| Coin::weighted(&faces, &weights))
            .map_err(Fault::of("weights")),
    }
}

fn weights(text: &str) -> Result<Vec<Fraction>> {
    let parts = list(text.trim_matches(['[', ']', '(', ')']));
    at_most(limits::FACES, parts.len(), "weights")?;
    parts.iter().map(|part| number::fraction("weights", part)).collect()
}

/// Splits at the first kind of separator present, so that `0,5; 0,5` is two numbers.
fn list(text: &str) -> Vec<&str> {
    let separator = [';', ':', ','].into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ');
    text.split(separator).filter(|part| separator != ' ' || !part.is_empty()).collect()
}

fn stake(text: &str) -> Result<Stake> {
    let plain = text.to_ascii_lowercase().replace("-to-", ":").replace("to", ":");
    let sides = plain.split_once(':').or_else(|| plain.split_once(['/', '-']));
    let side = |side| number::fraction("stake", side);
    match sides.map(|(risk, prize)| (side(risk), side(prize))) {
        Some((Ok(risk), Ok(prize))) if risk.numer().bits() + prize.numer().bits() > 0 => {
            Ok(Stake { risk, prize })
        }
        Some((Err(error @ Error::TooLarge(_)), _) | (_, Err(error @ Error::TooLarge(_)))) => {
            Err(error)
        }
        _ => Err(Error::Invalid(format!(
            "{} is not a stake. Write it like 3:2, to risk 3 to win 2.",
            quoted(text)
        ))),
    }
}

fn numbers(text: &str) -> Result<[BigInt; 3]> {
    match list(text)[..] {
        [a, b, c] => Ok([nocoin::number(a)?, nocoin::number(b)?, nocoin::number(c)?]),
        _ => Err(Error::Invalid(format!(
            "{} is not three numbers. Write them like 3,4,5.",
            quoted(text)
        ))),
    }
}

/// Reads `1000000`, `1,000,000`, `1e6` or `10^6`.
fn whole(key: &'static str, text: &str, least: u64, most: u64) -> std::result::Result<u64, Fault> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let plain =
        text.replace(|mark| mark == '_' || mark == ',' && is_grouped, "").replace("10^", "1e");
    let value = number::fraction(key, &plain).ok().filter(Fraction::is_integer);
    value.and_then(|value| value.numer().to_u64()).filter(|value| (least..=most).contains(value)).ok_or_else(|| {
        let (text, most) = (quoted(text), grouped(most));
        Fault { key, message: format!("{text} will not do for {key}. Use a whole number from {least} to the limit of {most}.") }
    })
}

//! The lab's questions: as a sentence with blanks, and said back whole.

use super::{
    against, coin_conditions, conditions, face_name, in_words, one_of, paragraph, percentage, say,
    shortened, slot, steps, story, unit,
};
use crate::model::link::{AboutRace, AboutStatistic, Asking};
use penney::page::Kind;
use penney::{Coin, Fraction, Game, Overlaps, Rules};

/// A description longer than this is cut short.
const LONGEST: usize = 240;

pub fn question_start(asking: Asking, rules: &Rules) -> String {
    match asking {
        Asking::Race => say!(ask_race),
        Asking::Wait => say!(ask_wait),
        Asking::Within => say!(ask_within),
        Asking::Sure => say!(ask_sure, unit = unit(rules)),
        Asking::Count => say!(ask_count),
        Asking::Streak => say!(ask_streak),
        Asking::Turns => say!(ask_turns),
    }
}

/// With a [`slot`] for each blank, numbered in the order of the English.
pub fn question_rest(asking: Asking, rules: &Rules) -> String {
    let [first, second, third, fourth] = [0, 1, 2, 3].map(slot);
    match asking {
        Asking::Race => say!(blanks_race, patterns = first),
        Asking::Wait => say!(blanks_wait, patterns = first),
        Asking::Within => {
            say!(blanks_within, patterns = first, number = second, unit = unit(rules))
        }
        Asking::Sure => say!(blanks_sure, number = first, patterns = second),
        Asking::Count => {
            say!(blanks_count, patterns = first, number = second, overlaps = third, k = fourth)
        }
        Asking::Streak => say!(blanks_streak, face = first, number = second, k = third),
        Asking::Turns => say!(blanks_turns, number = first, patterns = second),
    }
}

/// A chance that the reader typed, which is not to be rounded to 100%.
pub fn as_typed_percent(chance: &Fraction) -> String {
    percentage(chance, 12)
}

fn fairness(coin: &Coin) -> String {
    if coin.is_fair() { say!(condition_fair, faces = coin.faces().len()) } else { String::new() }
}

pub fn race_as_read(game: &Game, about: &AboutRace) -> String {
    let each =
        || (0..game.players()).map(|player| in_words(game.pattern(player), game.coin().faces()));
    let patterns = shortened(&one_of(each()), LONGEST);
    let unit = unit(game.rules());
    let question = match (about.asking, about.within, &about.sure, about.turns) {
        (Asking::Within, Some(tosses), ..) => {
            say!(read_within, patterns, steps = steps(game, tosses))
        }
        (Asking::Sure, _, Some(sure), _) => {
            say!(read_sure, patterns, unit, sure = as_typed_percent(sure))
        }
        (Asking::Turns, .., Some(people)) => say!(read_turns, patterns, people),
        _ if about.asking == Asking::Wait || game.is_a_wait() => say!(read_wait, patterns, unit),
        _ if game.players() == 1 => say!(read_appears, patterns),
        _ => say!(read_race, patterns = shortened(&against(each()), LONGEST)),
    };
    let rule = if game.set().is_plain_race { String::new() } else { story(game.rules()).rule };
    let fairness = if game.set().has_coin { fairness(game.coin()) } else { String::new() };
    paragraph([question, rule, fairness, conditions(game)])
}

pub fn statistic_as_read(AboutStatistic { statistic, .. }: &AboutStatistic) -> String {
    let game = statistic.game();
    let faces = game.coin().faces();
    let steps = steps(game, statistic.tosses() as u64);
    let patterns = shortened(&in_words(game.pattern(0), faces), LONGEST);
    let question = match statistic.kind() {
        Kind::Appearances(Overlaps::Counted) => say!(read_count, patterns, steps),
        Kind::Appearances(Overlaps::Skipped) => say!(read_count_afresh, patterns, steps),
        Kind::Streak(Some(face)) => say!(read_streak, face = face_name(faces, face.into()), steps),
        Kind::Streak(None) => say!(read_streak_of_any, steps),
    };
    let is_cut_off = matches!(statistic.kind(), Kind::Streak(_)) && !game.tosses_made().is_empty();
    let cut_off = if is_cut_off { say!(read_streak_after) } else { String::new() };
    paragraph([question, fairness(game.coin()), coin_conditions(game), cut_off])
}

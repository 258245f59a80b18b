//! The lab's questions: as a sentence with blanks, and said back whole.

use super::{
    against, called, capitalised, coin_conditions, conditions, face_name, in_words, one_of,
    paragraph, percentage, say, shortened, slot, steps, story, unit,
};
use crate::model::link::{AboutRace, AboutStatistic, Asking};
use penney::page::Kind;
use penney::{Coin, Fraction, Game, Overlaps, Rules};

/// A description longer than this is cut short.
const LONGEST: usize = 240;
const LONGEST_IN_LABEL: usize = 40;

pub fn question_start(asking: Asking, rules: &Rules) -> String {
    match asking {
        Asking::Race => say!(ask_race),
        Asking::Wait => say!(ask_wait),
        Asking::Within => say!(ask_within),
        Asking::Sure => say!(ask_sure, unit = unit(rules)),
        Asking::Count => say!(ask_count),
        Asking::Streak => say!(ask_streak),
        Asking::Turns => say!(ask_turns, unit = unit(rules)),
    }
}

/// Whether this question is put as one about the game's end, and not about a pattern coming up.
///
/// Under a variant a pattern can come up and play go on, or the game end without it. A limit too
/// ends a game without it, but the chance of seeing it in time still has an answer.
fn is_about_the_end(asking: Asking, rules: &Rules, has_limit: bool) -> bool {
    let needs_the_pattern_to_end_it = match asking {
        Asking::Wait | Asking::Turns => true,
        Asking::Race | Asking::Within | Asking::Sure | Asking::Count | Asking::Streak => false,
    };
    !rules.set().is_plain_race || has_limit && needs_the_pattern_to_end_it
}

/// Whether a game ends when one of its patterns comes up, and only then.
fn ends_on_sight(game: &Game) -> bool {
    game.set().is_plain_race && game.limit().is_none()
}

/// The label of the chance that the game is over within so many tosses.
pub fn within_label(game: &Game, tosses: u64) -> String {
    let steps = steps(game, tosses);
    if ends_on_sight(game) { say!(fact_within, steps) } else { say!(fact_over_within, steps) }
}

/// The label of the tosses by which the game is over with this chance.
pub fn needed_label(game: &Game, sure: &Fraction) -> String {
    let (unit, sure) = (unit(game.rules()), as_typed_percent(sure));
    capitalised(&if ends_on_sight(game) {
        say!(fact_needed, unit, sure)
    } else {
        say!(fact_needed_to_end, unit, sure)
    })
}

/// The label of the chance that a pattern comes up within so many tosses.
pub fn seen_within_label(game: &Game, tosses: u64) -> String {
    say!(fact_seen_within, patterns = any_pattern(game), steps = steps(game, tosses))
}

/// The label of the tosses by which a pattern has come up with this chance.
pub fn needed_to_see_label(game: &Game, sure: &Fraction) -> String {
    let (unit, sure) = (unit(game.rules()), as_typed_percent(sure));
    capitalised(&say!(fact_needed_to_see, unit, sure, patterns = any_pattern(game)))
}

fn any_pattern(game: &Game) -> String {
    shortened(&one_of((0..game.players()).map(|player| called(game, player))), LONGEST_IN_LABEL)
}

/// With a [`slot`] for each blank, numbered in the order of the English.
pub fn question_rest(asking: Asking, rules: &Rules, has_limit: bool) -> String {
    let [first, second, third, fourth] = [0, 1, 2, 3].map(slot);
    let unit = unit(rules);
    let of_end = is_about_the_end(asking, rules, has_limit);
    match asking {
        Asking::Race => say!(blanks_race, patterns = first),
        Asking::Wait if of_end => say!(blanks_wait_end, patterns = first),
        Asking::Wait => say!(blanks_wait, patterns = first),
        Asking::Within if of_end => {
            say!(blanks_within_end, patterns = first, number = second, unit)
        }
        Asking::Within => say!(blanks_within, patterns = first, number = second, unit),
        Asking::Sure if of_end => say!(blanks_sure_end, number = first, patterns = second),
        Asking::Sure => say!(blanks_sure, number = first, patterns = second),
        Asking::Count => {
            say!(blanks_count, patterns = first, number = second, overlaps = third, k = fourth)
        }
        Asking::Streak => say!(blanks_streak, face = first, number = second, k = third),
        Asking::Turns if of_end => say!(blanks_turns_end, number = first, patterns = second),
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
    let of_end = is_about_the_end(about.asking, game.rules(), game.limit().is_some());
    let is_wait = about.asking == Asking::Wait || game.is_a_wait();
    let question = match (about.asking, about.within, &about.sure, about.turns) {
        (Asking::Within, Some(tosses), ..) if of_end => {
            say!(read_within_end, patterns, steps = steps(game, tosses))
        }
        (Asking::Within, Some(tosses), ..) => {
            say!(read_within, patterns, steps = steps(game, tosses))
        }
        (Asking::Sure, _, Some(sure), _) if of_end => {
            say!(read_sure_end, patterns, unit, sure = as_typed_percent(sure))
        }
        (Asking::Sure, _, Some(sure), _) => {
            say!(read_sure, patterns, unit, sure = as_typed_percent(sure))
        }
        (Asking::Turns, .., Some(people)) if of_end => say!(read_turns_end, patterns, people),
        (Asking::Turns, .., Some(people)) => say!(read_turns, patterns, people),
        _ if is_wait && of_end => say!(read_wait_end, patterns, unit),
        _ if is_wait => say!(read_wait, patterns, unit),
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

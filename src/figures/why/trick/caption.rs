//! What the figure says of the reply so far.

use super::{Built, has_other_reply};
use crate::ask::Answer;
use crate::words::{self, Written, say};
use penney::page::{Face, Reply, RuleOfThumb};
use penney::{Game, Pattern};

pub fn caption(
    game: &Game,
    built: Built,
    rule: &RuleOfThumb,
    replies: &Answer<Vec<Reply>>,
) -> String {
    let opening = game.pattern(0);
    let by_rule = opening.hustled();
    let remark = match built {
        Built::Nothing => say!(trick_invitation, opening = game.written(0)),
        Built::Ending => say!(trick_choose_front),
        Built::Whole(front) => {
            let tried = with_front(front, opening);
            if tried == by_rule {
                verdict(game, rule)
            } else if let Ok(replies) = replies {
                other_front(game, &tried, replies)
            } else {
                String::new()
            }
        }
    };
    let in_play = if has_other_reply(game) {
        let reply = words::run(game.coin(), &by_rule);
        say!(trick_not_in_play, pattern = game.written(1), reply)
    } else {
        String::new()
    };
    words::paragraph([remark, in_play])
}

/// The opening without its last face, and with this one in front.
fn with_front(front: Face, opening: &Pattern) -> Pattern {
    Pattern::run([&[front], &opening[..opening.len() - 1]].concat())
}

fn often(reply: &Reply) -> String {
    words::how_often(&reply.odds.wins[1])
}

fn verdict(game: &Game, rule: &RuleOfThumb) -> String {
    let written = |reply: &Reply| words::run(game.coin(), &reply.pattern);
    match rule {
        RuleOfThumb::Best(reply) => say!(trick_best, reply = written(reply), often = often(reply)),
        RuleOfThumb::Beaten { by_rule, best } => say!(
            trick_beaten,
            reply = written(by_rule),
            often = often(by_rule),
            best = written(best),
            best_often = often(best),
        ),
        RuleOfThumb::NotAllowed(reply) => {
            say!(trick_not_allowed, reply = words::run(game.coin(), reply))
        }
    }
}

fn other_front(game: &Game, tried: &Pattern, replies: &[Reply]) -> String {
    let reply = words::run(game.coin(), tried);
    match replies.iter().find(|reply| reply.pattern == *tried) {
        Some(found) => say!(trick_other_front, reply, often = often(found)),
        None if tried == game.pattern(0) => say!(trick_same_pattern, reply),
        None => say!(trick_other_not_allowed, reply),
    }
}

//! Finding a race that the slower pattern wins.

use crate::fault::error::{Result, invalid};
use crate::game::Game;
use crate::numbers::exact::approximate;
use crate::solve::conway::wait;
use crate::solve::odds::{Detail, Length};
use crate::work::Work;

/// The game itself if it is one, with the slower pattern first. Otherwise the most lopsided such pair of
/// the shortest length that has any, among lengths with up to 32 patterns.
pub async fn slower_favourite(game: &Game, work: &Work) -> Result<Option<Game>> {
    if !game.is_plain_race() {
        return invalid(
            "Waiting times are compared with winning chances only in the classic race with no limit.",
        );
    }
    let lengths = (2..=5).filter_map(|length| game.all_patterns(length, 32));
    for patterns in (game.players() == 2).then(|| game.patterns()).into_iter().chain(lengths) {
        let mean = |pattern| match wait(game.coin(), pattern) {
            Length::Finite(mean) => approximate(&mean),
            Length::Infinite => f64::INFINITY,
        };
        let waits: Vec<_> = patterns.iter().zip(patterns.iter().map(mean)).collect();
        let (mut best, mut most) = (None, 0.0);
        for (slow, long) in &waits {
            for (quick, _) in waits.iter().filter(|other| other.1 < *long) {
                let pair = game.pair(slow, quick)?;
                let edge = approximate(&work.part(pair.solve(Detail::Quick, work)).await?.edge(0));
                if edge > most {
                    (best, most) = (Some(pair), edge);
                }
                work.spend(10_000).await;
            }
        }
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

//! What the lab asks.

use super::Question;
use super::inquiry::filed;
use super::questions::question;
use crate::model::Shared;
use crate::model::link::{AboutRace, AboutStatistic};
use penney::page::{
    Band, Curves, Detail, Experiment, Formula, Formulas, Growth, Refusal, Timeline, Work,
    best_replies,
};
use penney::{
    Chance, Fraction, Game, Length, Lengths, Moments, Odds, Pattern, Reaching, Simulation,
};

/// A part of an answer, which may be refused while the rest stands. `None` if it was not asked for.
pub type Part<T> = Option<Result<T, Refusal>>;

/// The answers to the numbers that a question about a race gives.
#[derive(Default)]
pub struct RaceAnswers {
    pub within: Part<Chance>,
    /// The tosses needed and the chance that they give, unless no number is enough.
    pub needed: Part<Option<(u64, Chance)>>,
    pub turns: Part<Vec<Fraction>>,
}

question! {
    OfRace(pub Game, pub AboutRace) -> RaceAnswers;
    const HOLDS_PAGE: bool = true;
    |Self(game, about), work, _| {
        let mut answers = RaceAnswers::default();
        if let Some(tosses) = about.within {
            answers.within = Some(game.solve_within(tosses, work).await.map_err(Refusal::from));
        }
        if let Some(sure) = &about.sure {
            answers.needed = Some(game.solve_needed_with_chance(sure, work).await.map_err(Refusal::from));
        }
        if let Some(people) = about.turns {
            answers.turns = Some(game.solve_turns(people, work).await.map_err(Refusal::from));
        }
        answers
    }
}

pub struct Durations {
    pub lengths: Option<Lengths>,
    /// Each pattern's mean wait on its own.
    pub waits: Vec<Option<Length>>,
}

question! {
    /// Of a game with these usual odds, which under some rules have the lengths already.
    DurationsOf(pub Game, pub Shared<Odds>) -> Durations;
    const RUNS_UNASKED: fn(&Self) -> bool = |Self(game, _)| *game.rules() == penney::Rules::Order;
    const HOLDS_PAGE: bool = true;
    |Self(game, odds), work, _| {
        let mut waits = Vec::new();
        for player in 0..game.players() {
            work.report(player, game.players());
            waits.push(if game.is_a_wait() { Some(odds.length.clone()) } else { game.solve_wait(player, work).await });
        }
        let lengths = match odds.lengths.clone() {
            None => game.solve(Detail::WithSpread, work).await?.lengths,
            known => known,
        };
        Durations { lengths, waits }
    }
}

#[derive(Clone)]
pub struct StatisticAnswers {
    pub moments: Moments,
    pub reaching: Part<Reaching>,
    pub growth: Part<Growth>,
    /// The chance of each value from 0, for drawing.
    pub bars: Vec<f64>,
}

question! {
    /// Its drafts have the moments, and then the chances of k.
    OfStatistic(pub AboutStatistic) -> StatisticAnswers;
    const HOLDS_PAGE: bool = true;
    |Self(AboutStatistic { statistic, k }), work, publish| {
        let solved = statistic.solve(work).await?;
        let mut answers =
            StatisticAnswers { moments: solved.moments.clone(), reaching: None, growth: None, bars: Vec::new() };
        if let Some(k) = k {
            publish(answers.clone());
            answers.reaching = Some(statistic.solve_reaching(&solved, k, work).await.map_err(Refusal::from));
        }
        publish(answers.clone());
        answers.growth = Growth::new(&statistic, work).await.transpose();
        answers.bars = statistic.bars(&solved, work).await?;
        answers
    }
}

question! {
    TimelineOf { pub game: Game, pub least: usize } -> Timeline;
    |Self { game, least }, work, _| Timeline::new(&game, least, work).await?
}

question! {
    /// The chance that the game is over within each of these numbers of tosses, for drawing.
    OverBy(pub Game, pub Vec<u64>) -> Vec<f64>;
    |Self(game, horizons), work, _| game.over_by(&horizons, work).await?
}

pub struct InP {
    pub of_game: Formulas,
    /// Each pattern's mean wait on its own. Empty if that is the game's length.
    pub waits: Vec<Option<Formula>>,
}

question! {
    /// This and the next two hold for every p. Ask them at evens, and they last while the slider moves.
    FormulasOf(pub Game) -> InP;
    |Self(game), work, _| {
        let of_game = Formulas::new(&game, work).await?;
        InP { of_game, waits: if game.is_a_wait() { Vec::new() } else { Formulas::waits(&game, work).await } }
    }
}

question! {
    CurvesOf(pub Shared<InP>) -> Curves;
    |Self(formulas), work, _| Curves::new(&formulas.of_game.wins, work).await
}

question! {
    ReplyBands(pub Game) -> Vec<Band<Pattern>>;
    |Self(opening), work, _| best_replies(&opening, work).await?
}

question! {
    Simulate { pub experiment: Experiment, pub games: u64, pub seed: u64 } -> Simulation;
    const HOLDS_PAGE: bool = true;
    const RUNS_UNASKED: fn(&Self) -> bool = |_| true;
    const TIMED_AS: Option<&'static str> = Some("simulation");
    |Self { experiment, games, seed }, work, publish| Simulation::run(&experiment, games, seed, work, publish).await?
}

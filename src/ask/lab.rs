//! What the lab asks.

use super::Question;
use crate::model::Shared;
use crate::model::link::{AboutRace, AboutStatistic};
use penney::page::{
    Band, Curves, Detail, Experiment, Formula, Formulas, Growth, Refusal, Timeline, Work,
    best_replies,
};
use penney::{
    Chance, Fraction, Game, Length, Lengths, Moments, Odds, Pattern, Reaching, Rules, Simulation,
};

/// A part of an answer, which may be refused while the rest stands. `None` if it does not apply.
pub type Part<T> = Option<Result<T, Refusal>>;

/// The answers to the numbers that a question about a race gives.
#[derive(Default)]
pub struct RaceAnswers {
    pub within: Part<Chance>,
    /// The tosses needed and the chance that they give, unless no number is enough.
    pub needed: Part<Option<(u64, Chance)>>,
    pub turns: Part<Vec<Fraction>>,
}

#[derive(Clone, PartialEq)]
pub struct OfRace(pub Game, pub AboutRace);

impl Question for OfRace {
    type Answer = RaceAnswers;
    const HOLDS_PAGE: bool = true;

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self(game, about) = self;
        let mut answers = RaceAnswers::default();
        if let Some(tosses) = about.within {
            answers.within = Some(game.solve_within(tosses, work).await.map_err(Refusal::from));
        }
        if let Some(sure) = &about.sure {
            answers.needed =
                Some(game.solve_needed_with_chance(sure, work).await.map_err(Refusal::from));
        }
        if let Some(people) = about.turns {
            answers.turns = Some(game.solve_turns(people, work).await.map_err(Refusal::from));
        }
        Ok(answers)
    }
}

pub struct Durations {
    pub lengths: Option<Lengths>,
    /// Each pattern's mean wait on its own, under rules where it has one.
    pub waits: Vec<Part<Length>>,
}

/// Of a game with these usual odds, which under some rules have the lengths already.
#[derive(Clone, PartialEq)]
pub struct DurationsOf(pub Game, pub Shared<Odds>);

impl Question for DurationsOf {
    type Answer = Durations;
    const HOLDS_PAGE: bool = true;

    fn is_never_held(&self) -> bool {
        *self.0.rules() == Rules::Order
    }

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self(game, odds) = self;
        let mut waits = Vec::new();
        for player in 0..game.players() {
            work.report(player, game.players());
            let wait = if game.is_a_wait() {
                Some(Ok(odds.length.clone()))
            } else {
                game.solve_wait(player, work).await.map_err(Refusal::from).transpose()
            };
            waits.push(wait);
        }
        let lengths = match odds.lengths.clone() {
            None => game.solve(Detail::WithSpread, work).await?.lengths,
            known => known,
        };
        Ok(Durations { lengths, waits })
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

/// Its drafts have the moments, and then the chances of k.
#[derive(Clone, PartialEq)]
pub struct OfStatistic(pub AboutStatistic);

impl Question for OfStatistic {
    type Answer = StatisticAnswers;
    const HOLDS_PAGE: bool = true;

    async fn answer(
        self,
        work: &Work,
        publish: &impl Fn(Self::Answer),
    ) -> Result<Self::Answer, Refusal> {
        let Self(AboutStatistic { statistic, k }) = self;
        let solved = statistic.solve(work).await?;
        let mut answers = StatisticAnswers {
            moments: solved.moments.clone(),
            reaching: None,
            growth: None,
            bars: Vec::new(),
        };
        if let Some(k) = k {
            publish(answers.clone());
            answers.reaching =
                Some(statistic.solve_reaching(&solved, k, work).await.map_err(Refusal::from));
        }
        publish(answers.clone());
        answers.growth = Growth::new(&statistic, work).await.transpose();
        answers.bars = statistic.bars(&solved, work).await?;
        Ok(answers)
    }
}

#[derive(Clone, PartialEq)]
pub struct TimelineOf {
    pub game: Game,
    pub least: usize,
}

impl Question for TimelineOf {
    type Answer = Timeline;

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self { game, least } = self;
        Ok(Timeline::new(&game, least, work).await?)
    }
}

/// The chance that the game is won or tied within each of these numbers of tosses, for drawing.
#[derive(Clone, PartialEq)]
pub struct DecidedBy(pub Game, pub Vec<u64>);

impl Question for DecidedBy {
    type Answer = Vec<f64>;

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self(game, horizons) = self;
        Ok(game.decided_by(&horizons, work).await?)
    }
}

pub struct FormulasInP {
    pub of_game: Formulas,
    /// Each pattern's mean wait on its own. Empty if that is the game's length.
    pub waits: Vec<Option<Formula>>,
}

/// This and the next two hold for every p. Ask them at evens, and they last while the slider moves.
#[derive(Clone, PartialEq)]
pub struct FormulasOf(pub Game);

impl Question for FormulasOf {
    type Answer = FormulasInP;

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self(game) = self;
        let of_game = Formulas::new(&game, work).await?;
        let waits = if game.is_a_wait() { Vec::new() } else { Formulas::waits(&game, work).await };
        Ok(FormulasInP { of_game, waits })
    }
}

#[derive(Clone, PartialEq)]
pub struct CurvesOf(pub Shared<FormulasInP>);

impl Question for CurvesOf {
    type Answer = Curves;

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self(formulas) = self;
        Ok(Curves::new(&formulas.of_game.wins, work).await)
    }
}

#[derive(Clone, PartialEq)]
pub struct ReplyBands(pub Game);

impl Question for ReplyBands {
    type Answer = Vec<Band<Pattern>>;

    async fn answer(self, work: &Work, _: &impl Fn(Self::Answer)) -> Result<Self::Answer, Refusal> {
        let Self(opening) = self;
        best_replies(&opening, work).await
    }
}

#[derive(Clone, PartialEq)]
pub struct Simulate {
    pub experiment: Experiment,
    pub games: u64,
    pub seed: u64,
}

impl Question for Simulate {
    type Answer = Simulation;
    const HOLDS_PAGE: bool = true;
    const TIMED_AS: Option<&'static str> = Some("simulation");

    fn is_never_held(&self) -> bool {
        true
    }

    async fn answer(
        self,
        work: &Work,
        publish: &impl Fn(Self::Answer),
    ) -> Result<Self::Answer, Refusal> {
        let Self { experiment, games, seed } = self;
        Ok(Simulation::run(&experiment, games, seed, work, publish).await?)
    }
}

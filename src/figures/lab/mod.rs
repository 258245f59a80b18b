//! One question, its answer at a glance and in full, and a simulation to check it.

mod answers;
mod bias;
mod closing_in;
mod formulas;
mod headline;
mod length;
mod sentence;
mod simulation;
mod statistic;
mod trials;
mod value;

pub use answers::Verdict;
pub use closing_in::ClosingIn;
pub use sentence::QuestionSentence;

use crate::ask::Missing;
use crate::model::FigureName;
use crate::model::link::{AboutRace, LabQuestion, Link};
use crate::words::say;
use penney::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    pub game: Game,
    pub about: AboutRace,
}

/// One of the lab's figures, for the link's question.
pub fn draw(name: FigureName, game: Game, link: &Link) -> Result<Html, Missing> {
    Ok(match (link.lab_question()?, name) {
        (LabQuestion::Race(about), FigureName::Question) => {
            html! { <headline::RaceHeadline {game} {about} /> }
        }
        (LabQuestion::Race(about), FigureName::Answers) => {
            html! { <answers::ExactAnswers {game} {about} /> }
        }
        (LabQuestion::Race(about), FigureName::Length) => {
            html! { <length::WhenItEnds {game} {about} /> }
        }
        (LabQuestion::Race(_), FigureName::Bias) => html! { <bias::OddsAgainstP {game} /> },
        (LabQuestion::Race(about), _) => html! { <trials::RaceTrials {game} {about} /> },
        (LabQuestion::Statistic(_), FigureName::Bias) => {
            return Err(Missing::Refused(say!(bias_needs_race)));
        }
        (LabQuestion::Statistic(about), name) => {
            html! { <statistic::StatisticFigure {name} {about} /> }
        }
    })
}

//! One question, its answer at a glance and in full, and a simulation to check it.

mod answers;
mod bias;
mod closing_in;
mod cut_short;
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

use super::common::placeholder;
use crate::ask::Missing;
use crate::model::link::{AboutRace, LabQuestion};
use crate::words::say;
use penney::Game;
use statistic::{Aspect, StatisticFigure};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    pub game: Game,
    pub about: AboutRace,
}

pub fn headline(game: Game, question: LabQuestion) -> Html {
    match question {
        LabQuestion::Race(about) => html! { <headline::RaceHeadline {game} {about} /> },
        LabQuestion::Statistic(about) => {
            html! { <StatisticFigure aspect={Aspect::Headline} {about} /> }
        }
    }
}

pub fn answers(game: Game, question: LabQuestion) -> Html {
    match question {
        LabQuestion::Race(about) => html! { <answers::ExactAnswers {game} {about} /> },
        LabQuestion::Statistic(about) => {
            html! { <StatisticFigure aspect={Aspect::Answers} {about} /> }
        }
    }
}

pub fn length(game: Game, question: LabQuestion) -> Html {
    match question {
        LabQuestion::Race(about) => html! { <length::WhenItEnds {game} {about} /> },
        LabQuestion::Statistic(about) => {
            html! { <StatisticFigure aspect={Aspect::Distribution} {about} /> }
        }
    }
}

pub fn bias(game: Game, question: LabQuestion) -> Html {
    match question {
        LabQuestion::Race(_) => html! { <bias::OddsAgainstP {game} /> },
        LabQuestion::Statistic(_) => placeholder(Missing::Refused(say!(bias_needs_race))),
    }
}

pub fn simulation(game: Game, question: LabQuestion) -> Html {
    match question {
        LabQuestion::Race(about) => html! { <trials::RaceTrials {game} {about} /> },
        LabQuestion::Statistic(about) => {
            html! { <StatisticFigure aspect={Aspect::Simulation} {about} /> }
        }
    }
}

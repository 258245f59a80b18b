//! One line to fill in, with its marking and its hint.

use super::super::toy::{button, changing};
use super::super::working::{earlier, equation, equations, symbol};
use super::tasks::Task;
use crate::model::marking::{Mark, mark};
use crate::ui::events;
use crate::words::{Symbol, say};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Task,
    pub onright: Callback<()>,
}

#[derive(Clone, Default)]
struct Attempt {
    /// The line that it is an attempt at. The fields stay for the next, so that they keep the focus.
    at: Option<Task>,
    typed: Vec<String>,
    /// The first blank that was not right when last checked, and why.
    slip: Option<(usize, Mark)>,
    has_hint: bool,
}

#[component]
pub fn LineToFill(Props { task, onright }: &Props) -> Html {
    let state = use_state(Attempt::default);
    let answers = task.answers();
    let fresh = || Attempt {
        at: Some(task.clone()),
        typed: vec![String::new(); answers.len()],
        ..Attempt::default()
    };
    let attempt = if state.at.as_ref() == Some(task) { Attempt::clone(&state) } else { fresh() };
    let turn_to = |next: Attempt| changing(&state, move |attempt| *attempt = next.clone());

    let marks = attempt.typed.iter().zip(&answers).map(|(typed, answer)| mark(typed, answer));
    let slip = marks.enumerate().find(|(_, mark)| *mark != Mark::Right);
    let check = match slip {
        Some(_) => turn_to(Attempt { slip, ..attempt.clone() }),
        None => onright.clone(),
    };
    let help = match attempt.has_hint {
        false => button(
            say!(exercise_hint),
            Some(turn_to(Attempt { has_hint: true, ..attempt.clone() })),
        ),
        true => {
            let typed = answers.iter().map(ToString::to_string).collect();
            button(
                say!(exercise_show),
                Some(turn_to(Attempt { typed, slip: None, ..attempt.clone() })),
            )
        }
    };
    let mut blanks = 0..;
    let mut set = |piece: &Symbol| {
        let Symbol::Number(_) = piece else { return symbol(piece) };
        let blank = blanks.next().unwrap_or(0);
        let (state, before) = (state.clone(), attempt.clone());
        let oninput = move |event: InputEvent| {
            let mut attempt = Attempt { slip: None, ..before.clone() };
            attempt.typed[blank] = events::value(&event);
            state.set(attempt);
        };
        html! {
            <input
                aria-label={say!(exercise_blank, number = blank + 1)}
                aria-invalid={attempt.slip.is_some_and(|(at, _)| at == blank).to_string()}
                value={attempt.typed[blank].clone()}
                {oninput}
                autocomplete="off"
            />
        }
    };
    html! {
        <form class="step" onsubmit={check.reform(|event: SubmitEvent| event.prevent_default())}>
            { earlier(task.given.clone()) }
            <p aria-live="polite">{ task.prompt.as_str() }</p>
            { equation(&task.asked, &mut set) }
            <div class="controls"><button class="primary">{ say!(exercise_check) }</button>{ help }</div>
            <div aria-live="polite">
                <p><strong>{ attempt.slip.map(|(_, mark)| remark(mark)) }</strong></p>
                if attempt.has_hint {
                    <p>{ task.hint.as_str() }</p>
                    { equations(task.hinted.clone()) }
                }
            </div>
        </form>
    }
}

fn remark(mark: Mark) -> String {
    match mark {
        Mark::Blank => say!(mark_blank),
        Mark::NotANumber => say!(mark_not_a_number),
        Mark::Rounded => say!(mark_rounded),
        Mark::Complement => say!(mark_complement),
        Mark::Binary => say!(mark_binary),
        Mark::Right | Mark::Wrong => say!(mark_wrong),
    }
}

//! One line to fill in, with its marking and its hint.

use super::tasks::Task;
use crate::figures::why::working::{earlier, equation, equations, symbol};
use crate::model::marking::{Mark, mark};
use crate::ui::{Button, events};
use crate::words::{Symbol, say};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Task,
    pub onright: Callback<()>,
}

#[derive(Clone, Default)]
struct Attempt {
    /// The line being attempted. One component serves every line, so that its fields keep focus.
    task: Option<Task>,
    typed: Vec<String>,
    /// The first blank that was not right when last checked.
    mistake: Option<Mistake>,
    has_hint: bool,
}

#[derive(Clone, Copy)]
struct Mistake {
    blank: usize,
    mark: Mark,
}

impl Attempt {
    fn new(task: &Task) -> Self {
        let typed = vec![String::new(); task.answers().len()];
        Self { task: Some(task.clone()), typed, ..Self::default() }
    }

    fn first_mistake(&self, task: &Task) -> Option<Mistake> {
        let marks =
            self.typed.iter().zip(task.answers()).map(|(typed, answer)| mark(typed, answer));
        let (blank, mark) = marks.enumerate().find(|(_, mark)| *mark != Mark::Right)?;
        Some(Mistake { blank, mark })
    }
}

#[component]
pub fn LineToFill(Props { task, onright }: &Props) -> Html {
    let state = use_state(Attempt::default);
    let is_current = state.task.as_ref() == Some(task);
    let attempt = if is_current { Attempt::clone(&state) } else { Attempt::new(task) };
    let onchange = Callback::from(move |attempt| state.set(attempt));

    let onsubmit = {
        let checked = Attempt { mistake: attempt.first_mistake(task), ..attempt.clone() };
        let onchange = onchange.clone();
        let onright = onright.clone();
        Callback::from(move |event: SubmitEvent| {
            event.prevent_default();
            if checked.mistake.is_some() {
                onchange.emit(checked.clone());
            } else {
                onright.emit(());
            }
        })
    };
    let mut blanks = 0..;
    let asked = equation(&task.asked, |piece| {
        if let Symbol::Number(_) = piece {
            blank_field(&attempt, blanks.next().unwrap_or(0), &onchange)
        } else {
            symbol(piece)
        }
    });
    let remark = attempt.mistake.map(|mistake| remark(mistake.mark));
    html! {
        <form class="step" {onsubmit}>
            { earlier(task.given.clone()) }
            <p aria-live="polite">{ task.prompt.as_str() }</p>
            { asked }
            <div class="controls">
                <button class="primary">{ say!(exercise_check) }</button>
                { help_button(task, &attempt, &onchange) }
            </div>
            <div aria-live="polite">
                <p><strong>{ remark }</strong></p>
                if attempt.has_hint {
                    <p>{ task.hint.as_str() }</p>
                    { equations(task.hint_rows.clone()) }
                }
            </div>
        </form>
    }
}

fn blank_field(attempt: &Attempt, blank: usize, onchange: &Callback<Attempt>) -> Html {
    let label = say!(exercise_blank, number = blank + 1);
    let is_invalid = attempt.mistake.is_some_and(|mistake| mistake.blank == blank);
    let value = attempt.typed[blank].clone();
    let oninput = {
        let attempt = attempt.clone();
        onchange.reform(move |event: InputEvent| {
            let mut edited = Attempt { mistake: None, ..attempt.clone() };
            edited.typed[blank] = events::value(&event);
            edited
        })
    };
    html! {
        <input
            aria-label={label}
            aria-invalid={is_invalid.to_string()}
            {value}
            {oninput}
            autocomplete="off"
        />
    }
}

/// Offers a hint first, and then the answer.
fn help_button(task: &Task, attempt: &Attempt, onchange: &Callback<Attempt>) -> Html {
    let (label, helped) = if attempt.has_hint {
        let typed = task.answers().iter().map(ToString::to_string).collect();
        (say!(exercise_show), Attempt { typed, mistake: None, ..attempt.clone() })
    } else {
        (say!(exercise_hint), Attempt { has_hint: true, ..attempt.clone() })
    };
    let onclick = onchange.reform(move |()| helped.clone());
    html! { <Button {label} {onclick} /> }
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

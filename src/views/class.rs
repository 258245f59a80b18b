use super::article::{Article, GameFields};
use crate::context::use_game;
use crate::figures::{
    ActionButton, PrintWorksheet, QuickRow, ResultsBox, RowsUnderstood, Titled, Worksheet,
};
use crate::model::lesson::Stage;
use crate::model::{Action, FigureName};
use crate::ui::Section;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Class() -> Html {
    let fields = html! { <GameFields /> };
    html! {
        <Article {fields}>
            <StartLesson />
            <div class="beside">
                <Section label={say!(results)}>
                    <QuickRow />
                    <ResultsBox />
                    <RowsUnderstood />
                </Section>
                <div class="stack">
                    <Titled name={FigureName::Compare} />
                    <Titled name={FigureName::Running} />
                </div>
            </div>
            <Section label={say!(worksheet)}>
                <PrintWorksheet />
            </Section>
            <div class="printed paper-only">
                <Worksheet />
            </div>
        </Article>
    }
}

#[component]
fn StartLesson() -> Html {
    let is_duel = use_game().players() == 2;
    let action = is_duel.then_some(Action::Teach(Stage::Predict));
    let summary = if is_duel { say!(lesson_summary) } else { say!(lesson_needs_two) };
    html! {
        <div class="notice start-lesson">
            <ActionButton class="primary" label={say!(lesson_start)} {action} />
            <p>{ summary }</p>
        </div>
    }
}

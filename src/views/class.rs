use super::article::{Article, GameFields};
use crate::figures::{
    Discreet, PrintWorksheet, QuickRow, ResultsBox, ResultsKept, RevealButton, RowsUnderstood,
    StartLesson, Titled, Worksheet,
};
use crate::model::FigureName;
use crate::ui::Section;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Class() -> Html {
    let fields = html! { <Discreet><GameFields /></Discreet> };
    html! {
        <Article {fields}>
            <StartLesson />
            <div class="beside">
                <Section label={say!(results)}>
                    <QuickRow />
                    <ResultsBox />
                    <RowsUnderstood />
                    <ResultsKept />
                </Section>
                <div class="stack">
                    <Discreet>
                        <Titled name={FigureName::Compare} />
                        <RevealButton />
                        <Titled name={FigureName::Running} />
                    </Discreet>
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

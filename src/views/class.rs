use super::article::Article;
use crate::figures::{
    Discreet, Figure, GameLine, PrintWorksheet, QuickRow, ResultsBox, ResultsKept, RevealButton,
    RowsUnderstood, StartLesson, Worksheet,
};
use crate::model::FigureName;
use crate::ui::Section;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Class() -> Html {
    let fields = html! { <Discreet><GameLine /></Discreet> };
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
                        <Figure name={FigureName::Compare} />
                        <RevealButton />
                        <Figure name={FigureName::Running} />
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

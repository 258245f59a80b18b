use super::article::Article;
use crate::figures::{
    Discreet, Figure, GameLine, PrintWorksheet, QuickRow, ResultsBox, ResultsKept, RevealButton,
    RowsUnderstood, StartLesson, Worksheet, use_has_games,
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
                <div class="findings">
                    <Discreet><Findings /></Discreet>
                    <Section label={say!(worksheet)}>
                        <PrintWorksheet />
                    </Section>
                </div>
            </div>
            <div class="printed paper-only">
                <Worksheet />
            </div>
        </Article>
    }
}

#[component]
fn Findings() -> Html {
    let has_games = use_has_games();
    html! {
        <>
            <div class="stack">
                <Figure name={FigureName::Compare} />
                if has_games {
                    <RevealButton />
                }
            </div>
            if has_games {
                <Figure name={FigureName::Running} />
            }
        </>
    }
}

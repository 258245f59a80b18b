use super::article::{Article, GameFields};
use crate::figures::{ResultsBox, Titled, Worksheet, print_button};
use crate::model::FigureName;
use crate::ui::{Disclosure, Section};
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Class() -> Html {
    html! {
        <Article fields={html! { <GameFields /> }}>
            <div class="beside">
                <Section label={say!(results)}><ResultsBox /></Section>
                <div class="stack">
                    <Titled name={FigureName::Compare} />
                    <Titled name={FigureName::Running} />
                </div>
            </div>
            <Section label={say!(worksheet)}>
                { print_button(say!(print_worksheet)) }
                <Disclosure label={say!(see_worksheet)}><Worksheet /></Disclosure>
            </Section>
            <div class="printed paper-only"><Worksheet /></div>
        </Article>
    }
}

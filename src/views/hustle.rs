use super::article::{Article, GameFields};
use crate::figures::{Figure, KeyField, OtherReplies, Titled};
use crate::model::FigureName;
use crate::model::link::Key;
use crate::ui::Section;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn Hustle() -> Html {
    let fields = html! {
        <>
            <GameFields />
            <div class="controls">
                <KeyField label={say!(field_stake)} holds={Key::Stake} />
                <KeyField label={say!(field_match)} holds={Key::Match} />
                <KeyField label={say!(field_risk)} holds={Key::Risk} />
                <KeyField label={say!(field_evening)} holds={Key::Evening} />
            </div>
        </>
    };
    html! {
        <Article {fields}>
            <div class="beside">
                <Section label={words::figure_title(FigureName::Bet)}>
                    <Figure name={FigureName::Bet} />
                    <OtherReplies />
                </Section>
                <Titled name={FigureName::Match} />
            </div>
            <Titled name={FigureName::Openings} />
            <div class="beside">
                <Titled name={FigureName::Drill} />
                <Titled name={FigureName::Crib} />
            </div>
            <p class="note">{ say!(play_for_points) }</p>
        </Article>
    }
}

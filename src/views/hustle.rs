use super::article::Article;
use crate::figures::{Figure, GameLine, KeyField, OtherReplies};
use crate::model::FigureName;
use crate::model::link::Key;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Hustle() -> Html {
    let fields = html! {
        <>
            <GameLine />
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
                <div class="stack">
                    <Figure name={FigureName::Bet} />
                    <OtherReplies />
                </div>
                <Figure name={FigureName::Match} />
            </div>
            <Figure name={FigureName::Openings} />
            <div class="beside">
                <Figure name={FigureName::Drill} />
                <Figure name={FigureName::Crib} />
            </div>
            <p class="note">{ say!(play_for_points) }</p>
        </Article>
    }
}

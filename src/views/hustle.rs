use super::article::Article;
use super::folded::FoldedSettings;
use crate::context::use_link;
use crate::figures::{Figure, GameLine, KeyField, OtherReplies};
use crate::model::FigureName;
use crate::model::link::Key;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn Hustle() -> Html {
    let fields = html! {
        <>
            <GameLine />
            <Terms />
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

/// The stake, match, risk and evening, behind a line that names them.
#[component]
fn Terms() -> Html {
    let terms = use_link().terms();
    let label = match &terms {
        Ok(terms) => say!(
            bet_terms,
            risk = words::amount(&terms.stake.risk),
            prize = words::amount(&terms.stake.prize),
            games = terms.match_length,
            level = words::percent(&terms.risk),
            evening = terms.evening,
        ),
        Err(_) => say!(bet_terms_unread),
    };
    html! {
        <FoldedSettings {label} is_faulty={terms.is_err()}>
            <div class="controls">
                <KeyField label={say!(field_stake)} holds={Key::Stake} />
                <KeyField label={say!(field_match)} holds={Key::Match} />
                <KeyField label={say!(field_risk)} holds={Key::Risk} />
                <KeyField label={say!(field_evening)} holds={Key::Evening} />
            </div>
        </FoldedSettings>
    }
}

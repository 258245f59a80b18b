use super::article::{Article, RuleReminder};
use crate::context::use_link;
use crate::figures::{CoinOptions, DisplayOptions, PageLink, Picker, RuleOptions, Titled};
use crate::model::FigureName;
use crate::model::link::Link;
use crate::ui::Drawers;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Lab() -> Html {
    let fields = html! {
        <>
            <FamousQuestions />
            <div class="beside">
                <Picker as_fields=true />
                <div class="stack">
                    <CoinOptions />
                    <RuleOptions />
                    <RuleReminder />
                    <Drawers labels={vec![say!(options_looks)]}><DisplayOptions /></Drawers>
                </div>
            </div>
        </>
    };
    html! {
        <Article {fields}>
            <div class="beside">
                <Titled name={FigureName::Answers} />
                <Titled name={FigureName::Length} />
            </div>
            <div class="beside">
                <Titled name={FigureName::Bias} />
                <Titled name={FigureName::Simulation} />
            </div>
        </Article>
    }
}

#[component]
fn FamousQuestions() -> Html {
    let link = use_link();
    let famous = [
        (say!(famous_abracadabra), "faces=ABCDEFGHIJKLMNOPQRSTUVWXYZ&patterns=ABRACADABRA"),
        (say!(famous_slower), "patterns=THTH,HTHH"),
        (say!(famous_streak), "patterns=HHHHH&limit=20"),
        (say!(famous_three), "patterns=HHTH,HTHH,THHH"),
        (say!(famous_double_six), "faces=123456&patterns=66,56"),
    ];
    html! {
        <div class="controls">
            <span class="note">{ say!(famous_questions) }</span>
            for (name, query) in famous {
                <PageLink class="pill" to={Link::clone(&link).playing(&Link::parse(query))}>{ name }</PageLink>
            }
        </div>
    }
}

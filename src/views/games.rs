use super::article::Article;
use crate::context::{use_link, use_look};
use crate::figures::{PageLink, Thumbnail, Titled};
use crate::model::{Action, FigureName, View};
use crate::words::{self, Story, say};
use penney::Rules;
use yew::prelude::*;

#[component]
pub fn Games() -> Html {
    html! {
        <Article fields={html! { <p>{ say!(games_lead) }</p> }}>
            <div class="gallery">
                for rules in Rules::all() {
                    <RulesCard {rules} />
                }
                <Titled name={FigureName::Fairness} />
            </div>
        </Article>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    rules: Rules,
}

#[component]
fn RulesCard(CardProps { rules }: &CardProps) -> Html {
    let Story { title, rule, surprise, credit } = words::story(rules);
    let mut adapted = use_link().under(rules);
    adapted.link = adapted.link.in_view(View::Play);
    let hidden = use_look().hidden;
    html! {
        <section class="rules">
            <Thumbnail rules={rules.clone()} />
            <h2><PageLink to={adapted.link.clone()} action={Action::Adapt(adapted.clone())}>{ title }</PageLink></h2>
            <p>{ rule }</p>
            if !hidden {
                <p>{ surprise }</p>
            }
            <p class="note">{ credit }</p>
        </section>
    }
}

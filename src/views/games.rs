use super::article::Article;
use crate::context::{use_link, use_look};
use crate::figures::{PageLink, Thumbnail, Titled};
use crate::model::{Action, FigureName, View};
use crate::ui::Section;
use crate::words::{self, Story, say};
use penney::Rules;
use yew::prelude::*;

#[component]
pub fn Games() -> Html {
    let is_familiar = |rules: &Rules| {
        matches!(rules, Rules::Cards(_) | Rules::Roulette { .. } | Rules::Count | Rules::TwoCoin(_))
    };
    let gallery = |familiar: bool| {
        html! {
            <div class="gallery">
                for rules in Rules::all().into_iter().filter(|rules| is_familiar(rules) == familiar) {
                    <RulesCard {rules} />
                }
            </div>
        }
    };
    html! {
        <Article fields={html! { <p>{ say!(games_lead) }</p> }}>
            <Titled name={FigureName::Fairness} />
            <Section label={say!(games_familiar)}>{ gallery(true) }</Section>
            <Section label={say!(games_others)}>{ gallery(false) }</Section>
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
            <h3><PageLink to={adapted.link.clone()} action={Action::Adapt(adapted.clone())}>{ title }</PageLink></h3>
            <p>{ rule }</p>
            if !hidden {
                <p>{ surprise }</p>
            }
            <p class="note">{ credit }</p>
        </section>
    }
}

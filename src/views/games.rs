use super::article::Article;
use crate::context::{use_link, use_look};
use crate::figures::{Figure, PageLink, Thumbnail};
use crate::model::{Action, FigureName, View};
use crate::ui::Disclosure;
use crate::words::{self, Story, say};
use penney::Rules;
use yew::prelude::*;

#[component]
pub fn Games() -> Html {
    let (familiar, others): (_, Vec<_>) = Rules::all().into_iter().partition(is_familiar);
    let more = say!(games_more, count = others.len());
    let fields = html! { <p class="prose">{ say!(games_lead) }</p> };
    html! {
        <Article {fields}>
            <div class="stack">
                { gallery(familiar) }
                <Disclosure label={more}>{ gallery(others) }</Disclosure>
            </div>
            <Figure name={FigureName::Fairness} />
        </Article>
    }
}

fn is_familiar(rules: &Rules) -> bool {
    matches!(rules, Rules::Cards(_) | Rules::Roulette { .. } | Rules::Count | Rules::TwoCoin(_))
}

fn gallery(all: Vec<Rules>) -> Html {
    html! {
        <div class="gallery">
            for rules in all {
                <RulesCard {rules} />
            }
        </div>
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
    let to = adapted.link.clone();
    let hidden = use_look().hidden;
    html! {
        <section class="rules">
            <Thumbnail rules={rules.clone()} />
            <h2>
                <PageLink {to} action={Action::Adapt(adapted)}>{ title }</PageLink>
            </h2>
            <p>{ rule }</p>
            if !hidden {
                <p class="surprise">{ surprise }</p>
            }
            <p class="note">{ credit }</p>
        </section>
    }
}

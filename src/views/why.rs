use super::article::{Article, GameFields};
use crate::context::{use_game, use_look};
use crate::figures::{Figure, Verdict, WholeWorking};
use crate::model::FigureName;
use crate::ui::Section;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn Why() -> Html {
    let hidden = use_look().hidden;
    html! {
        <Article fields={html! { <GameFields /> }}>
            if hidden {
                <Section label={say!(why_walk_alone)}><Figure name={FigureName::Walk} /></Section>
                <Figure name={FigureName::Equations} />
            } else {
                <Essay />
            }
        </Article>
    }
}

#[component]
fn Essay() -> Html {
    let game = use_game();
    html! {
        <>
            <Verdict />
            <Section label={say!(why_trick_title)}>
                <p>{ say!(why_trick) }</p>
                <Figure name={FigureName::Trick} />
            </Section>
            <Section label={say!(why_walk_title)}>
                <p>{ say!(why_walk) }</p>
                <Figure name={FigureName::Walk} />
            </Section>
            <Section label={say!(why_equations_title)}>
                <p>{ say!(why_equations) }</p>
                <Figure name={FigureName::Equations} />
                <WholeWorking {game} folded=true />
            </Section>
            <Section label={say!(why_shortcut_title)}>
                <p>{ say!(why_shortcut) }</p>
                <Figure name={FigureName::Conway} />
                <p>{ say!(why_gamblers) }</p>
                <Figure name={FigureName::Gamblers} />
            </Section>
            <Section label={say!(why_ring_title)}>
                <p>{ say!(why_ring) }</p>
                <Figure name={FigureName::Ring} />
                <p>{ say!(why_paradox) }</p>
                <Figure name={FigureName::Paradox} />
            </Section>
        </>
    }
}

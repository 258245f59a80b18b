//! The essay. A passage whose figure does not suit the game is hidden by the style sheet, and so is a
//! part with no passage left.

use super::article::{Article, GameFields};
use crate::context::{use_game, use_link, use_look};
use crate::figures::{Figure, FoldedWorking, HandfulOfGames, PageLink, Verdict};
use crate::model::FigureName;
use crate::model::link::Link;
use crate::ui::{Disclosure, Literal, Section, Sentence};
use crate::words::{self, say, slot};
use penney::Game;
use penney::page::{LeadingNumbers, WindowRace, gamblers};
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
    let usual = Link::clone(&use_link()).playing(&Link::default());
    let shortfall = gamblers::check(&game).err();
    html! {
        <div class="essay">
            if game.is_a_wait() {
                { about_a_wait(&game) }
            } else {
                { about_a_race(&game, shortfall.is_none()) }
            }
            if let Some(why) = shortfall {
                <p class="note">
                    { words::paragraph([say!(why_shortened), words::refusal(&why)]) }{ " " }
                    <PageLink to={usual}>{ say!(way_usual_game) }</PageLink>
                </p>
            }
            <div class="passage">
                <Disclosure label={say!(why_matrix_title)}>{ passage(FigureName::Matrix, say!(why_matrix)) }</Disclosure>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ProseProps {
    /// Its slots are the players' patterns.
    text: AttrValue,
}

#[component]
fn Prose(ProseProps { text }: &ProseProps) -> Html {
    let game = use_game();
    let pattern = |player: usize| words::called(&game, player.min(game.players() - 1));
    html! { <p><Sentence {text}><Literal text={pattern(0)} /><Literal text={pattern(1)} /></Sentence></p> }
}

fn passage(name: FigureName, text: String) -> Html {
    html! { <div class="passage"><Prose {text} /><Figure {name} /></div> }
}

fn aside(question: String, answer: String) -> Html {
    html! { <aside><h3>{ question }</h3><p>{ answer }</p></aside> }
}

fn part(label: String, passages: Vec<Html>) -> Html {
    html! { <Section {label}>{ passages }</Section> }
}

fn equations(game: &Game, text: String) -> Html {
    html! { <div class="passage"><Prose {text} /><Figure name={FigureName::Equations} /><FoldedWorking game={game.clone()} /></div> }
}

/// In a `plain` game, two plain patterns race under the classic rules.
fn about_a_race(game: &Game, is_plain: bool) -> Html {
    use FigureName::*;
    let pattern = slot(1);
    let is_binary = LeadingNumbers::new(game).is_ok_and(|numbers| numbers.is_binary);
    let shortcut = html! {
        <div class="passage">
            <p>{ say!(why_shortcut) }</p>
            if is_binary {
                <p>{ say!(why_shortcut_binary) }</p>
            }
            <Figure name={Conway} />
            <p>{ say!(why_shortcut_rule) }</p>
        </div>
    };
    let handful = html! { if game.players() == 2 { <HandfulOfGames game={game.clone()} /> } };
    html! {
        <>
            if is_plain {
                <Prose text={say!(why_rules, first = slot(0), second = slot(1))} />
                { why_it_is_not_fair(game) }
            } else {
                <Verdict />
                { part(say!(title_trick), vec![passage(Trick, say!(why_trick))]) }
            }
            { part(say!(why_how_unfair), vec![
                passage(Flow, say!(why_flow)),
                html! { if is_plain { <Verdict /> } },
                handful,
                passage(Tree, say!(why_tree)),
                passage(Arrow, say!(why_arrow, length = game.pattern(0).len())),
                passage(Walk, say!(why_walk)),
            ]) }
            { part(say!(title_equations), vec![equations(game, say!(why_equations, pattern))]) }
            { part(say!(why_gamblers_title), vec![
                passage(Gambler, say!(why_gambler, pattern)),
                passage(Stacks, say!(why_stacks)),
                passage(Gamblers, say!(why_books)),
                shortcut,
            ]) }
            { part(say!(title_ring), vec![passage(Ring, say!(why_ring)), passage(Paradox, say!(why_paradox))]) }
            if is_plain {
                { part(say!(title_exercise), vec![passage(Exercise, say!(why_exercise))]) }
            }
        </>
    }
}

fn why_it_is_not_fair(game: &Game) -> Html {
    use FigureName::*;
    let [first, second] = [0, 1].map(slot);
    let (coin, length) = (game.coin(), game.pattern(0).len());
    let [one, other] =
        WindowRace::in_one_look(game).unwrap_or_default().map(|it| words::amount(&it));
    let objection = match one == other {
        true => say!(why_equal_chances, length, chance = one),
        false => say!(why_unequal_chances, length, first, second, one, other),
    };
    let is_even = LeadingNumbers::new(game).is_ok_and(|it| it.lead(0) == it.lead(1));
    let [heads, tails] = [0, 1].map(|face| words::face_name(coin.faces(), face));
    let (has_two_faces, chance) = (coin.faces().len() == 2, words::amount(&coin.chance(1)));
    let mut passages = vec![passage(Separate, objection), passage(Sliding, say!(why_sliding))];
    if has_two_faces && coin.is_fair() && !is_even && game.pattern(1).len() == length {
        passages.push(aside(say!(rigged_question), say!(rigged_answer)));
    }
    passages.push(passage(Blocked, say!(why_blocked)));
    if has_two_faces {
        passages.push(aside(say!(due_question, heads, tails), say!(due_answer, tails, chance)));
    }
    passages.push(passage(Setbacks, say!(why_setbacks)));
    passages.push(aside(say!(memory_question), say!(memory_answer)));
    passages.push(passage(Trick, say!(why_trick)));
    part(if is_even { say!(why_fair_title) } else { say!(why_unfair_title) }, passages)
}

fn about_a_wait(game: &Game) -> Html {
    use FigureName::*;
    let pattern = slot(0);
    html! {
        <>
            <Verdict />
            { part(say!(why_wait_title), vec![passage(Flow, say!(why_flow_wait, pattern))]) }
            { part(say!(title_equations), vec![equations(game, say!(why_wait_equations, pattern))]) }
            { part(say!(why_gamblers_title), vec![
                passage(Gambler, say!(why_gambler, pattern)),
                passage(Stacks, say!(why_stacks_wait)),
                passage(Overlaps, say!(why_overlaps, pattern)),
            ]) }
        </>
    }
}

//! The essay, written once for any game. Each part leaves out what does not suit the game.

use super::article::Article;
use super::passage::{Part, Passage, Prose, aside, equations, part, passage, remark};
use crate::context::{use_game, use_link, use_look};
use crate::figures::{Figure, GameLine, HandfulOfGames, PageLink, Verdict};
use crate::model::FigureName;
use crate::model::link::Link;
use crate::words::{self, say, slot};
use penney::Game;
use penney::page::{LeadingNumbers, WindowRace, gamblers};
use yew::prelude::*;

#[component]
pub fn Why() -> Html {
    let hidden = use_look().hidden;
    let fields = html! { <GameLine /> };
    html! {
        <Article {fields}>
            if hidden {
                <Figure name={FigureName::Walk} />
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
    let refusal = gamblers::check(&game).err();
    let matrix = vec![passage(FigureName::Matrix, say!(why_matrix))];
    html! {
        <div class="essay">
            if game.is_a_wait() {
                { about_a_wait(&game) }
            } else {
                { about_a_race(&game, refusal.is_none()) }
            }
            if let Some(why) = refusal {
                <p class="note">
                    { words::paragraph([say!(why_shortened), words::refusal(&why)]) }{ " " }
                    <PageLink to={usual}>{ say!(way_usual_game) }</PageLink>
                </p>
            }
            <Part
                label={say!(why_matrix_title)}
                passages={matrix}
                is_folded=true
            />
        </div>
    }
}

/// In a plain game, two plain patterns race under the classic rules.
fn about_a_race(game: &Game, is_plain: bool) -> Html {
    use FigureName::{Exercise, Gambler, Gamblers, Paradox, Ring, Stacks, Trick};
    let pattern = slot(1);
    let working = vec![equations(game, say!(why_equations, pattern))];
    let gamblers = vec![
        passage(Gambler, say!(why_gambler, pattern)),
        passage(Stacks, say!(why_stacks)),
        passage(Gamblers, say!(why_books)),
        conways_shortcut(game),
    ];
    let ring = vec![passage(Ring, say!(why_ring)), passage(Paradox, say!(why_paradox))];
    html! {
        <>
            if is_plain {
                <Prose text={say!(why_rules, first = slot(0), second = slot(1))} />
                { why_it_is_not_fair(game) }
            } else {
                <Verdict />
                { part(say!(title_trick), vec![passage(Trick, say!(why_trick))]) }
            }
            { how_unfair_it_is(game, is_plain) }
            { part(say!(title_equations), working) }
            { part(say!(why_gamblers_title), gamblers) }
            { part(say!(title_ring), ring) }
            if is_plain {
                { part(say!(title_exercise), vec![passage(Exercise, say!(why_exercise))]) }
            }
        </>
    }
}

fn why_it_is_not_fair(game: &Game) -> Html {
    use FigureName::{Blocked, Separate, Setbacks, Sliding, Trick};
    let coin = game.coin();
    let length = game.pattern(0).len();
    let [one, other] =
        WindowRace::in_one_look(game).unwrap_or_default().map(|chance| words::amount(&chance));
    let objection = if one == other {
        say!(why_equal_chances, length, chance = one)
    } else {
        say!(why_unequal_chances, length, first = slot(0), second = slot(1), one, other)
    };
    let is_even = LeadingNumbers::new(game).is_ok_and(|numbers| numbers.lead(0) == numbers.lead(1));
    let has_two_faces = coin.faces().len() == 2;

    let mut passages = vec![passage(Separate, objection), passage(Sliding, say!(why_sliding))];
    if has_two_faces && coin.is_fair() && !is_even && game.pattern(1).len() == length {
        passages.push(aside(say!(rigged_question), say!(rigged_answer)));
    }
    passages.push(passage(Blocked, say!(why_blocked)));
    if has_two_faces {
        let [heads, tails] = [0, 1].map(|face| words::face_name(coin.faces(), face));
        let chance = words::amount(&coin.chance(1));
        passages.push(aside(say!(due_question, heads, tails), say!(due_answer, tails, chance)));
    }
    passages.push(passage(Setbacks, say!(why_setbacks)));
    passages.push(aside(say!(memory_question), say!(memory_answer)));
    passages.push(passage(Trick, say!(why_trick)));
    let title = if is_even { say!(why_fair_title) } else { say!(why_unfair_title) };
    part(title, passages)
}

fn how_unfair_it_is(game: &Game, is_plain: bool) -> Html {
    use FigureName::{Arrow, Flow, Tree, Walk};
    let verdict = remark(html! {
        <>
            if is_plain {
                <Verdict />
            }
            if game.players() == 2 {
                <HandfulOfGames game={game.clone()} />
            }
        </>
    });
    let passages = vec![
        passage(Flow, say!(why_flow)),
        verdict,
        passage(Tree, say!(why_tree)),
        passage(Arrow, say!(why_arrow, length = game.pattern(0).len())),
        passage(Walk, say!(why_walk)),
    ];
    part(say!(why_how_unfair), passages)
}

fn conways_shortcut(game: &Game) -> Passage {
    let is_binary = LeadingNumbers::new(game).is_ok_and(|numbers| numbers.is_binary);
    let content = html! {
        <>
            <p>{ say!(why_shortcut) }</p>
            if is_binary {
                <p>{ say!(why_shortcut_binary) }</p>
            }
            <Figure name={FigureName::Conway} />
            <p>{ say!(why_shortcut_rule) }</p>
        </>
    };
    Passage { figure: Some(FigureName::Conway), content }
}

fn about_a_wait(game: &Game) -> Html {
    use FigureName::{Flow, Gambler, Overlaps, Stacks};
    let pattern = slot(0);
    let flow = vec![passage(Flow, say!(why_flow_wait, pattern))];
    let working = vec![equations(game, say!(why_wait_equations, pattern))];
    let gamblers = vec![
        passage(Gambler, say!(why_gambler, pattern)),
        passage(Stacks, say!(why_stacks_wait)),
        passage(Overlaps, say!(why_overlaps, pattern)),
    ];
    html! {
        <>
            <Verdict />
            { part(say!(why_wait_title), flow) }
            { part(say!(title_equations), working) }
            { part(say!(why_gamblers_title), gamblers) }
        </>
    }
}

//! The game itself: stage, buttons and tape.

use super::parts::{controls, div, group, note, only_if, text};
use super::svg::face_class;
use super::{Drawing, Page, Scene, drawn, events, score, stages, tape};
use crate::state::{Action, Order, Session};
use crate::words;
use penney::{Game, Outcome};
use yew::prelude::*;

/// More would take over half a minute.
const MOST_TOSSES: f64 = 2e8;

pub fn whole_game(scene: &Scene) -> Drawing {
    let (tossing, score) = (tossing(scene)?, score::draw(scene)?);
    drawn(vec![div("tossing", vec![tossing.body]), div("scoring", vec![score.body])], score.caption)
}

pub fn tossing(scene: &Scene) -> Drawing {
    let stage = div("stage-row", vec![stages::draw(scene, scene.session), status(scene.session)]);
    let caption = format!(
        "{}: the {} so far, and how much of each pattern stands.",
        words::matchup(scene.game),
        words::plural(scene.game.set().step)
    );
    drawn(vec![stage, buttons(scene), tape::draw(scene, scene.session)], caption)
}

pub fn buttons(scene: &Scene) -> Html {
    let games =
        |games| scene.can_play(games, MOST_TOSSES).then_some(Action::Play(Order::Games(games)));
    let many = match (scene.session.is_busy(), scene.state.autoplay) {
        (true, _) => ("Stop", Some(Action::Stop)),
        (_, true) => ("Pause autoplay", Some(Action::Autoplay(false))),
        _ => ("1,000 games", games(1000)),
    };
    group(vec![
        controls(vec![
            scene.styled_button(
                "primary",
                scene.game.set().action,
                None,
                Some(Action::Play(Order::Tosses(1))),
            ),
            scene.styled_button("", "Finish game", None, games(1)),
            scene.styled_button("", many.0, None, many.1),
        ]),
        only_if(
            games(1000).is_none(),
            note("These games last too long to play out. The exact answers need no waiting."),
        ),
    ])
}

/// What just happened, which is also what a screen reader hears.
pub fn status(session: &Session) -> Html {
    let (game, name) = (&session.game, |player| words::called(&session.game, player));
    let score = || {
        let wins: Vec<_> = (0..game.players())
            .map(|player| {
                format!("{} {}", name(player), penney::page::grouped(session.score[player]))
            })
            .collect();
        wins.join(", ")
    };
    let (said, result) = match session.tape.last() {
        _ if session.is_busy() => ("Playing…".into(), String::new()),
        None => ("Ready when you are.".into(), String::new()),
        Some(_) if session.batched => {
            (format!("{} played.", words::counted(session.games(), "game")), score())
        }
        Some(toss) => {
            let length = words::counted(session.length, game.set().step);
            let appeared =
                (0..game.players()).filter(|player| toss.appeared >> player & 1 == 1).map(name);
            let result = match (toss.outcome, toss.looped) {
                (Some(Outcome::Win(player)), _) => format!("{} wins in {length}.", name(player)),
                (Some(Outcome::Tie), _) => format!("A tie after {length}."),
                (_, Some(round)) => format!(
                    "Endless: nobody can finish, and it is back at one node after a loop of {}.",
                    words::counted(round as u64, game.set().step)
                ),
                (Some(Outcome::NoWinner), _) => format!("No winner in {length}."),
                (None, _) if toss.appeared == 0 => String::new(),
                (None, _) => format!(
                    "{} came up. Play goes on.",
                    penney::page::listed(&appeared.collect::<Vec<_>>(), "and")
                ),
            };
            (words::capitalised(&stages::announce(game, toss)) + ".", result)
        }
    };
    let result = session.refusal.clone().unwrap_or(result);
    html! { <p class="status" role="status">{ said }{ " " }{ text("strong", "", &result) }</p> }
}

/// A large button for each face of a real coin.
pub fn real_toss_buttons(page: &Page, game: &Game) -> Html {
    let faces = game.real_faces();
    let button = |face: usize| {
        let (class, name) = (
            format!("real {}", face_class(&faces, face)),
            words::capitalised(&words::face_name(&faces, face)),
        );
        page.styled_button(&class, &name, None, Some(Action::Play(Order::Real(face as u8))))
    };
    only_if(
        !faces.is_empty(),
        group(
            [vec![text("span", "note", "By hand")], (0..faces.len()).map(button).collect()]
                .concat(),
        ),
    )
}

pub fn real_toss_key(faces: &[char], key: &str) -> Option<u8> {
    crate::link::tosses(key, faces).ok().filter(|_| key.chars().count() == 1)?.first().copied()
}

/// A box within which, if `wanted`, the faces' letters enter real tosses.
pub fn with_toss_keys(page: &Page, class: &'static str, wanted: bool, children: Vec<Html>) -> Html {
    // A projector listens to the whole window instead.
    let session = page.state.session.as_ref().filter(|_| wanted && !page.state.display.present);
    let faces = session.map(|session| session.game.real_faces()).unwrap_or_default();
    let onkeydown = page.on(move |event: KeyboardEvent| {
        Some(Action::Play(Order::Real(real_toss_key(&faces, &events::shortcut(&event)?)?)))
    });
    html! { <div class={classes!(class, wanted.then_some("with-game"))} tabindex="-1" {onkeydown}>{ for children }</div> }
}

//! A view's figures in turn.

use super::bar::{RealTosses, Tools};
use super::keys::Clicker;
use super::{Projector, largest_text};
use crate::ask::questions::WorkingOf;
use crate::ask::{Missing, use_follow_up};
use crate::context::{use_dispatch, use_game_status, use_link, use_look};
use crate::figures::{ActionButton, Prediction, WithGame};
use crate::model::link::Choice;
use crate::model::{Action, Command, FigureName, GameStatus, View};
use crate::shell::alone::Alone;
use crate::ui::{Menu, MenuItem};
use crate::words::{self, say};
use penney::Game;
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub slide: usize,
}

#[component]
pub fn Slides(&Props { view, slide }: &Props) -> Html {
    let hidden = use_look().hidden;
    let game = if let GameStatus::Ready(game) = use_game_status() { Some(game) } else { None };
    let numbered = view.slides();
    let name = numbered[slide.min(numbered.len() - 1)];
    let mut slides = view.running_order(game.as_ref().is_some_and(Game::is_a_wait));
    slides.extend((!slides.contains(&name)).then_some(name));
    let slide = slides.iter().position(|&other| other == name).unwrap_or(0);
    let with_steps = game.clone().filter(|_| name == FigureName::Equations && !hidden);
    let working = use_follow_up(with_steps.map(WorkingOf::new).ok_or(Missing::unasked()));
    let steps = working.map_or(0, |working| working.1.steps().len());
    let step = use_link().step().min(steps.saturating_sub(1));
    let largest = use_callback((), |window, ()| largest_text(window));

    let turn = |by| {
        let to = slides.get(slide.checked_add_signed(by)?)?;
        Some(Choice::Slide(numbered.iter().position(|other| other == to)?).into())
    };
    let click = |by| {
        step.checked_add_signed(by)
            .filter(|&to| to < steps)
            .map(|to| Choice::Step(to).into())
            .or_else(|| turn(by))
    };
    let tossed = game.filter(|_| view == View::Play);
    let clicker = Clicker {
        forward: if view == View::Play { Some(Action::Play(Command::Toss)) } else { click(1) },
        back: if view == View::Play { Some(Action::Undo) } else { click(-1) },
        next: turn(1),
        previous: turn(-1),
        faces: tossed.as_ref().map(|game| game.real_faces()).unwrap_or_default(),
    };
    html! {
        <Projector {clicker}>
            <h1>{ words::figure_title(name) }</h1>
            <WithGame quiet=true><Prediction /></WithGame>
            <Alone {name} {largest} />
            <div class="bar">
                <div class="controls">
                    <ViewMenu {view} />
                    <ActionButton label="‹" name={say!(previous_figure)} action={turn(-1)} />
                    <span class="note">{ say!(place_of, place = slide + 1, all = slides.len()) }</span>
                    <ActionButton label="›" name={say!(next_figure)} action={turn(1)} />
                </div>
                <RealTosses game={tossed} />
                <Tools>
                    <ActionButton label={if hidden { say!(reveal) } else { say!(hide) }} action={Action::from(Choice::Hide(!hidden))} />
                </Tools>
            </div>
        </Projector>
    }
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    view: View,
}

#[component]
fn ViewMenu(&MenuProps { view }: &MenuProps) -> Html {
    let onchoose = use_dispatch().with(|view| Choice::View(view).into());
    let item = |&value: &View| MenuItem {
        value,
        name: value.name().into(),
        label: words::view_label(value),
        is_chosen: value == view,
    };
    let items =
        Vec::from_iter(View::VARIANTS.iter().filter(|view| view.can_be_projected()).map(item));
    html! { <Menu<View> label={say!(view)} {items} {onchoose} /> }
}

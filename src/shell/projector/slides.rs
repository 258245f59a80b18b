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

/// A view's slides in the order in which they are shown, and the place of the current one.
struct Deck {
    /// In the order in which links number them.
    numbered: Vec<FigureName>,
    order: Vec<FigureName>,
    place: usize,
}

impl Deck {
    fn new(view: View, slide: usize, is_a_wait: bool) -> Self {
        let numbered = view.slides();
        let current = numbered[slide.min(numbered.len() - 1)];
        let mut order = view.running_order(is_a_wait);
        // A link may name a slide that this game's running order leaves out.
        if !order.contains(&current) {
            order.push(current);
        }
        let place = order.iter().position(|&name| name == current).unwrap_or(0);
        Self { numbered, order, place }
    }

    fn current(&self) -> FigureName {
        self.order[self.place]
    }

    /// The action that goes so many slides on, if there is such a slide.
    fn turn(&self, by: isize) -> Option<Action> {
        let to = self.order.get(self.place.checked_add_signed(by)?)?;
        let number = self.numbered.iter().position(|name| name == to)?;
        Some(Choice::Slide(number).into())
    }
}

#[component]
pub fn Slides(&Props { view, slide }: &Props) -> Html {
    let hidden = use_look().hidden;
    let game = if let GameStatus::Ready(game) = use_game_status() { Some(game) } else { None };
    let deck = Deck::new(view, slide, game.as_ref().is_some_and(Game::is_a_wait));
    let name = deck.current();
    let with_steps = game.clone().filter(|_| name == FigureName::Equations && !hidden);
    let working = use_follow_up(with_steps.map(WorkingOf::new).ok_or(Missing::unasked()));
    let steps = working.map_or(0, |working| working.1.steps().len());
    let step = use_link().step().min(steps.saturating_sub(1));
    let largest = use_callback((), |window, ()| largest_text(window));

    // A clicker goes through the steps of the equations before it turns the slide.
    let advance = |by| match step.checked_add_signed(by) {
        Some(to) if to < steps => Some(Choice::Step(to).into()),
        _ => deck.turn(by),
    };
    let is_play = view == View::Play;
    let game_in_play = game.filter(|_| is_play);
    let clicker = Clicker {
        forward: if is_play { Some(Action::Play(Command::Toss)) } else { advance(1) },
        back: if is_play { Some(Action::Undo) } else { advance(-1) },
        next: deck.turn(1),
        previous: deck.turn(-1),
        faces: game_in_play.as_ref().map(Game::real_faces).unwrap_or_default(),
    };
    let toggle_label = if hidden { say!(reveal) } else { say!(hide) };
    let toggle_hidden = Action::from(Choice::Hide(!hidden));
    html! {
        <Projector {clicker}>
            <h1>{ words::figure_title(name) }</h1>
            <WithGame quiet=true><Prediction /></WithGame>
            <Alone {name} {largest} />
            <div class="bar">
                { slide_controls(view, &deck) }
                <RealTosses game={game_in_play} />
                <Tools>
                    <ActionButton label={toggle_label} action={toggle_hidden} />
                </Tools>
            </div>
        </Projector>
    }
}

fn slide_controls(view: View, deck: &Deck) -> Html {
    let place = say!(place_of, place = deck.place + 1, all = deck.order.len());
    html! {
        <div class="controls">
            <ViewMenu {view} />
            <ActionButton label="‹" name={say!(previous_figure)} action={deck.turn(-1)} />
            <span class="note">{ place }</span>
            <ActionButton label="›" name={say!(next_figure)} action={deck.turn(1)} />
        </div>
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
    let items: Vec<_> =
        View::VARIANTS.iter().filter(|view| view.can_be_projected()).map(item).collect();
    html! { <Menu<View> label={say!(view)} {items} {onchoose} /> }
}

//! The controls along the foot of the screen.

use super::Cover;
use super::keys::turn;
use crate::browser::{address, frame};
use crate::context::{use_dispatch, use_look};
use crate::figures::{ActionButton, RealTossButtons};
use crate::model::link::Choice;
use crate::model::{Action, View};
use crate::ui::{Button, Menu, MenuItem};
use crate::words::{self, say};
use penney::Game;
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub slide: usize,
    pub game: Option<Game>,
    pub onshow: Callback<Cover>,
}

#[component]
pub fn Bar(Props { view, slide, game, onshow }: &Props) -> Html {
    let dispatch = use_dispatch();
    let hidden = use_look().hidden;
    let item = |&value: &View| MenuItem {
        value,
        name: value.name().into(),
        label: words::view_label(value),
        is_chosen: value == *view,
    };
    let exit = dispatch.with(|()| {
        frame::fill_screen(false);
        Choice::Present(false).into()
    });
    html! {
        <div class="bar">
            <div class="controls">
                <Menu<View>
                    label={say!(view)}
                    items={Vec::from_iter(View::VARIANTS.iter().filter(|view| view.can_be_projected()).map(item))}
                    onchoose={dispatch.with(|view| Choice::View(view).into())}
                />
                <ActionButton label="‹" name={say!(previous_figure)} action={turn(*view, *slide, -1)} />
                <span class="note">{ say!(place_of, place = slide + 1, all = view.slides().len()) }</span>
                <ActionButton label="›" name={say!(next_figure)} action={turn(*view, *slide, 1)} />
            </div>
            <div class="controls">
                if let Some(game) = game.clone().filter(|_| *view == View::Play) {
                    <RealTossButtons {game} />
                    <ActionButton label={say!(undo)} action={Action::Undo} />
                }
            </div>
            <div class="controls">
                <ActionButton label={if hidden { say!(reveal) } else { say!(hide) }} action={Action::from(Choice::Hide(!hidden))} />
                if address::hosted().is_some() {
                    <Button label={say!(qr_code)} onclick={onshow.reform(|()| Cover::QrCode)} />
                }
                <Button label={say!(keys)} onclick={onshow.reform(|()| Cover::Keys)} />
                <Button label="⤢" name={say!(full_screen)} onclick={Callback::from(|()| frame::fill_screen(true))} />
                <Button label={say!(exit)} onclick={exit} />
            </div>
        </div>
    }
}

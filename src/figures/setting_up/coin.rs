//! The controls for what is tossed, as far as the rules have a use for them.

use crate::context::{use_dispatch, use_lineup, use_link};
use crate::figures::common::KeyField;
use crate::model::Action;
use crate::model::link::{Choice, Key, ReadyCoin};
use crate::model::read::{Notation, Number};
use crate::ui::{Menu, MenuItem, Slider};
use crate::words::{self, say};
use penney::page::approximate;
use penney::ratio;
use yew::prelude::*;

/// The faces and their chances.
#[component]
pub fn CoinOptions() -> Html {
    let dispatch = use_dispatch();
    let link = use_link();
    let lineup = use_lineup();
    let chance = lineup.game.as_ref().map_or(0.5, |game| approximate(&game.coin().chance(0)));
    let percent = (chance * 100.0).round() as usize;
    let set = link.rule_set();
    let faces = link.faces();
    let items = MenuItem::for_variants(ReadyCoin::with_faces(&faces), words::coin_name);
    let onchoose = dispatch.with(Action::ChangeCoin);
    let onslide = dispatch.with(|percent: usize| {
        Choice::Chance(Number { value: ratio(percent, 100), notation: Notation::Percent }).into()
    });
    let has_chances = set.has_coin && !link.cycle.is_given();
    let has_weights = faces.len() != 2 || link.weights.is_given();
    let letters = words::face_letters(&faces).concat();
    html! {
        if set.any_faces {
            <div class="controls">
                <Menu<ReadyCoin> label={say!(played_with)} {items} {onchoose} />
                <KeyField label={say!(faces)} holds={Key::Faces} hint={letters} />
                if has_chances && has_weights {
                    <KeyField
                        label={say!(weights)}
                        holds={Key::Weights}
                        hint={say!(weights_equal)}
                    />
                } else if has_chances {
                    <KeyField
                        label={say!(chance_of_face, face = words::face_letter(&faces, 0))}
                        holds={Key::P}
                    />
                    <Slider
                        label={say!(bend_the_coin)}
                        least=0
                        most=100
                        value={percent}
                        {onslide}
                    />
                }
            </div>
        }
    }
}

/// The ways in which a toss can depend on the past.
#[component]
pub fn MemoryOptions() -> Html {
    let link = use_link();
    let set = link.rule_set();
    let is_given = |key| link.is_given(key);
    html! {
        <>
            if set.can_resume || is_given(Key::After) {
                { memory_field(Key::After, say!(after_label), say!(after_note)) }
            }
            if set.always_tosses || is_given(Key::Next) {
                { memory_field(Key::Next, say!(next_label), say!(next_note)) }
            }
            if set.always_tosses || is_given(Key::Cycle) {
                { memory_field(Key::Cycle, say!(cycle_label), say!(cycle_note)) }
            }
        </>
    }
}

fn memory_field(holds: Key, label: String, note: String) -> Html {
    html! {
        <div class="controls memory">
            <KeyField {label} {holds} />
            <span class="note">{ note }</span>
        </div>
    }
}

//! Three empty places, and a coin of each face to fill them from.

use super::Speech;
use super::ending::Record;
use super::playing::side_name;
use crate::context::{use_dispatch, use_matches, use_names};
use crate::figures::common::{Chip, Places};
use crate::figures::stage::real_toss_key;
use crate::layout::face_class;
use crate::model::Action;
use crate::model::link::{OPENING_FACES, OPENING_LENGTH};
use crate::ui::{Button, events};
use crate::words::{self, say};
use penney::page::Face;
use yew::prelude::*;

#[component]
pub fn Choosing() -> Html {
    let dispatch = use_dispatch();
    let name = side_name(&use_names(), 0);
    let talk = words::challenge(&use_matches());
    let chosen = use_state(Vec::<Face>::new);

    let so_far = chosen.clone();
    let add = Callback::from(move |face| {
        let pattern = [&so_far[..], &[face]].concat();
        if pattern.len() < OPENING_LENGTH {
            return so_far.set(pattern);
        }
        let letters = pattern.iter().map(|&face| OPENING_FACES[usize::from(face)]);
        dispatch.send(Action::Pick(0, letters.collect()));
    });
    let so_far = chosen.clone();
    let cut_to = Callback::from(move |place| so_far.set(so_far[..place].to_vec()));
    let onkeydown = {
        let (add, cut_to, last) = (add.clone(), cut_to.clone(), chosen.len().saturating_sub(1));
        move |event: KeyboardEvent| match events::shortcut(&event).as_deref() {
            Some("Backspace") => cut_to.emit(last),
            Some(key) => {
                real_toss_key(&OPENING_FACES, key).into_iter().for_each(|face| add.emit(face))
            }
            None => {}
        }
    };
    html! {
        <div class="choosing" tabindex="-1" {onkeydown}>
            <Speech {talk} />
            <div class="corner p1">
                <Chip player=0 text={name.clone()} />
                <Places {name} faces={OPENING_FACES.to_vec()} pattern={chosen.to_vec()} empty={OPENING_LENGTH - chosen.len()} ontap={cut_to} />
            </div>
            <div class="faces">
                for face in 0..OPENING_FACES.len() {
                    <Button
                        class={classes!("disc", face_class(&OPENING_FACES, face), (face == 0).then_some("leads"))}
                        label={words::face_letter(&OPENING_FACES, face)}
                        name={words::capitalised(&words::face_name(&OPENING_FACES, face))}
                        onclick={add.reform(move |()| face as Face)}
                    />
                }
                <p>{ say!(tap_a_face) }</p>
            </div>
            <Record />
        </div>
    }
}

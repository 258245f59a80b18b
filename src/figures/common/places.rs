//! A pattern as a row of coins.

use crate::layout::face_class;
use crate::words::{self, say};
use penney::page::Face;
use yew::prelude::*;

/// Longer patterns are written out.
pub const MOST_COINS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The player's.
    pub name: AttrValue,
    pub faces: Vec<char>,
    pub pattern: Vec<Face>,
    /// Places after the pattern that are still to be filled.
    #[prop_or_default]
    pub empty: usize,
    /// Told the place of a tapped coin. With none the coins only lie there.
    #[prop_or_default]
    pub ontap: Option<Callback<usize>>,
}

#[component]
pub fn Places(Props { name, faces, pattern, empty, ontap }: &Props) -> Html {
    let name = name.as_str();
    let coin = |(place, &face): (usize, &Face)| {
        let face = usize::from(face);
        let disc = html! {
            <span key={face} class={classes!("disc", face_class(faces, face))} translate="no">{ words::face_mark(faces, face) }</span>
        };
        let Some(ontap) = ontap else {
            return html! { <span key={place} class="place">{ disc }</span> };
        };
        let (number, face) = (place + 1, words::face_name(faces, face));
        // In a pattern that is still being filled, a tap takes the coin back.
        let label = match empty {
            0 => say!(pattern_place, name, place = number, face),
            _ => say!(take_back, place = number, face),
        };
        html! {
            <button key={place} type="button" tabindex="0" class="place" aria-label={label} onclick={ontap.reform(move |_| place)}>{ disc }</button>
        }
    };
    let spelt = String::from_iter(pattern.iter().map(|&face| faces[usize::from(face)]));
    let held = if spelt.is_empty() { say!(nothing_chosen) } else { words::lettered(faces, &spelt) };
    html! {
        <div class="coins" role={if ontap.is_some() { "group" } else { "img" }} aria-label={say!(pattern_held, name, pattern = held)}>
            { for pattern.iter().enumerate().map(coin) }
            for _ in 0..*empty {
                <span class="place empty" aria-hidden="true"><span class="disc">{ "?" }</span></span>
            }
        </div>
    }
}

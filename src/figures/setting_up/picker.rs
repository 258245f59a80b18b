//! One player's pattern, chosen by turning coins over or by typing.

use crate::figures::common::Chip;
use crate::layout::face_class;
use crate::model::link;
use crate::ui::events;
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

/// Longer patterns are typed.
pub const MOST_COINS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: usize,
    pub name: AttrValue,
    /// As it was typed.
    pub text: AttrValue,
    /// Its coin and rules say how a coin turns. With none there is only the field.
    pub game: Option<Game>,
    pub ontype: Callback<String>,
    pub onpick: Callback<String>,
    /// What goes beside the field.
    pub children: Html,
}

#[component]
pub fn PatternPicker(Props { player, name, text, game, ontype, onpick, children }: &Props) -> Html {
    let coins = game.as_ref().and_then(|game| {
        let coin = game.coin();
        let pattern = coin.try_pattern(&link::spell(text, coin.faces()).ok()?).ok()?;
        (pattern.len() <= MOST_COINS).then_some((game, coin.faces(), pattern))
    });
    html! {
        <div class={classes!("player", words::colour(*player))}>
            <label>
                <Chip player={*player} text={name} />
                <input
                    type="text"
                    class={(text.len() > MOST_COINS).then_some("long")}
                    aria-label={say!(pattern_field, name = name.as_str())}
                    value={text}
                    oninput={ontype.reform(|event: InputEvent| events::value(&event))}
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                />
            </label>
            { children.clone() }
            if let Some((game, faces, pattern)) = coins {
                <div class="coins">
                    for (place, face) in pattern.iter().map(|&face| usize::from(face)).enumerate() {
                        <button
                            key={place}
                            type="button"
                            aria-label={say!(pattern_place, name = name.as_str(), place = place + 1, face = words::face_name(faces, face))}
                            onclick={sending(onpick, link::turned(game, &pattern, place))}
                        >
                            <span key={face} class={classes!("disc", face_class(faces, face))} translate="no">{ faces[face] }</span>
                        </button>
                    }
                </div>
            }
        </div>
    }
}

fn sending(onpick: &Callback<String>, pattern: String) -> Callback<MouseEvent> {
    onpick.reform(move |_| pattern.clone())
}

//! One player's pattern, chosen by turning coins over or by typing.

use crate::context::{use_lineup, use_link};
use crate::figures::common::{Chip, MOST_COINS, Places};
use crate::model::link;
use crate::ui::events;
use crate::words::{self, say};
use penney::{Game, Pattern};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: usize,
    pub name: AttrValue,
    /// As it was typed.
    pub text: AttrValue,
    /// Its coin and rules say how a coin turns. With none there is only the field.
    pub game: Option<Game>,
    pub ontype: Callback<String>,
    pub onpick: Callback<Pattern>,
    /// What goes beside the field.
    pub children: Html,
}

#[component]
pub fn PatternPicker(Props { player, name, text, game, ontype, onpick, children }: &Props) -> Html {
    let value = words::lettered_in(&use_link(), text);
    let pattern = use_lineup().pattern(*player);
    let is_long = text.len() > MOST_COINS;
    let oninput = ontype.reform(|event: InputEvent| events::value(&event));
    html! {
        <div class={classes!("player", words::colour(*player))}>
            <label>
                <Chip player={*player} text={name} />
                <input
                    type="text"
                    class={is_long.then_some("long")}
                    aria-label={say!(pattern_field, name = name.as_str())}
                    {value}
                    {oninput}
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                />
            </label>
            { children.clone() }
            if let Some((game, pattern)) = game.clone().zip(pattern) {
                <PatternCoins {name} {pattern} {game} {onpick} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CoinsProps {
    pub name: AttrValue,
    pub pattern: Pattern,
    pub game: Game,
    /// Told the pattern with a coin turned over. With none the coins cannot be turned.
    pub onpick: Option<Callback<Pattern>>,
}

/// Nothing, unless the pattern is a short run.
#[component]
pub fn PatternCoins(CoinsProps { name, pattern, game, onpick }: &CoinsProps) -> Html {
    if !pattern.is_plain() || pattern.len() > MOST_COINS {
        return Html::default();
    }
    let faces = game.coin().faces().to_vec();
    let ontap = onpick.as_ref().map(|onpick| {
        let game = game.clone();
        let pattern = pattern.clone();
        onpick.reform(move |place| link::turned(&game, &pattern, place))
    });
    html! { <Places {name} {faces} pattern={pattern.to_vec()} {ontap} /> }
}

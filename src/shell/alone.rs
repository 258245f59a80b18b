//! One figure alone, scaled to fill a box: in an embed, on a projector, or in Share's preview.

use crate::context::{use_game_status, use_look};
use crate::figures::{Figure, SecretNumbers, TossKeys, WithGame};
use crate::model::link::game_key;
use crate::model::{FigureName, GameStatus};
use crate::ui::{Fitted, Screen, use_screen};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
    /// The largest text, in pixels, for a window of this width and height.
    pub largest: Callback<(f64, f64), f64>,
    #[prop_or_default]
    pub smallest: Option<f64>,
    #[prop_or_default]
    pub onfit: Callback<()>,
}

#[component]
pub fn Alone(Props { name, largest, smallest, onfit }: &Props) -> Html {
    let name = *name;
    let game = if let GameStatus::Ready(game) = use_game_status() {
        game_key(&game)
    } else {
        String::new()
    };
    let hidden = use_look().hidden;
    let Screen { narrow, short, .. } = use_screen();
    let showing = format!("{} {} {narrow} {short} {game}", name.name(), u8::from(hidden));
    let is_whole_game = name == FigureName::Play;
    let class = classes!("alone", short.then_some("short"));
    html! {
        <Fitted {largest} smallest={*smallest} {showing} {onfit}>
            <TossKeys {class} enabled={is_whole_game}>
                if name == FigureName::Sticks {
                    <SecretNumbers />
                }
                if is_whole_game {
                    <Figure {name} />
                } else {
                    <WithGame optional={!name.home().needs_game()}>
                        <Figure {name} />
                    </WithGame>
                }
            </TossKeys>
        </Fitted>
    }
}

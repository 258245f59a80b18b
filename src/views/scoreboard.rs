use crate::context::use_look;
use crate::figures::{Figure, Seats, TossEntry, TossKeys, WithGame};
use crate::model::FigureName;
use crate::ui::{Button, Dialog};
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn Scoreboard() -> Html {
    let hidden = use_look().hidden;
    let is_peeking = use_state(|| false);
    let peek = use_callback(is_peeking.setter(), |(), is_peeking| is_peeking.set(true));
    let onclose = use_callback(is_peeking.setter(), |(), is_peeking| is_peeking.set(false));
    html! {
        <TossKeys class="scoreboard">
            <section class="baize">
                <Seats />
                <WithGame><TossEntry /></WithGame>
                if !hidden {
                    <Button
                        class="peek"
                        label="···"
                        name={words::figure_title(FigureName::Crib)}
                        onclick={peek}
                    />
                }
            </section>
            if *is_peeking {
                <Dialog title={say!(crib_discreet)} {onclose}>
                    <WithGame>
                        <Figure name={FigureName::Crib} />
                    </WithGame>
                </Dialog>
            }
        </TossKeys>
    }
}

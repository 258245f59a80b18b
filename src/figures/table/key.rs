//! What the colours and marks of a table mean.

use crate::layout::heat_class;
use crate::words::say;
use yew::prelude::*;

/// An edge from each step of the scale.
const SAMPLES: [f64; 9] = [-0.5, -0.4, -0.2, -0.1, 0.0, 0.1, 0.2, 0.4, 0.5];

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub marks_best: bool,
    #[prop_or_default]
    pub marks_game: bool,
}

/// A screen reader skips it, because each cell's label says the same.
#[component]
pub fn Key(&Props { marks_best, marks_game }: &Props) -> Html {
    html! {
        <div class="table-key" aria-hidden="true">
            <div class="key-scale">
                <span class="p1">{ say!(table_key_opening) }</span>
                <span class="key-steps">
                    for edge in SAMPLES {
                        <span class={heat_class(edge)} />
                    }
                </span>
                <span class="p2">{ say!(table_key_reply) }</span>
            </div>
            if marks_best {
                <div><span class="key-best" />{ say!(column_best_reply) }</div>
            }
            if marks_game {
                <div><span class="key-game" />{ say!(table_key_game) }</div>
            }
        </div>
    }
}

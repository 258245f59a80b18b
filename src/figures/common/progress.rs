//! Work that is under way, or that asks before it goes on.

use crate::ask;
use crate::model::{FigureName, JobProgress};
use crate::ui::Button;
use crate::words::{self, say};
use yew::prelude::*;

/// A shorter time left is not worth showing.
const FEWEST_SECONDS_SHOWN: f32 = 3.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: JobProgress,
}

#[component]
pub fn Progress(&Props { progress: JobProgress { done, seconds_left, held } }: &Props) -> Html {
    let figure = use_context::<FigureName>();
    let time = seconds_left.filter(|&left| left >= FEWEST_SECONDS_SHOWN).map(words::duration);
    let percent = (done * 100.0) as u8;
    let go_on = held.map(|job_id| Callback::from(move |()| ask::go_on(job_id)));
    html! {
        if let Some(onclick) = go_on {
            <div class="notice held controls">
                <p>
                    if let Some(name) = figure {
                        <strong>{ words::figure_title(name) }</strong>
                    }
                    { time.map_or_else(|| say!(held_unknown), |time| say!(held, time)) }
                </p>
                <Button label={say!(held_go_on)} {onclick} />
            </div>
        } else {
            <progress aria-label={say!(working_it_out)} max="100" value={percent.to_string()} />
            if let Some(time) = time {
                <p class="note time-left">{ say!(time_left, time) }</p>
            }
        }
    }
}

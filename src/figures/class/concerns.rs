//! What is doubtful, wrong or odd in a sheet of results.

use super::results::change_results;
use crate::context::use_game;
use crate::figures::common::ActionButton;
use crate::model::Shared;
use crate::model::results::{Change, Doubt, Results};
use crate::ui::Alert;
use crate::words::{self, say};
use yew::prelude::*;

const MOST_FAULTS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Shared<Results>,
}

/// A question about the columns comes first, since its answer may mend the rows.
#[component]
pub fn Concerns(Props { results }: &Props) -> Html {
    let game = use_game();
    let faults = results.faults().count();
    let confirm = || change_results(&game, Change::Choose(results.columns.confirmed()));
    html! {
        if let Some(doubt) = &results.columns.doubt {
            <Alert>
                <p>{ words::doubt(&game, doubt) }</p>
                if *doubt != Doubt::Incomplete {
                    <div class="controls">
                        <ActionButton label={say!(doubt_confirm)} action={confirm()} />
                    </div>
                }
            </Alert>
        } else if faults > 0 {
            <Alert>
                for (line, fault) in results.faults().take(MOST_FAULTS) {
                    <p>{ words::row_fault(line, fault) }</p>
                }
                if faults > MOST_FAULTS {
                    <p>{ say!(more_faults, count = faults - MOST_FAULTS) }</p>
                }
            </Alert>
        } else if !results.remarks.is_empty() {
            <div class="notice remarks">
                for remark in &results.remarks {
                    <p>{ words::remark(remark) }</p>
                }
            </div>
        }
    }
}

//! The odds of the pair that is pointed at.

use super::pointed::use_pointed;
use crate::ask::questions::Glance;
use crate::ask::{Missing, use_follow_up};
use crate::context::use_look;
use crate::figures::table::axes::heading;
use crate::model::Shared;
use crate::model::link::Format;
use crate::ui::Sentence;
use crate::words::{self, Written, say};
use penney::{Odds, Table};
use yew::prelude::*;

/// A longer fraction is left out of the read-out, since a part of it would say nothing.
const LONGEST_EXACT: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
}

#[component]
pub fn ReadOut(Props { table }: &Props) -> Html {
    let look = use_look();
    let (row, column) = use_pointed();
    let pair = table.game().pair(&table.patterns()[row], &table.patterns()[column]);
    let question = pair.map(Glance).map_err(|_| Missing::Refused(say!(read_out_same)));
    let odds = use_follow_up(question);
    let sentence =
        use_memo((), |()| say!(read_out, reply = words::slot(0), opening = words::slot(1)));

    let chance = match odds {
        Ok(odds) => in_full(&odds, look.format),
        Err(Missing::Working(_)) => "…".into(),
        Err(Missing::Refused(why)) => why,
    };
    let best = table.written(table.rows()[row].best_column());
    let pattern =
        |player, index| format!("{}\u{a0}{}", words::shape(player), heading(table, index, look));
    html! {
        <div class="readout" aria-live="polite">
            <p class="note">
                <Sentence text={String::clone(&sentence)}>
                    <span class="chip p2" translate="no">{ pattern(1, column) }</span>
                    <span class="chip p1" translate="no">{ pattern(0, row) }</span>
                </Sentence>
            </p>
            <strong>{ chance }</strong>
            <p class="note">{ say!(read_out_best, best) }</p>
        </div>
    }
}

/// The reply's chance as a percentage, after its exact form if that is known and short enough.
fn in_full(odds: &Odds, format: Format) -> String {
    let chance = &odds.wins[1];
    let percent = words::percent(chance);
    if odds.bounds.is_some() {
        return percent;
    }
    let exact = match format {
        Format::Fraction => chance.to_string(),
        Format::Odds => format!("{}:{}", chance.numer(), chance.denom() - chance.numer()),
        Format::Percent => return percent,
    };
    if exact.len() > LONGEST_EXACT { percent } else { format!("{exact} = {percent}") }
}

//! The opening to answer, with the clock or, after a miss, the right reply.

use crate::figures::common::Chip;
use crate::figures::why::{Built, trick_picture};
use crate::model::link::Names;
use crate::model::{Door, Drill, Miss};
use crate::ui::Drawing;
use crate::words::{self, say};
use penney::page::RuleOfThumb;
use yew::prelude::*;

pub fn flash_card(drill: &Drill) -> Html {
    let row = drill.queue[0];
    let coin = drill.table.game().coin();
    let opening = &drill.table.patterns()[row];
    let shown = words::run(coin, opening);
    let typed = words::run(coin, &drill.typed) + &"·".repeat(opening.len() - drill.typed.len());
    // A new key restarts the clock's animation.
    let turn = drill.times.len() as u64 + drill.mistakes;
    html! {
        <>
            <div class="flash">
                <Chip player=0 text={shown} />
                <Chip player=1 text={typed} />
            </div>
            if drill.missed == Some(Miss::Late) {
                <p><strong>{ say!(drill_late) }</strong></p>
            }
            if drill.missed.is_some() {
                { correction(drill, row) }
            } else {
                <div key={turn} class="clock" />
            }
        </>
    }
}

/// The best reply, and how to build it if the rule of thumb gives it.
fn correction(drill: &Drill, row: usize) -> Html {
    let table = &drill.table;
    let coin = table.game().coin();
    let opening = &table.patterns()[row];
    let by_rule = opening.hustled();
    let follows_rule = RuleOfThumb::is_best(table, row);
    let first_best = &table.patterns()[table.rows()[row].best_column()];
    let best = words::run(coin, if follows_rule { &by_rule } else { first_best });
    let text = say!(drill_correction, opening = words::run(coin, opening), best);
    let picture = follows_rule.then(|| {
        let built = Built::Whole(by_rule[0]);
        trick_picture(coin, opening, &Names::default(), Door::Perform, built, drill.mistakes)
    });
    html! {
        <>
            <p>{ text }</p>
            if let Some(picture) = picture {
                <Drawing {picture} />
            } else {
                <p class="note">{ say!(drill_by_heart) }</p>
            }
        </>
    }
}

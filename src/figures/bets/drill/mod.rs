//! Practice at giving the best reply.

mod card;
mod round;

use crate::ask::questions::TableOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, ready};
use crate::figures::stage::real_toss_key;
use crate::layout::face_class;
use crate::model::Drill;
use crate::ui::{Button, events};
use crate::words::{self, say};
use card::flash_card;
use penney::page::{Face, from_float};
use penney::{Game, Table};
use round::{Move, use_round};
use yew::prelude::*;

#[component]
pub fn Practice(GameProps { game }: &GameProps) -> Html {
    let round = use_round();
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);

    let faces = faces_used(game, &table);
    let drill = round.drill.as_ref().filter(|drill| drill.table == table);
    let unfinished = drill.filter(|drill| !drill.queue.is_empty());
    let has_missed = unfinished.is_some_and(|drill| drill.missed.is_some());
    let send = {
        let round = round.dispatcher();
        Callback::from(move |action| round.dispatch(action))
    };
    let onpress = (unfinished.is_some() && !has_missed).then(|| send.reform(Move::Press));
    // The one button keeps the focus from start to finish, so the keys keep working.
    let label = match unfinished {
        Some(_) if has_missed => say!(drill_go_on),
        Some(_) => say!(drill_restart),
        None => say!(drill_start),
    };
    let onclick =
        send.reform(move |()| if has_missed { Move::GoOn } else { Move::Start(table.clone()) });
    let onkeydown = {
        let faces = faces.to_vec();
        Callback::from(move |event: KeyboardEvent| {
            if let Some(key) = events::shortcut(&event)
                && let Some(face) = real_toss_key(&faces, &key)
            {
                send.emit(Move::Press(face));
            }
        })
    };
    let caption = unfinished.map_or_else(|| say!(drill_caption), progress);
    let conclusion = say!(drill_question, seconds = u64::from(Drill::ALLOWED / 1000));
    html! {
        <Frame {conclusion} {caption}>
            <div class="drill" {onkeydown}>
                <div aria-live="polite">
                    if let Some(drill) = unfinished {
                        { flash_card(drill) }
                    } else if let Some(drill) = drill {
                        <p>{ result(drill) }</p>
                    } else {
                        <p>{ say!(drill_invitation) }</p>
                    }
                </div>
                <div class="controls">
                    for face in 0..faces.len() {
                        { face_button(faces, face, onpress.as_ref()) }
                    }
                    <Button {label} {onclick} />
                </div>
            </div>
        </Frame>
    }
}

/// The coin's faces, as far as the highest that any pattern has.
fn faces_used<'a>(game: &'a Game, table: &Table) -> &'a [char] {
    let highest = table.patterns().iter().flat_map(|pattern| pattern.iter().copied()).max();
    &game.coin().faces()[..=usize::from(highest.unwrap_or(0))]
}

fn face_button(faces: &[char], face: usize, onpress: Option<&Callback<Face>>) -> Html {
    let class = classes!("real", "disc", face_class(faces, face));
    let label = words::face_letter(faces, face);
    let onclick = onpress.map(|onpress| onpress.reform(move |()| face as Face));
    html! { <Button {class} {label} {onclick} /> }
}

fn progress(drill: &Drill) -> String {
    words::paragraph([say!(drill_to_go, count = drill.queue.len()), pace(drill)])
}

fn result(drill: &Drill) -> String {
    words::paragraph([say!(drill_done, mistakes = drill.mistakes), pace(drill)])
}

fn pace(drill: &Drill) -> String {
    if drill.times.is_empty() {
        return String::new();
    }
    let seconds = drill.times.iter().sum::<f64>() / 1000.0 / drill.times.len() as f64;
    say!(drill_pace, seconds = words::places(&from_float(seconds), 1))
}

//! Practice at giving the best reply.

use crate::ask::questions::TableOf;
use crate::ask::use_answer;
use crate::browser;
use crate::figures::common::{Chip, Frame, GameProps, ready};
use crate::figures::stage::real_toss_key;
use crate::figures::why::{Built, trick_picture};
use crate::layout::face_class;
use crate::model::{Drill, Miss, Shared};
use crate::ui::{Button, Drawing, events};
use crate::words::{self, say};
use gloo_timers::callback::Timeout;
use penney::Table;
use penney::page::{Face, RuleOfThumb, from_float};
use std::rc::Rc;
use yew::prelude::*;

enum Move {
    Start(Shared<Table>),
    Press(Face),
    TimeUp,
    GoOn,
}

#[derive(Default)]
struct Round(Option<Drill>);

impl Reducible for Round {
    type Action = Move;

    fn reduce(self: Rc<Self>, action: Move) -> Rc<Self> {
        let now = browser::now();
        let mut drill = self.0.clone();
        match action {
            Move::Start(table) => drill = Some(Drill::new(table, browser::entropy(), now)),
            Move::Press(face) => drill.iter_mut().for_each(|drill| drill.press(face, now)),
            Move::TimeUp => drill.iter_mut().for_each(|drill| drill.miss(Miss::Late)),
            Move::GoOn => drill.iter_mut().for_each(|drill| drill.go_on(now)),
        }
        Rc::new(Self(drill))
    }
}

#[component]
pub fn Practice(GameProps { game }: &GameProps) -> Html {
    let round = use_reducer(Round::default);
    let running = round.0.as_ref().filter(|drill| drill.missed.is_none());
    use_effect_with(
        (running.map(|drill| drill.shown_at), round.dispatcher()),
        |(shown_at, round)| {
            let round = round.clone();
            let clock = shown_at
                .map(|_| Timeout::new(Drill::ALLOWED, move || round.dispatch(Move::TimeUp)));
            || drop(clock)
        },
    );
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    let highest = table.patterns().iter().flat_map(|pattern| pattern.iter().copied()).max();
    let faces = game.coin().faces()[..=usize::from(highest.unwrap_or(0))].to_vec();
    let drill = round.0.as_ref().filter(|drill| drill.table == table);
    let asking = drill.filter(|drill| !drill.queue.is_empty());
    let missed = asking.is_some_and(|drill| drill.missed.is_some());

    let send = Callback::from({
        let round = round.dispatcher();
        move |action| round.dispatch(action)
    });
    let press = |face: Face| {
        (asking.is_some() && !missed).then(|| send.reform(move |()| Move::Press(face)))
    };
    // The one button keeps the focus from start to finish, so the keys keep working.
    let label = match asking {
        Some(_) if missed => say!(drill_go_on),
        Some(_) => say!(drill_restart),
        None => say!(drill_start),
    };
    let onclick =
        send.reform(move |()| if missed { Move::GoOn } else { Move::Start(table.clone()) });
    let keys = faces.clone();
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        Some(Move::Press(real_toss_key(&keys, &events::shortcut(&event)?)?))
    });
    let caption = asking.map_or_else(
        || say!(drill_caption),
        |drill| words::paragraph([say!(drill_to_go, count = drill.queue.len()), pace(drill)]),
    );
    html! {
        <Frame {caption}>
            <div class="drill" onkeydown={move |event| _ = onkeydown.emit(event)}>
                <div aria-live="polite">
                    if let Some(drill) = asking {
                        { flash_card(drill) }
                    } else if let Some(drill) = drill {
                        <p>{ words::paragraph([say!(drill_done, mistakes = drill.mistakes), pace(drill)]) }</p>
                    } else {
                        <p>{ say!(drill_invitation) }</p>
                    }
                </div>
                <div class="controls">
                    for face in 0..faces.len() {
                        <Button class={classes!("real", "disc", face_class(&faces, face))} label={words::face_letter(&faces, face)} onclick={press(face as Face)} />
                    }
                    <Button {label} {onclick} />
                </div>
            </div>
        </Frame>
    }
}

fn pace(drill: &Drill) -> String {
    if drill.times.is_empty() {
        return String::new();
    }
    let seconds = drill.times.iter().sum::<f64>() / 1000.0 / drill.times.len() as f64;
    say!(drill_pace, seconds = words::places(&from_float(seconds), 1))
}

fn flash_card(drill: &Drill) -> Html {
    let (table, row) = (&drill.table, drill.queue[0]);
    let coin = table.game().coin();
    let opening = &table.patterns()[row];
    let typed = words::run(coin, &drill.typed) + &"·".repeat(opening.len() - drill.typed.len());
    let follows_rule = RuleOfThumb::is_best(table, row);
    let first_best = &table.patterns()[table.rows()[row].best_column()];
    let best = if follows_rule { &opening.hustled() } else { first_best };
    html! {
        <>
            <div class="flash"><Chip player=0 text={words::run(coin, opening)} /><Chip player=1 text={typed} /></div>
            if drill.missed == Some(Miss::Late) {
                <p><strong>{ say!(drill_late) }</strong></p>
            }
            if drill.missed.is_some() {
                <p>{ say!(drill_correction, opening = words::run(coin, opening), best = words::run(coin, best)) }</p>
                if follows_rule {
                    <Drawing picture={trick_picture(coin, opening, &Default::default(), Built::Whole(opening.hustled()[0]), drill.mistakes)} />
                } else {
                    <p class="note">{ say!(drill_by_heart) }</p>
                }
            } else {
                <div key={drill.times.len() as u64 + drill.mistakes} class="clock" />
            }
        </>
    }
}

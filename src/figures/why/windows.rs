//! A prediction, and then a race through a window that jumps or slides.

use super::toy::{Toy, button, changing, coloured, main_button, marked};
use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::context::use_session;
use crate::figures::common::ready;
use crate::layout::{PITCH, Picture};
use crate::words::{self, grouped, say};
use penney::page::{Window, WindowRace};
use penney::{Fraction, Game};
use std::cmp::Ordering;
use yew::prelude::*;

const RACES: u64 = 1000;
const SHOWN: usize = 9;
const WIDTH: f64 = 340.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub window: Window,
}

#[component]
pub fn Windows(Props { game, window }: &Props) -> Html {
    let seed = use_session().seed;
    let state = use_state(|| WindowRace::new(game, *window, seed));
    // How the reader thinks player 2's chance compares with a half.
    let guess = use_state(|| None);
    let odds = use_answer(OddsOf(game.clone()));
    let race = ready!((*state).clone());
    let chance = match window {
        Window::Separate => ready!(WindowRace::separate_chance(game)),
        Window::Sliding => ready!(odds).wins[1].clone(),
    };
    let racing =
        |go: fn(&mut WindowRace)| changing(&state, move |race| race.iter_mut().for_each(go));
    let predict = |label, guessed| {
        let (guess, look) = (guess.clone(), racing(WindowRace::look));
        button(label, Some(look.reform(move |()| guess.set(Some(guessed)))))
    };
    let (length, kind) = (game.pattern(0).len(), kind(*window));
    let caption = match (*guess, race.winner) {
        (None, _) => say!(windows_predict, kind, length),
        (Some(guess), _) if race.races() >= RACES => outcome(game, &race, &chance, guess),
        (_, Some(winner)) => say!(windows_won, pattern = words::called(game, winner)),
        (_, None) => say!(windows_neither, kind),
    };
    html! {
        <Toy picture={picture(game, &race, *window)} {caption}>
            if guess.is_none() {
                <strong class="asks">{ say!(windows_ask) }</strong>
                { predict(marked(game, 0), Ordering::Less) }
                { predict(say!(windows_no_difference), Ordering::Equal) }
                { predict(marked(game, 1), Ordering::Greater) }
            } else {
                { button(say!(windows_next, kind, length), Some(racing(WindowRace::look))) }
                { main_button(say!(windows_many, races = RACES), Some(racing(|race| race.run(RACES - race.races() % RACES)))) }
            }
        </Toy>
    }
}

/// As the catalogue names it.
fn kind(window: Window) -> &'static str {
    if window == Window::Separate { "separate" } else { "sliding" }
}

fn outcome(game: &Game, race: &WindowRace, chance: &Fraction, guess: Ordering) -> String {
    let truth = (chance.numer() * 2u8).cmp(chance.denom());
    let (pattern, won, races) = (words::called(game, 1), race.score[1], race.races());
    words::paragraph([
        if guess == truth { say!(windows_guessed) } else { say!(windows_surprise) },
        match truth {
            Ordering::Equal => say!(windows_fair, pattern, won, races),
            _ => say!(windows_unfair, pattern, won, races, often = words::how_often(chance)),
        },
    ])
}

fn picture(game: &Game, race: &WindowRace, window: Window) -> Picture {
    let (faces, length) = (game.coin().faces(), game.pattern(0).len());
    let shown = if window == Window::Separate { SHOWN / length * length } else { SHOWN };
    let tape = &race.tape[race.tape.len().saturating_sub(shown)..];
    let (passed, framed) = tape.split_at(tape.len().saturating_sub(length));
    let mut picture = Picture::new(WIDTH, 100.0);
    // Separate batches stand a little apart.
    let gap = if window == Window::Separate { 10.0 } else { 0.0 };
    let at = |place: usize| (19.0 + PITCH * place as f64 + gap * (place / length) as f64, 24.0);
    for (batch, tosses) in passed.chunks(length).enumerate() {
        picture.coins("made", faces, tosses, at(batch * length));
    }
    let frame =
        race.winner.map_or("outline".into(), |winner| format!("framed {}", words::colour(winner)));
    picture.round_coins(&frame, length, at(passed.len()));
    picture.coins("", faces, framed, at(passed.len()));
    (framed.len()..length).for_each(|place| picture.text("soft", at(place), "?"));

    let split = WIDTH * race.score[0] as f64 / race.races().max(1) as f64;
    picture.block("track", (0.0, 80.0), (WIDTH, 96.0));
    if race.races() > 0 {
        picture.block("solid p1", (0.0, 80.0), (split, 96.0));
        picture.block("solid p2", (split, 80.0), (WIDTH, 96.0));
    }
    picture.line("exact", &[(WIDTH / 2.0, 76.0), (WIDTH / 2.0, 100.0)]);
    picture.text("small soft", (WIDTH / 2.0, 66.0), &say!(windows_half));
    for (player, (side, across)) in [("start", 0.0), ("end", WIDTH)].into_iter().enumerate() {
        let score = format!("{}: {}", marked(game, player), grouped(race.score[player]));
        picture.text(&coloured(side, player), (across, 66.0), &score);
    }
    picture
}

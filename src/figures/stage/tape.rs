//! The last tosses, with each pattern laid under the ones it has matched.

use crate::context::use_session;
use crate::layout::{Picture, Point};
use crate::ui::Drawing;
use crate::words::{self, say};
use penney::page::{Draw, Progress};
use penney::{Game, Rules, Toss};
use yew::prelude::*;

const COLUMNS: usize = 12;
const CELL: f64 = 28.0;
const MOST_ROWS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// The end of the game in progress.
    pub tosses: Vec<Toss>,
    /// The tosses that were made before it.
    #[prop_or_default]
    pub made: Vec<Toss>,
    /// The last toss lands again whenever this changes.
    pub tossed: u64,
    /// Whether it grows from the middle, with no line to write on.
    #[prop_or_default]
    pub is_centred: bool,
}

#[derive(PartialEq, Properties)]
pub struct LiveProps {
    #[prop_or_default]
    pub is_centred: bool,
}

#[component]
pub fn LiveTape(&LiveProps { is_centred }: &LiveProps) -> Html {
    let session = use_session();
    html! { <Tape game={session.game.clone()} tosses={session.now.tape.clone()} made={session.tosses_made()} tossed={session.now.tossed} {is_centred} /> }
}

#[component]
pub fn Tape(Props { game, tosses, made, tossed, is_centred }: &Props) -> Html {
    let longest = (0..game.players()).map(|player| game.pattern(player).len()).max().unwrap_or(0);
    let all = [&made[..], tosses].concat();
    let shown = &all[all.len().saturating_sub(COLUMNS - longest.min(6))..];
    let mut tape = Rows {
        game,
        shown,
        made: shown.len().saturating_sub(tosses.len()),
        progress: (0..game.players()).map(|player| progress(game, shown.last(), player)).collect(),
        tossed: *tossed,
        picture: Picture::default(),
        down: -CELL / 2.0,
    };
    let players = tape.leaders();
    for (row, &player) in players.iter().enumerate() {
        if row == 0 || matches!(game.rules(), Rules::TwoCoin(_)) {
            tape.add_tosses(player);
        }
        tape.add_pattern(player);
    }
    let summary = words::paragraph(players.iter().map(|&player| {
        let (pattern, Progress { matched, awaited }) =
            (words::called(game, player), &tape.progress[player]);
        match game.pattern(player).is_plain() {
            true => say!(tape_progress, pattern, matched, length = game.pattern(player).len()),
            false => say!(tape_to_go, pattern, count = awaited.len()),
        }
    }));
    let mut picture = Picture::new(across(COLUMNS) - CELL / 2.0, tape.down + CELL / 2.0);
    if *is_centred {
        let middle = across(0).midpoint(across((shown.len() + longest).min(COLUMNS) - 1));
        picture.place("centred", (picture.width / 2.0 - middle, 0.0), tape.picture);
    } else {
        picture.shapes = tape.picture.shapes;
    }
    html! { <div class="tape"><Drawing {picture} {summary} /></div> }
}

fn across(column: usize) -> f64 {
    (column as f64 + 1.4) * CELL
}

fn progress(game: &Game, last: Option<&Toss>, player: usize) -> Progress {
    let pattern = game.pattern(player);
    let progress = game.progress(&last.map(|toss| toss.position).unwrap_or_default(), player);
    // Some rules start afresh at once, but what has just come up should be seen.
    match last.is_some_and(|toss| toss.has_appeared(player)) {
        true if pattern.is_whole() => Progress { matched: 1, awaited: Vec::new() },
        true if !progress.awaited.is_empty() => {
            Progress { matched: pattern.len(), awaited: Vec::new() }
        }
        _ => progress,
    }
}

struct Rows<'a> {
    game: &'a Game,
    shown: &'a [Toss],
    /// How many of those were made before the game.
    made: usize,
    progress: Vec<Progress>,
    tossed: u64,
    picture: Picture,
    /// The middle of the last row drawn.
    down: f64,
}

impl Rows<'_> {
    /// The players who get a row: those who have matched most.
    fn leaders(&self) -> Vec<usize> {
        let mut players = Vec::from_iter(0..self.game.players());
        while players.len() > MOST_ROWS {
            let last =
                (0..players.len()).rev().min_by_key(|&place| self.progress[players[place]].matched);
            players.remove(last.unwrap_or(0));
        }
        players
    }

    fn add_tosses(&mut self, player: usize) {
        self.down += CELL + 3.0;
        let (down, count) = (self.down, self.shown.len());
        self.picture.line("grid", &[(CELL * 0.9, down), (across(COLUMNS) - CELL / 2.0, down)]);
        for (column, toss) in self.shown.iter().enumerate() {
            let (class, key) = match column {
                _ if column < self.made => ("toss made", 0),
                _ if column + 1 == count => ("toss landing", self.tossed),
                _ => ("toss", 0),
            };
            self.picture.group(
                class,
                key,
                String::new(),
                self.disc(toss, player, (across(column), down)),
            );
        }
        if let Some(round) = self.shown.last().and_then(|toss| toss.looped) {
            let round = round.min(count);
            let middle = across(count - round).midpoint(across(count - 1));
            self.picture.rounded(
                "outline",
                (middle, down),
                (round as f64 * CELL + 2.0, CELL + 2.0),
                14.0,
            );
            self.picture.text("start", (across(count) - 8.0, down), &say!(tape_for_ever));
        }
    }

    fn disc(&self, toss: &Toss, player: usize, at: Point) -> Picture {
        let faces = self.game.coin().letters();
        let mut disc = Picture::default();
        match toss.draw {
            Draw::Pair(pair) => disc.face(&faces, pair[player], at, 13.0),
            Draw::Number(number) => {
                disc.disc("face light", at, 13.0);
                disc.text("small letter light", at, &words::hundredths(number));
            }
            _ => disc.face(&faces, toss.face.unwrap_or(0), at, 13.0),
        }
        disc
    }

    fn add_pattern(&mut self, player: usize) {
        self.down += CELL;
        let (colour, Progress { matched, awaited }) =
            (words::colour(player), self.progress[player].clone());
        let pattern = self.game.pattern(player);
        let rounding = if player == 0 { 11.0 } else { 3.0 };
        self.picture.text(&format!("coloured {colour}"), (10.0, self.down), words::shape(player));
        // The pattern lies under the tosses that counted for it, and then under those to come.
        let counted = (0..self.shown.len()).filter(|&column| self.shown[column].counts_for(player));
        let past = counted.clone().count();
        let columns = Vec::from_iter(counted.chain(self.shown.len()..COLUMNS));
        for place in 0..matched + awaited.len() {
            let column = (past + place).checked_sub(matched).and_then(|index| columns.get(index));
            let Some(&column) = column else { continue };
            let state = if place < matched { "matched" } else { "awaited" };
            let face = match place.checked_sub(matched) {
                Some(ahead) => awaited[ahead],
                None if pattern.is_plain() => Some(pattern[place]),
                None => self.shown[column].face,
            };
            let at = (across(column), self.down);
            self.picture.rounded(&format!("slot {colour} {state}"), at, (24.0, 22.0), rounding);
            self.picture.text(
                &format!("small {colour} {state}"),
                at,
                &face.map_or("?".into(), |face| {
                    words::face_mark(&self.game.coin().letters(), face.into())
                }),
            );
        }
    }
}

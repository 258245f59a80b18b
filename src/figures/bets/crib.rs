//! A card for the wallet: the replies on the front, and the patter on the back.

use crate::ask::questions::TableOf;
use crate::ask::{Missing, use_answer};
use crate::browser;
use crate::context::use_look;
use crate::figures::common::{Frame, GameProps, placeholder, ready};
use crate::model::View;
use crate::ui::Button;
use crate::words::{self, Written, say};
use penney::{Game, Rules, Table};
use yew::prelude::*;

const MOST_OPENINGS: usize = 32;
/// More leave no room for their chances.
const MOST_WITH_CHANCES: usize = 16;

#[component]
pub fn CribCard(GameProps { game }: &GameProps) -> Html {
    let look = use_look();
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    if table.patterns().len() > MOST_OPENINGS {
        return placeholder(Missing::Refused(say!(crib_too_large, most = MOST_OPENINGS)));
    }
    let onprint = Callback::from(|()| _ = browser::window().print());
    let conclusion = say!(crib_finding, count = table.patterns().len());
    html! {
        <Frame {conclusion} caption={say!(crib_caption)}>
            <div class="cards printed">
                { front(game, &table) }
                { back(game, &table) }
            </div>
            if look.is_in_view() && look.view == View::Hustle {
                <div class="controls">
                    <Button label={say!(print_card)} onclick={onprint} />
                </div>
            }
        </Frame>
    }
}

fn front(game: &Game, table: &Table) -> Html {
    let openings: Vec<usize> = (0..table.patterns().len()).collect();
    let (size, columns) = match openings.len() {
        ..=9 => ("few", 2),
        10..=17 => ("some", 2),
        18.. => ("many", 3),
    };
    // The columns are made here, because Safari prints CSS columns as one.
    let columns = openings.chunks(openings.len().div_ceil(columns));
    html! {
        <div class={classes!("card", size)}>
            <div>
                <strong>{ words::story(game.rules()).title }</strong>
                { " " }
                <span class="note">{ words::conditions(game) }</span>
            </div>
            <div class="entries" translate="no">
                for column in columns {
                    <div>
                        { for column.iter().map(|&opening| entry(game, table, opening)) }
                    </div>
                }
            </div>
        </div>
    }
}

fn entry(game: &Game, table: &Table, opening: usize) -> Html {
    let best = table.best(opening);
    let reply = words::run(game.coin(), &best.pattern);
    html! {
        <div>
            { format!("{} → {reply} ", table.written(opening)) }
            if table.patterns().len() <= MOST_WITH_CHANCES {
                <span class="note">{ words::whole_percent(&best.odds.wins[1]) }</span>
            }
        </div>
    }
}

fn back(game: &Game, table: &Table) -> Html {
    let unit = words::step_taken(game.rules());
    html! {
        <div class="card script">
            <p>{ invitation(game, table.patterns().len()) }</p>
            <p>{ say!(patter_reply) }</p>
            <p>{ say!(patter_hands_off, unit) }</p>
            <p>{ words::offer(table) }</p>
            <p>{ say!(patter_close) }</p>
        </div>
    }
}

fn invitation(game: &Game, openings: usize) -> String {
    let things = match (game.rules(), game.coin().faces()) {
        (Rules::Order, _) => "ranks",
        (Rules::NoFlippancy, _) => "letters",
        (Rules::Orbit(_), _) => "shapes",
        (_, ['R', 'B']) => "colours",
        (_, ['H', 'T']) => "coins",
        _ => "faces",
    };
    let faces = words::one_of(words::face_letters(game.coin().faces()));
    say!(patter_invite, things, faces, length = game.pattern(0).len(), openings)
}

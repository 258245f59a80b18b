//! A long list, of which a figure shows only the start.

use super::parts::{group, literal, note, only_if, scrolling, table};
use super::{Placing, Scene};
use crate::export::Sheet;
use crate::link::View;
use crate::state::Action;
use penney::page::grouped;
use yew::prelude::*;

/// Rows past this many are not shown, so a figure need not work them out.
pub fn most_listed(scene: &Scene) -> usize {
    match scene.placing {
        Placing::InView if scene.state.display.view != View::Play => 64,
        Placing::Alone if !scene.short => 16,
        _ => 8,
    }
}

/// `sheet` holds at least the start of a list of `length` rows.
pub fn listing(
    scene: &Scene,
    label: &str,
    sheet: Sheet,
    length: usize,
    action: &dyn Fn(usize) -> Option<Action>,
) -> Html {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cell = |(column, cell): (usize, &String)| match action(index).filter(|_| column == 0) {
            Some(action) => scene.styled_button("quiet pattern", cell, None, Some(action)),
            None => literal("", cell),
        };
        cells.iter().enumerate().map(cell).collect()
    };
    let header: Vec<_> = sheet.0[0].iter().map(String::as_str).collect();
    let most = most_listed(scene);
    let rows = sheet.0[1..].iter().enumerate().take(most).map(row).collect();
    group(vec![
        scrolling(label, table("list", &header, rows)),
        only_if(length > most, note(&format!("The first {most} of {}.", grouped(length as u64)))),
    ])
}

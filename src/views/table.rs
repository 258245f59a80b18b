use super::{Props, titled};
use crate::figures::parts::{controls, div};
use crate::link::resized;
use crate::state::Action;
use penney::page::Table;
use yew::prelude::*;

pub fn draw(props: &Props) -> Html {
    let page = props.page;
    let lengths = page.state.setup.as_ref().ok().map(|setup| {
        let (game, now) = (setup.game.clone(), setup.game.pattern(0).len());
        let most = Table::most_patterns(&game);
        let possible = (2..=10).filter(|&length| {
            game.all_patterns(length, most).is_some() && resized(&game, length).is_some()
        });
        let button = |length: usize| {
            page.toggle(
                &length.to_string(),
                length == now,
                Action::Race(Vec::from_iter(resized(&game, length)), true),
            )
        };
        controls(vec![
            crate::figures::parts::text("span", "note", "Length"),
            div("segments", possible.map(button).collect()),
        ])
    });
    let fields = [props.game_fields(), vec![lengths.unwrap_or_default()]].concat();
    props.article(fields, |scene| {
        vec![
            scene.figure("table"),
            div("beside", vec![titled(scene, "best"), titled(scene, "beats")]),
        ]
    })
}

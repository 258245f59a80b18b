use super::{Props, section, titled};
use crate::figures::parts::{
    alert, controls, div, folded, group, note, only_if, paragraph, progress,
};
use crate::figures::{self, Figure, Scene};
use crate::jobs::Missing;
use crate::link::Link;
use crate::state::{Action, Request};
use yew::prelude::*;

const MOST_FAULTS: usize = 8;

pub fn draw(props: &Props) -> Html {
    props.article(props.game_fields(), |scene| {
        let print =
            controls(vec![scene.button("Print the worksheet", Action::Ask(Request::Print))]);
        let pooled = div("stack", vec![titled(scene, "compare"), titled(scene, "running")]);
        vec![
            div(
                "beside",
                vec![
                    section("Results", vec![entry(scene), saved(scene), understood(scene)]),
                    pooled,
                ],
            ),
            section(
                "Worksheet",
                vec![print, folded("See it first", vec![figures::worksheet(scene)])],
            ),
            div("printed paper-only", vec![figures::worksheet(scene)]),
        ]
    })
}

fn entry(scene: &Scene) -> Html {
    let shelf = &scene.state.shelf;
    let text = shelf.sheet(&scene.state.game_key).map_or("".into(), |sheet| sheet.text.clone());
    let second = scene.called(1.min(scene.game.players() - 1));
    let label = format!(
        "A row for each group: its name, then wins for {} and for {second}, or its tosses. Type it, or paste from a spreadsheet.",
        scene.called(0)
    );
    let oninput = scene.on_input(Box::new(|text| Action::Results(text.into())));
    let onchange = scene.send.reform(|_| Action::Ask(Request::ReadResults));
    let open = html! { <label class="file">{ "Open a file" }<input type="file" accept=".csv,.tsv,.txt,text/*" {onchange} /></label> };
    let sheet = Figure::named("compare").and_then(|figure| figure.sheet);
    let is_faulty = figures::results(scene).is_ok_and(|results| results.faults().next().is_some());
    let state = scene.page.clone();
    // Written only when asked for, since a large class makes a long file.
    let export = scene.on(move |_| {
        let text = sheet?(&state.scene().ok()?).ok()?.csv();
        Some(Action::Ask(Request::Save { name: "penney-class.csv".into(), text }))
    });
    group(vec![
        html! {
            <label class="results">
                { label }
                <textarea data-input="results" rows="8" spellcheck="false" placeholder="Group 1, 3, 7" {oninput}
                    value={AttrValue::Rc(text.clone())} />
            </label>
        },
        controls(vec![
            open,
            html! { <button type="button" onclick={export} aria-disabled={is_faulty.then_some("true")}>{ "Export as CSV" }</button> },
            scene.styled_button(
                "",
                "Clear",
                None,
                (!text.is_empty()).then_some(Action::ClearResults),
            ),
            only_if(
                shelf.lost.is_some(),
                scene.button("Undo: bring the rows back", Action::UndoResults),
            ),
        ]),
    ])
}

/// Where the text is kept, and for which game.
fn saved(scene: &Scene) -> Html {
    let (shelf, key) = (&scene.state.shelf, &scene.state.game_key);
    let open = |game: &str| {
        let link = Link::parse(game);
        let name = crate::words::shortened(
            &link.query()[1..]
                .replacen("patterns=", "", 1)
                .replacen(',', " against ", 1)
                .replace('&', ", "),
            60,
        );
        scene.link("pill", name.into(), scene.state.link.clone().playing(&link), false)
    };
    let borrowed = shelf.sheet(key).filter(|sheet| sheet.game != *key && !sheet.text.is_empty()).map(|sheet| {
        let adopt = scene.button("Count them for this game", Action::AdoptResults(sheet.text.clone()));
        div("notice", vec![paragraph("These rows were entered for another game, so they are not counted here yet."), controls(vec![adopt])])
    });
    let others: Vec<_> = shelf
        .sheets
        .iter()
        .filter(|sheet| sheet.game != *key && !sheet.text.is_empty())
        .map(|sheet| open(&sheet.game))
        .collect();
    group(vec![
        borrowed.unwrap_or_default(),
        only_if(
            !others.is_empty(),
            controls([vec![note("Results are kept for")], others].concat()),
        ),
        match shelf.cannot_save {
            true => div(
                "notice",
                vec![paragraph(
                    "This browser cannot save the results here. Export them before you leave.",
                )],
            ),
            false => note("Results are saved in this browser. Nothing leaves this device."),
        },
    ])
}

fn understood(scene: &Scene) -> Html {
    match figures::results(scene) {
        Ok(results) => {
            let mut faults: Vec<_> =
                results.faults().take(MOST_FAULTS).map(|fault| paragraph(&fault)).collect();
            let more = results.rows.iter().filter(|row| row.1.is_fault()).count() - faults.len();
            faults.extend((more > 0).then(|| paragraph(&format!("And {more} more."))));
            group(vec![
                only_if(!faults.is_empty(), alert(faults)),
                figures::rows_understood(scene, &results),
            ])
        }
        Err(Missing::Working(done)) => progress(done),
        Err(Missing::Refused(sentence)) => {
            only_if(scene.game.players() == 2, alert(vec![paragraph(&sentence)]))
        }
    }
}

//! Learning the replies: a drill, and a card for the wallet.

use super::parts::{chip, controls, div, literal, note, only_if, paragraph, tag, text};
use super::replies::{has_rule, rule_is_best};
use super::scene::refuse_unless;
use super::svg::face_class;
use super::{Drawing, Scene, bets, drawn, events, play, trick};
use crate::state::{Action, Drill};
use crate::words;
use yew::prelude::*;

pub fn drill(scene: &Scene) -> Drawing {
    let table = scene.jobs().whole_table(scene.game)?;
    let highest = table.patterns.iter().flat_map(|pattern| pattern.iter()).max();
    let faces = scene.game.coin().faces()[..=usize::from(*highest.unwrap_or(&0))].to_vec();
    let drill = scene.state.drill.as_ref();
    let asked = drill.and_then(|drill| Some((drill, *drill.queue.front()?)));
    // The one button keeps the focus from start to finish, so the keys keep working.
    let (label, action) = match asked {
        Some((drill, _)) if drill.missed => ("Go on", Action::DrillOn),
        Some(_) => ("Start again", Action::StartDrill(table.clone())),
        None => ("Start the drill", Action::StartDrill(table.clone())),
    };
    let key = |face: usize| {
        let press = asked.filter(|asked| !asked.0.missed).map(|_| Action::DrillPress(face as u8));
        scene.styled_button(
            &format!("real {}", face_class(&faces, face)),
            &faces[face].to_string(),
            None,
            press,
        )
    };
    let buttons =
        controls((0..faces.len()).map(key).chain([scene.button(label, action)]).collect());
    let card = match (asked, drill) {
        (Some((drill, row)), _) => question(scene, drill, row),
        (_, Some(drill)) => paragraph(&format!(
            "Done, with {}. {}",
            words::counted(drill.mistakes, "mistake"),
            pace(drill)
        )),
        _ => paragraph("An opening flashes up. Tap or key the best reply before the bar runs out."),
    };
    let onkeydown = scene.on(move |event: KeyboardEvent| {
        Some(Action::DrillPress(play::real_toss_key(&faces, &events::shortcut(&event)?)?))
    });
    let body = html! { <div class="drill" {onkeydown}><div aria-live="polite">{ card }</div>{ buttons }</div> };
    let progress = asked.map(|(drill, _)| format!("{} to go. {}", drill.queue.len(), pace(drill)));
    drawn(vec![body], progress.unwrap_or("An opening that you miss comes round again.".into()))
}

fn pace(drill: &Drill) -> String {
    let seconds = drill.times.iter().sum::<f64>() / 1000.0 / drill.times.len().max(1) as f64;
    if drill.times.is_empty() {
        String::new()
    } else {
        format!("You take {} seconds a reply.", words::places(&words::from_float(seconds), 1))
    }
}

fn question(scene: &Scene, drill: &Drill, row: usize) -> Html {
    let (coin, opening) = (scene.game.coin(), &drill.table.patterns[row]);
    let typed = coin.spell(&drill.typed) + &"·".repeat(opening.len() - drill.typed.len());
    let asked = div("flash", vec![chip(0, &coin.spell(opening)), chip(1, &typed)]);
    if !drill.missed {
        return html! { <>{ asked }<div key={drill.times.len() as u64 + drill.mistakes} class="clock" /></> };
    }
    let follows_rule = has_rule(scene) && rule_is_best(&drill.table, row);
    let best = if follows_rule { &opening.hustled() } else { &drill.table.best[row].1.pattern };
    let said = format!("The best reply to {} is {}.", coin.spell(opening), coin.spell(best));
    let rule = if follows_rule {
        scene.svg(trick::picture(scene.game, opening, drill.mistakes), "")
    } else {
        note("The usual rule does not give this one: learn it by heart.")
    };
    div("", vec![asked, paragraph(&said), rule])
}

pub fn crib(scene: &Scene) -> Drawing {
    let (table, coin, set) =
        (scene.jobs().whole_table(scene.game)?, scene.game.coin(), scene.game.set());
    refuse_unless(table.patterns.len() <= 32, "The limit for a card is 32 openings.")?;
    let entry =
        |(opening, best): (&penney::Pattern, &(usize, std::rc::Rc<penney::page::Reply>))| {
            let wins = only_if(
                table.patterns.len() <= 16,
                literal("note", &format!(" {}", words::whole_percent(&best.1.odds.wins[1]))),
            );
            div(
                "",
                vec![
                    literal(
                        "",
                        &format!("{} → {}", coin.spell(opening), coin.spell(&best.1.pattern)),
                    ),
                    wins,
                ],
            )
        };
    let size = ["few", "some", "many"][(table.patterns.len() - 1).div_ceil(8).clamp(1, 3) - 1];
    let title = tag(
        "div",
        "",
        vec![text("strong", "", set.title), text("span", "note", &words::conditions(scene.game))],
    );
    let front = div(
        &format!("card {size}"),
        vec![title, div("entries", table.patterns.iter().zip(&table.best).map(entry).collect())],
    );
    let things = match coin.faces() {
        ['R', 'B'] => "colours",
        ['H', 'T'] => "heads or tails",
        _ => "of these faces",
    };
    let length = table.patterns[0].len();
    let script = [
        format!(
            "“Name any {length} {things} in a row. You get first pick of all {}.”",
            table.patterns.len()
        ),
        "“Then I’ll take… oh, say this one.” Do not hurry.".into(),
        format!("“You {}. I won’t touch a thing.”", set.action.to_ascii_lowercase()),
        bets::offer(&table),
        "Play for points, then show them why.".into(),
    ];
    let back = div("card script", script.iter().map(|line| paragraph(line)).collect());
    drawn(
        vec![div("cards", vec![front, back])],
        "Their opening, your reply. It prints at the size of a bank card.".into(),
    )
}

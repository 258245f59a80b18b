//! The Share dialog: links, snippets, pictures, tables, and the app itself.

use crate::export::{self, Sheet};
use crate::figures::parts::{controls, div, folded, group, note, only_if, paragraph, text};
use crate::figures::{FIGURES, Figure, Page, Placing, Scene};
use crate::link::Link;
use crate::state::{Action, Request};
use crate::words;
use yew::prelude::*;

pub fn draw(page: &Page) -> Html {
    let page = &Page { placing: Placing::Preview, short: true, ..page.clone() };
    let app = controls(vec![
        page.button("Download this app", Action::Ask(Request::SaveApp)),
        note("One file, to host or to carry on a stick."),
    ]);
    let Ok(scene) = page.scene() else {
        return group(vec![paragraph("There is no game to share until the page shows one."), app]);
    };
    let own = || FIGURES.iter().find(|figure| figure.view == page.state.display.view);
    let figure =
        page.state.share_figure.and_then(Figure::named).or_else(own).unwrap_or(&FIGURES[0]);
    let choices: Vec<_> = FIGURES.iter().map(|figure| (figure.name, figure.title)).collect();
    let choose =
        |name: String| Action::ShareFigure(Figure::named(&name).unwrap_or(&FIGURES[0]).name);
    let caption = figure.drawing(&scene).map(|drawn| drawn.caption).unwrap_or_default();
    let alt = format!("{}. {caption}", figure.title.trim_end_matches('?'));
    let picture = |kind: &str| {
        let name = format!("penney-{}.{}", figure.name, kind.to_ascii_lowercase());
        page.button(
            &format!("Save as {kind}"),
            Action::Ask(Request::SavePicture { name, alt: alt.clone() }),
        )
    };
    let preview = vec![
        page.select("Figure", figure.name, &choices, Box::new(choose)),
        super::alone::fitted(page, Some(figure), Some(&scene), Html::default()),
        controls(vec![picture("SVG"), picture("PNG")]),
        selectable(page, "Suggested alt text", alt.clone(), None),
    ];
    div(
        "share-dialog",
        vec![
            div("stack", preview),
            div("stack", vec![snippets(&scene, figure), as_text(&scene, figure), app]),
        ],
    )
}

/// Shown as well as offered, since a sandbox may block both the clipboard and downloads.
fn selectable(page: &Page, label: &str, text: String, file: Option<String>) -> Html {
    let shown = html! { <label>{ label }<textarea readonly=true rows="2" value={text.trim_start_matches('\u{feff}').to_owned()} /></label> };
    let save = file.map(|name| {
        page.styled_button(
            "",
            "Save",
            Some(&format!("Save {label}")),
            Some(Action::Ask(Request::Save { name, text: text.clone() })),
        )
    });
    let copy = Action::Ask(Request::Copy(text.trim_start_matches('\u{feff}').into()));
    div(
        "selectable",
        vec![
            shown,
            page.styled_button("", "Copy", Some(&format!("Copy {label}")), Some(copy)),
            save.unwrap_or_default(),
        ],
    )
}

fn snippets(scene: &Scene, figure: &Figure) -> Html {
    let typed = &scene.state.share_host;
    let ask = scene.input(
        "text",
        "Where will it be hosted?",
        typed,
        "example.org/penney.html",
        Box::new(Action::ShareHost),
    );
    let why = match typed.is_empty() || export::hosted_address(typed).is_some() {
        true => "This copy was opened from disk, and a link needs a web address.",
        false => "That is not a web address yet. Write it like example.org/penney.html.",
    };
    let ask = only_if(scene.address.is_none(), div("host", vec![ask, note(why)]));
    let Some(address) = scene.address.clone().or_else(|| export::hosted_address(typed)) else {
        return group(vec![ask, Html::default()]);
    };
    // The patterns are written out, so that the link does not depend on which example is the default.
    let link = scene
        .state
        .link
        .clone()
        .between(&scene.state.fields, scene.setup.wants_reply)
        .with("step", scene.state.link.get("step").unwrap_or(""));
    let at = |link: Link| format!("{address}{}", link.query());
    let embed = link.clone().without(&["view", "present", "slide"]).with("embed", figure.name);
    let title = format!("Penney’s game, {}: {}", words::matchup(scene.game), figure.title);
    let snippets = vec![
        selectable(scene, "Link", at(link.in_view(figure.view)), None),
        selectable(scene, "Embed", export::iframe(&at(embed.clone()), &title), None),
        selectable(
            scene,
            "Embed that follows its height",
            export::following_iframe(&at(embed.with("height", "auto")), &title),
            None,
        ),
    ];
    group(vec![ask, group(snippets)])
}

fn as_text(scene: &Scene, figure: &Figure) -> Html {
    type Writer = fn(&Sheet) -> String;
    let formats: [(&str, &str, Writer); 3] = [
        ("CSV", "csv", Sheet::csv),
        ("Markdown", "md", Sheet::markdown),
        ("LaTeX", "tex", Sheet::latex),
    ];
    let table = figure.sheet.filter(|_| !scene.is_hidden()).map(|sheet| match sheet(scene) {
        Ok(sheet) => group(
            formats
                .map(|(label, ending, write)| {
                    selectable(
                        scene,
                        label,
                        write(&sheet),
                        Some(format!("penney-{}.{ending}", figure.name)),
                    )
                })
                .into(),
        ),
        Err(crate::jobs::Missing::Refused(sentence)) => note(&sentence),
        Err(_) => text("p", "note", "Working it out…"),
    });
    let working = scene
        .jobs()
        .graph(scene.game)
        .ok()
        .zip(scene.jobs().working(scene.game).ok())
        .filter(|_| !scene.is_hidden());
    let working = working.map(|(graph, working)| {
        let markdown = export::working(scene.game, &graph, &working);
        folded(
            "The worked solution",
            vec![selectable(
                scene,
                "Markdown with LaTeX",
                markdown,
                Some("penney-working.md".into()),
            )],
        )
    });
    group(vec![table.unwrap_or_default(), working.unwrap_or_default()])
}

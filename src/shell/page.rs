//! Everything around a view: the header, a message in place of the game, and the dialogs.

use super::{alone, header, present, share};
use crate::figures::parts::{alert, controls, paragraph, progress};
use crate::figures::{self, Figure, Page, Placing, Scene};
use crate::jobs::Missing;
use crate::link::{Link, View};
use crate::state::{Action, Overlay};
use crate::{views, words};
use yew::prelude::*;

/// The page, and its title.
pub fn draw(page: &Page) -> (Html, String) {
    let display = &page.state.display;
    let embedded = display.embed.as_deref().map(alone::embedded).transpose();
    let scene = embedded.clone().and_then(|_| page.scene());
    let instead = match &scene {
        Ok(_) => Html::default(),
        Err(Missing::Working(done)) => progress(*done),
        Err(Missing::Refused(message)) => {
            alert(vec![paragraph(message), remedy(page, embedded.is_err())])
        }
    };
    let is_busy =
        scene.as_ref().map_or_else(|missing| matches!(missing, Missing::Working(_)), is_busy);
    let (scene, embedded) = (scene.as_ref().ok(), embedded.ok().flatten());
    let (class, header, content) = match page.placing {
        Placing::Alone if display.embed.is_some() => {
            ("embed", Html::default(), alone::embed(page, scene.zip(embedded), instead))
        }
        Placing::Alone => ("present", Html::default(), present::draw(page, scene, instead)),
        _ => {
            let view = (views::entry(display.view).draw)(&views::Props { page, scene, instead });
            let prediction = scene.map(views::prediction).unwrap_or_default();
            (
                "page",
                header::draw(page),
                html! { <>{ prediction }<div key={display.view.name()}>{ view }</div></> },
            )
        }
    };
    let class = classes!(
        class,
        page.narrow.then_some("narrow"),
        display.follows_content.then_some("follows")
    );
    let html = html! {
        <div {class}>
            { header }
            <main aria-busy={is_busy.to_string()} tabindex="-1">{ content }</main>
            { dialog(page) }
        </div>
    };
    let verdict =
        scene.filter(|_| !display.hide).map(|scene| words::verdict(scene.game, &scene.odds));
    let title = match (display.view, verdict) {
        (View::Games | View::NoCoin, _) | (_, None) => views::entry(display.view).question.into(),
        (_, Some(verdict)) => verdict,
    };
    (html, format!("{} · Penney’s game", title.trim_end_matches('.')))
}

/// Whether an answer that the link asks for is still to come.
fn is_busy(scene: &Scene) -> bool {
    let display = &scene.state.display;
    let view =
        display.embed.as_deref().and_then(Figure::named).map_or(display.view, |figure| figure.view);
    scene.tightening.is_some()
        || scene.session.is_busy()
        || view == View::Lab
            && (figures::is_simulating(scene)
                || matches!(scene.jobs().waits(scene.game), Err(Missing::Working(_))))
        || view == View::Hustle
            && matches!(
                Figure::named("bet").map(|bet| bet.drawing(scene)),
                Some(Err(Missing::Working(_)))
            )
        || view == View::Class && matches!(figures::results(scene), Err(Missing::Working(_)))
}

/// A way out of any fault, for when the field that holds it is not on this page.
fn remedy(page: &Page, is_embed_fault: bool) -> Html {
    let link = page.state.link.clone();
    let (label, mended) =
        match page.state.setup.as_ref().err().map_or("patterns", |fault| fault.key) {
            _ if is_embed_fault => ("Show the game".into(), link.with("embed", "play")),
            "patterns" | "reply" => {
                ("Start from an example".into(), link.playing(&Link::default()))
            }
            key => (format!("Leave out “{key}”"), link.without(&[key])),
        };
    controls(vec![page.button(&label, Action::Open(mended))])
}

fn dialog(page: &Page) -> Html {
    let (title, content) = match page.state.overlay {
        Some(Overlay::Share) => ("Share", share::draw(page)),
        Some(Overlay::Keys) => ("Keys", present::keys()),
        Some(Overlay::QrCode) => ("Scan to open this game", present::qr_code(page)),
        _ => ("", Html::default()),
    };
    let onclose = page.send.reform(|_| Action::Show(None));
    html! {
        <>
            <dialog aria-label={title} oncancel={onclose}>
                if !title.is_empty() {
                    <div class="dialog-top"><h2>{ title }</h2>{ page.button("Close", Action::Show(None)) }</div>
                    { content }
                }
                { notice(page, !title.is_empty()) }
            </dialog>
            { notice(page, title.is_empty()) }
        </>
    }
}

fn notice(page: &Page, is_here: bool) -> Html {
    html! { <p class="toast" aria-live="polite">{ if is_here { page.state.notice } else { "" } }</p> }
}

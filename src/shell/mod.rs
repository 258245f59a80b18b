//! The one component, and what joins it to the browser.

mod alone;
mod effects;
mod header;
mod present;
mod share;

use crate::browser;
use crate::figures::parts::{alert, controls, paragraph, progress};
use crate::figures::{self, Figure, Page, Placing, Scene};
use crate::jobs::{Jobs, Missing};
use crate::link::{Link, View};
use crate::state::{Action, Overlay, State};
use crate::{views, words};
use effects::Effects;
use std::rc::Rc;
use yew::prelude::*;

pub fn start() {
    yew::set_custom_panic_hook(Box::new(browser::apologise));
    if let Some(host) = browser::element("#app") {
        yew::Renderer::<App>::with_root(host).render();
    }
}

struct Store(Rc<State>);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = (*self.0).clone();
        state.apply(action);
        Rc::new(Self(Rc::new(state)))
    }
}

#[component]
fn App() -> Html {
    let store = use_reducer(|| Store(Rc::new(opening_state())));
    let effects = use_state(|| {
        let dispatcher = store.dispatcher();
        Effects::start(Callback::from(move |action| dispatcher.dispatch(action)))
    });
    let (state, (width, height)) = (store.0.clone(), browser::frame::size());
    let is_alone = state.display.embed.is_some() || state.display.present;
    let page = Page {
        state,
        send: effects.send(),
        narrow: width < 560.0,
        short: height < 560.0,
        placing: if is_alone { Placing::Alone } else { Placing::InView },
        address: browser::address::hosted(),
    };
    let (html, title) = draw(&page);
    let effects = (*effects).clone();
    use_effect(move || effects.follow(&page, &title));
    html
}

fn opening_state() -> State {
    let link = Link::parse(&browser::address::query());
    // A clicker's F5 must not cost the class its score, but elsewhere a seed starts from its first toss.
    let resume = browser::storage::kept_game()
        .filter(|_| link.get("present") == Some("1") && browser::address::was_reloaded());
    let mut state =
        State::new(link, browser::entropy(), Jobs::new(browser::now, browser::record_time), resume);
    let stored = browser::storage::everything();
    state.shelf.cannot_save = stored.is_none();
    stored.into_iter().flatten().for_each(|(key, value)| state.shelf.receive(&key, &value));
    state
}

/// The page, and its title.
fn draw(page: &Page) -> (Html, String) {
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

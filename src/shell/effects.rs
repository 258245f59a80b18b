//! Keeps the browser in step with the state, and turns what the browser reports into actions.

use super::present;
use super::store::Store;
use crate::browser::{self, address, files, frame, storage};
use crate::figures::{Page, events};
use crate::link::Link;
use crate::results::MOST_BYTES;
use crate::state::{Action, Overlay, Request, SPEEDS, State};
use gloo_timers::callback::Interval;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessagePort;
use yew::prelude::*;

/// Milliseconds of work before the browser gets a turn, and between two drawings of its progress.
const SLICE: f64 = 8.0;
const REDRAW: f64 = 120.0;

type OnEvent = Box<dyn Fn(&Event) -> Option<Action>>;

pub struct Effects {
    store: Rc<RefCell<Store>>,
    send: Callback<Action>,
    pump: MessagePort,
    last: Rc<RefCell<Last>>,
}

/// What the last render left.
#[derive(Default)]
struct Last {
    page: Option<Page>,
    drawn_at: f64,
    is_pumping: bool,
    autoplay: Option<(usize, Interval)>,
    fitted: String,
    height: i32,
}

impl Effects {
    pub fn start(redraw: Box<dyn Fn()>) -> Self {
        let store = Rc::new(RefCell::new(Store::open()));
        let changed = store.clone();
        let dispatch = Callback::from(move |action| {
            changed.borrow_mut().apply(action);
            redraw();
        });
        let send = Callback::from(move |action: Action| {
            if let Action::Ask(request) = &action {
                carry_out(request, &dispatch);
            }
            dispatch.emit(action);
        });
        let last = Rc::new(RefCell::new(Last::default()));
        let relay = |act: OnEvent| -> Box<dyn FnMut(&Event)> {
            let send = send.clone();
            Box::new(move |event| act(event).into_iter().for_each(|action| send.emit(action)))
        };
        browser::listen(
            "popstate",
            relay(Box::new(|_| Some(Action::Open(Link::parse(&address::query()))))),
        );
        browser::listen(
            "storage",
            relay(Box::new(|event| {
                storage::changed(event).map(|(key, value)| Action::Stored(key, value))
            })),
        );
        browser::listen("resize", relay(Box::new(|_| Some(Action::Tick))));
        browser::on_theme_change(relay(Box::new(|_| Some(Action::Tick))));
        let (seen, current) = (last.clone(), store.clone());
        browser::listen(
            "keydown",
            relay(Box::new(move |event| {
                let page =
                    Page { state: current.borrow().state.clone(), ..seen.borrow().page.clone()? };
                present::key(&page, event.unchecked_ref())
            })),
        );

        // On a projector Space is a toss, so a button that was tapped must not keep the focus.
        browser::listen(
            "click",
            Box::new(|event| {
                let is_tap = event.unchecked_ref::<UiEvent>().detail() > 0;
                if is_tap && events::is_within(event, ".present main button") {
                    frame::focus_main();
                }
            }),
        );

        let port = Rc::new(std::cell::OnceCell::<MessagePort>::new());
        let (seen, own_port) = (last.clone(), port.clone());
        let pump =
            browser::next_turn(relay(Box::new(move |_| seen.borrow_mut().work(own_port.get()?))));
        Self { store, send, pump: port.get_or_init(|| pump).clone(), last }
    }

    pub fn state(&self) -> Rc<State> {
        self.store.borrow().state.clone()
    }

    pub fn send(&self) -> Callback<Action> {
        self.send.clone()
    }

    /// Runs after every render.
    pub fn follow(&self, page: &Page) {
        let (state, last) = (&page.state, &mut *self.last.borrow_mut());
        last.page = Some(page.clone());
        last.drawn_at = browser::now();
        state.jobs.drop_unasked();
        if (state.jobs.is_busy() || is_playing(state))
            && !std::mem::replace(&mut last.is_pumping, true)
        {
            _ = self.pump.post_message(&JsValue::NULL);
        }
        browser::show_dialog(matches!(
            state.overlay,
            Some(Overlay::Share | Overlay::Keys | Overlay::QrCode)
        ));
        last.follow_autoplay(state, &self.send);
        last.follow_size(state);
    }
}

fn is_playing(state: &State) -> bool {
    state.session.as_ref().is_some_and(|session| session.is_busy())
}

impl Last {
    /// Works for one slice, and then either asks for another turn or for a render.
    fn work(&mut self, pump: &MessagePort) -> Option<Action> {
        let state = &self.page.as_ref()?.state;
        let has_news = state.jobs.work_for(SLICE)
            || is_playing(state)
            || browser::now() > self.drawn_at + REDRAW;
        self.is_pumping =
            !has_news && state.jobs.is_busy() && pump.post_message(&JsValue::NULL).is_ok();
        has_news.then_some(Action::Tick)
    }

    fn follow_autoplay(&mut self, state: &State, send: &Callback<Action>) {
        let wanted = state.autoplay.then_some(state.speed);
        if wanted != self.autoplay.as_ref().map(|running| running.0) {
            let send = send.clone();
            self.autoplay = wanted.map(|speed| {
                (speed, Interval::new(SPEEDS[speed].1, move || send.emit(Action::Beat)))
            });
        }
    }

    fn follow_size(&mut self, state: &State) {
        let (display, (width, height)) = (&state.display, frame::size());
        let largest = match display.embed {
            _ if state.overlay == Some(Overlay::Share) => 16.0,
            Some(_) => (width / 37.0).clamp(15.0, 27.0),
            None => height * 0.04,
        };
        let layout = (
            display.slide,
            display.view as u8,
            display.hide,
            state.jobs.is_busy(),
            state.overlay == Some(Overlay::Share),
        );
        let fitted = format!(
            "{layout:?} {} {} {:?} {}",
            width as u32, height as u32, state.share_figure, state.game_key
        );
        frame::fit(largest, fitted != self.fitted);
        self.fitted = fitted;
        if display.embed.is_some()
            && display.follows_content
            && self.height != frame::content_height()
        {
            self.height = frame::content_height();
            frame::tell_host(self.height);
        }
    }
}

fn carry_out(request: &Request, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    match request {
        Request::Copy(text) => files::copy(
            text,
            Box::new(move |copied| {
                dispatch.emit(Action::Notify(copied.map_or(
                    "Copying is blocked here. Select the text and copy it.",
                    |_| "Copied.",
                )));
            }),
        ),
        Request::Save { name, text } => files::save_text(name, text),
        Request::SavePicture { name, alt } => files::save_picture("dialog .alone", name, alt),
        Request::SaveApp => files::save_app(),
        Request::Print => _ = browser::window().print(),
        Request::ReadResults => files::read_chosen(
            MOST_BYTES,
            Box::new(move |text| {
                let refusal = Action::Notify(
                    "That file cannot be read as text within the limit of 2 MB. Save it as CSV.",
                );
                dispatch.emit(
                    text.filter(|text| !text.contains('\0')).map_or(refusal, Action::OpenResults),
                );
            }),
        ),
        Request::Present(wanted) => frame::fill_screen(*wanted),
    }
}

//! Shares the browser's time among the open questions.

use crate::model::JobId;
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

/// Milliseconds that new questions may take before the page is drawn. Most need far less.
const AT_ONCE: f64 = 14.0;
/// The same for the first drawing, when every function is slow for being new to the browser.
const AT_FIRST: f64 = 150.0;
/// Milliseconds of work before the browser gets a turn.
const SLICE: f64 = 8.0;
/// Milliseconds between two drawings of progress.
const REDRAW: f64 = 120.0;

/// What the pool needs from its surroundings.
pub struct Host {
    pub clock: fn() -> f64,
    /// Told the name, start and end of a timed question.
    pub record: fn(&str, f64, f64),
    /// Arranges one call of [`take_turn`], after the browser has had its own.
    pub ask_for_turn: Box<dyn Fn()>,
}

pub trait Running {
    /// Runs one slice. Returns whether the work is over.
    fn advance(&self) -> bool;
    /// Whether it would take too long to run without the reader's consent.
    fn is_held(&self) -> bool;
    /// Does nothing unless the id is its own.
    fn allow_long_run(&self, job_id: JobId);
    fn holds_page(&self) -> bool;
    fn notify_askers(&self);
}

/// Callbacks that are called for as long as their owners keep them.
#[derive(Default)]
pub struct Watchers(RefCell<Vec<Weak<dyn Fn()>>>);

impl Watchers {
    pub fn add(&self, watcher: &Rc<dyn Fn()>) {
        let mut watchers = self.0.borrow_mut();
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(watcher));
    }

    pub fn notify(&self) {
        let watchers = self.0.borrow().clone();
        for watcher in watchers.iter().filter_map(Weak::upgrade) {
            watcher();
        }
    }
}

#[derive(Default)]
struct Pool {
    host: OnceCell<Host>,
    running: RefCell<Vec<Weak<dyn Running>>>,
    /// Inquiries whose askers have left since the last turn. A new view may ask the same again.
    lingering: RefCell<Vec<Rc<dyn Any>>>,
    held: RefCell<Vec<Weak<dyn Running>>>,
    next_job_id: Cell<u32>,
    has_asked_for_turn: Cell<bool>,
    /// What is left of the time that new questions may take.
    time_at_once: Cell<f64>,
    /// When askers last heard of progress.
    notified_at: Cell<f64>,
    is_awaited: Cell<bool>,
    page: Watchers,
}

thread_local! {
    static POOL: Pool = Pool::default();
}

pub fn start(host: Host) {
    POOL.with(|pool| {
        _ = pool.host.set(host);
        pool.time_at_once.set(AT_FIRST);
    });
}

pub fn now() -> f64 {
    POOL.with(|pool| (pool.host().clock)())
}

pub fn record(name: &str, start: f64, end: f64) {
    POOL.with(|pool| (pool.host().record)(name, start, end));
}

/// Works on something new for as long as a frame allows, and leaves the rest for later turns.
pub fn begin(task: Rc<dyn Running>) {
    POOL.with(|pool| {
        let began = now();
        let mut is_over = task.advance();
        while !is_over && now() - began < pool.time_at_once.get() {
            is_over = task.advance();
        }
        pool.time_at_once.set(pool.time_at_once.get() - (now() - began));
        if !is_over {
            pool.running.borrow_mut().push(Rc::downgrade(&task));
            pool.notified_at.set(now());
            pool.notify_page();
        }
        pool.ask_for_turn();
    });
}

pub fn new_job_id() -> JobId {
    POOL.with(|pool| JobId(pool.next_job_id.replace(pool.next_job_id.get() + 1)))
}

/// Lets work that is held go on.
pub fn go_on(job_id: JobId) {
    POOL.with(|pool| {
        for task in pool.held.take().iter().filter_map(Weak::upgrade) {
            task.allow_long_run(job_id);
            let list = if task.is_held() { &pool.held } else { &pool.running };
            list.borrow_mut().push(Rc::downgrade(&task));
            task.notify_askers();
        }
        pool.notify_page();
        pool.ask_for_turn();
    });
}

/// Keeps an inquiry alive until the next turn.
pub fn linger(inquiry: Rc<dyn Any>) {
    POOL.with(|pool| {
        pool.lingering.borrow_mut().push(inquiry);
        pool.ask_for_turn();
    });
}

/// Whether an answer that holds the page is still to come.
pub fn is_awaited() -> bool {
    POOL.with(|pool| pool.is_awaited.get())
}

pub fn watch_page(watcher: &Rc<dyn Fn()>) {
    POOL.with(|pool| pool.page.add(watcher));
}

pub fn take_turn() {
    POOL.with(|pool| {
        pool.has_asked_for_turn.set(false);
        pool.time_at_once.set(AT_ONCE);
        pool.lingering.take();
        let mut running: Vec<_> = pool.running.take().iter().filter_map(Weak::upgrade).collect();
        let until = now() + SLICE;
        let mut to_notify = Vec::new();
        while to_notify.is_empty() && !running.is_empty() && now() < until {
            to_notify.extend(running.extract_if(.., |task| task.advance()));
        }
        for task in running.extract_if(.., |task| task.is_held()) {
            pool.held.borrow_mut().push(Rc::downgrade(&task));
            to_notify.push(task);
        }
        if now() > pool.notified_at.get() + REDRAW {
            pool.notified_at.set(now());
            to_notify.extend(running.iter().cloned());
        }
        pool.running.replace(running.iter().map(Rc::downgrade).collect());
        if !running.is_empty() {
            pool.ask_for_turn();
        }
        for task in &to_notify {
            task.notify_askers();
        }
        pool.notify_page();
    });
}

impl Pool {
    fn host(&self) -> &Host {
        self.host.get().expect("the pool is started before any question is asked")
    }

    fn ask_for_turn(&self) {
        if !self.has_asked_for_turn.replace(true) {
            (self.host().ask_for_turn)();
        }
    }

    fn notify_page(&self) {
        let holds = |task: &Weak<dyn Running>| task.upgrade().is_some_and(|task| task.holds_page());
        let is_awaited = self.running.borrow().iter().any(holds);
        if self.is_awaited.replace(is_awaited) != is_awaited {
            self.page.notify();
        }
    }
}

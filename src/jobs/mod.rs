//! Answers that may take a while.
//!
//! Each render asks its questions afresh. A new question is worked on at once, for as long as a frame
//! allows, and then in slices between renders. A question that a render no longer asks is dropped, so
//! an answer can never be stale.

mod questions;

pub use questions::{BetSheet, Fairness};

use penney::Error;
use penney::page::{Job, Result, Work};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// How long a render may spend on new questions, in milliseconds.
const AT_ONCE: f64 = 14.0;

/// Why there is no answer to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    /// With progress from 0 to 1.
    Working(f32),
    Refused(String),
}

impl From<Error> for Missing {
    fn from(error: Error) -> Self {
        Self::Refused(error.to_string())
    }
}

pub type Answer<T> = std::result::Result<Rc<T>, Missing>;

/// An answer that can be shown before it is finished.
pub struct Draft<T: ?Sized> {
    pub so_far: Rc<T>,
    /// `None` once it is finished.
    pub progress: Option<f32>,
    pub milliseconds: f64,
}

type Erased = Result<Rc<dyn Any>>;

pub struct Jobs {
    entries: RefCell<Vec<Entry>>,
    clock: fn() -> f64,
    /// Told the name, start and end of each job that finishes.
    on_finish: fn(&str, f64, f64),
    allowance: Cell<f64>,
}

struct Entry {
    key: String,
    asked: bool,
    began: f64,
    stage: Stage,
}

enum Stage {
    Running(Job<Erased>),
    Finished(Erased, f64),
}

impl Jobs {
    pub fn new(clock: fn() -> f64, on_finish: fn(&str, f64, f64)) -> Self {
        Self { entries: RefCell::default(), clock, on_finish, allowance: Cell::new(AT_ONCE) }
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    pub fn ask<T: Any>(
        &self,
        key: String,
        question: impl AsyncFnOnce(&Work) -> Result<T> + 'static,
    ) -> Answer<T> {
        let draft = self.draft(key, question)?;
        draft.progress.map_or(Ok(draft.so_far), |progress| Err(Missing::Working(progress)))
    }

    fn draft<T: Any>(
        &self,
        key: String,
        question: impl AsyncFnOnce(&Work) -> Result<T> + 'static,
    ) -> std::result::Result<Draft<T>, Missing> {
        if !self.knows(&key) {
            self.start(
                &key,
                Job::new(async |work| Ok(Rc::new(question(work).await?) as Rc<dyn Any>)),
            );
        }
        let Draft { so_far, progress, milliseconds } = self.look_up(&key)?;
        let so_far = so_far.downcast().map_err(|_| Missing::Working(progress.unwrap_or(0.0)))?;
        Ok(Draft { so_far, progress, milliseconds })
    }

    fn knows(&self, key: &str) -> bool {
        self.entries.borrow().iter().any(|entry| entry.key == key)
    }

    fn start(&self, key: &str, job: Job<Erased>) {
        let mut entry =
            Entry { key: key.into(), asked: true, began: self.now(), stage: Stage::Running(job) };
        // Every question gets one slice, which is all that most need.
        while !self.advance(&mut entry) && self.now() - entry.began < self.allowance.get() {}
        self.allowance.set(self.allowance.get() - (self.now() - entry.began));
        self.entries.borrow_mut().push(entry);
    }

    fn look_up(&self, key: &str) -> std::result::Result<Draft<dyn Any>, Missing> {
        let mut entries = self.entries.borrow_mut();
        let entry =
            entries.iter_mut().find(|entry| entry.key == key).ok_or(Missing::Working(0.0))?;
        entry.asked = true;
        match &entry.stage {
            Stage::Finished(answer, ended) => Ok(Draft {
                so_far: answer.clone()?,
                progress: None,
                milliseconds: ended - entry.began,
            }),
            Stage::Running(job) => {
                let so_far = job.draft().ok_or(Missing::Working(job.progress()))?;
                let milliseconds = self.now() - entry.began;
                Ok(Draft { so_far, progress: Some(job.progress()), milliseconds })
            }
        }
    }

    /// Runs one slice. Returns whether that finished the job.
    fn advance(&self, entry: &mut Entry) -> bool {
        let Stage::Running(job) = &mut entry.stage else { return false };
        let Some(answer) = job.advance() else { return false };
        entry.stage = Stage::Finished(answer, self.now());
        (self.on_finish)(entry.key.split([' ', '?']).next().unwrap_or(""), entry.began, self.now());
        true
    }

    /// Gives the running jobs slices in turn. Returns early, with `true`, if one finishes.
    pub fn work_for(&self, milliseconds: f64) -> bool {
        let until = self.now() + milliseconds;
        while self.is_busy() && self.now() < until {
            if self.entries.borrow_mut().iter_mut().any(|entry| self.advance(entry)) {
                return true;
            }
        }
        false
    }

    pub fn is_busy(&self) -> bool {
        self.entries.borrow().iter().any(|entry| matches!(entry.stage, Stage::Running(_)))
    }

    /// To be called after each render.
    pub fn drop_unasked(&self) {
        self.entries.borrow_mut().retain_mut(|entry| std::mem::take(&mut entry.asked));
        self.allowance.set(AT_ONCE);
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Jobs on a clock that moves a millisecond each time it is read.
    pub fn jobs() -> Jobs {
        thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
        Jobs::new(|| NOW.replace(NOW.get() + 1.0), |_, _, _| {})
    }

    fn slow(jobs: &Jobs) -> Answer<u8> {
        jobs.ask("slow".into(), async |work| {
            for slice in 0..100 {
                work.report(slice, 100);
                work.spend(1_000_000).await;
            }
            Ok(7)
        })
    }

    #[test]
    fn long_work_shows_progress_and_then_answers() {
        let jobs = jobs();
        assert!(
            matches!(slow(&jobs), Err(Missing::Working(progress)) if progress > 0.0 && progress < 0.5)
        );
        assert!(jobs.work_for(1000.0));
        assert_eq!(slow(&jobs), Ok(Rc::new(7)));
    }

    #[test]
    fn work_that_is_no_longer_asked_for_is_dropped() {
        let jobs = jobs();
        assert!(slow(&jobs).is_err());
        jobs.drop_unasked();
        assert!(jobs.is_busy());
        jobs.drop_unasked();
        assert!(!jobs.is_busy());
    }
}

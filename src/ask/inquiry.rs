//! One question being worked on, and those who are waiting for it.

use super::pace::Pace;
use super::pool::{self, Running, Watchers};
use super::{Draft, Missing, Question};
use crate::model::{JobId, JobProgress, Shared};
use penney::page::{Job, Refusal};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::thread::LocalKey;

pub type File<Q> = RefCell<Vec<Weak<Inquiry<Q>>>>;

/// Each type of question has a file of its own for its open inquiries, so none is ever downcast.
pub trait Filed: Sized {
    fn file() -> &'static LocalKey<File<Self>>
    where
        Self: Question;
}

/// Gives each of these types its file.
macro_rules! filed {
    ($($question:ty),* $(,)?) => {
        $(impl $crate::ask::inquiry::Filed for $question {
            fn file() -> &'static std::thread::LocalKey<$crate::ask::inquiry::File<Self>> {
                thread_local!(static FILE: $crate::ask::inquiry::File<$question> = Default::default());
                &FILE
            }
        })*
    };
}
pub(super) use filed;

pub struct Inquiry<Q: Question> {
    question: Q,
    /// The latest draft, and in the end the answer.
    latest: Rc<RefCell<Option<Shared<Q::Answer>>>>,
    task: Rc<Task>,
}

/// The part of an inquiry that does not depend on its question.
struct Task {
    job: RefCell<Option<Job<Result<(), Refusal>>>>,
    refusal: RefCell<Option<Refusal>>,
    began: f64,
    milliseconds: Cell<f64>,
    pace: Cell<Pace>,
    job_id: JobId,
    has_leave: Cell<bool>,
    holds_page: bool,
    timed_as: Option<&'static str>,
    askers: Watchers,
}

/// Keeps a question open. Its callback is told of each new draft, of progress, and of the answer.
pub struct Subscription<Q: Question> {
    inquiry: Rc<Inquiry<Q>>,
    _on_change: Rc<dyn Fn()>,
}

impl<Q: Question> Subscription<Q> {
    pub fn new(question: Q, on_change: Rc<dyn Fn()>) -> Self {
        let open = Q::file().with_borrow_mut(|file| {
            file.retain(|inquiry| inquiry.strong_count() > 0);
            file.iter().filter_map(Weak::upgrade).find(|inquiry| inquiry.question == question)
        });
        let inquiry = open.unwrap_or_else(|| Inquiry::open(question));
        inquiry.task.askers.add(&on_change);
        Self { inquiry, _on_change: on_change }
    }

    pub fn question(&self) -> &Q {
        &self.inquiry.question
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.inquiry.task.refusal.borrow().clone()
    }

    pub fn draft(&self) -> Result<Draft<Q::Answer>, Missing> {
        self.refusal().map_or(Ok(()), Err)?;
        let task = &self.inquiry.task;
        let progress = task.job.borrow().as_ref().map(|job| JobProgress {
            done: job.progress(),
            seconds_left: task.pace.get().seconds_left().map(|left| left as f32),
            held: task.is_held().then_some(task.job_id),
        });
        let so_far = self.inquiry.latest.borrow().clone();
        let so_far = so_far.ok_or(Missing::Working(progress.unwrap_or_default()))?;
        Ok(Draft { so_far, progress, milliseconds: task.milliseconds.get() })
    }
}

impl<Q: Question> Drop for Subscription<Q> {
    fn drop(&mut self) {
        pool::linger(self.inquiry.clone());
    }
}

impl<Q: Question> Inquiry<Q> {
    fn open(question: Q) -> Rc<Self> {
        let latest = Rc::new(RefCell::new(None));
        let (asked, shown) = (question.clone(), latest.clone());
        let job = Job::new(async move |work| {
            let publish = |answer| *shown.borrow_mut() = Some(Shared::new(answer));
            asked.answer(work, &publish).await.map(publish)
        });
        let task = Task::start(job, Q::HOLDS_PAGE, Q::RUNS_UNASKED(&question), Q::TIMED_AS);
        let inquiry = Rc::new(Self { question, latest, task });
        Q::file().with_borrow_mut(|file| file.push(Rc::downgrade(&inquiry)));
        inquiry
    }
}

impl Task {
    fn start(
        job: Job<Result<(), Refusal>>,
        holds_page: bool,
        has_leave: bool,
        timed_as: Option<&'static str>,
    ) -> Rc<Self> {
        let task = Rc::new(Self {
            job: RefCell::new(Some(job)),
            refusal: RefCell::default(),
            began: pool::now(),
            milliseconds: Cell::new(0.0),
            pace: Cell::default(),
            job_id: pool::job_id(),
            has_leave: Cell::new(has_leave),
            holds_page,
            timed_as,
            askers: Watchers::default(),
        });
        pool::begin(task.clone());
        task
    }
}

impl Running for Task {
    fn advance(&self) -> bool {
        let before = pool::now();
        let ran = self.job.borrow_mut().as_mut().map(|job| (job.advance(), job.progress()));
        let Some((ended, done)) = ran else { return true };
        let now = pool::now();
        self.pace.set(self.pace.get().after(now - before, done));
        self.milliseconds.set(now - self.began);
        let Some(result) = ended else { return false };
        self.job.take();
        self.refusal.replace(result.err());
        self.timed_as.inspect(|name| pool::record(name, self.began, now));
        true
    }

    fn is_held(&self) -> bool {
        !self.has_leave.get() && self.pace.get().is_too_long()
    }

    fn give_leave(&self, job_id: JobId) {
        self.has_leave.update(|has_leave| has_leave || job_id == self.job_id);
    }

    fn holds_page(&self) -> bool {
        self.holds_page && !self.is_held()
    }

    fn tell_askers(&self) {
        self.askers.tell();
    }
}

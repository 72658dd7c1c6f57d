//! Shares a search's inputs among threads, and ends the search on time.
//!
//! Threads claim inputs in order and finish what they claim, and the lowest failing board wins.
//! So the number of threads changes the speed and nothing else.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;
use std::{mem, slice};

use super::inputs::{Batch, Inputs};
use super::plan::Plan;
use crate::generate::Sequence;
use crate::oracle::Failure;
use crate::solver::NotRun;
use crate::threads::on_threads;
use crate::{Board, interrupt};

pub(super) struct Schedule<'a> {
    inputs: Mutex<Inputs<'a>>,
    plan: &'a Plan,
    progress: &'a (dyn Fn(u64) + Sync),
    deadline: Option<Instant>,
    passed: AtomicU64,
    /// Whether some thread has stopped, so that the others claim no more.
    is_over: AtomicBool,
}

impl<'a> Schedule<'a> {
    /// `progress` is told of each batch of boards that has passed.
    pub(super) fn new(
        inputs: Inputs<'a>,
        plan: &'a Plan,
        progress: &'a (dyn Fn(u64) + Sync),
    ) -> Self {
        Schedule {
            inputs: Mutex::new(inputs),
            plan,
            progress,
            deadline: plan.time.and_then(|time| Instant::now().checked_add(time)),
            passed: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        }
    }

    /// Calls `work` on each thread. It is to return as soon as an input fails. The result is the
    /// earliest failure, and the number of boards up to and including it.
    pub(super) fn first_failure(
        &self,
        work: impl Fn(&mut Worker<'_, 'a>) -> Result<Option<Failure>, NotRun> + Sync,
    ) -> Result<(u64, Option<Failure>), NotRun> {
        let results = on_threads(self.plan.jobs, || {
            let mut worker = Worker::new(self);
            (work(&mut worker), worker.number)
        });

        let mut failures = Vec::new();
        for (result, number) in results {
            match result {
                Ok(Some(failure)) => failures.push((number + failure.index as u64 + 1, failure)),
                Ok(None) | Err(NotRun::Interrupted) => {}
                Err(error) => return Err(error),
            }
        }
        let first = failures.into_iter().min_by_key(|(boards, _)| *boards);
        let (boards, failure) = first.unzip();
        Ok((boards.unwrap_or(self.passed.load(Relaxed)), failure))
    }

    /// Counts the boards that a thread has passed, and gives it more if the search is to go on.
    fn claim(&self, passed: u64) -> Option<Batch> {
        (self.progress)(passed);
        let in_all = self.passed.fetch_add(passed, Relaxed) + passed;
        // However short the time, a pass means that something was tried.
        let is_late = in_all > 0 && self.deadline.is_some_and(|end| Instant::now() >= end);
        if is_late || self.is_over.load(Relaxed) || interrupt::requested() {
            return None;
        }
        let mut inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        inputs.next()
    }
}

/// One thread's share of the inputs.
pub(super) struct Worker<'s, 'a> {
    schedule: &'s Schedule<'a>,
    sequence: Sequence,
    batch: Batch,
    batch_size: u64,
    /// The place in the search of the current input's first board.
    number: u64,
}

impl<'s, 'a> Worker<'s, 'a> {
    fn new(schedule: &'s Schedule<'a>) -> Self {
        let plan = schedule.plan;
        Worker {
            schedule,
            sequence: Sequence::new(plan.generator, plan.rules, plan.seed),
            batch: Batch::default(),
            batch_size: 0,
            number: 0,
        }
    }

    /// The next input to try. Asking for it says that the last one passed.
    pub(super) fn next_input(&mut self) -> Option<&[Board]> {
        if self.batch.numbers.is_empty() {
            self.batch = self.schedule.claim(mem::take(&mut self.batch_size))?;
            self.batch_size = self.batch.numbers.end - self.batch.numbers.start;
        }
        self.number = self.batch.numbers.start;
        let cases = match &self.batch.listed {
            Some(cases) => cases,
            None => slice::from_ref(self.sequence.nth(self.number)),
        };
        self.batch.numbers.start += cases.len() as u64;
        Some(cases)
    }
}

/// However a thread stops, even by a panic, the search is over.
impl Drop for Worker<'_, '_> {
    fn drop(&mut self) {
        self.schedule.is_over.store(true, Relaxed);
    }
}

//! Finds the first board of a plan that a solver fails.
//!
//! Threads claim boards in order and finish what they claim, and the lowest failing board wins.
//! So the number of threads changes the speed and nothing else.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::schedule::Schedule;
use super::{Plan, confirm};
use crate::generate::Sequence;
use crate::interrupt;
use crate::oracle::{Failure, judge};
use crate::solver::{Care, NotRun, Solver};
use crate::threads::on_threads;

/// How a search ended.
#[derive(Debug)]
pub struct Search {
    /// The boards tried, up to and including the first failure.
    pub boards: u64,
    pub failure: Option<Failure>,
    /// How many of a program's runs failed once, and never again on the same input.
    pub unrepeated: u64,
}

/// Searches until a board fails, the budget is spent or Ctrl-C is pressed. `progress` is told of
/// each batch of boards tried.
///
/// # Errors
///
/// If a program could not be started.
pub fn search(
    solver: &dyn Solver,
    plan: &Plan,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Search, NotRun> {
    let shared = Shared {
        solver,
        plan,
        progress,
        deadline: plan.time.and_then(|time| Instant::now().checked_add(time)),
        claimed: AtomicU64::new(0),
        tried: AtomicU64::new(0),
        first_failure: AtomicU64::new(u64::MAX),
        unrepeated: AtomicU64::new(0),
    };
    let schedule = solver.is_program().then(|| Mutex::new(Schedule::new(plan)));
    let results = on_threads(plan.jobs, || {
        let result = match &schedule {
            Some(schedule) => shared.run_inputs(schedule),
            None => shared.run_batches(),
        };
        if result.is_err() {
            shared.first_failure.store(0, Relaxed);
        }
        result
    });

    let mut failures = Vec::new();
    for result in results {
        match result {
            Ok(found) => failures.extend(found),
            Err(NotRun::Interrupted) => {}
            Err(error) => return Err(error),
        }
    }
    let first = failures.into_iter().min_by_key(|(index, _)| *index);
    Ok(Search {
        boards: first
            .as_ref()
            .map_or(shared.tried.into_inner(), |(index, _)| index + 1),
        failure: first.map(|(_, failure)| failure),
        unrepeated: shared.unrepeated.into_inner(),
    })
}

struct Shared<'a> {
    solver: &'a dyn Solver,
    plan: &'a Plan,
    progress: &'a (dyn Fn(u64) + Sync),
    deadline: Option<Instant>,
    claimed: AtomicU64,
    tried: AtomicU64,
    first_failure: AtomicU64,
    unrepeated: AtomicU64,
}

/// A failure, and the number of its board.
type Found = Result<Option<(u64, Failure)>, NotRun>;

impl Shared<'_> {
    fn should_claim_more(&self) -> bool {
        // However short the time, a pass means that something was tried.
        let has_begun = self.tried.load(Relaxed) > 0;
        let is_late = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        self.first_failure.load(Relaxed) == u64::MAX
            && !interrupt::requested()
            && !(has_begun && is_late)
    }

    fn count(&self, boards: u64) {
        self.tried.fetch_add(boards, Relaxed);
        (self.progress)(boards);
    }

    fn found(&self, index: u64, failure: Failure) -> Found {
        self.first_failure.fetch_min(index, Relaxed);
        Ok(Some((index, failure)))
    }

    /// For a solver in memory.
    fn run_batches(&self) -> Found {
        let mut source = Sequence::new(self.plan.generator, self.plan.rules, self.plan.seed);
        let budget = self.plan.boards.unwrap_or(u64::MAX);
        while self.should_claim_more() {
            // Batches grow with the work done, so that even a slow closure ends close to its time.
            let size = (self.claimed.load(Relaxed) / 64).clamp(1, 1024);
            let first = self.claimed.fetch_add(size, Relaxed);
            if first >= budget {
                break;
            }
            let batch = first..budget.min(first + size);
            for index in batch.clone() {
                let board = std::slice::from_ref(source.nth(index));
                if let Some(failure) = judge(self.solver, board, Care::Search)? {
                    return self.found(index, failure);
                }
            }
            self.count(batch.end - batch.start);
        }
        Ok(None)
    }

    /// For a program.
    fn run_inputs(&self, schedule: &Mutex<Schedule>) -> Found {
        while self.should_claim_more() {
            let next = schedule
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .next();
            let Some((before, cases)) = next else { break };
            if let Some(seen) = judge(self.solver, &cases, Care::Search)? {
                match confirm(self.solver, &seen)? {
                    Some(failure) => return self.found(before + failure.index as u64, failure),
                    None => self.unrepeated.fetch_add(1, Relaxed),
                };
            }
            self.count(cases.len() as u64);
        }
        Ok(None)
    }
}

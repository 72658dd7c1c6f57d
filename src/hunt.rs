//! The loop of differential testing: generate a board, have the solver answer it, compare that with
//! the right answer, and shrink the first board on which the two differ.
//!
//! The loop is the same for a port, a closure and a program. Its parts are beside it:
//! `inputs` chooses the boards, `schedule` shares them among threads until the budget is spent,
//! and `minimize` runs the shrinker.

mod inputs;
mod minimize;
mod on_a_model;
mod plan;
mod schedule;

use crate::oracle::{self, Failure};
use crate::solver::{NotRun, RunMode, Solver};
use inputs::Inputs;
pub use minimize::{Minimized, confirm, minimize};
pub use plan::Plan;
use schedule::Schedule;

/// How a hunt ended.
#[derive(Debug)]
pub struct Hunted<F> {
    /// The boards tried, up to and including the first failure.
    pub boards: u64,
    pub failure: Option<F>,
}

/// What a hunt tells its caller while it runs.
pub enum Progress {
    /// This many more boards have passed.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    Passed(u64),
    /// A board has failed.
    Shrinking,
}

/// Searches for a failure, and shrinks it.
///
/// # Errors
///
/// If a program could not be started.
pub fn hunt(
    solver: &dyn Solver,
    plan: &Plan,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Hunted<Minimized>, NotRun> {
    let Hunted { boards, failure } =
        search(solver, plan, &|boards| progress(Progress::Passed(boards)))?;
    // 4. Shrink.
    let shrink = |failure| {
        progress(Progress::Shrinking);
        minimize(solver, failure)
    };
    let failure = failure.map(shrink).transpose()?;
    Ok(Hunted { boards, failure })
}

/// Tries boards until one fails, the budget is spent or Ctrl-C is pressed.
///
/// # Errors
///
/// If a program could not be started.
pub fn search(
    solver: &dyn Solver,
    plan: &Plan,
    passed: &(dyn Fn(u64) + Sync),
) -> Result<Hunted<Failure>, NotRun> {
    let schedule = Schedule::new(Inputs::new(solver, plan), plan, passed);
    let (boards, failure) = schedule.first_failure(|worker| {
        // 1. Generate. An input is one board, unless the solver takes several at a time.
        while let Some(cases) = worker.next_input() {
            // 2. Answer.
            let outcomes = solver.answer_cases(cases, RunMode::Search)?;
            // 3. Compare.
            let failure = match oracle::compare(cases, outcomes) {
                Some(seen) if solver.needs_confirming(&seen.outcome) => confirm(solver, &seen)?,
                other => other,
            };
            if failure.is_some() {
                return Ok(failure);
            }
        }
        Ok(None)
    })?;
    Ok(Hunted { boards, failure })
}

#[cfg(test)]
mod tests;

//! The loop of differential testing: generate a board, have the solver answer it, compare that with
//! the right answer, and shrink the first board on which the two differ.
//!
//! The loop is the same for a built-in solver, a closure and someone's program. Its parts are beside
//! it: `inputs` chooses the boards, `schedule` shares them among threads until the budget is spent,
//! and `minimize` runs the shrinker. `on_a_model` spares a slow program most of the shrinker's runs.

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
        // 1. Generate. `cases` is one board, unless the solver takes several in one run.
        while let Some(cases) = worker.next_input() {
            // 2. Answer.
            let outcomes = solver.answer_cases(cases, RunMode::Search)?;
            // 3. Compare. A failure that a busy machine could have caused is run again.
            let failure = match oracle::compare(cases, outcomes) {
                Some(first) if solver.needs_confirming(&first.outcome) => confirm(solver, &first)?,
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

#[cfg(test)]
mod tests;

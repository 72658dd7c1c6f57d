//! The loop of differential testing: generate a board, have the solver answer it, compare that with
//! the right answer, and shrink a board on which the two differ.
//!
//! The loop is the same for every solver. Its parts are beside it: `inputs` hands out the boards,
//! `schedule` shares them among threads until the budget is spent, `census` looks for other ways
//! to fail, and `minimize` runs the shrinker.

mod census;
mod found;
mod inputs;
mod minimize;
mod plan;
mod schedule;

use crate::Board;
use crate::oracle::{Failure, Oracle};
use crate::solver::{NotRun, RunMode, Solver};
pub use census::Census;
pub use found::{Minimized, Share, Ways};
use inputs::Inputs;
pub(crate) use minimize::BUDGET;
pub use minimize::Minimizer;
pub use plan::Plan;
use schedule::Schedule;

/// A solver under test, and the oracle that it is compared with.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub solver: &'a dyn Solver,
    pub oracle: Oracle<'a>,
}

/// How a search ended.
#[derive(Debug)]
pub struct Hunted<F> {
    /// The boards tried, up to and including the first failure.
    pub boards: u64,
    pub failure: Option<F>,
}

/// Is told of each batch of boards that has passed.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// An error means that the solver could not be run, and says nothing about any board.
impl<'a> Pair<'a> {
    pub fn with_the_reference(solver: &'a dyn Solver) -> Self {
        let oracle = Oracle::Reference;
        Pair { solver, oracle }
    }

    /// Searches for a failure, and gives one small board for each way in which the solver fails.
    pub fn hunt(self, plan: &Plan, passed: Progress) -> Result<Hunted<Ways>, NotRun> {
        let Hunted { boards, failure } = self.search(plan, passed)?;
        // 4. Shrink.
        let ways = failure.map(|first| self.every_way(self.minimize(first)?, plan));
        let failure = ways.transpose()?;
        Ok(Hunted { boards, failure })
    }

    /// Tries the plan's boards until one fails, the budget is spent or Ctrl-C is pressed.
    pub fn search(self, plan: &Plan, passed: Progress) -> Result<Hunted<Failure>, NotRun> {
        self.first_failure(Inputs::generated(plan), plan, passed)
    }

    /// As [`Pair::search`], among the caller's own inputs, for as long as the plan allows.
    pub fn search_among(
        self,
        inputs: impl Iterator<Item = Vec<Board>> + Send,
        plan: &Plan,
        passed: Progress,
    ) -> Result<Hunted<Failure>, NotRun> {
        self.first_failure(Inputs::listed(inputs, plan), plan, passed)
    }

    fn first_failure<'p>(
        self,
        inputs: Inputs<'p>,
        plan: &'p Plan,
        passed: Progress<'p>,
    ) -> Result<Hunted<Failure>, NotRun> {
        let Pair { solver, oracle } = self;
        let (boards, failure) = Schedule::new(inputs, plan, passed).first_failure(|worker| {
            // 1. Generate. `cases` is nearly always a single board.
            while let Some(cases) = worker.next_input() {
                // 2. Answer.
                let run = solver.run(cases, RunMode::Search)?;
                // 3. Compare. A solver may take shortcuts in a search, such as a short time limit.
                // A failure that one could have caused is run again without them.
                let failure = match oracle.compare(cases, &run.outcomes) {
                    Some(seen) if run.needs_confirming => oracle.confirm(solver, &seen)?,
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

    /// Goes on from a first failure to look for other ways, and shrinks one board of each.
    pub fn every_way(self, first: Minimized, plan: &Plan) -> Result<Ways, NotRun> {
        let mut census = Census::new(self, first);
        census.sample(plan)?;
        census.shrink_each(|failure| self.minimize(failure))
    }

    /// Shrinks a failure and confirms the result. After Ctrl-C it returns the best that it has.
    pub fn minimize(self, failure: Failure) -> Result<Minimized, NotRun> {
        let found = Minimizer::new(self, failure, BUDGET).run(Minimizer::shrink)?;
        let varies = self.varies(&found.failure);
        Ok(Minimized { varies, ..found })
    }
}

#[cfg(test)]
mod tests;

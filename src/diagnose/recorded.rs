//! Shrinks a solver whose runs are costly, and keeps all that it says, so that nothing is asked twice.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fit::{Questions, Record, Reply};
use super::{Diagnosis, Watched, on_a_model};
use crate::hunt::{Census, Minimized, Minimizer, Pair, Ways};
use crate::oracle::Failure;
use crate::solver::{Cost, NotRun, Run, RunMode, Solver};
use crate::{Board, Outcome, reference};

/// The boards on which to look for other ways to fail, and the fewer that are enough if it gives no
/// number on any. A diagnosis asks about the same ones.
const BOARDS: usize = 400;
const FEW_BOARDS: usize = 24;

pub(crate) struct Recorded<'a> {
    solver: &'a dyn Solver,
    record: Mutex<Record>,
}

impl<'a> Recorded<'a> {
    /// `passed` are the boards that the solver is known to get right.
    pub(crate) fn new(solver: &'a dyn Solver, passed: impl Iterator<Item = Board>) -> Self {
        let mut record = Record::default();
        for board in passed.filter(|board| solver.takes(board)) {
            record.add(&board, &reference::expected(&board).into());
        }
        let record = Mutex::new(record);
        Recorded { solver, record }
    }

    /// Shrinks the failure, and one board of each other way that shows on varied boards.
    pub(crate) fn every_way(&self, first: Failure) -> Result<Ways, NotRun> {
        let first = self.minimize(self.minimizer(first))?;
        // Chance would pass for any number of ways.
        if first.varies {
            return Ok(first.into());
        }
        let surveyed = self.survey(&first.failure);
        let mut census = Census::new(Pair::with_the_reference(self.solver), first);
        let failures = Vec::from_iter(self.record().failures());
        for failure in failures {
            // The shrinker's boards may show a way, but say nothing of how common it is.
            let counts = surveyed.contains(failure.board());
            match census.add(failure, counts) {
                Err(NotRun::Interrupted) => break,
                result => result?,
            }
        }
        census.shrink_each(|failure| self.minimize(self.minimizer(failure).briefly()))
    }

    pub(crate) fn diagnose(&self, found: &Minimized, watched: Option<&Watched>) -> Diagnosis {
        Diagnosis::of_black_box(self.solver, found, watched, &mut self.record())
    }

    fn minimizer(&self, failure: Failure) -> Minimizer<'_> {
        Minimizer::new(Pair::with_the_reference(self), failure)
    }

    fn minimize(&self, minimizer: Minimizer) -> Result<Minimized, NotRun> {
        let asked_before = self.record().questions;
        let hint = |best: &Failure| on_a_model::smallest(self.solver, best, &mut self.record());
        let mut found = minimizer.run(hint)?;
        found.runs += self.record().questions - asked_before;
        Ok(found)
    }

    fn survey(&self, failure: &Failure) -> HashSet<&'static Board> {
        let mut record = self.record();
        let mut questions = Questions::new(self.solver, failure, &mut record);
        let mut replies = questions.survey(FEW_BOARDS).unwrap_or_default();
        if (replies.iter()).any(|(_, reply)| matches!(reply, Reply::Number(_))) {
            replies = questions.survey(BOARDS).unwrap_or(replies);
        }
        replies.into_iter().map(|(board, _)| board).collect()
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Solver for Recorded<'_> {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let run = self.solver.run(cases, mode)?;
        // Confirming runs repeat a board, on several threads at once.
        if let [board] = cases
            && mode != RunMode::Confirm
            && self.solver.takes(board)
        {
            self.record().add(board, &run.outcomes[0]);
        }
        Ok(run)
    }

    fn cost(&self) -> Cost {
        self.solver.cost()
    }

    fn place(&self, cases: &[Board], outcome: &Outcome, mode: RunMode) -> Option<String> {
        self.solver.place(cases, outcome, mode)
    }
}

//! Shrinks a solver whose runs are costly, and keeps all that it says, so that nothing is asked twice.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fit::{Questions, Record, Reply};
use super::{Diagnosis, Watched, on_a_model};
use crate::hunt::{BUDGET, Census, Minimized, Minimizer, Pair, Ways};
use crate::oracle::{self, Failure};
use crate::solver::{Cost, NotRun, Run, RunMode, Solver};
use crate::{Board, Outcome};

/// The boards on which to look for other ways to fail, and the fewer that are enough if it gives no
/// number on any. A diagnosis asks about the same ones.
const BOARDS: usize = 400;
const FEW_BOARDS: usize = 24;

/// How many crashes get a second run, to find their place.
const PLACINGS: usize = 10;

pub(crate) struct Recorded<'a> {
    solver: &'a dyn Solver,
    record: Mutex<Record>,
}

impl<'a> Recorded<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, record: Record) -> Self {
        let record = Mutex::new(record);
        Recorded { solver, record }
    }

    pub(crate) fn into_record(self) -> Record {
        std::mem::take(&mut self.record())
    }

    /// Shrinks the failure that a search met.
    pub(crate) fn minimize(&self, first: Failure) -> Result<Minimized, NotRun> {
        let (found, is_foretold) = self.shrink(first, BUDGET)?;
        // No model foretells hundreds of answers that vary.
        let varies = !is_foretold && self.pair().varies(&found.failure);
        Ok(Minimized { varies, ..found })
    }

    /// Goes on from there to one board of each other way that shows on varied boards.
    pub(crate) fn every_way(&self, first: Minimized) -> Result<Ways, NotRun> {
        // Chance would pass for any number of ways.
        if first.varies {
            return Ok(first.into());
        }
        let surveyed = self.survey(&first.failure);
        let mut census = Census::new(self.pair(), first);
        let mut placings = 0..PLACINGS;
        let failures = Vec::from_iter(self.record().failures());
        for mut failure in failures {
            let mut way = self.pair().way(&failure, RunMode::Search);
            if way.is_unplaced()
                && placings.next().is_some()
                && let Ok(Some(again)) = oracle::test(self, &failure.cases, RunMode::Confirm)
            {
                (way, failure) = (self.pair().way(&again, RunMode::Confirm), again);
            }
            // The shrinker's boards may show a way, but say nothing of how common it is.
            let times = u64::from(surveyed.contains(failure.board()));
            census.add(way, failure, times);
        }
        census.shrink_each(|failure| Ok(self.shrink(failure, BUDGET / 5)?.0))
    }

    pub(crate) fn diagnose(&self, found: &Minimized, watched: Option<&Watched>) -> Diagnosis {
        Diagnosis::of_black_box(self.solver, found, watched, &mut self.record())
    }

    fn pair(&self) -> Pair<'_> {
        Pair::with_the_reference(self)
    }

    /// Takes the board that a model shrinks to, if the solver fails that too, and says whether it did.
    fn shrink(&self, failure: Failure, budget: u64) -> Result<(Minimized, bool), NotRun> {
        let asked_before = self.record().questions;
        self.record().has_run_out |= failure.verdict().is_out_of_time_or_memory();
        let mut is_foretold = false;
        let mut found = Minimizer::new(self.pair(), failure, budget).run(|minimizer| {
            let board = on_a_model::smallest(self.solver, minimizer.best(), &mut self.record());
            is_foretold = board.map_or(Ok(false), |board| minimizer.try_input(&[board]))?;
            match is_foretold {
                true => Ok(()),
                false => minimizer.shrink(),
            }
        })?;
        found.runs += self.record().questions - asked_before;
        Ok((found, is_foretold))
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
        // Confirming runs repeat a board, on several threads at once.
        if mode == RunMode::Confirm {
            return self.solver.run(cases, mode);
        }
        let mode = self.record().mode();
        let run = self.solver.run(cases, mode)?;
        if let [board] = cases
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

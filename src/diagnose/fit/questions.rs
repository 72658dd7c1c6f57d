//! Asks a solver about boards: about each one once, and within a budget.

use super::boards::varied;
use super::record::{Record, Reply};
use crate::board::samples::samples;
use crate::oracle::Failure;
use crate::solver::{Budget, CrashSite, Limit, RunMode, Solver, answer};
use crate::{Board, Rules, interrupt, reference, threads};

/// What all the questions about one solver may cost: about 2,000 runs of a program.
const BUDGET: u64 = 50_000;

/// A survey ends at this many time-outs, or this many crashes that fill a stack, which is slow too.
const TIME_OUTS: usize = 3;
const OVERFLOWS: usize = 12;

/// Why a solver can be asked no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    Limit(Limit),
    /// By Ctrl-C, or because it could not be started.
    Interrupted,
}

pub(crate) struct Questions<'a> {
    pub(super) solver: &'a dyn Solver,
    pub(super) record: &'a mut Record,
    rules: Rules,
    budget: Budget,
    overflows_its_stack: bool,
}

impl<'a> Questions<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, failure: &Failure, record: &'a mut Record) -> Self {
        if let [board] = &failure.cases[..] {
            record.add(board, &failure.outcome);
        }
        let place = solver.place(&failure.cases, &failure.outcome, RunMode::Search);
        Questions {
            overflows_its_stack: place.as_deref() == Some(CrashSite::OVERFLOW),
            solver,
            budget: Budget::new(BUDGET.saturating_sub(record.spent)),
            record,
            rules: failure.board().rules(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn record(&self) -> &Record {
        self.record
    }

    /// Those of the boards that the solver owes an answer to.
    pub(super) fn answerable<'b>(
        &self,
        boards: &'b [Board],
    ) -> impl Iterator<Item = &'b Board> + use<'a, 'b> {
        let solver = self.solver;
        boards.iter().filter(move |board| solver.takes(board))
    }

    pub(crate) fn ask(&mut self, board: &Board) -> Result<Reply, Stopped> {
        Ok(self.ask_until(&[board], |_, _| false)?[0])
    }

    /// The replies on these boards, up to and including the first that `is_enough`.
    ///
    /// They are asked in batches, which grow so that little is run in vain. The batches do not depend
    /// on the number of threads, and so neither does the record.
    pub(super) fn ask_until(
        &mut self,
        boards: &[&Board],
        mut is_enough: impl FnMut(usize, Reply) -> bool,
    ) -> Result<Vec<Reply>, Stopped> {
        let mut replies = Vec::new();
        while replies.len() < boards.len() {
            let size = (replies.len() / 4).clamp(2, 64);
            let batch = || boards[replies.len()..].iter().take(size).copied();
            let new: Vec<&Board> = batch().filter(|it| self.record.get(it).is_none()).collect();
            self.run(&new)?;
            for reply in Vec::from_iter(batch().filter_map(|board| self.record.get(board))) {
                replies.push(reply);
                if is_enough(replies.len() - 1, reply) {
                    return Ok(replies);
                }
            }
        }
        Ok(replies)
    }

    fn run(&mut self, boards: &[&Board]) -> Result<(), Stopped> {
        if let Some(limit) = self.budget.limit_reached() {
            return Err(Stopped::Limit(limit));
        }
        let (solver, mode) = (self.solver, self.record.mode());
        let outcomes = threads::map(solver.cost().jobs, boards, |board| {
            answer(solver, board, mode).ok()
        });
        for (&board, outcome) in boards.iter().zip(outcomes) {
            let outcome = outcome
                .filter(|_| !interrupt::requested())
                .ok_or(Stopped::Interrupted)?;
            let cost = solver
                .cost()
                .of(outcome.verdict(reference::expected(board)));
            self.budget.spend(cost);
            self.record.spent += cost;
            self.record.questions += 1;
            self.record.add(board, &outcome);
        }
        Ok(())
    }

    /// Asks about the judge's samples and up to `count` varied boards, and returns the latter.
    pub(crate) fn survey(&mut self, count: usize) -> Result<Vec<(&'static Board, Reply)>, Stopped> {
        self.ask_until(&samples(self.rules).each_ref(), |_, _| false)?;
        let boards: Vec<&Board> = self.answerable(varied(self.rules)).take(count).collect();
        let (mut time_outs, mut overflows, crash_is_one) = (0, 0, self.overflows_its_stack);
        let replies = self.ask_until(&boards, |_, reply| {
            time_outs += usize::from(reply == Reply::Slow);
            overflows += usize::from(reply == Reply::Crash && crash_is_one);
            time_outs == TIME_OUTS || overflows == OVERFLOWS
        })?;
        Ok(boards.into_iter().zip(replies).collect())
    }
}

//! Asks a solver about boards: about each one once, and within a budget.

use super::boards::varied;
use super::record::{Record, Reply};
use crate::board::samples::samples;
use crate::oracle::Failure;
use crate::solver::{Budget, Limit, RunMode, Solver};
use crate::{Board, Rules, Verdict, interrupt, reference};

/// What the questions may cost: about 2,000 runs of a program.
const BUDGET: u64 = 50_000;

/// A survey ends at this many time-outs.
const TIME_OUTS: usize = 3;

/// Why a solver can be asked no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    Limit(Limit),
    /// By Ctrl-C, or because it could not be started.
    Interrupted,
}

pub(crate) struct Questions<'a> {
    solver: &'a dyn Solver,
    record: &'a mut Record,
    rules: Rules,
    mode: RunMode,
    budget: Budget,
    /// The boards on which it passed only the short time limit, until one has been tried again.
    doubtful: Option<Vec<Board>>,
}

impl<'a> Questions<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, failure: &Failure, record: &'a mut Record) -> Self {
        record.add(failure.board(), &failure.outcome);
        Questions {
            solver,
            record,
            rules: failure.board().rules(),
            // Under the short limit a program's crash costs a second run.
            mode: match failure.verdict() {
                Verdict::Crash => RunMode::Search,
                _ => RunMode::ShortLimit,
            },
            budget: Budget::new(BUDGET),
            doubtful: (!failure.verdict().is_exhaustion()).then(Vec::new),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn record(&self) -> &Record {
        self.record
    }

    /// Those of the boards that the solver owes an answer to.
    pub(super) fn fair<'b>(
        &self,
        boards: &'b [Board],
    ) -> impl Iterator<Item = &'b Board> + use<'a, 'b> {
        let solver = self.solver;
        boards.iter().filter(move |board| solver.takes(board))
    }

    pub(crate) fn ask(&mut self, board: &Board) -> Result<Reply, Stopped> {
        match self.record.get(board) {
            Some(reply) => Ok(reply),
            None => self.run(board, self.mode),
        }
    }

    fn run(&mut self, board: &Board, mode: RunMode) -> Result<Reply, Stopped> {
        if let Some(limit) = self.budget.limit_reached() {
            return Err(Stopped::Limit(limit));
        }
        let outcome = self.solver.answer(board, mode).ok();
        let outcome = outcome
            .filter(|_| !interrupt::requested())
            .ok_or(Stopped::Interrupted)?;
        let verdict = outcome.verdict(reference::expected(board));
        self.budget.spend(self.solver.cost(verdict));
        if let Some(doubtful) = &mut self.doubtful
            && (mode, verdict) == (RunMode::ShortLimit, Verdict::TimeLimit)
        {
            doubtful.push(board.clone());
        }
        Ok(self.record.add(board, &outcome))
    }

    /// Asks about the judge's samples and up to `count` varied ones, and returns the latter.
    pub(crate) fn survey(&mut self, count: usize) -> Result<Vec<(&'static Board, Reply)>, Stopped> {
        for board in samples(self.rules) {
            self.ask(&board)?;
        }
        let (mut replies, mut time_outs) = (Vec::new(), 0);
        for board in self.fair(varied(self.rules)).take(count) {
            let reply = self.ask(board)?;
            replies.push((board, reply));
            time_outs += usize::from(reply == Reply::Slow);
            if time_outs == TIME_OUTS {
                break;
            }
        }
        Ok(replies)
    }

    /// Runs a time-out again under the real limit. If the solver was only slow, it gets that limit
    /// from now on, the others are run again too, and the result is `true`.
    pub(super) fn recheck_a_time_out(&mut self) -> Result<bool, Stopped> {
        let doubtful = self.doubtful.take().unwrap_or_default();
        for (index, board) in doubtful.iter().enumerate() {
            if self.run(board, RunMode::Search)? == Reply::Slow && index == 0 {
                return Ok(false);
            }
            self.mode = RunMode::Search;
        }
        Ok(!doubtful.is_empty())
    }
}

//! The one trait for whatever is under test: a port, a closure or someone's program.

mod budget;
mod counted_queue;
mod flaw;
mod growth;
mod outcome;
mod trace;

use std::num::NonZeroUsize;

use smallvec::{SmallVec, smallvec};

pub(crate) use budget::{Budget, Limit};
pub(crate) use counted_queue::{Leak, count_queue, count_queue_of, would_be_killed};
#[cfg(any(test, all(unix, feature = "cli")))]
pub(crate) use flaw::SourceLine;
pub(crate) use flaw::{CrashSite, Flaw};
pub use growth::Growth;
pub use outcome::{Outcome, Verdict};
pub(crate) use trace::{Beliefs, Trace};

use crate::Board;

/// Only `answer` has to be written. The rest say how a solver differs from a plain function.
pub trait Solver: Sync {
    fn answer(&self, board: &Board, mode: RunMode) -> Result<Outcome, NotRun>;

    /// One outcome for each board, when they are the cases of a single input. A run that fails as
    /// a whole, as in a crash, has that outcome for every case.
    fn answer_cases(&self, cases: &[Board], mode: RunMode) -> Result<Outcomes, NotRun> {
        match cases {
            [board] => Ok(smallvec![self.answer(board, mode)?]),
            _ => cases.iter().map(|it| self.answer(it, mode)).collect(),
        }
    }

    /// The most cases that it takes in one input.
    fn max_cases(&self) -> usize {
        1
    }

    /// The inputs that a search is to begin with, such as the judge's samples.
    fn first_inputs(&self) -> Vec<Vec<Board>> {
        Vec::new()
    }

    /// What a run that ends in this way takes from a [`Budget`]. A run in memory takes 1.
    fn cost(&self, _verdict: Verdict) -> u64 {
        1
    }

    /// How many of its runs may go on at once, where no plan says.
    fn jobs(&self) -> NonZeroUsize {
        NonZeroUsize::MIN
    }

    /// Whether its runs are worth choosing with care, and their outcomes worth keeping.
    fn is_costly(&self) -> bool {
        self.cost(Verdict::Passed) > 1
    }

    /// Whether a search may have seen this outcome only because of a shortcut or a busy machine.
    fn needs_confirming(&self, _outcome: &Outcome) -> bool {
        false
    }

    /// Whether it owes this board an answer. Most owe none to a board that their judge would never
    /// send, such as one with no snake.
    fn takes(&self, board: &Board) -> bool {
        board.with_jumps(board.jumps().to_vec()).is_some()
    }

    /// The text that makes it see these cases.
    #[cfg_attr(not(feature = "report"), allow(dead_code))]
    fn input(&self, cases: &[Board]) -> String {
        crate::board::write::input(cases)
    }

    /// The moves that the solver believed in, if it can tell.
    #[cfg_attr(not(feature = "report"), allow(dead_code))]
    fn beliefs(&self, _board: &Board) -> Option<Beliefs> {
        None
    }

    /// What lies behind this outcome of these cases, if it is a crash and the solver can tell.
    #[cfg_attr(not(feature = "report"), allow(dead_code))]
    fn crash_site(&self, _cases: &[Board], _outcome: &Outcome) -> Option<CrashSite> {
        None
    }

    /// How its queue grows, if it is one that can run away.
    fn growth(&self, _board: &Board) -> Option<Growth> {
        None
    }
}

/// The outcomes of one input. A single one needs no allocation.
pub type Outcomes = SmallVec<[Outcome; 1]>;

/// What a run is for, which sets the shortcuts that it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// One of very many runs. A queue may be counted instead of stored, and a process reused.
    Search,
    /// As `Search`, and a program gets a much shorter time limit, so that its time-out is a hint
    /// and not a verdict.
    ShortLimit,
    /// The run that a report rests on: the literal port, or a new process under the judge's limits.
    Confirm,
}

/// The solver could not be run, through no fault of its own. This says nothing about the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotRun {
    #[error("interrupted")]
    Interrupted,
    #[error("{0}")]
    #[cfg_attr(not(all(unix, feature = "cli")), allow(dead_code))]
    CannotStart(String),
}

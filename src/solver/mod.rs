//! The one trait for whatever is under test: a port, a closure or someone's program.

mod budget;
mod counted_queue;
mod crash_site;
mod growth;
mod outcome;
mod trace;

use std::num::NonZeroUsize;
use std::slice;

use smallvec::{SmallVec, smallvec};

pub(crate) use budget::{Budget, Limit};
pub(crate) use counted_queue::{Leak, count_queue, count_queue_of, would_be_killed};
pub(crate) use crash_site::{CrashSite, SourceLine};
pub use growth::Growth;
pub use outcome::{Outcome, Verdict};
pub(crate) use trace::{Beliefs, Trace};

use crate::Board;

/// Only `run` has to be written. The rest say how a solver differs from a plain function.
pub trait Solver: Sync {
    /// Answers the cases of one input. Most inputs are a single board.
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun>;

    /// What its runs cost.
    fn cost(&self) -> Cost {
        Cost::IN_MEMORY
    }

    /// Whether it owes this board an answer. Most owe none to a board that their judge would never
    /// send, such as one with no snake.
    fn takes(&self, board: &Board) -> bool {
        board.with_jumps(board.jumps().to_vec()).is_some()
    }

    /// Where it went wrong to get this outcome, if it can tell, in words such as "on line 12".
    fn place(&self, _cases: &[Board], _outcome: &Outcome, _mode: RunMode) -> Option<String> {
        None
    }

    /// The moves that it believed in, if it can tell.
    fn beliefs(&self, _board: &Board) -> Option<Beliefs> {
        None
    }

    /// How its queue grows, if it is one that can run away.
    fn growth(&self, _board: &Board) -> Option<Growth> {
        None
    }
}

/// Runs a solver on a single board.
pub(crate) fn answer(solver: &dyn Solver, board: &Board, mode: RunMode) -> Result<Outcome, NotRun> {
    Ok(solver.run(slice::from_ref(board), mode)?.outcomes.remove(0))
}

/// What a solver did with one input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// One for each case. A run that fails as a whole, as in a crash, has that outcome for each.
    pub(crate) outcomes: SmallVec<[Outcome; 1]>,
    /// Whether it took a shortcut that can make a right solver look wrong.
    pub(crate) needs_confirming: bool,
}

impl Run {
    /// The run of a solver that answers each case on its own.
    #[inline]
    pub(crate) fn of_each(cases: &[Board], answer: impl Fn(&Board) -> Outcome) -> Run {
        Run {
            outcomes: match cases {
                [board] => smallvec![answer(board)],
                _ => cases.iter().map(answer).collect(),
            },
            needs_confirming: false,
        }
    }
}

/// A run that took no shortcut.
impl From<Vec<Outcome>> for Run {
    fn from(outcomes: Vec<Outcome>) -> Run {
        Run {
            outcomes: outcomes.into(),
            needs_confirming: false,
        }
    }
}

/// What a solver's runs take from a [`Budget`], and from the machine.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub(crate) usual: u64,
    /// For a run that goes on until it is out of time or memory.
    pub(crate) to_the_limit: u64,
    /// How many runs are worth making at once.
    pub(crate) jobs: NonZeroUsize,
}

impl Cost {
    pub(crate) const IN_MEMORY: Cost = Cost {
        usual: 1,
        to_the_limit: 1,
        jobs: NonZeroUsize::MIN,
    };

    /// The cost of a run that ends with this verdict.
    pub(crate) fn of(self, verdict: Verdict) -> u64 {
        match verdict.is_out_of_time_or_memory() {
            true => self.to_the_limit,
            false => self.usual,
        }
    }
}

/// What a run is for, which sets the shortcuts that it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// One of very many runs, with any shortcut: a queue may be counted instead of stored, and a
    /// run may be stopped before its time is up.
    Search,
    /// As `Search`, for a solver that is likely to run away: it gets hardly more than its usual time.
    ShortLimit,
    /// The run that a verdict rests on, with no shortcut at all.
    Confirm,
}

/// The solver could not be run, through no fault of its own. This says nothing about the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotRun {
    #[error("interrupted")]
    Interrupted,
    #[error("{0}")]
    CannotStart(String),
}

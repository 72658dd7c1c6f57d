//! The one seam for whatever is under test: a port, a closure or someone's program.

mod counted_queue;
mod outcome;
mod trace;

pub(crate) use counted_queue::{Leak, count_queue, is_out_of_hand};
pub use outcome::{Outcome, Verdict};
pub(crate) use trace::{Belief, Trace};

use crate::Board;

/// What a run is for, which sets how much it may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// One of very many runs. It may take a shortcut: a counted queue, or a warm process.
    Search,
    /// As `Search`, and a program gets a much shorter time limit, so that its time-out is a hint
    /// and not a verdict.
    Hasty,
    /// The run that a report rests on: the literal port, or a cold process under the judge's
    /// limits.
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

/// The size of a search's queue, counted without storing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    /// Entry `r` is the queue's length when its front first is `r` rolls from the start. Counting
    /// goes on past the limit, to the roll on which the search would end.
    pub(crate) by_roll: Vec<u64>,
    /// The longest that the queue was seen to be.
    pub(crate) peak: u64,
    /// Whether the search would go round a loop for ever.
    pub(crate) endless: bool,
    /// What the search would return, given all the memory that it wants.
    pub(crate) outcome: Outcome,
}

impl Growth {
    /// The entries of 8 bytes that fill the judges' 512 MB.
    pub(crate) const LIMIT: u64 = 64 << 20;

    pub(crate) fn runs_away(&self) -> bool {
        self.endless || self.peak > Growth::LIMIT
    }

    /// Whether the queue is long enough to put a program in a slow language past its time limit.
    pub(crate) fn is_swollen(&self) -> bool {
        self.endless || self.peak > Growth::LIMIT / 256
    }
}

pub trait Solver: Sync {
    fn answer(&self, board: &Board, care: Care) -> Result<Outcome, NotRun>;

    /// One outcome for each board, when they are the cases of a single input. A run that fails as
    /// a whole, as in a crash, has that outcome for every case.
    fn answer_cases(&self, cases: &[Board], care: Care) -> Result<Vec<Outcome>, NotRun> {
        cases.iter().map(|board| self.answer(board, care)).collect()
    }

    /// The text that makes it see these cases.
    fn input(&self, cases: &[Board]) -> String {
        crate::board::write::input(cases)
    }

    /// Whether this is a separate program. Its runs cost a thousand times a port's, and it can
    /// carry state from one case of an input to the next.
    fn is_program(&self) -> bool {
        false
    }

    /// The moves that the solver believed in, if it can tell.
    fn beliefs(&self, _board: &Board) -> Option<Vec<Belief>> {
        None
    }

    /// How its queue grows, if it is one that can run away.
    fn growth(&self, _board: &Board) -> Option<Growth> {
        None
    }
}

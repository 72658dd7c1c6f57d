//! A failure that has been shrunk, and how to get one from a board of your own.

use std::sync::Arc;
use std::{error, fmt, slice};

use super::closure::Closure;
use crate::hunt::{Minimized, Pair};
use crate::oracle::{Failure, test};
use crate::solver::{RunMode, Solver};
use crate::{Board, Outcome, Verdict, text};

/// Why a closure or a built-in solver always runs.
pub(super) const IN_PROCESS: &str = "it runs in this process";

/// Shrinks a board that the closure gets wrong. `None` means that it gets the board right.
///
/// The closure is as for [`Hunt::run`](crate::Hunt::run), and the small board fails in the same way
/// as the one given.
///
/// ```
/// use ladderdiff::{Board, Rules, reference, shrink};
///
/// let board = Board::new(Rules::Baekjoon, [(30, 40), (5, 83), (89, 20), (45, 12)])?;
/// let finding = shrink(&board, |_board| 17).unwrap();
/// assert_eq!(finding.board().jumps().len(), 2);
///
/// assert_eq!(shrink(&board, reference::fewest_rolls), None);
/// # Ok::<(), ladderdiff::BoardError>(())
/// ```
#[must_use]
pub fn shrink<A: Into<Outcome>>(
    board: &Board,
    solver: impl Fn(&Board) -> A + Sync,
) -> Option<Finding> {
    Finding::on(board, &Closure(solver))
}

/// Tests a closure or a built-in solver on one board, as a search would.
pub(crate) fn first_failure(solver: &dyn Solver, board: &Board) -> Option<Failure> {
    test(solver, slice::from_ref(board), RunMode::Search).expect(IN_PROCESS)
}

/// A small board that a solver gets wrong. `Debug` reads as `Display` does, so `unwrap` in a test
/// prints the board and both answers.
#[derive(Clone)]
pub struct Finding {
    pub(super) found: Arc<Minimized>,
    source: Source,
    /// Whether the right answer came from the caller, under rules that we know nothing of.
    pub(super) has_own_oracle: bool,
}

/// Where the board came from, before it was shrunk.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Hunt { seed: u64, boards: u64 },
    Given,
}

impl Finding {
    pub(super) fn new(found: Minimized, source: Source) -> Finding {
        Finding {
            found: Arc::new(found),
            source,
            has_own_oracle: false,
        }
    }

    pub(super) fn on(board: &Board, solver: &dyn Solver) -> Option<Finding> {
        let failure = first_failure(solver, board)?;
        let found = (Pair::with_the_reference(solver).minimize(failure)).expect(IN_PROCESS);
        Some(Finding::new(found, Source::Given))
    }

    /// The smallest failing board that was found.
    pub fn board(&self) -> &Board {
        self.found.failure.board()
    }

    /// The right answer, as a judge prints it: -1 if there is no way up.
    pub fn expected(&self) -> i64 {
        self.found.failure.expected
    }

    /// What the solver did instead.
    pub fn outcome(&self) -> &Outcome {
        &self.found.failure.outcome
    }

    /// The kind of failure.
    pub fn verdict(&self) -> Verdict {
        self.found.failure.verdict()
    }

    /// How it fails, in words that can follow the solver's name, such as "answers too low". The
    /// wording may change.
    pub fn way(&self) -> String {
        self.found.way.to_string()
    }

    /// The boards tried, up to and including the first failure. For a board that was given, 1.
    pub fn boards(&self) -> u64 {
        match self.source {
            Source::Hunt { boards, .. } => boards,
            Source::Given => 1,
        }
    }
}

impl PartialEq for Finding {
    fn eq(&self, other: &Finding) -> bool {
        self.source == other.source && self.found.failure == other.found.failure
    }
}

impl Eq for Finding {}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = match self.source {
            Source::Hunt { seed, boards } => format!("board {boards} of seed {seed}"),
            Source::Given => "the board given".to_owned(),
        };
        writeln!(f, "{} on {source}, shrunk to", self.verdict())?;
        writeln!(f, "{}:\n\n{}", self.board().summary(), self.board())?;
        let right = match self.has_own_oracle {
            true => "The oracle says",
            false => "The right answer is",
        };
        write!(f, "{right} {}, and the solver ", self.expected())?;
        match self.outcome() {
            Outcome::Crash(how) => write!(f, "{}", text::printable(how)),
            outcome => write!(f, "says {outcome}"),
        }
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl error::Error for Finding {}

//! Hunts a Rust closure.

use std::num::NonZeroUsize;
use std::time::Duration;
use std::{error, fmt};

use super::closure::Closure;
use crate::generate::Generator;
use crate::hunt::{Plan, hunt};
use crate::oracle::Failure;
use crate::{Board, Outcome, Rules, Verdict, text, threads};

/// A search for the smallest board that a closure gets wrong.
///
/// ```
/// use ladderdiff::{Board, Hunt, Rules};
///
/// fn just_walk(board: &Board) -> usize {
///     (board.last_square() - 1).div_ceil(6)
/// }
///
/// let finding = Hunt::new(Rules::Baekjoon).run(just_walk).unwrap_err();
/// assert_eq!(finding.board().jumps().len(), 2);
/// println!("{finding}");
/// ```
#[derive(Clone, Debug)]
#[must_use = "a hunt does nothing until it is run"]
pub struct Hunt(Plan);

/// The budget when no other is set.
const BOARDS: u64 = 10_000;

impl Hunt {
    /// A hunt with seed 0, on all cores. It tries 10,000 boards unless it is given a budget.
    pub fn new(rules: Rules) -> Hunt {
        Hunt(Plan {
            rules,
            generator: Generator::Mix,
            seed: 0,
            boards: None,
            time: None,
            jobs: threads::all_cores(),
        })
    }

    /// Tries another sequence of boards.
    pub fn seed(self, seed: u64) -> Hunt {
        Hunt(Plan { seed, ..self.0 })
    }

    /// Stops after this many boards, and tries at least one.
    pub fn boards(self, boards: u64) -> Hunt {
        Hunt(Plan {
            boards: Some(boards.max(1)),
            ..self.0
        })
    }

    /// Stops after this long, or at the number of [`boards`](Self::boards) if that comes first.
    /// Shrinking comes on top.
    pub fn time(self, time: Duration) -> Hunt {
        Hunt(Plan {
            time: Some(time),
            ..self.0
        })
    }

    /// Uses this many threads, and at least one. It changes the speed and nothing else.
    pub fn jobs(self, jobs: usize) -> Hunt {
        Hunt(Plan {
            jobs: NonZeroUsize::new(jobs).unwrap_or(NonZeroUsize::MIN),
            ..self.0
        })
    }

    /// Compares the closure with the reference. It returns the fewest rolls as an integer, with -1
    /// or `None` for "no way up". A panic is a finding like any other, but a closure that never
    /// returns cannot be stopped.
    ///
    /// # Errors
    ///
    /// The first board that the closure fails, shrunk.
    pub fn run<A: Into<Outcome>>(
        &self,
        solver: impl Fn(&Board) -> A + Sync,
    ) -> Result<(), Finding> {
        let solver = Closure(|board: &Board| solver(board).into());
        let boards = self.0.boards.or(self.0.time.is_none().then_some(BOARDS));
        let plan = Plan { boards, ..self.0 };
        let found = hunt(&solver, &plan, &|_| {}).expect("a closure needs no starting");
        let Some(failure) = found.failure.map(|small| small.failure) else {
            return Ok(());
        };
        Err(Finding {
            failure,
            seed: self.0.seed,
            boards: found.boards,
        })
    }
}

/// A small board that a closure gets wrong. `Debug` reads as `Display` does, so `unwrap` in a test
/// prints the board and both answers.
#[derive(Clone, PartialEq, Eq)]
pub struct Finding {
    failure: Failure,
    seed: u64,
    boards: u64,
}

impl Finding {
    /// The smallest failing board that was found.
    pub fn board(&self) -> &Board {
        self.failure.board()
    }

    /// The right answer, as a judge prints it: -1 if there is no way up.
    pub fn expected(&self) -> i64 {
        self.failure.expected
    }

    /// What the closure did instead.
    pub fn outcome(&self) -> &Outcome {
        &self.failure.outcome
    }

    /// The kind of failure.
    pub fn verdict(&self) -> Verdict {
        self.failure.verdict()
    }

    /// The boards tried, up to and including the first failure.
    pub fn boards(&self) -> u64 {
        self.boards
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding {
            failure,
            seed,
            boards,
        } = self;
        writeln!(
            f,
            "{} on board {boards} of seed {seed}, shrunk to",
            self.verdict()
        )?;
        writeln!(f, "{}:\n\n{}", self.board().summary(), self.board())?;
        write!(
            f,
            "The right answer is {}, and the solver ",
            failure.expected
        )?;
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

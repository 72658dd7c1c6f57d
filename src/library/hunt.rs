//! Hunts a Rust closure.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::closure::Closure;
use super::finding::{Finding, Origin};
use crate::hunt::{Plan, hunt};
use crate::{Board, Generator, Outcome, Rules, strategy, threads};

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

    /// Tries one family of boards, in place of the mix of them all.
    ///
    /// ```
    /// use ladderdiff::{Generator, Hunt, Rules};
    ///
    /// let hunt = Hunt::new(Rules::HackerRank).generator(Generator::NoWayUp);
    /// assert!(hunt.boards(100).run(|_board| -1).is_ok());
    /// ```
    ///
    /// # Panics
    ///
    /// If the generator does not [suit](Generator::suits) the rules.
    #[track_caller]
    pub fn generator(self, generator: Generator) -> Hunt {
        strategy::assert_suits(generator, self.0.rules);
        Hunt(Plan {
            generator,
            ..self.0
        })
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
        let boards = self.0.boards.or(self.0.time.is_none().then_some(BOARDS));
        let plan = Plan { boards, ..self.0 };
        let hunted = hunt(&Closure(solver), &plan, &|_| {}).expect("a closure needs no starting");
        let origin = Origin::Hunt {
            seed: plan.seed,
            boards: hunted.boards,
        };
        hunted
            .failure
            .map_or(Ok(()), |found| Err(Finding::new(found, origin)))
    }
}

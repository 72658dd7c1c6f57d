//! Hunts a Rust closure.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::closure::Closure;
use super::finding::{Finding, IN_PROCESS, Source};
use crate::hunt::{Hunted, Pair, Plan};
use crate::oracle::Oracle;
use crate::{Board, Generator, Outcome, Rules, strategy};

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
        Hunt(Plan::new(rules))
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
    pub fn generator(mut self, generator: Generator) -> Hunt {
        strategy::assert_suits(generator, self.0.rules);
        self.0.generator = generator;
        self
    }

    /// Stops after this many boards, and tries at least one.
    pub fn boards(mut self, boards: u64) -> Hunt {
        self.0.boards = Some(boards.max(1));
        self
    }

    /// Stops after this long, or at the number of [`boards`](Self::boards) if that comes first.
    /// Shrinking comes on top.
    pub fn time(mut self, time: Duration) -> Hunt {
        self.0.time = Some(time);
        self
    }

    /// Uses this many threads, and at least one. It changes the speed and nothing else.
    pub fn jobs(mut self, jobs: usize) -> Hunt {
        self.0.jobs = NonZeroUsize::new(jobs).unwrap_or(NonZeroUsize::MIN);
        self
    }

    /// Compares the closure with the reference. It returns the fewest rolls as an integer, with -1
    /// or `None` for "no way up". A panic is a finding like any other. A closure that never
    /// returns cannot be stopped, but its board is written to standard error after a few seconds.
    ///
    /// # Errors
    ///
    /// The smallest board found with the verdict of the closure's first failure.
    pub fn run<A: Into<Outcome>>(
        &self,
        solver: impl Fn(&Board) -> A + Sync,
    ) -> Result<(), Finding> {
        self.first_finding(Pair::with_the_reference(&Closure(solver)))
    }

    /// As [`run`](Self::run), with one finding for each way in which the closure fails, the
    /// commonest first. After its first failure it tries 8,000 boards more, to find the others.
    ///
    /// ```
    /// use ladderdiff::{Hunt, Rules};
    ///
    /// let findings = Hunt::new(Rules::Baekjoon).run_all(|_board| 17);
    /// assert_eq!(findings[0].way(), "answers too high");
    /// assert!(findings.iter().any(|finding| finding.way() == "answers too low"));
    /// ```
    #[must_use]
    pub fn run_all<A: Into<Outcome>>(&self, solver: impl Fn(&Board) -> A + Sync) -> Vec<Finding> {
        let hunted = Pair::with_the_reference(&Closure(solver)).hunt(&self.plan(), &|_| {});
        let Hunted { boards, failure } = hunted.expect(IN_PROCESS);
        let ways = failure.iter().flat_map(|ways| ways.all());
        let finding = |found: &_| Finding::new(Clone::clone(found), self.source(boards));
        ways.map(finding).collect()
    }

    /// As [`run`](Self::run), with your own closure for the right answer, so that the game may
    /// have other rules. The boards are still valid ones of this hunt's judge.
    ///
    /// ```
    /// use ladderdiff::{Board, Hunt, Rules};
    ///
    /// // With a four-sided die, and no jumps taken.
    /// let oracle = |board: &Board| (board.last_square() - 1).div_ceil(4);
    /// let hunt = Hunt::new(Rules::LeetCode);
    /// assert!(hunt.run_against(oracle, |board| (board.last_square() + 2) / 4).is_ok());
    /// assert!(hunt.run_against(oracle, |board| board.last_square() / 5).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// The first board on which the two differ, shrunk.
    ///
    /// # Panics
    ///
    /// If the oracle panics, or gives an [`Outcome`] that is not a number.
    pub fn run_against<R: Into<Outcome>, A: Into<Outcome>>(
        &self,
        oracle: impl Fn(&Board) -> R + Sync,
        solver: impl Fn(&Board) -> A + Sync,
    ) -> Result<(), Finding> {
        let right_answer = |board: &Board| {
            let outcome: Outcome = oracle(board).into();
            (outcome.number()).unwrap_or_else(|| panic!("the oracle gave {outcome} on\n{board}"))
        };
        self.first_finding(Pair {
            solver: &Closure(solver),
            oracle: Oracle::Own(&right_answer),
        })
    }

    fn first_finding(&self, pair: Pair) -> Result<(), Finding> {
        let Hunted { boards, failure } = pair.search(&self.plan(), &|_| {}).expect(IN_PROCESS);
        let Some(failure) = failure else {
            return Ok(());
        };
        let found = pair.smallest(failure).expect(IN_PROCESS);
        let mut finding = Finding::new(found, self.source(boards));
        finding.has_own_oracle = matches!(pair.oracle, Oracle::Own(_));
        Err(finding)
    }

    fn plan(&self) -> Plan {
        let boards = self.0.boards.or(self.0.time.is_none().then_some(BOARDS));
        Plan { boards, ..self.0 }
    }

    fn source(&self, boards: u64) -> Source {
        let seed = self.0.seed;
        Source::Hunt { seed, boards }
    }
}

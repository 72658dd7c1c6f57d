//! Boards for `proptest!`.
//!
//! ```
//! use ladderdiff::{Rules, reference, strategy};
//! use proptest::prelude::*;
//! # fn my_solver(board: &ladderdiff::Board) -> Option<usize> {
//! #     reference::best_route(board).map(|route| route.len())
//! # }
//!
//! proptest!(|(board in strategy::boards(Rules::HackerRank))| {
//!     prop_assert_eq!(my_solver(&board), reference::fewest_rolls(&board));
//! });
//! ```
//!
//! proptest stops shrinking after four steps for each case, which is 1,024 by default. A board that
//! needs many jumps to fail can take more: set `max_shrink_iters` to 50,000, as in a hunt.

use proptest::prelude::Rng;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::generate::Sequence;
use crate::shrink::Shrinker;
use crate::{Board, Generator, Rules};

/// Valid boards from the mix of all generators, which shrink through a hunt's passes. proptest keeps
/// any board that fails, where a hunt keeps only those that fail in the same way.
pub fn boards(rules: Rules) -> impl Strategy<Value = Board> + Clone + Send + Sync {
    boards_from(rules, Generator::Mix)
}

/// As [`boards`], from one generator. Shrinking keeps to the rules, but may leave the family.
///
/// ```
/// use ladderdiff::{Generator, Rules, reference, strategy};
/// use proptest::prelude::*;
///
/// proptest!(|(board in strategy::boards_from(Rules::HackerRank, Generator::NoWayUp))| {
///     prop_assert_eq!(reference::fewest_rolls(&board), None);
/// });
/// ```
///
/// # Panics
///
/// If the generator does not [suit](Generator::suits) the rules.
#[track_caller]
pub fn boards_from(
    rules: Rules,
    generator: Generator,
) -> impl Strategy<Value = Board> + Clone + Send + Sync {
    assert_suits(generator, rules);
    BoardStrategy { rules, generator }
}

#[track_caller]
pub(crate) fn assert_suits(generator: Generator, rules: Rules) {
    assert!(
        generator.suits(rules),
        "{} allows no boards of the kind that Generator::{generator:?} makes",
        rules.judge().title
    );
}

#[derive(Clone, Debug)]
struct BoardStrategy {
    rules: Rules,
    generator: Generator,
}

impl Strategy for BoardStrategy {
    type Tree = BoardTree;
    type Value = Board;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let mut boards = Sequence::new(self.generator, self.rules, runner.rng().next_u64());
        Ok(BoardTree {
            shrinker: Shrinker::new(boards.nth(0).clone(), None),
            on_trial: None,
        })
    }
}

/// proptest calls `simplify` when the current value failed, and `complicate` when it passed.
struct BoardTree {
    shrinker: Shrinker<'static>,
    on_trial: Option<Board>,
}

impl ValueTree for BoardTree {
    type Value = Board;

    fn current(&self) -> Board {
        Board::clone(self.on_trial.as_ref().unwrap_or(self.shrinker.best()))
    }

    fn simplify(&mut self) -> bool {
        if let Some(failed) = self.on_trial.take() {
            self.shrinker.accept(failed);
        }
        self.on_trial = self.shrinker.propose();
        self.on_trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        if self.on_trial.is_none() {
            return false;
        }
        // With no candidate left, going back to the best board is a change too. Saying so lets a
        // tuple of strategies go on to shrink its next member.
        self.on_trial = self.shrinker.propose();
        true
    }
}

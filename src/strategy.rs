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

use proptest::prelude::Rng;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::generate::Generator;
use crate::shrink::Shrinker;
use crate::{Board, Rules};

/// Valid boards from the mix of all generators, which shrink as they do in a hunt.
pub fn boards(rules: Rules) -> impl Strategy<Value = Board> + Clone + Send + Sync {
    Boards(rules)
}

#[derive(Clone, Debug)]
struct Boards(Rules);

impl Strategy for Boards {
    type Tree = BoardTree;
    type Value = Board;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let board = Generator::Mix.nth(self.0, runner.rng().next_u64(), 0);
        Ok(BoardTree {
            shrinker: Shrinker::new(board, None),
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
        self.on_trial
            .as_ref()
            .unwrap_or(self.shrinker.best())
            .clone()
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

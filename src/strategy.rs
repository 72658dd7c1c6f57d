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

use crate::shrink::{Shrinker, Size};
use crate::solver::{Growth, Solver};
use crate::{Board, Generator, Rules, catalogue};

/// Valid boards from the mix of all generators, which shrink as they do in a hunt.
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
    Boards { rules, generator }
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
struct Boards {
    rules: Rules,
    generator: Generator,
}

impl Strategy for Boards {
    type Tree = BoardTree;
    type Value = Board;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let board = self.generator.nth(self.rules, runner.rng().next_u64(), 0);
        Ok(BoardTree {
            shrinker: Shrinker::new(board, None),
            on_trial: None,
            proxy_boards: None,
        })
    }
}

/// proptest calls `simplify` when the current value failed, and `complicate` when it passed.
struct BoardTree {
    shrinker: Shrinker<'static>,
    on_trial: Option<Board>,
    /// The last candidates, once the shrinker has no more.
    proxy_boards: Option<std::vec::IntoIter<Board>>,
}

impl BoardTree {
    /// The passes shorten the route, which leaves a runaway queue only just past its limit, and
    /// then no jump can go. A hunt sees that verdict and lengthens the queue. proptest says only
    /// that a board failed, so attempts that can run away serve as proxies, and their boards come last.
    fn propose(&mut self) -> Option<Board> {
        if self.proxy_boards.is_none()
            && let Some(candidate) = self.shrinker.propose()
        {
            return Some(candidate);
        }
        let best = self.shrinker.best();
        self.proxy_boards
            .get_or_insert_with(|| proxy_boards(best).into_iter())
            .find(|board| Size::new(board, None) < Size::new(best, None))
    }
}

/// What the board shrinks to for each attempt whose queue grows long on it, smallest first.
fn proxy_boards(board: &Board) -> Vec<Board> {
    let mut boards: Vec<Board> = catalogue::attempts()
        .filter_map(|entry| shrunk_for(entry, board))
        .collect();
    boards.sort_by_cached_key(|board| Size::new(board, None));
    boards.dedup();
    boards
}

/// The smallest board on which the solver's queue is as long as on this one, or runs away.
fn shrunk_for(solver: &dyn Solver, board: &Board) -> Option<Board> {
    let peak = solver.growth(board).filter(Growth::is_swollen)?.peak;
    let is_as_bad =
        |growth: Growth| growth.runs_away() || (growth.is_swollen() && growth.peak >= peak);
    let shrinker = Shrinker::new(board.clone(), Some(solver));
    Some(shrinker.run(usize::MAX, |candidate| {
        solver.growth(candidate).is_some_and(is_as_bad)
    }))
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
        self.on_trial = self.propose();
        self.on_trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        if self.on_trial.is_none() {
            return false;
        }
        // With no candidate left, going back to the best board is a change too. Saying so lets a
        // tuple of strategies go on to shrink its next member.
        self.on_trial = self.propose();
        true
    }
}

//! The right answer.
//!
//! ```
//! use ladderdiff::{Board, Rules, reference};
//!
//! let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)])?;
//! assert_eq!(reference::fewest_rolls(&board), Some(3));
//! let route = reference::best_route(&board).unwrap();
//! assert_eq!((route[0].from, route[0].landed, route[0].to), (1, 2, 89));
//! # Ok::<(), ladderdiff::BoardError>(())
//! ```

mod bfs;
mod bits;
mod distances;

pub use bfs::{Step, best_route};
pub use bits::fewest_rolls;
pub(crate) use distances::{Distances, FAR};

use crate::Board;

/// The right answer as the judges print it: -1 where there is no way up.
pub(crate) fn expected(board: &Board) -> i64 {
    fewest_rolls(board).map_or(-1, |rolls| rolls as i64)
}

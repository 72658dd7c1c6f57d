//! What `benches/` and `fuzz/` drive. It exists only with the `internals` feature, and any of it
//! may change in any release.

pub use crate::generate::{Generator, Screen, Sequence};
pub use crate::hunt::{Plan, search, settle};
#[cfg(all(unix, feature = "cli"))]
pub use crate::program::{Program, Settings, Target};

/// Whether a built-in solver fails on the board, as a search would judge it.
pub fn fails(entry: &crate::catalogue::Entry, board: &crate::Board) -> bool {
    crate::fuzz::failure(entry, board).is_some()
}

pub mod fuzz {
    pub use crate::fuzz::{agree, attempt, parse, shrink};
}

//! What `benches/` and `fuzz/` drive. It exists only with the `internals` feature, and any of it
//! may change in any release.

#[cfg(all(unix, feature = "cli"))]
pub use crate::check::{Program, Settings, Target};
#[cfg(feature = "cli")]
pub use crate::exhaust::Class;
pub use crate::generate::{Generator, Novel, Sequence};
pub use crate::hunt::{Plan, minimize, search};
pub use crate::library::properties;
pub use crate::shrink::Size;
#[cfg(feature = "cli")]
pub use crate::suite::Suite;

/// The boards in a judge's statement.
pub fn samples(rules: crate::Rules) -> Vec<crate::Board> {
    crate::board::samples::samples(rules).into()
}

/// Whether a built-in solver fails on the board, as a search would judge it.
pub fn fails(entry: &crate::catalogue::Entry, board: &crate::Board) -> bool {
    crate::library::first_failure(entry, board).is_some()
}

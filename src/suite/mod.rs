//! Test data for a judge: a small set of cases that catches every known fault, and the score of
//! anyone else's.
//!
//! A *case* here is one input file and its answers. Only HackerRank's can hold several boards.

mod choose;
mod folder;
mod known;
mod layout;
mod marks;
mod measures;
mod read;
mod readme;
mod score;

pub use choose::Suite;
pub(crate) use folder::write;
pub(crate) use layout::Layout;
pub(crate) use marks::Marks;
pub(crate) use read::{Contents, StoredCase, read, read_for_marking};
pub(crate) use score::Score;

//! Lays out a report's blocks. No view decides what is said.

mod files;
mod html;
pub(super) mod markdown;
pub(super) mod page;
pub(super) mod terminal;

//! Checks someone's program.

mod program;

pub(crate) use program::{Error, Overrides, Sanitized, Sweeper};
pub use program::{Program, Settings, Target};

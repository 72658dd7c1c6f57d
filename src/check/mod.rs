//! Someone's program, as a solver: built, matched to its judge, and run under that judge's limits.
//!
//! A `submission` is read and then built in one of the `languages`. `detect` gives it each judge's
//! samples, in each `form` that it may have. The result is a `program`, which runs `cold` or `warm`.
//! Nothing here knows the right answer to any board but the samples.

mod build;
mod cold;
mod detect;
mod form;
mod hints;
mod languages;
mod limits;
mod messages;
mod pool;
mod process;
mod program;
mod reading;
mod sanitizer;
mod source;
mod submission;
mod trial;
mod warm;
mod workspace;

pub(crate) use limits::Overrides;
pub(crate) use process::Sweeper;
pub use program::Program;
pub(crate) use sanitizer::Sanitized;
pub(crate) use submission::Error;
pub use submission::{Settings, Target};

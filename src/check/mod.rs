//! Checks someone's program. `program` runs it and knows no right answer, `watch` looks inside it, and
//! `verdict` judges it. `class` finds the programs in a folder.

mod class;
mod program;
mod verdict;
mod watch;

pub(crate) use class::{Class, Submission};
pub(crate) use program::{Error, Overrides, Sweeper};
pub use program::{Program, Settings, Target};
pub(crate) use verdict::{Checked, Given, Options, Progress, Search, check};

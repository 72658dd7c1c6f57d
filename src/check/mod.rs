//! Checks someone's program. `program` runs it and knows no right answer, `watch` looks inside it, and
//! `verdict` judges it. `roster` finds the programs in a folder.

mod program;
mod roster;
mod verdict;
mod watch;

pub(crate) use program::{Error, Overrides, Sweeper, treat_quit_as_an_interrupt};
pub use program::{Program, Settings, Target};
pub(crate) use roster::{Roster, RosterEntry};
pub(crate) use verdict::{Checked, Given, Options, Progress, Search};

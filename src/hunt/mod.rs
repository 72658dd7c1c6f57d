//! The seeded search: try boards until one fails, then shrink it.

mod closure;
mod schedule;
mod search;
mod settle;
mod stand_in;

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::Rules;
use crate::generate::Generator;
pub use closure::{Finding, Hunt};
pub(crate) use schedule::sample_inputs;
pub use search::search;
pub(crate) use settle::shrink_briefly;
pub use settle::{Settled, confirm, settle};

/// What to search, and for how long. The search ends at whichever limit comes first.
#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: Rules,
    pub generator: Generator,
    pub seed: u64,
    pub boards: Option<u64>,
    pub time: Option<Duration>,
    pub jobs: NonZeroUsize,
}

#[cfg(test)]
mod tests;

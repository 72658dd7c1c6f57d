//! What to search, and for how long.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::Rules;
use crate::generate::Generator;

/// The search ends at whichever of `boards` and `time` comes first.
#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: Rules,
    pub generator: Generator,
    pub seed: u64,
    pub boards: Option<u64>,
    pub time: Option<Duration>,
    pub jobs: NonZeroUsize,
}

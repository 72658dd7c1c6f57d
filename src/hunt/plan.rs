//! What to search, and for how long.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::generate::Generator;
use crate::{Rules, threads};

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

impl Plan {
    /// The mix of generators from seed 0, on all cores, with no limit.
    pub fn new(rules: Rules) -> Plan {
        Plan {
            rules,
            generator: Generator::Mix,
            seed: 0,
            boards: None,
            time: None,
            jobs: threads::all_cores(),
        }
    }
}

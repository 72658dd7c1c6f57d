//! What one run may use.

use std::time::Duration;

use super::language::Language;
use crate::Rules;

pub(super) const MEGABYTE: u64 = 1 << 20;

/// The bytes that a program may print. A right answer takes three.
pub(super) const OUTPUT_LIMIT: usize = 1 << 20;

/// The limits that the user asked for, where they are not to be the judge's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub megabytes: Option<f64>,
}

impl Overrides {
    /// The bytes that a program may fill. All three judges allow the same.
    pub(crate) fn memory(self) -> u64 {
        (self.megabytes.unwrap_or(512.0) * MEGABYTE as f64) as u64
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Time spent running or asleep. Time spent waiting for a free core does not count.
    pub(super) time: Duration,
    /// Resident bytes, the language's runtime included.
    pub(super) memory: u64,
}

impl Limits {
    /// For compilers and the like, which are stopped only when something is badly wrong.
    pub(super) const TOOL: Limits = Limits {
        time: Duration::from_secs(120),
        memory: 4096 * MEGABYTE,
    };

    pub(super) fn new(rules: Rules, language: &Language, overrides: Overrides) -> Limits {
        let seconds = match rules {
            Rules::Baekjoon => language.baekjoon_seconds,
            Rules::HackerRank | Rules::LeetCode => language.other_seconds,
        };
        let runtime = language.runtime_megabytes * MEGABYTE;
        Limits {
            time: overrides.time.unwrap_or(Duration::from_secs(seconds)),
            memory: overrides.memory().saturating_add(runtime),
        }
    }

    /// The same limits, with no more time than this.
    pub(super) fn within(self, time: Duration) -> Limits {
        Limits {
            time: self.time.min(time),
            ..self
        }
    }

    /// Limits that only a run far slower than the `usual` one passes.
    pub(super) fn hasty(self, usual: Duration) -> Limits {
        self.within(usual * 3 + Duration::from_millis(60))
    }
}

//! What one run may use.

use std::time::Duration;

use super::languages::Language;
use crate::Rules;

pub(super) const MEGABYTE: u64 = 1 << 20;

/// The bytes that a program may print. A right answer takes three.
pub(super) const OUTPUT_LIMIT: usize = 1 << 20;

/// The most cases in a run that gets no more than the usual limits.
pub(crate) const SHORT_RUN: usize = 10;

/// The limits that the user asked for, where they are not to be the judge's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub megabytes: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Time spent running or asleep. Time spent waiting for a free core does not count.
    pub(super) time: Duration,
    /// Resident bytes, the language's runtime included.
    pub(super) memory: u64,
    /// Bytes printed.
    pub(super) output: usize,
    /// For a runtime that sets the size of its own heap and stack.
    pub(super) heap_megabytes: u64,
    pub(super) stack_megabytes: u64,
}

impl Limits {
    /// For compilers and the like, which are stopped only when something is badly wrong.
    pub(super) const TOOL: Limits = Limits {
        time: Duration::from_secs(30),
        memory: 4096 * MEGABYTE,
        output: 64 * OUTPUT_LIMIT,
        heap_megabytes: 0,
        stack_megabytes: 0,
    };

    pub(super) fn new(rules: Rules, language: &Language, overrides: Overrides) -> Limits {
        let running = &rules.judge().running;
        let own = running
            .by_language
            .iter()
            .find(|(name, _)| *name == language.name);
        let allowance = own.map_or(running.allowance, |&(_, own)| own);
        let megabytes = overrides.megabytes.unwrap_or(allowance.megabytes as f64);
        let memory = (megabytes * MEGABYTE as f64) as u64;
        Limits {
            time: (overrides.time).unwrap_or(Duration::from_secs(allowance.seconds)),
            memory: memory.saturating_add(language.runtime_megabytes * MEGABYTE),
            output: OUTPUT_LIMIT,
            // The JVM and Node refuse to start with a smaller heap.
            heap_megabytes: memory.div_ceil(MEGABYTE).clamp(8, 1 << 20),
            stack_megabytes: stack_megabytes(rules, language),
        }
    }

    /// A long run gets more time and output. Not in full proportion, since its judge has one limit
    /// for all the cases, and a run that never ends has to be waited for.
    pub(super) fn for_cases(self, cases: usize) -> Limits {
        let short_runs = cases.div_ceil(SHORT_RUN).max(1);
        Limits {
            time: self.time.saturating_mul(short_runs.min(5) as u32),
            output: self.output * short_runs,
            ..self
        }
    }

    /// The same limits, with no more time than this.
    pub(super) fn within(self, time: Duration) -> Limits {
        Limits {
            time: self.time.min(time),
            ..self
        }
    }
}

/// The stack that a judge gives to a runtime that sets the size of its own.
fn stack_megabytes(rules: Rules, language: &Language) -> u64 {
    match (rules, language.name) {
        (Rules::Baekjoon, "Java") => 512,
        (Rules::Baekjoon, "JavaScript") => 64,
        _ => 16,
    }
}

/// A time limit that only a run far slower than the `usual` one passes.
pub(super) fn short_limit(usual: Duration) -> Duration {
    usual * 3 + Duration::from_millis(60)
}

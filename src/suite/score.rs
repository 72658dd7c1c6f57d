//! Which known faults some cases catch, and the few more that would catch the rest.

use super::choose::{TRIED, cover, pool};
use super::known::{fails, known_faults};
use crate::catalogue::Entry;
use crate::{Board, Rules};

/// What one judge's cases catch.
pub(crate) struct Score {
    pub(crate) rules: Rules,
    pub(crate) cases: usize,
    pub(crate) caught: Vec<&'static Entry>,
    pub(crate) missed: Vec<&'static Entry>,
    /// Boards that close the gap, each with the missed faults that no board before it catches.
    pub(crate) to_add: Vec<(Board, Vec<&'static Entry>)>,
}

impl Score {
    pub(crate) fn new(rules: Rules, inputs: &[&[Board]], seed: u64) -> Score {
        let is_caught = |entry: &&Entry| inputs.iter().any(|input| fails(entry, input));
        let (caught, missed): (Vec<_>, Vec<_>) = known_faults(rules).partition(is_caught);
        Score {
            rules,
            cases: inputs.len(),
            to_add: cover(&missed, &pool(rules, seed, TRIED), rules, seed),
            caught,
            missed,
        }
    }
}

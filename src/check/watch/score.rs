//! What all the learning shares: the events that it looks at, and how it picks a winner.

use std::collections::BTreeMap;

use super::log::Event;
use super::run::Run;

/// The events of each run that are looked at.
pub(super) const EVENTS: usize = 20_000;

/// The first of those with the highest score.
pub(super) fn best<T>(scored: impl Iterator<Item = (f64, T)>) -> Option<T> {
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, best)| best)
}

/// The commonest item, and how often it comes.
pub(super) fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut times = BTreeMap::new();
    items
        .into_iter()
        .for_each(|item| *times.entry(item).or_insert(0) += 1);
    times.into_iter().max_by_key(|&(_, times)| times)
}

pub(super) fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

pub(super) fn first_events<'r, 'a>(run: &'r Run<'a>) -> &'r [Event<'a>] {
    &run.events[..run.events.len().min(EVENTS)]
}

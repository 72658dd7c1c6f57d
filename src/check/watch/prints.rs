//! Blames each line that prints more than the answer.

use std::collections::BTreeMap;

use super::log::{Event, Kind};
use super::run::{Run, blame};
use crate::diagnose::Line;
use crate::text::counted;

pub(super) fn strays(run: &Run) -> Vec<Line> {
    let is_a_print = |event: &&Event| event.site.kind == Kind::Print;
    let mut prints = Vec::from_iter(run.events.iter().filter(is_a_print));
    if let ([only], Some(_)) = (&prints[..], run.answer) {
        let text = "It prints the answer here, but not as a whole number alone on its line.";
        return vec![blame(only.site, text.to_owned())];
    }
    match prints
        .iter()
        .rposition(|print| run.answer.is_some_and(|answer| print.has(answer)))
    {
        Some(answer) => drop(prints.remove(answer)),
        None => drop(prints.pop()),
    }
    let mut times = BTreeMap::new();
    for print in prints {
        *times.entry(print.site.line).or_insert(0_usize) += 1;
    }
    let stray = |(number, times)| {
        let times = counted(times, "time");
        let text = format!(
            "It prints more than the answer here, {times}. The judge expects the answer and nothing else."
        );
        Line { number, text }
    };
    times.into_iter().map(stray).collect()
}

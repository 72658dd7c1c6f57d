//! Blames each line that prints more than the answer.

use std::collections::BTreeMap;

use super::log::{Event, Kind};
use super::run::{Run, blame};
use crate::diagnose::Line;
use crate::text::counted;

pub(super) fn strays(run: &Run) -> Vec<Line> {
    let prints = run
        .events
        .iter()
        .filter(|event| event.site.kind == Kind::Print);
    let prints: Vec<&Event> = prints.collect();
    let has_the_answer = |print: &&Event| run.answer.is_some_and(|answer| print.has(answer));
    let answer = prints
        .iter()
        .rposition(has_the_answer)
        .or(prints.len().checked_sub(1));
    let mut times: BTreeMap<usize, (&Event, usize)> = BTreeMap::new();
    for (_, print) in prints
        .iter()
        .enumerate()
        .filter(|print| Some(print.0) != answer)
    {
        times.entry(print.site.line).or_insert((print, 0)).1 += 1;
    }
    let stray = |(print, times): (&Event, usize)| {
        let text = format!(
            "It prints more than the answer here, {}. The judge expects the answer and nothing else.",
            counted(times, "time")
        );
        blame(print.site, text)
    };
    match prints[..] {
        [only] if run.answer.is_some() => vec![blame(
            only.site,
            "It prints the answer here, but not as a whole number alone on its line.".to_owned(),
        )],
        _ => times.into_values().map(stray).collect(),
    }
}

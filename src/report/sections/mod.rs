//! The sections of a report, one to a file. To add one, write its function and list it here.

mod again;
mod code;
mod flaw;
mod input;
mod jumps;
mod notes;
mod opening;
mod origin;
mod output;
mod queue;
mod reach;
mod rolls;

use super::assemble::{Counterexample, Report};
use super::block::Section;
pub(super) use opening::Title;

/// Those that can be shown as soon as the board is shrunk.
const COUNTEREXAMPLE: &[fn(&Counterexample) -> Option<Section>] =
    &[opening::section, input::section, output::section];

/// Those that wait for the diagnosis.
const EXPLANATION: &[fn(&Report) -> Option<Section>] = &[
    notes::section,
    flaw::section,
    code::section,
    queue::section,
    rolls::section,
    reach::section,
    jumps::section,
    origin::section,
    again::section,
];

pub(super) fn of_counterexample(found: &Counterexample) -> impl Iterator<Item = Section> {
    COUNTEREXAMPLE.iter().filter_map(|section| section(found))
}

pub(super) fn of_explanation(report: &Report) -> impl Iterator<Item = Section> {
    EXPLANATION.iter().filter_map(|section| section(report))
}

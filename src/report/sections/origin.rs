//! Where an attempt comes from, and what its author believed.

use crate::attempts::Attempt;
use crate::report::assemble::FailureReport;
use crate::report::block::{Block, Section};

pub(super) fn section(report: &FailureReport) -> Option<Section> {
    report.entry?.attempt().map(of_attempt)
}

pub(super) fn of_attempt(attempt: &Attempt) -> Section {
    let about = &attempt.about;
    let kind = match about.is_reconstruction {
        true => {
            "It is our reconstruction: the author describes an attempt, and shows no code for it."
        }
        false => "It is a port of the original code, not a reconstruction.",
    };
    let mut section = Section::new("Where it comes from");
    section.add(Block::text(format!(
        "It comes from {}. {kind}",
        about.origin
    )));
    section.add(Block::text(about.belief));
    section
}

//! The command that repeats the find.

use crate::report::assemble::FailureReport;
use crate::report::block::{Block, Section, Verbatim};
use crate::text::one_line;

pub(super) fn section(report: &FailureReport) -> Option<Section> {
    let mut section = Section::new("Find it again");
    let command = Verbatim {
        name: "command",
        language: "sh",
        text: one_line(&report.command),
        is_for_copying: true,
    };
    section.add_labelled("Find it again", Block::Verbatim(command));
    Some(section)
}

//! Where an attempt comes from, and what its author believed.

use crate::report::assemble::Report;
use crate::report::block::{Block, Section};

pub(super) fn section(report: &Report) -> Option<Section> {
    let about = &report.entry?.attempt()?.about;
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
    section.add(Block::paragraph(None, Some("The idea."), about.idea));
    section.add(Block::text(about.belief));
    Some(section)
}

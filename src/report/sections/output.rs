//! What a solver that crashed, or printed something other than an answer, wrote.

use crate::Outcome;
use crate::report::assemble::Counterexample;
use crate::report::block::{Block, Section, Verbatim};
use crate::report::words;

pub(super) fn section(found: &Counterexample) -> Option<Section> {
    let (mut section, text) = match &found.failure.outcome {
        Outcome::Crash(text) => (Section::new("How it crashed"), text),
        Outcome::BadOutput(text) => (Section::new("What it printed"), text),
        _ => return None,
    };
    let text = Some(words::output(text)).filter(|text| !text.is_empty());
    let output = Verbatim {
        name: "output",
        language: "text",
        text: text.unwrap_or_else(|| "(nothing)".to_owned()),
        is_for_copying: false,
    };
    section.add_labelled("Its output", Block::Verbatim(output));
    Some(section)
}

//! An attempt's code with its flawed lines marked, and the repair as code.
//!
//! Both come from the source files as they were compiled, so they cannot drift from them.

use crate::attempts::Attempt;
use crate::report::assemble::FailureReport;
use crate::report::block::{Block, Section};
use crate::report::listing;

const REFERENCE: &str = include_str!("../../reference/bfs.rs");

pub(super) fn section(report: &FailureReport) -> Option<Section> {
    Some(of_attempt(report.entry?.attempt()?, Some(report)))
}

/// Only the lines that the report's own boards blame are marked.
pub(super) fn of_attempt(attempt: &Attempt, report: Option<&FailureReport>) -> Section {
    let stories = report.map_or(Vec::new(), FailureReport::stories);
    let blamed = stories
        .iter()
        .filter_map(|story| story.explanation.flaw.as_ref());
    let blamed = Vec::from_iter(blamed.map(|line| line.number));
    let unmarked = match blamed.len() < attempt.flaws.len() {
        true => " A FLAW comment above an unmarked line is about other boards, or other rules.",
        false => "",
    };

    let (file, source) = (attempt.file(), attempt.about.source);
    let mut section = Section::new("The code");
    section.add(Block::text(format!(
        "This is the whole port, from {file}. Its calls on trace record its moves for this page, \
         and change nothing.{unmarked}"
    )));
    section.add(Block::Code(listing::function(source, "fn solve(", &blamed)));
    if report.is_none() {
        return section;
    }

    let (words, code) = match attempt.about.patch {
        Some(patch) => (
            "This change makes it right under every judge's rules.",
            listing::diff(&file, source, patch),
        ),
        None => (
            "To be right under every judge's rules, it needs more than a small change. This is our \
             own search, from which every right answer comes.",
            listing::function(REFERENCE, "pub fn best_route(", &[]),
        ),
    };
    section.add(Block::paragraph(None, Some("The repair in code."), words));
    section.add(Block::Code(code));
    section
}

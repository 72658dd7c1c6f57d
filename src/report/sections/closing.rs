//! What is said once, after all the stories: the code, where it comes from, and how to repeat the find.

use crate::attempts::Attempt;
use crate::report::assemble::FailureReport;
use crate::report::block::{Block, Line, Section, Style, Verbatim};
use crate::report::{listing, words};
use crate::text::one_line;

/// A program with more lines than this is shown only near the marked ones.
const MOST_LINES: usize = 400;

const REFERENCE: &str = include_str!("../../reference/bfs.rs");

pub(in crate::report) fn sections(
    attempt: Option<&Attempt>,
    report: Option<&FailureReport>,
) -> Vec<Section> {
    let mut sections = Vec::from_iter(report.and_then(program));
    sections.extend(attempt.map(|attempt| port(attempt, report)));
    sections.extend(attempt.map(origin));
    sections.extend(report.map(again));
    sections
}

/// Someone's own program, with the lines to blame marked.
fn program(report: &FailureReport) -> Option<Section> {
    let source = &report.main().found.watched.as_ref()?.source;
    let marked = Vec::from_iter(report.lines().iter().map(|line| line.number));
    let is_short = source.lines().count() <= MOST_LINES;
    let line = |(text, number): (&str, usize)| {
        let is_shown = is_short || marked.iter().any(|line| line.abs_diff(number) <= 30);
        is_shown.then(|| Line::new(number, &words::output(text), marked.contains(&number)))
    };
    let lines = source.lines().zip(1..).filter_map(line);
    let mut section = Section::new("Your code");
    section.add(Block::Code("", lines.collect()));
    (!marked.is_empty()).then_some(section)
}

/// An attempt's code, with the lines that the report's own boards blame, and the repair. Both come
/// from the source files as they were compiled, so they cannot drift from them.
fn port(attempt: &Attempt, report: Option<&FailureReport>) -> Section {
    let stories = report.map_or(Vec::new(), FailureReport::stories);
    let blamed = stories.iter().flat_map(|story| &story.explanation.flaw);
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
    section.add(listing::function(source, "fn solve(", &blamed));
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
    let heading = "The repair in code.";
    section.add(Block::Text(Style::Plain, heading, words.to_owned()));
    section.add(code);
    section
}

/// Where an attempt comes from, and what its author believed.
fn origin(Attempt { about, .. }: &Attempt) -> Section {
    let kind = match about.is_reconstruction {
        true => "our reconstruction: the author describes an attempt, and shows no code for it",
        false => "a port of the original code, not a reconstruction",
    };
    let source = format!("It comes from {}. It is {kind}.", about.origin);
    let mut section = Section::new("Where it comes from");
    section.add(Block::text(source));
    section.add(Block::text(about.belief));
    section
}

fn again(report: &FailureReport) -> Section {
    let mut section = Section::new("Find it again");
    let command = Block::Verbatim(Verbatim::Command, one_line(&report.command));
    section.show("Find it again", command);
    section
}

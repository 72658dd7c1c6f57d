//! The lines of someone's own program that are to blame, and the whole of it with those marked.

use crate::diagnose::Watched;
use crate::report::assemble::FailureReport;
use crate::report::block::{Block, Code, Line, LineKind, Section, Text};
use crate::report::words;
use crate::text::{cut_short, one_line};

/// A source with more lines than this is shown only near the marked ones.
const MOST_LINES: usize = 400;

/// Each line, and what it was seen to do.
pub(super) fn add(section: &mut Section, watched: &Watched) {
    for (index, line) in watched.lines.iter().enumerate() {
        let label = if index == 0 { "The line" } else { "And" };
        let text = format!(
            "Line {}: {}",
            line.number,
            one_line(&cut_short(&line.text, 600))
        );
        section.add_labelled(label, Block::paragraph(Some(Text::WATCHED), None, text));
        section.add_labelled("", quoted(line.number, watched.code(line)));
    }
}

pub(super) fn quoted(number: usize, code: &str) -> Block {
    let lines = vec![Line {
        number: Some(number),
        text: words::output(code.trim()),
        kind: LineKind::Flawed,
    }];
    Block::Code(Code {
        language: "",
        lines,
    })
}

pub(super) fn section(report: &FailureReport) -> Option<Section> {
    let source = &report.counterexample.watched.as_ref()?.source;
    let marked = Vec::from_iter(report.lines().iter().map(|line| line.number));
    let is_short = source.lines().count() <= MOST_LINES;
    let is_shown =
        |number: usize| is_short || marked.iter().any(|line| line.abs_diff(number) <= 30);
    let shown = source
        .lines()
        .zip(1..)
        .filter(|&(_, number)| is_shown(number));
    let lines = shown.map(|(text, number)| Line {
        number: Some(number),
        text: words::output(text),
        kind: match marked.contains(&number) {
            true => LineKind::Flawed,
            false => LineKind::Plain,
        },
    });
    let mut section = Section::new("Your code");
    section.add(Block::Code(Code {
        language: "",
        lines: lines.collect(),
    }));
    (!marked.is_empty()).then_some(section)
}

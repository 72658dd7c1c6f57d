//! The view for a terminal: plain text, and short enough to read without scrolling far.

use textwrap::{Options, WordSplitter};

use crate::report::assemble::{Counterexample, Report};
use crate::report::block::{Block, Section, Table};
use crate::report::sections::{self, Title};
use crate::report::words;
use crate::text::counted;
use crate::{Board, reference};

const WIDTH: usize = 80;

/// The width of the column of labels.
const MARGIN: usize = 15;

/// The middle of a longer table is left to the written report.
const MOST_LINES: usize = 9;

/// The whole report, ending in a line feed.
pub(crate) fn terminal(report: &Report) -> String {
    terminal_counterexample(&report.counterexample) + &terminal_explanation(report)
}

/// The first part of [`terminal`]: the board and both answers.
pub(crate) fn terminal_counterexample(found: &Counterexample) -> String {
    let title = Title::new(found);
    let lines = [
        format!("{} {}", title.solver, title.headline),
        title.setting,
    ];
    let lines = lines.iter().flat_map(|line| wrap(line, WIDTH));
    let sections = sections::of_counterexample(found).map(section);
    lines.map(|line| line + "\n").chain(sections).collect()
}

/// The rest of [`terminal`]. It begins with an empty line.
pub(crate) fn terminal_explanation(report: &Report) -> String {
    sections::of_explanation(report).map(section).collect()
}

/// The right answer and the route to it, in wrapped lines with no final line feed.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) fn best_route_in_words(board: &Board) -> String {
    let text = match reference::best_route(board) {
        Some(route) => format!(
            "The best route takes {}. {}",
            counted(route.len(), "roll"),
            words::route(board, &route)
        ),
        None => format!("No route reaches square {}.", board.last_square()),
    };
    wrap(&text, WIDTH).join("\n")
}

/// An empty line and the labelled blocks, or nothing if there are none.
fn section(section: Section) -> String {
    let blocks = section.blocks.iter();
    let text: String = blocks
        .filter_map(|(label, it)| Some(block((*label)?, it)))
        .collect();
    if text.is_empty() {
        text
    } else {
        format!("\n{text}")
    }
}

fn block(label: &str, block: &Block) -> String {
    match block {
        Block::Text(it) => labelled(label, wrap(&it.text, WIDTH - MARGIN)),
        // With no label it keeps to the left edge, so that copying it adds no spaces.
        Block::Verbatim(it) if label.is_empty() => format!("{}\n\n", it.text.trim_end()),
        Block::Verbatim(it) => labelled(label, it.text.lines()),
        Block::Values(values) => {
            let lines = values
                .iter()
                .map(|(_, name, value)| labelled(name, [value]));
            lines.collect()
        }
        Block::Table(it) => labelled(label, table(it)),
        Block::Code(it) => labelled(label, it.lines.iter().map(|line| &line.text)),
        Block::Plot(_) => String::new(),
    }
}

/// The label on the left, and the lines on the right.
fn labelled(label: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    let line = |(label, line): (&str, _)| {
        let line = format!("{label:MARGIN$}{}", AsRef::<str>::as_ref(&line));
        line.trim_end().to_owned() + "\n"
    };
    labels.zip(lines).map(line).collect()
}

/// Each row as its first cell, under that column's name, and then the others.
fn table(table: &Table) -> Vec<String> {
    let mut lines = Vec::new();
    for row in &table.rows {
        let name = format!("{} {}: ", table.columns[0], row[0].text);
        if let [_, only] = &row[..] {
            lines.extend(only.text.lines().map(|line| format!("{name}{line}")));
        } else {
            let cells = table.columns.iter().zip(row).skip(1);
            let cells =
                cells.map(|(column, cell)| format!("{} {}", column.to_lowercase(), cell.text));
            lines.push(name + &Vec::from_iter(cells).join(", "));
        }
    }
    if lines.len() > MOST_LINES {
        let cut = MOST_LINES / 2..lines.len() - MOST_LINES / 2;
        let gap = format!("… {} more, in the report …", cut.len());
        lines.splice(cut, [gap]);
    }
    lines
        .iter()
        .flat_map(|line| wrap(line, WIDTH - MARGIN))
        .collect()
}

/// Breaks only at spaces, so that a name or a path stays whole.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

//! The view for a terminal: plain text, and short enough to read without scrolling far.

use textwrap::{Options, WordSplitter};

use crate::report::assemble::FailureReport;
use crate::report::block::{Block, Cell, Section};
use crate::report::counterexample::Counterexample;
use crate::report::story::Story;
use crate::report::{sections, words};
use crate::text::counted;
use crate::{Board, reference};

const WIDTH: usize = 80;

/// The width of the column of labels.
const MARGIN: usize = 15;

/// The middle of a longer table is left to the written report.
const MOST_LINES: usize = 9;

/// So is a longer input, such as a run of dozens of boards.
const MOST_BYTES: usize = 5_000;

/// The whole report, ending in a line feed.
pub(crate) fn terminal(report: &FailureReport) -> String {
    terminal_counterexample(report.stories()[0].found) + &terminal_explanation(report)
}

/// The first part of [`terminal`]: the board and both answers.
pub(crate) fn terminal_counterexample(found: &Counterexample) -> String {
    // It is not wrapped: in a report that is pasted back, its last few words could pass for a board.
    let headline = format!("{} {}", found.name(), found.headline());
    let lines = [headline].into_iter().chain(wrap(&found.setting(), WIDTH));
    let sections = sections::of_counterexample(found).map(section);
    lines.map(|line| line + "\n").chain(sections).collect()
}

/// The rest of [`terminal`]. It begins with an empty line.
pub(crate) fn terminal_explanation(report: &FailureReport) -> String {
    let stories = report.stories();
    let idea = (report.attempt()).map(|attempt| paragraph("Its idea", attempt.about.idea));
    let mut text = idea.map_or(String::new(), |idea| format!("\n{idea}"));
    for (story, number) in stories.iter().zip(1..) {
        if stories.len() > 1 {
            let label = format!("Way {number} of {}", stories.len());
            text += &format!("\n{}", paragraph(&label, &story.in_a_line()));
        }
        if number == 1 {
            text.extend(sections::of_explanation(story).map(section));
            continue;
        }
        text += &paragraph("", &example(story));
        match &story.explanation.flaw {
            Some(line) => text += &labelled("", [format!("Line {}: {}", line.number, line.text)]),
            // Its author needs the input, to run it.
            None => {
                text.extend(sections::of_counterexample(story.found).map(section));
                text.extend(sections::of_flaw(story).map(section));
            }
        }
    }
    let closing = sections::of_closing(report.attempt(), Some(report));
    text.extend(closing.into_iter().map(section));
    text
}

/// For a report that is not printed: a line for each of its stories, if it has several.
pub(crate) fn terminal_contents(report: &FailureReport) -> Vec<String> {
    let stories = report.stories();
    if stories.len() == 1 {
        return Vec::new();
    }
    let solver = report.main().found.name();
    let mut lines = vec![format!("{solver} goes wrong in {} ways:", stories.len())];
    for (story, number) in stories.iter().zip(1..) {
        lines.push(format!("  {number}. {}", story.in_a_line()));
        lines.push(format!("     {}", example(story)));
    }
    lines
}

fn example(story: &Story) -> String {
    let board = words::board(story.explanation.board());
    format!("On {board}, it {}.", story.found.headline())
}

fn paragraph(label: &str, text: &str) -> String {
    labelled(label, wrap(text, WIDTH - MARGIN))
}

/// The right answer and the route to it, in wrapped lines with no final line feed.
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
        .filter_map(|(label, part)| Some(block((*label)?, part)))
        .collect();
    if text.is_empty() {
        text
    } else {
        format!("\n{text}")
    }
}

fn block(label: &str, block: &Block) -> String {
    match block {
        Block::Text(_, _, text) => paragraph(label, text),
        Block::Verbatim(_, text) if text.len() > MOST_BYTES => {
            let lines = counted(text.lines().count(), "line");
            paragraph(label, &format!("… {lines}, in the report …")) + "\n"
        }
        // With no label it keeps to the left edge, so that copying it adds no spaces.
        Block::Verbatim(_, text) if label.is_empty() => {
            format!("{}\n\n", text.trim_end())
        }
        Block::Verbatim(_, text) => labelled(label, text.lines()),
        Block::Values(values) => {
            String::from_iter(values.iter().map(|(_, name, text)| labelled(name, [text])))
        }
        Block::Table(_, columns, rows) => labelled(label, table(columns, rows)),
        Block::Code(_, lines) => labelled(label, lines.iter().map(|line| &line.text)),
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
fn table(columns: &[&str], rows: &[Vec<Cell>]) -> Vec<String> {
    let mut lines = Vec::new();
    for row in rows {
        let name = format!("{} {}: ", columns[0], row[0].text);
        if let [_, only] = &row[..] {
            lines.extend(only.text.lines().map(|line| format!("{name}{line}")));
        } else {
            let cells = columns.iter().zip(row).skip(1);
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
    Vec::from_iter(lines.iter().flat_map(|line| wrap(line, WIDTH - MARGIN)))
}

/// Breaks only at spaces, so that a name or a path stays whole.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    Vec::from_iter(textwrap::fill(text, options).split('\n').map(String::from))
}

//! What a section of a report is made of. The views lay these out, and know nothing of boards.
//!
//! A block's text has no control character but the line feed. Escaping it is each view's job.

use super::draw::Plot;

#[derive(Default)]
pub(super) struct Section {
    /// A section whose title is empty goes right under the report's own.
    pub(super) title: String,
    /// Each block, with its label in the terminal. One that has no label is left out there.
    pub(super) blocks: Vec<(Option<&'static str>, Block)>,
}

impl Section {
    pub(super) fn new(title: impl Into<String>) -> Section {
        let (title, blocks) = (title.into(), Vec::new());
        Section { title, blocks }
    }

    /// Adds a block that the terminal leaves out, to stay short.
    pub(super) fn add(&mut self, block: Block) {
        self.blocks.push((None, block));
    }

    /// Adds a block that every view shows. An empty label continues the one before.
    pub(super) fn show(&mut self, label: &'static str, block: Block) {
        self.blocks.push((Some(label), block));
    }
}

pub(super) enum Block {
    /// A paragraph on one line, after a few words in bold if those are not empty.
    Text(Style, &'static str, String),
    Verbatim(Verbatim, String),
    /// Short values side by side, each with its element's id in HTML and its name.
    Values(Vec<(&'static str, &'static str, String)>),
    /// Its element's id in HTML, the names of its columns, and its rows.
    Table(&'static str, Vec<&'static str>, Vec<Vec<Cell>>),
    /// Lines of source code or of a change to it, with the name of their language in Markdown.
    Code(&'static str, Vec<Line>),
    Plot(Plot),
}

/// How the first column's name begins, in a table that the HTML page steps through. Such a table
/// has one row for each roll, from the first.
pub(super) const ROLL: &str = "Roll";

impl Block {
    pub(super) fn text(text: impl Into<String>) -> Block {
        Block::Text(Style::Plain, "", text.into())
    }

    /// One line of source code, to blame.
    pub(super) fn flawed_line(language: &'static str, number: usize, text: &str) -> Block {
        Block::Code(language, vec![Line::new(number, text, true)])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    Note,
    Mistake,
    /// What a line was seen to do. It has the user's code in backticks.
    Watched,
    Repair,
}

impl Style {
    /// The parts of a paragraph, and whether each is code. The user's code may have backticks too,
    /// and where that leaves the pairs in doubt, all of it is plain text.
    pub(super) fn spans(self, text: &str) -> Vec<(&str, bool)> {
        let is_paired = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
        match self == Style::Watched && is_paired {
            true => Vec::from_iter(text.split('`').zip([false, true].into_iter().cycle())),
            false => vec![(text, false)],
        }
    }
}

/// A kind of text whose lines and spaces matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verbatim {
    Input,
    Output,
    Command,
}

#[derive(Clone, Default)]
pub(super) struct Cell {
    /// It may have several lines.
    pub(super) text: String,
    /// A word or two on what is wrong.
    pub(super) mark: Option<&'static str>,
}

/// A row of cells with no marks.
pub(super) fn row(cells: impl IntoIterator<Item = String>) -> Vec<Cell> {
    Vec::from_iter(cells.into_iter().map(|text| Cell { text, mark: None }))
}

pub(super) struct Line {
    /// Its number in its file. A line that a diff adds has none.
    pub(super) number: Option<usize>,
    pub(super) text: String,
    pub(super) kind: LineKind,
}

impl Line {
    pub(super) fn new(number: usize, text: &str, is_flawed: bool) -> Line {
        let kind = match is_flawed {
            true => LineKind::Flawed,
            false => LineKind::Plain,
        };
        let (number, text) = (Some(number), text.to_owned());
        Line { number, text, kind }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Plain,
    Flawed,
    Added,
    Removed,
}

//! What a section of a report is made of. The views lay these out, and know nothing of boards.
//!
//! A block's text has no control character but the line feed. Escaping it is each view's job.

use super::draw::Plot;

pub(super) struct Section {
    /// A section without a title goes right under the report's own.
    pub(super) title: Option<String>,
    /// Each block, with its label in the terminal. One that has no label is left out there.
    pub(super) blocks: Vec<(Option<&'static str>, Block)>,
}

impl Section {
    pub(super) fn new(title: impl Into<String>) -> Section {
        Section {
            title: Some(title.into()),
            ..Section::untitled()
        }
    }

    pub(super) fn untitled() -> Section {
        Section {
            title: None,
            blocks: Vec::new(),
        }
    }

    /// Adds a block that the terminal leaves out, to stay short.
    pub(super) fn add(&mut self, block: Block) {
        self.blocks.push((None, block));
    }

    /// Adds a block that every view shows. An empty label continues the one before.
    pub(super) fn add_labelled(&mut self, label: &'static str, block: Block) {
        self.blocks.push((Some(label), block));
    }
}

pub(super) enum Block {
    Text(Text),
    Verbatim(Verbatim),
    /// Short values side by side, each with its element's id in HTML and its name.
    Values(Vec<(&'static str, &'static str, String)>),
    Table(Table),
    Code(Code),
    Plot(Plot),
}

/// A paragraph, on one line.
pub(super) struct Text {
    /// A few words in bold that open it.
    pub(super) heading: Option<&'static str>,
    pub(super) text: String,
    /// Sets it apart from plain text. It is a class of `page.css`.
    pub(super) callout: Option<&'static str>,
}

impl Text {
    /// The callout for what a line was seen to do, which has the user's names in backticks.
    pub(super) const WATCHED: &str = "mistake watched";
}

impl Block {
    pub(super) fn text(text: impl Into<String>) -> Block {
        Block::paragraph(None, None, text)
    }

    pub(super) fn paragraph(
        callout: Option<&'static str>,
        heading: Option<&'static str>,
        text: impl Into<String>,
    ) -> Block {
        Block::Text(Text {
            heading,
            text: text.into(),
            callout,
        })
    }
}

/// Text whose lines and spaces matter.
pub(super) struct Verbatim {
    /// Its element's id in HTML, and what the button that copies it calls it.
    pub(super) name: &'static str,
    /// The name of its language in Markdown.
    pub(super) language: &'static str,
    pub(super) text: String,
    pub(super) is_for_copying: bool,
}

pub(super) struct Table {
    /// Its element's id in HTML.
    pub(super) id: &'static str,
    pub(super) columns: Vec<&'static str>,
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Table {
    /// How the first column's name begins, in a table that the HTML page steps through. Such a table
    /// has one row for each roll, from the first.
    pub(super) const ROLL: &str = "Roll";

    pub(super) fn is_by_roll(&self) -> bool {
        self.columns[0].starts_with(Table::ROLL)
    }
}

#[derive(Clone, Default)]
pub(super) struct Cell {
    /// It may have several lines.
    pub(super) text: String,
    /// A word or two on what is wrong.
    pub(super) mark: Option<&'static str>,
}

impl Cell {
    pub(super) fn new(text: impl ToString) -> Cell {
        Cell {
            text: text.to_string(),
            mark: None,
        }
    }
}

/// Lines of source code, or a change to them.
pub(super) struct Code {
    /// The name of its language in Markdown.
    pub(super) language: &'static str,
    pub(super) lines: Vec<Line>,
}

pub(super) struct Line {
    /// Its number in its file. A line that a diff adds has none.
    pub(super) number: Option<usize>,
    pub(super) text: String,
    pub(super) kind: LineKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Plain,
    Flawed,
    Added,
    Removed,
}

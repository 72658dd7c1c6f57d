//! The HTML view: one file, which loads nothing and reads well without its script.

use askama::Template;

use super::page::{Chapter, Page};
use crate::report::block::{Block, Line, LineKind, ROLL, Style, Verbatim};

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
pub(super) struct Html<'a> {
    pub(super) page: &'a Page,
    pub(super) index: &'a str,
}

/// What follows each id in the chapter with this number, so that no two are the same.
fn suffix(chapter: usize) -> String {
    match chapter {
        1 => String::new(),
        _ => format!("-{chapter}"),
    }
}

/// The last roll that can be stepped to.
fn last_roll(chapter: &Chapter) -> usize {
    let rolls = chapter.blocks().filter_map(|block| match block {
        Block::Table(_, columns, rows) if columns[0].starts_with(ROLL) => Some(rows.len()),
        _ => None,
    });
    rolls.max().unwrap_or(0)
}

/// Its class in `page.css`.
fn callout(style: &Style) -> Option<&'static str> {
    match style {
        Style::Plain => None,
        Style::Note => Some("note"),
        Style::Mistake => Some("mistake"),
        Style::Watched => Some("mistake watched"),
        Style::Repair => Some("repair"),
    }
}

/// Its element's id, and what the button that copies it calls it.
fn name(kind: &Verbatim) -> &'static str {
    match kind {
        Verbatim::Input => "input",
        Verbatim::Output => "output",
        Verbatim::Command => "command",
    }
}

fn tag(line: &Line) -> &'static str {
    match line.kind {
        LineKind::Plain => "span",
        LineKind::Flawed => "mark",
        LineKind::Added => "ins",
        LineKind::Removed => "del",
    }
}

/// The width of what opens a line of code, so that the rest of a long one can be wrapped under it.
fn indent(Line { text, .. }: &Line) -> usize {
    text.len() - text.trim_start_matches([' ', '+', '-']).len()
}

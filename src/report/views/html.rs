//! The HTML view: one file, which loads nothing and reads well without its script.

use askama::Template;

use super::page::Page;
use crate::report::block::{Block, Line, LineKind};
use crate::report::draw::Picture;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Html<'a> {
    page: &'a Page<'a>,
    /// The last roll that can be stepped to.
    last_roll: usize,
}

#[derive(Template)]
#[template(path = "block.html", config = "src/report/askama.toml")]
struct HtmlBlock<'a> {
    block: &'a Block,
}

pub(in crate::report) fn page(page: &Page) -> String {
    let rolls = page.blocks().map(|block| match block {
        Block::Table(table) if table.is_by_roll() => table.rows.len(),
        _ => 0,
    });
    let last_roll = rolls.max().unwrap_or(0);
    Html { page, last_roll }.to_string()
}

fn block(block: &Block) -> HtmlBlock<'_> {
    HtmlBlock { block }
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

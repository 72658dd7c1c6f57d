//! The HTML view: one file, which loads nothing and reads well without its script.

use askama::Template;

use super::page::{Chapter, Page};
use crate::report::block::{Block, Line, LineKind, Text};

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Html<'a> {
    page: &'a Page,
    index: &'a str,
}

#[derive(Template)]
#[template(path = "block.html", config = "src/report/askama.toml")]
struct HtmlBlock<'a> {
    block: &'a Block,
    suffix: &'a str,
}

pub(super) fn page(page: &Page, index: &str) -> String {
    Html { page, index }.to_string()
}

fn block<'a>(block: &'a Block, suffix: &'a str) -> HtmlBlock<'a> {
    HtmlBlock { block, suffix }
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
        Block::Table(table) if table.is_by_roll() => Some(table.rows.len()),
        _ => None,
    });
    rolls.max().unwrap_or(0)
}

/// The parts of a paragraph, and whether each is code.
fn spans(Text { text, callout, .. }: &Text) -> Vec<(&str, bool)> {
    match *callout == Some(Text::WATCHED) && text.matches('`').count().is_multiple_of(2) {
        true => Vec::from_iter(text.split('`').zip([false, true].into_iter().cycle())),
        false => vec![(text, false)],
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

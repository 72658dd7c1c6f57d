//! The Markdown view, as GitHub and editors render it.

use std::fmt;

use askama::Template;
use askama::filters::Escaper;

use super::index::Row;
use super::picture::Picture;
use super::story::Story;
use super::tables::Reach;

#[derive(Template)]
#[template(path = "page.md", config = "src/report/askama.toml")]
struct Markdown<'a> {
    story: &'a Story,
    picture: &'a Picture,
    name: &'a str,
    index: &'a str,
}

#[derive(Template)]
#[template(path = "index.md", config = "src/report/askama.toml")]
struct Index<'a> {
    rows: &'a [Row],
    index: &'a str,
}

pub(super) fn page(story: &Story, picture: &Picture, name: &str, index: &str) -> String {
    Markdown {
        story,
        picture,
        name,
        index,
    }
    .to_string()
}

pub(super) fn index(rows: &[Row], index: &str) -> String {
    Index { rows, index }.to_string()
}

/// A code block whose fence is longer than any run of backticks in the text.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// Keeps one line of text from being read as markup.
#[derive(Clone, Copy)]
pub(super) struct Escape;

impl Escaper for Escape {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        // Text may open a line, where "- ", "+ " or "1. " would open a list.
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_bullet = ["- ", "+ ", ". ", ") ", "--"]
            .iter()
            .any(|it| rest.starts_with(it));
        let bullet = is_bullet.then_some(text.len() - rest.len());
        for (at, character) in text.char_indices() {
            // GitHub makes links of bare addresses.
            let starts_a_link =
                text[at..].starts_with("://") || (character == '.' && text[..at].ends_with("www"));
            if starts_a_link || bullet == Some(at) || "\\`*_[]<>&|~#$@".contains(character) {
                out.write_char('\\')?;
            }
            out.write_char(character)?;
        }
        Ok(())
    }
}

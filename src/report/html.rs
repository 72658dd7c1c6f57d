//! The HTML view: one file, which loads nothing and reads well without its script.

use askama::Template;

use super::index::Row;
use super::story::Story;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Report<'a> {
    story: &'a Story,
    index: &'a str,
}

#[derive(Template)]
#[template(path = "index.html", config = "src/report/askama.toml")]
struct Index<'a> {
    rows: &'a [Row],
}

pub(super) fn page(story: &Story, index: &str) -> String {
    Report { story, index }.to_string()
}

pub(super) fn index(rows: &[Row]) -> String {
    Index { rows }.to_string()
}

//! The HTML view: one file, which loads nothing and reads well without its script.

use askama::Template;

use super::index::Row;
use super::picture::Picture;
use super::plot::Plot;
use super::story::Story;
use super::tables::Reach;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Html<'a> {
    story: &'a Story,
    picture: &'a Picture,
    plot: Option<Plot>,
    index: &'a str,
}

#[derive(Template)]
#[template(path = "index.html", config = "src/report/askama.toml")]
struct Index<'a> {
    rows: &'a [Row],
}

pub(super) fn page(story: &Story, picture: &Picture, plot: Option<Plot>, index: &str) -> String {
    Html {
        story,
        picture,
        plot,
        index,
    }
    .to_string()
}

pub(super) fn index(rows: &[Row]) -> String {
    Index { rows }.to_string()
}

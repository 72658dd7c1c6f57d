//! The picture of a board as a file of its own, with a title and a legend, for the Markdown page.

use askama::Template;

use super::geometry::{Grid, tenths};
use super::picture::Picture;
use crate::report::words;

#[derive(Template)]
#[template(path = "poster.svg", config = "src/report/askama.toml")]
struct Poster<'a> {
    picture: &'a Picture,
    title: String,
    title_size: f64,
    board_width: f64,
    legend_top: f64,
    caption_top: f64,
    height: f64,
    /// A large board asks for more of the page, so that its numbers stay legible.
    zoom: f64,
}

pub(in crate::report) fn poster(picture: &Picture, solver: &str, headline: &str) -> String {
    let title = format!("{} {headline}", words::name(solver, 30));
    let board_width = (Grid { side: picture.side }.width() * 1.8).min(612.0);
    let legend_top = 66.0 + board_width;
    let caption_top = legend_top + 30.0 * picture.legend.len().div_ceil(2) as f64;
    let poster = Poster {
        picture,
        title_size: tenths((880.0 / title.chars().count() as f64).min(21.0)),
        title,
        board_width,
        legend_top,
        caption_top,
        height: caption_top + 19.0 * picture.caption.len() as f64 + 15.0,
        zoom: (picture.side as f64 / 13.0).max(1.0),
    };
    poster.to_string()
}

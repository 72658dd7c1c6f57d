//! A small picture of a board for the index: its jumps, and no numbers or routes.

use askama::Template;

use super::geometry::{Grid, Spine};
use super::picture::MOST_JUMPS_DRAWN;
use crate::report::words;
use crate::{Board, Jump};

#[derive(Template)]
#[template(path = "thumbnail.svg", config = "src/report/askama.toml")]
struct Thumbnail<'a> {
    board: &'a Board,
    grid: Grid,
    drawn: Vec<(Jump, Spine)>,
}

pub(in crate::report) fn thumbnail(board: &Board) -> String {
    let grid = Grid { side: board.side() };
    let jumps = board.jumps().iter().take(MOST_JUMPS_DRAWN);
    let drawn = jumps
        .filter_map(|&jump| Some((jump, grid.spine(jump)?)))
        .collect();
    Thumbnail { board, grid, drawn }.to_string()
}

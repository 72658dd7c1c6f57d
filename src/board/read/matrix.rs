//! Reads a matrix, with brackets or as a bare grid.

use super::error::ParseError;
use super::unchecked::{Case, Input, Number, Progress, rows, rules_of};
use crate::board::Jump;
use crate::board::judges::Format;
use crate::text::counted;

/// What a cell with no jump holds.
pub(super) const EMPTY: i32 = -1;

/// Reads a matrix that has no outer brackets, if the numbers start one.
///
/// The last square is in the top row and has no jump, so that row holds a -1, as no other format's
/// does. A row that gives the side may come before it.
pub(super) fn read_grid(numbers: &[Number], is_all: bool) -> Option<Result<Progress, ParseError>> {
    let first = usize::from(numbers[0].row_length == 1);
    let top = rows(&numbers[first..]).next()?;
    let side = top.len();
    let fits_side = top[0].starts_row && (first == 0 || numbers[0].size() == side);
    if !fits_side || top.iter().all(|cell| cell.value != EMPTY) {
        return None;
    }
    let grid = || rows(&numbers[first..]).take(side);
    if grid().count() < side && !is_all && rules_of(Format::Matrix).sides().contains(&side) {
        return Some(Ok(Progress::Needs(1)));
    }
    let end = first + grid().map(<[Number]>::len).sum::<usize>();
    let input = read(&numbers[first..end], numbers[0].line);
    Some(input.map(|input| Progress::Read(input, end)))
}

pub(super) fn read(cells: &[Number], line: usize) -> Result<Input, ParseError> {
    let side = side(cells, line)?;
    let last = side * side;
    let mut jumps = Vec::with_capacity(cells.iter().filter(|cell| cell.value != EMPTY).count());
    for (up, row) in cells.rchunks(side).enumerate() {
        for (column, cell) in row.iter().enumerate().filter(|(_, it)| it.value != EMPTY) {
            let start = up * side + [column + 1, side - column][up % 2];
            let fault = if !(1..=last).contains(&cell.size()) {
                format!("A cell holds a square from 1 to {last}, or -1 for no jump")
            } else if start == 1 || start == last {
                format!("That is square {start}, and the first and last squares must hold -1")
            } else {
                jumps.push((Jump::new(start, cell.size()), cell.line));
                continue;
            };
            let (row, column, value) = (side - up, column + 1, cell.value);
            let place = format!("row {row}, column {column} of the matrix");
            let message = format!("{place} holds {value}. {fault}");
            return Err(ParseError::at(cell.line, message));
        }
    }
    Ok(Case { line, side, jumps }.only(Format::Matrix))
}

fn side(cells: &[Number], line: usize) -> Result<usize, ParseError> {
    let height = rows(cells).count();
    let side = match rows(cells).any(|row| row.len() == height) {
        true => height,
        false => cells.first().map_or(0, |cell| cell.row_length),
    };
    if let Some((row, number)) = rows(cells).zip(1..).find(|(row, _)| row.len() != side) {
        let message = format!(
            "row {number} of the matrix has {}, not {side}. Give every row as many cells as there \
             are rows",
            counted(row.len(), "cell"),
        );
        return Err(ParseError::at(row[0].line, message));
    }
    let judge = rules_of(Format::Matrix).judge();
    let message = if !judge.sides.contains(&side) {
        let (cells, (least, most)) = (counted(side, "cell"), judge.sides.clone().into_inner());
        format!(
            "the matrix has {cells} in a row, and {} allows {least} to {most}. Check its brackets \
             and line breaks",
            judge.title
        )
    } else if height != side {
        format!(
            "the matrix has {} of {side} cells, and must be square. Check that the whole board was \
             copied",
            counted(height, "row"),
        )
    } else {
        return Ok(side);
    };
    Err(ParseError::at(line, message))
}

//! Reads LeetCode's matrix, with brackets or as a bare grid.

use std::io::Read;

use super::ParseError;
use super::draft::Draft;
use super::literal::Table;
use super::pieces::{Number, Pieces, row_length};
use crate::board::{Jump, Rules};
use crate::text::counted;

const EMPTY: i32 = -1;

pub(super) fn read_table(table: &Table, draft: &mut Draft) -> Result<(), ParseError> {
    let height = table.rows().count();
    // If the rows agree with each other, it is their number that is wrong.
    let width = row_length(&table.numbers);
    let is_even = table.rows().all(|row| row.len() == width);
    let side = if is_even || height < 2 { width } else { height };
    let side = if table.rows().any(|row| row.len() == side) {
        side
    } else {
        width
    };
    read_rows(&table.numbers, side, table.line, draft)
}

/// Reads a matrix that has no outer brackets, if the numbers start one, and says how many it used.
///
/// The last square is in the top row and has no jump, so that row holds a -1, as no other layout's
/// does. A row that gives the side may come before it.
pub(super) fn read_grid<R: Read>(
    pieces: &mut Pieces<R>,
    numbers: &mut Vec<Number>,
    draft: &mut Draft,
) -> Result<Option<usize>, ParseError> {
    if numbers.len() == 1 {
        pieces.more(numbers)?;
    }
    let first = usize::from(row_length(numbers) == 1);
    let side = row_length(&numbers[first..]);
    let top = &numbers[first..][..side];
    let fits_side = first == 0 || usize::try_from(numbers[0].value) == Ok(side);
    if !fits_side || !top.iter().any(|number| number.value == EMPTY) {
        return Ok(None);
    }
    let line = numbers[0].line;
    check_side(side, line)?;
    let mut end = first;
    for _ in 0..side {
        if end == numbers.len() && !pieces.more(numbers)? {
            let short = read_rows(&numbers[first..], side, line, draft);
            return short.map(|()| None).map_err(|error| pieces.blame(error));
        }
        end += row_length(&numbers[end..]);
    }
    read_rows(&numbers[first..end], side, line, draft)?;
    Ok(Some(end))
}

fn check_side(side: usize, line: usize) -> Result<(), ParseError> {
    let sides = Rules::LeetCode.sides();
    if sides.contains(&side) {
        return Ok(());
    }
    let (cells, (least, most)) = (counted(side, "cell"), sides.into_inner());
    let message = format!(
        "the matrix has {cells} in a row, and LeetCode allows {least} to {most}. Check its \
         brackets and line breaks"
    );
    Err(ParseError::at(line, message))
}

fn read_rows(
    cells: &[Number],
    side: usize,
    line: usize,
    draft: &mut Draft,
) -> Result<(), ParseError> {
    let rows = || cells.split_inclusive(|cell| cell.ends_row);
    if let Some((index, row)) = rows().enumerate().find(|(_, row)| row.len() != side) {
        let message = format!(
            "row {} of the matrix has {}, not {side}. Give every row as many cells as there are \
             rows",
            index + 1,
            counted(row.len(), "cell"),
        );
        return Err(ParseError::at(row[0].line, message));
    }
    check_side(side, line)?;
    if cells.len() != side * side {
        let message = format!(
            "the matrix has {} of {side} cells, and must be square. Check that the whole board was \
             copied",
            counted(cells.len() / side, "row"),
        );
        return Err(ParseError::at(line, message));
    }
    draft.start(Rules::LeetCode, side);
    let last = side * side;
    for (up, row) in cells.rchunks(side).enumerate() {
        for (column, cell) in row
            .iter()
            .enumerate()
            .filter(|(_, cell)| cell.value != EMPTY)
        {
            let along = if up % 2 == 0 {
                column
            } else {
                side - 1 - column
            };
            let start = up * side + along + 1;
            let end = usize::try_from(cell.value).unwrap_or(0);
            let fault = if !(1..=last).contains(&end) {
                format!("A cell holds a square from 1 to {last}, or -1 for no jump")
            } else if start == 1 || start == last {
                format!("That is square {start}, and the first and last squares must hold -1")
            } else {
                draft.add(Jump::new(start, end), cell.line);
                continue;
            };
            let (row, column, value) = (side - up, column + 1, cell.value);
            let message =
                format!("row {row}, column {column} of the matrix holds {value}. {fault}");
            return Err(ParseError::at(cell.line, message));
        }
    }
    draft.end_case(line, cells.last().map_or(line, |cell| cell.line));
    Ok(())
}

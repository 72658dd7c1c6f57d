//! Reads boards as people paste and save them.
//!
//! Bytes become [`lines`] in some [`encoding`]. Their [`spelling`] is made plain and they are split
//! into [`rows`] of [`tokens`]. [`pieces`] tells data from the [`prose`] around it. Data is a
//! [`literal`], a [`matrix`], a [`summary`], or [`pairs`] in some [`layout`]. Each gives a
//! [`draft`], which the rules then judge.

mod draft;
mod encoding;
mod error;
mod layout;
mod lines;
mod literal;
mod matrix;
mod pairs;
mod pieces;
mod prose;
mod rows;
mod spelling;
mod summary;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use super::{Board, Rules};
use draft::Draft;
pub use error::ParseError;
use literal::Table;
use pieces::{Number, Piece, Pieces};

/// The inputs in a stream, each as its cases. Only a HackerRank input has more than one.
///
/// With no `rules`, each input's layout says whose it is. The stream ends after an error, and is
/// read no further than the input at hand needs.
pub(crate) fn inputs(
    source: impl Read,
    rules: Option<Rules>,
) -> impl Iterator<Item = Result<Vec<Board>, ParseError>> {
    Inputs {
        pieces: Pieces::new(source),
        rules,
        numbers: Vec::new(),
        tables: VecDeque::new(),
        draft: Draft::default(),
        singles: Vec::new().into_iter(),
        last_line: None,
        ended: false,
    }
}

struct Inputs<R> {
    pieces: Pieces<R>,
    rules: Option<Rules>,
    /// Numbers and tables that have been read and are in no board yet.
    numbers: Vec<Number>,
    tables: VecDeque<Table>,
    draft: Draft,
    /// Cases that were written as one input, under rules that have one board an input.
    singles: std::vec::IntoIter<Board>,
    /// Where the input before this one ended.
    last_line: Option<usize>,
    ended: bool,
}

impl<R: Read> Inputs<R> {
    fn read(&mut self) -> Result<Option<Vec<Board>>, ParseError> {
        if let Some(board) = self.singles.next() {
            return Ok(Some(vec![board]));
        }
        if self.numbers.is_empty() && self.tables.is_empty() {
            match self.pieces.next(&mut self.numbers)? {
                Some(Piece::Numbers) => {}
                Some(Piece::Literal(tables)) => self.tables = tables,
                Some(Piece::Summary(summary)) => {
                    summary.read(&mut self.draft)?;
                    return self.judge_draft();
                }
                None if self.last_line.is_some() => return Ok(None),
                None => return Err(ParseError::no_board()),
            }
        }
        match self.tables.pop_front() {
            Some(table) => self.read_table(table)?,
            None => self.read_numbers()?,
        }
        self.judge_draft()
    }

    fn judge_draft(&mut self) -> Result<Option<Vec<Board>>, ParseError> {
        let boards = self.draft.boards(self.rules)?;
        self.last_line = Some(self.draft.last_line);
        self.pieces.end_input(boards.len());
        if self
            .rules
            .is_some_and(|rules| boards.len() > rules.judge().max_cases)
        {
            self.singles = boards.into_iter();
            return self.read();
        }
        Ok(Some(boards))
    }

    fn read_table(&mut self, table: Table) -> Result<(), ParseError> {
        if !table.lists_jumps() {
            return matrix::read_table(&table, &mut self.draft);
        }
        if self.tables.is_empty()
            && let Some(Piece::Literal(tables)) = self.pieces.next(&mut self.numbers)?
        {
            self.tables = tables;
        }
        literal::read_jumps(table, self.tables.pop_front(), &mut self.draft)
    }

    fn read_numbers(&mut self) -> Result<(), ParseError> {
        let (pieces, numbers, draft) = (&mut self.pieces, &mut self.numbers, &mut self.draft);
        let used = match matrix::read_grid(pieces, numbers, draft)? {
            Some(used) => used,
            None => pairs::read(pieces, numbers, self.rules, self.last_line, draft)?,
        };
        numbers.drain(..used);
        Ok(())
    }
}

impl<R: Read> Iterator for Inputs<R> {
    type Item = Result<Vec<Board>, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let input = self.read().transpose();
        self.ended = !matches!(input, Some(Ok(_)));
        input
    }
}

impl Board {
    /// Reads one board under the given rules, in any judge's layout.
    ///
    /// ```
    /// use ladderdiff::{Board, Rules};
    ///
    /// // Baekjoon's layout, with a square that only LeetCode lets two jumps share.
    /// let board = Board::parse("1 1\n4 14\n14 7\n", Rules::LeetCode)?;
    /// assert_eq!(board.jumps().len(), 2);
    /// # Ok::<(), ladderdiff::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the text holds exactly one board, and the rules allow it.
    pub fn parse(text: &str, rules: Rules) -> Result<Board, ParseError> {
        only_board(text, Some(rules))
    }
}

/// Reads exactly one board, under the rules of the judge whose layout it has.
///
/// ```
/// use ladderdiff::{Board, Rules};
///
/// let board: Board = "Input: board = [[-1,-1],[-1,3]]".parse()?;
/// assert_eq!((board.rules(), board.side()), (Rules::LeetCode, 2));
/// # Ok::<(), ladderdiff::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        only_board(text, None)
    }
}

fn only_board(text: &str, rules: Option<Rules>) -> Result<Board, ParseError> {
    let mut only = None;
    for input in inputs(text.as_bytes(), rules) {
        for board in input? {
            if only.replace(board).is_some() {
                let message = "the text holds more than one board. Give one at a time";
                return Err(ParseError::new(message));
            }
        }
    }
    only.ok_or_else(ParseError::no_board)
}

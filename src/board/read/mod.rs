//! Reads boards as people paste and save them.
//!
//! Text flows one way, and no step calls an earlier one:
//!
//! 1. [`lines`] decodes the bytes, and [`spelling`] makes each line plain.
//! 2. [`report`] drops what our own reports say around their board.
//! 3. [`tokens`] splits what is left, and [`shapes`] tells data from prose.
//! 4. The [`collector`] holds the data until [`pairs`], [`matrix`], [`lists`] or [`summary`] can
//!    read it as an [`unchecked`] input, and checks that against the rules.
//!
//! [`reader`] takes each line through the steps.

mod collector;
mod error;
mod lines;
mod lists;
mod matrix;
mod pairs;
mod reader;
mod report;
mod shapes;
mod spelling;
mod summary;
#[cfg(test)]
mod tests;
mod tokens;
mod unchecked;

use std::io::Read;
use std::str::FromStr;

use super::{Board, Rules};
pub use error::ParseError;

/// The inputs in a stream, each as its cases.
///
/// With no `rules`, each input's format says whose it is. The stream ends after an error, and is
/// read no further than the input at hand needs.
pub(crate) fn inputs(
    source: impl Read,
    rules: Option<Rules>,
) -> impl Iterator<Item = Result<Vec<Board>, ParseError>> {
    let mut lines = lines::Lines::new(source);
    let mut reader = reader::Reader::default();
    reader.collector.rules = rules;
    let (mut has_ended, mut error) = (false, None);
    std::iter::from_fn(move || {
        while reader.collector.ready.is_empty() && !has_ended {
            let line = lines.next();
            has_ended = matches!(line, Ok(None));
            let taken = line.and_then(|line| match line {
                Some((number, text)) => reader.take_line(number, text),
                None => reader.finish(),
            });
            if let Err(failure) = taken {
                (has_ended, error) = (true, Some(Err(reader.blame(failure))));
            }
        }
        lines.restart_count();
        let input = reader.collector.ready.pop_front();
        input.map(Ok).or_else(|| error.take())
    })
}

impl Board {
    /// Reads one board under the given rules, in any judge's format.
    ///
    /// ```
    /// use ladderdiff::{Board, Rules};
    ///
    /// // Baekjoon's format, with a square that only LeetCode lets two jumps share.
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

/// Reads exactly one board, under the rules of the judge whose format it has.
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

//! Why a text is not a board.

use std::fmt;

use crate::text::{cut_short, one_line};

/// Why a text could not be read as a board. It displays the line, the cause and the cure.
///
/// ```
/// use ladderdiff::Board;
///
/// let error = "1 1\n4 14\n14 7\n".parse::<Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 3: square 14 already ends the ladder on line 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    message: Box<str>,
}

impl ParseError {
    pub(super) fn new(message: impl Into<Box<str>>) -> ParseError {
        ParseError {
            message: message.into(),
        }
    }

    pub(super) fn at(line: usize, message: impl fmt::Display) -> ParseError {
        ParseError::new(format!("line {line}: {message}"))
    }

    pub(super) fn no_board() -> ParseError {
        ParseError::new(
            "the text holds no board. Give one as the judge does, such as the three lines \
             `1 1`, `2 89` and `95 3`, or the matrix `[[-1,-1],[-1,3]]`",
        )
    }

    pub(super) fn and(self, remark: impl fmt::Display) -> ParseError {
        ParseError::new(format!("{self}. {remark}"))
    }
}

/// The user's text, fit to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(&cut_short(text.trim(), 40)))
}

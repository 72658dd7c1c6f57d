//! Why a text is not a board.

use std::fmt;

use super::spelling::is_illegible;
use crate::Rules;
use crate::text::{cut_short, one_line};

const SAVE_AS_UTF_8: &str = "Save the board as plain text in UTF-8";

/// Why a text could not be read as a board. It displays the line, the cause and the cure.
///
/// ```
/// use ladderdiff::Board;
///
/// let error = "1 1\n4 14\n14 7\n".parse::<Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 3: square 14 already ends the ladder on line 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.advising("use", |rules| format!("the {} rule set", rules.judge().title)))]
pub struct ParseError {
    message: Box<str>,
    /// Rules under which the text can be read as it is.
    other_rules: Box<[Rules]>,
}

impl ParseError {
    pub(super) fn new(message: impl Into<Box<str>>) -> ParseError {
        ParseError {
            message: message.into(),
            other_rules: Box::default(),
        }
    }

    pub(super) fn at(line: usize, message: impl fmt::Display) -> ParseError {
        ParseError::new(format!("line {line}: {message}"))
    }

    pub(super) fn or_use(mut self, rules: impl IntoIterator<Item = Rules>) -> ParseError {
        self.other_rules = rules.into_iter().collect();
        self
    }

    /// The message, with the caller's words for choosing other rules if that is a cure too.
    pub(crate) fn advising(&self, verb: &str, name: impl Fn(Rules) -> String) -> String {
        let names: Vec<String> = self.other_rules.iter().copied().map(name).collect();
        match &names[..] {
            [] => self.message.to_string(),
            [only] => format!("{}, or {verb} {only}, which allows it", self.message),
            _ => format!("{}, or {verb} {}", self.message, names.join(" or ")),
        }
    }

    pub(super) fn no_board() -> ParseError {
        ParseError::new(
            "the text holds no board. Give one as the judge does, such as the three lines \
             `1 1`, `2 89` and `95 3`, or the matrix `[[-1,-1],[-1,3]]`",
        )
    }

    pub(super) fn illegible(line: usize) -> ParseError {
        let cause = "this is binary data, or has characters that are not UTF-8";
        ParseError::at(line, format!("{cause}. {SAVE_AS_UTF_8}"))
    }

    /// Adds that a line which could not be decoded may be the real cause.
    pub(super) fn or_illegible(self, line: usize) -> ParseError {
        if self.message.ends_with(SAVE_AS_UTF_8) {
            return self;
        }
        let message = format!(
            "{}. Line {line} also has characters that are not UTF-8. {SAVE_AS_UTF_8}",
            self.message
        );
        ParseError::new(message).or_use(self.other_rules)
    }

    /// The error for a row that may be data and cannot be read.
    pub(super) fn unreadable(line: usize, row: &str) -> ParseError {
        if row.contains(is_illegible) {
            return ParseError::illegible(line);
        }
        let mut numbers = row.split(|c: char| !c.is_ascii_digit());
        let message = if let Some(huge) = numbers.find(|digits| digits.len() > 9).map(quoted) {
            format!("{huge} is far too large for a count or a square. Check for lost spaces")
        } else {
            format!(
                "{} may be part of a board, but is not plain whole numbers. Correct it, or put # \
                 before any remark",
                quoted(row)
            )
        };
        ParseError::at(line, message)
    }
}

/// The user's text, fit to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(&cut_short(text.trim(), 40)))
}

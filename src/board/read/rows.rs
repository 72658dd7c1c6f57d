//! Reads a text row by row. A row is a line as its writer meant it: `1 1\n2 89`, with the
//! backslash typed out, is one line and two rows.

use std::io::Read;

use super::ParseError;
use super::encoding::Encoding;
use super::error::quoted;
use super::lines::Lines;
use super::spelling;
use super::tokens::{self, Token};

#[derive(Default)]
pub(super) struct Row {
    pub line: usize,
    /// Empty for a bare row, which has no words to look up.
    pub text: String,
    tokens: Vec<Token>,
    /// How many of the tokens have been dealt with.
    used: usize,
}

impl Row {
    /// The tokens that have not been dealt with.
    pub fn rest(&self) -> &[Token] {
        &self.tokens[self.used..]
    }

    pub fn skip(&mut self, count: usize) {
        self.used += count;
    }

    /// The token's text, if it is a word.
    pub fn word(&self, token: Token) -> Option<&str> {
        match token {
            Token::Word(start, end) => self.text.get(start as usize..end as usize),
            _ => None,
        }
    }

    /// The error for a row that may be data and cannot be read.
    pub fn unreadable(&self) -> ParseError {
        let mut words = self.rest().iter().filter_map(|&token| self.word(token));
        let is_digits = |word: &&str| {
            let digits = word.trim_start_matches('-');
            digits.len() > 9 && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        let message = match words.find(is_digits) {
            Some(huge) => format!(
                "{} is far too large for a count or a square. Check for lost spaces",
                quoted(huge)
            ),
            None => format!(
                "{} may be part of a board, but is not plain whole numbers. Correct it, or put # \
                 before any remark",
                quoted(&self.text)
            ),
        };
        ParseError::at(self.line, message)
    }
}

pub(super) struct Rows<R> {
    pub row: Row,
    lines: Lines<R>,
    /// The rows still to come on this line, last first.
    waiting: Vec<String>,
    /// What ends the block comment that is open, and the line that opened it.
    closer: Option<&'static str>,
    comment_line: usize,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R) -> Rows<R> {
        Rows {
            row: Row::default(),
            lines: Lines::new(source),
            waiting: Vec::new(),
            closer: None,
            comment_line: 0,
        }
    }

    pub fn end_input(&mut self) {
        self.lines.end_input();
    }

    /// Moves to the next row, if there is one.
    pub fn advance(&mut self) -> Result<bool, ParseError> {
        let row = &mut self.row;
        row.text.clear();
        row.tokens.clear();
        row.used = 0;
        if self.waiting.is_empty() {
            let Some(line) = self.lines.next()? else {
                return self.closer.map_or(Ok(false), |closer| {
                    let message = format!("a comment opens and never closes. End it with {closer}");
                    Err(ParseError::at(self.comment_line, message))
                });
            };
            row.line = line.number;
            let may_be_bare = line.encoding == Encoding::BYTES && self.closer.is_none();
            if may_be_bare && tokens::split_bare(line.bytes, &mut row.tokens) {
                return Ok(true);
            }
            row.tokens.clear();
            let text = line.encoding.decode(line.bytes);
            let Some(text) = text.as_deref().and_then(spelling::plain) else {
                let message = "this is binary data or damaged text. Save the board as plain text";
                return Err(ParseError::at(row.line, message));
            };
            let rows = text.rsplit('\n').map(spelling::without_list_mark);
            self.waiting.extend(rows.map(str::to_owned));
        }
        row.text = self.waiting.pop().unwrap_or_default();
        if self.closer.is_none() {
            self.comment_line = row.line;
        }
        tokens::split(&row.text, &mut self.closer, &mut row.tokens);
        Ok(true)
    }
}

//! Reads nested lists, as JSON, Python, Java, C++ and their like write them.
//!
//! The innermost brackets hold a row, and the brackets around those a table. Any further ones, such
//! as a call's, only wrap it.

use super::error::{ParseError, quoted};
use super::matrix::EMPTY;
use super::spelling::is_illegible;
use super::tokens::Token;
use super::unchecked::{Case, Input, Number, make_row, rows};
use crate::board::judges::Format;
use crate::text::counted;

const MAX_DEPTH: usize = 16;
const TOO_DEEP: &str = "brackets nest more than 16 deep, which is the limit. A board needs two";
const UNCLOSED: &str = "a bracket opens here and never closes. Check that all of it was copied";
const UNALIKE: &str = "a list's items are not all alike: a bracket is missing or extra, or a row \
                       is empty. Write each row out in brackets of its own";
const ALONE: &str = "this is one list of jumps, and a board needs two. Write `ladders = […]` and \
                     `snakes = […]`, or a matrix with -1 in each cell that has no jump";

/// A matrix, or one kind of jump.
#[derive(Default)]
pub(super) struct Table {
    pub line: usize,
    pub numbers: Vec<Number>,
    /// Whether its name says ladders (`true`) or snakes (`false`).
    named_ladders: Option<bool>,
}

#[derive(Default)]
pub(super) struct Lists {
    table: Table,
    depth: usize,
    /// How many brackets were open at the table's name, and at its first number.
    name_depth: usize,
    row_depth: usize,
    /// Where the open row starts among the numbers.
    row_start: usize,
    /// The first word since the last bracket. Only a type, a call or a name may stand there.
    word: Option<String>,
}

/// The brackets that were opened around a table, and have outlasted it. If the text ends inside
/// them, it may be a list of boards that has lost its last ones.
#[derive(Default)]
pub(super) struct Wrappers {
    open: usize,
    line: usize,
}

impl Wrappers {
    /// Counts the brackets between tables. A semicolon shows that they hold code, and no list.
    pub fn follow(&mut self, tokens: &[Token]) {
        for token in tokens {
            match token.kind {
                _ if self.open == 0 => return,
                b'[' => self.open += 1,
                b']' => self.open -= 1,
                b',' if token.text == ";" => self.open = 0,
                _ => {}
            }
        }
    }

    pub fn finish(&self) -> Result<(), ParseError> {
        match self.open {
            0 => Ok(()),
            _ => Err(ParseError::at(self.line, UNCLOSED)),
        }
    }
}

impl Lists {
    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    pub fn finish(&self) -> Result<(), ParseError> {
        match self.is_open() {
            true => Err(ParseError::at(self.table.line, UNCLOSED)),
            false => Ok(()),
        }
    }

    /// Takes the table's name from a shape that stands before it, as in `ladders = new Map`.
    pub fn name(&mut self, shape: &str) {
        let name = shape.rmatches(['l', 's']).next();
        self.table.named_ladders = name.map(|kind| kind == "l");
    }

    /// Takes tokens up to the end of a table, and says how many that was.
    pub fn take(
        &mut self,
        tokens: &[Token],
        line: usize,
        wrappers: &mut Wrappers,
    ) -> Result<(usize, Option<Table>), ParseError> {
        self.table.numbers.reserve(tokens.len().min(1024) / 2);
        let is_sign = |token: &Token| matches!(token.kind, b'=' | b':');
        for (at, token) in tokens.iter().enumerate() {
            let numbers = &mut self.table.numbers;
            let (is_empty, is_in_row) = (numbers.is_empty(), self.depth == self.row_depth);
            match token.kind {
                b'n' | b',' | b']' if self.word.is_some() => return Err(self.stray_word(line)),
                b'n' if is_empty || is_in_row => {
                    self.row_depth = self.depth;
                    numbers.push(Number::new(token.value, line));
                }
                b'[' if self.depth == MAX_DEPTH => return Err(ParseError::at(line, TOO_DEEP)),
                b'[' if is_empty || !is_in_row => {
                    if self.depth == 0 {
                        self.table.line = line;
                    }
                    (self.depth, self.word) = (self.depth + 1, None);
                }
                // With no rows, as in `ladders = {2: 89}`, every two numbers are a jump.
                b']' if self.depth <= self.name_depth + 1 && (is_in_row || is_empty) => {
                    numbers.chunks_mut(2).for_each(make_row);
                    let is_table = !is_empty || self.table.named_ladders.is_some();
                    return Ok((at + 1, Some(self.close(wrappers)).filter(|_| is_table)));
                }
                b']' if is_empty => self.depth -= 1,
                b']' if is_in_row && numbers.len() > self.row_start => {
                    make_row(&mut numbers[self.row_start..]);
                    (self.depth, self.row_start) = (self.depth - 1, numbers.len());
                }
                b']' if !is_in_row => return Ok((at + 1, Some(self.close(wrappers)))),
                b'n' | b'[' | b']' => return Err(ParseError::at(line, UNALIKE)),
                b',' | b':' | b'=' => {}
                b'>' if is_empty || at > 0 && tokens[at - 1].kind == b'n' => {}
                // The brackets so far wrap an answer too, which is no part of the table.
                b'o' if is_empty && self.depth > 0 => {
                    if wrappers.open > 0 {
                        wrappers.open += self.depth;
                    }
                    *self = Lists::default();
                    return Ok((at, None));
                }
                b'l' | b's' if is_empty && tokens.get(at + 1).is_some_and(is_sign) => {
                    self.table.named_ladders = Some(token.kind == b'l');
                    self.name_depth = self.depth;
                }
                _ => _ = self.word.get_or_insert_with(|| token.text.to_owned()),
            }
        }
        Ok((tokens.len(), None))
    }

    /// Ends the table at its closing bracket.
    fn close(&mut self, wrappers: &mut Wrappers) -> Table {
        if wrappers.open == 0 {
            wrappers.line = self.table.line;
        }
        wrappers.open += self.depth.saturating_sub(1);
        std::mem::take(self).table
    }

    fn stray_word(&self, line: usize) -> ParseError {
        let word = self.word.as_deref().unwrap_or_default();
        if word.contains(is_illegible) {
            return ParseError::illegible(line);
        }
        let cure = "Write every number out, with -1 for a cell that has no jump";
        let message = format!("{} stands where a whole number should", quoted(word));
        ParseError::at(line, format!("{message}. {cure}"))
    }
}

impl Table {
    /// No list of jumps has a -1, and every matrix has one on square 1.
    pub fn lists_jumps(&self) -> bool {
        let may_be_jump = |number: &Number| number.row_length == 2 || self.named_ladders.is_some();
        (self.numbers.iter()).all(|number| number.value != EMPTY && may_be_jump(number))
    }

    /// Reads this list of jumps and the next as one board. Unless named, ladders come first.
    pub fn join(&self, next: &Table) -> Result<Input, ParseError> {
        let ladders_first = (self.named_ladders).unwrap_or(next.named_ladders != Some(true));
        if !next.lists_jumps() || next.named_ladders == Some(ladders_first) {
            self.refuse_alone()?;
        }
        let mut jumps = rows(&self.numbers).chain(rows(&next.numbers));
        if let Some(row) = jumps.find(|row| row.len() != 2) {
            let count = counted(row.len(), "number");
            let message = format!("a jump has {count}. Write each as its start and its end");
            return Err(ParseError::at(row[0].line, message));
        }
        let mut kinds = [&self.numbers[..], &next.numbers];
        kinds.rotate_left(usize::from(!ladders_first));
        Ok(Case::of_pairs(self.line, kinds)?.only(Format::Cases))
    }

    pub fn refuse_alone(&self) -> Result<(), ParseError> {
        Err(ParseError::at(self.line, ALONE))
    }
}

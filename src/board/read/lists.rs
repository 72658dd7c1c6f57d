//! Reads nested lists, as JSON, Python, Java, C++ and their like write them.

use super::error::{ParseError, quoted};
use super::matrix::EMPTY;
use super::numbers::{Number, make_row, rows};
use super::prose::{is_output_word, names_ladders};
use super::spelling::is_illegible;
use super::tokens::Token;
use super::unchecked::{Case, Input};
use crate::board::judges::Format;
use crate::text::counted;

/// The most brackets that may be open at once. A matrix has two.
const MAX_DEPTH: usize = 16;

/// A list of lists of numbers: a matrix, or one kind of jump.
pub(super) struct Table {
    pub line: usize,
    pub numbers: Vec<Number>,
    /// Whether its name says ladders (`true`) or snakes (`false`).
    named_ladders: Option<bool>,
}

/// A bracket that is open.
struct List {
    line: usize,
    named_ladders: Option<bool>,
    /// Where its numbers start among those that are in no table yet.
    first: usize,
    is_call: bool,
    /// Whether it pairs numbers as `{95: 13, 97: 25}` does.
    is_map: bool,
    holds: Option<Item>,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Number,
    Row,
    Table,
}

#[derive(Default)]
pub(super) struct Lists {
    open: Vec<List>,
    numbers: Vec<Number>,
    pub tables: Vec<Table>,
    /// What the words since the last bracket say of the next list.
    named_ladders: Option<bool>,
    /// The first of those words. Only a type, a call or a name may stand there, before a bracket.
    word: Option<String>,
}

impl Lists {
    /// The line of the innermost bracket that is open.
    pub fn open_line(&self) -> Option<usize> {
        self.open.last().map(|list| list.line)
    }

    /// Takes the name from what stands before the first bracket, as in `ladders =`.
    pub fn name(&mut self, before: &[Token]) {
        self.named_ladders = match before {
            [.., Token::Word(name), Token::Equals | Token::Colon] | [.., Token::Word(name)] => {
                names_ladders(name)
            }
            _ => None,
        };
    }

    /// Takes tokens up to the outermost closing bracket, and says how many that was.
    pub fn take(&mut self, tokens: &[Token], line: usize) -> Result<usize, ParseError> {
        self.numbers.reserve(tokens.len().min(1024) / 2);
        for (at, token) in tokens.iter().enumerate() {
            if self.word.is_some()
                && let Token::Number(_) | Token::Comma | Token::Close = token
                && let Some(word) = self.word.take()
            {
                if is_output_word(&word) && matches!(token, Token::Number(_)) {
                    continue;
                } else if word.contains(is_illegible) {
                    return Err(ParseError::unreadable(line, &word));
                }
                let cure = "Write every number out, with -1 for a cell that has no jump";
                let message = format!("{} stands where a whole number should", quoted(&word));
                return Err(ParseError::at(line, format!("{message}. {cure}")));
            }
            match *token {
                Token::Number(value) => {
                    self.hold(Item::Number, line)?;
                    self.numbers.push(Number::new(value, line));
                }
                Token::Open if self.open.len() == MAX_DEPTH => {
                    let limit = format!("brackets nest more than {MAX_DEPTH} deep");
                    let message = format!("{limit}, which is the limit. A board needs two");
                    return Err(ParseError::at(line, message));
                }
                Token::Open => self.open.push(List {
                    line,
                    named_ladders: self.named_ladders.take(),
                    first: self.numbers.len(),
                    is_call: self.word.take().is_some(),
                    is_map: false,
                    holds: None,
                }),
                Token::Close => {
                    self.close()?;
                    if self.open.is_empty() {
                        return Ok(at + 1);
                    }
                }
                Token::Word(word) => {
                    self.named_ladders = self.named_ladders.or(names_ladders(word));
                    self.word.get_or_insert_with(|| word.to_owned());
                }
                Token::Arrow | Token::Colon => {
                    if let Some(list) = self.open.last_mut() {
                        list.is_map = true;
                    }
                }
                Token::Comma | Token::Equals => {}
            }
        }
        Ok(tokens.len())
    }

    fn close(&mut self) -> Result<(), ParseError> {
        let Some(list) = self.open.pop() else {
            return Ok(());
        };
        let numbers = &mut self.numbers[list.first..];
        let is_named = list.named_ladders.is_some();
        let has_all_pairs = self.open.is_empty() || is_named && (list.is_map || numbers.len() > 2);
        match list.holds {
            Some(Item::Table) => return self.hold(Item::Table, list.line),
            Some(Item::Number) if has_all_pairs => numbers.chunks_mut(2).for_each(make_row),
            Some(Item::Number) => {
                make_row(numbers);
                return self.hold(Item::Row, list.line);
            }
            // As in `print(Solution().snakesAndLadders(…))`.
            None if list.is_call && !is_named => return Ok(()),
            None | Some(Item::Row) => {}
        }
        // In `ladders = np.array([[…]])` the name is a bracket further out.
        let outer_name = || self.open.iter().rev().find_map(|outer| outer.named_ladders);
        self.tables.push(Table {
            line: list.line,
            named_ladders: list.named_ladders.or_else(outer_name),
            // Taking the whole list saves copying a matrix.
            numbers: match list.first {
                0 => std::mem::take(&mut self.numbers),
                first => self.numbers.split_off(first),
            },
        });
        self.hold(Item::Table, list.line)
    }

    /// Notes what the innermost list holds. All its items must be alike.
    fn hold(&mut self, item: Item, line: usize) -> Result<(), ParseError> {
        let held = self.open.last_mut().and_then(|it| it.holds.replace(item));
        if held.is_some_and(|held| held != item) {
            let message = "a list's items are not all alike: a bracket is missing or extra, or a \
                           row is empty. Write each row out in brackets of its own";
            return Err(ParseError::at(line, message));
        }
        Ok(())
    }
}

impl Table {
    /// No list of jumps has a -1, and every matrix has one on square 1.
    pub fn lists_jumps(&self) -> bool {
        let is_in_pair = |number: &Number| number.row_length == 2 && number.value != EMPTY;
        self.named_ladders.is_some() || self.numbers.iter().all(is_in_pair)
    }

    /// Reads this list of jumps and the next as one board. Unless named, ladders come first.
    pub fn join(&self, next: &Table) -> Result<Input, ParseError> {
        let ladders_first = (self.named_ladders).unwrap_or(next.named_ladders != Some(true));
        if !next.lists_jumps() || next.named_ladders == Some(ladders_first) {
            return Err(self.alone());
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

    /// The error for a list of jumps that has no second.
    pub fn alone(&self) -> ParseError {
        let message = "this is one list of jumps, and a board needs two. Write `ladders = […]` and \
                       `snakes = […]`, or a matrix with -1 in each cell that has no jump";
        ParseError::at(self.line, message)
    }
}

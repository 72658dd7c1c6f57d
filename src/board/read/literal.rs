//! Reads nested lists, as JSON, Python, Java, C++ and their like write them.

use std::collections::VecDeque;
use std::io::Read;

use super::ParseError;
use super::draft::Draft;
use super::error::quoted;
use super::pieces::Number;
use super::prose;
use super::rows::{Row, Rows};
use super::tokens::Token;
use crate::board::Rules;
use crate::text::counted;

/// The most brackets that may be open at once. A matrix has two.
const MAX_DEPTH: usize = 16;

/// A list of lists of numbers: a matrix, or one kind of jump.
pub(super) struct Table {
    pub line: usize,
    /// Row after row.
    pub numbers: Vec<Number>,
    /// Whether its name says ladders (`true`) or snakes (`false`).
    named_ladders: Option<bool>,
}

impl Table {
    pub fn rows(&self) -> impl Iterator<Item = &[Number]> {
        self.numbers.split_inclusive(|number| number.ends_row)
    }

    /// No list of jumps has a -1, and every matrix has one on square 1.
    pub fn lists_jumps(&self) -> bool {
        let has_empty_cell = || self.numbers.iter().any(|number| number.value == -1);
        self.named_ladders.is_some() || self.rows().all(|row| row.len() == 2) && !has_empty_cell()
    }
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
    holds: Holds,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Nothing,
    Numbers,
    Rows,
    Tables,
}

#[derive(Default)]
struct Literal {
    open: Vec<List>,
    numbers: Vec<Number>,
    tables: VecDeque<Table>,
    /// What the words since the last bracket or comma say of the next list.
    named_ladders: Option<bool>,
    /// The first of those words. Only a type, a call or a name may stand there, before a bracket.
    word: Option<String>,
}

/// Reads the literal that opens `start` tokens into the row, and gives its tables.
pub(super) fn read<R: Read>(
    rows: &mut Rows<R>,
    start: usize,
) -> Result<VecDeque<Table>, ParseError> {
    let mut literal = Literal::default();
    if let [.., name, Token::Equals | Token::Colon] | [.., name] = rows.row.rest()[..start] {
        literal.named_ladders = rows.row.word(name).and_then(prose::names_ladders);
    }
    rows.row.skip(start);
    loop {
        let used = literal.take(&rows.row)?;
        rows.row.skip(used);
        let Some(list) = literal.open.last() else {
            return Ok(literal.tables);
        };
        if !rows.advance()? {
            let message = "a bracket opens here and never closes. Check that the whole board was \
                           copied";
            return Err(ParseError::at(list.line, message));
        }
    }
}

impl Literal {
    /// Takes the row's tokens up to the last bracket, and says how many that was.
    fn take(&mut self, row: &Row) -> Result<usize, ParseError> {
        for (at, &token) in row.rest().iter().enumerate() {
            if let Token::Number(_) | Token::Comma | Token::Close = token
                && let Some(word) = self.word.take()
            {
                if prose::is_output_word(&word) && matches!(token, Token::Number(_)) {
                    continue;
                }
                let message = format!(
                    "{} stands where a whole number should. Write every number out, with -1 for a \
                     cell that has no jump",
                    quoted(&word)
                );
                return Err(ParseError::at(row.line, message));
            }
            match token {
                Token::Number(value) => {
                    self.hold(Holds::Numbers, row.line)?;
                    self.numbers.push(Number {
                        value,
                        line: row.line,
                        starts_row: false,
                        ends_row: false,
                    });
                }
                Token::Open => self.open(row.line)?,
                Token::Close => {
                    self.close()?;
                    if self.open.is_empty() {
                        return Ok(at + 1);
                    }
                }
                Token::Word(..) => {
                    let word = row.word(token).unwrap_or_default();
                    self.named_ladders = self.named_ladders.or(prose::names_ladders(word));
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
        Ok(row.rest().len())
    }

    fn open(&mut self, line: usize) -> Result<(), ParseError> {
        if self.open.len() == MAX_DEPTH {
            let message = format!(
                "brackets nest more than {MAX_DEPTH} deep, which is the limit. A board needs two"
            );
            return Err(ParseError::at(line, message));
        }
        self.open.push(List {
            line,
            is_call: self.word.take().is_some(),
            is_map: false,
            named_ladders: self.named_ladders.take(),
            first: self.numbers.len(),
            holds: Holds::Nothing,
        });
        Ok(())
    }

    fn close(&mut self) -> Result<(), ParseError> {
        let Some(list) = self.open.pop() else {
            return Ok(());
        };
        let numbers = &mut self.numbers[list.first..];
        match list.holds {
            Holds::Tables => return self.hold(Holds::Tables, list.line),
            // All the jumps of a kind in one pair of brackets.
            Holds::Numbers
                if self.open.is_empty()
                    || list.named_ladders.is_some() && (list.is_map || numbers.len() > 2) =>
            {
                for (at, number) in numbers.iter_mut().enumerate() {
                    number.ends_row = at % 2 == 1;
                }
            }
            Holds::Numbers => {
                if let Some(last) = numbers.last_mut() {
                    last.ends_row = true;
                }
                return self.hold(Holds::Rows, list.line);
            }
            // As in `print(Solution().snakesAndLadders(…))`.
            Holds::Nothing if list.is_call && list.named_ladders.is_none() => return Ok(()),
            Holds::Nothing | Holds::Rows => {}
        }
        // In `ladders = np.array([[…]])` the name is a bracket further out.
        let outer_name = || self.open.iter().rev().find_map(|outer| outer.named_ladders);
        let named_ladders = list.named_ladders.or_else(outer_name);
        self.tables.push_back(Table {
            line: list.line,
            // Taking the whole list saves copying a matrix.
            numbers: match list.first {
                0 => std::mem::take(&mut self.numbers),
                first => self.numbers.split_off(first),
            },
            named_ladders,
        });
        self.hold(Holds::Tables, list.line)
    }

    /// Notes what the innermost list holds. All its items must be alike.
    fn hold(&mut self, item: Holds, line: usize) -> Result<(), ParseError> {
        match self.open.last_mut() {
            Some(list) if list.holds == Holds::Nothing => list.holds = item,
            Some(list) if list.holds != item => {
                let message = "a list's items are not all alike: a bracket is missing or extra, or \
                               a row is empty. Write each row out in brackets of its own";
                return Err(ParseError::at(line, message));
            }
            _ => {}
        }
        Ok(())
    }
}

/// Reads the two lists that HackerRank's function takes. Unless named, ladders come first.
pub(super) fn read_jumps(
    first: Table,
    second: Option<Table>,
    draft: &mut Draft,
) -> Result<(), ParseError> {
    let second = second.filter(Table::lists_jumps);
    let second_name = second.as_ref().and_then(|table| table.named_ladders);
    let ladders_first = first.named_ladders.unwrap_or(second_name != Some(true));
    let Some(second) = second.filter(|_| second_name != Some(ladders_first)) else {
        let message = "this is one list of jumps, and a board needs two. Write `ladders = […]` and \
                       `snakes = […]`, or a matrix with -1 in each cell that has no jump";
        return Err(ParseError::at(first.line, message));
    };
    draft.start(Rules::HackerRank, 10);
    for (table, is_ladder) in [(&first, ladders_first), (&second, !ladders_first)] {
        for row in table.rows() {
            let &[start, end] = row else {
                let count = counted(row.len(), "number");
                let message = format!("a jump has {count}. Write each as its start and its end");
                return Err(ParseError::at(row[0].line, message));
            };
            draft
                .add_pair(start, end, is_ladder)
                .map_err(|bad| bad.error())?;
        }
    }
    draft.end_case(first.line, second.line);
    Ok(())
}

//! Holds the numbers and lists that have arrived, until they make an input.

use super::accepted::Accepted;
use super::error::ParseError;
use super::lists::{Lists, Table};
use super::numbers::{Number, make_row};
use super::tokens::Token;
use super::unchecked::Progress;
use super::{matrix, pairs};

#[derive(Default)]
pub(super) struct Partial {
    numbers: Vec<Number>,
    /// How many numbers there must be before they can make an input.
    wanted: usize,
    /// Where the last input of numbers ended.
    line_before: Option<usize>,
    /// The latest line that has a comma and fewer than two numbers.
    pub empty_cell: Option<usize>,
    pub lists: Lists,
    /// A list of one kind of jump, which waits for the other kind.
    half: Option<Table>,
}

impl Partial {
    pub fn has_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn add_row(
        &mut self,
        row: impl IntoIterator<Item = i32>,
        line: usize,
        accepted: &mut Accepted,
    ) -> Result<(), ParseError> {
        if let Some(half) = &self.half {
            return Err(half.alone());
        }
        let first = self.numbers.len();
        (self.numbers).extend(row.into_iter().map(|value| Number::new(value, line)));
        make_row(&mut self.numbers[first..]);
        // A row that is not pairs may show that the counts were misread.
        match self.numbers.len() >= self.wanted || self.numbers[first].row_length % 2 == 1 {
            true => self.read_numbers(false, accepted),
            false => Ok(()),
        }
    }

    /// Takes tokens up to the end of the nested lists, and says how many that was.
    pub fn add_lists(
        &mut self,
        tokens: &[Token],
        line: usize,
        accepted: &mut Accepted,
    ) -> Result<usize, ParseError> {
        let length = self.lists.take(tokens, line)?;
        for table in self.lists.tables.drain(..) {
            match self.half.take() {
                Some(half) => accepted.add(half.join(&table)?)?,
                None if table.lists_jumps() => self.half = Some(table),
                None => accepted.add(matrix::read(&table.numbers, table.line)?)?,
            }
        }
        Ok(length)
    }

    /// Accepts every input that the numbers make. `is_all` says that no more will come.
    pub fn read_numbers(
        &mut self,
        is_all: bool,
        accepted: &mut Accepted,
    ) -> Result<(), ParseError> {
        let mut used = 0;
        self.wanted = 0;
        while let rest @ [_, ..] = &self.numbers[used..] {
            let progress = matrix::read_grid(rest, is_all)
                .unwrap_or_else(|| pairs::read(rest, accepted.rules, is_all, self.line_before));
            match progress.map_err(|error| self.blame_empty_cell(rest).unwrap_or(error))? {
                Progress::Read(input, length) => {
                    used += length;
                    (self.line_before, self.empty_cell) = (Some(rest[length - 1].line), None);
                    accepted.add(input)?;
                }
                Progress::Needs(count) => {
                    self.wanted = rest.len() + count;
                    break;
                }
            }
        }
        self.numbers.drain(..used);
        Ok(())
    }

    /// A spreadsheet pads a lone count with a comma, so an empty cell is blamed only if the numbers
    /// cannot be read, and a pair follows it with no count to announce it.
    fn blame_empty_cell(&self, numbers: &[Number]) -> Option<ParseError> {
        let line = self.empty_cell?;
        let (before, after) = numbers.split_at(numbers.partition_point(|it| it.line <= line));
        let is_uncounted = match before {
            [] | [_] => true,
            [first, .., last] => first.row_length == 1 && last.line < line,
        };
        let message = "a cell is empty where a count should be. Write the number of ladders or of \
                       snakes in it";
        (is_uncounted && after.first()?.row_length == 2).then(|| ParseError::at(line, message))
    }

    /// Refuses an input that has started and is not whole.
    pub fn finish(&mut self, accepted: &mut Accepted) -> Result<(), ParseError> {
        if let Some(line) = self.lists.open_line() {
            let message = "a bracket opens here and never closes. Check that the whole board was \
                           copied";
            return Err(ParseError::at(line, message));
        }
        self.read_numbers(true, accepted)?;
        self.half.as_ref().map_or(Ok(()), |half| Err(half.alone()))
    }
}

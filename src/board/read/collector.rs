//! Holds numbers, lists and titles until they make an input, and checks that against its rules.

use std::collections::VecDeque;

use super::error::ParseError;
use super::lists::Table;
use super::report::Line;
use super::unchecked::{Input, Number, Progress, make_row, rules_of};
use super::{matrix, pairs, summary};
use crate::{Board, Rules};

#[derive(Default)]
pub(super) struct Collector {
    /// The rules that the caller asked for.
    pub rules: Option<Rules>,
    /// Inputs that the caller has not taken yet.
    pub ready: VecDeque<Vec<Board>>,
    pub last: Option<Input>,
    /// Whether an input has come since the last heading for one.
    pub follows_board: bool,
    /// Under a heading such as "Output", how many answers may still come.
    pub answers: Option<usize>,
    /// The latest line that has a comma and fewer than two numbers.
    pub empty_cell: Option<usize>,
    numbers: Vec<Number>,
    /// How many numbers there must be before they can make an input.
    wanted: usize,
    /// A list of one kind of jump, which waits for the other kind.
    half: Option<Table>,
    /// A report's title and its line. It stands for the board unless the report's input follows.
    title: Option<(Rules, String, usize)>,
    /// Whether the last input was a report's, which the table below the report repeats.
    is_reported: bool,
}

impl Collector {
    pub fn has_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn last_cases(&self) -> usize {
        self.last.as_ref().map_or(0, |last| last.cases.len())
    }

    /// Notes an output's heading, which gives some of the answers itself.
    pub fn expect_answers(&mut self, given: usize) {
        if !self.has_numbers() {
            self.answers = Some(self.last_cases().saturating_sub(given));
        }
    }

    pub fn add_row(
        &mut self,
        row: impl IntoIterator<Item = i32>,
        line: usize,
    ) -> Result<(), ParseError> {
        let first = self.numbers.len();
        (self.numbers).extend(row.into_iter().map(|value| Number::new(value, line)));
        make_row(&mut self.numbers[first..]);
        // A row that is not pairs may show that the counts were misread.
        match self.numbers.len() >= self.wanted || (self.numbers.len() - first) % 2 == 1 {
            true => self.read_numbers(false),
            false => Ok(()),
        }
    }

    /// Adds every input that the numbers make. `is_all` says that no more will come.
    pub fn read_numbers(&mut self, is_all: bool) -> Result<(), ParseError> {
        let mut used = 0;
        self.wanted = 0;
        while let rest @ [_, ..] = &self.numbers[used..] {
            let progress = matrix::read_grid(rest, is_all)
                .unwrap_or_else(|| pairs::read(rest, self.rules, is_all));
            match progress.map_err(|error| self.blame_empty_cell(rest).unwrap_or(error))? {
                Progress::Read(input, length) => {
                    used += length;
                    self.add(input)?;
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
        let (before, after) =
            numbers.split_at(numbers.partition_point(|number| number.line <= line));
        let is_counted = matches!(before, [a, .., z] if a.row_length > 1 || z.line == line);
        let message = "a cell is empty where a count should be. Write the count in it";
        (!is_counted && after.first()?.row_length == 2).then(|| ParseError::at(line, message))
    }

    pub fn add_table(&mut self, table: Table) -> Result<(), ParseError> {
        match self.half.take() {
            Some(half) => self.add(half.join(&table)?)?,
            None if table.lists_jumps() => self.half = Some(table),
            None => self.add(matrix::read(&table.numbers, table.line)?)?,
        }
        Ok(())
    }

    /// Takes a line of one of our reports or tables.
    pub fn report(&mut self, line: Line, number: usize) -> Result<(), ParseError> {
        match (line, &mut self.title) {
            (Line::MoreTitle(more), Some((_, title, _))) => *title += &format!(" {more}"),
            (Line::Title(rules, title), _) => {
                self.finish().and_then(|()| self.add_title())?;
                self.title = Some((rules, title.to_owned(), number));
            }
            (Line::TableRow(rules, cell), _) => {
                self.finish().and_then(|()| self.add_title())?;
                let input = summary::read_text(cell, number);
                let is_new = |input| !self.last.iter().any(|last| last.includes(input));
                if !std::mem::take(&mut self.is_reported) || input.as_ref().is_ok_and(is_new) {
                    self.check(input?, Some(rules))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds the board of a title that no input has followed.
    pub fn add_title(&mut self) -> Result<(), ParseError> {
        if let Some((rules, title, line)) = self.title.take() {
            self.check(summary::read_text(&title, line)?, Some(rules))?;
            self.is_reported = true;
        }
        Ok(())
    }

    pub fn add(&mut self, input: Input) -> Result<(), ParseError> {
        self.half.as_ref().map_or(Ok(()), Table::refuse_alone)?;
        if let Some((_, title, line)) = &self.title
            && summary::read_text(title, *line).is_ok_and(|title| !input.includes(&title))
        {
            self.add_title()?;
        }
        let named = self.title.take().map(|(rules, ..)| rules);
        self.is_reported = named.is_some();
        self.check(input, named)
    }

    fn check(&mut self, input: Input, named: Option<Rules>) -> Result<(), ParseError> {
        let rules = (self.rules.or(named)).unwrap_or_else(|| rules_of(input.format));
        let boards = input.boards(rules)?;
        match rules.judge().max_cases {
            most if boards.len() <= most => self.ready.push_back(boards),
            most => self.ready.extend(boards.chunks(most).map(Vec::from)),
        }
        (self.last, self.follows_board) = (Some(input), true);
        (self.answers, self.empty_cell) = (None, None);
        Ok(())
    }

    /// Refuses an input that has started and is not whole.
    pub fn finish(&mut self) -> Result<(), ParseError> {
        self.half.as_ref().map_or(Ok(()), Table::refuse_alone)?;
        self.read_numbers(true)
    }
}

//! Finds the data in a text, and passes over only what cannot be data.

use std::collections::VecDeque;
use std::io::Read;

use super::ParseError;
use super::literal::{self, Table};
use super::prose::{self, Numbers, Part, Prose};
use super::rows::Rows;
use super::summary::Summary;
use super::tokens::Token;

/// The numbers in the shortest board of pairs.
pub(super) const FEWEST_NUMBERS: usize = 6;

/// A number, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i32,
    pub line: usize,
    pub starts_row: bool,
    pub ends_row: bool,
}

pub(super) enum Piece {
    /// A row of numbers, which were added to the caller's.
    Numbers,
    Literal(VecDeque<Table>),
    Summary(Summary),
}

/// Where the reader is, which decides what words with numbers in them can be.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Before any board, where titles are.
    Top,
    AfterBoard,
    /// Under a heading such as "Output", where so many answers may still come.
    Notes {
        answers: usize,
    },
}

pub(super) struct Pieces<R> {
    rows: Rows<R>,
    place: Place,
    /// How many boards the last input held.
    cases: usize,
}

impl<R: Read> Pieces<R> {
    pub fn new(source: R) -> Pieces<R> {
        Pieces {
            rows: Rows::new(source),
            place: Place::Top,
            cases: 0,
        }
    }

    pub fn end_input(&mut self, cases: usize) {
        self.rows.end_input();
        self.place = Place::AfterBoard;
        self.cases = cases;
    }

    /// The piece that starts the next input.
    pub fn next(&mut self, numbers: &mut Vec<Number>) -> Result<Option<Piece>, ParseError> {
        loop {
            if self.rows.row.rest().is_empty() {
                if !self.rows.advance()? {
                    return Ok(None);
                }
                let row = &self.rows.row;
                if row.rest().is_empty() && prose::is_marked_output(&row.text) {
                    self.start_notes(0);
                }
                continue;
            }
            if !matches!(self.place, Place::Notes { .. }) {
                if self.take_bare_row(numbers) {
                    return Ok(Some(Piece::Numbers));
                } else if let Some(summary) = Summary::take(&mut self.rows.row) {
                    return Ok(Some(Piece::Summary(summary)));
                }
            }
            let (part, length) = prose::first_part(&self.rows.row);
            match part {
                Part::BeforeLiteral => {
                    let tables = literal::read(&mut self.rows, length)?;
                    if tables.is_empty() {
                        continue;
                    }
                    return Ok(Some(Piece::Literal(tables)));
                }
                Part::Numbers(found) if !self.passes_over(&found) => {
                    push_row(numbers, found.values.into_iter(), self.rows.row.line);
                    self.rows.row.skip(length);
                    return Ok(Some(Piece::Numbers));
                }
                Part::Numbers(_) => {}
                // More than the answers, and enough for a board.
                Part::Output { longest_run, .. }
                    if longest_run > self.cases.max(FEWEST_NUMBERS - 1) =>
                {
                    return Err(self.rows.row.unreadable());
                }
                Part::Output { answers, .. } => self.start_notes(answers),
                Part::Prose(prose) if !self.is_harmless(&prose) => {
                    return Err(self.rows.row.unreadable());
                }
                Part::Prose(prose) if prose.is_input => self.place = Place::Top,
                Part::Prose(_) => {}
            }
            self.rows.row.skip(length);
        }
    }

    /// Adds the next row of the input at hand, unless something else comes first.
    pub fn more(&mut self, numbers: &mut Vec<Number>) -> Result<bool, ParseError> {
        loop {
            while self.rows.row.rest().is_empty() {
                if !self.rows.advance()? {
                    return Ok(false);
                }
            }
            if self.take_bare_row(numbers) {
                return Ok(true);
            }
            match prose::first_part(&self.rows.row) {
                (Part::Numbers(found), length) if !found.is_input => {
                    push_row(numbers, found.values.into_iter(), self.rows.row.line);
                    self.rows.row.skip(length);
                    return Ok(true);
                }
                (Part::Prose(prose), length)
                    if !prose.is_input && prose.figures <= usize::from(prose.is_known) =>
                {
                    self.rows.row.skip(length);
                }
                _ => return Ok(false),
            }
        }
    }

    /// The error to give for an input that [`Self::more`] left short: `short` itself, unless a row
    /// that could not be read is to blame.
    pub fn blame(&self, short: ParseError) -> ParseError {
        match prose::first_part(&self.rows.row).0 {
            Part::Prose(prose) if prose.figures > 0 && !prose.is_input => {
                self.rows.row.unreadable()
            }
            _ => short,
        }
    }

    /// Takes a row that is numbers and nothing else, as nearly all are.
    fn take_bare_row(&mut self, numbers: &mut Vec<Number>) -> bool {
        let row = &mut self.rows.row;
        let rest = row.rest();
        let is_bare = rest.iter().all(|token| matches!(token, Token::Number(_)));
        if is_bare {
            push_row(numbers, prose::values(rest), row.line);
            row.skip(rest.len());
        }
        is_bare
    }

    fn start_notes(&mut self, answers_given: usize) {
        let answers = self.cases.saturating_sub(answers_given);
        self.place = Place::Notes { answers };
    }

    /// Whether the numbers are an answer, or belong to an explanation or a title.
    fn passes_over(&mut self, found: &Numbers) -> bool {
        let count = found.values.len();
        match &mut self.place {
            _ if found.is_input => false,
            Place::Notes { .. } if found.is_sentence => true,
            Place::Notes { answers } if count <= *answers => {
                *answers -= count;
                true
            }
            // As in "Saved on May 4, 2024".
            Place::Top => {
                found.is_sentence && matches!(found.values[..], [_, year] if year >= 1000)
            }
            _ => false,
        }
    }

    fn is_harmless(&self, prose: &Prose) -> bool {
        match self.place {
            _ if prose.figures == 0 => true,
            _ if !prose.is_wordy => false,
            Place::Notes { .. } => prose.longest_run < FEWEST_NUMBERS,
            Place::Top => prose.longest_run < 3,
            // Two figures may be a jump that the counts left out.
            Place::AfterBoard => prose.figures == 1 || prose.is_input && prose.longest_run < 2,
        }
    }
}

fn push_row(numbers: &mut Vec<Number>, values: impl Iterator<Item = i32>, line: usize) {
    let first = numbers.len();
    numbers.extend(values.map(|value| Number {
        value,
        line,
        starts_row: false,
        ends_row: false,
    }));
    if let Some(number) = numbers.get_mut(first) {
        number.starts_row = true;
    }
    if let Some(number) = numbers.last_mut() {
        number.ends_row = true;
    }
}

/// How many numbers there are up to the end of the first one's row.
pub(super) fn row_length(numbers: &[Number]) -> usize {
    let last = numbers.iter().position(|number| number.ends_row);
    last.map_or(numbers.len(), |last| last + 1)
}

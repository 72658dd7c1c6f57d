//! An input's jumps and the lines they came from, before the rules have judged them.

use std::ops::Range;

use super::ParseError;
use super::pieces::Number;
use crate::board::validate::{self, Problem};
use crate::board::{Board, BoardError, Jump, Rules};

/// The squares on a board that is written as pairs.
pub(super) const PAIR_SQUARES: usize = 100;

/// One draft serves a whole stream, which saves allocating for each input.
pub(super) struct Draft {
    /// The judge whose layout the input has.
    layout: Rules,
    side: usize,
    pub jumps: Vec<Jump>,
    /// Each jump's line.
    lines: Vec<usize>,
    /// Each case's jumps, and its first line.
    cases: Vec<(Range<usize>, usize)>,
    pub last_line: usize,
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            layout: Rules::Baekjoon,
            side: 0,
            jumps: Vec::new(),
            lines: Vec::new(),
            cases: Vec::new(),
            last_line: 0,
        }
    }
}

/// A pair that no rules allow where it stands.
#[derive(Clone, Copy)]
pub(super) struct BadPair {
    start: Number,
    end: Number,
    is_ladder: bool,
}

impl BadPair {
    pub fn error(self) -> ParseError {
        let (start, end) = (self.start.value, self.end.value);
        if let Some(off) = [self.start, self.end].iter().find(|n| square(n).is_none()) {
            let message = format!(
                "square {} is off the board. Use squares from 1 to {PAIR_SQUARES}",
                off.value
            );
            return ParseError::at(off.line, message);
        }
        let fault = match self.is_ladder {
            true if start == end => "a ladder's place but goes nowhere. Give it a higher end",
            true => {
                "a ladder's place but goes down. Write a ladder's base first, and check the number \
                 of ladders"
            }
            false => {
                "a snake's place but goes up. Write a snake's head first, and check the number of \
                 ladders"
            }
        };
        ParseError::at(self.start.line, format!("{start}→{end} is in {fault}"))
    }
}

fn square(number: &Number) -> Option<usize> {
    let square = usize::try_from(number.value).ok()?;
    (1..=PAIR_SQUARES).contains(&square).then_some(square)
}

impl Draft {
    pub fn start(&mut self, layout: Rules, side: usize) {
        (self.layout, self.side) = (layout, side);
        self.jumps.clear();
        self.lines.clear();
        self.cases.clear();
    }

    pub fn add(&mut self, jump: Jump, line: usize) {
        self.jumps.push(jump);
        self.lines.push(line);
    }

    /// Adds a pair that stands in a ladder's place or a snake's.
    pub fn add_pair(&mut self, start: Number, end: Number, is_ladder: bool) -> Result<(), BadPair> {
        match square(&start).zip(square(&end)).map(Jump::from) {
            Some(jump) if jump.is_ladder() == is_ladder => {
                self.add(jump, start.line);
                Ok(())
            }
            _ => Err(BadPair {
                start,
                end,
                is_ladder,
            }),
        }
    }

    pub fn end_case(&mut self, first_line: usize, last_line: usize) {
        let first = self.cases.last().map_or(0, |(jumps, _)| jumps.end);
        self.cases.push((first..self.jumps.len(), first_line));
        self.last_line = last_line;
    }

    /// The cases as boards, under `rules` or else the layout's own.
    pub fn boards(&self, rules: Option<Rules>) -> Result<Vec<Board>, ParseError> {
        let rules = rules.unwrap_or(self.layout);
        let board = |(jumps, line): &(Range<usize>, usize)| {
            Board::with_side(rules, self.side, self.jumps[jumps.clone()].iter().copied())
                .map_err(|error| self.explain(&error, jumps.start, *line))
        };
        self.cases.iter().map(board).collect()
    }

    pub fn is_valid_under(&self, rules: Rules) -> bool {
        let mut cases = self
            .cases
            .iter()
            .map(|(jumps, _)| &self.jumps[jumps.clone()]);
        cases.all(|jumps| validate::check(rules, self.side, jumps).is_ok())
    }

    /// Words the error of the case that starts on `case_line`, with jump number `first`.
    fn explain(&self, error: &BoardError, first: usize, case_line: usize) -> ParseError {
        let (jumps, lines) = (&self.jumps[first..], &self.lines[first..]);
        let mut cause = error.to_string();
        let (line, cure) = match error.problem {
            Problem::Side(_) => (case_line, "Use a 10 × 10 board"),
            Problem::Count { count: 0, .. } => (case_line, "Add one"),
            Problem::Count { .. } => (case_line, "Take some away"),
            Problem::NoWayUp => (case_line, "Take away one of the snakes that bar the way"),
            Problem::OffTheBoard { index, .. } | Problem::StartsOnCorner { index, .. } => {
                (lines[index], "Move the jump")
            }
            Problem::EndsOnCorner { index, .. } | Problem::PointsAtItself { index, .. } => {
                (lines[index], "Move its end")
            }
            Problem::SharedSquare {
                index,
                earlier,
                square,
            } => {
                let other = jumps[earlier];
                let (verb, limit) =
                    match (other.start == square, error.rules.judge().shares_squares) {
                        (true, true) => ("starts", "start"),
                        (true, false) => ("starts", "endpoint"),
                        (false, _) => ("ends", "endpoint"),
                    };
                cause = format!(
                    "square {square} already {verb} the {} on line {}, and {} allows one {limit} a \
                     square",
                    other.kind(),
                    lines[earlier],
                    error.rules.judge().title,
                );
                (lines[index], "Move one of the two")
            }
        };
        let message = match Rules::ALL.iter().find(|&&rules| self.is_valid_under(rules)) {
            Some(rules) => format!("{cause}. {cure}, or pass `--rules {rules}`, which allows it"),
            None => format!("{cause}. {cure}"),
        };
        ParseError::at(line, message)
    }
}

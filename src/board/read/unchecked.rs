//! An input's jumps and the lines they came from, before the rules have checked them.

use super::error::ParseError;
use crate::board::judges::Format;
use crate::board::validate::Problem;
use crate::board::{Board, BoardError, Jump, Rules};

/// The side of a board whose text does not give one.
pub(super) const USUAL_SIDE: usize = 10;
pub(super) const USUAL_SQUARES: usize = USUAL_SIDE * USUAL_SIDE;

/// A number that remembers where it stood.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i32,
    pub line: usize,
    /// How many numbers its row has.
    pub row_length: usize,
    pub starts_row: bool,
    pub ends_row: bool,
}

impl Number {
    /// A number that is in no row yet.
    pub fn new(value: i32, line: usize) -> Number {
        Number {
            value,
            line,
            row_length: 1,
            starts_row: false,
            ends_row: false,
        }
    }

    /// The value as a count or a square. A negative one is too large for either.
    pub fn size(self) -> usize {
        usize::try_from(self.value).unwrap_or(usize::MAX)
    }
}

/// Marks these numbers as one row.
pub(super) fn make_row(row: &mut [Number]) {
    let length = row.len();
    for (at, number) in row.iter_mut().enumerate() {
        (number.starts_row, number.ends_row) = (at == 0, at + 1 == length);
        number.row_length = length;
    }
}

pub(super) fn rows(mut numbers: &[Number]) -> impl Iterator<Item = &[Number]> {
    std::iter::from_fn(move || numbers.split_off(..numbers.first()?.row_length))
}

pub(super) struct Input {
    pub format: Format,
    pub cases: Vec<Case>,
}

pub(super) struct Case {
    pub line: usize,
    pub side: usize,
    /// Each jump, and its line.
    pub jumps: Vec<(Jump, usize)>,
}

/// What came of reading the numbers that have arrived.
pub(super) enum Progress {
    /// An input, and how many of the numbers it used.
    Read(Input, usize),
    /// It takes at least so many more.
    Needs(usize),
}

/// The rules that a format implies: those of the first judge that writes it.
pub(super) fn rules_of(format: Format) -> Rules {
    Rules::find(|rules| rules.judge().format == format).expect("every format has a judge")
}

/// The jump that two numbers make, if it can stand in a ladder's place or in a snake's.
fn jump(pair: &[Number], is_ladder: bool) -> Result<Jump, ParseError> {
    let jump = Jump::new(pair[0].size(), pair[1].size());
    let is_off = |number: &&Number| !(1..=USUAL_SQUARES).contains(&number.size());
    if let Some(Number { value, line, .. }) = pair.iter().find(is_off) {
        let message =
            format!("square {value} is off the board. Use squares from 1 to {USUAL_SQUARES}");
        return Err(ParseError::at(*line, message));
    }
    let fault = match is_ladder {
        _ if jump.is_ladder() == is_ladder => return Ok(jump),
        true if jump.start == jump.end => "ladder's place but goes nowhere. Give it a higher end",
        true => "ladder's place but goes down. Write its base first, and check the counts",
        false => "snake's place but goes up. Write its head first, and check the counts",
    };
    let message = format!("{jump} is in a {fault}");
    Err(ParseError::at(pair[0].line, message))
}

impl Case {
    /// A board of the usual size, from the starts and ends of its ladders and of its snakes.
    pub fn of_pairs(line: usize, kinds: [&[Number]; 2]) -> Result<Case, ParseError> {
        let mut jumps = Vec::with_capacity((kinds[0].len() + kinds[1].len()) / 2);
        for (numbers, is_ladder) in kinds.into_iter().zip([true, false]) {
            for pair in numbers.chunks_exact(2) {
                jumps.push((jump(pair, is_ladder)?, pair[0].line));
            }
        }
        let side = USUAL_SIDE;
        Ok(Case { line, side, jumps })
    }

    pub fn only(self, format: Format) -> Input {
        let cases = vec![self];
        Input { format, cases }
    }

    fn board(&self, rules: Rules) -> Result<Board, BoardError> {
        Board::with_side(rules, self.side, self.jumps.iter().map(|&(jump, _)| jump))
    }

    /// Gives the error its line and its cure.
    fn place(&self, error: &BoardError) -> ParseError {
        let line = error.index.map_or(self.line, |index| self.jumps[index].1);
        let cure = match error.problem {
            Problem::Side(_) => "Use a board of that size",
            Problem::Count(_, 0) => "Add one",
            Problem::Count(..) => "Take some away",
            Problem::NoWayUp => "Take away one of the snakes that bar the way",
            Problem::OffTheBoard(..) | Problem::StartsOnCorner(_) => "Move the jump",
            Problem::EndsOnCorner(_) | Problem::PointsAtItself(_) => "Move its end",
            Problem::SharedSquare(square) => {
                return ParseError::at(line, self.shared(square, error.rules));
            }
        };
        ParseError::at(line, format!("{error}. {cure}"))
    }

    /// Names the first jump that keeps this square for itself.
    fn shared(&self, square: usize, rules: Rules) -> String {
        let (judge, may_share_ends) = (rules.judge().title, rules.judge().shares_squares);
        let keeps = |jump: &Jump| jump.start == square || jump.end == square && !may_share_ends;
        let first = self.jumps.iter().find(|(jump, _)| keeps(jump));
        let (jump, line) = first.expect("two jumps share it");
        let verb = if jump.start == square {
            "starts"
        } else {
            "ends"
        };
        let limit = if may_share_ends { "start" } else { "endpoint" };
        format!(
            "square {square} already {verb} the {} on line {line}, and {judge} allows one {limit} \
             a square. Move one of the two",
            jump.kind()
        )
    }
}

impl Input {
    pub fn boards(&self, rules: Rules) -> Result<Vec<Board>, ParseError> {
        let other_rules = || Rules::find(|other| self.is_valid_under(other));
        let board = |case: &Case| {
            (case.board(rules)).map_err(|error| case.place(&error).or_use(other_rules()))
        };
        self.cases.iter().map(board).collect()
    }

    pub fn is_valid_under(&self, rules: Rules) -> bool {
        self.cases.iter().all(|case| case.board(rules).is_ok())
    }

    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        let jumps = self.cases.iter().flat_map(|case| &case.jumps);
        jumps.map(|&(jump, _)| jump)
    }

    /// Whether the other input says nothing that this one does not.
    pub fn includes(&self, other: &Input) -> bool {
        (other.jumps()).all(|jump| self.jumps().any(|own| own == jump))
    }
}

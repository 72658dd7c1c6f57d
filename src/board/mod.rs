//! Boards: what they hold, when they are valid, and how the judges write them.

pub(crate) mod judges;
pub(crate) mod read;
pub(crate) mod samples;
pub(crate) mod validate;
pub(crate) mod write;

use std::fmt;

use judges::Format;
pub use judges::Rules;
pub use read::ParseError;
pub use validate::BoardError;

/// The squares on the largest board that any judge allows.
pub(crate) const MAX_SQUARES: usize = 400;

/// The highest roll.
pub(crate) const DIE: usize = 6;

/// A ladder or a snake. Squares are numbered from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// A ladder's base or a snake's head.
    pub start: usize,
    /// A ladder's top or a snake's tail.
    pub end: usize,
}

impl Jump {
    /// The jump from `start` to `end`.
    pub const fn new(start: usize, end: usize) -> Jump {
        Jump { start, end }
    }

    /// Whether it goes up. Anything else is a snake, even a LeetCode cell that points at itself.
    pub const fn is_ladder(self) -> bool {
        self.end > self.start
    }

    /// `"ladder"` or `"snake"`.
    pub(crate) fn kind(self) -> &'static str {
        if self.is_ladder() { "ladder" } else { "snake" }
    }
}

impl From<(usize, usize)> for Jump {
    fn from((start, end): (usize, usize)) -> Jump {
        Jump { start, end }
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}→{}", self.start, self.end)
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A board that is valid under its rules. It displays as the judge's input.
///
/// ```
/// use ladderdiff::{Board, Rules};
///
/// let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)])?;
/// assert_eq!(board.to_string(), "1 1\n2 89\n95 3\n");
/// # Ok::<(), ladderdiff::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    side: usize,
    /// Ladders, then snakes. Each kind keeps the order it was given in, because some programs
    /// depend on it. A LeetCode matrix has no order, so there each kind is sorted.
    jumps: Vec<Jump>,
}

impl Board {
    /// A 10 × 10 board.
    ///
    /// # Errors
    ///
    /// If the rules do not allow these jumps.
    pub fn new<J: Into<Jump>>(
        rules: Rules,
        jumps: impl IntoIterator<Item = J>,
    ) -> Result<Board, BoardError> {
        Board::with_side(rules, 10, jumps)
    }

    /// A board of `side` × `side` squares.
    ///
    /// # Errors
    ///
    /// If the rules do not allow this side or these jumps.
    pub fn with_side<J: Into<Jump>>(
        rules: Rules,
        side: usize,
        jumps: impl IntoIterator<Item = J>,
    ) -> Result<Board, BoardError> {
        let jumps: Vec<Jump> = jumps.into_iter().map(Into::into).collect();
        validate::check(rules, side, &jumps)?;
        Ok(Board::unchecked(rules, side, jumps))
    }

    /// A board that skips validation: for jumps that are valid by construction, and for asking
    /// what a solver would say if a jump were gone.
    pub(crate) fn unchecked(rules: Rules, side: usize, mut jumps: Vec<Jump>) -> Board {
        if rules.judge().format == Format::Matrix {
            jumps.sort_unstable_by_key(|jump| (!jump.is_ladder(), jump.start));
        } else if !jumps.is_sorted_by_key(|jump| !jump.is_ladder()) {
            jumps.sort_by_key(|jump| !jump.is_ladder());
        }
        Board { rules, side, jumps }
    }

    /// The same rules and side with other jumps, if that is valid.
    pub(crate) fn with_jumps(&self, jumps: Vec<Jump>) -> Option<Board> {
        Board::with_side(self.rules, self.side, jumps).ok()
    }

    /// The same board with each jump's end moved, valid or not.
    pub(crate) fn with_ends(&self, end: impl Fn(Jump) -> usize) -> Board {
        let moved = |&jump: &Jump| Jump::new(jump.start, end(jump));
        Board::unchecked(
            self.rules,
            self.side,
            self.jumps.iter().map(moved).collect(),
        )
    }

    /// The same board without these jumps, valid or not.
    pub(crate) fn without(&self, gone: &[Jump]) -> Board {
        let mut board = self.clone();
        board.jumps.retain(|jump| !gone.contains(jump));
        board
    }

    /// Gives up the list of jumps, so that the next board can use its memory.
    pub(crate) fn into_jumps(self) -> Vec<Jump> {
        self.jumps
    }

    /// The rules that the board is valid under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of squares in a row.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The square to reach.
    pub fn last_square(&self) -> usize {
        self.side * self.side
    }

    /// The ladders and then the snakes, in the order of the judge's input.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The jumps that go up.
    pub fn ladders(&self) -> &[Jump] {
        &self.jumps[..self.jumps.partition_point(|jump| jump.is_ladder())]
    }

    /// The jumps that do not.
    pub fn snakes(&self) -> &[Jump] {
        &self.jumps[self.ladders().len()..]
    }

    /// Each jump's start and then its end.
    pub(crate) fn endpoints(&self) -> impl Iterator<Item = usize> {
        self.jumps.iter().flat_map(|jump| [jump.start, jump.end])
    }

    /// The jump that starts on `square`, if one does.
    pub fn jump_from(&self, square: usize) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| jump.start == square)
    }

    /// The board as LeetCode passes it: top row first, each cell -1 or a jump's end.
    pub fn to_matrix(&self) -> Vec<Vec<i32>> {
        let mut matrix = vec![vec![-1; self.side]; self.side];
        for jump in &self.jumps {
            let (row, column) = cell(self.side, jump.start);
            matrix[row][column] = jump.end as i32;
        }
        matrix
    }

    /// The jumps in a few words, such as "ladder 2→89, snake 95→3".
    pub(crate) fn summary(&self) -> String {
        let mut parts = Vec::new();
        if self.rules.judge().format == Format::Matrix {
            parts.push(format!("{0} × {0}", self.side));
        }
        for jumps in [self.ladders(), self.snakes()] {
            let listed: Vec<String> = jumps.iter().map(Jump::to_string).collect();
            match jumps {
                [] => {}
                [only] => parts.push(format!("{} {only}", only.kind())),
                [first, ..] => parts.push(format!("{}s {}", first.kind(), listed.join(" "))),
            }
        }
        if self.jumps.is_empty() {
            parts.push("no jumps".to_owned());
        }
        parts.join(", ")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({}: {})", self.rules, self.summary())
    }
}

/// A square's row from the top and column from the left. Square 1 is at the bottom left, and rows
/// alternate in direction.
pub(crate) fn cell(side: usize, square: usize) -> (usize, usize) {
    let (up, along) = ((square - 1) / side, (square - 1) % side);
    let column = if up % 2 == 0 { along } else { side - 1 - along };
    (side - 1 - up, column)
}

//! Decides whether jumps make a valid board. It shares no code with the generators, which it checks.

use super::{DIE, Jump, MAX_SQUARES, Rules};

/// Why some jumps do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.cause())]
pub struct BoardError {
    pub(crate) rules: Rules,
    pub(crate) problem: Problem,
}

/// The rule that was broken. An index counts the jumps in the order they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Side(usize),
    Count {
        kind: &'static str,
        count: usize,
    },
    OffTheBoard {
        index: usize,
        square: usize,
        last: usize,
    },
    /// A jump starts on the first or last square.
    StartsOnCorner {
        index: usize,
        square: usize,
    },
    /// A jump ends on the first or last square.
    EndsOnCorner {
        index: usize,
        square: usize,
    },
    PointsAtItself {
        index: usize,
        square: usize,
    },
    SharedSquare {
        index: usize,
        earlier: usize,
        square: usize,
    },
    NoWayUp,
}

impl BoardError {
    fn cause(&self) -> String {
        let judge = self.rules.judge().title;
        let limits = |range: std::ops::RangeInclusive<usize>| match range.into_inner() {
            (low, high) if low == high => format!("only {low}"),
            (low, high) => format!("{low} to {high}"),
        };
        match self.problem {
            Problem::Side(side) => {
                let sides = limits(self.rules.sides());
                format!("the board's side is {side}, and {judge} allows {sides}")
            }
            Problem::Count { kind, count } => {
                let counts = limits(self.rules.jumps_of_a_kind());
                format!("the board has {count} {kind}s, and {judge} allows {counts}")
            }
            Problem::OffTheBoard { square, last, .. } => {
                format!("square {square} is off the board, which runs from 1 to {last}")
            }
            Problem::StartsOnCorner { square, .. } => {
                format!("a jump starts on square {square}, and none may start on the first or last")
            }
            Problem::EndsOnCorner { square, .. } => {
                format!("a jump ends on square {square}, which {judge} does not allow")
            }
            Problem::PointsAtItself { square, .. } => {
                format!("a jump goes from square {square} to itself, which {judge} does not allow")
            }
            Problem::SharedSquare { square, .. } if self.rules.judge().shares_squares => {
                format!("two jumps start on square {square}")
            }
            Problem::SharedSquare { square, .. } => {
                format!("two jumps share square {square}, and {judge} allows one endpoint a square")
            }
            Problem::NoWayUp => {
                format!("the last square cannot be reached, which {judge} promises never happens")
            }
        }
    }
}

pub(crate) fn check(rules: Rules, side: usize, jumps: &[Jump]) -> Result<(), BoardError> {
    match first_problem(rules, side, jumps) {
        Some(problem) => Err(BoardError { rules, problem }),
        None => Ok(()),
    }
}

fn first_problem(rules: Rules, side: usize, jumps: &[Jump]) -> Option<Problem> {
    if !rules.sides().contains(&side) {
        return Some(Problem::Side(side));
    }
    let last = side * side;
    let mut taken = [false; MAX_SQUARES + 1];
    for (index, &Jump { start, end }) in jumps.iter().enumerate() {
        if let Some(square) = [start, end].into_iter().find(|s| !(1..=last).contains(s)) {
            return Some(Problem::OffTheBoard {
                index,
                square,
                last,
            });
        }
        if start == 1 || start == last {
            return Some(Problem::StartsOnCorner {
                index,
                square: start,
            });
        }
        if !rules.ends(last).contains(&end) {
            return Some(Problem::EndsOnCorner { index, square: end });
        }
        if start == end && !rules.judge().shares_squares {
            return Some(Problem::PointsAtItself {
                index,
                square: start,
            });
        }
        let exclusive = if rules.judge().shares_squares { 1 } else { 2 };
        for &square in &[start, end][..exclusive] {
            if std::mem::replace(&mut taken[square], true) {
                let earlier = jumps
                    .iter()
                    .position(|jump| [jump.start, jump.end][..exclusive].contains(&square))?;
                return Some(Problem::SharedSquare {
                    index,
                    earlier,
                    square,
                });
            }
        }
    }
    let ladders = jumps.iter().filter(|jump| jump.is_ladder()).count();
    for (kind, count) in [("ladder", ladders), ("snake", jumps.len() - ladders)] {
        if !rules.jumps_of_a_kind().contains(&count) {
            return Some(Problem::Count { kind, count });
        }
    }
    // It takes a die's worth of snakes in a row to close the way.
    let may_be_closed = jumps.len() - ladders >= DIE;
    if !rules.judge().allows_no_way_up && may_be_closed && !has_a_way_up(last, jumps) {
        return Some(Problem::NoWayUp);
    }
    None
}

fn has_a_way_up(last: usize, jumps: &[Jump]) -> bool {
    let mut landed = [false; MAX_SQUARES + 1];
    let mut ends = [0u16; MAX_SQUARES + 1];
    for jump in jumps {
        ends[jump.start] = jump.end as u16;
    }
    let mut stops = vec![1];
    while let Some(stop) = stops.pop() {
        for square in stop + 1..=last.min(stop + DIE) {
            if !std::mem::replace(&mut landed[square], true) {
                stops.push(match ends[square] {
                    0 => square,
                    end => usize::from(end),
                });
            }
        }
        if stop == last {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;

    /// Whether Baekjoon, HackerRank and LeetCode each allow the jumps.
    fn allowed(jumps: &[(usize, usize)]) -> Vec<bool> {
        let valid = |&rules| Board::new(rules, jumps.iter().copied()).is_ok();
        Rules::ALL.iter().map(valid).collect()
    }

    #[test]
    fn the_judges_differ_where_their_statements_do() {
        assert_eq!(allowed(&[(2, 99), (98, 3)]), [true, true, true]);
        assert_eq!(allowed(&[(2, 100), (98, 3)]), [false, true, true]);
        assert_eq!(allowed(&[(2, 99), (98, 1)]), [false, true, true]);
        assert_eq!(allowed(&[(2, 50), (50, 3)]), [false, false, true]);
        assert_eq!(allowed(&[(2, 50), (60, 50)]), [false, false, true]);
        assert_eq!(allowed(&[(2, 50), (60, 60)]), [false, false, true]);
        assert_eq!(allowed(&[(2, 50)]), [false, false, true]);
    }

    #[test]
    fn no_judge_allows_a_start_on_a_corner_or_two_on_one_square() {
        for bad in [(1, 9), (100, 9), (2, 9), (9, 101), (9, 0), (0, 9)] {
            assert_eq!(allowed(&[(2, 50), (60, 3), bad]), [false; 3], "{bad:?}");
        }
    }

    #[test]
    fn fifteen_of_a_kind_is_the_most_on_100_squares() {
        let board = |ladders| (0..ladders).map(|i| (2 + i, 40 + i)).chain([(90, 80)]);
        assert_eq!(allowed(&board(15).collect::<Vec<_>>()), [true; 3]);
        assert_eq!(
            allowed(&board(16).collect::<Vec<_>>()),
            [false, false, true]
        );
    }

    #[test]
    fn baekjoon_allows_a_wall_only_with_a_way_over_it() {
        let board = |ladder| (0..6).map(|i| (50 + i, 10 + i)).chain([ladder]);
        assert_eq!(
            allowed(&board((3, 9)).collect::<Vec<_>>()),
            [false, true, true]
        );
        assert_eq!(allowed(&board((3, 56)).collect::<Vec<_>>()), [true; 3]);
    }
}

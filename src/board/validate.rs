//! Decides whether jumps make a valid board. It shares no code with the generators, which it checks.

use super::{DIE, Jump, MAX_SQUARES, Rules};
use Problem::*;

/// Why some jumps do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.cause())]
pub struct BoardError {
    pub(crate) rules: Rules,
    pub(crate) problem: Problem,
    /// The jump to blame, if one is, counted in the order they were given.
    pub(crate) index: Option<usize>,
}

/// The rule that was broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Side(usize),
    /// The kind of jump, and how many there are.
    Count(&'static str, usize),
    /// The square, and the board's last.
    OffTheBoard(usize, usize),
    /// A corner is the first or last square.
    StartsOnCorner(usize),
    EndsOnCorner(usize),
    PointsAtItself(usize),
    SharedSquare(usize),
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
            Side(side) => {
                let sides = limits(self.rules.sides());
                format!("the board's side is {side}, and {judge} allows {sides}")
            }
            Count(kind, count) => {
                let counts = limits(self.rules.jumps_of_a_kind());
                format!("the board has {count} {kind}s, and {judge} allows {counts}")
            }
            OffTheBoard(square, last) => {
                format!("square {square} is off the board, which runs from 1 to {last}")
            }
            StartsOnCorner(square) => {
                format!("a jump starts on square {square}, and none may start on the first or last")
            }
            EndsOnCorner(square) => {
                format!("a jump ends on square {square}, which {judge} does not allow")
            }
            PointsAtItself(square) => {
                format!("a jump goes from square {square} to itself, which {judge} does not allow")
            }
            SharedSquare(square) if self.rules.judge().shares_squares => {
                format!("two jumps start on square {square}")
            }
            SharedSquare(square) => {
                format!("two jumps share square {square}, and {judge} allows one endpoint a square")
            }
            NoWayUp => {
                format!("the last square cannot be reached, which {judge} promises never happens")
            }
        }
    }
}

pub(crate) fn check(rules: Rules, side: usize, jumps: &[Jump]) -> Result<(), BoardError> {
    let refuse = |index, problem| {
        Err(BoardError {
            rules,
            problem,
            index,
        })
    };
    if !rules.sides().contains(&side) {
        return refuse(None, Side(side));
    }
    let (last, shares_squares) = (side * side, rules.judge().shares_squares);
    let mut taken = [false; MAX_SQUARES + 1];
    let mut take = |square: usize| std::mem::replace(&mut taken[square], true);
    for (index, &Jump { start, end }) in jumps.iter().enumerate() {
        let is_off = |square: &usize| !(1..=last).contains(square);
        let problem = match [start, end].into_iter().find(is_off) {
            Some(square) => OffTheBoard(square, last),
            _ if start == 1 || start == last => StartsOnCorner(start),
            _ if !rules.ends(last).contains(&end) => EndsOnCorner(end),
            _ if start == end && !shares_squares => PointsAtItself(start),
            _ if take(start) => SharedSquare(start),
            _ if !shares_squares && take(end) => SharedSquare(end),
            _ => continue,
        };
        return refuse(Some(index), problem);
    }
    let ladders = jumps.iter().filter(|jump| jump.is_ladder()).count();
    for (kind, count) in [("ladder", ladders), ("snake", jumps.len() - ladders)] {
        if !rules.jumps_of_a_kind().contains(&count) {
            return refuse(None, Count(kind, count));
        }
    }
    // It takes a die's worth of snakes in a row to close the way.
    let may_be_closed = jumps.len() - ladders >= DIE;
    if !rules.judge().allows_no_way_up && may_be_closed && !has_a_way_up(last, jumps) {
        return refuse(None, NoWayUp);
    }
    Ok(())
}

fn has_a_way_up(last: usize, jumps: &[Jump]) -> bool {
    let mut leads_to = Vec::from_iter((0..=last).map(Some));
    for jump in jumps {
        leads_to[jump.start] = Some(jump.end);
    }
    // Landing on a square takes it out of the table, so that each is landed on once.
    let mut stops = vec![1];
    while let Some(stop) = stops.pop() {
        if stop == last {
            return true;
        }
        let landings = &mut leads_to[stop + 1..=last.min(stop + DIE)];
        stops.extend(landings.iter_mut().filter_map(Option::take));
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
        let board =
            |ladders| Vec::from_iter((0..ladders).map(|i| (2 + i, 40 + i)).chain([(90, 80)]));
        assert_eq!(allowed(&board(15)), [true; 3]);
        assert_eq!(allowed(&board(16)), [false, false, true]);
    }

    #[test]
    fn baekjoon_allows_a_wall_only_with_a_way_over_it() {
        let board = |ladder| Vec::from_iter((0..6).map(|i| (50 + i, 10 + i)).chain([ladder]));
        assert_eq!(allowed(&board((3, 9))), [false, true, true]);
        assert_eq!(allowed(&board((3, 56))), [true; 3]);
    }
}

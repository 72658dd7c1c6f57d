//! Correct building blocks for the faulty solvers.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use ladderdiff::{Board, reference};

/// Where landing on each square leaves the player.
pub fn table(board: &Board) -> Vec<usize> {
    let mut to: Vec<usize> = (0..=board.last_square()).collect();
    for jump in board.jumps() {
        to[jump.start] = jump.end;
    }
    to
}

/// The squares that one roll can land on.
pub fn reach(from: usize, last: usize) -> RangeInclusive<usize> {
    from + 1..=last.min(from + 6)
}

/// The fewest rolls that cover a distance on an empty board.
pub fn walk(distance: usize) -> i64 {
    distance.div_ceil(6) as i64
}

/// The right answer, or -1.
pub fn shortest(board: &Board) -> i64 {
    reference::fewest_rolls(board).map_or(-1, |rolls| rolls as i64)
}

/// A search by levels, where `edit` may change each new level or end with an answer.
pub fn layered(board: &Board, mut edit: impl FnMut(i64, &mut Vec<usize>) -> Option<i64>) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut seen = vec![false; last + 1];
    seen[1] = true;
    let (mut level, mut rolls) = (vec![1], 0);
    while !level.is_empty() {
        rolls += 1;
        level = level
            .iter()
            .flat_map(|&from| reach(from, last).map(|hit| to[hit]))
            .filter(|&end| !std::mem::replace(&mut seen[end], true))
            .collect();
        if seen[last] {
            return rolls;
        }
        if let Some(answer) = edit(rolls, &mut level) {
            return answer;
        }
    }
    -1
}

/// A search whose routes carry a number, from 0, that `step(n, hit, end)` updates or vetoes.
pub fn tracked(board: &Board, step: impl Fn(usize, usize, usize) -> Option<usize>) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut seen = vec![Vec::new(); last + 1];
    let mut queue = VecDeque::from([(1, 0, 0)]);
    while let Some((from, state, rolls)) = queue.pop_front() {
        if from == last {
            return rolls;
        }
        for hit in reach(from, last) {
            let end = to[hit];
            if let Some(next) = step(state, hit, end).filter(|next| !seen[end].contains(next)) {
                seen[end].push(next);
                queue.push_back((end, next, rolls + 1));
            }
        }
    }
    -1
}

//! Faults that replace part of the search with arithmetic or an estimate.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::VecDeque;
use std::mem::replace;

use ladderdiff::Board;

use super::super::common::{layered, pruned, reach, shortest, table, walk};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    top_row_by_formula: Baekjoon, 10, [(18, 85), (97, 33), (96, 57), (94, 79), (95, 15)];
    estimate_too_high: Baekjoon, 10, [(55, 58), (57, 59), (73, 76), (25, 27), (65, 67), (99, 42)];
    weak_ladders_mean_seventeen: Baekjoon, 10, [(62, 63), (71, 59), (88, 83), (60, 13), (55, 23)];
    tiny_board_shortcut: LeetCode, 3, [(3, 1), (4, 1), (5, 2), (6, 1), (7, 2)];
    detour_costs_one_at_most: Baekjoon, 10, [(37, 95), (62, 83), (4, 58), (85, 51), (86, 84),
        (87, 9), (88, 44), (89, 43), (90, 25)];
    formula_without_ladders: LeetCode, 13, [(91, 24)];
    lower_bound_too_high: Baekjoon, 10, [(74, 79), (90, 94), (47, 54), (24, 30), (56, 63),
        (81, 55)];
    second_roll_goal_ladder: LeetCode, 14, [(7, 16), (13, 196)];
    lone_goal_ladder_by_formula: HackerRank, 10, [(78, 100), (49, 41), (48, 30)];
    jumps_within_rows: LeetCode, 3, [(7, 9)];
    smallest_input_by_formula: Baekjoon, 10, [(31, 91), (7, 6)];
    tie_break_outweighs_roll: Baekjoon, 10, [(5, 87), (7, 64), (10, 97), (6, 34), (67, 58)];
    wide_level_finishes: LeetCode, 5, [(2, 13), (3, 18), (4, 7), (5, 7), (6, 7), (19, 2), (20, 3),
        (21, 4), (22, 5), (23, 6), (24, 6)];
    three_rolls_unbeatable: LeetCode, 7, [(6, 20), (12, 49), (7, 6)];
};

/// Finishes by arithmetic once on the top row, as if it were clear.
fn top_row_by_formula(board: &Board) -> i64 {
    layered(board, |rolls, level| {
        let front = *level.iter().max()?;
        (front > 90).then(|| rolls + walk(100 - front))
    })
}

/// Runs A* with an estimate that counts the longest ladder but not the roll that reaches it.
fn estimate_too_high(board: &Board) -> i64 {
    let to = table(board);
    let stride = board
        .ladders()
        .iter()
        .map(|l| l.end - l.start)
        .fold(6, usize::max);
    let mut done = [false; 101];
    let mut heap = BinaryHeap::from([Reverse((0, 0, 1))]);
    while let Some(Reverse((_, rolls, from))) = heap.pop() {
        if from == 100 {
            return rolls as i64;
        }
        if !replace(&mut done[from], true) {
            for end in reach(from, 100).map(|hit| to[hit]) {
                let guess = rolls + 1 + (100 - end).div_ceil(stride);
                heap.push(Reverse((guess, rolls + 1, end)));
            }
        }
    }
    -1
}

/// Answers 17, as on an empty board, when no ladder gains the three squares that save a roll.
fn weak_ladders_mean_seventeen(board: &Board) -> i64 {
    if board.ladders().iter().all(|l| l.end - l.start < 3) {
        return 17;
    }
    shortest(&table(board))
}

/// Assumes that a board of side 3 can always be finished in two rolls.
fn tiny_board_shortcut(board: &Board) -> i64 {
    let rolls = shortest(&table(board));
    if board.side() <= 3 && rolls != 1 {
        2
    } else {
        rolls
    }
}

/// Scores the walk between jumps by formula, adding one roll at most for jumps in the way.
fn detour_costs_one_at_most(board: &Board) -> i64 {
    let to = table(board);
    let mut rolls = [999; 101];
    rolls[1] = 0;
    let mut queue = VecDeque::from([1]);
    while let Some(start) = queue.pop_front() {
        let mut plain = [999; 101];
        plain[start] = 0;
        for hit in start + 1..=100 {
            let exact = 1
                + (start.max(hit.saturating_sub(6))..hit)
                    .fold(999, |best, from| plain[from].min(best));
            let total = rolls[start] + exact.min(walk(hit - start) + 1);
            if to[hit] == hit {
                plain[hit] = exact;
            }
            if (to[hit] != hit || hit == 100) && total < rolls[to[hit]] {
                rolls[to[hit]] = total;
                queue.push_back(to[hit]);
            }
        }
    }
    rolls[100]
}

/// With no ladders, checks that the goal is reachable and then answers as for an empty board.
fn formula_without_ladders(board: &Board) -> i64 {
    let rolls = shortest(&table(board));
    if board.ladders().is_empty() && rolls > 0 {
        walk(board.last_square() - 1)
    } else {
        rolls
    }
}

/// Starts deepening at a lower bound that credits only the three longest ladders.
fn lower_bound_too_high(board: &Board) -> i64 {
    let mut gains: Vec<usize> = board.ladders().iter().map(|l| l.end - l.start).collect();
    gains.sort_unstable();
    let saved = gains.iter().rev().take(3).sum();
    shortest(&table(board)).max(walk(99_usize.saturating_sub(saved)))
}

/// Answers 2 for a ladder to the goal from squares 8 to 13, though jumps may bar the way to it.
fn second_roll_goal_ladder(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let rolls = shortest(&to);
    if rolls != 1 && (8..last.min(14)).any(|base| to[base] == last) {
        2
    } else {
        rolls
    }
}

/// When its only ladder ends on the goal, counts the walk to the base as if no snake were there.
fn lone_goal_ladder_by_formula(board: &Board) -> i64 {
    match board.ladders() {
        [only] if only.end == 100 => walk(only.start - 1),
        _ => shortest(&table(board)),
    }
}

/// Answers as for an empty board when no jump leaves its own row.
fn jumps_within_rows(board: &Board) -> i64 {
    let side = board.side();
    if board
        .jumps()
        .iter()
        .all(|j| (j.start - 1) / side == (j.end - 1) / side)
    {
        walk(board.last_square() - 1)
    } else {
        shortest(&table(board))
    }
}

/// With one ladder and one snake, adds the walks to and from the ladder instead of searching.
fn smallest_input_by_formula(board: &Board) -> i64 {
    match (board.ladders(), board.snakes()) {
        ([only], [_]) => walk(only.start - 1) + walk(100 - only.end),
        _ => shortest(&table(board)),
    }
}

/// Orders its queue by 32 times the rolls less the square, so the tie-break can outweigh a roll.
fn tie_break_outweighs_roll(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut best = vec![i64::MAX; last + 1];
    best[1] = 0;
    let mut heap = BinaryHeap::from([(1, 1)]);
    while let Some((_, from)) = heap.pop() {
        if from == last {
            return best[last];
        }
        for end in reach(from, last).map(|hit| to[hit]) {
            if best[from] + 1 < best[end] {
                best[end] = best[from] + 1;
                heap.push((end as i64 - 32 * best[end], end));
            }
        }
    }
    -1
}

/// Takes the goal to be one roll away once a level holds more than half of the squares.
fn wide_level_finishes(board: &Board) -> i64 {
    let last = board.last_square();
    layered(board, |rolls, level| {
        (2 * level.len() > last).then_some(rolls + 1)
    })
}

/// Keeps a snake-free answer of three rolls, as if a route with a snake always needed that many.
fn three_rolls_unbeatable(board: &Board) -> i64 {
    match pruned(board, |_, hit, end| end >= hit) {
        rolls @ 1..=3 => rolls,
        _ => shortest(&table(board)),
    }
}

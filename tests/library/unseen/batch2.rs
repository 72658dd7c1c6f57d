//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, shortest, table, tracked};
use super::{Board, Rules, Unseen};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "long_snakes_pruned",
        rules: Rules::Baekjoon,
        solve: long_snakes_pruned,
        side: 10,
        witness: &[(7, 78), (21, 95), (83, 15)],
    },
    Unseen {
        name: "stragglers_dropped",
        rules: Rules::Baekjoon,
        solve: stragglers_dropped,
        side: 10,
        witness: &[(12, 98), (3, 88), (94, 9)],
    },
    Unseen {
        name: "estimate_too_high",
        rules: Rules::Baekjoon,
        solve: estimate_too_high,
        side: 10,
        witness: &[(55, 58), (57, 59), (73, 76), (25, 27), (65, 67), (99, 42)],
    },
    Unseen {
        name: "weak_ladders_mean_seventeen",
        rules: Rules::Baekjoon,
        solve: weak_ladders_mean_seventeen,
        side: 10,
        witness: &[(62, 63), (71, 59), (88, 83), (60, 13), (55, 23)],
    },
    Unseen {
        name: "four_best_ladders",
        rules: Rules::Baekjoon,
        solve: four_best_ladders,
        side: 10,
        witness: &[
            (3, 12),
            (13, 95),
            (5, 64),
            (2, 66),
            (7, 28),
            (4, 77),
            (63, 58),
        ],
    },
    Unseen {
        name: "goal_ladder_means_reachable",
        rules: Rules::HackerRank,
        solve: goal_ladder_means_reachable,
        side: 10,
        witness: &[
            (96, 100),
            (88, 74),
            (89, 73),
            (90, 21),
            (91, 83),
            (92, 87),
            (93, 78),
        ],
    },
    Unseen {
        name: "no_snake_after_snake",
        rules: Rules::HackerRank,
        solve: no_snake_after_snake,
        side: 10,
        witness: &[(2, 73), (29, 96), (38, 24), (76, 35)],
    },
    Unseen {
        name: "table_one_short",
        rules: Rules::LeetCode,
        solve: table_one_short,
        side: 20,
        witness: &[
            (394, 79),
            (395, 375),
            (396, 75),
            (397, 216),
            (398, 369),
            (399, 367),
        ],
    },
    Unseen {
        name: "jump_within_reach_skipped",
        rules: Rules::LeetCode,
        solve: jump_within_reach_skipped,
        side: 18,
        witness: &[(306, 109), (307, 306)],
    },
    Unseen {
        name: "greedy_without_snakes",
        rules: Rules::LeetCode,
        solve: greedy_without_snakes,
        side: 12,
        witness: &[(17, 74), (20, 119)],
    },
];

/// Assumes that a snake longer than ten rolls is never worth taking.
fn long_snakes_pruned(board: &Board) -> i64 {
    pruned(board, |_, hit, end| hit <= end + 60)
}

/// Drops a square that trails the leader of its level by more than 80.
fn stragglers_dropped(board: &Board) -> i64 {
    layered(board, |_, level| {
        let front = *level.iter().max()?;
        level.retain(|&s| s + 80 >= front);
        None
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

/// Of the ladders in reach, tries only the four that end highest.
fn four_best_ladders(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end <= hit || reach(from, 100).filter(|&s| to[s] > s.max(end)).count() < 4
    })
}

/// Decides that the goal is reachable if a ladder ends on it, and then prints the unset distance 0.
fn goal_ladder_means_reachable(board: &Board) -> i64 {
    let rolls = shortest(&table(board));
    if board.ladders().iter().any(|l| l.end == 100) {
        rolls.max(0)
    } else {
        rolls
    }
}

/// Never slides down snakes on two rolls in a row.
fn no_snake_after_snake(board: &Board) -> i64 {
    tracked(board, |slid, hit, end| {
        (slid == 0 || end >= hit).then_some(usize::from(end < hit))
    })
}

/// Stops filling its jump table one square early, so the square before the goal is always plain.
fn table_one_short(board: &Board) -> i64 {
    let mut to = table(board);
    let square = board.last_square() - 1;
    to[square] = square;
    shortest(&to)
}

/// Skips a jump that ends within the same roll's reach, though that square may start a jump itself.
fn jump_within_reach_skipped(board: &Board) -> i64 {
    pruned(board, |from, hit, end| {
        end == hit || !(from + 1..=from + 6).contains(&end)
    })
}

/// With no snakes on the board, keeps only the highest square of each level.
fn greedy_without_snakes(board: &Board) -> i64 {
    layered(board, |_, level| {
        if board.snakes().is_empty() {
            *level = vec![*level.iter().max()?];
        }
        None
    })
}

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{pruned, reach, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};
use std::mem::replace;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "snake_tails_must_rise",
        rules: Rules::Baekjoon,
        solve: snake_tails_must_rise,
        side: 10,
        witness: &[(7, 59), (27, 94), (41, 21), (64, 35)],
    },
    Unseen {
        name: "smallest_input_by_formula",
        rules: Rules::Baekjoon,
        solve: smallest_input_by_formula,
        side: 10,
        witness: &[(31, 91), (7, 6)],
    },
    Unseen {
        name: "snake_needs_net_gain",
        rules: Rules::Baekjoon,
        solve: snake_needs_net_gain,
        side: 10,
        witness: &[(8, 58), (33, 99), (61, 54), (55, 30)],
    },
    Unseen {
        name: "sweeps_until_none_new",
        rules: Rules::Baekjoon,
        solve: sweeps_until_none_new,
        side: 10,
        witness: &[(22, 81), (38, 94), (3, 40), (41, 17), (83, 37)],
    },
    Unseen {
        name: "snake_must_span_a_top",
        rules: Rules::Baekjoon,
        solve: snake_must_span_a_top,
        side: 10,
        witness: &[(7, 59), (27, 94), (41, 21), (64, 35)],
    },
    Unseen {
        name: "wall_ladder_must_be_near",
        rules: Rules::HackerRank,
        solve: wall_ladder_must_be_near,
        side: 10,
        witness: &[
            (3, 80),
            (61, 11),
            (62, 12),
            (63, 13),
            (64, 14),
            (65, 15),
            (66, 16),
        ],
    },
    Unseen {
        name: "last_ladder_decides",
        rules: Rules::HackerRank,
        solve: last_ladder_decides,
        side: 10,
        witness: &[
            (3, 80),
            (4, 30),
            (61, 11),
            (62, 12),
            (63, 13),
            (64, 14),
            (65, 15),
            (66, 16),
        ],
    },
    Unseen {
        name: "best_of_six_jumps",
        rules: Rules::LeetCode,
        solve: best_of_six_jumps,
        side: 18,
        witness: &[
            (5, 51),
            (52, 277),
            (53, 75),
            (54, 309),
            (55, 196),
            (56, 227),
            (57, 186),
            (77, 323),
        ],
    },
    Unseen {
        name: "ladders_only_backward_pass",
        rules: Rules::LeetCode,
        solve: ladders_only_backward_pass,
        side: 7,
        witness: &[(11, 15), (15, 37)],
    },
    Unseen {
        name: "emptiness_scan_skips_top_row",
        rules: Rules::LeetCode,
        solve: emptiness_scan_skips_top_row,
        side: 3,
        witness: &[(7, 9)],
    },
];

/// Assumes that each snake on a best route ends higher than the snake before.
fn snake_tails_must_rise(board: &Board) -> i64 {
    tracked(board, |tail, hit, end| {
        if end < hit {
            (end > tail).then_some(end)
        } else {
            Some(tail)
        }
    })
}

/// With one ladder and one snake, adds the walks to and from the ladder instead of searching.
fn smallest_input_by_formula(board: &Board) -> i64 {
    match (board.ladders(), board.snakes()) {
        ([only], [_]) => walk(only.start - 1) + walk(100 - only.end),
        _ => shortest(&table(board)),
    }
}

/// Takes a snake only if a ladder above its tail ends more than a full roll past its head.
fn snake_needs_net_gain(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .ladders()
                .iter()
                .any(|l| l.start > end && l.end > hit + 6)
    })
}

/// Stops sweeping once a sweep reaches no new square, though distances may still be falling.
fn sweeps_until_none_new(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let mut fresh = true;
    while replace(&mut fresh, false) {
        for from in 1..100 {
            for hit in reach(from, 100) {
                if rolls[from] + 1 < rolls[to[hit]] {
                    fresh |= rolls[to[hit]] == 999;
                    rolls[to[hit]] = rolls[from] + 1;
                }
            }
        }
    }
    rolls[100]
}

/// Takes a snake only if some ladder ends between its tail and its head.
fn snake_must_span_a_top(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit || board.ladders().iter().any(|l| (end..hit).contains(&l.end))
    })
}

/// Looks for a ladder over a wall of snakes only on the six squares before it.
fn wall_ladder_must_be_near(board: &Board) -> i64 {
    let to = table(board);
    let shut = (7..95).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s) && (wall - 6..wall).all(|base| to[base] < wall)
    });
    if shut { -1 } else { shortest(&to) }
}

/// Overwrites its flag for a way over a wall at each ladder, so only the last one listed counts.
fn last_ladder_decides(board: &Board) -> i64 {
    let to = table(board);
    let shut = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .any(|wall| {
            !board
                .ladders()
                .last()
                .is_some_and(|l| l.start < wall && l.end > wall)
        });
    if shut { -1 } else { shortest(&to) }
}

/// When all six cells in reach hold jumps, follows only the one that ends highest.
fn best_of_six_jumps(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    pruned(board, |from, _, end| {
        reach(from, last).any(|s| to[s] == s) || reach(from, last).all(|s| to[s] <= end)
    })
}

/// With no snakes, works backward and gives a base the distance of its top, even to stand on.
fn ladders_only_backward_pass(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    if !board.snakes().is_empty() {
        return shortest(&to);
    }
    let mut rolls = vec![0; last + 1];
    for from in (1..last).rev() {
        rolls[from] = if to[from] > from {
            rolls[to[from]]
        } else {
            reach(from, last)
                .map(|hit| rolls[hit] + 1)
                .min()
                .unwrap_or(0)
        };
    }
    rolls[1]
}

/// Starts its scan for any jump at matrix row 1, and so may take the board for empty.
fn emptiness_scan_skips_top_row(board: &Board) -> i64 {
    let last = board.last_square();
    if board.jumps().iter().all(|j| j.start > last - board.side()) {
        walk(last - 1)
    } else {
        shortest(&table(board))
    }
}

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{pruned, reach, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "one_sweep_per_ladder",
        rules: Rules::Baekjoon,
        solve: one_sweep_per_ladder,
        side: 10,
        witness: &[(8, 58), (33, 99), (61, 54), (55, 30)],
    },
    Unseen {
        name: "snake_must_span_a_base",
        rules: Rules::Baekjoon,
        solve: snake_must_span_a_base,
        side: 10,
        witness: &[(7, 49), (35, 92), (50, 41), (43, 32)],
    },
    Unseen {
        name: "jumps_keyed_by_length",
        rules: Rules::Baekjoon,
        solve: jumps_keyed_by_length,
        side: 10,
        witness: &[(35, 50), (30, 45), (49, 93), (12, 29), (9, 6)],
    },
    Unseen {
        name: "bases_must_rise",
        rules: Rules::Baekjoon,
        solve: bases_must_rise,
        side: 10,
        witness: &[(60, 69), (2, 58), (37, 91), (73, 27)],
    },
    Unseen {
        name: "late_ladder_must_finish",
        rules: Rules::Baekjoon,
        solve: late_ladder_must_finish,
        side: 10,
        witness: &[(19, 76), (88, 89), (90, 22)],
    },
    Unseen {
        name: "first_wall_only",
        rules: Rules::HackerRank,
        solve: first_wall_only,
        side: 10,
        witness: &[
            (3, 40),
            (21, 5),
            (22, 6),
            (23, 7),
            (24, 8),
            (25, 9),
            (26, 10),
            (61, 11),
            (62, 12),
            (63, 13),
            (64, 14),
            (65, 15),
            (66, 16),
        ],
    },
    Unseen {
        name: "wall_with_a_gap",
        rules: Rules::HackerRank,
        solve: wall_with_a_gap,
        side: 10,
        witness: &[
            (3, 40),
            (67, 20),
            (61, 11),
            (62, 12),
            (63, 13),
            (65, 15),
            (66, 16),
        ],
    },
    Unseen {
        name: "opening_must_advance",
        rules: Rules::LeetCode,
        solve: opening_must_advance,
        side: 20,
        witness: &[(2, 1), (3, 2), (4, 1), (5, 4), (6, 5), (7, 1)],
    },
    Unseen {
        name: "round_trip_refused",
        rules: Rules::LeetCode,
        solve: round_trip_refused,
        side: 4,
        witness: &[(7, 14), (14, 1)],
    },
    Unseen {
        name: "own_jump_counts_as_taken",
        rules: Rules::LeetCode,
        solve: own_jump_counts_as_taken,
        side: 6,
        witness: &[(7, 19), (19, 30), (23, 30)],
    },
];

/// Sweeps the board once for each ladder, as if every snake taken were paid for by a ladder.
fn one_sweep_per_ladder(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    for _ in board.ladders() {
        for from in 1..100 {
            for hit in reach(from, 100) {
                rolls[to[hit]] = rolls[to[hit]].min(rolls[from] + 1);
            }
        }
    }
    rolls[100]
}

/// Takes a snake only if a ladder starts between its tail and its head.
fn snake_must_span_a_base(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .ladders()
                .iter()
                .any(|l| (end..hit).contains(&l.start))
    })
}

/// Keys the jumps in reach by their length, so the nearer of two equally long ones is lost.
fn jumps_keyed_by_length(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end == hit || !reach(from, 100).any(|later| later > hit && to[later] + hit == end + later)
    })
}

/// Refuses a ladder that starts below the base of the one before, even after a snake.
fn bases_must_rise(board: &Board) -> i64 {
    tracked(board, |base, hit, end| {
        if end > hit {
            (hit > base).then_some(hit)
        } else {
            Some(base)
        }
    })
}

/// Within two rolls of the goal, climbs a ladder only if it ends within one roll of it.
fn late_ladder_must_finish(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end <= hit || walk(100 - hit) > 2 || walk(100 - end) <= 1
    })
}

/// Stops checking after the first wall of snakes, so a second one with no way over prints 0.
fn first_wall_only(board: &Board) -> i64 {
    let to = table(board);
    match (2..95).find(|&wall| (wall..wall + 6).all(|s| to[s] < s)) {
        Some(wall) if (2..wall).all(|base| to[base] < wall) => -1,
        _ => shortest(&to).max(0),
    }
}

/// Calls six sorted heads a wall when they span 6 or less, not 5, and so overlooks a gap.
fn wall_with_a_gap(board: &Board) -> i64 {
    let to = table(board);
    let heads: Vec<usize> = (2..100).filter(|&s| to[s] < s).collect();
    let shut = heads
        .windows(6)
        .any(|wall| wall[5] - wall[0] <= 6 && (2..wall[5]).all(|s| to[s] <= wall[5]));
    if shut { -1 } else { shortest(&to) }
}

/// Answers -1 when squares 2 to 7 all hold jumps that stay among the first seven squares.
fn opening_must_advance(board: &Board) -> i64 {
    let to = table(board);
    if board.last_square() > 7 && (2..=7).all(|hit| to[hit] != hit && to[hit] <= 7) {
        -1
    } else {
        shortest(&to)
    }
}

/// Refuses a jump onto a cell that points back at the player's square, as if it were a round trip.
fn round_trip_refused(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, _, end| to[end] != from)
}

/// Skips a jump with the same end as the one under the player, as if that one had been taken.
fn own_jump_counts_as_taken(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| end == hit || to[from] != end)
}

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, search, shortest, table};
use super::{Board, Rules, Unseen};
use std::mem::replace;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "digits_run_together",
        rules: Rules::Baekjoon,
        solve: digits_run_together,
        side: 10,
        witness: &[
            (20, 36),
            (19, 54),
            (22, 57),
            (23, 50),
            (25, 86),
            (2, 17),
            (21, 7),
        ],
    },
    Unseen {
        name: "three_rounds_in_input_order",
        rules: Rules::Baekjoon,
        solve: three_rounds_in_input_order,
        side: 10,
        witness: &[(91, 96), (64, 85), (57, 58), (2, 51), (80, 66)],
    },
    Unseen {
        name: "same_row_snakes_pruned",
        rules: Rules::Baekjoon,
        solve: same_row_snakes_pruned,
        side: 10,
        witness: &[(11, 37), (36, 98), (39, 32)],
    },
    Unseen {
        name: "window_ends_checked",
        rules: Rules::Baekjoon,
        solve: window_ends_checked,
        side: 10,
        witness: &[(6, 51), (4, 56), (53, 95), (5, 46), (82, 71)],
    },
    Unseen {
        name: "lower_half_abandoned",
        rules: Rules::Baekjoon,
        solve: lower_half_abandoned,
        side: 10,
        witness: &[
            (34, 99),
            (5, 83),
            (93, 52),
            (94, 24),
            (95, 70),
            (96, 90),
            (97, 12),
            (98, 37),
        ],
    },
    Unseen {
        name: "wall_of_exactly_six",
        rules: Rules::HackerRank,
        solve: wall_of_exactly_six,
        side: 10,
        witness: &[
            (2, 15),
            (88, 74),
            (89, 73),
            (90, 21),
            (91, 83),
            (92, 87),
            (93, 78),
            (94, 81),
        ],
    },
    Unseen {
        name: "level_checksum_repeats",
        rules: Rules::HackerRank,
        solve: level_checksum_repeats,
        side: 10,
        witness: &[(17, 66), (11, 91), (6, 85), (92, 55), (95, 86)],
    },
    Unseen {
        name: "snake_needs_ladder_ahead",
        rules: Rules::LeetCode,
        solve: snake_needs_ladder_ahead,
        side: 18,
        witness: &[(306, 109), (307, 306)],
    },
    Unseen {
        name: "two_ladders_to_goal",
        rules: Rules::LeetCode,
        solve: two_ladders_to_goal,
        side: 15,
        witness: &[(7, 183), (71, 225), (117, 225), (186, 225)],
    },
    Unseen {
        name: "farthest_plain_defaults_to_six",
        rules: Rules::LeetCode,
        solve: farthest_plain_defaults_to_six,
        side: 20,
        witness: &[
            (5, 107),
            (6, 39),
            (7, 227),
            (8, 98),
            (9, 108),
            (10, 65),
            (12, 255),
        ],
    },
];

/// Drops repeated input lines by their digits without the space, so `2 34` hides `23 4`.
fn digits_run_together(board: &Board) -> i64 {
    let mut to: Vec<usize> = (0..=100).collect();
    let mut keys = Vec::new();
    for jump in board.jumps() {
        let key = jump.start * if jump.end < 10 { 10 } else { 100 } + jump.end;
        if !keys.contains(&key) {
            keys.push(key);
            to[jump.start] = jump.end;
        }
    }
    shortest(&to)
}

/// Relaxes the jumps in input order for three rounds, which is too few for some orders.
fn three_rounds_in_input_order(board: &Board) -> i64 {
    let to = table(board);
    let mut rolls = [999; 101];
    let spread = |rolls: &mut [i64; 101], start: usize| {
        for from in start..100 {
            for hit in reach(from, 100).filter(|&hit| to[hit] == hit) {
                rolls[hit] = rolls[hit].min(rolls[from] + 1);
            }
        }
    };
    rolls[1] = 0;
    spread(&mut rolls, 1);
    for jump in (0..3).flat_map(|_| board.jumps()) {
        let best = (jump.start.saturating_sub(6)..jump.start)
            .fold(999, |best, from| rolls[from].min(best));
        if best + 1 < rolls[jump.end] {
            rolls[jump.end] = best + 1;
            spread(&mut rolls, jump.end);
        }
    }
    rolls[100]
}

/// Steps around a snake that stays within its row, as if it could not lead anywhere new.
fn same_row_snakes_pruned(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit || (hit - 1) / 10 != (end - 1) / 10
    })
}

/// Skips a square whose rolls of 1 and 6 were both tried before, assuming those between were too.
fn window_ends_checked(board: &Board) -> i64 {
    let (to, mut tried) = (table(board), [false; 107]);
    search(100, |from| {
        if tried[from + 1] && tried[from + 6] {
            return Vec::new();
        }
        tried[from + 1..=from + 6].fill(true);
        reach(from, 100).map(|hit| to[hit]).collect()
    })
}

/// Once a level reaches the top row, drops its squares in the lower half of the board.
fn lower_half_abandoned(board: &Board) -> i64 {
    layered(board, |_, level| {
        if level.iter().any(|&square| square > 90) {
            level.retain(|&square| square > 50);
        }
        None
    })
}

/// Expects a dead end only from a run of exactly six snake heads, so a longer run prints 0.
fn wall_of_exactly_six(board: &Board) -> i64 {
    let to = table(board);
    let heads: Vec<bool> = (0..=100).map(|square| to[square] < square).collect();
    let walled = heads
        .chunk_by(|a, b| a == b)
        .any(|run| run[0] && run.len() == 6);
    if walled {
        shortest(&to)
    } else {
        shortest(&to).max(0)
    }
}

/// Takes two levels in a row with the same size and sum for a loop, and answers -1.
fn level_checksum_repeats(board: &Board) -> i64 {
    let mut before = (0, 0);
    layered(board, |_, level| {
        let now = (level.len(), level.iter().sum::<usize>());
        (replace(&mut before, now) == now).then_some(-1)
    })
}

/// Takes a snake only if a ladder starts above its tail, which may be a foothold among heads.
fn snake_needs_ladder_ahead(board: &Board) -> i64 {
    let base = board.ladders().iter().fold(0, |base, l| l.start.max(base));
    pruned(board, |_, hit, end| end >= hit || end < base)
}

/// Remembers only the two lowest ladders to the goal.
fn two_ladders_to_goal(board: &Board) -> i64 {
    let (mut to, last) = (table(board), board.last_square());
    for (square, end) in to
        .iter_mut()
        .enumerate()
        .filter(|(_, end)| **end == last)
        .skip(2)
    {
        *end = square;
    }
    shortest(&to)
}

/// Tries the jumps and the farthest plain square, which defaults to a roll of 6 if there is none.
fn farthest_plain_defaults_to_six(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    search(last, |from| {
        let plain = reach(from, last).rfind(|&hit| to[hit] == hit);
        reach(from, last)
            .filter(|&hit| to[hit] != hit)
            .map(|hit| to[hit])
            .chain([plain.unwrap_or(last.min(from + 6))])
    })
}

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{pruned, reach, search, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};
use std::mem::replace;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "short_snakes_skipped",
        rules: Rules::Baekjoon,
        solve: short_snakes_skipped,
        side: 10,
        witness: &[(6, 62), (61, 97), (63, 59)],
    },
    Unseen {
        name: "only_ladders_set_changed",
        rules: Rules::Baekjoon,
        solve: only_ladders_set_changed,
        side: 10,
        witness: &[(19, 53), (25, 93), (3, 64), (70, 39), (43, 20)],
    },
    Unseen {
        name: "ladder_must_repay_snake",
        rules: Rules::Baekjoon,
        solve: ladder_must_repay_snake,
        side: 10,
        witness: &[(54, 98), (37, 48), (17, 68), (70, 32)],
    },
    Unseen {
        name: "close_tails_merged",
        rules: Rules::Baekjoon,
        solve: close_tails_merged,
        side: 10,
        witness: &[(38, 96), (5, 67), (69, 37), (71, 41)],
    },
    Unseen {
        name: "snakes_need_credit",
        rules: Rules::Baekjoon,
        solve: snakes_need_credit,
        side: 10,
        witness: &[(7, 59), (27, 94), (41, 21), (64, 35)],
    },
    Unseen {
        name: "wall_within_one_row",
        rules: Rules::HackerRank,
        solve: wall_within_one_row,
        side: 10,
        witness: &[
            (3, 40),
            (58, 11),
            (59, 12),
            (60, 13),
            (61, 14),
            (62, 15),
            (63, 16),
        ],
    },
    Unseen {
        name: "lone_goal_ladder_by_formula",
        rules: Rules::HackerRank,
        solve: lone_goal_ladder_by_formula,
        side: 10,
        witness: &[(78, 100), (49, 41), (48, 30)],
    },
    Unseen {
        name: "next_six_visited",
        rules: Rules::LeetCode,
        solve: next_six_visited,
        side: 14,
        witness: &[(3, 26), (26, 186)],
    },
    Unseen {
        name: "snake_row_is_a_wall",
        rules: Rules::LeetCode,
        solve: snake_row_is_a_wall,
        side: 5,
        witness: &[(16, 10), (17, 8), (18, 5), (19, 3), (20, 10)],
    },
    Unseen {
        name: "jumps_within_rows",
        rules: Rules::LeetCode,
        solve: jumps_within_rows,
        side: 3,
        witness: &[(7, 9)],
    },
];

/// Steps around a snake of six squares or fewer, as if a smaller roll always reached its tail.
fn short_snakes_skipped(board: &Board) -> i64 {
    pruned(board, |_, hit, end| end >= hit || hit - end > 6)
}

/// Sets its flag for another sweep only in the ladder branch.
fn only_ladders_set_changed(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let mut changed = true;
    while replace(&mut changed, false) {
        for from in 1..100 {
            for hit in reach(from, 100) {
                if rolls[from] + 1 < rolls[to[hit]] {
                    rolls[to[hit]] = rolls[from] + 1;
                    changed |= to[hit] > hit;
                }
            }
        }
    }
    rolls[100]
}

/// Refuses a ladder that ends below the head of the snake just taken, as a net loss.
fn ladder_must_repay_snake(board: &Board) -> i64 {
    tracked(board, |head, hit, end| {
        if end > hit {
            (end > head).then_some(0)
        } else {
            Some(if end < hit { hit } else { head })
        }
    })
}

/// Of two snakes in reach whose tails are within a roll of each other, takes only the higher tail.
fn close_tails_merged(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end >= hit
            || !reach(from, 100)
                .any(|other| to[other] < other && reach(end, 100).contains(&to[other]))
    })
}

/// Allows a snake only if the route has climbed more ladders than it has taken snakes.
fn snakes_need_credit(board: &Board) -> i64 {
    tracked(board, |credit, hit, end| {
        if end < hit {
            credit.checked_sub(1)
        } else {
            Some(15.min(credit + usize::from(end > hit)))
        }
    })
}

/// Looks for six snake heads in a row within each row only, so a wall round a corner prints 0.
fn wall_within_one_row(board: &Board) -> i64 {
    let to = table(board);
    let rolls = shortest(&to);
    let walled = (1..95).any(|first| (first - 1) % 10 < 5 && (first..first + 6).all(|s| to[s] < s));
    if walled { rolls } else { rolls.max(0) }
}

/// When its only ladder ends on the goal, counts the walk to the base as if no snake were there.
fn lone_goal_ladder_by_formula(board: &Board) -> i64 {
    match board.ladders() {
        [only] if only.end == 100 => walk(only.start - 1),
        _ => shortest(&table(board)),
    }
}

/// Skips a square whose next six are all visited, though a jump may have ended on one unplayed.
fn next_six_visited(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut seen = vec![false; last + 1];
    search(last, |from| {
        if reach(from, last).all(|hit| seen[hit]) {
            return Vec::new();
        }
        reach(from, last)
            .map(|hit| to[hit])
            .inspect(|&end| seen[end] = true)
            .collect()
    })
}

/// Answers -1 when a whole row holds snakes, though a ladder or a long roll may clear it.
fn snake_row_is_a_wall(board: &Board) -> i64 {
    let (to, side) = (table(board), board.side());
    if (0..side).any(|row| (1..=side).all(|k| to[row * side + k] < row * side + k)) {
        -1
    } else {
        shortest(&to)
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

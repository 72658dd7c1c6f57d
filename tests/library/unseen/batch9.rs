//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};
use std::collections::VecDeque;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "six_tops_per_row",
        rules: Rules::Baekjoon,
        solve: six_tops_per_row,
        side: 10,
        witness: &[
            (87, 99),
            (88, 93),
            (74, 91),
            (76, 95),
            (81, 97),
            (84, 92),
            (11, 94),
            (40, 7),
        ],
    },
    Unseen {
        name: "detour_costs_one_at_most",
        rules: Rules::Baekjoon,
        solve: detour_costs_one_at_most,
        side: 10,
        witness: &[
            (37, 95),
            (62, 83),
            (4, 58),
            (85, 51),
            (86, 84),
            (87, 9),
            (88, 44),
            (89, 43),
            (90, 25),
        ],
    },
    Unseen {
        name: "low_snakes_pruned",
        rules: Rules::Baekjoon,
        solve: low_snakes_pruned,
        side: 10,
        witness: &[(7, 23), (21, 84), (26, 20)],
    },
    Unseen {
        name: "eighteen_ranges_per_level",
        rules: Rules::Baekjoon,
        solve: eighteen_ranges_per_level,
        side: 10,
        witness: &[
            (49, 55),
            (10, 93),
            (5, 70),
            (4, 82),
            (17, 34),
            (18, 22),
            (51, 53),
            (81, 46),
            (98, 62),
            (85, 47),
            (97, 66),
            (91, 39),
            (90, 27),
            (79, 29),
        ],
    },
    Unseen {
        name: "no_snake_after_three_ladders",
        rules: Rules::Baekjoon,
        solve: no_snake_after_three_ladders,
        side: 10,
        witness: &[(63, 97), (66, 72), (42, 64), (4, 31), (77, 60)],
    },
    Unseen {
        name: "wall_count_survives_ladder",
        rules: Rules::HackerRank,
        solve: wall_count_survives_ladder,
        side: 10,
        witness: &[
            (53, 73),
            (48, 44),
            (49, 5),
            (50, 37),
            (51, 36),
            (52, 47),
            (54, 41),
        ],
    },
    Unseen {
        name: "never_back_behind_wall",
        rules: Rules::HackerRank,
        solve: never_back_behind_wall,
        side: 10,
        witness: &[
            (2, 61),
            (39, 94),
            (79, 38),
            (43, 17),
            (44, 35),
            (45, 22),
            (46, 37),
            (47, 11),
            (48, 31),
        ],
    },
    Unseen {
        name: "snakes_ahead_mean_dead_end",
        rules: Rules::LeetCode,
        solve: snakes_ahead_mean_dead_end,
        side: 15,
        witness: &[
            (71, 214),
            (215, 50),
            (216, 189),
            (217, 29),
            (218, 67),
            (219, 216),
            (220, 38),
        ],
    },
    Unseen {
        name: "parallel_ladders_merged",
        rules: Rules::LeetCode,
        solve: parallel_ladders_merged,
        side: 8,
        witness: &[(2, 34), (3, 35), (20, 64), (35, 16)],
    },
    Unseen {
        name: "formula_without_ladders",
        rules: Rules::LeetCode,
        solve: formula_without_ladders,
        side: 13,
        witness: &[(91, 24)],
    },
];

/// Files ladders under the row where they end, with room for six in each.
fn six_tops_per_row(board: &Board) -> i64 {
    let (mut to, mut count) = (table(board), [0; 10]);
    for ladder in board.ladders() {
        count[(ladder.end - 1) / 10] += 1;
        if count[(ladder.end - 1) / 10] > 6 {
            to[ladder.start] = ladder.start;
        }
    }
    shortest(&to)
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

/// Steps around the snakes of the first three rows, as too early to lead anywhere new.
fn low_snakes_pruned(board: &Board) -> i64 {
    pruned(board, |_, hit, end| end >= hit || hit > 30)
}

/// Holds a level as ranges of neighbouring squares, with room for eighteen ranges.
fn eighteen_ranges_per_level(board: &Board) -> i64 {
    layered(board, |_, level| {
        level.sort_unstable();
        *level = level
            .chunk_by(|a, b| a + 1 == *b)
            .take(18)
            .flatten()
            .copied()
            .collect();
        None
    })
}

/// Assumes that the best route never slides after its third ladder.
fn no_snake_after_three_ladders(board: &Board) -> i64 {
    tracked(board, |climbs, hit, end| {
        (end >= hit || climbs < 3).then_some((climbs + usize::from(end > hit)).min(3))
    })
}

/// Forgets to reset its count of snake heads in a row at a ladder's base, and calls six a wall.
fn wall_count_survives_ladder(board: &Board) -> i64 {
    let (to, mut run) = (table(board), 0);
    for square in 2..100 {
        if to[square] < square {
            run += 1;
        } else if to[square] == square {
            run = 0;
        }
        if run == 6 && (2..square - 5).all(|base| to[base] <= square) {
            return -1;
        }
    }
    shortest(&to)
}

/// Refuses to slide back behind a wall of snakes, as if it could be crossed only once.
fn never_back_behind_wall(board: &Board) -> i64 {
    let to = table(board);
    let walls: Vec<usize> = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .collect();
    pruned(board, |from, _, end| {
        !walls.iter().any(|&wall| end < wall && wall < from)
    })
}

/// Avoids a square with only snakes in reach, though their tails may lead on.
fn snakes_ahead_mean_dead_end(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    pruned(board, |_, _, end| {
        end == last || reach(end, last).any(|hit| to[hit] >= hit)
    })
}

/// Merges ladders on neighbouring squares with neighbouring ends, keeping only the higher one.
fn parallel_ladders_merged(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end <= hit || to[hit + 1] == hit + 1 || to[hit + 1] != end + 1
    })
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

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "links_to_twelve_jumps",
        rules: Rules::Baekjoon,
        solve: links_to_twelve_jumps,
        side: 10,
        witness: &[
            (87, 98),
            (68, 12),
            (69, 27),
            (60, 28),
            (72, 59),
            (58, 47),
            (66, 63),
            (67, 8),
            (40, 3),
            (83, 62),
            (34, 15),
            (53, 46),
            (36, 17),
        ],
    },
    Unseen {
        name: "removal_skips_next_snake",
        rules: Rules::Baekjoon,
        solve: removal_skips_next_snake,
        side: 10,
        witness: &[(47, 70), (13, 52), (55, 6), (53, 41)],
    },
    Unseen {
        name: "inner_heads_skipped",
        rules: Rules::Baekjoon,
        solve: inner_heads_skipped,
        side: 10,
        witness: &[(47, 95), (12, 60), (62, 45), (63, 10), (61, 4)],
    },
    Unseen {
        name: "local_repair",
        rules: Rules::Baekjoon,
        solve: local_repair,
        side: 10,
        witness: &[(47, 70), (13, 52), (53, 41)],
    },
    Unseen {
        name: "three_ladders_after_snake",
        rules: Rules::Baekjoon,
        solve: three_ladders_after_snake,
        side: 10,
        witness: &[(23, 87), (22, 51), (29, 96), (7, 62), (24, 43), (68, 13)],
    },
    Unseen {
        name: "every_wall_has_a_ladder",
        rules: Rules::HackerRank,
        solve: every_wall_has_a_ladder,
        side: 10,
        witness: &[
            (3, 50),
            (30, 90),
            (20, 5),
            (21, 6),
            (22, 7),
            (23, 8),
            (24, 9),
            (25, 10),
            (60, 11),
            (61, 12),
            (62, 13),
            (63, 14),
            (64, 15),
            (65, 16),
        ],
    },
    Unseen {
        name: "one_pass_liveness",
        rules: Rules::HackerRank,
        solve: one_pass_liveness,
        side: 10,
        witness: &[
            (12, 88),
            (27, 99),
            (93, 24),
            (97, 48),
            (96, 85),
            (94, 68),
            (92, 71),
            (95, 59),
        ],
    },
    Unseen {
        name: "run_ends_only",
        rules: Rules::LeetCode,
        solve: run_ends_only,
        side: 18,
        witness: &[
            (6, 11),
            (9, 20),
            (10, 29),
            (11, 28),
            (28, 294),
            (5, 2),
            (7, 4),
            (30, 27),
        ],
    },
    Unseen {
        name: "uniform_row_is_empty",
        rules: Rules::LeetCode,
        solve: uniform_row_is_empty,
        side: 3,
        witness: &[(7, 9), (8, 9)],
    },
    Unseen {
        name: "second_roll_goal_ladder",
        rules: Rules::LeetCode,
        solve: second_roll_goal_ladder,
        side: 14,
        witness: &[(7, 16), (13, 196)],
    },
];

/// Links the start and each jump's end to the goal and to only the next twelve jumps.
fn links_to_twelve_jumps(board: &Board) -> i64 {
    let (to, mut rank) = (table(board), [0; 101]);
    for square in 1..=100 {
        rank[square] = rank[square - 1] + usize::from(to[square] != square);
    }
    tracked(board, |origin, hit, end| {
        if end == hit {
            Some(origin)
        } else {
            (rank[hit] <= origin + 12).then_some(rank[end])
        }
    })
}

/// Removes each snake that it takes from the list it is looping over, and so skips the next entry.
fn removal_skips_next_snake(board: &Board) -> i64 {
    let (to, mut snakes) = (table(board), board.snakes().to_vec());
    search(100, |from| {
        let mut ends: Vec<usize> = reach(from, 100)
            .filter(|&hit| to[hit] >= hit)
            .map(|hit| to[hit])
            .collect();
        let mut index = 0;
        while index < snakes.len() {
            if reach(from, 100).contains(&snakes[index].start) {
                ends.push(snakes.remove(index).end);
            }
            index += 1;
        }
        ends
    })
}

/// Takes only the two outer snakes of a block of neighbouring heads, and steps around the rest.
fn inner_heads_skipped(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end >= hit || !(hit - 1..=hit + 1).all(|s| to[s] < s)
    })
}

/// After a sweep, repairs only the 24 squares from each jump's end that has since improved.
fn local_repair(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let mut stack = vec![(1, 100)];
    while let Some((low, high)) = stack.pop() {
        let repair = low > 1;
        for from in low..high {
            for hit in reach(from, 100) {
                let end = to[hit];
                if rolls[from] + 1 < rolls[end] {
                    rolls[end] = rolls[from] + 1;
                    if end < hit || (end > hit && repair) {
                        stack.push((end, 100.min(end + 24)));
                    }
                }
            }
        }
    }
    rolls[100]
}

/// After a snake, heads for one of the next three ladders only.
fn three_ladders_after_snake(board: &Board) -> i64 {
    tracked(board, |tail, hit, end| {
        if end <= hit {
            return Some(if end < hit { end } else { tail });
        }
        let passed = board
            .ladders()
            .iter()
            .filter(|l| (tail..hit).contains(&l.start));
        (tail == 0 || passed.count() < 3).then_some(0)
    })
}

/// Trusts a wall to be passable if a ladder spans it, though its base may be cut off, and prints 0.
fn every_wall_has_a_ladder(board: &Board) -> i64 {
    let to = table(board);
    let open = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .all(|wall| (2..wall).any(|base| to[base] > wall));
    if open {
        shortest(&to).max(0)
    } else {
        shortest(&to)
    }
}

/// Finds the squares that can reach the goal in one backward pass, which misses ways by snakes.
fn one_pass_liveness(board: &Board) -> i64 {
    let (to, mut alive) = (table(board), [false; 101]);
    alive[100] = true;
    for from in (1..100).rev() {
        alive[from] = reach(from, 100).any(|hit| alive[to[hit]]);
    }
    pruned(board, |_, _, end| alive[end])
}

/// Rolls only from the two ends of each run of neighbouring squares in a level.
fn run_ends_only(board: &Board) -> i64 {
    layered(board, |_, level| {
        level.sort_unstable();
        *level = level
            .chunk_by(|a, b| a + 1 == *b)
            .flat_map(|run| [run[0], run[run.len() - 1]])
            .collect();
        None
    })
}

/// Takes a row for empty when its cells are all equal, so a row of jumps to one square is lost.
fn uniform_row_is_empty(board: &Board) -> i64 {
    let (mut to, side) = (table(board), board.side());
    for (index, row) in to[1..].chunks_mut(side).enumerate() {
        if row.iter().all(|&end| end == row[0]) {
            for (end, square) in row.iter_mut().zip(index * side + 1..) {
                *end = square;
            }
        }
    }
    shortest(&to)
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

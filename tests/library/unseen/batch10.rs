//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};
use std::mem::replace;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "carry_lost_on_one",
        rules: Rules::Baekjoon,
        solve: carry_lost_on_one,
        side: 10,
        witness: &[(64, 70), (32, 63), (11, 7)],
    },
    Unseen {
        name: "tail_covered_from_below",
        rules: Rules::Baekjoon,
        solve: tail_covered_from_below,
        side: 10,
        witness: &[(2, 43), (27, 83), (54, 21), (50, 20)],
    },
    Unseen {
        name: "two_short_rolls_per_walk",
        rules: Rules::Baekjoon,
        solve: two_short_rolls_per_walk,
        side: 10,
        witness: &[(52, 73), (79, 12), (82, 34), (89, 85), (84, 42), (77, 17)],
    },
    Unseen {
        name: "six_rewinds",
        rules: Rules::Baekjoon,
        solve: six_rewinds,
        side: 10,
        witness: &[
            (29, 95),
            (9, 66),
            (3, 42),
            (7, 52),
            (6, 70),
            (71, 28),
            (47, 35),
            (59, 34),
            (37, 26),
            (54, 19),
        ],
    },
    Unseen {
        name: "four_jumps_running",
        rules: Rules::Baekjoon,
        solve: four_jumps_running,
        side: 10,
        witness: &[(16, 50), (86, 95), (75, 85), (40, 69), (51, 39)],
    },
    Unseen {
        name: "wall_needs_sorted_lines",
        rules: Rules::HackerRank,
        solve: wall_needs_sorted_lines,
        side: 10,
        witness: &[
            (29, 61),
            (84, 63),
            (83, 23),
            (80, 60),
            (82, 30),
            (85, 12),
            (81, 75),
        ],
    },
    Unseen {
        name: "five_snakes_per_level",
        rules: Rules::HackerRank,
        solve: five_snakes_per_level,
        side: 10,
        witness: &[
            (17, 71),
            (14, 55),
            (50, 98),
            (38, 16),
            (39, 20),
            (79, 48),
            (35, 6),
            (57, 34),
            (67, 37),
            (66, 3),
        ],
    },
    Unseen {
        name: "equal_rows_cached",
        rules: Rules::LeetCode,
        solve: equal_rows_cached,
        side: 6,
        witness: &[(12, 1), (13, 1)],
    },
    Unseen {
        name: "tail_shared_with_low_ladder",
        rules: Rules::LeetCode,
        solve: tail_shared_with_low_ladder,
        side: 16,
        witness: &[(7, 151), (15, 71), (75, 201), (152, 71)],
    },
    Unseen {
        name: "two_stops_on_heads",
        rules: Rules::LeetCode,
        solve: two_stops_on_heads,
        side: 18,
        witness: &[
            (4, 38),
            (44, 298),
            (304, 322),
            (38, 33),
            (298, 210),
            (322, 316),
        ],
    },
];

/// Shifts a level held in two 64-bit words, and loses the carry between them on a roll of 1.
fn carry_lost_on_one(board: &Board) -> i64 {
    pruned(board, |from, hit, _| {
        hit - from > 1 || from / 64 == hit / 64
    })
}

/// Skips a snake if the square just below its tail was reached, as if that one could do as much.
fn tail_covered_from_below(board: &Board) -> i64 {
    let (to, mut seen) = (table(board), [false; 101]);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            let end = to[hit];
            if end >= hit || !seen[end - 1] {
                seen[end] = true;
                ends.push(end);
            }
        }
        ends
    })
}

/// Walks between jumps in sixes, allowing only two shorter rolls onto plain squares on the way.
fn two_short_rolls_per_walk(board: &Board) -> i64 {
    let to = &table(board);
    let states = 3;
    let rolls = distances(states, 101 * states, |state| {
        let (from, short) = (state / states, state % states);
        reach(from, 100).filter_map(move |hit| {
            if to[hit] != hit || hit == 100 {
                return Some(to[hit] * states);
            }
            let short = short + usize::from(hit - from < 6);
            (short < states).then_some(hit * states + short)
        })
    });
    rolls[100 * states]
}

/// Rewinds its sweep whenever a snake improves a square, but at most six times.
fn six_rewinds(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let (mut from, mut rewinds) = (1, 0);
    while from < 100 {
        let mut next = from + 1;
        for end in reach(from, 100).map(|hit| to[hit]) {
            if rolls[from] + 1 < rolls[end] {
                rolls[end] = rolls[from] + 1;
                next = next.min(end);
            }
        }
        rewinds += usize::from(next < from);
        from = if rewinds > 6 { from + 1 } else { next };
    }
    rolls[100]
}

/// Assumes that a best route never jumps on more than four rolls in a row.
fn four_jumps_running(board: &Board) -> i64 {
    tracked(board, |streak, hit, end| {
        if end == hit {
            Some(0)
        } else {
            (streak < 4).then_some(streak + 1)
        }
    })
}

/// Spots a dead end by six neighbouring heads on consecutive lines, so another order prints 0.
fn wall_needs_sorted_lines(board: &Board) -> i64 {
    let wall = board.snakes().windows(6).any(|run| {
        run.windows(2)
            .all(|pair| pair[0].start.abs_diff(pair[1].start) == 1)
    });
    let rolls = shortest(&table(board));
    if wall { rolls } else { rolls.max(0) }
}

/// Sets aside the new snakes met on each level in a list with room for five.
fn five_snakes_per_level(board: &Board) -> i64 {
    let (to, mut depth, mut met, mut used) = (table(board), [0; 101], [0; 101], [false; 101]);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            let end = to[hit];
            if end < hit {
                if replace(&mut used[hit], true) || met[depth[from]] == 5 {
                    continue;
                }
                met[depth[from]] += 1;
            }
            if depth[end] == 0 {
                depth[end] = depth[from] + 1;
            }
            ends.push(end);
        }
        ends
    })
}

/// Caches each flattened row by its cells, so an equal row running the other way is mirrored.
fn equal_rows_cached(board: &Board) -> i64 {
    let (mut to, side) = (table(board), board.side());
    let mut cells = vec![0; side * side];
    for jump in board.jumps() {
        cells[jump.start - 1] = jump.end;
    }
    let rows: Vec<&[usize]> = cells.chunks(side).collect();
    for (index, row) in rows.iter().enumerate() {
        let twin =
            (0..index).find(|&other| (index - other) % 2 == 1 && rows[other].iter().rev().eq(*row));
        if let Some(twin) = twin {
            for (square, &cell) in (index * side + 1..).zip(rows[twin]) {
                to[square] = if cell == 0 { square } else { cell };
            }
        }
    }
    shortest(&to)
}

/// Skips a snake that ends where a ladder from the bottom row does, as if that were always quicker.
fn tail_shared_with_low_ladder(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end >= hit || !(2..=board.side()).any(|base| base < end && to[base] == end)
    })
}

/// Allows only two jumps in a row that end on snake heads, as a guard against endless chains.
fn two_stops_on_heads(board: &Board) -> i64 {
    let to = table(board);
    tracked(board, |heads, _, end| {
        if to[end] < end {
            (heads < 2).then_some(heads + 1)
        } else {
            Some(0)
        }
    })
}

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, pruned, reach, shortest, table, tracked};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "jump_equal_to_header",
        rules: Rules::Baekjoon,
        solve: jump_equal_to_header,
        side: 10,
        witness: &[
            (52, 69),
            (2, 11),
            (78, 39),
            (67, 44),
            (68, 17),
            (93, 9),
            (51, 4),
            (98, 27),
            (72, 50),
            (81, 40),
            (34, 20),
            (43, 22),
            (65, 60),
        ],
    },
    Unseen {
        name: "snakes_admitted_singly",
        rules: Rules::Baekjoon,
        solve: snakes_admitted_singly,
        side: 10,
        witness: &[(11, 69), (35, 95), (71, 66), (67, 34)],
    },
    Unseen {
        name: "ring_grows_out_of_order",
        rules: Rules::Baekjoon,
        solve: ring_grows_out_of_order,
        side: 10,
        witness: &[
            (44, 77),
            (43, 59),
            (2, 37),
            (42, 89),
            (29, 66),
            (4, 23),
            (79, 97),
            (20, 19),
        ],
    },
    Unseen {
        name: "used_jumps_erased",
        rules: Rules::HackerRank,
        solve: used_jumps_erased,
        side: 10,
        witness: &[
            (87, 92),
            (97, 91),
            (93, 9),
            (95, 17),
            (96, 21),
            (94, 90),
            (98, 18),
        ],
    },
    Unseen {
        name: "snakes_serve_goal_ladder",
        rules: Rules::HackerRank,
        solve: snakes_serve_goal_ladder,
        side: 10,
        witness: &[(4, 70), (33, 100), (46, 31), (82, 41)],
    },
    Unseen {
        name: "gain_of_one_is_no_change",
        rules: Rules::HackerRank,
        solve: gain_of_one_is_no_change,
        side: 10,
        witness: &[(7, 43), (19, 82), (38, 96), (94, 65), (48, 14), (83, 36)],
    },
    Unseen {
        name: "self_pointer_in_wall",
        rules: Rules::LeetCode,
        solve: self_pointer_in_wall,
        side: 4,
        witness: &[(7, 2), (8, 6), (9, 5), (10, 5), (11, 11), (12, 3)],
    },
    Unseen {
        name: "lingers_in_row",
        rules: Rules::LeetCode,
        solve: lingers_in_row,
        side: 16,
        witness: &[(174, 241), (246, 154), (247, 208), (250, 36), (251, 197)],
    },
    Unseen {
        name: "three_rolls_unbeatable",
        rules: Rules::LeetCode,
        solve: three_rolls_unbeatable,
        side: 7,
        witness: &[(6, 20), (12, 49), (7, 6)],
    },
    Unseen {
        name: "in_degree_in_a_byte",
        rules: Rules::LeetCode,
        solve: in_degree_in_a_byte,
        side: 8,
        witness: &[
            (2, 50),
            (21, 64),
            (22, 64),
            (23, 64),
            (24, 64),
            (25, 64),
            (26, 64),
            (27, 64),
            (28, 64),
            (29, 64),
            (30, 64),
            (31, 64),
            (32, 64),
            (33, 64),
            (34, 64),
            (35, 64),
            (36, 64),
            (37, 64),
            (38, 64),
            (39, 64),
            (40, 64),
            (41, 64),
            (42, 64),
            (43, 64),
            (44, 64),
            (45, 64),
            (46, 64),
            (47, 64),
            (48, 64),
            (49, 64),
            (50, 64),
            (51, 64),
            (52, 64),
            (53, 64),
            (54, 64),
            (55, 64),
            (56, 64),
            (57, 64),
            (58, 64),
            (59, 64),
            (60, 64),
            (61, 64),
            (62, 64),
            (63, 64),
        ],
    },
];

/// Skips the line of counts by comparing text, and so also drops a jump that reads the same.
fn jump_equal_to_header(board: &Board) -> i64 {
    let (mut to, header) = (table(board), (board.ladders().len(), board.snakes().len()));
    if to[header.0] == header.1 {
        to[header.0] = header.0;
    }
    shortest(&to)
}

/// Admits the snakes one at a time and keeps each only if it helps, so a pair that helps is lost.
fn snakes_admitted_singly(board: &Board) -> i64 {
    let mut open = vec![];
    let rolls =
        |open: &[usize]| pruned(board, |_, hit, end| end >= hit || open.contains(&hit)) as u64;
    let mut best = rolls(&open);
    for snake in board.snakes() {
        open.push(snake.start);
        let with = rolls(&open);
        if with < best {
            best = with;
        } else {
            open.pop();
        }
    }
    best as i64
}

/// Doubles its ring buffer of 40 when it fills, but copies the slots without unwrapping them.
fn ring_grows_out_of_order(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [-1; 101]);
    let (mut ring, mut head, mut len) = (vec![1; 40], 0, 1);
    rolls[1] = 0;
    while len > 0 {
        let from = ring[head];
        (head, len) = ((head + 1) % ring.len(), len - 1);
        for end in reach(from, 100).map(|hit| to[hit]) {
            if rolls[end] < 0 {
                rolls[end] = rolls[from] + 1;
                if len == ring.len() {
                    ring.resize(2 * len, 0);
                    head = 0;
                }
                let tail = (head + len) % ring.len();
                ring[tail] = end;
                len += 1;
            }
        }
    }
    rolls[100]
}

/// Erases the jumps taken on each level to mark them used, so a later roll can stand on a start.
fn used_jumps_erased(board: &Board) -> i64 {
    let (mut to, mut seen) = (table(board), [false; 101]);
    let (mut level, mut rolls) = (vec![1], 0);
    while !level.is_empty() {
        rolls += 1;
        let hits: Vec<usize> = level.iter().flat_map(|&from| reach(from, 100)).collect();
        level = hits.iter().map(|&hit| to[hit]).collect();
        level.retain(|&end| !std::mem::replace(&mut seen[end], true));
        if seen[100] {
            return rolls;
        }
        for hit in hits {
            to[hit] = hit;
        }
    }
    -1
}

/// Given a ladder to the goal, takes only the snakes that drop behind its base.
fn snakes_serve_goal_ladder(board: &Board) -> i64 {
    let finisher = board.ladders().iter().find(|ladder| ladder.end == 100);
    let base = finisher.map_or(100, |ladder| ladder.start);
    pruned(board, |_, hit, end| end >= hit || end < base)
}

/// Counts the roll twice in its test for a change, so gains of one roll bring no further sweep.
fn gain_of_one_is_no_change(board: &Board) -> i64 {
    let (to, mut rolls, mut again) = (table(board), [999; 101], true);
    rolls[1] = 0;
    while std::mem::take(&mut again) {
        for from in 1..100 {
            for end in reach(from, 100).map(|hit| to[hit]) {
                again |= rolls[from] + 2 < rolls[end];
                rolls[end] = rolls[end].min(rolls[from] + 1);
            }
        }
    }
    if rolls[100] == 999 { -1 } else { rolls[100] }
}

/// Counts cells that point at themselves as snake heads when it looks for a wall with no way over.
fn self_pointer_in_wall(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let sealed = (2..last.saturating_sub(5)).any(|wall| {
        (wall..wall + 6).all(|s| {
            board
                .jump_from(s)
                .is_some_and(|j| j.end < wall || j.end == s)
        }) && (1..wall).all(|base| to[base] < wall)
    });
    if sealed { -1 } else { shortest(&to) }
}

/// Abandons a route that stays in one row for more rolls than it takes to walk its length.
fn lingers_in_row(board: &Board) -> i64 {
    let side = board.side();
    tracked(board, |state, _, end| {
        let row = (end - 1) / side;
        let stay = if state / 8 == row { state % 8 + 1 } else { 0 };
        (stay <= side.div_ceil(6)).then_some(row * 8 + stay)
    })
}

/// Keeps a snake-free answer of three rolls, as if a route with a snake always needed that many.
fn three_rolls_unbeatable(board: &Board) -> i64 {
    match pruned(board, |_, hit, end| end >= hit) {
        rolls @ 1..=3 => rolls,
        _ => shortest(&table(board)),
    }
}

/// Searches back from the goal over lists of incoming moves, whose lengths it keeps in a byte.
fn in_degree_in_a_byte(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut sources = vec![Vec::new(); last + 1];
    for from in 1..last {
        for hit in reach(from, last) {
            sources[to[hit]].push(from);
        }
    }
    distances(last, last, |end| {
        let count = sources[end].len() as u8;
        sources[end][..count.into()].iter().copied()
    })[1]
}

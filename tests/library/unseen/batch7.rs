//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{pruned, reach, shortest, table, tracked};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "input_buffer_too_small",
        rules: Rules::Baekjoon,
        solve: input_buffer_too_small,
        side: 10,
        witness: &[
            (2, 69),
            (41, 43),
            (35, 37),
            (36, 38),
            (39, 42),
            (93, 94),
            (95, 97),
            (96, 98),
            (31, 33),
            (11, 13),
            (12, 14),
            (15, 16),
            (89, 92),
            (53, 54),
            (55, 57),
            (29, 28),
            (62, 60),
            (63, 61),
            (65, 64),
            (66, 5),
            (67, 17),
            (68, 10),
            (82, 40),
            (86, 83),
            (71, 70),
            (24, 21),
            (25, 23),
            (26, 20),
            (80, 78),
            (81, 9),
        ],
    },
    Unseen {
        name: "one_sweep_per_snake",
        rules: Rules::Baekjoon,
        solve: one_sweep_per_snake,
        side: 10,
        witness: &[(58, 93), (33, 68), (71, 52)],
    },
    Unseen {
        name: "late_snakes_pruned",
        rules: Rules::Baekjoon,
        solve: late_snakes_pruned,
        side: 10,
        witness: &[(43, 64), (56, 90), (67, 53)],
    },
    Unseen {
        name: "last_ladder_among_highest",
        rules: Rules::Baekjoon,
        solve: last_ladder_among_highest,
        side: 10,
        witness: &[
            (17, 85),
            (80, 94),
            (57, 89),
            (8, 84),
            (74, 93),
            (73, 86),
            (63, 91),
            (31, 97),
            (68, 33),
        ],
    },
    Unseen {
        name: "fourth_snake_ends_turn",
        rules: Rules::Baekjoon,
        solve: fourth_snake_ends_turn,
        side: 10,
        witness: &[(64, 88), (94, 32), (93, 37), (92, 70), (91, 45)],
    },
    Unseen {
        name: "wall_crossing_off_by_one",
        rules: Rules::HackerRank,
        solve: wall_crossing_off_by_one,
        side: 10,
        witness: &[
            (87, 99),
            (97, 92),
            (98, 5),
            (93, 35),
            (94, 39),
            (95, 83),
            (96, 84),
        ],
    },
    Unseen {
        name: "undirected_reachability",
        rules: Rules::HackerRank,
        solve: undirected_reachability,
        side: 10,
        witness: &[
            (29, 61),
            (84, 63),
            (97, 70),
            (83, 23),
            (80, 60),
            (82, 30),
            (85, 12),
            (81, 75),
        ],
    },
    Unseen {
        name: "guarded_goal_means_stuck",
        rules: Rules::LeetCode,
        solve: guarded_goal_means_stuck,
        side: 18,
        witness: &[
            (193, 320),
            (318, 83),
            (319, 2),
            (320, 142),
            (321, 23),
            (322, 31),
            (323, 133),
        ],
    },
    Unseen {
        name: "jump_triangles_removed",
        rules: Rules::LeetCode,
        solve: jump_triangles_removed,
        side: 19,
        witness: &[(2, 189), (184, 2), (189, 184)],
    },
    Unseen {
        name: "three_snakes_per_route",
        rules: Rules::LeetCode,
        solve: three_snakes_per_route,
        side: 16,
        witness: &[
            (70, 76),
            (5, 1),
            (6, 5),
            (7, 4),
            (46, 45),
            (47, 46),
            (120, 17),
            (121, 116),
            (122, 91),
            (123, 121),
            (124, 118),
            (125, 119),
            (133, 129),
            (134, 126),
            (135, 133),
            (136, 71),
            (137, 11),
            (138, 134),
        ],
    },
];

/// Reads 180 bytes, enough for thirty jumps but not for the line of counts as well.
fn input_buffer_too_small(board: &Board) -> i64 {
    let mut text = format!("{} {}\n", board.ladders().len(), board.snakes().len());
    for jump in board.ladders().iter().chain(board.snakes()) {
        text += &format!("{} {}\n", jump.start, jump.end);
    }
    text.truncate(180);
    let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let mut to: Vec<usize> = (0..=100).collect();
    for pair in numbers[2..].chunks(2) {
        to[pair[0]] = pair.get(1).copied().unwrap_or(pair[0]);
    }
    shortest(&to)
}

/// Sweeps the board once for each snake, forgetting the sweep that comes before any snake.
fn one_sweep_per_snake(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    for from in board.snakes().iter().flat_map(|_| 1..100) {
        for hit in reach(from, 100) {
            rolls[to[hit]] = rolls[to[hit]].min(rolls[from] + 1);
        }
    }
    rolls[100]
}

/// Stops considering snakes after the seventh roll, as too late to pay off.
fn late_snakes_pruned(board: &Board) -> i64 {
    tracked(board, |rolls, hit, end| {
        (rolls < 7 || end >= hit).then_some((rolls + 1).min(7))
    })
}

/// Assumes that the last ladder on a best route is one of the seven that end highest.
fn last_ladder_among_highest(board: &Board) -> i64 {
    tracked(board, |low, hit, end| {
        if end > hit {
            Some(usize::from(
                board.ladders().iter().filter(|l| l.end > end).count() >= 7,
            ))
        } else {
            (end < 100 || low == 0).then_some(low)
        }
    })
}

/// Tries rolls from 6 down, and abandons the turn at the fourth snake.
fn fourth_snake_ends_turn(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, _| {
        reach(from, 100).filter(|&s| s > hit && to[s] < s).count() < 4
    })
}

/// Wants a ladder to end past the square after a wall of snakes, one further than is needed.
fn wall_crossing_off_by_one(board: &Board) -> i64 {
    let to = table(board);
    let stuck = (2..95).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s)
            && !board
                .ladders()
                .iter()
                .any(|l| l.start < wall && l.end > wall + 6)
    });
    if stuck { -1 } else { shortest(&to) }
}

/// Tests reachability with union-find, as if moves went both ways, then prints the unset 0.
fn undirected_reachability(board: &Board) -> i64 {
    let to = table(board);
    let mut group: Vec<usize> = (0..=100).collect();
    let root = |group: &[usize], mut square: usize| {
        while group[square] != square {
            square = group[square];
        }
        square
    };
    for from in (1..100).filter(|&from| to[from] == from) {
        for hit in reach(from, 100) {
            let (a, b) = (root(&group, from), root(&group, to[hit]));
            group[a.max(b)] = a.min(b);
        }
    }
    if root(&group, 100) == 1 {
        shortest(&to).max(0)
    } else {
        -1
    }
}

/// Answers -1 when snakes fill the six squares before the goal and no ladder ends on it.
fn guarded_goal_means_stuck(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    if last > 7 && (last - 6..last).all(|s| to[s] < s) && !to[..last].contains(&last) {
        -1
    } else {
        shortest(&to)
    }
}

/// Removes three jumps that point at each other in a ring, though chains are never followed.
fn jump_triangles_removed(board: &Board) -> i64 {
    let to = table(board);
    let cut: Vec<usize> = (0..to.len())
        .map(|s| if to[to[to[s]]] == s { s } else { to[s] })
        .collect();
    shortest(&cut)
}

/// Keeps the snakes used on a route in a stack of three, and refuses a fourth.
fn three_snakes_per_route(board: &Board) -> i64 {
    tracked(board, |run, hit, end| {
        if end < hit {
            (run < 3).then_some(run + 1)
        } else {
            Some(run)
        }
    })
}

//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};
use std::collections::{BTreeSet, VecDeque};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "few_departures_from_greedy",
        rules: Rules::Baekjoon,
        solve: few_departures_from_greedy,
        side: 10,
        witness: &[(18, 53), (36, 96), (25, 77), (13, 62), (37, 21)],
    },
    Unseen {
        name: "improvements_mean_a_cycle",
        rules: Rules::Baekjoon,
        solve: improvements_mean_a_cycle,
        side: 10,
        witness: &[(7, 90), (50, 80), (82, 72), (98, 43), (84, 65), (94, 24)],
    },
    Unseen {
        name: "rows_close_behind",
        rules: Rules::Baekjoon,
        solve: rows_close_behind,
        side: 10,
        witness: &[(4, 39), (37, 90), (78, 73)],
    },
    Unseen {
        name: "slide_budget",
        rules: Rules::HackerRank,
        solve: slide_budget,
        side: 10,
        witness: &[
            (2, 90),
            (21, 80),
            (46, 100),
            (91, 20),
            (81, 45),
            (94, 3),
            (95, 4),
            (96, 5),
            (97, 6),
            (98, 7),
            (99, 8),
        ],
    },
    Unseen {
        name: "first_over_the_wall",
        rules: Rules::HackerRank,
        solve: first_over_the_wall,
        side: 10,
        witness: &[
            (9, 100),
            (3, 90),
            (81, 65),
            (82, 13),
            (83, 4),
            (84, 53),
            (85, 29),
            (86, 68),
        ],
    },
    Unseen {
        name: "tails_count_as_wall",
        rules: Rules::HackerRank,
        solve: tails_count_as_wall,
        side: 10,
        witness: &[(20, 51), (59, 8), (61, 60), (76, 56), (68, 57), (82, 58)],
    },
    Unseen {
        name: "forced_move_is_free",
        rules: Rules::LeetCode,
        solve: forced_move_is_free,
        side: 20,
        witness: &[
            (32, 176),
            (33, 176),
            (34, 176),
            (35, 176),
            (36, 176),
            (37, 176),
        ],
    },
    Unseen {
        name: "climbed_base_is_a_loop",
        rules: Rules::LeetCode,
        solve: climbed_base_is_a_loop,
        side: 19,
        witness: &[
            (5, 282),
            (6, 273),
            (7, 141),
            (8, 310),
            (9, 236),
            (10, 99),
            (11, 361),
            (276, 6),
        ],
    },
    Unseen {
        name: "checksum_says_settled",
        rules: Rules::LeetCode,
        solve: checksum_says_settled,
        side: 15,
        witness: &[
            (6, 102),
            (50, 56),
            (72, 204),
            (89, 60),
            (126, 77),
            (139, 101),
        ],
    },
    Unseen {
        name: "wide_level_finishes",
        rules: Rules::LeetCode,
        solve: wide_level_finishes,
        side: 5,
        witness: &[
            (2, 13),
            (3, 18),
            (4, 7),
            (5, 7),
            (6, 7),
            (19, 2),
            (20, 3),
            (21, 4),
            (22, 5),
            (23, 6),
            (24, 6),
        ],
    },
];

/// Departs from the roll that ends highest at most three times on a route.
fn few_departures_from_greedy(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut fewest = vec![4; last + 1];
    let mut queue = VecDeque::from([(1, 0, 0)]);
    while let Some((from, departures, rolls)) = queue.pop_front() {
        if from == last {
            return rolls;
        }
        let ends = reach(from, last).map(|hit| to[hit]);
        let greedy = ends.clone().max();
        for end in ends {
            let departures = departures + usize::from(Some(end) != greedy);
            if departures < fewest[end] {
                fewest[end] = departures;
                queue.push_back((end, departures, rolls + 1));
            }
        }
    }
    -1
}

/// Answers -1 once a square has improved more than six times, as a guard against negative cycles.
fn improvements_mean_a_cycle(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let (mut rolls, mut updates) = (vec![999; last + 1], vec![0; last + 1]);
    rolls[1] = 0;
    let mut pending = BTreeSet::from([1]);
    while let Some(from) = pending.pop_first() {
        for end in reach(from, last).map(|hit| to[hit]) {
            if rolls[from] + 1 < rolls[end] {
                rolls[end] = rolls[from] + 1;
                updates[end] += 1;
                if updates[end] > 6 {
                    return -1;
                }
                pending.insert(end);
            }
        }
    }
    if rolls[last] < 999 { rolls[last] } else { -1 }
}

/// Closes each row three rolls after the search first enters it, as long since crossed.
fn rows_close_behind(board: &Board) -> i64 {
    let side = board.side();
    let mut entered = vec![None; side];
    entered[0] = Some(0);
    layered(board, |rolls, level| {
        level.retain(|square| rolls - *entered[(square - 1) / side].get_or_insert(rolls) <= 3);
        None
    })
}

/// Abandons a route once its snakes have cost it 100 squares in all.
fn slide_budget(board: &Board) -> i64 {
    let (to, mut least) = (table(board), [100; 101]);
    let mut queue = VecDeque::from([(1, 0, 0)]);
    while let Some((from, lost, rolls)) = queue.pop_front() {
        if from == 100 {
            return rolls;
        }
        for hit in reach(from, 100) {
            let (end, lost) = (to[hit], lost + hit.saturating_sub(to[hit]));
            if lost < least[end] {
                least[end] = lost;
                queue.push_back((end, lost, rolls + 1));
            }
        }
    }
    -1
}

/// Splits the search at a wall of snakes, and goes on only from the first arrivals beyond it.
fn first_over_the_wall(board: &Board) -> i64 {
    let to = table(board);
    let mut wall = (2..95).find(|&wall| (wall..wall + 6).all(|s| to[s] < s));
    layered(board, |_, level| {
        if let Some(wall) = wall.take_if(|wall| level.iter().any(|square| square > wall)) {
            level.retain(|&square| square > wall);
        }
        None
    })
}

/// Counts snake tails as well as heads when it looks for a wall with no ladder over it.
fn tails_count_as_wall(board: &Board) -> i64 {
    let (to, mut snake) = (table(board), [false; 101]);
    for jump in board.snakes() {
        (snake[jump.start], snake[jump.end]) = (true, true);
    }
    let shut = (2..95)
        .any(|wall| (wall..wall + 6).all(|s| snake[s]) && (2..wall).all(|base| to[base] < wall));
    if shut { -1 } else { shortest(&to) }
}

/// Merges a square into its successor when all six rolls end there, and so loses that roll.
fn forced_move_is_free(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let merged = |square: usize| match to.get(square + 1..square + 7) {
        Some(ends) if ends.iter().all(|&end| end == ends[0]) => ends[0],
        _ => square,
    };
    search(last, |from| reach(from, last).map(|hit| merged(to[hit])))
}

/// Refuses a snake onto the base of the ladder climbed last, as if it would be climbed again.
fn climbed_base_is_a_loop(board: &Board) -> i64 {
    tracked(board, |base, hit, end| {
        if end > hit {
            Some(hit)
        } else {
            (end == hit || end != base).then_some(base)
        }
    })
}

/// Compares the XOR of all distances to tell whether a sweep changed any, and changes can cancel.
fn checksum_says_settled(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut rolls = vec![999; last + 1];
    rolls[1] = 0;
    let mut before = None;
    loop {
        for from in 1..last {
            for end in reach(from, last).map(|hit| to[hit]) {
                rolls[end] = rolls[end].min(rolls[from] + 1);
            }
        }
        let checksum = rolls.iter().fold(0, |sum, count| sum ^ count);
        if before.replace(checksum) == Some(checksum) {
            return if rolls[last] < 999 { rolls[last] } else { -1 };
        }
    }
}

/// Takes the goal to be one roll away once a level holds more than half of the squares.
fn wide_level_finishes(board: &Board) -> i64 {
    let last = board.last_square();
    layered(board, |rolls, level| {
        (2 * level.len() > last).then_some(rolls + 1)
    })
}

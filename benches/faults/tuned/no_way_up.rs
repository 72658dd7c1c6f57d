//! Faults that give up while there is a way up, or miss that there is none.

use std::collections::BTreeSet;
use std::mem::replace;

use ladderdiff::Board;

use super::super::common::{distances, layered, reach, shortest, table};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    minus_one_plus_one: HackerRank, 10, [(29, 61), (84, 63), (83, 23), (80, 60), (82, 30), (85, 12),
        (81, 75)];
    goal_ladder_means_reachable: HackerRank, 10, [(96, 100), (88, 74), (89, 73), (90, 21), (91, 83),
        (92, 87), (93, 78)];
    stalled_front_gives_up: HackerRank, 10, [(35, 72), (64, 95), (76, 15), (77, 65), (78, 43),
        (73, 22), (74, 29), (75, 24)];
    last_queue_entry_dropped: HackerRank, 10, [(2, 20), (79, 32), (80, 69), (78, 74), (81, 21),
        (77, 17)];
    retreat_is_a_loop: HackerRank, 10, [(17, 53), (44, 98), (21, 4), (22, 1), (23, 20), (24, 6),
        (25, 3), (26, 8), (84, 11), (85, 38), (86, 16), (87, 79), (88, 12), (89, 65)];
    last_six_must_be_reached: HackerRank, 10, [(39, 100), (91, 73), (90, 69), (88, 65), (93, 87),
        (92, 13), (89, 2)];
    level_checksum_repeats: HackerRank, 10, [(17, 66), (11, 91), (6, 85), (92, 55), (95, 86)];
    undirected_reachability: HackerRank, 10, [(29, 61), (84, 63), (97, 70), (83, 23), (80, 60),
        (82, 30), (85, 12), (81, 75)];
    one_dead_end_ends_search: HackerRank, 10, [(17, 86), (2, 67), (77, 53), (75, 3), (76, 9),
        (78, 63), (73, 57), (74, 34)];
    level_of_heads_is_stuck: LeetCode, 20, [(2, 1), (3, 2), (4, 1), (5, 4), (6, 5), (7, 1)];
    opening_must_advance: LeetCode, 20, [(2, 1), (3, 2), (4, 1), (5, 4), (6, 5), (7, 1)];
    greedy_run_decides: HackerRank, 10, [(3, 67), (32, 99), (87, 66), (88, 22), (85, 69), (84, 51),
        (86, 48), (83, 42)];
    improvements_mean_a_cycle: Baekjoon, 10, [(7, 90), (50, 80), (82, 72), (98, 43), (84, 65),
        (94, 24)];
    rolls_capped_by_footholds: LeetCode, 3, [(2, 1), (3, 1), (4, 2), (5, 3), (6, 2), (7, 2),
        (8, 6)];
    cut_rolls_added_to_no_way: LeetCode, 15, [(206, 86), (207, 132), (208, 14), (209, 188),
        (210, 196), (211, 194)];
};

/// Adds the last roll to each square that can finish, even to the -1 of an unreached one.
fn minus_one_plus_one(board: &Board) -> i64 {
    let to = table(board);
    let rolls = distances(1, 100, |from| reach(from, 100).map(|hit| to[hit]));
    let entries = (1..100).filter(|&s| to[s] == s && reach(s, 100).any(|hit| to[hit] == 100));
    entries.map(|s| rolls[s] + 1).min().unwrap_or(-1)
}

/// Decides that the goal is reachable if a ladder ends on it, and then prints the unset distance 0.
fn goal_ladder_means_reachable(board: &Board) -> i64 {
    let rolls = shortest(&table(board));
    if board.ladders().iter().any(|l| l.end == 100) {
        rolls.max(0)
    } else {
        rolls
    }
}

/// Answers -1 once four rolls in a row bring no new highest square.
fn stalled_front_gives_up(board: &Board) -> i64 {
    let (mut front, mut since) = (1, 0);
    layered(board, |rolls, level| {
        let top = *level.iter().max()?;
        if top > front {
            (front, since) = (top, rolls);
        }
        (rolls - since >= 4).then_some(-1)
    })
}

/// Ends the search when a level has one square left, testing `len > 1` for `len > 0`.
fn last_queue_entry_dropped(board: &Board) -> i64 {
    layered(board, |_, level| (level.len() <= 1).then_some(-1))
}

/// Answers -1 when a whole level lies below the one before, taking that for a loop.
fn retreat_is_a_loop(board: &Board) -> i64 {
    let mut floor = 1;
    layered(board, |_, level| {
        let fell = *level.iter().max()? < floor;
        floor = *level.iter().min()?;
        fell.then_some(-1)
    })
}

/// Answers -1 when none of squares 94 to 99 is reached, though a ladder may end on the goal.
fn last_six_must_be_reached(board: &Board) -> i64 {
    let to = table(board);
    let rolls = distances(1, 100, |from| reach(from, 100).map(|hit| to[hit]));
    if rolls[94..100].iter().all(|&r| r < 0) {
        -1
    } else {
        rolls[100]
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

/// Answers -1 as soon as any square that it expands has only snakes in reach.
fn one_dead_end_ends_search(board: &Board) -> i64 {
    let to = table(board);
    layered(board, |_, level| {
        level
            .iter()
            .any(|&from| reach(from, 100).all(|hit| to[hit] < hit))
            .then_some(-1)
    })
}

/// Answers -1 when a level holds nothing but squares that start snakes, as if it had to slide back.
fn level_of_heads_is_stuck(board: &Board) -> i64 {
    let to = table(board);
    layered(board, |_, level| {
        level.iter().all(|&s| to[s] < s).then_some(-1)
    })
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

/// Answers -1 if the greedy run that gives its first upper bound goes round in a circle.
fn greedy_run_decides(board: &Board) -> i64 {
    let (to, mut at) = (table(board), 1);
    for _ in 0..100 {
        at = reach(at, 100).map(|hit| to[hit]).max().unwrap_or(100);
    }
    if at == 100 { shortest(&to) } else { -1 }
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

/// Allows one roll for each square that is no snake's head, though a jump may end on a head.
fn rolls_capped_by_footholds(board: &Board) -> i64 {
    let cap = (board.last_square() - 1 - board.snakes().len()) as i64;
    layered(board, |rolls, _| (rolls >= cap).then_some(-1))
}

/// Cuts whole rolls from the clear stretch before the goal, and adds them back even to a -1.
fn cut_rolls_added_to_no_way(board: &Board) -> i64 {
    let (mut to, last) = (table(board), board.last_square());
    let highest = board
        .jumps()
        .iter()
        .map(|j| j.start.max(j.end))
        .max()
        .unwrap_or(1);
    let cut = (last - highest).saturating_sub(6) / 6;
    to.truncate(last + 1 - 6 * cut);
    shortest(&to) + cut as i64
}

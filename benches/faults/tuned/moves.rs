//! Faults that leave out some of the six rolls from a square, or allow one too many.

use ladderdiff::Board;

use super::super::common::{distances, pruned, reach, search, table, tracked, walk};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    small_plain_rolls_skipped: Baekjoon, 10, [(64, 88), (94, 32), (93, 37), (92, 70), (91, 45)];
    no_plain_square_is_stuck: HackerRank, 10, [(4, 53), (2, 91), (3, 65), (5, 32), (6, 49), (7, 93),
        (67, 31)];
    self_pointer_blocked: LeetCode, 12, [(81, 132), (138, 138)];
    four_best_ladders: Baekjoon, 10, [(3, 12), (13, 95), (5, 64), (2, 66), (7, 28), (4, 77),
        (63, 58)];
    jump_within_reach_skipped: LeetCode, 18, [(306, 109), (307, 306)];
    scan_runs_past_six: HackerRank, 10, [(29, 61), (84, 63), (83, 23), (80, 60), (82, 30), (85, 12),
        (81, 75)];
    mutual_jumps_refused: LeetCode, 10, [(64, 99), (99, 64)];
    twin_jump_deduplicated: LeetCode, 17, [(5, 164), (164, 285), (165, 285)];
    farthest_plain_defaults_to_six: LeetCode, 20, [(5, 107), (6, 39), (7, 227), (8, 98), (9, 108),
        (10, 65), (12, 255)];
    fourth_snake_ends_turn: Baekjoon, 10, [(64, 88), (94, 32), (93, 37), (92, 70), (91, 45)];
    two_nearest_snakes: Baekjoon, 10, [(2, 43), (27, 83), (54, 21), (52, 34), (50, 20)];
    snakes_ahead_mean_dead_end: LeetCode, 15, [(71, 214), (215, 50), (216, 189), (217, 29),
        (218, 67), (219, 216), (220, 38)];
    two_short_rolls_per_walk: Baekjoon, 10, [(52, 73), (79, 12), (82, 34), (89, 85), (84, 42),
        (77, 17)];
    jump_onto_self_pointer: LeetCode, 5, [(11, 23), (23, 23)];
    ladder_onto_restart: LeetCode, 4, [(7, 14), (14, 1)];
    removal_skips_next_snake: Baekjoon, 10, [(47, 70), (13, 52), (55, 6), (53, 41)];
    close_tails_merged: Baekjoon, 10, [(38, 96), (5, 67), (69, 37), (71, 41)];
    jumps_keyed_by_length: Baekjoon, 10, [(35, 50), (30, 45), (49, 93), (12, 29), (9, 6)];
    late_ladder_must_finish: Baekjoon, 10, [(19, 76), (88, 89), (90, 22)];
    round_trip_refused: LeetCode, 4, [(7, 14), (14, 1)];
    own_jump_counts_as_taken: LeetCode, 6, [(7, 19), (19, 30), (23, 30)];
    best_of_six_jumps: LeetCode, 18, [(5, 51), (52, 277), (53, 75), (54, 309), (55, 196), (56, 227),
        (57, 186), (77, 323)];
    no_three_ones: Baekjoon, 10, [(53, 99), (2, 52), (93, 59)];
    fifth_square_unchecked: Baekjoon, 10, [(83, 98), (35, 85), (87, 62), (90, 3), (88, 41),
        (86, 69), (91, 58), (89, 48)];
    seventh_square_dominates: LeetCode, 6, [(6, 8), (8, 36)];
    links_to_twelve_jumps: Baekjoon, 10, [(87, 98), (68, 12), (69, 27), (60, 28), (72, 59),
        (58, 47), (66, 63), (67, 8), (40, 3), (83, 62), (34, 15), (53, 46), (36, 17)];
    forced_move_is_free: LeetCode, 20, [(32, 176), (33, 176), (34, 176), (35, 176), (36, 176),
        (37, 176)];
};

/// Steps on a plain square only with a roll of 3 or more, unless it is the goal.
fn small_plain_rolls_skipped(board: &Board) -> i64 {
    pruned(board, |from, hit, end| {
        end != hit || hit == 100 || hit - from >= 3
    })
}

/// Treats a square as a dead end when no plain square is in reach, though a jump may lead on.
fn no_plain_square_is_stuck(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, _, _| reach(from, 100).any(|s| to[s] == s))
}

/// Refuses to land on a cell that points at itself.
fn self_pointer_blocked(board: &Board) -> i64 {
    let mut blocked = vec![false; board.last_square() + 1];
    for snake in board.snakes() {
        blocked[snake.start] = snake.start == snake.end;
    }
    pruned(board, |_, hit, _| !blocked[hit])
}

/// Of the ladders in reach, tries only the four that end highest.
fn four_best_ladders(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end <= hit || reach(from, 100).filter(|&s| to[s] > s.max(end)).count() < 4
    })
}

/// Skips a jump that ends within the same roll's reach, though that square may start a jump itself.
fn jump_within_reach_skipped(board: &Board) -> i64 {
    pruned(board, |from, hit, end| {
        end == hit || !(from + 1..=from + 6).contains(&end)
    })
}

/// Lets its scan for a plain square run past a roll of 6 when all six squares start jumps.
fn scan_runs_past_six(board: &Board) -> i64 {
    let to = &table(board);
    search(100, |from| {
        let plain = (from + 1..=100).find(|&s| to[s] == s);
        reach(from, 100).map(|hit| to[hit]).chain(plain)
    })
}

/// Refuses two jumps that point at each other, for fear of a loop.
fn mutual_jumps_refused(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| end == hit || to[end] != hit)
}

/// Skips a jump with the same end as the square before, even if that square is out of reach.
fn twin_jump_deduplicated(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end == hit || hit - 1 == end || to[hit - 1] != end
    })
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

/// Tries rolls from 6 down, and abandons the turn at the fourth snake.
fn fourth_snake_ends_turn(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, _| {
        reach(from, 100).filter(|&s| s > hit && to[s] < s).count() < 4
    })
}

/// Of the snakes in reach, tries only the two nearest.
fn two_nearest_snakes(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end >= hit || (from + 1..hit).filter(|&s| to[s] < s).count() < 2
    })
}

/// Avoids a square with only snakes in reach, though their tails may lead on.
fn snakes_ahead_mean_dead_end(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    pruned(board, |_, _, end| {
        end == last || reach(end, last).any(|hit| to[hit] >= hit)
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

/// Refuses a jump onto a cell that points at itself, taking that cell for a trap.
fn jump_onto_self_pointer(board: &Board) -> i64 {
    let traps: Vec<usize> = board
        .jumps()
        .iter()
        .filter(|jump| jump.start == jump.end)
        .map(|jump| jump.end)
        .collect();
    pruned(board, |_, hit, end| end == hit || !traps.contains(&end))
}

/// Skips a ladder whose top starts a snake to square 1, though that snake would not be taken.
fn ladder_onto_restart(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| end <= hit || to[end] > 1)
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

/// Of two snakes in reach whose tails are within a roll of each other, takes only the higher tail.
fn close_tails_merged(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end >= hit
            || !reach(from, 100)
                .any(|other| to[other] < other && reach(end, 100).contains(&to[other]))
    })
}

/// Keys the jumps in reach by their length, so the nearer of two equally long ones is lost.
fn jumps_keyed_by_length(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end == hit || !reach(from, 100).any(|later| later > hit && to[later] + hit == end + later)
    })
}

/// Within two rolls of the goal, climbs a ladder only if it ends within one roll of it.
fn late_ladder_must_finish(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end <= hit || walk(100 - hit) > 2 || walk(100 - end) <= 1
    })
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

/// When all six cells in reach hold jumps, follows only the one that ends highest.
fn best_of_six_jumps(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    pruned(board, |from, _, end| {
        reach(from, last).any(|s| to[s] == s) || reach(from, last).all(|s| to[s] <= end)
    })
}

/// Never rolls three ones in a row, as if a single 3 did the same even across jumps.
fn no_three_ones(board: &Board) -> i64 {
    tracked(board, |state, hit, end| {
        let (from, ones) = ((state / 3).max(1), state % 3);
        let ones = if hit == from + 1 { ones + 1 } else { 0 };
        (ones < 3).then_some(end * 3 + ones)
    })
}

/// Steps back from a roll of 6 to a plain square, and after four jumps takes the next on trust.
fn fifth_square_unchecked(board: &Board) -> i64 {
    let to = &table(board);
    search(100, |from| {
        let far = 100.min(from + 6);
        let plain = (far - 3..=far)
            .rev()
            .find(|&s| to[s] == s)
            .unwrap_or(far - 4);
        reach(from, 100)
            .filter(move |&hit| to[hit] != hit)
            .map(move |hit| to[hit])
            .chain([plain])
    })
}

/// Skips the plain rolls when a ladder ends one square past them, though a jump may start there.
fn seventh_square_dominates(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    pruned(board, |from, hit, end| {
        end != hit || !reach(from, last).any(|s| to[s] == from + 7)
    })
}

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

/// Merges a square into its successor when all six rolls end there, and so loses that roll.
fn forced_move_is_free(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let merged = |square: usize| match to.get(square + 1..square + 7) {
        Some(ends) if ends.iter().all(|&end| end == ends[0]) => ends[0],
        _ => square,
    };
    search(last, |from| reach(from, last).map(|hit| merged(to[hit])))
}

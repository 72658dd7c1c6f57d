//! Faults that assume something about the jumps of a best route: their number, order or timing.

use std::collections::VecDeque;

use ladderdiff::Board;

use super::super::common::{pruned, reach, shortest, table, tracked};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    one_snake_per_route: Baekjoon, 10, [(22, 81), (38, 94), (3, 40), (41, 17), (83, 37)];
    ladder_tops_must_rise: Baekjoon, 10, [(54, 98), (37, 48), (17, 68), (70, 32)];
    no_snake_after_snake: HackerRank, 10, [(2, 73), (29, 96), (38, 24), (76, 35)];
    five_ladders_per_route: Baekjoon, 10, [(70, 93), (56, 65), (12, 18), (48, 52), (24, 34),
        (38, 42), (37, 23)];
    never_below_last_ladder: Baekjoon, 10, [(60, 69), (2, 58), (37, 91), (73, 27)];
    snake_soon_after_jump: Baekjoon, 10, [(2, 49), (38, 91), (70, 35)];
    first_ladder_among_lowest: Baekjoon, 10, [(3, 55), (14, 64), (10, 67), (8, 66), (12, 47),
        (20, 92), (13, 80), (19, 34), (17, 84), (96, 23), (95, 87), (97, 48), (94, 6), (86, 43)];
    snake_shorter_than_ladder: Baekjoon, 10, [(60, 69), (2, 58), (37, 91), (73, 27)];
    no_snake_on_first_roll: LeetCode, 20, [(4, 1), (5, 4), (6, 5), (7, 1)];
    three_snakes_per_route: LeetCode, 16, [(70, 76), (5, 1), (6, 5), (7, 4), (46, 45), (47, 46),
        (120, 17), (121, 116), (122, 91), (123, 121), (124, 118), (125, 119), (133, 129),
        (134, 126), (135, 133), (136, 71), (137, 11), (138, 134)];
    late_snakes_pruned: Baekjoon, 10, [(43, 64), (56, 90), (67, 53)];
    last_ladder_among_highest: Baekjoon, 10, [(17, 85), (80, 94), (57, 89), (8, 84), (74, 93),
        (73, 86), (63, 91), (31, 97), (68, 33)];
    no_snake_after_three_ladders: Baekjoon, 10, [(63, 97), (66, 72), (42, 64), (4, 31), (77, 60)];
    four_jumps_running: Baekjoon, 10, [(16, 50), (86, 95), (75, 85), (40, 69), (51, 39)];
    two_stops_on_heads: LeetCode, 18, [(4, 38), (44, 298), (304, 322), (38, 33), (298, 210),
        (322, 316)];
    snake_heads_must_rise: Baekjoon, 10, [(7, 59), (27, 94), (41, 21), (64, 35)];
    row_revisit_is_a_loop: HackerRank, 10, [(11, 31), (26, 95), (32, 20)];
    three_ladders_after_snake: Baekjoon, 10, [(23, 87), (22, 51), (29, 96), (7, 62), (24, 43),
        (68, 13)];
    ladder_must_repay_snake: Baekjoon, 10, [(54, 98), (37, 48), (17, 68), (70, 32)];
    snakes_need_credit: Baekjoon, 10, [(7, 59), (27, 94), (41, 21), (64, 35)];
    bases_must_rise: Baekjoon, 10, [(60, 69), (2, 58), (37, 91), (73, 27)];
    snake_tails_must_rise: Baekjoon, 10, [(7, 59), (27, 94), (41, 21), (64, 35)];
    one_snake_per_row: LeetCode, 15, [(4, 144), (53, 216), (142, 47), (150, 139)];
    slide_budget: HackerRank, 10, [(2, 90), (21, 80), (46, 100), (91, 20), (81, 45), (94, 3),
        (95, 4), (96, 5), (97, 6), (98, 7), (99, 8)];
    climbed_base_is_a_loop: LeetCode, 19, [(5, 282), (6, 273), (7, 141), (8, 310), (9, 236),
        (10, 99), (11, 361), (276, 6)];
    next_jump_within_ten_rolls: Baekjoon, 10, [(15, 24), (87, 94), (70, 56)];
    one_fall_to_lower_half: HackerRank, 10, [(14, 66), (40, 91), (54, 39), (71, 49)];
    some_ladder_always_pays: Baekjoon, 10, [(91, 95), (92, 99), (52, 38)];
    few_departures_from_greedy: Baekjoon, 10, [(18, 53), (36, 96), (25, 77), (13, 62), (37, 21)];
    lingers_in_row: LeetCode, 16, [(174, 241), (246, 154), (247, 208), (250, 36), (251, 197)];
};

/// Assumes that a best route slides down at most one snake.
fn one_snake_per_route(board: &Board) -> i64 {
    tracked(board, |used, hit, end| {
        Some(used + usize::from(end < hit)).filter(|&used| used <= 1)
    })
}

/// Assumes that each ladder on a best route ends higher than the one before.
fn ladder_tops_must_rise(board: &Board) -> i64 {
    tracked(board, |top, hit, end| {
        if end > hit {
            (end > top).then_some(end)
        } else {
            Some(top)
        }
    })
}

/// Never slides down snakes on two rolls in a row.
fn no_snake_after_snake(board: &Board) -> i64 {
    tracked(board, |slid, hit, end| {
        (slid == 0 || end >= hit).then_some(usize::from(end < hit))
    })
}

/// Tries routes of at most five ladders.
fn five_ladders_per_route(board: &Board) -> i64 {
    tracked(board, |used, hit, end| {
        Some(used + usize::from(end > hit)).filter(|&used| used <= 5)
    })
}

/// Refuses a snake that drops below the base of the ladder climbed last.
fn never_below_last_ladder(board: &Board) -> i64 {
    tracked(board, |base, hit, end| {
        if end > hit {
            Some(hit)
        } else {
            (end >= base).then_some(base)
        }
    })
}

/// Takes a snake only within three rolls of the start or of the previous jump.
fn snake_soon_after_jump(board: &Board) -> i64 {
    tracked(board, |walked, hit, end| {
        if end == hit {
            Some((walked + 1).min(3))
        } else {
            (end > hit || walked < 3).then_some(0)
        }
    })
}

/// Assumes that the first ladder on a best route is one of the eight lowest.
fn first_ladder_among_lowest(board: &Board) -> i64 {
    tracked(board, |climbed, hit, end| {
        if climbed == 1 || end <= hit {
            return Some(climbed);
        }
        let lower = board.ladders().iter().filter(|l| l.start < hit).count();
        (lower < 8).then_some(1)
    })
}

/// Takes a snake only if it is shorter than the ladder climbed last.
fn snake_shorter_than_ladder(board: &Board) -> i64 {
    tracked(board, |gain, hit, end| {
        if end > hit {
            Some(end - hit)
        } else {
            (hit - end <= gain).then_some(gain)
        }
    })
}

/// Never takes a snake on the first roll, though its tail may be the only place to stand.
fn no_snake_on_first_roll(board: &Board) -> i64 {
    pruned(board, |from, hit, end| from > 1 || end >= hit)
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

/// Assumes that the best route never slides after its third ladder.
fn no_snake_after_three_ladders(board: &Board) -> i64 {
    tracked(board, |climbs, hit, end| {
        (end >= hit || climbs < 3).then_some((climbs + usize::from(end > hit)).min(3))
    })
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

/// Assumes that a best route meets its snakes in rising order of their heads.
fn snake_heads_must_rise(board: &Board) -> i64 {
    tracked(board, |head, hit, end| {
        if end < hit {
            (hit > head).then_some(hit)
        } else {
            Some(head)
        }
    })
}

/// Refuses a snake back into the row where the last ladder started, taking that for a loop.
fn row_revisit_is_a_loop(board: &Board) -> i64 {
    tracked(board, |row, hit, end| {
        if end > hit {
            Some(hit.div_ceil(10))
        } else {
            (end == hit || end.div_ceil(10) != row).then_some(row)
        }
    })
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

/// Refuses a ladder that starts below the base of the one before, even after a snake.
fn bases_must_rise(board: &Board) -> i64 {
    tracked(board, |base, hit, end| {
        if end > hit {
            (hit > base).then_some(hit)
        } else {
            Some(base)
        }
    })
}

/// Assumes that each snake on a best route ends higher than the snake before.
fn snake_tails_must_rise(board: &Board) -> i64 {
    tracked(board, |tail, hit, end| {
        if end < hit {
            (end > tail).then_some(end)
        } else {
            Some(tail)
        }
    })
}

/// Refuses a snake from the same row as the snake before, taking that for a loop.
fn one_snake_per_row(board: &Board) -> i64 {
    let side = board.side();
    tracked(board, |row, hit, end| {
        let here = hit.div_ceil(side);
        if end < hit {
            (here != row).then_some(here)
        } else {
            Some(row)
        }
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

/// After a jump, looks for the next one no more than ten rolls ahead.
fn next_jump_within_ten_rolls(board: &Board) -> i64 {
    tracked(board, |origin, hit, end| {
        if end == hit {
            Some(origin)
        } else {
            (origin == 0 || hit <= origin + 60).then_some(end)
        }
    })
}

/// Lets a route fall from the upper half of the board to the lower only once, for fear of a loop.
fn one_fall_to_lower_half(board: &Board) -> i64 {
    tracked(board, |falls, hit, end| {
        let falls = falls + usize::from(hit > 50 && end <= 50);
        (falls < 2).then_some(falls)
    })
}

/// Assumes that a best route climbs a ladder of six squares or more whenever any route can.
fn some_ladder_always_pays(board: &Board) -> i64 {
    let rolls = tracked(board, |climbed, hit, end| {
        let climbed = climbed == 1 || end >= hit + 6;
        (climbed || end < 100).then_some(usize::from(climbed))
    });
    if rolls < 0 {
        shortest(&table(board))
    } else {
        rolls
    }
}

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

/// Abandons a route that stays in one row for more rolls than it takes to walk its length.
fn lingers_in_row(board: &Board) -> i64 {
    let side = board.side();
    tracked(board, |state, _, end| {
        let row = (end - 1) / side;
        let stay = if state / 8 == row { state % 8 + 1 } else { 0 };
        (stay <= side.div_ceil(6)).then_some(row * 8 + stay)
    })
}

//! Faults that drop a square which the search has reached, or mark one wrongly.

use ladderdiff::Board;

use super::super::common::{distances, layered, pruned, reach, search, table};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    stragglers_dropped: Baekjoon, 10, [(12, 98), (3, 88), (94, 9)];
    greedy_without_snakes: LeetCode, 12, [(17, 74), (20, 119)];
    snake_head_marked: LeetCode, 18, [(306, 109), (307, 306)];
    slow_routes_dropped: Baekjoon, 10, [(29, 82), (15, 31), (11, 4), (12, 9), (13, 7), (14, 3),
        (10, 8), (53, 22)];
    narrow_beam: Baekjoon, 10, [(32, 42), (7, 19), (6, 29), (4, 55), (8, 70), (18, 96), (87, 13)];
    window_ends_checked: Baekjoon, 10, [(6, 51), (4, 56), (53, 95), (5, 46), (82, 71)];
    lower_half_abandoned: Baekjoon, 10, [(34, 99), (5, 83), (93, 52), (94, 24), (95, 70), (96, 90),
        (97, 12), (98, 37)];
    low_tops_outclassed: Baekjoon, 10, [(3, 87), (17, 96), (7, 12), (54, 8)];
    leaders_past_last_ladder: Baekjoon, 10, [(27, 97), (6, 30), (7, 76), (35, 66), (68, 24),
        (94, 2)];
    floor_never_falls: LeetCode, 12, [(2, 133), (3, 27), (4, 51), (5, 84), (6, 21), (7, 24),
        (18, 142), (138, 91), (139, 7), (140, 130), (141, 137), (142, 109), (143, 120)];
    run_ends_only: LeetCode, 18, [(6, 11), (9, 20), (10, 29), (11, 28), (28, 294), (5, 2), (7, 4),
        (30, 27)];
    next_six_visited: LeetCode, 14, [(3, 26), (26, 186)];
    commits_at_the_horizon: Baekjoon, 10, [(61, 65), (64, 76), (57, 54)];
    shadow_of_a_wall: HackerRank, 10, [(51, 84), (24, 58), (37, 8), (38, 11), (39, 15), (40, 14),
        (41, 27), (42, 22), (60, 43)];
    rows_close_behind: Baekjoon, 10, [(4, 39), (37, 90), (78, 73)];
    first_over_the_wall: HackerRank, 10, [(9, 100), (3, 90), (81, 65), (82, 13), (83, 4), (84, 53),
        (85, 29), (86, 68)];
    used_jumps_erased: HackerRank, 10, [(87, 92), (97, 91), (93, 9), (95, 17), (96, 21), (94, 90),
        (98, 18)];
    outdone_by_two_above: Baekjoon, 10, [(55, 69), (7, 42), (70, 90), (14, 71), (49, 37)];
    two_leaders_between_ladders: HackerRank, 10, [(11, 49), (40, 89), (47, 36), (51, 43)];
    bottom_up_step_forgets_snakes: LeetCode, 5, [(7, 16), (19, 18), (20, 14), (21, 13), (22, 14),
        (23, 5), (24, 21)];
    level_remainder_lost: HackerRank, 10, [(7, 33), (61, 67), (13, 62), (38, 89), (2, 50), (44, 80),
        (12, 65), (3, 42), (36, 18), (58, 19)];
    negated_one_is_plain: HackerRank, 10, [(56, 59), (94, 21), (95, 1), (96, 65), (97, 64)];
    one_pass_liveness: HackerRank, 10, [(12, 88), (27, 99), (93, 24), (97, 48), (96, 85), (94, 68),
        (92, 71), (95, 59)];
};

/// Drops a square that trails the leader of its level by more than 80.
fn stragglers_dropped(board: &Board) -> i64 {
    layered(board, |_, level| {
        let front = *level.iter().max()?;
        level.retain(|&s| s + 80 >= front);
        None
    })
}

/// With no snakes on the board, keeps only the highest square of each level.
fn greedy_without_snakes(board: &Board) -> i64 {
    layered(board, |_, level| {
        if board.snakes().is_empty() {
            *level = vec![*level.iter().max()?];
        }
        None
    })
}

/// Marks a snake's head as visited along with its tail, so a later jump cannot end on it.
fn snake_head_marked(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut spent = vec![false; last + 1];
    search(last, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, last) {
            if !spent[to[hit]] {
                ends.push(to[hit]);
            }
            spent[hit] |= to[hit] < hit;
        }
        ends
    })
}

/// From the third roll on, drops a route that averages four squares a roll or less.
fn slow_routes_dropped(board: &Board) -> i64 {
    layered(board, |rolls, level| {
        level.retain(|&s| rolls < 3 || s as i64 > 4 * rolls);
        None
    })
}

/// Keeps only the 24 highest squares of each level.
fn narrow_beam(board: &Board) -> i64 {
    layered(board, |_, level| {
        level.sort_unstable_by(|a, b| b.cmp(a));
        level.truncate(24);
        None
    })
}

/// Skips a square whose rolls of 1 and 6 were both tried before, assuming those between were too.
fn window_ends_checked(board: &Board) -> i64 {
    let (to, mut tried) = (table(board), [false; 107]);
    search(100, |from| {
        if tried[from + 1] && tried[from + 6] {
            return Vec::new();
        }
        tried[from + 1..=from + 6].fill(true);
        reach(from, 100).map(|hit| to[hit]).collect()
    })
}

/// Once a level reaches the top row, drops its squares in the lower half of the board.
fn lower_half_abandoned(board: &Board) -> i64 {
    layered(board, |_, level| {
        if level.iter().any(|&square| square > 90) {
            level.retain(|&square| square > 50);
        }
        None
    })
}

/// Skips a ladder that ends more than seventy squares below a top already reached.
fn low_tops_outclassed(board: &Board) -> i64 {
    let (to, mut best) = (table(board), 0);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            if to[hit] > hit {
                best = best.max(to[hit]);
            }
            if to[hit] <= hit || to[hit] + 70 >= best {
                ends.push(to[hit]);
            }
        }
        ends
    })
}

/// Beyond the last ladder, keeps only the squares within two rolls of their level's leader.
fn leaders_past_last_ladder(board: &Board) -> i64 {
    let base = board.ladders().iter().fold(0, |base, l| l.start.max(base));
    layered(board, |_, level| {
        let leader = *level.iter().max()?;
        level.retain(|&square| square < base || square + 12 >= leader);
        None
    })
}

/// Drops squares no higher than the lowest one of the level before, as ground already covered.
fn floor_never_falls(board: &Board) -> i64 {
    let mut floor = 0;
    layered(board, |_, level| {
        level.retain(|&square| square > floor);
        floor = *level.iter().min()?;
        None
    })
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

/// Looks ten rolls ahead, commits to the highest square in sight, and searches afresh from there.
fn commits_at_the_horizon(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let (mut at, mut total) = (1, 0);
    while at < last {
        let rolls = distances(at, last, |from| reach(from, last).map(|hit| to[hit]));
        let Some(best) = (at + 1..=last).rfind(|&s| (1..=10).contains(&rolls[s])) else {
            return -1;
        };
        total += rolls[best];
        at = best;
    }
    total
}

/// Strikes out the squares from a wall to the next ladder top, though a snake may end on one.
fn shadow_of_a_wall(board: &Board) -> i64 {
    let (to, mut struck) = (table(board), [false; 101]);
    for square in 8..100 {
        let wall = (square - 6..square).all(|s| to[s] < s);
        let top = board.ladders().iter().any(|ladder| ladder.end == square);
        struck[square] = (wall || struck[square - 1]) && !top;
    }
    pruned(board, |_, _, end| !struck[end])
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

/// Drops a square if the one two above it was reached sooner, though a jump may start in between.
fn outdone_by_two_above(board: &Board) -> i64 {
    let mut earlier = [false; 103];
    layered(board, |_, level| {
        level.retain(|&square| !earlier[square + 2]);
        for &square in level.iter() {
            earlier[square] = true;
        }
        None
    })
}

/// Between one ladder's base and the next, keeps only a level's two highest squares.
fn two_leaders_between_ladders(board: &Board) -> i64 {
    let stretch = |square: usize| board.ladders().iter().filter(|l| l.start < square).count();
    layered(board, |_, level| {
        level.sort_unstable_by(|a, b| b.cmp(a));
        *level = level
            .chunk_by(|&a, &b| stretch(a) == stretch(b))
            .flat_map(|group| group.iter().take(2).copied())
            .collect();
        None
    })
}

/// Expands a level of over a third of the board from the unvisited side, where it forgets snakes.
fn bottom_up_step_forgets_snakes(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut seen = vec![false; last + 1];
    let (mut level, mut rolls) = (vec![1], 0);
    seen[1] = true;
    while !level.is_empty() && !seen[last] {
        let bottom_up = 3 * level.len() > last;
        level = level
            .iter()
            .flat_map(|&from| reach(from, last))
            .filter(|&hit| !bottom_up || to[hit] >= hit)
            .map(|hit| to[hit])
            .filter(|&end| !std::mem::replace(&mut seen[end], true))
            .collect();
        rolls += 1;
    }
    if seen[last] { rolls } else { -1 }
}

/// Shares a level of 32 squares or more among four workers, and loses the remainder.
fn level_remainder_lost(board: &Board) -> i64 {
    layered(board, |_, level| {
        if level.len() >= 32 {
            level.truncate(level.len() / 4 * 4);
        }
        None
    })
}

/// Marks a jump as taken by negating its end, which turns a snake to 1 into the -1 of no jump.
fn negated_one_is_plain(board: &Board) -> i64 {
    let mut cells = [-1_isize; 101];
    for jump in board.jumps() {
        cells[jump.start] = jump.end as isize;
    }
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            if cells[hit] == -1 {
                ends.push(hit);
            } else if cells[hit] > 0 {
                ends.push(cells[hit].unsigned_abs());
                cells[hit] = -cells[hit];
            }
        }
        ends
    })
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

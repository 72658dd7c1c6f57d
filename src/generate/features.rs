//! What sets one board apart from another, as far as the game is concerned.
//!
//! A *level* is the squares that are first stood on after one number of rolls, and a *stop* is a
//! square that a best route stands on between two rolls.

use std::cmp::Ordering;

use crate::board::{Board, DIE, Jump};
use crate::reference::{Distances, FAR, Step, best_route, fewest_rolls};

/// What a jump does for the player.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Role {
    is_ladder: bool,
    /// Whether the answer would be worse without it, and not better.
    helps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Feature {
    Side(usize),
    Rolls(usize),
    /// The most squares that any ladder gains, and how many ladders are needed.
    LongestLadder(usize, usize),
    /// Whether the board has no ladder, and no snake.
    Lacks(bool, bool),
    /// Where a run of starts is, and its length; and whether there is a way up.
    Wall(usize, usize, bool),
    /// The most pieces that the squares first reached on one roll fall into.
    Pieces(usize),
    /// How many walls close the way on foot.
    Walls(usize, bool),
    /// The most squares first reached on any one roll.
    Widest(usize),
    /// The same in tenths of the board.
    Covers(usize),
    /// How many jumps have this role.
    RoleCount(Role, usize),
    /// A roll that every best route makes, and whether it lands on a jump.
    ForcedRoll(usize, bool),
    /// The square from which every best route rolls a one, on 100 squares or fewer.
    RollsOneFrom(usize),
    /// Every best route lands on a cell that points at itself.
    LandsOnSelfPointer,
    /// The rises and falls between the ends of the best route's first few jumps.
    RouteShape(u32),
    /// How far a stop of the best route trails the highest square reached, in twentieths of the
    /// board, and whether it has just climbed.
    Trails(usize, bool),
    /// How many rolls the best route spends on getting to a ladder (`true`) or a snake.
    WalksThen(bool, usize),
    /// The longest drop on the best route, in fifths of the board's longest ladder.
    Drop(usize),
    /// All the drops on the best route together, in fifths of the board.
    Lost(usize),
    /// For two jumps in a row on the best route: whether each climbs, and where the second ends
    /// beside the first one's start.
    JumpPair(bool, bool, Ordering),
    /// How many squares further than the route a jump would have gone, on a roll that passed it by;
    /// and whether the route took a jump of its own.
    PassesBy(usize, bool),
    /// The most squares that a ladder gains on any best route, where one within reach gains more.
    TakesShorterLadder(usize),
    /// For a stop of the best route: its level's size in eights, and how few are queued behind it.
    Queued(usize, usize),
    /// How many rolls take the whole search below all the squares of the roll before.
    Retreats(usize),
    /// The rest describe a jump that changes the answer.
    Start(Role, usize),
    End(Role, usize),
    Length(Role, usize),
    /// The rolls on foot to the last square from its start and its end, where those are few.
    NearTheGoal(Role, usize, usize),
    /// Its place among its kind in the input, and whether it is the last of them.
    Place(Role, usize, bool),
    /// Whether it is the last jump of a board that has all it may.
    LastOfAll(Role),
    /// How far its start (`true`) or end is from a nearby start (`true`) or end.
    Beside(Role, bool, bool, isize),
}

/// Exact while small, and then in ever wider bands.
fn band(number: usize) -> usize {
    match number {
        ..=24 => number,
        _ => 24 + (2 * number * number).ilog2() as usize,
    }
}

/// Exact near either end of the board, and in tenths between.
fn region(square: usize, last: usize) -> usize {
    match (square, last - square) {
        (..=8, _) => square,
        (_, ..=7) => 30 - (last - square),
        _ => 10 + square * 10 / last,
    }
}

pub(super) fn features(board: &Board) -> Vec<Feature> {
    let map = &Distances::of(board);
    let mut found = vec![
        Feature::Side(board.side()),
        Feature::Rolls(band(map.best())),
        Feature::Lacks(board.ladders().is_empty(), board.snakes().is_empty()),
    ];
    for find in [walls, levels, forced_rolls, queue, jumps] {
        find(board, map, &mut found);
    }
    let route = best_route(board).unwrap_or_default();
    shape_of_the_route(board, map, &route, &mut found);
    passed_ladders(board, map, &route, &mut found);
    found.sort_unstable();
    found.dedup();
    found
}

fn longest_ladder(board: &Board) -> Option<usize> {
    let ladders = board.ladders().iter();
    ladders.map(|ladder| ladder.end - ladder.start).max()
}

fn walls(board: &Board, map: &Distances, found: &mut Vec<Feature>) {
    let (last, has_a_way_up) = (board.last_square(), map.best() < FAR);
    let (mut run, mut walls) = (0, 0);
    for square in 2..=last {
        if map.leads_to(square) != square {
            run += 1;
        } else if let length @ 5.. = std::mem::take(&mut run) {
            walls += usize::from(length >= DIE);
            let place = region(square, last) / 3;
            found.push(Feature::Wall(place, length.min(8), has_a_way_up));
        }
    }
    found.push(Feature::Walls(walls.min(3), has_a_way_up));
}

#[derive(Clone, Default)]
struct Level {
    squares: usize,
    pieces: usize,
    lowest: usize,
    highest: usize,
}

fn levels(board: &Board, map: &Distances, found: &mut Vec<Feature>) {
    let last = board.last_square();
    let mut levels = vec![Level::default(); last + 1];
    for square in 1..=last {
        let Some(level) = levels.get_mut(map.to_stand(square)) else {
            continue;
        };
        if level.squares == 0 {
            level.lowest = square;
        }
        level.pieces += usize::from(level.squares == 0 || level.highest + 1 < square);
        level.squares += 1;
        level.highest = square;
    }
    let most = |measure: fn(&Level) -> usize| levels.iter().map(measure).max().unwrap_or(0);
    let on_the_way = levels[..map.best().min(last)].windows(2);
    let retreats = on_the_way.filter(|pair| (1..pair[0].lowest).contains(&pair[1].highest));
    found.extend([
        Feature::Pieces(band(most(|level| level.pieces))),
        Feature::Widest(most(|level| level.squares) / 4),
        Feature::Covers(most(|level| level.squares) * 10 / last),
        Feature::Retreats(retreats.count().min(3)),
    ]);
}

fn forced_rolls(board: &Board, map: &Distances, found: &mut Vec<Feature>) {
    let last = board.last_square();
    // For each roll: how many squares best routes land on, and one of them.
    let mut landings = vec![(0, 0); last + 1];
    landings[0] = (1, 1);
    for square in (2..=last).filter(|&square| map.is_on_a_best_route(square)) {
        let (count, landed) = &mut landings[map.to_land(square)];
        (*count, *landed) = (*count + 1, square);
    }
    for pair in landings.windows(2) {
        if let [(1, before), (1, landed)] = *pair {
            let roll = landed - map.leads_to(before);
            if roll == 1 && last <= 100 {
                found.push(Feature::RollsOneFrom(landed - 1));
            }
            found.push(Feature::ForcedRoll(roll, map.leads_to(landed) != landed));
        }
    }
    let is_the_only_way = |square| landings.get(map.to_land(square)) == Some(&(1, square));
    let mut loops = board.snakes().iter().filter(|jump| jump.start == jump.end);
    if loops.any(|jump| is_the_only_way(jump.start)) {
        found.push(Feature::LandsOnSelfPointer);
    }
}

fn shape_of_the_route(board: &Board, map: &Distances, route: &[Step], found: &mut Vec<Feature>) {
    let last = board.last_square();
    let taken: Vec<_> = route.iter().filter(|step| step.to != step.landed).collect();
    for pair in taken.windows(2) {
        let [first, second] = [pair[0], pair[1]].map(|step| step.to > step.landed);
        let beside = pair[1].to.cmp(&pair[0].landed);
        found.push(Feature::JumpPair(first, second, beside));
    }
    let shape = taken.iter().take(5).fold((1, 0), |(shape, highest), step| {
        let turn = u32::from(step.to > step.landed) + u32::from(step.to > highest);
        (3 * shape + turn, step.to.max(highest))
    });
    found.push(Feature::RouteShape(shape.0));
    let drops = route.iter().map(|step| step.landed.saturating_sub(step.to));
    let lost: usize = drops.clone().sum();
    found.push(Feature::Lost((5 * lost / last).min(10)));
    if let Some((drop, gain)) = drops.max().zip(longest_ladder(board)) {
        found.push(Feature::Drop((5 * drop / gain).min(6)));
    }
    let mut walked = 0;
    for (rolls, step) in (1..).zip(route).take(30) {
        let leader = (step.to..=last)
            .rfind(|&square| map.to_stand(square) <= rolls)
            .unwrap_or(step.to);
        let climbs = step.to > step.landed;
        found.push(Feature::Trails((leader - step.to) * 20 / last, climbs));
        walked += 1;
        if step.to != step.landed {
            found.push(Feature::WalksThen(climbs, std::mem::take(&mut walked)));
        }
    }
}

/// The ladders that look better than those of the best route.
fn passed_ladders(board: &Board, map: &Distances, route: &[Step], found: &mut Vec<Feature>) {
    let last = board.last_square();
    for step in route {
        for start in step.from + 1..=last.min(step.from + DIE) {
            let end = map.leads_to(start);
            if end > start.max(step.to) && !map.is_on_a_best_route(start) {
                let further = (end - step.to).min(DIE + 1);
                found.push(Feature::PassesBy(further, step.to != step.landed));
            }
        }
    }
    let longest = |counts: &dyn Fn(usize) -> bool| {
        let ladders = board.ladders().iter().filter(|ladder| counts(ladder.start));
        let gain = ladders.map(|ladder| ladder.end - ladder.start).max();
        gain.unwrap_or(0).min(DIE + 1)
    };
    let taken = longest(&|start| map.is_on_a_best_route(start));
    if taken < longest(&|start| map.via(start, map.leads_to(start)) < FAR) {
        found.push(Feature::TakesShorterLadder(taken));
    }
}

/// Where the best route stands in the queue of a plain search.
fn queue(board: &Board, map: &Distances, found: &mut Vec<Feature>) {
    let last = board.last_square();
    let mut is_seen = vec![false; last + 1];
    is_seen[1] = true;
    let mut level = vec![1];
    for rolls in 1..map.best().min(last) {
        let landings = level.iter().flat_map(|&at| at + 1..=last.min(at + DIE));
        level = landings
            .map(|landed| map.leads_to(landed))
            .filter(|&end| !std::mem::replace(&mut is_seen[end], true))
            .collect();
        let is_a_stop = |&square: &usize| rolls + map.to_go(square) == map.best();
        if let Some(place) = level.iter().position(is_a_stop) {
            let behind = level.len() - 1 - place;
            found.push(Feature::Queued(band(level.len() / 8), behind.min(3)));
        }
    }
}

/// The jump's role, if it changes the answer.
fn role(board: &Board, map: &Distances, jump: Jump) -> Option<Role> {
    let (is_ladder, helps) = (jump.is_ladder(), map.helps(jump));
    let is_needed = || fewest_rolls(&board.without(&[jump])).unwrap_or(FAR) != map.best();
    (map.hinders(jump) || (helps && is_needed())).then_some(Role { is_ladder, helps })
}

fn jumps(board: &Board, map: &Distances, found: &mut Vec<Feature>) {
    let last = board.last_square();
    let on_foot = |square: usize| (last - square).div_ceil(DIE).min(4);
    let mut roles = Vec::new();
    for (index, &jump) in board.jumps().iter().enumerate() {
        let Some(role) = role(board, map, jump) else {
            continue;
        };
        roles.push(role);
        let (place, kind) = match role.is_ladder {
            true => (index, board.ladders()),
            false => (index - board.ladders().len(), board.snakes()),
        };
        let length = match jump.start.abs_diff(jump.end) {
            short if short <= 2 * DIE => short,
            long => 2 * DIE + long * 10 / last,
        };
        found.extend([
            Feature::Start(role, region(jump.start, last)),
            Feature::End(role, region(jump.end, last)),
            Feature::Length(role, length),
            Feature::NearTheGoal(role, on_foot(jump.start), on_foot(jump.end)),
            Feature::Place(role, band(place), place + 1 == kind.len()),
        ]);
        if index + 1 == 2 * board.rules().jumps_of_a_kind().end() {
            found.push(Feature::LastOfAll(role));
        }
        if roles.len() <= 30 {
            neighbours(board, jump, role, found);
        }
    }
    roles.sort_unstable();
    let same_role = roles.chunk_by(|a, b| a == b);
    found.extend(same_role.map(|same| Feature::RoleCount(same[0], band(same.len()))));

    let needed = roles.iter().filter(|role| role.is_ladder && role.helps);
    if let Some(gain) = longest_ladder(board) {
        found.push(Feature::LongestLadder(gain.min(7), needed.count().min(4)));
    }
}

fn neighbours(board: &Board, jump: Jump, role: Role, found: &mut Vec<Feature>) {
    let square = |jump: Jump, start| if start { jump.start } else { jump.end } as isize;
    for &other in board.jumps().iter().filter(|&&other| other != jump) {
        for (ours, theirs) in [(true, true), (true, false), (false, true), (false, false)] {
            let gap = square(other, theirs) - square(jump, ours);
            if gap.abs() <= 1 {
                found.push(Feature::Beside(role, ours, theirs, gap));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    fn of(jumps: impl IntoIterator<Item = (usize, usize)>) -> Vec<Feature> {
        features(&Board::new(Rules::LeetCode, jumps).unwrap())
    }

    #[test]
    fn only_a_jump_that_changes_the_answer_is_described() {
        let helping = Role {
            is_ladder: true,
            helps: true,
        };
        let late = Feature::NearTheGoal(helping, 2, 1);
        assert!(of([(2, 88), (91, 99)]).contains(&Feature::RoleCount(helping, 1)));
        assert!(!of([(2, 88), (91, 99)]).contains(&late));
        assert!(of([(2, 83), (89, 94)]).contains(&late));
    }

    #[test]
    fn a_search_retreats_when_all_of_it_falls_back() {
        let climbs = (2..=7).map(|base| (base, 93));
        let falls = (94..=99).map(|head| (head, 40));
        let trap: Vec<_> = climbs.chain(falls).chain([(41, 100)]).collect();
        assert!(of(trap.clone()).contains(&Feature::Retreats(1)));
        // The route falls by 54 squares, to above where it first climbed.
        assert!(of(trap.clone()).contains(&Feature::Lost(2)));
        assert!(of(trap.clone()).contains(&Feature::JumpPair(true, false, Ordering::Greater)));
        // Without the ladder on square 2, someone is still below.
        assert!(of(trap[1..].to_vec()).contains(&Feature::Retreats(0)));
    }

    #[test]
    fn a_ladder_that_the_route_passes_by_is_noticed() {
        // The route rolls to 7, and not up the ladder to 8, because it must land on 8.
        let passed = of([(6, 8), (8, 100)]);
        assert!(passed.contains(&Feature::PassesBy(1, false)));
        // Landing on 91 wins in 16 rolls, and landing on 92 in 17.
        assert!(of([(91, 95), (92, 99)]).contains(&Feature::TakesShorterLadder(4)));
        assert!(!of([(91, 95)]).contains(&Feature::TakesShorterLadder(4)));
    }

    #[test]
    fn a_route_through_the_back_of_a_wide_level_is_noticed() {
        // Six ladders make a level of 36 squares after two rolls, which ends with 71 to 76.
        let fan = (2..=7).map(|base| (base, 10 * base));
        let leaving_by = |base| of(fan.clone().chain([(base, 100)]));
        assert!(leaving_by(82).contains(&Feature::Queued(4, 0)));
        assert!(leaving_by(81).contains(&Feature::Queued(4, 1)));
        assert!(!leaving_by(81).contains(&Feature::Queued(4, 0)));
    }
}

//! Neutral jumps: they leave the answer as it is, and give a solver more to get wrong.
//!
//! A *stop* is a square that a best route stands on between two rolls.

use super::builder::{Builder, Kind};
use crate::board::{DIE, Jump};
use crate::reference::{Distances, FAR};

/// Adds jumps beside the best route that look better than it and are not: each leaves from a
/// square that the route could have rolled onto, and goes as high as it can without helping.
pub(super) fn decoy_ladders(builder: &mut Builder) {
    let map = builder.distances();
    if map.best() == FAR {
        return;
    }
    let is_a_stop = |_: &Builder, square| map.to_stand(square) + map.to_go(square) == map.best();
    for _ in 0..builder.choose.within(1..=2) {
        let stop = if builder.choose.percent(50) {
            Some(1)
        } else {
            builder.pick(1..=builder.last - 1, is_a_stop)
        };
        let Some(stop) = stop else { return };
        let share = builder.choose.one_of(&[30, 100]);
        let mut ceiling = builder.last;
        let starts = stop + 1..builder.last.min(stop + DIE + 1);
        // Decoys may also take the place of equal rolls, until only the lowest is right.
        let is_right = |start: &usize| {
            map.to_land(*start) == map.to_stand(stop) + 1 && map.is_on_a_best_route(*start)
        };
        let spared = starts
            .clone()
            .find(is_right)
            .filter(|_| builder.choose.percent(50));
        for start in starts {
            let is_spare = spared.is_some_and(|spared| start > spared) && is_right(&start);
            if (is_spare || !map.is_on_a_best_route(start)) && builder.choose.percent(share) {
                let mut useless = (start + 1..=ceiling)
                    .rev()
                    .filter(|&end| map.via(start, end) > map.best());
                ceiling = useless
                    .find(|&end| builder.add(start, end))
                    .unwrap_or(ceiling)
                    .saturating_sub(1);
            }
        }
    }
}

/// Fills the board with jumps that no best route touches, often to the most that the rules allow.
pub(super) fn pad(builder: &mut Builder) {
    let to_the_limit = builder.choose.percent(70);
    let is_quickest_way = builder.choose.percent(30);
    // Squares of two digits make the longest input.
    let lowest = builder.choose.one_of(&[1, 10]);
    for kind in [Kind::Ladder, Kind::Snake] {
        let room = builder.room_for(kind).min(builder.last / 3).min(40);
        let count = if to_the_limit {
            room
        } else {
            builder.choose.often_extreme(0..=room)
        };
        // Jumps that are useless alone can be useful together, so look again now and then.
        for batch in (0..count).step_by(5) {
            let map = builder.distances();
            for _ in batch..count.min(batch + 5) {
                builder.add_neutral(kind, lowest, is_quickest_way, &map);
            }
        }
    }
}

/// Where squares may be shared: puts a jump on every square of a stretch that no best route needs,
/// all to one stop of that route, which they reach too late to help.
pub(super) fn many_to_one(builder: &mut Builder) {
    let map = builder.distances();
    let is_a_stop = |_: &Builder, square| map.to_stand(square) + map.to_go(square) == map.best();
    let Some(shared_end) = builder.pick(1..=builder.last, is_a_stop) else {
        return;
    };
    let highest = builder
        .choose
        .often_extreme(builder.last / 2..=builder.last);
    for start in 2..=highest {
        if !map.is_on_a_best_route(start) && map.via(start, shared_end) > map.best() {
            builder.add(start, shared_end);
        }
    }
}

/// Copies each jump of the best route to the next square. The copy ends on the same square where
/// the rules allow that, and else on the next.
pub(super) fn parallel_jumps(builder: &mut Builder) {
    let map = builder.distances();
    let is_below = builder.choose.percent(70);
    let beside = |square: usize| if is_below { square - 1 } else { square + 1 };
    for start in (2..builder.last).filter(|&start| map.is_on_a_best_route(start)) {
        let end = map.leads_to(start);
        if end != start && !map.is_on_a_best_route(beside(start)) {
            let _ = builder.add(beside(start), end) || builder.add(beside(start), beside(end));
        }
    }
}

/// Surrounds one jump of the best route with others, from the squares around its start to those
/// around its end. None of them helps, but a search reaches the same squares in several ways.
pub(super) fn nearby_jumps(builder: &mut Builder) {
    let map = builder.distances();
    let Some(Jump { start, end }) = taken_jump(builder, &map) else {
        return;
    };
    let spread = builder.choose.within(2..=DIE);
    let mut ends = [end + spread, end.saturating_sub(spread), end + 1, end - 1];
    if builder.choose.percent(50) {
        builder.choose.shuffle(&mut ends);
    }
    let is_beside = |builder: &Builder, other| {
        builder.can_start(other) && map.to_land(other) <= map.to_land(start)
    };
    for &other_end in &ends[..builder.choose.within(2..=4)] {
        if (1..=builder.last).contains(&other_end)
            && let Some(other) = builder.pick(start.saturating_sub(DIE)..=start + 2, is_beside)
            && map.via(other, other_end) > map.best()
        {
            builder.add(other, other_end);
        }
    }
}

/// Where squares may be shared: starts a chain of jumps on the end of one that the best route takes,
/// and often leads it back round to that jump's start. The player takes none of them.
pub(super) fn chain(builder: &mut Builder) {
    if !builder.rules.judge().shares_squares {
        return;
    }
    let map = builder.distances();
    let Some(first) = taken_jump(builder, &map) else {
        return;
    };
    let mut square = first.end;
    for _ in 0..builder.choose.one_of(&[0, 1, 1, 2, 3, 8]) {
        let is_useless =
            |builder: &Builder, next| builder.can_start(next) && map.via(square, next) > map.best();
        let Some(next) = builder.pick(2..=builder.last, is_useless) else {
            break;
        };
        builder.add(square, next);
        square = next;
    }
    if builder.choose.percent(70) {
        builder.add(square, first.start);
    }
}

/// Where squares may be shared: gives the ends of the best route's jumps a second way in, which is
/// just too slow.
pub(super) fn slower_ways_in(builder: &mut Builder) {
    if !builder.rules.judge().shares_squares {
        return;
    }
    let map = builder.distances();
    for _ in 0..3 {
        let Some(Jump { end, .. }) = taken_jump(builder, &map) else {
            return;
        };
        let is_too_slow = |builder: &Builder, start| {
            builder.can_start(start)
                && !map.is_on_a_best_route(start)
                && map.via(start, end) == map.best() + 1
        };
        let highest = builder.choose.one_of(&[builder.last, builder.last / 8]);
        if let Some(start) = builder.pick(2..=highest, is_too_slow) {
            builder.add(start, end);
        }
    }
}

/// A jump that some best route takes.
fn taken_jump(builder: &mut Builder, map: &Distances) -> Option<Jump> {
    let is_taken =
        |_: &Builder, start| map.is_on_a_best_route(start) && map.leads_to(start) != start;
    builder
        .pick(2..=builder.last, is_taken)
        .map(|start| Jump::new(start, map.leads_to(start)))
}

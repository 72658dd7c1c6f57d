//! Neutral jumps: they leave the answer as it is, and give a solver more to get wrong.
//!
//! A *stop* is a square that a best route stands on between two rolls.

use super::builder::Builder;
use super::builder::JumpKind::{Ladder, Snake};
use crate::board::{DIE, Jump};
use crate::reference::{FAR, Squares};

/// Adds ladders beside the best route that look better than it and are not: each leaves from a
/// square that the route could have rolled onto, and goes as high as it can without helping.
pub(super) fn decoy_ladders<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    if builder.routes.best == FAR {
        return;
    }
    let on_route = builder.routes.on_a_best_route;
    for _ in 0..builder.choose.within(1..=2) {
        let stop = match builder.choose.percent(50) {
            true => Some(1),
            false => builder.pick(1..=builder.last - 1, builder.routes.stops()),
        };
        let Some(stop) = stop else { return };
        let share = builder.choose.one_of(&[30, 100]);
        let starts = stop + 1..builder.last.min(stop + DIE + 1);
        // Decoys may also take the place of equal rolls, until only the lowest is right.
        let roll = builder.routes.to_stand.of(stop) + 1;
        let right = builder.routes.to_land.exactly(roll) & on_route;
        let spared = (right & Squares::range(starts.clone())).lowest();
        let usable = match spared.filter(|_| builder.choose.percent(50)) {
            Some(spared) => !on_route | (right & Squares::range(spared + 1..)),
            None => !on_route,
        };
        let mut ceiling = builder.last;
        for start in starts.filter(|&start| usable.contains(start)) {
            if builder.choose.percent(share) {
                let tops = Squares::range(start + 1..=ceiling.min(start + builder.longest_ladder));
                let top = (tops & builder.free_ends & builder.routes.useless_ends(start)).highest();
                let top = top.filter(|&top| builder.add(start, top));
                ceiling = top.unwrap_or(ceiling).saturating_sub(1);
            }
        }
    }
}

/// Fills the board with jumps that no best route touches, often to the most that the rules allow.
pub(super) fn pad<const W: usize>(builder: &mut Builder<W>) {
    let to_the_limit = builder.choose.percent(70);
    let is_quickest_way = builder.choose.percent(30);
    // Squares of two digits make the longest input.
    let lowest = builder.choose.one_of(&[1, 10]);
    for kind in [Ladder, Snake] {
        let room = builder.room_for(kind).min(builder.last / 3).min(40);
        let count = if to_the_limit {
            room
        } else {
            builder.choose.often_extreme(0..=room)
        };
        for added in 0..count {
            // Jumps that are useless alone can be useful together, so look again now and then.
            if added % 5 == 0 {
                builder.measure();
            }
            builder.add_neutral(kind, lowest, is_quickest_way);
        }
    }
}

/// Where squares may be shared: puts a jump on every square of a stretch that no best route needs,
/// all to one stop of that route, which they reach too late to help.
pub(super) fn many_to_one<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    let last = builder.last;
    let Some(end) = builder.pick(1..=last, builder.routes.stops()) else {
        return;
    };
    let stretch = Squares::range(2..=builder.choose.often_extreme(last / 2..=last));
    let routes = &builder.routes;
    let too_late = routes.to_land.over(routes.best, routes.to_go.of(end));
    (stretch & too_late & !routes.on_a_best_route).for_each(|start| {
        builder.add(start, end);
    });
}

/// Copies each jump of the best route to the next square. The copy ends on the same square where
/// the rules allow that, and else on the next.
pub(super) fn parallel_jumps<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    let is_below = builder.choose.percent(70);
    let beside = |square: usize| if is_below { square - 1 } else { square + 1 };
    taken_starts(builder).for_each(|start| {
        let end = builder.leads_to(start);
        if !builder.routes.on_a_best_route.contains(beside(start)) {
            let _ = builder.add(beside(start), end) || builder.add(beside(start), beside(end));
        }
    });
}

/// Surrounds one jump of the best route with others, from the squares around its start to those
/// around its end. None of them helps, but a search reaches the same squares in several ways.
pub(super) fn nearby_jumps<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    let Some(Jump { start, end }) = taken_jump(builder) else {
        return;
    };
    let spread = builder.choose.within(2..=DIE);
    let mut ends = [end + spread, end.saturating_sub(spread), end + 1, end - 1];
    if builder.choose.percent(50) {
        builder.choose.shuffle(&mut ends);
    }
    let no_later = !(builder.routes.to_land).above(builder.routes.to_land.of(start));
    for &other_end in &ends[..builder.choose.within(2..=4)] {
        if (1..=builder.last).contains(&other_end)
            && let Some(other) = builder.pick_start(start.saturating_sub(DIE)..=start + 2, no_later)
            && builder.routes.useless_ends(other).contains(other_end)
        {
            builder.add(other, other_end);
        }
    }
}

/// Where squares may be shared: starts a chain of jumps on the end of one that the best route takes,
/// and often leads it back round to that jump's start. The player takes none of them.
pub(super) fn chain<const W: usize>(builder: &mut Builder<W>) {
    if !builder.shares_squares() {
        return;
    }
    builder.measure();
    let Some(first) = taken_jump(builder) else {
        return;
    };
    let mut square = first.end;
    for _ in 0..builder.choose.one_of(&[0, 1, 1, 2, 3, 8]) {
        let useless = builder.routes.useless_ends(square);
        let Some(next) = builder.pick_start(2..=builder.last, useless) else {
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
/// one roll too slow.
pub(super) fn slower_ways_in<const W: usize>(builder: &mut Builder<W>) {
    if !builder.shares_squares() {
        return;
    }
    builder.measure();
    for _ in 0..3 {
        let Some(Jump { end, .. }) = taken_jump(builder) else {
            return;
        };
        let routes = &builder.routes;
        let too_slow = (routes.to_land).exactly(routes.best + 1 - routes.to_go.of(end));
        let starts = too_slow & !routes.on_a_best_route;
        let highest = builder.choose.one_of(&[builder.last, builder.last / 8]);
        if let Some(start) = builder.pick_start(2..=highest, starts) {
            builder.add(start, end);
        }
    }
}

/// The starts of the jumps that best routes take.
fn taken_starts<const W: usize>(builder: &Builder<W>) -> Squares<W> {
    builder.starts_of(|jump| jump.start != jump.end) & builder.routes.on_a_best_route
}

fn taken_jump<const W: usize>(builder: &mut Builder<W>) -> Option<Jump> {
    let start = builder.pick(2..=builder.last, taken_starts(builder))?;
    Some(Jump::new(start, builder.leads_to(start)))
}

//! Plants a best route on the board, on which every move is needed.

use super::builder::Builder;
use super::builder::JumpKind::{Ladder, Snake};
use super::neutral::decoy_ladders;
use crate::board::DIE;
use crate::reference::{FAR, Squares};

/// Plants a best route, a move at a time from square 1.
///
/// Each move lands on a square that nothing reaches sooner, so it cannot disturb the moves before
/// it. Each jump ends on a square that nothing has reached yet, and far enough from the last
/// square that the rest of the plan is still needed.
pub(super) fn plant<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    let last = builder.last;
    let walk = builder.routes.best.min(last.div_ceil(DIE));
    let longest = builder.choose.one_of(&[4, 6, 6, 8, 8, 10, walk]);
    let longest = match builder.has_short_ladders() {
        true => walk - 1,
        false => longest.min(walk.saturating_sub(1)),
    };
    let planned = builder.choose.within(1.max(longest / 2)..=longest);
    let walking = builder.choose.one_of(&[0, 0, 0, 20, 50]);
    let snakes = match builder.has_short_ladders() {
        true => 0,
        false => builder.choose.one_of(&[0, 30, 50, 50, 70, 70, 100, 100]),
    };
    let favourite_roll = builder.choose.one_of(&[0, 0, 0, 0, 1, 1, DIE]);

    // Such a route climbs high as fast as it can, and then stays below that square until its last jump.
    let doubles_back = snakes > 0 && builder.choose.percent(50);

    let (mut square, mut highest) = (1, 1);
    for roll in 1..=planned {
        let landings = builder.routes.to_land.exactly(roll) & builder.free_starts;
        let favourite =
            Some(square + favourite_roll).filter(|&to| to > square && landings.contains(to));
        let Some(landed) = favourite.or_else(|| builder.pick(square + 1..=square + DIE, landings))
        else {
            return;
        };
        let left = planned - roll;
        if left > 0 && builder.choose.percent(walking) {
            // Where a cell may point at itself, the route sometimes rests on one.
            if builder.choose.percent(30) {
                builder.add(landed, landed);
            }
            square = landed;
            continue;
        }

        let (best, to_go) = (builder.routes.best, &builder.routes.to_go);
        let walled_off = !to_go.below(FAR) & Squares::range(last.saturating_sub(5 * DIE)..);
        let high = to_go.below(left + 4) | walled_off;
        let is_climbing = doubles_back && !high.contains(highest);
        let as_high_as_can_be = landed + builder.longest_ladder.min(last) * 3 / 4;
        let in_place = match (doubles_back, is_climbing) {
            (false, _) => Squares::ALL,
            (true, true) => high | Squares::range(as_high_as_can_be..),
            (true, false) => Squares::range(..highest),
        };
        let ends = match left {
            0 => to_go.below(best.saturating_sub(roll)),
            _ => to_go.above(left + 1) & in_place,
        };
        // Those where the route is so many rolls ahead of all others, on the next square too.
        let ends_with_lead = |builder: &Builder<W>, lead| {
            let ahead = !builder.routes.to_land.below(roll + lead);
            match left {
                0 => ends,
                _ => ends & ahead & (ahead >> 1),
            }
        };
        let wanted = builder.any_kind(if left > 0 && !is_climbing { snakes } else { 0 });
        // Room below an end is what lets later snakes help.
        let roomy = 2 + left * snakes / 100;
        let end = [wanted, Ladder, Snake].into_iter().find_map(|kind| {
            let mut leads = [roomy, 2, 1].into_iter();
            leads.find_map(|lead| builder.add_from(landed, kind, ends_with_lead(builder, lead)))
        });
        square = end.unwrap_or(landed);
        if end.is_some() {
            highest = highest.max(square);
            builder.measure();
        }
    }
}

/// Plants a route that keeps to the lowest squares, on foot or by short ladders, and wins with one
/// long ladder at the end. Beside it, a player who climbs at once gets almost there.
pub(super) fn plant_a_slow_start<const W: usize>(builder: &mut Builder<W>) {
    let last = builder.last;
    let mut square = 1;
    for _ in 0..builder.choose.one_of(&[1, 1, 1, 2, 3]) {
        square += builder.choose.one_of(&[DIE, DIE, 5, 4, 3, 2, 1]);
        if builder.choose.percent(60) {
            let tops = Squares::range(..=square + DIE);
            square = builder.add_from(square, Ladder, tops).unwrap_or(square);
        }
    }
    let reach = builder.choose.one_of(&[DIE, DIE, 2 * DIE]);
    let base = square + DIE;
    builder.add_between(Ladder, base..=base, last.saturating_sub(reach)..=last);
    decoy_ladders(builder);
}

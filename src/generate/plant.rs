//! Plants a best route on the board, on which every move is needed.

use super::builder::{Builder, Kind};
use super::neutral::decoy_ladders;
use crate::board::DIE;
use crate::reference::FAR;

/// Plants a best route, a move at a time from square 1.
///
/// Each move lands on a square that nothing reaches sooner, so it cannot disturb the moves before
/// it. Each jump ends on a square that nothing has reached yet, and far enough from the last
/// square that the rest of the plan is still needed.
pub(super) fn plant(builder: &mut Builder) {
    let (mut map, last) = (builder.distances(), builder.last);
    let walk = map.best().min(last.div_ceil(DIE));
    let longest = builder
        .choose
        .one_of(&[4, 6, 6, 8, 8, 10, walk])
        .min(walk.saturating_sub(1));
    let longest = if builder.has_short_ladders() {
        walk - 1
    } else {
        longest
    };
    let planned = builder.choose.within(1.max(longest / 2)..=longest);
    let walking = builder.choose.one_of(&[0, 0, 0, 20, 50]);
    let snakes = if builder.has_short_ladders() {
        0
    } else {
        builder.choose.one_of(&[0, 30, 50, 50, 70, 70, 100, 100])
    };
    let favourite_roll = builder.choose.one_of(&[0, 0, 0, 0, 1, 1, DIE]);

    // Such a route climbs high as fast as it can, and then stays below that square until its last jump.
    let doubles_back = snakes > 0 && builder.choose.percent(50);

    let (mut square, mut highest) = (1, 1);
    for roll in 1..=planned {
        let suits =
            |builder: &Builder, landed| map.to_land(landed) == roll && builder.can_start(landed);
        let favourite = Some(square + favourite_roll)
            .filter(|&landed| landed > square && suits(builder, landed));
        let Some(landed) = favourite.or_else(|| builder.pick(square + 1..=square + DIE, suits))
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

        // The rolls by which an end, and the square after it, beat every other way there.
        let lead = |end: usize| {
            map.to_land(end)
                .min(map.to_land(end + 1))
                .saturating_sub(roll)
        };
        let is_high = |square| match map.to_go(square) {
            FAR => square + 5 * DIE >= last,
            to_go => to_go <= left + 3,
        };
        let is_climbing = doubles_back && !is_high(highest);
        let as_high_as_can_be = landed + builder.longest_ladder().min(last) * 3 / 4;
        let is_in_place = |end| match is_climbing {
            true => is_high(end) || end >= as_high_as_can_be,
            false => end < highest,
        };
        let suits = |end, least| match left {
            0 => roll + map.to_go(end) < map.best().min(FAR),
            _ => {
                map.to_go(end) > left + 1
                    && lead(end) >= least
                    && (!doubles_back || is_in_place(end))
            }
        };
        let wanted = builder.any_kind(if left > 0 && !is_climbing { snakes } else { 0 });
        // Room below an end is what lets later snakes help.
        let roomy = 2 + left * snakes / 100;
        let end = [wanted, Kind::Ladder, Kind::Snake]
            .into_iter()
            .find_map(|kind| {
                [roomy, 2, 1]
                    .into_iter()
                    .find_map(|least| builder.add_from(landed, kind, |end| suits(end, least)))
            });
        square = end.unwrap_or(landed);
        if end.is_some() {
            highest = highest.max(square);
            map = builder.distances();
        }
    }
}

/// Plants a route that keeps to the lowest squares, on foot or by short ladders, and wins with one
/// long ladder at the end. Beside it, a player who climbs at once gets almost there.
pub(super) fn plant_a_slow_start(builder: &mut Builder) {
    let last = builder.last;
    let mut square = 1;
    for _ in 0..builder.choose.one_of(&[1, 1, 1, 2, 3]) {
        square += builder.choose.one_of(&[DIE, DIE, 5, 4, 3, 2, 1]);
        if builder.choose.percent(60) {
            let base = square;
            square = builder
                .add_from(base, Kind::Ladder, |top| top <= base + DIE)
                .unwrap_or(base);
        }
    }
    let reach = builder.choose.one_of(&[DIE, DIE, 2 * DIE]);
    builder.add_between(
        Kind::Ladder,
        square + DIE..=square + DIE,
        last.saturating_sub(reach)..=last,
    );
    decoy_ladders(builder);
}

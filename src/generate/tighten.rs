//! Adds jumps that each change the best route by as little as they can.
//!
//! A fault that loses a move shows only if no other route is as good, and one that gains a move
//! only if something stood in the way.

use super::builder::{Builder, Kind};
use crate::board::DIE;
use crate::reference::{Distances, FAR};

/// Adds a jump that saves exactly one roll, so that a solver which wastes a roll gains nothing.
fn shortcut(builder: &mut Builder, map: &Distances) {
    let saves_one = |start, end| match map.best() {
        FAR => map.via(start, end) < FAR,
        best => map.via(start, end) + 1 == best,
    };
    let early =
        |builder: &Builder, start| builder.can_start(start) && map.to_land(start) < map.best();
    for _ in 0..3 {
        let Some(start) = builder.pick(2..=builder.last, early) else {
            return;
        };
        // Few snakes save anything, so one that does goes first.
        let mut kinds = [Kind::Snake, Kind::Ladder].into_iter();
        if kinds.any(|kind| {
            builder
                .add_from(start, kind, |end| saves_one(start, end))
                .is_some()
        }) {
            return;
        }
    }
}

/// Adds a way that goes down before it goes up: a snake to a square that no route has reached yet,
/// and a ladder from there that saves one roll in all. The snake may be one that already blocks the way.
fn detour(builder: &mut Builder, map: &Distances) {
    let latest = (1..builder.last)
        .map(|square| map.to_land(square))
        .filter(|&roll| roll + 2 <= map.best().min(FAR - 1))
        .max();
    for _ in 0..4 {
        let roll = builder.choose.often_extreme(2..=latest.unwrap_or(0));
        let is_behind = |square| map.to_land(square) > roll + 1;
        let lowest_behind = (2..builder.last)
            .find(|&square| is_behind(square))
            .unwrap_or(builder.last);
        let may_be_the_head = |builder: &Builder, head| {
            map.to_land(head) == roll && (builder.can_start(head) || map.leads_to(head) < head)
        };
        let Some(head) = builder.pick(lowest_behind + 1..=builder.last, may_be_the_head) else {
            continue;
        };
        let Some(base) = builder.pick(lowest_behind..=head - 1, |builder, base| {
            builder.can_start(base) && is_behind(base)
        }) else {
            continue;
        };
        let pays = |top| match map.best() {
            FAR => map.to_go(top) < FAR,
            best => roll + 1 + map.to_go(top) + 1 == best,
        };
        if builder.add_from(base, Kind::Ladder, pays).is_some() {
            builder.remove_from(head);
            builder.add_from(head, Kind::Snake, |tail| tail < base && base <= tail + DIE);
            return;
        }
    }
}

/// A long ladder to leave squares behind, and then detours through them.
pub(super) fn detours(builder: &mut Builder) {
    let (last, map) = (builder.last, builder.distances());
    let early = |builder: &Builder, base| builder.can_start(base) && map.to_land(base) < FAR;
    let highest_base = builder.choose.one_of(&[1 + DIE, 1 + DIE, last / 3]);
    if let Some(base) = builder.pick(2..=highest_base, early) {
        let is_walled_off = map.to_go(last * 2 / 3) == FAR;
        let spare = builder.choose.within(3..=7);
        let top = builder.add_from(base, Kind::Ladder, |top| {
            top > base + last / 4
                && map.to_go(top) > spare
                && (map.to_go(top) < FAR || is_walled_off)
        });
        // If every first roll climbs, no route stays low, and a detour takes the whole search back.
        if let Some(top) = top.filter(|_| builder.choose.percent(20)) {
            for base in 2..=last.min(1 + DIE) {
                builder.add_from(base, Kind::Ladder, |other| {
                    (top.saturating_sub(DIE)..=top).contains(&other)
                });
            }
        }
    }
    for _ in 0..builder.choose.one_of(&[1, 1, 2, 3]) {
        detour(builder, &builder.distances());
    }
}

/// Puts a harmful jump on up to `most` of the squares that best routes land on at this roll, highest first.
/// Blocking all of them costs a roll; sparing one makes it the only way.
fn obstruct(builder: &mut Builder, map: &Distances, roll: usize, most: usize) {
    let on_route = |&square: &usize| map.to_land(square) == roll && map.is_on_a_best_route(square);
    for start in (2..builder.last).rev().filter(on_route).take(most) {
        let is_worse = |end| map.via(start, end) > map.best();
        // Few ladders do harm, so one that does goes first.
        let _ = builder
            .add_from(start, Kind::Ladder, is_worse)
            .or_else(|| builder.add_from(start, Kind::Snake, is_worse));
    }
}

/// How many squares best routes land on at this roll.
fn width(builder: &Builder, map: &Distances, roll: usize) -> usize {
    (2..=builder.last)
        .filter(|&s| map.to_land(s) == roll && map.is_on_a_best_route(s))
        .count()
}

/// Takes turns at helping and hindering the player, so that each new jump changes the answer or
/// closes an equal route.
pub(super) fn tighten(builder: &mut Builder, turns: usize) {
    let hindering = builder.choose.one_of(&[50, 50, 0, 25, 75, 100]);
    let sparing = builder.choose.one_of(&[0, 0, 30, 100]);
    let detouring = builder.choose.one_of(&[0, 50, 100, 100]);
    for turn in 0..turns {
        let map = builder.distances();
        if builder.count(Kind::Ladder) > 0 && turn % 2 == 0 && builder.choose.percent(detouring) {
            detour(builder, &map);
            continue;
        }
        if map.best() == FAR || !builder.choose.percent(hindering) {
            shortcut(builder, &map);
            continue;
        }
        let roll = builder.choose.often_extreme(1..=map.best() - 1);
        let spared = usize::from(builder.choose.percent(sparing));
        let squares = width(builder, &map, roll).saturating_sub(spared);
        if squares > builder.room_for(Kind::Snake) {
            shortcut(builder, &map);
        } else {
            obstruct(builder, &map, roll, squares);
        }
    }
}

/// Makes the route as long as the snakes allow, by taking away the highest rolls.
pub(super) fn lengthen(builder: &mut Builder) {
    let widest = builder.choose.one_of(&[5, 5, 3, 1]);
    let skipping = builder.choose.one_of(&[0, 30, 60]);
    let mut map = builder.distances();
    let mut roll = builder.choose.within(1..=3);
    while roll < map.best() && map.best() < FAR && builder.room_for(Kind::Snake) > 0 {
        if !builder.choose.percent(skipping) {
            let furthest = (1..builder.last)
                .rfind(|&square| map.to_land(square) == roll)
                .unwrap_or(0);
            let length = builder.choose.often_extreme(1..=widest).min(furthest);
            let heads = furthest + 1 - length..furthest + 1;
            for head in heads.clone().rev() {
                builder.add_from(head, Kind::Snake, |end| end < heads.start);
            }
            map = builder.distances();
        }
        roll += 1;
    }
}

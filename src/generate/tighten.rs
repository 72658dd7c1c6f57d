//! Adds jumps that each change the best route by as little as they can.
//!
//! A fault that loses a move shows only if no other route is as good, and one that gains a move
//! only if something stood in the way.

use super::draft::{Draft, Kind};
use crate::board::DIE;
use crate::reference::{Distances, FAR};

/// Adds a jump that saves exactly one roll, so that the slightest slip loses it again.
fn shortcut(draft: &mut Draft, map: &Distances) {
    let saves_one = |start, end| match map.best() {
        FAR => map.via(start, end) < FAR,
        best => map.via(start, end) + 1 == best,
    };
    let early = |draft: &Draft, start| draft.can_start(start) && map.to_land(start) < map.best();
    for _ in 0..3 {
        let Some(start) = draft.pick(2..=draft.last, early) else {
            return;
        };
        // Few snakes save anything, so one that does goes first.
        let mut kinds = [Kind::Snake, Kind::Ladder].into_iter();
        if kinds.any(|kind| {
            draft
                .add_from(start, kind, |end| saves_one(start, end))
                .is_some()
        }) {
            return;
        }
    }
}

/// Adds a way that goes down before it goes up: a snake to somewhere that nobody has reached yet,
/// and a ladder from there that just pays for it. The snake may be one that already blocks the way.
fn detour(draft: &mut Draft, map: &Distances) {
    let latest = (1..draft.last)
        .map(|square| map.to_land(square))
        .filter(|&roll| roll + 2 <= map.best().min(FAR - 1))
        .max();
    for _ in 0..4 {
        let roll = draft.choose.often_extreme(2..=latest.unwrap_or(0));
        let is_behind = |square| map.to_land(square) > roll + 1;
        let lowest_behind = (2..draft.last)
            .find(|&square| is_behind(square))
            .unwrap_or(draft.last);
        let may_be_the_head = |draft: &Draft, head| {
            map.to_land(head) == roll && (draft.can_start(head) || map.leads_to(head) < head)
        };
        let Some(head) = draft.pick(lowest_behind + 1..=draft.last, may_be_the_head) else {
            continue;
        };
        let Some(base) = draft.pick(lowest_behind..=head - 1, |draft, base| {
            draft.can_start(base) && is_behind(base)
        }) else {
            continue;
        };
        let pays = |top| match map.best() {
            FAR => map.to_go(top) < FAR,
            best => roll + 1 + map.to_go(top) + 1 == best,
        };
        if draft.add_from(base, Kind::Ladder, pays).is_some() {
            draft.remove_from(head);
            draft.add_from(head, Kind::Snake, |tail| tail < base && base <= tail + DIE);
            return;
        }
    }
}

/// A long ladder to leave squares behind, and then detours through them.
pub(super) fn detours(draft: &mut Draft) {
    let (last, map) = (draft.last, draft.distances());
    let early = |draft: &Draft, base| draft.can_start(base) && map.to_land(base) < FAR;
    let highest_base = draft.choose.one_of(&[1 + DIE, 1 + DIE, last / 3]);
    if let Some(base) = draft.pick(2..=highest_base, early) {
        let is_gated = map.to_go(last * 2 / 3) == FAR;
        let spare = draft.choose.within(3..=7);
        let top = draft.add_from(base, Kind::Ladder, |top| {
            top > base + last / 4 && map.to_go(top) > spare && (map.to_go(top) < FAR || is_gated)
        });
        // If every first roll climbs, nobody stays behind, and a detour takes the whole search back.
        if let Some(top) = top.filter(|_| draft.choose.percent(20)) {
            for base in 2..=last.min(1 + DIE) {
                draft.add_from(base, Kind::Ladder, |other| {
                    (top.saturating_sub(DIE)..=top).contains(&other)
                });
            }
        }
    }
    for _ in 0..draft.choose.one_of(&[1, 1, 2, 3]) {
        detour(draft, &draft.distances());
    }
}

/// Spoils up to `most` of the squares that best routes land on at this roll, highest first.
/// Spoiling all of them costs a roll; sparing one makes it the only way.
fn obstruct(draft: &mut Draft, map: &Distances, roll: usize, most: usize) {
    let on_route = |&square: &usize| map.to_land(square) == roll && map.is_on_a_best_route(square);
    for start in (2..draft.last).rev().filter(on_route).take(most) {
        let is_worse = |end| map.via(start, end) > map.best();
        // Few ladders do harm, so one that does goes first.
        let _ = draft
            .add_from(start, Kind::Ladder, is_worse)
            .or_else(|| draft.add_from(start, Kind::Snake, is_worse));
    }
}

/// How many squares best routes land on at this roll.
fn width(draft: &Draft, map: &Distances, roll: usize) -> usize {
    (2..=draft.last)
        .filter(|&s| map.to_land(s) == roll && map.is_on_a_best_route(s))
        .count()
}

/// Takes turns at helping and hindering the player, so that each new jump changes the answer or
/// closes an equal route.
pub(super) fn tighten(draft: &mut Draft, turns: usize) {
    let hindering = draft.choose.one_of(&[50, 50, 0, 25, 75, 100]);
    let sparing = draft.choose.one_of(&[0, 0, 30, 100]);
    let detouring = draft.choose.one_of(&[0, 50, 100, 100]);
    for turn in 0..turns {
        let map = draft.distances();
        if draft.count(Kind::Ladder) > 0 && turn % 2 == 0 && draft.choose.percent(detouring) {
            detour(draft, &map);
            continue;
        }
        if map.best() == FAR || !draft.choose.percent(hindering) {
            shortcut(draft, &map);
            continue;
        }
        let roll = draft.choose.often_extreme(1..=map.best() - 1);
        let spared = usize::from(draft.choose.percent(sparing));
        let squares = width(draft, &map, roll).saturating_sub(spared);
        if squares > draft.room_for(Kind::Snake) {
            shortcut(draft, &map);
        } else {
            obstruct(draft, &map, roll, squares);
        }
    }
}

/// Makes the route as long as the snakes allow, by taking away the highest rolls.
pub(super) fn stall(draft: &mut Draft) {
    let widest = draft.choose.one_of(&[5, 5, 3, 1]);
    let skipping = draft.choose.one_of(&[0, 30, 60]);
    let mut map = draft.distances();
    let mut roll = draft.choose.within(1..=3);
    while roll < map.best() && map.best() < FAR && draft.room_for(Kind::Snake) > 0 {
        if !draft.choose.percent(skipping) {
            let furthest = (1..draft.last)
                .rfind(|&square| map.to_land(square) == roll)
                .unwrap_or(0);
            let length = draft.choose.often_extreme(1..=widest).min(furthest);
            let heads = furthest + 1 - length..furthest + 1;
            for head in heads.clone().rev() {
                draft.add_from(head, Kind::Snake, |end| end < heads.start);
            }
            map = draft.distances();
        }
        roll += 1;
    }
}

//! Jumps placed by what they do to the best route.
//!
//! A fault that loses a move shows only if no other route is as good, and one that gains a move
//! only if something stood in the way. So these build routes with no slack in them.

use super::draft::{Draft, Kind};
use crate::board::DIE;
use crate::reference::{Distances, FAR};

/// Plants a best route, a move at a time from square 1.
///
/// Each move lands on a square that nothing reaches sooner, so it cannot disturb the moves before
/// it. Each jump ends on a square that nothing has reached yet, and far enough from the last
/// square that the rest of the plan is still needed.
pub(super) fn plant(draft: &mut Draft) {
    let mut map = draft.distances();
    let walk = map.best().min(draft.last.div_ceil(DIE));
    let longest = draft
        .choose
        .one_of(&[3, 6, 8, 8, 8, walk])
        .min(walk.saturating_sub(1));
    let planned = draft.choose.within(1.max(longest / 2)..=longest);
    let walking = draft.choose.one_of(&[0, 0, 20, 50]);
    let snakes = draft.choose.one_of(&[0, 40, 70, 100, 100]);
    let favourite_roll = draft.choose.one_of(&[0, 0, 0, 0, 1, DIE]);

    let mut square = 1;
    for roll in 1..=planned {
        let is_new = |landed| landed < draft.last && map.to_land(landed) == roll;
        let favourite = Some(square + favourite_roll).filter(|&s| s > square && is_new(s));
        let suits = |draft: &Draft, s| map.to_land(s) == roll && draft.can_start(s);
        let Some(landed) = favourite.or_else(|| draft.pick(square + 1..=square + DIE, suits))
        else {
            return;
        };
        square = map.leads_to(landed);
        let left = planned - roll;
        if left > 0 && draft.choose.percent(walking) {
            continue;
        }

        let lead = |end| map.to_land(end).min(map.to_stand(end)).saturating_sub(roll);
        let is_needed = |end| match left {
            0 => roll + map.to_go(end) < map.best(),
            _ => map.to_go(end) > left + 1,
        };
        // A snake can only help where it lands ahead of everyone on foot.
        let wanted_lead = 1 + left * snakes / 100;
        let kinds = [
            draft.any_kind(if left > 0 { snakes } else { 0 }),
            Kind::Ladder,
        ];
        let end = kinds.into_iter().find_map(|kind| {
            [wanted_lead + 1, 1].into_iter().find_map(|least| {
                draft.add_from(landed, kind, |end| lead(end) >= least && is_needed(end))
            })
        });
        if let Some(end) = end {
            square = end;
            map = draft.distances();
        }
    }
}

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
    for _ in 0..turns {
        let map = draft.distances();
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

/// Fills the board with jumps that no best route touches, often to the most that the rules allow.
pub(super) fn pad(draft: &mut Draft) {
    let to_the_limit = draft.choose.percent(60);
    for kind in [Kind::Ladder, Kind::Snake] {
        let room = draft.room_for(kind).min(draft.last / 3).min(40);
        let count = if to_the_limit {
            room
        } else {
            draft.choose.often_extreme(0..=room)
        };
        // Jumps that are useless alone can be useful together, so look again now and then.
        for batch in (0..count).step_by(5) {
            let map = draft.distances();
            for _ in batch..count.min(batch + 5) {
                draft.add_bystander(kind, &map);
            }
        }
    }
}

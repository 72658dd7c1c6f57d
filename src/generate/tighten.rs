//! Adds jumps that each change the best route by as little as they can.
//!
//! A fault that loses a move shows only if no other route is as good, and one that gains a move
//! only if something stood in the way.

use super::builder::Builder;
use super::builder::JumpKind::{Ladder, Snake};
use crate::board::DIE;
use crate::reference::{FAR, Squares};

/// Adds a jump that saves exactly one roll, so that a solver which wastes a roll gains nothing.
fn shortcut<const W: usize>(builder: &mut Builder<W>) {
    let early = builder.routes.to_land.below(builder.routes.best);
    for _ in 0..3 {
        let Some(start) = builder.pick_start(2..=builder.last, early) else {
            return;
        };
        let ends = (builder.routes).saving_one_roll(builder.routes.to_land.of(start));
        // Few snakes save anything, so one that does goes first.
        let mut kinds = [Snake, Ladder].into_iter();
        if kinds.any(|kind| builder.add_from(start, kind, ends).is_some()) {
            return;
        }
    }
}

/// Adds a way that goes down before it goes up: a snake to a square that no route has reached yet,
/// and a ladder from there that saves one roll in all. The snake may replace one that blocks the way.
fn detour<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    let last = builder.last;
    let latest = (builder.routes.to_land.most()).min(builder.routes.best.saturating_sub(2));
    let heads = builder.free_starts | builder.starts_of(|jump| jump.end < jump.start);
    for _ in 0..4 {
        let roll = builder.choose.often_extreme(2..=latest);
        let behind = builder.routes.to_land.above(roll + 1) & Squares::range(2..);
        let lowest = behind.lowest().map_or(last, |square| square.min(last));
        let heads = heads & builder.routes.to_land.exactly(roll);
        if let Some(head) = builder.pick(lowest + 1..=last, heads)
            && let Some(base) = builder.pick_start(lowest..=head - 1, behind)
            && let tops = builder.routes.saving_one_roll(roll + 1)
            && builder.add_from(base, Ladder, tops).is_some()
        {
            builder.remove(|jump| jump.start == head);
            let tails = Squares::range(base.saturating_sub(DIE)..base);
            builder.add_from(head, Snake, tails);
            return;
        }
    }
}

/// A long ladder to leave squares behind, and then detours through them.
pub(super) fn detours<const W: usize>(builder: &mut Builder<W>) {
    builder.measure();
    let last = builder.last;
    let highest_base = builder.choose.one_of(&[1 + DIE, 1 + DIE, last / 3]);
    if let Some(base) = builder.pick_start(2..=highest_base, builder.routes.to_land.below(FAR)) {
        let to_go = &builder.routes.to_go;
        let spare = builder.choose.within(3..=7);
        let mut tops = Squares::range(base + last / 4 + 1..) & to_go.above(spare);
        // A top must have a way on, unless a wall has closed the way for most of the board.
        if to_go.of(last * 2 / 3) < FAR {
            tops = tops & to_go.below(FAR);
        }
        let top = builder.add_from(base, Ladder, tops);
        // If every first roll climbs, no route stays low, and a detour takes the whole search back.
        if let Some(top) = top.filter(|_| builder.choose.percent(20)) {
            let tops = Squares::range(top.saturating_sub(DIE)..=top);
            for base in 2..=last.min(1 + DIE) {
                builder.add_from(base, Ladder, tops);
            }
        }
    }
    for _ in 0..builder.choose.one_of(&[1, 1, 2, 3]) {
        detour(builder);
    }
}

/// Puts a harmful jump on up to `most` of these squares, highest first. Blocking all that best
/// routes land on at one roll costs a roll; sparing one makes it the only way.
fn obstruct<const W: usize>(builder: &mut Builder<W>, mut squares: Squares<W>, most: usize) {
    for _ in 0..most {
        let Some(start) = squares.highest() else {
            return;
        };
        squares = squares & !Squares::only(start);
        let ends = builder.routes.useless_ends(start);
        // Few ladders do harm, so one that does goes first.
        if builder.add_from(start, Ladder, ends).is_none() {
            builder.add_from(start, Snake, ends);
        }
    }
}

/// Takes turns at helping and hindering the player, so that each new jump changes the answer or
/// closes an equal route.
pub(super) fn tighten<const W: usize>(builder: &mut Builder<W>, turns: usize) {
    let hindering = builder.choose.one_of(&[50, 50, 0, 25, 75, 100]);
    let sparing = builder.choose.one_of(&[0, 0, 30, 100]);
    let detouring = builder.choose.one_of(&[0, 50, 100, 100]);
    for turn in 0..turns {
        if builder.count(Ladder) > 0 && turn % 2 == 0 && builder.choose.percent(detouring) {
            detour(builder);
            continue;
        }
        builder.measure();
        if builder.routes.best == FAR || !builder.choose.percent(hindering) {
            shortcut(builder);
            continue;
        }
        let roll = builder.choose.often_extreme(1..=builder.routes.best - 1);
        let spared = usize::from(builder.choose.percent(sparing));
        let landings = builder.routes.to_land.exactly(roll) & builder.routes.on_a_best_route;
        let blocked = landings.len().saturating_sub(spared);
        if blocked > builder.room_for(Snake) {
            shortcut(builder);
        } else {
            obstruct(builder, landings & Squares::range(..builder.last), blocked);
        }
    }
}

/// Makes the route as long as the snakes allow, by taking away the highest rolls.
pub(super) fn lengthen<const W: usize>(builder: &mut Builder<W>) {
    let widest = builder.choose.one_of(&[5, 5, 3, 1]);
    let skipping = builder.choose.one_of(&[0, 30, 60]);
    builder.measure();
    let mut roll = builder.choose.within(1..=3);
    while (roll + 1..FAR).contains(&builder.routes.best) && builder.room_for(Snake) > 0 {
        if !builder.choose.percent(skipping) {
            let furthest = builder.routes.to_land.exactly(roll).highest().unwrap_or(0);
            let length = builder.choose.often_extreme(1..=widest).min(furthest);
            let heads = furthest + 1 - length..furthest + 1;
            for head in heads.clone().rev() {
                builder.add_from(head, Snake, Squares::range(..heads.start));
            }
            builder.measure();
        }
        roll += 1;
    }
}

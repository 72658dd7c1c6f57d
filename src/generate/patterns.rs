//! Jumps placed in a pattern, whatever that does to the route: scattered, crowded or in walls.
//!
//! A *wall* is a run of squares that all start a jump.

use std::ops::RangeInclusive;

use super::builder::Builder;
use super::builder::JumpKind::{Ladder, Snake};
use crate::board::{DIE, MAX_SQUARES};
use crate::reference::{FAR, Squares};

/// Up to `count` jumps anywhere.
pub(super) fn scatter<const W: usize>(builder: &mut Builder<W>, count: usize) {
    let snakes = builder.choose.one_of(&[50, 50, 15, 85]);
    for _ in 0..count {
        let kind = builder.any_kind(snakes);
        builder.add_between(kind, 1..=builder.last, 1..=builder.last);
    }
}

/// How many squares a crowd covers.
pub(super) fn crowd_width<const W: usize>(builder: &mut Builder<W>) -> usize {
    builder.choose.within(DIE..=4 * DIE).min(builder.last)
}

/// Jumps that start within `squares`. They end there too, or fan out over the board.
pub(super) fn crowd<const W: usize>(builder: &mut Builder<W>, squares: RangeInclusive<usize>) {
    let width = squares.end() + 1 - squares.start();
    let snakes = builder.choose.one_of(&[50, 75, 10, 90]);
    let leaving = builder.choose.one_of(&[0, 0, 25, 100]);
    for _ in 0..builder.choose.within(2..=width) {
        let kind = builder.any_kind(snakes);
        let ends = (builder.choose).either(leaving, 1..=builder.last, squares.clone());
        builder.add_between(kind, squares.clone(), ends);
    }
}

/// A run of starts from `first`, mostly snake heads. Five force a roll of six, and six close the way.
fn wall_at<const W: usize>(
    builder: &mut Builder<W>,
    first: usize,
    length: usize,
    ladders_in_100: usize,
) {
    let squares = first..first + length;
    for start in squares.clone() {
        let kind = builder.any_kind(100 - ladders_in_100);
        builder.add_from(start, kind, !Squares::range(squares.clone()));
    }
}

/// The first square of a wall, leaving room below it for its snakes' tails.
fn wall_place<const W: usize>(builder: &mut Builder<W>, length: usize) -> usize {
    let lowest = match builder.shares_squares() {
        true => 2,
        false => builder.rules.ends(builder.last).start() + length,
    };
    let highest = builder.last.saturating_sub(length);
    builder.choose.often_extreme(lowest..=highest)
}

/// One to three walls, with ladders that end or start close by.
pub(super) fn walls<const W: usize>(builder: &mut Builder<W>) {
    let ladders = builder.choose.one_of(&[0, 0, 0, 20, 100]);
    let mut previous_end = None;
    let mut length = 0;
    for _ in 0..builder.choose.one_of(&[1, 1, 2, 2, 3]) {
        if length == 0 || builder.choose.percent(50) {
            length = builder.choose.one_of(&[5, 5, 5, 5, 6, 6, 4, 3, 7, 7]);
        }
        let first = match previous_end {
            Some(end) if builder.choose.percent(40) => end + builder.choose.within(1..=DIE + 1),
            _ => wall_place(builder, length),
        };
        let end = first + length;
        previous_end = Some(end);
        // Whoever climbs to just short of a wall must take a short roll up to it before they can clear it.
        if builder.choose.percent(65) {
            let top = first.saturating_sub(1 + builder.choose.one_of(&[0, 1, 1, 1, 2, 2, 3, 4, 5]));
            builder.add_between(Ladder, 2..=top.saturating_sub(DIE), top..=top);
        }
        // A ladder in the wall is a way through it, and so is a cell that points at itself.
        let has_a_gap = length >= DIE && builder.choose.percent(35);
        if has_a_gap && builder.shares_squares() && builder.choose.percent(35) {
            let gap = builder.choose.within(first..=first + DIE - 1);
            builder.add(gap, gap);
        } else if has_a_gap {
            builder.add_between(Ladder, first + 1..=first + DIE - 1, end..=builder.last);
        }
        wall_at(builder, first, length, ladders);

        if length >= DIE && !has_a_gap && builder.choose.percent(85) {
            let starts = builder.choose.either(50, 2, first.saturating_sub(DIE));
            let ends = builder.choose.either(50, builder.last, end + DIE);
            builder.add_between(Ladder, starts..=first, end..=ends);
        }
    }
}

/// A wall just before the last square. With walking ruled out, a route planted afterwards can
/// roam the whole board, and being high up is no sign of being close.
pub(super) fn wall_before_the_goal<const W: usize>(builder: &mut Builder<W>) {
    let beyond = builder.choose.one_of(&[1, 1, 1, 2, 5]);
    close(builder, builder.last.saturating_sub(DIE + beyond));
}

/// The same wall near the middle, for a route to cross more than once.
pub(super) fn wall_in_the_middle<const W: usize>(builder: &mut Builder<W>) {
    let first = builder.choose.within(builder.last / 4..=builder.last / 2);
    close(builder, first);
}

/// Six snake heads from `first`. Their tails stay close, where they open no other way.
fn close<const W: usize>(builder: &mut Builder<W>, first: usize) {
    for head in (first..first + DIE).filter(|_| first > 2 * DIE) {
        builder.add_from(head, Snake, Squares::range(first - 2 * DIE..first));
    }
}

/// Closes the way with a wall, and adds jumps on both sides that do not open it again.
pub(super) fn no_way_up<const W: usize>(builder: &mut Builder<W>) {
    let length = builder.choose.one_of(&[DIE, DIE, DIE, DIE + 1, DIE + 3]);
    let length = length.min(builder.last - 2);
    let first = wall_place(builder, length);
    wall_at(builder, first, length, 0);
    // Sometimes a ladder spans the wall, from a square that an earlier wall keeps out of reach.
    if first > 4 * DIE && builder.choose.percent(35) {
        let earlier = builder.choose.within(2 * DIE + 1..=first - 2 * DIE + 1);
        close(builder, earlier);
        builder.add_between(Ladder, 2..=earlier, first - 2..=first - 1);
        builder.measure();
        let out_of_reach = !builder.routes.to_land.below(FAR);
        if let Some(base) = builder.pick_start(2..=first, out_of_reach) {
            builder.add_from(base, Ladder, Squares::range(first + length..));
        }
        return;
    }
    for _ in 0..builder.choose.often_extreme(0..=24) {
        let kind = builder.any_kind(40);
        match builder.choose.percent(50) {
            false => builder.add_between(kind, 2..=first - 1, 1..=first - 1),
            true => builder.add_between(kind, first + length..=builder.last, 1..=builder.last),
        }
    }
}

/// Jumps from the first squares that can be reached, to ends spread evenly over the board. The
/// search then advances in many places at once, and its queue is as long as it can be.
pub(super) fn fan<const W: usize>(builder: &mut Builder<W>) {
    let mut ends = [0; MAX_SQUARES / DIE];
    let room = builder.last - builder.choose.within(1..=builder.last / 3);
    let spacing = builder.choose.within(DIE + 1..=2 * DIE + 1);
    let spacing = spacing.max(room / ends.len() + 1);
    let ends = &mut ends[..room.saturating_sub(1) / spacing];
    for (at, end) in ends.iter_mut().enumerate() {
        *end = room - at * spacing;
    }
    builder.choose.shuffle(ends);

    // Square 1 has the first few jumps, the first end the next few, and so on.
    let width = builder.choose.one_of(&[DIE, DIE, 5, 4]);
    for (at, &end) in ends.iter().enumerate() {
        let base = if at < width { 1 } else { ends[at / width - 1] };
        builder.add(base + 1 + at % width, end);
    }
    // More jumps split the squares after each end, so that they are not one run.
    if builder.choose.percent(35) {
        for &end in ends.iter() {
            for start in [end + 2, end + 4 + builder.choose.below(2)] {
                let kind = builder.any_kind(60);
                builder.add_from(start, kind, Squares::range(..room));
            }
        }
    }
}

/// Where squares may be shared: a stretch on which every square sends the player a little way
/// back, so that each roll gains only a square or two.
pub(super) fn slow_stretch<const W: usize>(builder: &mut Builder<W>) {
    let slip = builder.choose.one_of(&[5, 5, 4, 3, 1, 0]);
    let first = builder.choose.often_extreme(2..=builder.last / 2);
    let end = builder.choose.often_extreme(first..=builder.last);
    for start in builder.choose.either(40, 2..builder.last, first..end) {
        builder.add(start, start.saturating_sub(slip).max(1));
    }
}

//! Jumps placed by where they lie, with no thought for the route.

use std::ops::RangeInclusive;

use super::draft::{Draft, Kind};
use crate::board::{DIE, MAX_SQUARES};
use crate::reference::FAR;

/// Up to `count` jumps anywhere.
pub(super) fn scatter(draft: &mut Draft, count: usize) {
    let snakes = draft.choose.one_of(&[50, 50, 15, 85]);
    for _ in 0..count {
        let kind = draft.any_kind(snakes);
        draft.add_between(kind, 1..=draft.last, 1..=draft.last);
    }
}

/// How many squares a crowd covers.
pub(super) fn crowd_width(draft: &mut Draft) -> usize {
    draft.choose.within(DIE..=4 * DIE).min(draft.last)
}

/// Jumps that start within `squares`. They end there too, or fan out over the board.
pub(super) fn crowd(draft: &mut Draft, squares: RangeInclusive<usize>) {
    let width = squares.end() + 1 - squares.start();
    let snakes = draft.choose.one_of(&[50, 75, 10, 90]);
    let leaving = draft.choose.one_of(&[0, 0, 25, 100]);
    for _ in 0..draft.choose.within(2..=width) {
        let kind = draft.any_kind(snakes);
        let ends = if draft.choose.percent(leaving) {
            1..=draft.last
        } else {
            squares.clone()
        };
        draft.add_between(kind, squares.clone(), ends);
    }
}

/// A run of starts from `first`, mostly snake heads. Five force a roll of six, and six close the way.
fn wall_at(draft: &mut Draft, first: usize, length: usize, ladders_in_100: usize) {
    let squares = first..first + length;
    for start in squares.clone() {
        let kind = draft.any_kind(100 - ladders_in_100);
        draft.add_from(start, kind, |end| !squares.contains(&end));
    }
}

/// The first square of a wall, leaving room below it for its snakes' tails.
fn wall_place(draft: &mut Draft, length: usize) -> usize {
    let lowest = if draft.rules.judge().shares_squares {
        2
    } else {
        draft.rules.ends(draft.last).start() + length
    };
    draft
        .choose
        .often_extreme(lowest..=draft.last.saturating_sub(length))
}

/// One to three walls, with ladders that end or start close by.
pub(super) fn walls(draft: &mut Draft) {
    let ladders = draft.choose.one_of(&[0, 0, 0, 20, 100]);
    let mut previous_end = None;
    let mut length = 0;
    for _ in 0..draft.choose.one_of(&[1, 1, 2, 2, 3]) {
        if length == 0 || draft.choose.percent(50) {
            length = draft.choose.one_of(&[5, 5, 5, 5, 6, 6, 4, 3, 7, 7]);
        }
        let first = match previous_end {
            Some(end) if draft.choose.percent(40) => end + draft.choose.within(1..=DIE + 1),
            _ => wall_place(draft, length),
        };
        let end = first + length;
        previous_end = Some(end);
        // Whoever climbs to just short of a wall must creep up to it before they can clear it.
        if draft.choose.percent(65) {
            let top = first.saturating_sub(1 + draft.choose.one_of(&[0, 1, 1, 1, 2, 2, 3, 4, 5]));
            draft.add_between(Kind::Ladder, 2..=top.saturating_sub(DIE), top..=top);
        }
        // A ladder in the wall is a door through it, and so is a cell that points at itself.
        let has_a_door = length >= DIE && draft.choose.percent(35);
        if has_a_door && draft.rules.judge().shares_squares && draft.choose.percent(35) {
            let door = draft.choose.within(first..=first + DIE - 1);
            draft.add(door, door);
        } else if has_a_door {
            draft.add_between(Kind::Ladder, first + 1..=first + DIE - 1, end..=draft.last);
        }
        wall_at(draft, first, length, ladders);

        if length >= DIE && !has_a_door && draft.choose.percent(85) {
            let starts = if draft.choose.percent(50) {
                2
            } else {
                first.saturating_sub(DIE)
            };
            let ends = if draft.choose.percent(50) {
                draft.last
            } else {
                end + DIE
            };
            draft.add_between(Kind::Ladder, starts..=first, end..=ends);
        }
    }
}

/// A wall just before the last square. With walking ruled out, a route planted afterwards can
/// roam the whole board, and being high up is no sign of being close.
pub(super) fn gate(draft: &mut Draft) {
    let beyond = draft.choose.one_of(&[1, 1, 1, 2, 5]);
    close(draft, draft.last.saturating_sub(DIE + beyond));
}

/// The same wall near the middle, for a route to cross more than once.
pub(super) fn barrier(draft: &mut Draft) {
    let first = draft.choose.within(draft.last / 4..=draft.last / 2);
    close(draft, first);
}

/// Six snake heads from `first`. Their tails stay close, where they open no other way.
fn close(draft: &mut Draft, first: usize) {
    for head in (first..first + DIE).filter(|_| first > 2 * DIE) {
        draft.add_from(head, Kind::Snake, |end| {
            (first - 2 * DIE..first).contains(&end)
        });
    }
}

/// Closes the way with a wall, and adds jumps on both sides that do not open it again.
pub(super) fn no_way_up(draft: &mut Draft) {
    let length = draft
        .choose
        .one_of(&[DIE, DIE, DIE, DIE + 1, DIE + 3])
        .min(draft.last - 2);
    let first = wall_place(draft, length);
    wall_at(draft, first, length, 0);
    // False hopes: ladders over the wall, from squares that an earlier wall keeps out of reach.
    if first > 4 * DIE && draft.choose.percent(35) {
        let earlier = draft.choose.within(2 * DIE + 1..=first - 2 * DIE + 1);
        close(draft, earlier);
        draft.add_between(Kind::Ladder, 2..=earlier, first - 2..=first - 1);
        let map = draft.distances();
        let is_out_of_reach =
            |draft: &Draft, base| draft.can_start(base) && map.to_land(base) == FAR;
        if let Some(base) = draft.pick(2..=first, is_out_of_reach) {
            draft.add_from(base, Kind::Ladder, |top| top >= first + length);
        }
        return;
    }
    for _ in 0..draft.choose.often_extreme(0..=24) {
        let kind = draft.any_kind(40);
        match (draft.choose.percent(50), kind) {
            (false, _) => draft.add_between(kind, 2..=first - 1, 1..=first - 1),
            (true, _) => draft.add_between(kind, first + length..=draft.last, 1..=draft.last),
        }
    }
    debug_assert!(draft.distances().best() == FAR);
}

/// Jumps from the first squares that can be reached, to ends spread evenly over the board. The
/// search then advances on many fronts at once, and its queue is as long as it can be.
pub(super) fn fan(draft: &mut Draft) {
    let mut ends = [0; MAX_SQUARES / DIE];
    let room = draft.last - draft.choose.within(1..=draft.last / 3);
    let spacing = draft
        .choose
        .within(DIE + 1..=2 * DIE + 1)
        .max(room / ends.len() + 1);
    let ends = &mut ends[..room.saturating_sub(1) / spacing];
    for (at, end) in ends.iter_mut().enumerate() {
        *end = room - at * spacing;
    }
    draft.choose.shuffle(ends);

    // Square 1 has the first few jumps, the first end the next few, and so on.
    let width = draft.choose.one_of(&[DIE, DIE, 5, 4]);
    for (at, &end) in ends.iter().enumerate() {
        let base = (at / width)
            .checked_sub(1)
            .map_or(1, |earlier| ends[earlier]);
        draft.add(base + 1 + at % width, end);
    }
    // Holes break each front into pieces.
    if draft.choose.percent(35) {
        for &end in ends.iter() {
            for hole in [end + 2, end + 4 + draft.choose.below(2)] {
                let kind = draft.any_kind(60);
                draft.add_from(hole, kind, |to| to < room);
            }
        }
    }
}

/// Where squares may be shared: a stretch on which every square sends the player a little way
/// back, so that each roll gains only a square or two.
pub(super) fn mud(draft: &mut Draft) {
    let slip = draft.choose.one_of(&[5, 5, 4, 3, 1, 0]);
    let first = draft.choose.often_extreme(2..=draft.last / 2);
    let end = draft.choose.often_extreme(first..=draft.last);
    let (first, end) = if draft.choose.percent(40) {
        (2, draft.last)
    } else {
        (first, end)
    };
    for start in first..end {
        draft.add(start, start.saturating_sub(slip).max(1));
    }
}

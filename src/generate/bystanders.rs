//! Adds jumps that leave the best route as it is, and give a solver more to get wrong.

use super::draft::{Draft, Kind};
use crate::board::{DIE, Jump};
use crate::reference::{Distances, FAR};

/// Adds jumps beside the best route that look better than it and are not: each leaves from a
/// square that the route could have rolled onto, and goes as high as it can without helping.
pub(super) fn lure(draft: &mut Draft) {
    let map = draft.distances();
    if map.best() == FAR {
        return;
    }
    let is_a_stop = |_: &Draft, square| map.to_stand(square) + map.to_go(square) == map.best();
    for _ in 0..draft.choose.within(1..=2) {
        let stop = if draft.choose.percent(50) {
            Some(1)
        } else {
            draft.pick(1..=draft.last - 1, is_a_stop)
        };
        let Some(stop) = stop else { return };
        let share = draft.choose.one_of(&[30, 100]);
        let mut ceiling = draft.last;
        let starts = stop + 1..draft.last.min(stop + DIE + 1);
        // Lures may also take the place of equal rolls, until only the lowest is right.
        let is_right = |start: &usize| {
            map.to_land(*start) == map.to_stand(stop) + 1 && map.is_on_a_best_route(*start)
        };
        let spared = starts
            .clone()
            .find(is_right)
            .filter(|_| draft.choose.percent(50));
        for start in starts {
            let is_spare = spared.is_some_and(|spared| start > spared) && is_right(&start);
            if (is_spare || !map.is_on_a_best_route(start)) && draft.choose.percent(share) {
                let mut useless = (start + 1..=ceiling)
                    .rev()
                    .filter(|&end| map.via(start, end) > map.best());
                ceiling = useless
                    .find(|&end| draft.add(start, end))
                    .unwrap_or(ceiling)
                    .saturating_sub(1);
            }
        }
    }
}

/// Fills the board with jumps that no best route touches, often to the most that the rules allow.
pub(super) fn pad(draft: &mut Draft) {
    let to_the_limit = draft.choose.percent(70);
    let is_eager = draft.choose.percent(30);
    // Squares of two digits make the longest input.
    let lowest = draft.choose.one_of(&[1, 10]);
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
                draft.add_bystander(kind, lowest, is_eager, &map);
            }
        }
    }
}

/// Where squares may be shared: puts a jump on every square of a stretch that no best route needs,
/// and leads them all, too late, to one of that route's stops.
pub(super) fn flood(draft: &mut Draft) {
    let map = draft.distances();
    let is_a_stop = |_: &Draft, square| map.to_stand(square) + map.to_go(square) == map.best();
    let Some(hub) = draft.pick(1..=draft.last, is_a_stop) else {
        return;
    };
    let highest = draft.choose.often_extreme(draft.last / 2..=draft.last);
    for start in 2..=highest {
        if !map.is_on_a_best_route(start) && map.via(start, hub) > map.best() {
            draft.add(start, hub);
        }
    }
}

/// Gives the jumps of the best route a twin on the next square, which ends on the same square
/// where the rules allow that, and else on the next.
pub(super) fn echo(draft: &mut Draft) {
    let map = draft.distances();
    let is_below = draft.choose.percent(70);
    let beside = |square: usize| if is_below { square - 1 } else { square + 1 };
    for start in (2..draft.last).filter(|&start| map.is_on_a_best_route(start)) {
        let end = map.leads_to(start);
        if end != start && !map.is_on_a_best_route(beside(start)) {
            let _ = draft.add(beside(start), end) || draft.add(beside(start), beside(end));
        }
    }
}

/// Gives one jump of the best route company: jumps from the squares around its start to those around
/// its end, none of which helps. Fronts of the search then meet and overlap.
pub(super) fn converge(draft: &mut Draft) {
    let map = draft.distances();
    let Some(Jump { start, end }) = taken_jump(draft, &map) else {
        return;
    };
    let spread = draft.choose.within(2..=DIE);
    let mut ends = [end + spread, end.saturating_sub(spread), end + 1, end - 1];
    if draft.choose.percent(50) {
        draft.choose.shuffle(&mut ends);
    }
    let is_beside =
        |draft: &Draft, other| draft.can_start(other) && map.to_land(other) <= map.to_land(start);
    for &other_end in &ends[..draft.choose.within(2..=4)] {
        if (1..=draft.last).contains(&other_end)
            && let Some(other) = draft.pick(start.saturating_sub(DIE)..=start + 2, is_beside)
            && map.via(other, other_end) > map.best()
        {
            draft.add(other, other_end);
        }
    }
}

/// Where squares may be shared: starts a chain of jumps on the end of one that the best route takes,
/// and often leads it back round to that jump's start. The player takes none of them.
pub(super) fn chain(draft: &mut Draft) {
    if !draft.rules.judge().shares_squares {
        return;
    }
    let map = draft.distances();
    let Some(first) = taken_jump(draft, &map) else {
        return;
    };
    let mut square = first.end;
    for _ in 0..draft.choose.one_of(&[0, 1, 1, 2, 3, 8]) {
        let is_idle =
            |draft: &Draft, next| draft.can_start(next) && map.via(square, next) > map.best();
        let Some(next) = draft.pick(2..=draft.last, is_idle) else {
            break;
        };
        draft.add(square, next);
        square = next;
    }
    if draft.choose.percent(70) {
        draft.add(square, first.start);
    }
}

/// Where squares may be shared: gives the ends of the best route's jumps a second way in, which is
/// just too slow.
pub(super) fn rivals(draft: &mut Draft) {
    if !draft.rules.judge().shares_squares {
        return;
    }
    let map = draft.distances();
    for _ in 0..3 {
        let Some(Jump { end, .. }) = taken_jump(draft, &map) else {
            return;
        };
        let is_too_slow = |draft: &Draft, start| {
            draft.can_start(start)
                && !map.is_on_a_best_route(start)
                && map.via(start, end) == map.best() + 1
        };
        let highest = draft.choose.one_of(&[draft.last, draft.last / 8]);
        if let Some(start) = draft.pick(2..=highest, is_too_slow) {
            draft.add(start, end);
        }
    }
}

/// A jump that some best route takes.
fn taken_jump(draft: &mut Draft, map: &Distances) -> Option<Jump> {
    let is_taken = |_: &Draft, start| map.is_on_a_best_route(start) && map.leads_to(start) != start;
    draft
        .pick(2..=draft.last, is_taken)
        .map(|start| Jump::new(start, map.leads_to(start)))
}

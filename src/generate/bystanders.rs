//! Adds jumps that leave the best route as it is, and give a solver more to get wrong.

use super::draft::{Draft, Kind};
use crate::board::DIE;
use crate::reference::FAR;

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
        for start in stop + 1..draft.last.min(stop + DIE + 1) {
            if !map.is_on_a_best_route(start) && draft.choose.percent(share) {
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

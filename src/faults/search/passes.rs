//! The search that sweeps a table of distances from low squares to high ones.

use crate::faults::choices::Infinity;
use crate::faults::game::{ENDLESS, Game, SearchEnd};
use crate::solver::Trace;

/// Sweeps this many times, or until nothing changes.
pub(super) fn sweep(game: &Game, passes: usize, trace: &mut Trace) -> SearchEnd {
    let mut can_be_stood_on: Vec<bool> = (0..game.size())
        .map(|square| game.jump(square).is_none())
        .collect();
    for (end, _) in (0..game.size()).filter_map(|square| game.jump(square)) {
        can_be_stood_on[end.min(game.last)] = true;
    }

    let mut rolls = vec![i32::MAX; game.size()];
    rolls[game.first] = 0;
    for _ in 0..passes {
        let mut changed = false;
        for from in game.first..game.goal {
            let is_rolled_from = match game.choices.infinity {
                Infinity::Skipped => false,
                Infinity::Wraps => can_be_stood_on[from],
                Infinity::WrapsOnJumpsToo => true,
            };
            if rolls[from] == i32::MAX && !is_rolled_from {
                continue;
            }
            for edge in game.edges(from) {
                if edge.to == ENDLESS {
                    return SearchEnd::Runaway;
                }
                let through = rolls[from].wrapping_add(edge.cost.into());
                if through < rolls[edge.to] {
                    (rolls[edge.to], changed) = (through, true);
                    game.record(trace, from, edge);
                }
            }
        }
        if !changed {
            break;
        }
    }
    let rolls = Some(rolls[game.goal]).filter(|&rolls| rolls != i32::MAX);
    SearchEnd::from(rolls.map(i64::from))
}

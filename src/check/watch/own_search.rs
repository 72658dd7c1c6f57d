//! A walk as a report shows it: the moves that the program put to use, and what each roll reached.

use std::collections::BTreeMap;

use super::roles::Frontier;
use super::run::{Square, landings};
use super::walk::{Move, Walk};
use crate::board::DIE;
use crate::diagnose::OwnSearch;
use crate::solver::Trace;

/// More rolls than a page has room for.
const MOST_ROLLS: usize = 400;

pub(super) fn of(walk: &Walk) -> Option<OwnSearch> {
    let run = walk.run;
    let drawable = |square: Square| {
        usize::try_from(square)
            .ok()
            .filter(|_| square <= run.last + DIE as Square)
    };
    let mut trace = Trace::recording();
    let mut reached: Vec<BTreeMap<usize, usize>> = Vec::new();
    trace.start(drawable(walk.start()?)?);
    for step in &walk.moves {
        let (Some(parent), Some(to)) = (step.parent, drawable(step.to)) else {
            continue;
        };
        let parent = &walk.moves[parent];
        let (Some(queued), Some(from)) = (drawable(parent.to), drawable(step.from)) else {
            continue;
        };
        // It may take a jump as it takes the square out, and roll on from the end.
        let is_from_the_end = parent.has_yet_to_jump && step.is_legal && step.cost == 1;
        let from = if is_from_the_end {
            walk.place(parent) as usize
        } else {
            from
        };
        if queued != from {
            trace.free(queued, from);
        }
        let counted = |step: &Move| step.counted.map(|(rolls, _)| rolls);
        match step.cost == 0 && counted(step) <= counted(parent) {
            true => trace.free(from, to),
            false => trace.roll(from, drawable(landing(walk, step, from)).unwrap_or(to), to),
        }
        if let depth @ ..MOST_ROLLS = step.depth as usize {
            reached.resize(reached.len().max(depth + 1), BTreeMap::new());
            *reached[depth].entry(to).or_default() += 1;
        }
    }
    // Many answer as soon as a roll ends on the last square, and never hand that square on.
    let has_arrived = walk.moves.iter().any(|step| step.to >= run.last);
    if let Some(roll) = walk
        .rolls
        .last()
        .filter(|_| !has_arrived && run.answer > Some(0))
        && run.leads_to(roll.landed) == run.last
        && let Some(from) = drawable(walk.visits[roll.visit].square)
    {
        trace.roll(from, roll.landed as usize, run.last as usize);
    }
    Some(OwnSearch {
        beliefs: trace.into_beliefs()?,
        has_a_queue: walk.roles.frontier == Frontier::Queue,
        takes_a_jump: walk.jumps_taken() > 0,
        reached,
        is_cut: run.is_cut,
    })
}

/// The square that a move's roll landed on, before any jump.
fn landing(walk: &Walk, step: &Move, from: usize) -> Square {
    let seen = step.roll.map(|roll| walk.rolls[roll].landed);
    let mut candidates = seen.into_iter().chain(landings(from as Square).rev());
    let by_the_rules = candidates.find(|&landed| {
        landings(from as Square).contains(&landed) && walk.run.leads_to(landed) == step.to
    });
    match step.is_legal {
        true if step.cost == 0 || step.has_yet_to_jump => step.to,
        true => by_the_rules.unwrap_or(step.to),
        false => seen.unwrap_or(step.to),
    }
}

//! The steps that each generator takes, and how often.

use super::Generator::{self, *};
use super::draft::Draft;
use super::{bystanders, plant, terrain, tighten};

pub(super) fn fill(generator: Generator, draft: &mut Draft) {
    let last = draft.last;
    match generator {
        Mix | Uniform | Sparse => {
            let count = draft.choose.within(0..=5);
            return terrain::scatter(draft, count);
        }
        NoWayUp => return terrain::no_way_up(draft),
        Walls => terrain::walls(draft),
        CrowdStart => {
            let width = terrain::crowd_width(draft);
            terrain::crowd(draft, 1..=width);
        }
        CrowdEnd => {
            let width = terrain::crowd_width(draft);
            terrain::crowd(draft, last + 1 - width..=last);
        }
        Planted if draft.choose.percent(10) => plant::plant_a_slow_start(draft),
        Planted => {
            match draft.choose.below(10) {
                0..=5 => {}
                _ if draft.has_short_ladders() => {}
                6 => terrain::walls(draft),
                _ => terrain::gate(draft),
            }
            plant::plant(draft);
        }
        Tight => {
            let turns = draft.choose.one_of(&[2, 3, 4, 6, 10, 16]);
            tighten::tighten(draft, turns);
        }
        Long if draft.rules.judge().shares_squares && draft.choose.percent(60) => {
            terrain::mud(draft)
        }
        Long => tighten::stall(draft),
        Wide => terrain::fan(draft),
        Detour => {
            match draft.choose.below(5) {
                0 => {}
                1 => terrain::gate(draft),
                2 => terrain::walls(draft),
                3 => terrain::barrier(draft),
                _ => {
                    terrain::gate(draft);
                    terrain::walls(draft);
                }
            }
            tighten::detours(draft);
        }
    }
    dress(generator, draft);
}

/// The steps that follow, each switched on or off for this board.
fn dress(generator: Generator, draft: &mut Draft) {
    let tightening = match generator {
        Planted | Detour => 20,
        Walls | Wide => 75,
        _ => 40,
    };
    if draft.choose.percent(tightening) {
        let turns = draft.choose.within(1..=4);
        tighten::tighten(draft, turns);
    }
    // Boards with no way up all have one answer, so most are left to their own generator.
    if draft.choose.percent(85) {
        draft.reopen();
    }
    for add in [
        bystanders::echo,
        bystanders::converge,
        bystanders::chain,
        bystanders::rivals,
        bystanders::lure,
    ] {
        if draft.choose.percent(22) {
            add(draft);
        }
    }
    if draft.choose.percent(50) {
        bystanders::pad(draft);
    }
    if draft.rules.judge().shares_squares && draft.choose.percent(6) {
        bystanders::flood(draft);
    }
}

//! Decides which of the analyses suits a failure, and doubts what it says.

use std::collections::HashSet;

use super::flaw::Inquiry;

use super::log::{Kind, Site};
use super::roles::Roles;
use super::run::{Run, blame};
use super::walk::Walk;
use super::{endless, own_search, prints, rolls_table, wrong_step};
use crate::Verdict;
use crate::diagnose::{Line, OwnSearch};

/// The lines to blame for the first of these runs, which failed with this verdict, and its search.
pub(super) fn of(runs: &[Run], verdict: Verdict) -> (Vec<Line>, Option<OwnSearch>) {
    let (failing, learnt) = (&runs[0], Roles::learn(runs));
    let right = || runs.iter().filter(|run| run.is_right());
    let holds = |roles: &&Roles| right().all(|run| wrong_step::holds(&Walk::new(run, roles)));
    let walk = learnt
        .as_ref()
        .filter(holds)
        .map(|roles| Walk::new(failing, roles));
    let walk = walk.as_ref();
    // Where a queue decides the order, the store that fills a table is seldom what is wrong.
    let has_a_queue = (learnt.iter()).any(|roles| roles.to[0].site.kind == Kind::Put);
    let mut lines = match verdict {
        Verdict::Crash => endless::recursion(failing).or_else(|| {
            let last = &walk?.moves[walk?.visits.last()?.arrival?];
            Inquiry::new(walk?, runs).held_as_text(last)
        }),
        _ if failing.is_cut => endless::repetition(failing, walk),
        _ if failing.is_right() || verdict.is_out_of_time_or_memory() => None,
        _ => walk
            .and_then(|walk| Inquiry::new(walk, runs).first_wrong_step())
            .or_else(|| rolls_table::first_wrong_entry(runs).filter(|_| !has_a_queue))
            .or_else(|| never_moves(runs).filter(|_| learnt.is_none())),
    }
    .unwrap_or_default();
    let is_understood = !lines.is_empty() || right().next().is_some();
    match verdict {
        Verdict::BadOutput => drop(lines.splice(..0, prints::strays(failing))),
        // What floods the output is the loop, and the print is only in it.
        Verdict::OutputLimit => lines.extend(prints::strays(failing)),
        _ => {}
    }
    let mut named = HashSet::new();
    lines.retain(|line| named.insert(line.number));
    (
        lines,
        walk.filter(|_| is_understood).and_then(own_search::of),
    )
}

/// For a search that does not get off its first square, on this board and on most others.
fn never_moves(runs: &[Run]) -> Option<Vec<Line>> {
    let runs_in =
        |run: &Run, site: &Site| run.events.iter().any(|event| event.site.id() == site.id());
    let (run, sites) = (&runs[0], runs[0].sites);
    let has_run = |site: &Site| runs_in(run, site);
    let is_seeded = |put: &Site| {
        let mut others = sites.iter().filter(|site| site.name == put.name);
        others.any(|site| has_run(site) && !site.looks_up())
    };
    let is_idle = |put: &&Site| {
        let is_rare = 2 * runs.iter().filter(|run| runs_in(run, put)).count() < runs.len();
        put.writes() && !has_run(put) && is_rare && is_seeded(put) && run.loop_around(put).is_some()
    };
    let put = (sites.iter().filter(is_idle)).min_by_key(|site| site.kind != Kind::Put)?;
    let in_loop = run.loop_around(put).filter(|&in_loop| has_run(in_loop))?;
    let is_before = |site: &&Site| {
        site.kind == Kind::Test && in_loop.encloses(site) && site.span.start < put.span.start
    };
    let test = sites.iter().filter(is_before).rfind(|site| has_run(site))?;
    let text = format!(
        "This test turns away every roll from the first square, so line {} never runs.",
        put.line
    );
    let is_no_proof = |run: &Run| !run.is_right() || run.best().is_none_or(|best| best == 1);
    runs.iter()
        .all(is_no_proof)
        .then(|| vec![blame(test, text)])
}

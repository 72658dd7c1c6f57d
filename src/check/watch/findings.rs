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
        Verdict::Crash => endless::recursion(failing),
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

/// For a search that never gets off its first square, on any board.
fn never_moves(runs: &[Run]) -> Option<Vec<Line>> {
    let events = runs.iter().flat_map(|run| &run.events);
    let have_run: HashSet<usize> = events.map(|event| event.site.id()).collect();
    let has_run = |site: &Site| have_run.contains(&site.id());
    let (run, sites) = (&runs[0], runs[0].sites);
    let is_seeded = |put: &Site| {
        sites
            .iter()
            .any(|site| site.name == put.name && has_run(site) && !site.looks_up())
    };
    let mut puts = sites.iter().filter(|site| {
        site.writes() && !has_run(site) && is_seeded(site) && run.loop_around(site).is_some()
    });
    let put = puts
        .clone()
        .find(|site| site.kind == Kind::Put)
        .or(puts.next())?;
    let in_loop = run.loop_around(put).filter(|&in_loop| has_run(in_loop))?;
    let is_before = |site: &&Site| {
        site.kind == Kind::Test && in_loop.encloses(site) && site.span.start < put.span.start
    };
    let test = sites.iter().filter(is_before).rfind(|site| has_run(site))?;
    let text = format!(
        "This test turns away every roll from the first square: line {} never runs, on any of {} boards.",
        put.line,
        runs.len()
    );
    runs.iter()
        .all(|run| !run.is_right() || run.best().is_none_or(|best| best == 1))
        .then(|| vec![blame(test, text)])
}

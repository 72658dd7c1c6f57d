//! Blames what one board leaves behind for the next, by comparing a board's run alone with its run
//! after the others.

use super::log::{Event, Kind};
use super::run::{Run, blame};
use crate::diagnose::Line;

/// How many events may lie between a wrong value and the turn that it causes.
const REACH: usize = 12;

/// `together` is the log of `boards` boards, of which the last is that of `alone`.
pub(super) fn first_difference(alone: &Run, together: &Run, boards: usize) -> Option<Vec<Line>> {
    let (alone, together) = alone
        .is_right()
        .then_some((&alone.events[..], &together.events[..]))?;
    let places = |events: &[Event], id: usize| {
        Vec::from_iter((0..events.len()).filter(|&at| events[at].site.id() == id))
    };
    let mut sites: Vec<usize> = alone.iter().map(|event| event.site.id()).collect();
    sites.retain(|&id| {
        alone
            .iter()
            .filter(|event| event.site.id() == id)
            .take(2)
            .count()
            == 1
    });
    // The two logs are lined up at the first thing that happens once for each board.
    let (ours, theirs) = sites.into_iter().find_map(|id| {
        let all = places(together, id);
        (all.len() == boards).then(|| (places(alone, id)[0], all[boards - 1]))
    })?;
    let mut differing = None;
    for (at, (own, seen)) in (theirs..).zip(alone[ours..].iter().zip(&together[theirs..])) {
        if own.site.id() != seen.site.id() {
            let (at, own) = differing.filter(|&(earlier, _)| at - earlier < REACH)?;
            return Some(lines(own, together, at, theirs));
        }
        let is_an_answer = matches!(own.site.kind, Kind::Print | Kind::Return);
        let is_stale = own.site.looks_up()
            && own.key() == seen.key()
            && writer(together, at).is_some_and(|writer| writer < theirs);
        // The loop over the boards counts them, and nothing is wrong with that.
        let counts_boards = own.site.kind == Kind::Loop || (at == theirs && !own.site.looks_up());
        if own.values != seen.values && !counts_boards {
            if is_stale {
                return Some(lines(own, together, at, theirs));
            }
            if is_an_answer || differing.is_none_or(|(earlier, _)| at - earlier >= REACH) {
                differing = differing
                    .filter(|&(earlier, _)| at - earlier < REACH)
                    .or(Some((at, own)));
            }
        }
    }
    differing.map(|(at, own)| lines(own, together, at, theirs))
}

fn writer(events: &[Event], lookup: usize) -> Option<usize> {
    events[..lookup]
        .iter()
        .rposition(|event| event.site.writes() && event.shares_a_cell_with(&events[lookup]))
}

fn lines(own: &Event, together: &[Event], at: usize, board_begins: usize) -> Vec<Line> {
    let seen = &together[at];
    let shown = |event: &Event| {
        Vec::from_iter(
            event.values[event.key().len().min(event.values.len() - 1)..]
                .iter()
                .map(ToString::to_string),
        )
        .join(", ")
    };
    let text = match seen.site.kind {
        Kind::Contains | Kind::Lacks => format!(
            "On the last board it finds {} in `{}`, which is not there when that board is run alone.",
            seen.values[0], seen.site.name
        ),
        Kind::Read => format!(
            "On the last board it finds {} in `{}`, and {} when that board is run alone.",
            shown(seen),
            seen.cell(),
            shown(own)
        ),
        _ => format!(
            "On the last board it has {} here, and {} when that board is run alone.",
            shown(seen),
            shown(own)
        ),
    };
    let sets_it = |event: &Event| {
        event.site.kind == Kind::Assign
            && !seen.site.looks_up()
            && seen.site.mentions(&event.site.name)
    };
    let writer = writer(together, at)
        .filter(|_| seen.site.looks_up())
        .or(together[..at].iter().rposition(sets_it));
    let writer = writer
        .filter(|&writer| writer < board_begins)
        .map(|writer| together[writer].site);
    let left = writer.map(|site| {
        blame(
            site,
            format!(
                "It wrote that for an earlier board, and `{}` has not been reset since.",
                site.name
            ),
        )
    });
    [blame(seen.site, text)].into_iter().chain(left).collect()
}

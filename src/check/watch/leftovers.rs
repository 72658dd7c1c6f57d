//! Blames what one board leaves behind for the next, by comparing a board's run alone with its run
//! after the others.

use super::log::{Event, Kind};
use super::run::{Run, blame};
use crate::diagnose::Line;

/// How many events may lie between a wrong value and the turn that it causes.
const REACH: usize = 12;

/// `together` is the log of `boards` boards, of which the last is that of `alone`.
pub(super) fn first_difference(alone: &Run, together: &Run, boards: usize) -> Option<Vec<Line>> {
    // The two logs are lined up at the first thing that happens once for each board.
    let is_once = |event: &Event| alone.places_of(event.site).nth(1).is_none();
    let is_once_each = |event: &Event| together.places_of(event.site).count() == boards;
    let ours = (alone.events.iter()).position(|event| is_once(event) && is_once_each(event));
    let ours = ours.filter(|_| alone.is_right())?;
    let begins = together.places_of(alone.events[ours].site).next_back()?;

    let mut differing = None;
    let pairs = alone.events[ours..].iter().zip(&together.events[begins..]);
    for (at, (own, seen)) in (begins..).zip(pairs) {
        let recent = differing.filter(|&(earlier, _)| at - earlier < REACH);
        if own.site.id() != seen.site.id() {
            differing = recent;
            break;
        }
        // The loop over the boards counts them, and nothing is wrong with that.
        let counts_boards = own.site.kind == Kind::Loop || (at == begins && !own.site.looks_up());
        if own.values != seen.values && !counts_boards {
            let is_stale = together.writer(at).is_some_and(|writer| writer < begins);
            if own.site.looks_up() && own.key() == seen.key() && is_stale {
                return Some(lines(own, together, at, begins));
            }
            differing = recent.or(Some((at, own)));
        }
    }
    differing.map(|(at, own)| lines(own, together, at, begins))
}

/// `own` is what the event `at` is when its board is alone, and that board `begins` at an earlier one.
fn lines(own: &Event, together: &Run, at: usize, begins: usize) -> Vec<Line> {
    let seen = &together.events[at];
    let [now, alone] = [seen, own].map(|event| {
        let values = &event.values[event.key().len().min(event.values.len() - 1)..];
        Vec::from_iter(values.iter().map(ToString::to_string)).join(", ")
    });
    let (key, name) = (seen.values[0], &seen.site.name);
    let difference = match seen.site.kind {
        Kind::Contains | Kind::Lacks => format!("finds {key} in `{name}`, which is not there"),
        Kind::Read => format!("finds {now} in `{}`, and {alone}", seen.cell()),
        _ => format!("has {now} here, and {alone}"),
    };
    let text = format!("On the last board it {difference} when that board is run alone.");
    let sets_it =
        |event: &Event| event.site.kind == Kind::Assign && seen.site.mentions(&event.site.name);
    let writer = match seen.site.looks_up() {
        true => together.writer(at),
        false => together.events[..at].iter().rposition(sets_it),
    };
    let left = writer.filter(|&writer| writer < begins).map(|writer| {
        let site = together.events[writer].site;
        let text = format!(
            "It wrote that for an earlier board, and `{}` has not been reset since.",
            site.name
        );
        blame(site, text)
    });
    [blame(seen.site, text)].into_iter().chain(left).collect()
}

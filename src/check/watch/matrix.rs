//! Blames the line that works out the wrong row or column of the judge's matrix.

use super::log::{Event, Kind, Site, mentions};
use super::run::{Run, Square, blame};
use super::walk::Walk;
use crate::board::cell;
use crate::diagnose::Line;

/// `None` unless the event `lookup` reads the matrix as it was given, and not at this square's cell.
pub(super) fn wrong_cell(walk: &Walk, lookup: usize, square: Square) -> Option<Line> {
    let (run, read) = (walk.run, &walk.run.events[lookup]);
    let (row, column) = cell(run.board.side(), square as usize);
    let is_wrong = |&axis: &usize| index(run, read, axis) != Some([row, column][axis]);
    let axis = (0..2).find(is_wrong).filter(|_| is_as_given(run, read))?;
    let text = format!(
        "For square {square} it works out {} {}, and reads `{}`. In the judge's matrix that square is at [{row}][{column}].",
        ["row", "column"][axis],
        read.values[axis],
        read.cell()
    );
    let (visit, roll) = walk.during[lookup]?;
    let earlier = walk.events_of(visit, roll).filter(|&at| at < lookup);
    let earlier = Vec::from_iter(earlier.map(|at| &run.events[at]));

    // The expression for it is in the subscript, or else in what a helper returns.
    let is_the_pair =
        |event: &&&Event| event.site.kind == Kind::Return && event.values[..] == *read.key();
    let (site, expression) = match earlier.iter().rfind(is_the_pair) {
        Some(pair) => (pair.site, pair.site.code.split(',').nth(axis)),
        None => (read.site, read.site.code.split('[').nth(axis + 1)),
    };
    let sets_it = |site: &Site| {
        site.kind == Kind::Assign
            && site.slots.len() == 1
            && expression.is_some_and(|code| mentions(code, &site.name))
    };
    // A row's direction is decided by a test, whichever way that went.
    let turns_it = |event: &&&Event| {
        let next = run
            .sites
            .iter()
            .find(|site| site.span.start >= event.site.span.end);
        axis == 1 && event.site.kind == Kind::Test && next.is_some_and(sets_it)
    };
    // A count of rows from the bottom is right, and its use as the matrix's row is not.
    let is_from_below = axis == 0 && read.number(0) == Some((run.board.side() - 1 - row) as i64);
    let gives_it = |event: &&&Event| {
        sets_it(event.site) && event.value() == read.number(axis) && !is_from_below
    };
    let cause = earlier
        .iter()
        .rfind(turns_it)
        .or(earlier.iter().rfind(gives_it));
    Some(blame(cause.map_or(site, |event| event.site), text))
}

/// A negative index counts from the end, where it gives a value at all.
fn index(run: &Run, read: &Event, axis: usize) -> Option<usize> {
    let index = read.number(axis)?;
    let wraps = index < 0 && read.value().is_some();
    usize::try_from(index + i64::from(wraps) * run.board.side() as i64).ok()
}

/// Whether all that this lookup's site ever reads is what the judge's matrix has there.
fn is_as_given(run: &Run, lookup: &Event) -> bool {
    let matrix = run.board.to_matrix();
    let entry = |read: &Event| {
        let [row, column] = [0, 1].map(|axis| index(run, read, axis));
        matrix.get(row?)?.get(column?).copied()
    };
    let mut reads = run
        .events
        .iter()
        .filter(|event| event.site.id() == lookup.site.id());
    // A small board can read the same from either end.
    let rearranges = |site: &Site| site.code.contains("reverse") || site.code.contains("::-1");
    lookup.key().len() == 2
        && !run.sites.iter().any(rearranges)
        && reads.all(|read| entry(read).is_none_or(|entry| read.value() == Some(entry.into())))
}

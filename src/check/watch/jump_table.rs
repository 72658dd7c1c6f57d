//! Learns which of a program's tables hold the ends of jumps, and how to read them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::log::{Event, Kind, Site, Value};
use super::roles::Notation;
use super::run::{Run, Square};
use super::score::{best, commonest, first_events};

#[derive(Clone, Copy)]
pub(super) struct JumpTable {
    /// What to add to a value to get a square.
    pub(super) shift: i64,
    /// The number that stands for no jump, unless that is the square itself.
    pub(super) filler: Option<i64>,
    pub(super) has_ladders: bool,
    pub(super) has_snakes: bool,
}

/// What a table was seen to hold in one of the runs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    run: usize,
    key: i64,
    column: Option<i64>,
    value: i64,
}

/// The tables of jumps, by name. `search` is a site at which the search has begun.
pub(super) fn learn<'a>(runs: &[Run<'a>], search: &Site) -> BTreeMap<&'a str, JumpTable> {
    let mut entries: BTreeMap<&str, BTreeSet<Entry>> = BTreeMap::new();
    for (index, run) in runs.iter().enumerate() {
        let (mut has_begun, mut written) = (false, HashSet::new());
        for event in first_events(run) {
            has_begun |= event.site.id() == search.id();
            let is_a_cell = matches!(event.site.kind, Kind::Read | Kind::Store)
                && event.values.len() == event.key().len() + 1;
            let (true, Some(key), Some(value)) = (is_a_cell, event.number(0), event.value()) else {
                continue;
            };
            let (key, column) = match Notation::Grid.key(run, event) {
                Some(square) if !run.is_a_matrix() => (square - 1, None),
                _ => (key, event.key().get(1).and_then(|column| column.number())),
            };
            // What the search writes is no part of the board.
            let name = &event.site.table[..];
            if has_begun && event.site.writes() {
                written.insert((name, key, column));
            } else if !written.contains(&(name, key, column)) && name != search.table {
                let entry = Entry {
                    run: index,
                    key,
                    column,
                    value,
                };
                entries.entry(name).or_default().insert(entry);
            }
        }
    }
    let tables = entries.into_iter();
    (tables.filter_map(|(name, entries)| Some((name, JumpTable::of(runs, &entries)?)))).collect()
}

impl JumpTable {
    /// `None` if these entries are not those of a table of jumps.
    fn of(runs: &[Run], entries: &BTreeSet<Entry>) -> Option<JumpTable> {
        let unless_own = |entry: &Entry| Some(entry.value).filter(|&value| value != entry.key);
        let (filler, _) = commonest(entries.iter().map(unless_own))?;
        let filler = filler.filter(|&filler| filler <= 0);
        let jumps = Vec::from_iter(entries.iter().filter(|entry| {
            (entry.value != entry.key || entry.column.is_some()) && Some(entry.value) != filler
        }));
        let with_shift = |shift: i64| {
            let is_an_end = |entry: &&&Entry| runs[entry.run].ends_a_jump(entry.value + shift);
            let ends = jumps.iter().filter(is_an_end).count();
            // A table that was filled from the wrong cells of a matrix still has only ends in it.
            let has_only_ends = runs[0].is_a_matrix() && ends >= 4 && 10 * ends >= 9 * jumps.len();
            // Its keys may count from 0, or be one out by mistake.
            let right = Vec::from_iter(jumps.iter().filter(|entry| {
                let (run, end) = (&runs[entry.run], entry.value + shift);
                let mut starts = entry.key - 1..=entry.key + 1;
                entry.column.is_none()
                    && starts.any(|start| start != end && run.leads_to(start) == end)
            }));
            let ladders = right.iter().filter(|entry| entry.value > entry.key).count();
            let holds = |count: usize| count > 0 || (has_only_ends && right.len() < ends);
            let table = JumpTable {
                shift,
                filler,
                has_ladders: holds(ladders),
                has_snakes: holds(right.len() - ladders),
            };
            let is_one = has_only_ends || right.len() >= (jumps.len() / 2).clamp(3, 10);
            is_one.then_some(((ends + right.len()) as f64, table))
        };
        best([0, 1].into_iter().filter_map(with_shift))
    }

    /// Where this lookup says that a roll onto the square ends, if it says.
    pub(super) fn says(self, lookup: &Event, landed: Square) -> Option<Square> {
        let is_plain = |value: i64| match self.filler {
            Some(filler) => value == filler,
            None => lookup.key() == [Value::Number(value as i32)],
        };
        match (lookup.site.kind, lookup.value()) {
            (Kind::Contains | Kind::Lacks, _) => (!lookup.finds_its_key()).then_some(landed),
            (_, Some(value)) if !is_plain(value) => Some(value + self.shift),
            _ => Some(landed),
        }
    }
}

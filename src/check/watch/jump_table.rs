//! Checks what a program's table of jumps told it, where a roll has gone wrong. A search that is
//! given the wrong board is not to blame.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::learn::best;
use super::log::{Event, Kind, Site, Value};
use super::matrix;
use super::roles::Notation;
use super::run::{Run, Square, blame};
use super::walk::{Move, Walk};

use crate::diagnose::Line;

/// The tables that hold the ends of jumps, by name.
pub(super) struct JumpTables<'a>(BTreeMap<&'a str, Table>);

/// A run, a key of one or two numbers, and the value there.
type Entry = (usize, (i64, Option<i64>), i64);

#[derive(Clone, Copy)]
struct Table {
    /// What to add to a value to get a square.
    shift: i64,
    /// The number that stands for no jump, unless that is the square itself.
    filler: Option<i64>,
    has_ladders: bool,
    has_snakes: bool,
}

impl<'a> JumpTables<'a> {
    /// `search` is a site at which the search has begun. What that writes is no part of the board.
    pub(super) fn learn(runs: &[Run<'a>], search: &Site) -> JumpTables<'a> {
        let mut entries: BTreeMap<&str, BTreeSet<Entry>> = BTreeMap::new();
        for (index, run) in runs.iter().enumerate() {
            let (mut has_begun, mut written) = (false, HashSet::new());
            for event in run.events.iter().take(20_000) {
                has_begun |= event.site.id() == search.id();
                let is_a_cell = matches!(event.site.kind, Kind::Read | Kind::Store)
                    && event.values.len() == event.key().len() + 1;
                let (true, Some(key), Some(value)) = (is_a_cell, event.number(0), event.value())
                else {
                    continue;
                };
                let name = &event.site.table[..];
                let key = match Notation::Grid
                    .key(run, event)
                    .filter(|_| !run.is_a_matrix())
                {
                    Some(square) => (square - 1, None),
                    None => (key, event.key().get(1).and_then(|column| column.number())),
                };
                if has_begun && event.site.writes() {
                    written.insert((name, key));
                } else if !written.contains(&(name, key)) && name != search.table {
                    entries.entry(name).or_default().insert((index, key, value));
                }
            }
        }
        let tables = entries.into_iter().filter_map(|(name, entries)| {
            let mut times: HashMap<Option<i64>, usize> = HashMap::new();
            for &(_, (key, _), value) in &entries {
                *times.entry((value != key).then_some(value)).or_default() += 1;
            }
            let (filler, _) = times
                .into_iter()
                .max_by_key(|&(value, times)| (times, value))?;
            let filler = filler.filter(|filler| *filler <= 0);
            let jumps = entries.iter().filter(|&&(_, (key, column), value)| {
                (value != key || column.is_some()) && Some(value) != filler
            });
            let with_shift = |shift: i64| {
                // A table that was filled from the wrong cells of a matrix still has only ends in it.
                let ends = jumps
                    .clone()
                    .filter(|entry| runs[entry.0].ends_a_jump(entry.2 + shift))
                    .count();
                let has_only_ends =
                    runs[0].is_a_matrix() && ends >= 4 && 10 * ends >= 9 * jumps.clone().count();
                let is_right = |&&(run, (key, column), value): &&Entry| {
                    let starts = [key, key + 1]
                        .into_iter()
                        .filter(|&start| runs[run].starts_a_jump(start));
                    column.is_none()
                        && starts
                            .into_iter()
                            .any(|start| runs[run].leads_to(start) == value + shift)
                };
                let right = jumps.clone().filter(is_right);
                let ladders = right.clone().filter(|entry| entry.2 > entry.1.0).count();
                let snakes = right.count() - ladders;
                let is_one =
                    has_only_ends || ladders + snakes >= 10.min(3.max(jumps.clone().count() / 2));
                let holds = |count: usize| count > 0 || (has_only_ends && ladders + snakes < ends);
                let table = Table {
                    shift,
                    filler,
                    has_ladders: holds(ladders),
                    has_snakes: holds(snakes),
                };
                is_one.then_some(((ends + ladders + snakes) as f64, table))
            };
            Some((name, best([0, 1].into_iter().filter_map(with_shift))?))
        });
        JumpTables(tables.collect())
    }

    /// The wrong entry that this illegal move follows, if it follows one.
    pub(super) fn behind_a_move(&self, walk: &Walk, step: &Move) -> Option<Vec<Line>> {
        let landed = step.roll.map_or(step.to, |roll| walk.rolls[roll].landed);
        let arrival = &walk.moves[step.parent?];
        let on_taking =
            (walk.roles.jumps_late).then(|| self.behind_a_roll(walk, step.visit, None, arrival.to));
        on_taking
            .flatten()
            .or_else(|| self.behind_a_roll(walk, step.visit, Some(step.roll?), landed))
    }

    /// The wrong entry that it finds for the square `landed`: during a roll, or else as a visit begins.
    pub(super) fn behind_a_roll(
        &self,
        walk: &Walk,
        visit: usize,
        roll: Option<usize>,
        landed: Square,
    ) -> Option<Vec<Line>> {
        if roll.is_some() && walk.roles.die?.has_jumped {
            return None;
        }
        let (run, end) = (walk.run, walk.run.leads_to(landed));
        let events = walk
            .events_of(visit, roll)
            .filter(|&at| walk.during[at] == Some((visit, roll)));
        let lookups = events.filter(|&at| run.events[at].site.looks_up());
        let before = &run.events[..walk.visits[0].event];
        let has = |event: &Event, square| {
            event
                .values
                .iter()
                .any(|value| value.number() == Some(square))
        };
        let keeps = |event: &Event, less| has(event, landed - less) && has(event, end - less);
        let is_kept = before
            .iter()
            .any(|event| keeps(event, 0) || keeps(event, 1))
            || self.0.len() > 1;
        let mut asked = BTreeSet::new();
        let mut is_known = false;
        let mut wrong = None;
        for at in lookups {
            let event = &run.events[at];
            let Some(table) = self.0.get(&event.site.table[..]) else {
                // It may know that a jump starts here, and never ask where that ends.
                let is_of_the_board = run.writer(at).is_none_or(|put| walk.during[put].is_none());
                is_known |=
                    event.finds_its_key() && has(event, landed) && end != landed && is_of_the_board;
                continue;
            };
            // Only the first answer of each table is surely about the square landed on.
            let Some(said) = table
                .says(event, landed)
                .filter(|_| asked.insert(&event.site.name))
            else {
                continue;
            };
            // Ladders and snakes may each have a table, but a jump that is kept nowhere was not read.
            let is_its_kind = if end > landed {
                table.has_ladders
            } else {
                table.has_snakes
            } || !is_kept;
            is_known |= said == end && end != landed;
            if said != end && (said != landed || is_its_kind) && !is_known {
                wrong = wrong.or(Some((at, said)));
            }
        }
        if is_known || !run.has(landed) {
            return None;
        }

        let misplaced = (end != landed && !run.is_a_matrix())
            .then(|| misplaced(run, before, landed))
            .flatten();
        let Some((at, said)) = wrong else {
            return misplaced.map(|line| vec![line]);
        };
        let lookup = &run.events[at];
        let truth = match end == landed {
            true => format!("no jump starts on square {landed}"),
            false => format!("the board has the {}", run.jump_in_words(landed)),
        };
        let found = match said == landed {
            true => format!("no jump in `{}`", lookup.cell()),
            false => format!("{} in `{}`", lookup.values.last()?, lookup.cell()),
        };
        let read = blame(
            lookup.site,
            format!("For a roll onto square {landed} it finds {found}, but {truth}."),
        );
        if let Some(cause) = matrix::wrong_cell(walk, at, landed) {
            return Some(vec![cause, read]);
        }
        let store = run
            .writer(at)
            .map(|store| (store, &run.events[store]))
            .filter(|store| store.1.site.kind == Kind::Store);
        let was_right = |store: usize| {
            run.events[..store].iter().any(|event| {
                event.site.writes() && event.shares_a_cell_with(lookup) && event.has(end)
            })
        };
        let is_on_its_square = [Notation::FromOne, Notation::FromZero, Notation::Grid]
            .iter()
            .any(|keys| keys.key(run, lookup) == Some(landed));
        let filler = self.0[&lookup.site.table[..]].filler;
        let is_no_filler = filler.is_some() && lookup.value() != filler;
        let cause = match store {
            Some((at, store)) if walk.during[at].is_some() => Some(blame(
                store.site,
                format!(
                    "It writes {} to `{}` during the search. Line {} later takes that for the board, where {truth}.",
                    store.values.last()?,
                    store.cell(),
                    lookup.site.line
                ),
            )),
            _ if !is_on_its_square => None,
            Some((at, store))
                if said != landed || run.is_a_matrix() || was_right(at) || is_no_filler =>
            {
                Some(blame(
                    store.site,
                    format!(
                        "It stores {} in `{}`, but {truth}.",
                        lookup.values.last()?,
                        store.cell()
                    ),
                ))
            }
            _ => misplaced.or_else(|| self.never_stored(run, before, lookup, landed)),
        };
        Some(cause.into_iter().chain([read]).collect())
    }

    /// The line that fills a table which has no entry for a square, or the wrong one.
    fn never_stored(
        &self,
        run: &Run,
        before: &[Event],
        lookup: &Event,
        landed: Square,
    ) -> Option<Line> {
        let (name, end) = (&lookup.site.name, run.leads_to(landed));
        let table = self.0[&lookup.site.table[..]];
        let of_the_table = before
            .iter()
            .filter(|event| event.site.table == lookup.site.table && !event.site.looks_up());
        let stores = of_the_table
            .clone()
            .filter(|event| event.site.kind == Kind::Store);
        let is_plain = |store: &&Event| store.value() == store.number(0);
        // The square that a key stands for, as the lookup has it.
        let start_of = |store: &Event| Some(store.number(0)? - lookup.number(0)? + landed);
        let is_astray = |store: &&Event| {
            store.key().len() == 1
                && !is_plain(store)
                && store.value() == Some(end - table.shift)
                && start_of(store).is_some_and(|start| run.leads_to(start) != end)
        };
        if let Some(store) = stores.clone().find(is_astray).filter(|_| end != landed) {
            let (jump, cell) = (run.jump_in_words(landed), store.cell());
            let text = format!("It stores the {jump} on the wrong square, in `{cell}`.");
            return Some(blame(store.site, text));
        }
        if end == landed {
            let filling = stores
                .clone()
                .rfind(is_plain)
                .and_then(|store| run.loop_around(store.site));
            if let Some(filling) = filling {
                return Some(blame(
                    filling,
                    format!(
                        "This loop never sets `{}`, so a roll onto square {landed} finds {} there.",
                        lookup.cell(),
                        lookup.values.last()?
                    ),
                ));
            }
        }
        let has_run = |site: &Site| before.iter().any(|event| event.site.id() == site.id());
        let is_for_jumps = |site: &&Site| {
            site.kind == Kind::Store
                && site.table == lookup.site.table
                && (!has_run(site)
                    || stores.clone().any(|store| {
                        store.site.id() == site.id()
                            && !is_plain(&store)
                            && store.value() != table.filler
                    }))
        };
        let mut sites = run
            .sites
            .iter()
            .filter(is_for_jumps)
            .filter(|_| end != landed && !run.is_a_matrix());
        // Every format has the ladders first.
        let site = if end > landed {
            sites.next()
        } else {
            sites.next_back()
        };
        if let Some(reading) = site.and_then(|site| run.loop_around(site)) {
            return Some(blame(
                reading,
                format!(
                    "This loop never puts the {} into `{name}`.",
                    run.jump_in_words(landed)
                ),
            ));
        }
        let built =
            (of_the_table.clone().next_back()).filter(|_| stores.clone().next().is_none())?;
        let text = format!("It builds `{name}` with the wrong entry for square {landed}.");
        let mut line = blame(built.site, text);
        // Of a statement's several lines, one decides which rows run backwards.
        let mut code = built.site.code.lines();
        let parity = code.position(|code| code.contains('%') || code.contains("& 1"));
        line.number += parity.filter(|_| run.is_a_matrix()).unwrap_or(0);
        Some(line)
    }
}

impl Table {
    /// Where this lookup says that a roll onto the square ends, if it says.
    fn says(self, lookup: &Event, landed: Square) -> Option<Square> {
        match (lookup.site.kind, lookup.value()) {
            (Kind::Contains | Kind::Lacks, _) => (!lookup.finds_its_key()).then_some(landed),
            (_, None) => Some(landed),
            (_, value) if value == self.filler => Some(landed),
            (_, Some(value))
                if self.filler.is_none() && lookup.key() == [Value::Number(value as i32)] =>
            {
                Some(landed)
            }
            (_, Some(value)) => Some(value + self.shift),
        }
    }
}

/// A store of this jump that is the wrong way round, or under a key that is text.
fn misplaced(run: &Run, before: &[Event], start: Square) -> Option<Line> {
    let (end, jump) = (run.leads_to(start), run.jump_in_words(start));
    let stores = before
        .iter()
        .filter(|event| event.site.kind == Kind::Store && event.key().len() == 1);
    let store_of = |key: Square, value: Square| {
        let is_it = |store: &&Event| {
            (0..=1).any(|less| store.number(0) == Some(key - less) && store.has(value - less))
        };
        stores.clone().find(is_it)
    };
    if let Some(store) = store_of(start, end) {
        let text = format!(
            "It stores the {jump} under the text {}, and looks it up by number.",
            store.values[0]
        );
        return matches!(store.values[0], Value::Text(_)).then(|| blame(store.site, text));
    }
    let store = store_of(end, start)?;
    Some(blame(
        store.site,
        format!(
            "It stores the {jump} the wrong way round, in `{}`.",
            store.cell()
        ),
    ))
}

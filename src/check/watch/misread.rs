//! Checks what a program's table of jumps told it, where a roll has gone wrong. A search that is
//! given the wrong board is not to blame.

use std::collections::HashSet;

use super::flaw::Inquiry;
use super::log::{Event, Kind, Site, Value};
use super::matrix;
use super::roles::Notation;
use super::run::{Square, blame};
use super::walk::Move;
use crate::diagnose::Line;

impl<'r, 'a> Inquiry<'r, 'a> {
    /// The wrong entry that this illegal move follows, if it follows one.
    pub(super) fn misread_in_a_move(&self, step: &Move) -> Option<Vec<Line>> {
        let (walk, arrival) = (self.walk, &self.walk.moves[step.parent?]);
        let on_taking = (walk.roles.jumps_late).then(|| self.misread(step.visit, None, arrival.to));
        let on_rolling = || self.misread(step.visit, step.roll, walk.rolls[step.roll?].landed);
        on_taking.flatten().or_else(on_rolling)
    }

    /// The wrong entry that it finds for the square `landed`: during a roll, or else as a visit begins.
    pub(super) fn misread(
        &self,
        visit: usize,
        roll: Option<usize>,
        landed: Square,
    ) -> Option<Vec<Line>> {
        let (walk, run, end) = (self.walk, self.walk.run, self.walk.run.leads_to(landed));
        if !run.has(landed) || (roll.is_some() && walk.roles.die?.has_jumped) {
            return None;
        }
        let keeps = |event: &Event, less| event.holds(landed - less) && event.holds(end - less);
        let is_kept = self.jump_tables.len() > 1
            || self
                .before()
                .any(|event| keeps(event, 0) || keeps(event, 1));
        let (mut asked, mut wrong) = (HashSet::new(), None);
        for at in walk.events_of(visit, roll) {
            let event = self.event(at);
            if !event.site.looks_up() || walk.during[at] != Some((visit, roll)) {
                continue;
            }
            let Some(table) = self.jump_tables.get(&event.site.table[..]) else {
                // It may know that a jump starts here, and never ask where that ends.
                let is_of_the_board = run.writer(at).is_none_or(|put| walk.during[put].is_none());
                if event.finds_its_key() && event.holds(landed) && end != landed && is_of_the_board
                {
                    return None;
                }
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
            let has_its_kind = if end > landed {
                table.has_ladders
            } else {
                table.has_snakes
            };
            if said == end && end != landed {
                return None;
            } else if said != end && (said != landed || has_its_kind || !is_kept) {
                wrong = wrong.or(Some((at, said)));
            }
        }
        match wrong {
            Some((at, said)) => self.wrong_entry(at, said, landed),
            None => Some(vec![self.misplaced(landed)?]),
        }
    }

    /// What it did before its search.
    pub(super) fn before(&self) -> impl DoubleEndedIterator<Item = &'r Event<'a>> + Clone {
        self.walk.run.events[..self.walk.visits[0].event].iter()
    }

    /// The line behind the event `at`, which `said` where a roll ends, and then that event's own.
    fn wrong_entry(&self, at: usize, said: Square, landed: Square) -> Option<Vec<Line>> {
        let (walk, run, lookup) = (self.walk, self.walk.run, self.event(at));
        let (end, value, cell) = (run.leads_to(landed), lookup.values.last()?, lookup.cell());
        let truth = match end == landed {
            true => format!("no jump starts on square {landed}"),
            false => format!("the board has the {}", run.jump_in_words(landed)),
        };
        let found = if said == landed {
            "no jump".to_owned()
        } else {
            value.to_string()
        };
        let read =
            format!("For a roll onto square {landed} it finds {found} in `{cell}`, but {truth}.");

        let filler = self.jump_tables[&lookup.site.table[..]].filler;
        let is_meant = |store: usize| {
            let was_right = |event: &Event| {
                event.site.writes() && event.shares_a_cell_with(lookup) && event.has(end)
            };
            let is_no_filler = filler.is_some() && lookup.value() != filler;
            said != landed
                || is_no_filler
                || run.is_a_matrix()
                || run.events[..store].iter().any(was_right)
        };
        let is_on_its_square = [Notation::FromOne, Notation::FromZero, Notation::Grid]
            .iter()
            .any(|keys| keys.key(run, lookup) == Some(landed));
        let store = run
            .writer(at)
            .filter(|&store| self.site(store).kind == Kind::Store);
        let cause = matrix::wrong_cell(walk, at, landed).or_else(|| match store {
            Some(store) if walk.during[store].is_some() => {
                let line = lookup.site.line;
                let text = format!("It writes {value} to `{cell}` during the search. Line {line} later takes that for the board, where {truth}.");
                Some(blame(self.site(store), text))
            }
            _ if !is_on_its_square => None,
            Some(store) if is_meant(store) => {
                let cell = self.event(store).cell();
                Some(blame(self.site(store), format!("It stores {value} in `{cell}`, but {truth}.")))
            }
            _ => self.misplaced(landed).or_else(|| self.never_stored(lookup, landed)),
        });
        Some(
            cause
                .into_iter()
                .chain([blame(lookup.site, read)])
                .collect(),
        )
    }

    /// A store of this jump that is the wrong way round, or under a key that is text.
    fn misplaced(&self, start: Square) -> Option<Line> {
        let run = self.walk.run;
        let end = Some(run.leads_to(start)).filter(|&end| end != start && !run.is_a_matrix())?;
        let store_of = |key: Square, value: Square| {
            self.before().find(|store| {
                let has_them =
                    |less| store.number(0) == Some(key - less) && store.has(value - less);
                store.site.kind == Kind::Store && store.key().len() == 1 && (0..=1).any(has_them)
            })
        };
        let jump = run.jump_in_words(start);
        if let Some(store) = store_of(start, end) {
            let key = store.values[0];
            let text =
                format!("It stores the {jump} under the text {key}, and looks it up by number.");
            return matches!(key, Value::Text(_)).then(|| blame(store.site, text));
        }
        let store = store_of(end, start)?;
        let text = format!(
            "It stores the {jump} the wrong way round, in `{}`.",
            store.cell()
        );
        Some(blame(store.site, text))
    }

    /// The line that fills a table which has no entry for a square, or the wrong one.
    fn never_stored(&self, lookup: &Event, landed: Square) -> Option<Line> {
        let (run, end) = (self.walk.run, self.walk.run.leads_to(landed));
        let (name, table) = (&lookup.site.name, self.jump_tables[&lookup.site.table[..]]);
        let is_its_own = |site: &Site| site.table == lookup.site.table && !site.looks_up();
        let mut of_the_table = self.before().filter(|event| is_its_own(event.site));
        let stores = of_the_table
            .clone()
            .filter(|event| event.site.kind == Kind::Store);
        let is_plain = |store: &&Event| store.value() == store.number(0);

        if end == landed {
            let filling = stores.clone().rfind(is_plain);
            if let Some(filling) = filling.and_then(|store| run.loop_around(store.site)) {
                let (cell, value) = (lookup.cell(), lookup.values.last()?);
                let text = format!(
                    "This loop never sets `{cell}`, so a roll onto square {landed} finds {value} there."
                );
                return Some(blame(filling, text));
            }
        } else {
            let jump = run.jump_in_words(landed);
            let jumps = stores
                .clone()
                .filter(|store| !is_plain(store) && store.value() != table.filler);
            let start_of = |store: &Event| Some(store.number(0)? - lookup.number(0)? + landed);
            let is_astray = |store: &&Event| {
                let is_elsewhere = start_of(store).is_some_and(|start| run.leads_to(start) != end);
                store.key().len() == 1 && store.value() == Some(end - table.shift) && is_elsewhere
            };
            if let Some(store) = jumps.clone().find(is_astray) {
                let text = format!(
                    "It stores the {jump} on the wrong square, in `{}`.",
                    store.cell()
                );
                return Some(blame(store.site, text));
            }
            let is_for_jumps = |&site: &&Site| {
                let is_here = |store: &Event| store.site == site;
                let may_store_one = !stores.clone().any(is_here) || jumps.clone().any(is_here);
                site.kind == Kind::Store && is_its_own(site) && may_store_one && !run.is_a_matrix()
            };
            let mut sites = run.sites.iter().filter(is_for_jumps);
            // Every format has the ladders first.
            let site = if end > landed {
                sites.next()
            } else {
                sites.next_back()
            };
            if let Some(reading) = site.and_then(|site| run.loop_around(site)) {
                return Some(blame(
                    reading,
                    format!("This loop never puts the {jump} into `{name}`."),
                ));
            }
        }
        let built = of_the_table
            .next_back()
            .filter(|_| stores.count() == 0)?
            .site;
        let mut line = blame(
            built,
            format!("It builds `{name}` with the wrong entry for square {landed}."),
        );
        // Of a statement's several lines, one decides which rows run backwards.
        let parity =
            (built.code.lines()).position(|code| code.contains('%') || code.contains("& 1"));
        line.number += parity.filter(|_| run.is_a_matrix()).unwrap_or(0);
        Some(line)
    }
}

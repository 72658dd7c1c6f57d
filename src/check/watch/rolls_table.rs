//! For a search that makes no moves that we can follow, such as one that works backwards: compares
//! its table of rolls with the true one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::log::{Event, Kind};
use super::roles::Notation;
use super::run::{Run, Square, blame_only, rolls};
use super::score::{best, share};
use crate::board::MAX_SQUARES;
use crate::diagnose::Line;
use crate::reference::{self, FAR};

/// A number outside this range stands for "not reached".
const ROLLS: Range<i64> = 0..MAX_SQUARES as i64;

#[derive(Clone, Copy)]
struct Table<'a> {
    name: &'a str,
    keys: Notation,
    /// Whether it holds the rolls that are left, and not those that have been made.
    is_backward: bool,
    offset: i64,
}

pub(super) fn first_wrong_entry(runs: &[Run]) -> Option<Vec<Line>> {
    let (run, (table, share_right)) = (&runs[0], learn(runs)?);
    let last_stores = table.last_stores(run);
    let counted = |store: &Event| Some(store.value()? - table.offset);
    let is_too_low = |&(square, store): &(Square, &Event)| {
        let fewest = table.truths(run, square).into_iter().flatten().min();
        counted(store)
            .is_some_and(|own| ROLLS.contains(&own) && fewest.is_none_or(|fewest| own < fewest))
            && std::ptr::eq(store, last_stores[&square])
    };
    let is_too_high = |&(square, store): &(Square, &Event)| {
        counted(store).is_none_or(|own| own < 0 || Some(own) > table.truths(run, square)[0])
    };
    let mut route: Vec<Square> = [1]
        .into_iter()
        .chain(
            reference::best_route(run.board)
                .into_iter()
                .flatten()
                .map(|step| step.to as Square),
        )
        .collect();
    if table.is_backward {
        route.reverse();
    }
    let goal = if table.is_backward { 1 } else { run.last };
    let final_count = last_stores.get(&goal).and_then(|store| counted(store));
    let is_low = final_count.is_some_and(|own| (0..run.best().unwrap_or(ROLLS.end)).contains(&own));
    let mut on_the_route = route
        .iter()
        .filter_map(|square| Some((*square, *last_stores.get(square)?)));
    let wrong = match is_low {
        true => table.stores(run).find(is_too_low),
        false if run.best().is_some() && final_count != run.best() => {
            Some(on_the_route.find(is_too_high)?)
        }
        false => None,
    };
    let Some((square, store)) = wrong else {
        let answer = run
            .answer_event(table.stores(run).last()?.1.site)
            .filter(|_| !is_low && share_right > 0.9)?;
        let text = format!(
            "`{}` is right about this board, and the answer that this line makes of it is not {}.",
            table.name,
            run.best().unwrap_or(-1)
        );
        return blame_only(answer.site, text);
    };
    let way = if table.is_backward {
        format!("from square {square} to {}", run.last)
    } else {
        format!("to square {square}")
    };
    let truth = match table.truths(run, square)[0] {
        Some(fewest) => format!("the best way {way} takes {}", rolls(fewest)),
        None => format!("there is no way {way}"),
    };
    let held = counted(store)
        .filter(|own| ROLLS.contains(own))
        .map_or("no number of rolls".to_owned(), rolls);
    blame_only(
        store.site,
        format!("It leaves {held} in `{}`, but {truth}.", store.cell()),
    )
}

/// The table that is most like the true one, and the share of its entries that are right.
fn learn<'a>(runs: &[Run<'a>]) -> Option<(Table<'a>, f64)> {
    let stores = runs
        .first()?
        .sites
        .iter()
        .filter(|site| site.kind == Kind::Store);
    let names: BTreeSet<&str> = stores.map(|site| &site.name[..]).collect();
    let mut tables = Vec::new();
    for name in names {
        for &keys in Notation::all(&runs[0]) {
            for (is_backward, offset) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
                tables.push(Table {
                    name,
                    keys,
                    is_backward,
                    offset,
                });
            }
        }
    }
    let score = |table: Table<'a>| {
        let (mut right, mut all) = (0, 0);
        for run in runs {
            for (square, store) in table.last_stores(run) {
                let own = store.value().map(|own| own - table.offset);
                right += usize::from(own.is_some() && table.truths(run, square).contains(&own));
                all += usize::from(!run.starts_a_jump(square));
            }
        }
        let score = share(right, all);
        (right >= 30 && score > 0.45).then_some((score, (table, score)))
    };
    best(tables.into_iter().filter_map(score))
}

impl Table<'_> {
    fn stores<'r, 'a>(self, run: &'r Run<'a>) -> impl Iterator<Item = (Square, &'r Event<'a>)> {
        let stores = run
            .events
            .iter()
            .filter(move |event| event.site.kind == Kind::Store && event.site.name == self.name);
        let stores = stores.filter_map(move |store| Some((self.keys.key(run, store)?, store)));
        stores.filter(|&(square, _)| run.has(square))
    }

    fn last_stores<'r, 'a>(self, run: &'r Run<'a>) -> BTreeMap<Square, &'r Event<'a>> {
        self.stores(run).collect()
    }

    /// What it should hold for a player who stands on the square, and for one who has just landed.
    fn truths(self, run: &Run, square: Square) -> [Option<i64>; 2] {
        let (map, at) = (&run.distances, square as usize);
        let both = match self.is_backward {
            true => [map.to_go(at), map.to_go(map.leads_to(at))],
            false => [map.to_stand(at), map.to_land(at)],
        };
        both.map(|rolls| (rolls < FAR).then_some(rolls as i64))
    }
}

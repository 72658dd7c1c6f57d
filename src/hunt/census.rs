//! Sorts failures by their way, counts each way, and keeps a board for it.

use std::cmp::Reverse;
use std::slice;

use super::{Minimized, Pair, Plan, Share, Ways};
use crate::generate::{Generator, Sequence};
use crate::interrupt;
use crate::oracle::Failure;
use crate::solver::{NotRun, RunMode};
use crate::way::Way;

/// After its first find, a hunt tries this many uniform boards, which tell how common each way is,
const UNIFORM_BOARDS: u64 = 5_000;
/// and this many of its own, which are better at showing the rare ways.
const OWN_BOARDS: u64 = 3_000;

/// How many of the caller's failures may get a second run to confirm a new way, and how many more to
/// find the place of a crash. Crashes may be most of them, and must not use up the former.
const SECOND_RUNS: usize = 10;

/// The ways seen so far.
pub struct Census<'a> {
    pair: Pair<'a>,
    /// The failure that the search stopped at. Its way is the first of the sightings.
    first: Minimized,
    sightings: Vec<Sighting>,
    uniform_boards: u64,
    runs_left_to_confirm: usize,
    runs_left_to_place: usize,
}

/// One way, and the first failure seen of it.
struct Sighting {
    way: Way,
    failure: Failure,
    count: Count,
}

/// Compared field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Count {
    on_uniform_boards: u64,
    in_all: u64,
}

impl<'a> Census<'a> {
    pub(crate) fn new(pair: Pair<'a>, first: Minimized) -> Self {
        let sighting = Sighting {
            way: first.way.clone(),
            failure: first.failure.clone(),
            count: Count::default(),
        };
        Census {
            pair,
            first,
            sightings: vec![sighting],
            uniform_boards: 0,
            runs_left_to_confirm: SECOND_RUNS,
            runs_left_to_place: SECOND_RUNS,
        }
    }

    /// Tries more boards of the plan's seed. Their number is fixed, whatever the plan's budget, so
    /// that a search which is repeated up to its first failure finds the same ways.
    pub(super) fn sample(&mut self, plan: &Plan) -> Result<(), NotRun> {
        let Pair { solver, oracle } = self.pair;
        let samples = [
            (Generator::Uniform, UNIFORM_BOARDS, true),
            (plan.generator, OWN_BOARDS, false),
        ];
        for (generator, count, is_uniform) in samples {
            let mut boards = Sequence::new(generator, plan.rules, plan.seed);
            for index in (0..count).take_while(|_| !interrupt::requested()) {
                let cases = slice::from_ref(boards.nth(index));
                self.uniform_boards += u64::from(is_uniform);
                if let Some(failure) = oracle.test(solver, cases, RunMode::Search)? {
                    let count = self.count_of(self.pair.way(&failure, RunMode::Search), failure);
                    count.on_uniform_boards += u64::from(is_uniform);
                    count.in_all += 1;
                }
            }
        }
        Ok(())
    }

    /// Takes a failure that the caller has seen, perhaps only because of a shortcut.
    pub(crate) fn add(
        &mut self,
        mut failure: Failure,
        adds_to_its_count: bool,
    ) -> Result<(), NotRun> {
        let Pair { solver, oracle } = self.pair;
        let mut way = self.pair.way(&failure, RunMode::Search);
        let is_new = self.index_of(&way).is_none();
        let runs_left = match is_new {
            true => &mut self.runs_left_to_confirm,
            false => &mut self.runs_left_to_place,
        };
        if (is_new || way.is_unplaced()) && *runs_left > 0 {
            *runs_left -= 1;
            let Some(again) = oracle.test(solver, &failure.cases, RunMode::Confirm)? else {
                return Ok(());
            };
            (way, failure) = (self.pair.way(&again, RunMode::Confirm), again);
        } else if is_new {
            return Ok(());
        }
        self.count_of(way, failure).in_all += u64::from(adds_to_its_count);
        Ok(())
    }

    fn index_of(&self, way: &Way) -> Option<usize> {
        let mut seen = self.sightings.iter().map(|sighting| &sighting.way);
        seen.position(|seen| seen.admits(way) && way.admits(seen))
    }

    /// The count of this way. If the way is new, the failure is kept for it.
    fn count_of(&mut self, way: Way, failure: Failure) -> &mut Count {
        let index = self.index_of(&way).unwrap_or_else(|| {
            let count = Count::default();
            self.sightings.push(Sighting {
                way,
                failure,
                count,
            });
            self.sightings.len() - 1
        });
        &mut self.sightings[index].count
    }

    /// Shrinks the board of each way but the first, until Ctrl-C is pressed.
    pub(crate) fn shrink_each(
        self,
        minimize: impl Fn(Failure) -> Result<Minimized, NotRun>,
    ) -> Result<Ways, NotRun> {
        let first = self.first.way.clone();
        let mut kept = vec![(self.first, self.sightings[0].count)];
        let others = self.sightings.into_iter().skip(1);
        for Sighting { failure, count, .. } in others.take_while(|_| !interrupt::requested()) {
            let found = minimize(failure)?;
            // A full run may show that two ways were one.
            match kept.iter_mut().find(|(other, _)| other.way == found.way) {
                Some((_, sum)) => {
                    sum.on_uniform_boards += count.on_uniform_boards;
                    sum.in_all += count.in_all;
                }
                None => kept.push((found, count)),
            }
        }
        kept.sort_by_key(|(_, count)| Reverse(*count));
        let all = kept.into_iter().map(|(found, count)| {
            let (failures, boards) = (count.on_uniform_boards, self.uniform_boards);
            let share = (boards > 0).then_some(Share { failures, boards });
            Minimized { share, ..found }
        });
        let all = all.collect();
        Ok(Ways { all, first })
    }
}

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

/// The ways seen so far.
pub struct Census<'a> {
    pair: Pair<'a>,
    /// The failure that the search stopped at. Its way is the first of the sightings.
    first: Minimized,
    sightings: Vec<Sighting>,
    uniform_boards: u64,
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

    /// Takes a failure that the caller has seen, and counts it so many times.
    pub(crate) fn add(&mut self, way: Way, failure: Failure, times: u64) {
        self.count_of(way, failure).in_all += times;
    }

    /// The count of this way. If the way is new, the failure is kept for it.
    fn count_of(&mut self, way: Way, failure: Failure) -> &mut Count {
        let is_the_same = |seen: &Sighting| seen.way.admits(&way) && way.admits(&seen.way);
        let index = self
            .sightings
            .iter()
            .position(is_the_same)
            .unwrap_or_else(|| {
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
                None if found.is_confirmed => kept.push((found, count)),
                // Only a shortcut showed it.
                None => {}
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

//! The inputs of a search, in order. The seed fixes every one.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::plan::Plan;
use crate::Board;
use crate::generate::Novel;
use crate::solver::Solver;

/// Some boards for one thread to try.
#[derive(Default)]
pub(super) struct Batch {
    /// Their places in the search, counted from 0.
    pub(super) numbers: Range<u64>,
    /// The boards, if they were chosen as the cases of one input. Otherwise each number stands for
    /// that board of the seed's sequence, which the thread makes for itself.
    pub(super) chosen: Option<Vec<Board>>,
}

/// The inputs that the solver asks for, and then generated ones.
pub(super) struct Inputs {
    first: std::vec::IntoIter<Vec<Board>>,
    /// Only for a solver whose runs cost more than choosing its boards does.
    novel: Option<Novel>,
    sizes: Xoshiro256PlusPlus,
    max_cases: usize,
    several_next: bool,
    /// The numbers that the budget has left.
    numbers: Range<u64>,
}

impl Inputs {
    pub(super) fn new(solver: &dyn Solver, plan: &Plan) -> Inputs {
        Inputs {
            first: solver.first_inputs().into_iter(),
            novel: solver
                .is_costly()
                .then(|| Novel::new(plan.generator, plan.rules, plan.seed)),
            sizes: Xoshiro256PlusPlus::seed_from_u64(plan.seed),
            max_cases: solver.max_cases(),
            several_next: true,
            numbers: 0..plan.boards.unwrap_or(u64::MAX),
        }
    }

    /// Where an input may hold several cases, every other one does, because state left over from
    /// one case to the next is a common fault.
    fn choose(&mut self) -> Option<Vec<Board>> {
        let novel = self.novel.as_mut()?;
        self.several_next ^= true;
        let cases = match self.several_next {
            true => (2 + self.sizes.next_u32() as usize % 12).min(self.max_cases),
            false => 1,
        };
        Some(novel.take(cases).collect())
    }
}

impl Iterator for Inputs {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let Range { start, end } = self.numbers;
        if start == end {
            return None;
        }
        let mut chosen = self.first.next().or_else(|| self.choose());
        // Batches grow with the work done, so that even a slow closure ends close to its time.
        let growing = (start / 64).clamp(1, 1024);
        let wanted = chosen.as_ref().map_or(growing, |cases| cases.len() as u64);
        let size = wanted.min(end - start);
        if let Some(cases) = &mut chosen {
            cases.truncate(size as usize);
        }
        self.numbers.start += size;
        Some(Batch {
            numbers: start..start + size,
            chosen,
        })
    }
}

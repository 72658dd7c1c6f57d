//! The inputs that a program is given, in order.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Plan;
use crate::board::samples::samples;
use crate::generate::Screen;
use crate::{Board, Rules};

/// The judge's samples, then screened boards. Where an input may hold several cases, every other
/// one does, because state left over from one case to the next is a common fault.
pub(super) struct Schedule {
    samples: std::vec::IntoIter<Vec<Board>>,
    screen: Screen,
    sizes: Xoshiro256PlusPlus,
    max_cases: usize,
    several_next: bool,
    boards_given: u64,
    budget: u64,
}

/// Each sample alone, and then both together where the judge allows that.
pub(crate) fn sample_inputs(rules: Rules) -> Vec<Vec<Board>> {
    let boards = samples(rules);
    let mut inputs: Vec<Vec<Board>> = boards.iter().map(|board| vec![board.clone()]).collect();
    if rules.max_cases() > 1 {
        inputs.push(boards.into());
    }
    inputs
}

impl Schedule {
    pub(super) fn new(plan: &Plan) -> Schedule {
        Schedule {
            samples: sample_inputs(plan.rules).into_iter(),
            screen: Screen::new(plan.generator, plan.rules, plan.seed),
            sizes: Xoshiro256PlusPlus::seed_from_u64(plan.seed),
            max_cases: plan.rules.max_cases(),
            several_next: true,
            boards_given: 0,
            budget: plan.boards.unwrap_or(u64::MAX),
        }
    }

    fn generated(&mut self) -> Vec<Board> {
        self.several_next ^= true;
        let cases = match self.several_next {
            true => (2 + self.sizes.next_u32() as usize % 12).min(self.max_cases),
            false => 1,
        };
        self.screen.by_ref().take(cases).collect()
    }
}

impl Iterator for Schedule {
    /// An input, and how many boards came before it.
    type Item = (u64, Vec<Board>);

    fn next(&mut self) -> Option<Self::Item> {
        let before = self.boards_given;
        let left = Some(self.budget - before).filter(|&left| left > 0)?;
        let mut cases = self.samples.next().unwrap_or_else(|| self.generated());
        cases.truncate(usize::try_from(left).unwrap_or(usize::MAX));
        self.boards_given += cases.len() as u64;
        Some((before, cases))
    }
}

//! Rare faults that were written, by a model, without sight of the generators. They are not in the
//! catalogue, and they show whether the generators find what they were not built for.
//! `benches/power` measures them too.

mod batch1;
mod batch10;
mod batch11;
mod batch12;
mod batch13;
mod batch14;
mod batch15;
mod batch16;
mod batch17;
mod batch18;
mod batch19;
mod batch2;
mod batch20;
mod batch21;
mod batch3;
mod batch4;
mod batch5;
mod batch6;
mod batch7;
mod batch8;
mod batch9;
mod common;

use ladderdiff::{Board, Rules};

pub struct Unseen {
    pub name: &'static str,
    pub rules: Rules,
    /// It may panic.
    pub solve: fn(&Board) -> i64,
    /// The side and the jumps of a board that it fails. No search is told of them.
    pub side: usize,
    pub witness: &'static [(usize, usize)],
}

pub static BATCHES: &[[Unseen; 10]] = &[
    batch1::BATCH,
    batch2::BATCH,
    batch3::BATCH,
    batch4::BATCH,
    batch5::BATCH,
    batch6::BATCH,
    batch7::BATCH,
    batch8::BATCH,
    batch9::BATCH,
    batch10::BATCH,
    batch11::BATCH,
    batch12::BATCH,
    batch13::BATCH,
    batch14::BATCH,
    batch15::BATCH,
    batch16::BATCH,
    batch17::BATCH,
    batch18::BATCH,
    batch19::BATCH,
    batch20::BATCH,
    batch21::BATCH,
];

impl Unseen {
    pub fn fails(&self, board: &Board) -> bool {
        let right = ladderdiff::reference::fewest_rolls(board).map_or(-1, |rolls| rolls as i64);
        std::panic::catch_unwind(|| (self.solve)(board)).ok() != Some(right)
    }

    /// Whether the fault is real, so that a search which misses it is to blame.
    pub fn fails_its_witness(&self) -> bool {
        let witness = Board::with_side(self.rules, self.side, self.witness.iter().copied());
        witness.is_ok_and(|board| self.fails(&board))
    }
}

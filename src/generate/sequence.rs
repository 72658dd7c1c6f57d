//! Feeds the generators from a seed.

use arbitrary::Unstructured;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::decisions::Decisions;
use super::generator::Generator::{self, Uniform};
use super::recipes;
use crate::{Board, Rules};

/// The most bytes that a generator has a use for.
const MOST_BYTES: usize = 4096;

/// A seed's endless sequence of boards.
pub fn boards(generator: Generator, rules: Rules, seed: u64) -> impl Iterator<Item = Board> {
    let mut sequence = Sequence::new(generator, rules, seed);
    (0..).map(move |index| sequence.nth(index).clone())
}

/// The same, in any order. Each board is built in the memory of the one before.
pub(crate) struct Sequence {
    generator: Generator,
    rules: Rules,
    seed: u64,
    cap: Option<(usize, usize)>,
    bytes: [u8; MOST_BYTES],
    board: Option<Board>,
}

impl Sequence {
    pub(crate) fn new(generator: Generator, rules: Rules, seed: u64) -> Sequence {
        // Scrambled, so that the sequences of neighbouring seeds do not overlap.
        let seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Sequence {
            generator,
            rules,
            seed,
            cap: None,
            bytes: [0; _],
            board: None,
        }
    }

    /// Keeps to boards of this side, with at most this many jumps if the rules allow so few.
    pub(crate) fn capped(self, side: usize, jumps: usize) -> Sequence {
        let fewest = 2 * self.rules.jumps_of_a_kind().start();
        Sequence {
            cap: Some((side, jumps.max(fewest))),
            ..self
        }
    }

    /// The board with this number. It depends on nothing else.
    pub(crate) fn nth(&mut self, index: u64) -> &Board {
        let needed = match (self.rules.judge().shares_squares, self.generator, self.cap) {
            (true, ..) => MOST_BYTES,
            (false, Uniform, None) => 136,
            (false, ..) => MOST_BYTES / 2,
        };
        let bytes = &mut self.bytes[..needed];
        Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(index)).fill_bytes(bytes);
        let memory = self.board.take().map(Board::into_jumps).unwrap_or_default();
        let mut bytes = Unstructured::new(bytes);
        let choose = Decisions(&mut bytes);
        let board = recipes::build(self.generator, self.rules, choose, self.cap, memory);
        self.board.insert(board)
    }
}

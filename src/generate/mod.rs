//! Makes valid boards.
//!
//! Each generator is a total function of some bytes. `rand` supplies them for a hunt, libFuzzer
//! for the fuzz targets, and proptest for its strategy. No generator retries without a limit,
//! because exhausted bytes give the same draw for ever.
//!
//! Start with `recipes`, which lists the steps of each generator. The steps are in `patterns`,
//! `plant`, `tighten` and `neutral`, and all add their jumps through a `builder`. They
//! choose among sets of squares, by how far [`Routes`](crate::reference::Routes) says those are
//! from each end of the game.

mod builder;
mod decisions;
mod features;
mod generator;
mod neutral;
mod novelty;
mod patterns;
mod plant;
mod recipes;
mod sequence;
mod tighten;
mod uniform;

use arbitrary::{Arbitrary, Unstructured};

use crate::board::{Board, Rules};
use decisions::Decisions;
pub use generator::Generator;
pub(crate) use novelty::most_novel;
pub use novelty::novel_boards;
pub(crate) use sequence::Sequence;
pub use sequence::boards;

impl Generator {
    /// The board that these bytes stand for.
    pub(crate) fn board(self, rules: Rules, bytes: &mut Unstructured) -> Board {
        recipes::build(self, rules, Decisions(bytes), None, Vec::new())
    }
}

/// Any rule set, and the mix of all generators.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Board> {
        let rules = Decisions(bytes).one_of(Rules::ALL);
        Ok(Generator::Mix.board(rules, bytes))
    }
}

#[cfg(test)]
mod tests;

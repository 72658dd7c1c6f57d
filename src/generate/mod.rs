//! Makes valid boards.
//!
//! Each generator is a total function of some bytes. `rand` supplies them for a hunt, libFuzzer
//! for the fuzz targets, and proptest for its strategy. No generator retries without a limit,
//! because exhausted bytes give the same draw for ever.
//!
//! Start with `recipes`, which lists the steps of each generator. The steps are in `patterns`,
//! `plant`, `tighten` and `neutral`, and all add their jumps through a `builder`. They
//! choose among sets of `squares`, and `routes` says which squares are how far from each end.

mod builder;
mod decisions;
mod features;
mod generator;
mod neutral;
mod novelty;
mod patterns;
mod plant;
mod recipes;
mod routes;
mod sequence;
mod squares;
mod tighten;
mod uniform;

use arbitrary::{Arbitrary, Unstructured};

use crate::board::{Board, Rules};
use decisions::Decisions;
pub use generator::Generator;
pub use novelty::Novel;
pub(crate) use novelty::most_novel;
pub use sequence::Sequence;

impl Generator {
    /// The board that these bytes stand for.
    pub(crate) fn board(self, rules: Rules, bytes: &mut Unstructured) -> Board {
        recipes::build(self, rules, Decisions(bytes), None, Vec::new())
    }

    /// Board number `index` of a seed's endless sequence. It depends on nothing else.
    pub(crate) fn nth(self, rules: Rules, seed: u64, index: u64) -> Board {
        Sequence::new(self, rules, seed).nth(index).clone()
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

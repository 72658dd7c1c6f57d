//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::{Board, Rules, strategy};

/// This many cases, the same on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn runner(cases: u32) -> TestRunner {
    TestRunner::new(seeded(cases))
}

pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    proptest::sample::select(Rules::ALL).prop_flat_map(strategy::boards)
}

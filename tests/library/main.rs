//! What a Rust programmer does with the crate.

mod closures;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod differential;
mod layers;
mod originals;
mod released_api;
mod ways;

use proptest::test_runner::{Config, RngSeed};

/// This many cases, the same on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

//! The generators against faults that they were not built for.

use ladderdiff::{Board, Rules, strategy};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::unseen::BATCHES;

/// `docs/power.md` lists these among the misses.
const TOO_RARE: &[&str] = &[
    "route_count_wraps",
    "digits_run_together",
    "level_checksum_repeats",
    "run_ends_only",
    "jump_count_wraps",
];

#[test]
#[ignore = "slow; CI runs it"]
fn the_mix_shows_every_unseen_fault_but_the_known_few() {
    let mut missed = Vec::new();
    for &rules in Rules::ALL {
        let mut runner = TestRunner::deterministic();
        let mut draw = || {
            strategy::boards(rules)
                .new_tree(&mut runner)
                .unwrap()
                .current()
        };
        let boards: Vec<Board> = (0..10_000).map(|_| draw()).collect();
        for fault in BATCHES
            .iter()
            .flatten()
            .filter(|fault| fault.rules == rules)
        {
            assert!(fault.fails_its_witness(), "{}", fault.name);
            if !TOO_RARE.contains(&fault.name) && !boards.iter().any(|board| fault.fails(board)) {
                missed.push(fault.name);
            }
        }
    }
    assert_eq!(missed, [""; 0]);
}

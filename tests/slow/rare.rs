//! The generators against the benchmark's rare faults, which are not in the catalogue.

#[path = "../../benches/faults/mod.rs"]
mod faults;

use faults::RareFault;
use ladderdiff::{Rules, strategy};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// The names of the faults that none of this many boards of the mix shows.
fn missed_in(boards: usize) -> Vec<&'static str> {
    let mut missed = Vec::new();
    for &rules in Rules::ALL {
        let mut runner = TestRunner::deterministic();
        let mut left: Vec<&RareFault> = faults::all().filter(|it| it.rules == rules).collect();
        for _ in 0..boards {
            if left.is_empty() {
                break;
            }
            let tree = strategy::boards(rules).new_tree(&mut runner).unwrap();
            let board = tree.current();
            left.retain(|fault| !fault.fails(&board));
        }
        missed.extend(left.iter().map(|fault| fault.name));
    }
    missed
}

#[test]
fn every_rare_fault_is_real() {
    for fault in faults::all() {
        assert!(fault.fails_its_example(), "{}", fault.name);
    }
}

#[test]
fn ten_thousand_boards_show_97_rare_faults_in_100() {
    let missed = missed_in(10_000);
    assert!(
        missed.len() * 100 <= faults::all().count() * 3,
        "{missed:?}"
    );
}

#[test]
fn a_million_boards_show_every_rare_fault() {
    assert_eq!(missed_in(1_000_000), [""; 0]);
}

//! The generators against the benchmark's rare faults, which are not in the catalogue.

#[path = "../../benches/faults/mod.rs"]
mod faults;

use ladderdiff::Hunt;

#[test]
fn a_default_hunt_finds_every_rare_fault() {
    for fault in faults::FAULTS {
        let finding = Hunt::new(fault.rules)
            .seed(1)
            .run(fault.solve)
            .expect_err(fault.name);
        assert!(fault.fails(finding.board()), "{}", fault.name);
    }
}

//! The programs in `tests/faulty` have the catalogue's faults, written in other languages and styles.
//! Each file is named after its fault, and those that begin with `unknown` are outside the catalogue.

use std::fs;
use std::path::Path;

use crate::harness::{can_build, check};

fn assert_is_diagnosed(file: &str) {
    if can_build(file) {
        let source = fs::read(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/faulty")
                .join(file),
        );
        let diagnosis = &check(file, source.unwrap(), "--boards 1000")["diagnosis"];
        let fault = file
            .split('.')
            .next()
            .filter(|name| !name.starts_with("unknown"));
        assert!(diagnosis["text"].is_string(), "{file} was not caught");
        assert_eq!(diagnosis["fault"].as_str(), fault, "{file}: {diagnosis}");
    }
}

#[test]
fn a_program_with_a_known_fault_is_told_its_name() {
    assert_is_diagnosed("starts-on-zero.js");
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_known_fault_gets_its_name_and_no_other_fault_gets_one() {
    let files: Vec<_> = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faulty"))
        .unwrap()
        .collect();
    assert!(files.len() >= 14);
    for file in files {
        assert_is_diagnosed(file.unwrap().file_name().to_str().unwrap());
    }
}

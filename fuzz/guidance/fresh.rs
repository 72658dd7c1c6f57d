//! libFuzzer as the real targets run it, with the mutator in `src/lib.rs`.

#![no_main]

mod subject;

use ladderdiff_fuzz as _;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| subject::test(&subject::generated(bytes)));

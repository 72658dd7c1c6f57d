#![no_main]

use ladderdiff::internals::fuzz;

libfuzzer_sys::fuzz_target!(|case: (u8, ladderdiff::Board)| fuzz::shrink(&case.1, case.0.into()));

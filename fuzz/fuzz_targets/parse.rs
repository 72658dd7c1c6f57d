#![no_main]

use ladderdiff::internals::properties;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| properties::parse(bytes));

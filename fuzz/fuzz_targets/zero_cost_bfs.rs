#![no_main]

use ladderdiff::internals::fuzz;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::attempt("zero-cost-bfs", bytes));

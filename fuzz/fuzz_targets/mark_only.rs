#![no_main]

use ladderdiff::fuzz::LeetCodeBoard;
use ladderdiff_fuzz::attempt;

libfuzzer_sys::fuzz_target!(|board: LeetCodeBoard| attempt("mark-only", &board));

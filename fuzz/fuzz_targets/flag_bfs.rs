#![no_main]

use ladderdiff::fuzz::BaekjoonBoard;
use ladderdiff_fuzz::attempt;

libfuzzer_sys::fuzz_target!(|board: BaekjoonBoard| attempt("flag-bfs", &board));

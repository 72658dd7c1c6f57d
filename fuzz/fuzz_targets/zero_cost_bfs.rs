#![no_main]

use ladderdiff::fuzz::HackerRankBoard;
use ladderdiff_fuzz::attempt;

libfuzzer_sys::fuzz_target!(|board: HackerRankBoard| attempt("zero-cost-bfs", &board));

#![no_main]

use ladderdiff::internals::fuzz;

libfuzzer_sys::fuzz_target!(|board: ladderdiff::Board| fuzz::agree(&board));

#![no_main]

use ladderdiff::internals::properties;

libfuzzer_sys::fuzz_target!(|board: ladderdiff::Board| properties::agree(&board));

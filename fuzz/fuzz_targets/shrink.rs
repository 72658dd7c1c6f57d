#![no_main]

use ladderdiff::internals::properties;

libfuzzer_sys::fuzz_target!(|case: (u8, ladderdiff::Board)| properties::shrink(
    &case.1,
    case.0.into()
));

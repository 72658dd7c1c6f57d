//! libFuzzer as it is, on the generators' bytes. With `RANDOM_SEED` set, its inputs
//! are thrown away for random bytes, so that coverage plays no part.

#![no_main]

mod subject;

use std::sync::{LazyLock, Mutex};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

static RANDOM: LazyLock<Option<Mutex<Xoshiro256PlusPlus>>> = LazyLock::new(|| {
    let seed = std::env::var("RANDOM_SEED").ok()?.parse().unwrap();
    Some(Mutex::new(SeedableRng::seed_from_u64(seed)))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let random = RANDOM.as_ref().map(|rng| {
        let mut bytes = vec![0; 4096];
        rng.lock().unwrap().fill_bytes(&mut bytes);
        bytes
    });
    subject::test(&subject::generated(random.as_deref().unwrap_or(bytes)));
});

//! The flag that Ctrl-C raises. Every long loop polls it, stops, and keeps what it has.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn request() {
    REQUESTED.store(true, Ordering::SeqCst);
}

pub(crate) fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

//! Things that one thread at a time uses. There come to be as many as there are threads.

use std::sync::{Mutex, PoisonError};

pub(super) struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    pub(super) fn new() -> Pool<T> {
        Pool(Mutex::default())
    }

    /// One that is not in use, if there is any.
    pub(super) fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }

    pub(super) fn put(&self, item: T) {
        let mut free = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        free.push(item);
    }
}

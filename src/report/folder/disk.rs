//! The folder as the file system has it.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use crate::interrupt;

/// Makes the folder, and waits for other writers to it. It is ours until the result is dropped.
///
/// After Ctrl-C, or where a folder cannot be locked, writing goes ahead without the lock. Each file
/// is still whole, though the index may miss another run's report.
pub(super) fn lock(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let Ok(file) = File::open(folder) else {
        return Ok(None);
    };
    // A blocking `lock` could not be interrupted.
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && !interrupt::requested() {
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(Some(file))
}

/// The names of the files that have this ending, without it. They may be anyone's.
pub(super) fn names(folder: &Path, ending: &str) -> BTreeSet<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let name =
        |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(ending)?.to_owned());
    files.filter_map(name).collect()
}

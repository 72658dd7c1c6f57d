//! Writing files so that each is whole, and nobody else's is touched.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::mark::{self, Owner};
use crate::interrupt;

/// A file to write.
pub(super) struct Marked {
    pub(super) file: String,
    /// The JSON that its mark carries, or nothing.
    pub(super) note: String,
    pub(super) text: String,
}

impl Marked {
    pub(super) fn new(name: &str, ending: &str, text: String) -> Marked {
        Marked {
            file: format!("{name}{ending}"),
            note: String::new(),
            text,
        }
    }

    pub(super) fn with_note(self, note: &impl serde::Serialize) -> io::Result<Marked> {
        let note = format!(" {}", serde_json::to_string(note)?);
        Ok(Marked { note, ..self })
    }
}

/// Writes every file in full before any takes its name, so that a full disk spoils nothing.
pub(super) fn put(folder: &Path, files: &[Marked]) -> io::Result<()> {
    let mut written = Vec::new();
    for Marked { file, note, text } in files {
        let mut temporary = temporary_in(folder)?;
        let text = format!("{}{}\n", mark::line(file, note), text.trim_end());
        temporary.as_file_mut().write_all(text.as_bytes())?;
        written.push((file, temporary));
    }
    for (file, temporary) in written {
        match mark::owner(folder, file) {
            Owner::Us(_) => temporary.persist(folder.join(file))?,
            _ => temporary.persist_noclobber(folder.join(file))?,
        };
    }
    Ok(())
}

/// Waits for other writers to the folder. It is ours until the result is dropped.
///
/// After Ctrl-C, or where a folder cannot be locked, writing goes ahead without the lock. Each file
/// is still whole, though the index may miss another run's report.
pub(super) fn lock(folder: &Path) -> Option<File> {
    let file = File::open(folder).ok()?;
    // A blocking `lock` could not be interrupted.
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && !interrupt::requested() {
        std::thread::sleep(Duration::from_millis(5));
    }
    Some(file)
}

pub(super) fn or_here(path: &Path) -> &Path {
    match path.as_os_str().is_empty() {
        true => Path::new("."),
        false => path,
    }
}

/// Makes a nameless file in the folder or, if that is yet to be made, in the nearest one above.
pub(super) fn probe(path: &Path) -> io::Result<()> {
    match (fs::symlink_metadata(path), path.parent().map(or_here)) {
        (Err(error), Some(parent)) if error.kind() == io::ErrorKind::NotFound && parent != path => {
            probe(parent)
        }
        (Err(error), _) => Err(error),
        (Ok(_), _) if !path.is_dir() => Err(io::Error::other("that is not a folder")),
        // The crate's own message would name a temporary file that the user never asked for.
        (Ok(_), _) => match tempfile::tempfile_in(path) {
            Ok(_) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(io::Error::other("no file can be made there"))
            }
            Err(error) => Err(error.kind().into()),
        },
    }
}

fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened as any new file is: a temporary one would be private to its owner.
    tempfile::Builder::new()
        .prefix(".ladderdiff-")
        .make_in(folder, |path| File::create_new(path))
}

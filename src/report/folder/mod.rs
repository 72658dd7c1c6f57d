//! The folder of reports. It may hold anything else as well, and none of that is touched.
//!
//! There is no database. Each file opens with a mark that says that it is ours. The mark of a
//! report carries its `record`, and that of the index each `status`. An `identity` says whose they are.

mod disk;
mod identity;
mod index;
mod index_pages;
mod names;
mod outdated;
mod record;
mod sound;
mod status;
#[cfg(test)]
mod tests;
mod update;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::assemble::FailureReport;
use super::sound::SoundAttempt;
use crate::text::shown;
use crate::{Board, ours};
pub(crate) use identity::Identity;
pub(crate) use status::{Note, Status};
use update::State;

/// Reports could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write reports to {}: {cause}", shown(folder))]
pub(crate) struct Error {
    folder: PathBuf,
    cause: io::Error,
}

/// Where reports go. It is made when the first one is written. Threads and processes may write to
/// one folder at once.
#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    state: Mutex<State>,
}

impl Folder {
    /// Finds out now whether reports can be written, and leaves no trace of asking.
    pub(crate) fn open(path: &Path) -> Result<Folder, Error> {
        let folder = Folder {
            path: ours::or_here(path).to_owned(),
            state: Mutex::default(),
        };
        ours::probe(&folder.path).map_err(|cause| folder.error(cause))?;
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The path of the index's page for a browser.
    pub(crate) fn index_page(&self) -> PathBuf {
        self.path.join(names::of_index(&self.path) + ".html")
    }

    /// Settles what these programs' reports will be called, whichever of them fails first.
    pub(crate) fn expect(&self, programs: &[Identity]) {
        self.state().names.reserve(&self.path, programs);
    }

    /// Writes the report on a built-in solver or a closure, and the index.
    pub(crate) fn write(&self, report: &FailureReport) -> Result<PathBuf, Error> {
        let who = Identity::named(&report.counterexample.solver, report.entry.is_some());
        let path = self.add(&who, report)?;
        self.write_index()?;
        Ok(path)
    }

    /// Writes a report, for the next index, and returns the path of its Markdown page.
    pub(crate) fn add(&self, who: &Identity, report: &FailureReport) -> Result<PathBuf, Error> {
        update::add(&self.path, &mut self.state(), who, report).map_err(|cause| self.error(cause))
    }

    /// Writes a sound attempt's page, to which the next index links, and returns its path.
    pub(crate) fn add_sound(&self, sound: &SoundAttempt) -> Result<PathBuf, Error> {
        let page = sound::add(&self.path, sound).map_err(|cause| self.error(cause))?;
        let who = Identity::named(sound.attempt.name, true);
        self.state().reported.push(who);
        Ok(page)
    }

    /// Keeps this for the next index.
    pub(crate) fn note(&self, note: Note) {
        self.state().notes.push(note);
    }

    /// Stores the notes given so far, and lists all that the folder holds.
    pub(crate) fn write_index(&self) -> Result<(), Error> {
        update::write_index(&self.path, &mut self.state()).map_err(|cause| self.error(cause))
    }

    /// The input in the solver's last report, even if that is out of date.
    pub(crate) fn counterexample(&self, who: &Identity) -> Option<Vec<Board>> {
        let name = self.state().names.reserved(&self.path, who);
        let record = record::Record::read(&self.path, &name)?;
        record.cases().filter(|_| record.who.is(who))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn error(&self, cause: io::Error) -> Error {
        let folder = self.path.clone();
        Error { folder, cause }
    }
}

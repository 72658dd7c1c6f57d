//! The folder of reports. It may hold anything else as well, and none of that is touched.
//!
//! There is no database. Each file opens with a mark that says that it is ours. The mark of a
//! report carries its `record`, and that of the index each `status`. An `identity` says whose they are.

mod disk;
mod identity;
mod index;
mod index_markdown;
mod names;
mod outdated;
mod record;
mod status;
#[cfg(test)]
mod tests;
mod update;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use super::assemble::{FailureReport, SoundAttempt};
use super::views::page::{Page, picture_endings};
use crate::text::shown;
use crate::{Board, ours};
pub(crate) use identity::Identity;
use record::Record;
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
        let (path, state) = (ours::or_here(path).to_owned(), Mutex::default());
        let folder = Folder { path, state };
        folder.work(|_| ours::probe(&folder.path))?;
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
        let who = Identity::named(&report.main().found.solver, report.entry.is_some());
        let path = self.add(&who, report)?;
        self.write_index()?;
        Ok(path)
    }

    /// Writes a report, for the next index, and returns the path of its Markdown page.
    pub(crate) fn add(&self, who: &Identity, report: &FailureReport) -> Result<PathBuf, Error> {
        let page = Page::of_report(report);
        self.work(|state| {
            let _lock = disk::lock(&self.path)?;
            let name = state.names.choose(&self.path, who, &page.endings());
            let record = serde_json::to_string(&Record::new(who, report))?;
            self.put(&page, &name, &record)?;
            state.reported.push(who.clone());
            Ok(self.path.join(name + ".md"))
        })
    }

    /// Writes a sound attempt's page, to which the next index links, and returns its path.
    pub(crate) fn add_sound(&self, sound: &SoundAttempt) -> Result<PathBuf, Error> {
        let (page, attempt) = (Page::of_sound(sound), sound.attempt.name);
        self.work(|state| {
            let _lock = disk::lock(&self.path)?;
            let name = names::for_a_sound_page(&self.path, attempt, &page.endings());
            self.put(&page, &name, "")?;
            state.reported.push(Identity::named(attempt, true));
            Ok(self.path.join(name + ".html"))
        })
    }

    fn put(&self, page: &Page, name: &str, record: &str) -> io::Result<()> {
        let folder = &self.path;
        let files = page.files(name, &names::of_index(folder), record);
        ours::put(folder, &files)?;

        // The last page with this name may have had a plot, or more boards.
        let pictures =
            (0..).map(|chapter| picture_endings(chapter).map(|end| format!("{name}{end}")));
        for file in (pictures.take_while(|[board, _]| folder.join(board).exists())).flatten() {
            if files.iter().all(|new| new.name != file) && ours::page(folder, &file).is_some() {
                fs::remove_file(folder.join(file))?;
            }
        }
        Ok(())
    }

    /// Keeps this for the next index.
    pub(crate) fn note(&self, note: Note) {
        self.state().notes.push(note);
    }

    /// Stores the notes given so far, and lists all that the folder holds.
    pub(crate) fn write_index(&self) -> Result<(), Error> {
        self.work(|state| update::write_index(&self.path, state))
    }

    /// The input in the solver's last report, even if that is out of date.
    pub(crate) fn counterexample(&self, who: &Identity) -> Option<Vec<Board>> {
        let name = self.state().names.reserved(&self.path, who);
        let record = Record::read(&self.path, &name)?;
        record.cases().filter(|_| record.who.is(who))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work<T>(&self, work: impl FnOnce(&mut State) -> io::Result<T>) -> Result<T, Error> {
        let folder = self.path.clone();
        work(&mut self.state()).map_err(|cause| Error { folder, cause })
    }
}

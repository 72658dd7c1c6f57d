//! The folder of reports. It may hold anything else as well, and none of that is touched.
//!
//! There is no database. Each file opens with a `mark` that says that it is ours. The mark of a
//! report carries its `record`, and that of the index each `status` that has no report.

mod disk;
mod identity;
mod index;
mod index_pages;
mod mark;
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
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::assemble::FailureReport;
use super::sound::SoundAttempt;
use super::words;
use crate::text::one_line;
use crate::{Board, Rules};
pub(crate) use identity::Identity;
use status::Status;
use update::State;

/// Reports could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write reports to {}: {cause}", one_line(&folder.to_string_lossy()))]
pub(crate) struct Error {
    folder: PathBuf,
    cause: io::Error,
}

/// Where reports go. It is made when the first one is written.
///
/// Threads and processes may write to one folder at once. Clones share what is not yet indexed.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    state: Arc<Mutex<State>>,
}

impl Folder {
    /// Finds out now whether reports can be written, and leaves no trace of asking.
    pub(crate) fn open(path: &Path) -> Result<Folder, Error> {
        let folder = Folder {
            path: disk::or_here(path).to_owned(),
            state: Arc::default(),
        };
        disk::probe(&folder.path).map_err(|cause| folder.error(cause))?;
        Ok(folder)
    }

    /// Writes one report and the index, and returns the path of the report's Markdown page.
    pub(crate) fn write(&self, report: &FailureReport) -> Result<PathBuf, Error> {
        let path = self.add(report)?;
        self.write_index()?;
        Ok(path)
    }

    /// As [`Folder::write`], but leaves the index to [`Folder::write_index`].
    pub(crate) fn add(&self, report: &FailureReport) -> Result<PathBuf, Error> {
        update::add(&self.path, &mut self.state(), report).map_err(|cause| self.error(cause))
    }

    /// Writes a sound attempt's page, to which the next index links.
    pub(crate) fn add_sound(&self, attempt: &SoundAttempt) -> Result<(), Error> {
        sound::add(&self.path, attempt).map_err(|cause| self.error(cause))?;
        self.state().has_new_reports = true;
        Ok(())
    }

    /// Stores the statuses given so far, and lists all that the folder holds.
    pub(crate) fn write_index(&self) -> Result<(), Error> {
        update::write_index(&self.path, &mut self.state()).map_err(|cause| self.error(cause))
    }

    /// Notes a pass, for the next index. A program's report is then marked as out of date.
    #[cfg_attr(not(all(unix, feature = "cli")), allow(dead_code))]
    pub(crate) fn passed(&self, who: Identity, rules: Rules, boards: u64) {
        let rules = rules.judge().title.to_owned();
        self.state()
            .new_statuses
            .push((who, Status::Passed { rules, boards }));
    }

    /// As [`Folder::passed`], for a program that did not build.
    #[cfg_attr(not(all(unix, feature = "cli")), allow(dead_code))]
    pub(crate) fn not_built(&self, who: Identity, message: &str) {
        let message = words::output(message);
        self.state()
            .new_statuses
            .push((who, Status::NotBuilt { message }));
    }

    /// Notes, for the next index, that a built-in solver got `wrong` of these uniform boards wrong.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn sampled(&self, who: Identity, rules: Rules, wrong: u64, boards: u64) {
        let rules = rules.judge().title.to_owned();
        self.state().new_statuses.push((
            who,
            Status::Sampled {
                rules,
                wrong,
                boards,
            },
        ));
    }

    /// The input in the solver's last report, even if that is out of date.
    #[cfg_attr(not(all(unix, feature = "cli")), allow(dead_code))]
    pub(crate) fn counterexample(&self, who: &Identity) -> Option<Vec<Board>> {
        self.state().names.find(&self.path, who).ok()??.cases()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn error(&self, cause: io::Error) -> Error {
        let folder = self.path.clone();
        Error { folder, cause }
    }
}

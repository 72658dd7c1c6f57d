//! What makes two runs' solvers the same one.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::catalogue;
use crate::report::assemble::Subject;
use crate::text::one_line;

/// A program with a source file is known by that file, however its path is typed. Any other solver
/// is known by its name.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(super) name: String,
    file: Option<PathBuf>,
    is_built_in: bool,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Key {
    BuiltIn(String),
    File(PathBuf),
    Name(String),
}

impl Identity {
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn of(subject: &Subject) -> Identity {
        Identity::new(
            &subject.name,
            subject.file.as_deref(),
            subject.entry.is_some(),
        )
    }

    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn program(name: &str, file: Option<&Path>) -> Identity {
        Identity::new(name, file, false)
    }

    pub(in crate::report) fn new(name: &str, file: Option<&Path>, is_built_in: bool) -> Identity {
        Identity {
            name: one_line(name),
            file: file.and_then(|file| file.canonicalize().ok()),
            is_built_in,
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// Whether what was stored for this solver belongs to `who`.
    pub(super) fn includes(&self, who: &Identity) -> bool {
        [who.key(), who.key_by_name()].contains(&self.key())
    }

    fn key(&self) -> Key {
        self.file
            .clone()
            .map_or_else(|| self.key_by_name(), Key::File)
    }

    /// For one that was stored without its file, or whose file is gone.
    fn key_by_name(&self) -> Key {
        match self.is_built_in {
            true => Key::BuiltIn(self.name.clone()),
            false => Key::Name(self.name.trim_start_matches("./").to_owned()),
        }
    }

    pub(super) fn stored(&self, folder: &Path) -> StoredIdentity {
        let file = self.file.as_ref().zip(folder.canonicalize().ok());
        StoredIdentity {
            solver: self.name.clone(),
            file: file.map(|(file, folder)| relative(file, &folder).to_string_lossy().into()),
            is_built_in: Some(self.is_built_in),
        }
    }
}

/// An identity as a mark holds it. Version 0.1 wrote only `solver`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredIdentity {
    pub(super) solver: String,
    /// From the folder, so that the two can move together, and a page does not give away the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<String>,
    is_built_in: Option<bool>,
}

impl StoredIdentity {
    pub(super) fn is_built_in(&self) -> bool {
        (self.is_built_in).unwrap_or_else(|| catalogue::find(&self.solver).is_some())
    }

    pub(super) fn resolve(&self, folder: &Path) -> Identity {
        let file = self.file.as_ref().map(|file| folder.join(file));
        Identity::new(&self.solver, file.as_deref(), self.is_built_in())
    }
}

/// The way from `folder` to `file`. Both are canonical.
fn relative(file: &Path, folder: &Path) -> PathBuf {
    let pairs = file.components().zip(folder.components());
    let shared = pairs.take_while(|(one, other)| one == other).count();
    let up = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir);
    up.chain(file.components().skip(shared)).collect()
}

/// A map that finds what [`Identity::includes`] would.
#[derive(Debug, Default)]
pub(super) struct ByIdentity<T>(HashMap<Key, T>);

impl<T> ByIdentity<T> {
    pub(super) fn get(&self, who: &Identity) -> Option<&T> {
        (self.0.get(&who.key())).or_else(|| self.0.get(&who.key_by_name()))
    }

    pub(super) fn insert(&mut self, who: Identity, value: T) {
        self.0.insert(who.key(), value);
    }
}

impl<T> FromIterator<(Identity, T)> for ByIdentity<T> {
    fn from_iter<I: IntoIterator<Item = (Identity, T)>>(pairs: I) -> Self {
        ByIdentity(
            pairs
                .into_iter()
                .map(|(who, value)| (who.key(), value))
                .collect(),
        )
    }
}

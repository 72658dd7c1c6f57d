//! What makes two runs' solvers the same one, and what tells one from the others.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::text::{one_line, spelled};
use crate::{catalogue, ours};

/// A source file is known by its path, however that is typed, and whether or not it is still there.
/// A command is known by its words and where it ran, and any other solver by its name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// As it was typed. The first builds of 0.1 stored nothing else.
    #[serde(rename = "solver")]
    pub(super) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<Route>,
    /// For a command, unless it ran in the folder that holds the reports' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    ran_in: Option<Route>,
    is_built_in: Option<bool>,
    /// Of the file, as it was checked. It tells one version of a program from another.
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
    /// The checksum of the suite that it was checked on, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) suite: Option<u32>,
}

/// Equal for the same solver: whether it is built in, a path, and a name.
pub(super) type Key = (bool, Option<PathBuf>, String);

/// A path from the folder, so that the two can move together, and a page gives away no more.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Route {
    Text(String),
    Bytes(OsString),
}

impl Route {
    fn new(folder: &Path, to: &Path) -> Route {
        let (folder, to) = (ours::resolved(folder), ours::resolved(to));
        let pairs = folder.components().zip(to.components());
        let shared = pairs.take_while(|(one, other)| one == other).count();
        let up = folder.components().skip(shared);
        let up = up.map(|_| Component::ParentDir);
        let route = PathBuf::from_iter(up.chain(to.components().skip(shared)));
        (route.into_os_string().into_string()).map_or_else(Route::Bytes, Route::Text)
    }

    fn path(&self) -> &Path {
        match self {
            Route::Text(text) => text.as_ref(),
            Route::Bytes(bytes) => bytes.as_ref(),
        }
    }
}

impl Identity {
    pub(crate) fn named(name: &str, is_built_in: bool) -> Identity {
        Identity {
            name: one_line(name),
            is_built_in: Some(is_built_in),
            ..Identity::default()
        }
    }

    /// For the reports in `folder`. With no file it is a command, run from here.
    pub(crate) fn program(folder: &Path, name: &str, file: Option<&Path>) -> Identity {
        let here = file.is_none().then(|| Route::new(folder, ".".as_ref()));
        Identity {
            file: file.map(|file| Route::new(folder, file)),
            ran_in: here.filter(|here| here.path() != ".."),
            checksum: file.and_then(ours::checksum_of_file),
            ..Identity::named(name, false)
        }
    }

    pub(crate) fn marked_by(self, suite: Option<u32>) -> Identity {
        Identity { suite, ..self }
    }

    /// Fills in what the first builds did not store. They most likely ran beside the folder.
    pub(super) fn completed(self, folder: &Path) -> Identity {
        if self.is_built_in.is_some() {
            return self;
        }
        let is_built_in = catalogue::find(&self.name).is_some();
        let file = folder.join("..").join(&self.name);
        Identity {
            file: (!is_built_in && file.is_file()).then(|| Route::new(folder, &file)),
            ..Identity::named(&self.name, is_built_in)
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.is_built_in == Some(true)
    }

    /// Its file, from the folder.
    pub(super) fn file(&self) -> Option<&Path> {
        self.file.as_ref().map(Route::path)
    }

    pub(super) fn is_gone(&self, folder: &Path) -> bool {
        (self.file()).is_some_and(|file| !folder.join(file).exists())
    }

    pub(super) fn key(&self) -> Key {
        let path = self.file.as_ref().or(self.ran_in.as_ref());
        let name = if self.file.is_some() { "" } else { &self.name };
        let name = name.trim_start_matches("./").to_owned();
        (self.is_built_in(), path.map(|to| to.path().into()), name)
    }

    pub(super) fn is(&self, other: &Identity) -> bool {
        self.key() == other.key()
    }

    /// Whether its file had the same text at another check, if that is known.
    pub(super) fn is_unchanged(&self, other: &Identity) -> Option<bool> {
        Some(self.checksum? == other.checksum?)
    }

    /// Its folders, and last its own name.
    fn parts(&self) -> Vec<String> {
        let (_, path, name) = self.key();
        let parts = path.iter().flatten().filter(|&part| part != "..");
        let parts = parts.map(|part| one_line(&spelled(part)));
        parts.chain((!name.is_empty()).then_some(name)).collect()
    }
}

/// For each program, its own name after those of its folders at which its path parts from another's,
/// as in `ann/…/Main.java`.
pub(super) fn labels<'a>(programs: impl Iterator<Item = &'a Identity>) -> Vec<String> {
    let paths = Vec::from_iter(programs.map(Identity::parts));
    let mut inside: HashMap<&[String], HashSet<&String>> = HashMap::new();
    for path in &paths {
        for (depth, part) in path.iter().enumerate() {
            inside.entry(&path[..depth]).or_default().insert(part);
        }
    }
    let label = |path: &Vec<String>| {
        let mut kept = Vec::new();
        for (depth, part) in path.iter().enumerate() {
            if depth + 1 == path.len() || inside[&path[..depth]].len() > 1 {
                kept.push(&part[..]);
            } else if kept.last().is_some_and(|&last| last != "…") {
                kept.push("…");
            }
        }
        kept.join("/")
    };
    paths.iter().map(label).collect()
}

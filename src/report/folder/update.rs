//! Brings the folder's index up to date.

use std::io;
use std::path::Path;

use super::identity::Identity;
use super::index::Index;
use super::names::{self, Names};
use super::status::{Note, Status};
use super::{disk, outdated, record};
use crate::ours::{self, NewFile};

/// What one run remembers of the folder.
#[derive(Debug, Default)]
pub(super) struct State {
    pub(super) names: Names,
    // What the next index is to add.
    pub(super) reported: Vec<Identity>,
    pub(super) notes: Vec<Note>,
}

pub(super) fn write_index(folder: &Path, state: &mut State) -> io::Result<()> {
    // Notes alone start no index, unless they are on several programs.
    let programs = state.notes.iter().filter(|note| !note.who.is_built_in());
    let is_in_use = || !index_files(folder).is_empty() || !record::all(folder).is_empty();
    if state.reported.is_empty() && programs.count() < 2 && (state.notes.is_empty() || !is_in_use())
    {
        return Ok(());
    }
    let _lock = disk::lock(folder)?;
    let (mut files, mut records) = (index_files(folder), record::all(folder));
    let mut notes = Vec::new();
    for (json, _) in files.iter().filter_map(|file| ours::page(folder, file)) {
        for note in serde_json::from_str::<Vec<Note>>(&json).unwrap_or_default() {
            note.add_to(&mut notes);
        }
    }
    notes.retain(|old| still_holds(old, folder, state));
    for note in state.notes.iter().filter(|note| note.add_to(&mut notes)) {
        let its_own = records.iter_mut().filter(|record| record.who.is(&note.who));
        for record in its_own.filter(|record| outdated::is_in_doubt(record, note)) {
            outdated::mark(folder, record, &note.status)?;
        }
    }

    // Reports link to the name that the index had in their day, so each is kept up to date.
    let name = names::of_index(folder);
    files.retain(|file| Path::new(file).with_extension("") != Path::new(&name));
    files.extend([".html", ".md"].map(|ending| name.clone() + ending));
    let json = serde_json::to_string(&notes)?;
    let index = Index::new(folder, records, notes);
    let (html, markdown) = (index.to_string(), index.markdown(&name));
    let files = files.into_iter().map(|file| match file.ends_with(".md") {
        true => NewFile::marked(file, &json, &markdown),
        false => NewFile::marked(file, "", &html),
    });
    ours::put(folder, &Vec::from_iter(files))?;
    state.reported.clear();
    state.notes.clear();
    Ok(())
}

/// Each page of an index that we have written, under whatever name, the oldest first.
fn index_files(folder: &Path) -> Vec<String> {
    let mut files = Vec::from_iter(disk::names(folder, ""));
    files.retain(|file| {
        let name = file.rsplit_once('.').map_or("", |(name, _)| name);
        names::is_for_an_index(name) && ours::page(folder, file).is_some()
    });
    files.sort_by_cached_key(|file| folder.join(file).metadata().ok()?.modified().ok());
    files
}

/// Whether a stored note outlives what this run has found.
fn still_holds(old: &Note, folder: &Path, state: &State) -> bool {
    let report = state.reported.iter().find(|who| who.is(&old.who));
    let mut checked = (state.notes.iter().map(|note| &note.who)).chain(&state.reported);
    let is_in_it = |new: &Identity| {
        (new.file().zip(old.who.file())).is_some_and(|(new, old)| new.starts_with(old))
    };
    match old.status {
        // A mistyped name is not kept for ever, nor an empty folder once a program is found in it.
        Status::Refused { .. } if old.who.is_gone(folder) || checked.any(is_in_it) => false,
        Status::Marked { .. } => report.is_none_or(|who| who.is_unchanged(&old.who) == Some(true)),
        _ => report.is_none() || old.who.is_built_in(),
    }
}

//! Adds a report to the folder, and brings its index up to date.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk::{self, Marked};
use super::identity::{ByIdentity, Identity};
use super::index::Index;
use super::mark::{self, Owner};
use super::names::{self, Names};
use super::record::{self, Record};
use super::status::{Status, StoredStatus};
use super::{index_pages, outdated, sound};
use crate::report::assemble::FailureReport;
use crate::report::views::files::picture_endings;
use crate::report::views::page::Page;

/// What one run remembers of the folder.
#[derive(Debug, Default)]
pub(super) struct State {
    pub(super) names: Names,
    // What the next index is to add.
    pub(super) has_new_reports: bool,
    pub(super) new_statuses: Vec<(Identity, Status)>,
}

pub(super) fn add(folder: &Path, state: &mut State, report: &FailureReport) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let _lock = disk::lock(folder);
    let solver = &report.counterexample.solver;
    let who = Identity::new(solver, report.file.as_deref(), report.entry.is_some());
    let page = Page::of_report(report);
    let name = state.names.choose(folder, &who, &page.endings())?;

    let files = page.files(&name, &names::of_index(folder)).into_iter();
    let mut files = Vec::from_iter(files.map(|(ending, text)| Marked::new(&name, &ending, text)));
    if let Some(markdown) = files.pop() {
        files.push(markdown.with_note(&Record::new(report, &name, who.stored(folder)))?);
    }
    disk::put(folder, &files)?;
    state.has_new_reports = true;
    if !who.is_built_in() {
        state
            .new_statuses
            .retain(|(other, _)| !other.includes(&who));
    }

    remove_old_pictures(folder, &name, &files)?;
    Ok(folder.join(name + ".md"))
}

/// The last report with this name may have had a plot, or more boards.
fn remove_old_pictures(folder: &Path, name: &str, new: &[Marked]) -> io::Result<()> {
    for chapter in 0.. {
        let pictures = picture_endings(chapter).map(|ending| format!("{name}{ending}"));
        if mark::owner(folder, &pictures[0]) == Owner::Nobody {
            break;
        }
        for file in pictures {
            let is_old = new.iter().all(|new| new.file != file);
            if is_old && matches!(mark::owner(folder, &file), Owner::Us(_)) {
                fs::remove_file(folder.join(file))?;
            }
        }
    }
    Ok(())
}

pub(super) fn write_index(folder: &Path, state: &mut State) -> io::Result<()> {
    // Statuses alone start no index, unless they are those of several programs.
    let programs = state
        .new_statuses
        .iter()
        .filter(|(who, _)| !who.is_built_in());
    let has_index = || mark::owner(folder, &(names::of_index(folder) + ".md")) != Owner::Nobody;
    let has_reports = || record::all(folder).is_ok_and(|records| !records.is_empty());
    let has_news =
        !state.new_statuses.is_empty() && folder.exists() && (has_index() || has_reports());
    if !(state.has_new_reports || programs.count() > 1 || has_news) {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    let _lock = disk::lock(folder);
    let name = names::of_index(folder);

    let mut statuses: Vec<StoredStatus> =
        mark::read(folder, &format!("{name}.md")).unwrap_or_default();
    // Other runs may have added reports since the folder was last read.
    state.names = Names::default();
    for (who, status) in state.new_statuses.clone() {
        match state.names.find(folder, &who)? {
            Some(record) if !who.is_built_in() => {
                let who = who.stored(folder);
                outdated::mark(folder, Record { who, ..record }, &status)?;
            }
            _ => statuses.push(StoredStatus {
                who: who.stored(folder),
                status,
            }),
        }
    }
    let records = record::all(folder)?;
    let statuses = current(folder, statuses, &records);

    let markdown = Marked::new(&name, ".md", String::new()).with_note(&statuses)?;
    let index = Index::new(records, statuses, |attempt| sound::find(folder, attempt));
    let text = index_pages::markdown(&index, &name);
    let html = Marked::new(&name, ".html", index_pages::html(&index));
    disk::put(folder, &[html, Marked { text, ..markdown }])?;
    state.has_new_reports = false;
    state.new_statuses.clear();
    Ok(())
}

/// Drops the statuses that a later one, or a program's report, has replaced.
fn current(
    folder: &Path,
    mut statuses: Vec<StoredStatus>,
    records: &[Record],
) -> Vec<StoredStatus> {
    let mut programs = ByIdentity::from_iter(records.iter().map(|it| (it.who.resolve(folder), ())));
    let mut topics = HashSet::new();
    statuses.reverse();
    statuses.retain(|StoredStatus { who, status }| {
        if who.is_built_in() {
            let (is_sample, rules) = status.topic();
            return topics.insert((who.solver.clone(), is_sample, rules.to_owned()));
        }
        let who = who.resolve(folder);
        let is_latest = programs.get(&who).is_none();
        programs.insert(who, ());
        is_latest
    });
    statuses.reverse();
    statuses
}

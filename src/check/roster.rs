//! Finds the submissions in a teacher's folders, and gives each a result.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::program::{Error, Target, is_source};
use super::verdict::{Checked, Options, check};
use crate::report::{Folder, Identity};
use crate::text::{counted, shown};
use crate::walk::{PathKind, walk};
use crate::{interrupt, ours};

/// Folders in which tools keep sources that no student wrote.
const OF_TOOLS: [&str; 4] = ["node_modules", "site-packages", "CMakeFiles", "__pycache__"];

/// One row of the marks.
pub(crate) struct RosterEntry {
    pub(crate) target: Target,
    /// Why there is nothing in it to check.
    problem: Option<String>,
}

#[derive(Default)]
pub(crate) struct Roster {
    pub(crate) entries: Vec<RosterEntry>,
    /// The files that are not programs, and the folders that were not entered.
    pub(crate) left_out: Vec<PathBuf>,
}

impl Roster {
    /// Each file as it is, and all that each folder holds. `own` are the paths that this run reads
    /// or writes for itself, which are nobody's submission.
    pub(crate) fn of<'a>(paths: &[PathBuf], own: impl Iterator<Item = &'a PathBuf>) -> Roster {
        let own = Vec::from_iter(own.map(|path| ours::resolved(path)));
        let (mut roster, mut seen) = (Roster::default(), HashSet::new());
        for path in paths {
            let found = match path.is_dir() {
                true => roster.programs_in(path, &own),
                false => {
                    roster.entries.push(RosterEntry::of(path.clone(), None));
                    continue;
                }
            };
            for (path, problem) in found.unwrap_or_else(|cause| [unreadable(path, &cause)].into()) {
                match seen.insert(ours::resolved(&path)) {
                    true => roster.entries.push(RosterEntry::of(path, problem)),
                    false => roster.left_out.push(path),
                }
            }
        }
        roster
    }

    pub(crate) fn of_one(target: Target) -> Roster {
        let problem = None;
        Roster {
            entries: vec![RosterEntry { target, problem }],
            left_out: Vec::new(),
        }
    }

    /// The programs, and with its problem each student's folder that has none.
    fn programs_in(
        &mut self,
        top: &Path,
        own: &[PathBuf],
    ) -> io::Result<BTreeMap<PathBuf, Option<String>>> {
        let real_top = top.canonicalize()?;
        let is_wanted = |path: &Path, is_folder: bool| {
            // What such a link leads to is found under its own name.
            let is_an_alias = path.is_symlink() && ours::resolved(path).starts_with(&real_top);
            !(is_an_alias || is_folder && OF_TOOLS.iter().any(|name| path.ends_with(name)))
        };
        let (mut found, mut folders, mut others) = (BTreeMap::new(), Vec::new(), Vec::new());
        let mut kept_by_us = own.to_vec();
        for (path, kind) in walk(top, is_wanted)? {
            match kind {
                PathKind::File if is_source(&path) => drop(found.insert(path, None)),
                PathKind::Unreadable(cause) => found.extend([unreadable(&path, &cause)]),
                PathKind::Folder => folders.push(path),
                _ if ours::is_a_page(&path) => kept_by_us.push(ours::resolved(&path)),
                _ => others.push(path),
            }
        }
        let is_own = |path: &Path| {
            own.iter().any(|own| {
                *own != real_top
                    && own.starts_with(&real_top)
                    && ours::resolved(path).starts_with(own)
            })
        };
        others.retain(|path| !is_own(path));

        let in_use: HashSet<PathBuf> = (found
            .keys()
            .flat_map(|path| path.ancestors())
            .map(Path::to_owned))
        .collect();
        for folder in folders.iter().filter(|folder| !in_use.contains(*folder)) {
            let holds = Vec::from_iter(others.iter().filter(|path| path.starts_with(folder)));
            let real = ours::resolved(folder);
            let is_ours = is_own(folder)
                || holds.is_empty() && kept_by_us.iter().any(|path| path.starts_with(&real));
            if !is_ours && is_a_students(folder, top, &folders, &in_use) {
                found.insert(folder.clone(), Some(no_program(folder, &holds)));
            }
        }
        if found.is_empty() {
            found.insert(
                top.to_owned(),
                Some(no_program(top, &Vec::from_iter(&others))),
            );
        }
        self.left_out.append(&mut others);
        Ok(found)
    }
}

impl RosterEntry {
    /// Checks it, and tells the folder's index of the result. After Ctrl-C there may be none.
    pub(crate) fn check(
        &self,
        who: &Identity,
        folder: &Folder,
        options: &Options,
    ) -> Option<Result<Checked, Error>> {
        let result = match &self.problem {
            _ if interrupt::requested() => return None,
            Some(problem) => Err(Error::Refused(problem.clone())),
            None => check(&self.target, options),
        };
        let note = match &result {
            Err(_) if interrupt::requested() => return None,
            Err(error) => Some(error.note(who.clone())),
            Ok(checked) => checked.note(who.clone()),
        };
        note.into_iter().for_each(|note| folder.note(note));
        Some(result)
    }

    fn of(path: PathBuf, problem: Option<String>) -> RosterEntry {
        let target = Target::File(path);
        RosterEntry { target, problem }
    }
}

/// Whether a folder with no program stands for a student. Below the top, one does if it has several
/// beside it that have programs. A student's own `docs` has only `src` there.
fn is_a_students(
    folder: &Path,
    top: &Path,
    folders: &[PathBuf],
    in_use: &HashSet<PathBuf>,
) -> bool {
    let beside = folders
        .iter()
        .filter(|other| other.parent() == folder.parent());
    folder.parent() == Some(top) || beside.filter(|other| in_use.contains(*other)).count() > 1
}

fn unreadable(path: &Path, cause: &io::Error) -> (PathBuf, Option<String>) {
    (
        path.to_owned(),
        Some(format!("cannot read {}: {cause}", shown(path))),
    )
}

fn no_program(folder: &Path, holds: &[&PathBuf]) -> String {
    let name = |path: &Path| shown(path.strip_prefix(folder).unwrap_or(path));
    let only = match holds {
        [] => String::new(),
        [only] => format!(", only {}", name(only)),
        [first, others @ ..] => format!(
            ", only {} and {}",
            name(first),
            counted(others.len(), "other file")
        ),
    };
    format!("no program is in {}{only}", shown(folder))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn each_program_and_each_student_with_none_is_found_once() {
        let home = tempfile::tempdir().unwrap();
        let top = home.path().join("class");
        let files = "ann/src/a.py ann/docs/essay.pdf ann/._a.py ann/node_modules/b.js bob/main.txt \
                     __MACOSX/ann/a.py cy.go data/1.in marks.csv evening/dee/a.c evening/eve/a.c \
                     evening/fay/a.zip ../elsewhere/a.rs";
        for file in files.split(' ').map(|file| top.join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        for folder in ["gus", "out", "earlier"] {
            fs::create_dir(top.join(folder)).unwrap();
        }
        let page = ours::NewFile::marked("index.md".to_owned(), "", "");
        ours::put(&top.join("earlier"), &[page]).unwrap();
        for (link, to) in [
            ("ann/up", "../.."),
            ("ann/round", "round"),
            ("alias", "ann"),
            ("hal", "../elsewhere"),
        ] {
            symlink(to, top.join(link)).unwrap();
        }

        let own = ["data", "out", "marks.csv"].map(|name| top.join(name));
        let roster = Roster::of(std::slice::from_ref(&top), own.iter());
        let short = |path: &Path| shown(path.strip_prefix(&top).unwrap());
        let rows = roster
            .entries
            .iter()
            .map(|RosterEntry { target, problem }| {
                short(target.file().unwrap()) + if problem.is_some() { "!" } else { "" }
            });
        assert_eq!(
            Vec::from_iter(rows).join(" "),
            "ann/src/a.py bob! cy.go evening/dee/a.c evening/eve/a.c evening/fay! gus! hal/a.rs"
        );
        assert_eq!(
            Vec::from_iter(roster.left_out.iter().map(|path| short(path))).join(" "),
            "__MACOSX alias ann/._a.py ann/docs/essay.pdf ann/node_modules ann/round ann/up \
             bob/main.txt evening/fay/a.zip"
        );
        let problem = roster.entries[1].problem.as_ref().unwrap();
        assert!(problem.ends_with("bob, only main.txt"), "{problem}");
    }
}

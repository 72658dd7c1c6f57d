//! The folder of reports. It may hold anything else as well, and none of that is touched.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::index::{self, Row};
use super::mark::{self, Owner};
use super::picture::Picture;
use super::plot::Plot;
use super::story::Story;
use super::{Report, html, markdown};
use crate::text::one_line;

/// What follows a report's name in each of its files. A name has no dot, so these never collide.
const REPORT_FILES: [&str; 4] = [PLOT, ".svg", ".html", ".md"];

const PLOT: &str = ".queue.svg";

const INDEX_FILES: [&str; 2] = [".html", ".md"];

/// Reports could not be written.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot write reports to {}: {cause}",
    one_line(&folder.to_string_lossy())
)]
pub(crate) struct Error {
    folder: PathBuf,
    cause: io::Error,
}

/// Where reports go. It is made when the first one is written.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    path: PathBuf,
}

impl Folder {
    /// Finds out now whether reports can be written, and leaves no trace of asking.
    pub(crate) fn open(path: &Path) -> Result<Folder, Error> {
        let folder = Folder {
            path: or_here(path).to_owned(),
        };
        probe(&folder.path).map_err(|cause| folder.error(cause))?;
        Ok(folder)
    }

    /// Writes one report, brings the index up to date, and returns the Markdown page's path.
    pub(crate) fn write(&self, page: &Report) -> Result<PathBuf, Error> {
        self.try_write(page).map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: io::Error) -> Error {
        let folder = self.path.clone();
        Error { folder, cause }
    }

    fn try_write(&self, page: &Report) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.path)?;
        // Runs that share the folder take turns, so that the index misses nobody's report. Where
        // a folder cannot be locked, each file is still whole.
        let _turn = File::open(&self.path).inspect(|folder| drop(folder.lock()));

        let row = Row::new(page);
        let is_this_solvers =
            |name: &str| Row::read(&self.path, name).is_none_or(|old| old.solver == row.solver);
        let name = self.free_name(&safe_name(&page.solver), &REPORT_FILES, is_this_solvers);
        let index = self.free_name("index", &INDEX_FILES, |_| true);

        let story = Story::new(page);
        let picture = Picture::new(&page.explanation, &story);
        let runaway = page.explanation.runaway.as_ref();
        let plot = |is_file| runaway.map(|runaway| Plot::new(runaway, is_file));
        let note = format!(" {}", serde_json::to_string(&row)?);
        let mut files = Vec::from_iter(plot(true).map(|plot| (PLOT, "", plot.to_string())));
        // The Markdown page goes last: once it is there, so is all that it links to.
        files.extend([
            (".svg", "", picture.poster(&story)),
            (
                ".html",
                "",
                html::page(&story, &picture, plot(false), &index),
            ),
            (
                ".md",
                &note,
                markdown::page(&story, &picture, &name, &index),
            ),
        ]);
        self.put(&name, &files)?;
        let old_plot = format!("{name}{PLOT}");
        if runaway.is_none() && matches!(mark::owner(&self.path, &old_plot), Owner::Us(_)) {
            fs::remove_file(self.path.join(old_plot))?;
        }

        let rows = index::rows(&self.path)?;
        let files = [
            (".html", "", html::index(&rows)),
            (".md", "", markdown::index(&rows, &index)),
        ];
        self.put(&index, &files)?;
        Ok(self.path.join(name + ".md"))
    }

    /// The first of `wish`, `wish-2`, `wish-3`… under which no file is a stranger's.
    fn free_name(&self, wish: &str, endings: &[&str], suits: impl Fn(&str) -> bool) -> String {
        let is_taken = |name: &str| {
            let mut files = endings.iter().map(|ending| format!("{name}{ending}"));
            files.any(|file| mark::owner(&self.path, &file) == Owner::Stranger)
        };
        let (mut name, mut number) = (wish.to_owned(), 1);
        while is_taken(&name) || !suits(&name) {
            number += 1;
            name = format!("{wish}-{number}");
        }
        name
    }

    /// Writes every file in full before any takes its name, so that a full disk spoils nothing.
    fn put(&self, name: &str, files: &[(&str, &str, String)]) -> io::Result<()> {
        let mut drafts = Vec::new();
        for (ending, note, text) in files {
            let file = format!("{name}{ending}");
            let mut draft = draft_in(&self.path)?;
            writeln!(
                draft.as_file_mut(),
                "{}{}",
                mark::line(&file, note),
                text.trim_end()
            )?;
            drafts.push((file, draft));
        }
        for (file, draft) in drafts {
            match mark::owner(&self.path, &file) {
                Owner::Us(_) => draft.persist(self.path.join(file))?,
                _ => draft.persist_noclobber(self.path.join(file))?,
            };
        }
        Ok(())
    }
}

fn or_here(path: &Path) -> &Path {
    match path.as_os_str().is_empty() {
        true => Path::new("."),
        false => path,
    }
}

/// Makes a nameless file in the folder or, if that is yet to be made, in the nearest one above.
fn probe(path: &Path) -> io::Result<()> {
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

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened as any new file is: a temporary one would be private to its owner.
    tempfile::Builder::new()
        .prefix(".ladderdiff-")
        .make_in(folder, |path| File::create_new(path))
}

/// Letters and digits with single hyphens between them, so that it is safe in a path, a link, a
/// comment and a shell. A path gives only its last part.
fn safe_name(solver: &str) -> String {
    let words = solver.split_whitespace();
    let words = words.filter_map(|word| word.rsplit(['/', '\\']).next());
    let parts = words.flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let name: String = parts.join("-").chars().take(48).collect();
    let name = name.trim_end_matches('-');
    let stem = name.trim_end_matches(|c: char| c == '-' || c.is_ascii_digit());
    if name.is_empty() {
        "solver".to_owned()
    } else if stem.eq_ignore_ascii_case("index") {
        format!("solver-{name}")
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::stub::{Stub, explain};
    use crate::{Board, Outcome, Rules};

    fn page(solver: &str) -> Report {
        let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap();
        Report {
            diagnosis: crate::diagnose::Diagnosis::unnamed(""),
            solver: solver.to_owned(),
            explanation: explain(&Stub::saying(Outcome::NoAnswer), &[board]).unwrap(),
            command: String::new(),
            notes: Vec::new(),
        }
    }

    #[test]
    fn a_name_is_safe_and_still_recognisable() {
        for (solver, name) in [
            ("zero-cost-bfs", "zero-cost-bfs"),
            ("../../src/Main.java", "Main-java"),
            ("python3 -u a/풀이.py", "python3-u-풀이-py"),
            ("--> ..", "solver"),
            ("Index", "solver-Index"),
            ("index-2", "solver-index-2"),
            ("index.js", "index-js"),
            (&"𝑥".repeat(500), &"𝑥".repeat(48)),
        ] {
            assert_eq!(safe_name(solver), name);
        }
    }

    #[test]
    fn solvers_with_one_file_name_keep_a_report_each() {
        let out = tempfile::tempdir().unwrap();
        let folder = Folder::open(out.path()).unwrap();
        for (solver, file) in [
            ("a/x.py", "x-py.md"),
            ("b/x.py", "x-py-2.md"),
            ("a/x.py", "x-py.md"),
        ] {
            assert_eq!(folder.write(&page(solver)).unwrap(), out.path().join(file));
        }
    }

    #[test]
    fn writers_that_share_a_folder_all_reach_the_index() {
        let out = tempfile::tempdir().unwrap();
        let folder = &Folder::open(out.path()).unwrap();
        std::thread::scope(|scope| {
            for number in 0..16 {
                scope.spawn(move || folder.write(&page(&format!("{number}/x"))).unwrap());
            }
        });
        let index = fs::read_to_string(out.path().join("index.md")).unwrap();
        assert_eq!(index.matches("/x](").count(), 16);
    }
}

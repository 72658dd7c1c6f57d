//! Tells the files that we wrote from everyone else's, and replaces only those.
//!
//! A page of ours begins with a *mark* that names its file, so a copy under another name is its
//! keeper's. A test case has no room for a mark, and is known by its *checksum*.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, Write};
use std::path::{self, Component, Path, PathBuf};

use tempfile::TempPath;

const LIST: &str = "\n<!-- ladderdiff may replace the files that still have these checksums: ";
const CLOSE: &str = " -->";

/// More bytes than any file of ours has.
const LONGEST: u64 = 1 << 26;

/// Whose a name in a folder is.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Nobody,
    /// Ours, with its text.
    Us(String),
    /// Anything else: a folder, a link, or a file that we do not know or cannot read.
    Stranger,
}

/// A file is ours if it begins with its mark, or has one of these checksums.
pub(crate) fn owner(folder: &Path, file: &str, checksums: &[u32]) -> Owner {
    let is_ours = |text: &str| unmark(file, text).is_some() || checksums.contains(&checksum(text));
    owner_by(&folder.join(file), is_ours)
}

fn owner_by(path: &Path, is_ours: impl Fn(&str) -> bool) -> Owner {
    match read(path).map(String::from_utf8) {
        Ok(Ok(text)) if is_ours(&text) => Owner::Us(text),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Owner::Nobody,
        _ => Owner::Stranger,
    }
}

/// The bytes of a plain file. A link is someone else's, and a named pipe would never answer.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    match path.symlink_metadata()? {
        found if found.is_file() && found.len() < LONGEST => fs::read(path),
        _ => Err(io::ErrorKind::InvalidInput.into()),
    }
}

/// A file to write.
pub(crate) struct NewFile {
    pub(crate) name: String,
    pub(crate) text: String,
    /// Those by which an earlier file of this name is known to be ours.
    pub(crate) checksums: Vec<u32>,
}

impl NewFile {
    /// A page under its mark, which is a comment in Markdown, HTML and SVG alike. The mark carries
    /// the `note`, which is JSON or empty.
    pub(crate) fn marked(name: String, note: &str, body: &str) -> NewFile {
        // JSON may spell any character of a string this way, and these could end the comment.
        let note = note.replace('<', "\\u003c").replace('>', "\\u003e");
        let mark = format!("{} {note}", mark_of(&name));
        NewFile {
            text: format!("{}{CLOSE}\n{}\n", mark.trim_end(), body.trim_end()),
            name,
            checksums: Vec::new(),
        }
    }

    /// A file with no room for a mark. One with the same text may be replaced.
    pub(crate) fn plain(name: String, text: String) -> NewFile {
        let checksums = vec![checksum(&text)];
        NewFile {
            name,
            text,
            checksums,
        }
    }

    pub(crate) fn may_go_in(&self, folder: &Path) -> bool {
        owner(folder, &self.name, &self.checksums) != Owner::Stranger
    }
}

/// The first of `wish`, `wish-2`, `wish-3`… that suits.
pub(crate) fn first_name_that(suits: impl Fn(&str) -> bool, wish: &str) -> String {
    let numbered = (2..).map(|number| format!("{wish}-{number}"));
    let mut names = [wish.to_owned()].into_iter().chain(numbered);
    names.find(|name| suits(name)).expect("numbers go on")
}

/// Writes every file in full before any takes its name, so that a full disk spoils nothing.
pub(crate) fn put(folder: &Path, files: &[NewFile]) -> io::Result<()> {
    let written = files
        .iter()
        .map(|file| temporary(folder, file.text.as_bytes()));
    for (file, temporary) in files.iter().zip(written.collect::<io::Result<Vec<_>>>()?) {
        let owner = owner(folder, &file.name, &file.checksums);
        rename(temporary, &folder.join(&file.name), &owner)?;
    }
    Ok(())
}

/// As [`put`], for a file that the user has named, and that is known by its text.
pub(crate) fn put_file(path: &Path, bytes: &[u8], is_ours: fn(&str) -> bool) -> io::Result<()> {
    let path = resolved(path);
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    rename(temporary(folder, bytes)?, &path, &owner_by(&path, is_ours))
}

fn temporary(folder: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // Opened as any new file is: a temporary one would be private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(".ladderdiff-")
        .make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file.into_temp_path())
}

fn rename(temporary: TempPath, path: &Path, owner: &Owner) -> io::Result<()> {
    match owner {
        Owner::Us(_) => Ok(temporary.persist(path)?),
        _ => Ok(temporary.persist_noclobber(path)?),
    }
}

/// Makes a nameless file in the folder or, if that is yet to be made, in the nearest one above.
pub(crate) fn probe(path: &Path) -> io::Result<()> {
    match (path.symlink_metadata(), path.parent().map(or_here)) {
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

/// Finds out whether [`put_file`] would work.
pub(crate) fn probe_file(path: &Path, is_ours: fn(&str) -> bool) -> io::Result<()> {
    let path = resolved(path);
    probe(path.parent().unwrap_or(&path))?;
    match owner_by(&path, is_ours) {
        Owner::Stranger => Err(io::Error::other(
            "it is there already, and we did not write it or it has been edited",
        )),
        _ => Ok(()),
    }
}

pub(crate) fn or_here(path: &Path) -> &Path {
    match path.as_os_str().is_empty() {
        true => Path::new("."),
        false => path,
    }
}

/// The path from the root with no link in it, whether or not all of it exists.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

fn mark_of(file: &str) -> String {
    format!("<!-- ladderdiff wrote {file}, and may replace it.")
}

/// The note in the file's mark, and the text below it.
fn unmark<'a>(file: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let (line, body) = text.strip_prefix(&mark_of(file))?.split_once('\n')?;
    Some((line.trim_end().strip_suffix(CLOSE)?, body))
}

/// The note and the body of a page of ours.
pub(crate) fn page(folder: &Path, file: &str) -> Option<(String, String)> {
    let Owner::Us(text) = owner(folder, file, &[]) else {
        return None;
    };
    unmark(file, &text).map(|(note, body)| (note.to_owned(), body.to_owned()))
}

pub(crate) fn is_a_page(path: &Path) -> bool {
    let file = path.file_name().and_then(|file| file.to_str());
    (path.parent().zip(file)).is_some_and(|(folder, file)| page(folder, file).is_some())
}

/// It leaves out a [`list`] of checksums, which cannot hold its own.
pub(crate) fn checksum(text: &str) -> u32 {
    let (before, list) = text.split_once(LIST).unwrap_or((text, ""));
    let after = list.split_once('\n').map_or("", |(_, after)| after);
    hash(&[before, after].concat().into_bytes())
}

/// Of anyone's file.
pub(crate) fn checksum_of_file(path: &Path) -> Option<u32> {
    read(&resolved(path)).ok().map(|bytes| hash(&bytes))
}

fn hash(bytes: &[u8]) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish() as u32
}

/// A Markdown comment with the checksum of each file.
pub(crate) fn list(files: &[NewFile]) -> String {
    let entry = |file: &NewFile| (file.name.clone(), checksum(&file.text));
    let list = serde_json::Value::from_iter(files.iter().map(entry));
    format!("{LIST}{list}{CLOSE}\n")
}

/// What the [`list`] in this page holds, if it has one.
pub(crate) fn listed(page: &Path) -> BTreeMap<String, u32> {
    let text = String::from_utf8(read(page).unwrap_or_default()).unwrap_or_default();
    let list = (text.split_once(LIST)).and_then(|(_, rest)| rest.split_once(CLOSE));
    let list = list.and_then(|(json, _)| serde_json::from_str(json).ok());
    let mut list: BTreeMap<String, u32> = list.unwrap_or_default();
    // A name with a folder in it is not one that we wrote.
    list.retain(|name, _| Path::new(name).file_name() == Some(name.as_ref()));
    list
}

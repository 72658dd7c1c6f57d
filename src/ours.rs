//! Tells the files that we wrote from everyone else's, and replaces only those.
//!
//! A page of ours begins with a *mark* that names its file, so a copy under another name is its
//! keeper's. A test case has no room for a mark, and is known by its *checksum*.

use std::collections::BTreeMap;
use std::fs::File;
use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::path::Path;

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
    let is_ours =
        |text: &String| unmark(file, text).is_some() || checksums.contains(&checksum(text));
    match read(&folder.join(file)) {
        Ok(text) if is_ours(&text) => Owner::Us(text),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Owner::Nobody,
        _ => Owner::Stranger,
    }
}

/// The text of a plain file. A link is someone else's, and a named pipe would never answer.
fn read(path: &Path) -> io::Result<String> {
    match path.symlink_metadata()? {
        found if found.is_file() && found.len() < LONGEST => {
            io::read_to_string(File::open(path)?.take(LONGEST))
        }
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
}

/// Writes every file in full before any takes its name, so that a full disk spoils nothing.
pub(crate) fn put(folder: &Path, files: &[NewFile]) -> io::Result<()> {
    let mut written = Vec::new();
    for file in files {
        // Opened as any new file is: a temporary one would be private to its owner.
        let mut temporary = tempfile::Builder::new()
            .prefix(".ladderdiff-")
            .make_in(folder, |path| File::create_new(path))?;
        temporary.as_file_mut().write_all(file.text.as_bytes())?;
        written.push(temporary.into_temp_path());
    }
    for (file, temporary) in files.iter().zip(written) {
        match owner(folder, &file.name, &file.checksums) {
            Owner::Us(_) => temporary.persist(folder.join(&file.name))?,
            _ => temporary.persist_noclobber(folder.join(&file.name))?,
        }
    }
    Ok(())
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

/// It leaves out a [`list`] of checksums, which cannot hold its own.
pub(crate) fn checksum(text: &str) -> u32 {
    let (before, list) = text.split_once(LIST).unwrap_or((text, ""));
    let after = list.split_once('\n').map_or("", |(_, after)| after);
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(before.as_bytes());
    hasher.write(after.as_bytes());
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
    let text = read(page).unwrap_or_default();
    let list = (text.split_once(LIST)).and_then(|(_, rest)| rest.split_once(CLOSE));
    let list = list.and_then(|(json, _)| serde_json::from_str(json).ok());
    let mut list: BTreeMap<String, u32> = list.unwrap_or_default();
    // A name with a folder in it is not one that we wrote.
    list.retain(|name, _| Path::new(name).file_name() == Some(name.as_ref()));
    list
}

//! The first line of every file that we write, by which we know it again.
//!
//! The mark names its file, so a copy that someone keeps under another name is theirs.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

const CLOSE: &str = " -->";

/// Whose a name in the folder is.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Nobody,
    /// Ours, with the note that its mark carries.
    Us(String),
    /// Anything else: a folder, a link, or a file that is unmarked or unreadable.
    Stranger,
}

/// A comment in Markdown, HTML and SVG alike. The note is empty or JSON.
pub(super) fn line(file: &str, note: &str) -> String {
    // JSON may spell any character of a string this way, and these could end the comment.
    let note = note.replace('<', "\\u003c").replace('>', "\\u003e");
    format!("{}{note}{CLOSE}\n", opening(file))
}

fn opening(file: &str) -> String {
    format!("<!-- ladderdiff wrote {file}, and may replace it.")
}

pub(super) fn owner(folder: &Path, file: &str) -> Owner {
    let path = folder.join(file);
    match fs::symlink_metadata(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Owner::Nobody,
        // Only a plain file is opened: a named pipe would never answer.
        Ok(found) if found.is_file() => note(&path, file).map_or(Owner::Stranger, Owner::Us),
        _ => Owner::Stranger,
    }
}

fn note(path: &Path, file: &str) -> Option<String> {
    let opening = opening(file);
    let mut reader = BufReader::new(File::open(path).ok()?);
    // Someone else's file may be huge and have no line feed, so only its beginning is read.
    let mut beginning = vec![0; opening.len()];
    reader.read_exact(&mut beginning).ok()?;
    if beginning != opening.as_bytes() {
        return None;
    }
    let rest = reader.lines().next()?.ok()?;
    Some(rest.trim_end().strip_suffix(CLOSE)?.to_owned())
}

/// What follows the mark, if the file is ours.
pub(super) fn body(folder: &Path, file: &str) -> Option<String> {
    let Owner::Us(_) = owner(folder, file) else {
        return None;
    };
    let text = fs::read_to_string(folder.join(file)).ok()?;
    Some(text.split_once('\n')?.1.to_owned())
}

/// What the mark's JSON holds, if the file is ours.
pub(super) fn read<T: serde::de::DeserializeOwned>(folder: &Path, file: &str) -> Option<T> {
    match owner(folder, file) {
        Owner::Us(note) => serde_json::from_str(&note).ok(),
        _ => None,
    }
}

//! The first line of every file that we write, by which we know it again.
//!
//! The mark names its file, so a copy that someone keeps under another name is theirs.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// More than any mark of ours, and little enough to read from any file.
const LONGEST: u64 = 64 << 10;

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
    let mut line = String::new();
    let mut reader = BufReader::new(File::open(path).ok()?.take(LONGEST));
    reader.read_line(&mut line).ok()?;
    let rest = line.trim_end().strip_prefix(&opening(file))?;
    Some(rest.strip_suffix(CLOSE)?.to_owned())
}

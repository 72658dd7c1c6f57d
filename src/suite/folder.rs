//! Writes a suite into a folder that may hold anything else as well.
//!
//! The README ends with a checksum of each file that was written. A later run replaces those files
//! if they are unchanged, and touches no others.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::choose::Suite;
use super::readme::readme;
use crate::text::one_line;

const README: &str = "README.md";
const OPENING: &str = "\n<!-- ladderdiff may replace the files that still have these checksums: ";
const CLOSING: &str = " -->\n";

/// More bytes than any file of ours has.
const LONGEST: u64 = 1 << 20;

/// Writes nothing if a file that it would replace is not its own.
pub(crate) fn write(suite: &Suite, folder: &Path) -> io::Result<()> {
    let files = files(suite);
    let earlier = earlier_checksums(folder);
    let mut ours = Vec::new();
    for name in earlier.keys().chain(files.iter().map(|(name, _)| name)) {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() || ours.contains(&path) {
            continue;
        }
        let cause = match earlier.get(name) {
            Some(&sum) if read(&path).is_some_and(|text| checksum(&text) == sum) => {
                ours.push(path);
                continue;
            }
            Some(_) => "has been changed since it was written",
            None => "is there already, and is no part of an earlier suite",
        };
        let message = format!("{} {cause}", one_line(name));
        return Err(io::Error::new(ErrorKind::AlreadyExists, message));
    }

    fs::create_dir_all(folder)?;
    // The README goes last and comes first, so that a run which is cut short can be run again.
    ours.sort_by_key(|path| path.ends_with(README));
    ours.iter().try_for_each(fs::remove_file)?;
    for (name, text) in files {
        File::create_new(folder.join(name))?.write_all(text.as_bytes())?;
    }
    Ok(())
}

/// Each file's name and text, with the README first.
fn files(suite: &Suite) -> Vec<(String, String)> {
    let mut files = vec![(README.to_owned(), readme(suite))];
    for case in &suite.cases {
        files.push((format!("{}.in", case.name), case.input()));
        files.push((
            format!("{}.ans", case.name),
            case.answers().join("\n") + "\n",
        ));
    }
    let sums = files
        .iter()
        .map(|(name, text)| (name.clone(), checksum(text).into()));
    let sums = serde_json::Value::Object(sums.collect());
    files[0].1 += &format!("{OPENING}{sums}{CLOSING}");
    files
}

fn earlier_checksums(folder: &Path) -> BTreeMap<String, u32> {
    let page = read(&folder.join(README)).unwrap_or_default();
    let listed = page.split_once(OPENING).and_then(|(_, rest)| {
        serde_json::from_str::<BTreeMap<String, u32>>(rest.split_once(CLOSING)?.0).ok()
    });
    let mut sums = listed.unwrap_or_default();
    // A name with a folder in it is not one that we wrote.
    sums.retain(|name, _| Path::new(name).file_name() == Some(name.as_ref()));
    sums
}

/// The text of a plain file. A link is someone else's, and a named pipe would never answer.
fn read(path: &Path) -> Option<String> {
    path.symlink_metadata().ok().filter(|it| it.is_file())?;
    io::read_to_string(File::open(path).ok()?.take(LONGEST)).ok()
}

/// It leaves out the README's list of checksums, which cannot hold its own.
fn checksum(text: &str) -> u32 {
    let (before, list) = text.split_once(OPENING).unwrap_or((text, ""));
    let after = list.split_once(CLOSING).map_or(list, |(_, after)| after);
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(before.as_bytes());
    hasher.write(after.as_bytes());
    hasher.finish() as u32
}

//! Writes a suite into a folder that may hold anything else as well.
//!
//! The README ends with a checksum of each file that was written. A later run replaces those files
//! if they are unchanged, and touches no others.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::choose::Suite;
use super::layout::Layout;
use super::readme::readme;
use crate::ours::{self, NewFile, Owner};
use crate::text::one_line;

/// Writes nothing if a file that it would replace is not its own.
pub(crate) fn write(suite: &Suite, layout: Layout, folder: &Path) -> io::Result<()> {
    let earlier = earlier_files(folder);
    // An empty file is what a full disk leaves, and nothing is lost with it.
    let known_by = |name: &str| {
        let listed = earlier.get(name).copied();
        Vec::from_iter(listed.into_iter().chain([ours::checksum("")]))
    };
    let mut files = files(suite, layout);
    for file in &mut files {
        file.checksums.extend(known_by(&file.name));
    }
    let is_outdated = |name: &&String| files.iter().all(|file| file.name != **name);
    let outdated = Vec::from_iter(earlier.keys().filter(is_outdated));

    let to_replace = (files.iter()).map(|file| (&file.name, file.checksums.clone()));
    for (name, checksums) in to_replace.chain(outdated.iter().map(|&name| (name, known_by(name)))) {
        if ours::owner(folder, name, &checksums) == Owner::Stranger {
            let cause = match earlier.contains_key(name) {
                true => "has been changed since it was written",
                false => "is there already, and is no part of an earlier suite",
            };
            let message = format!("{} {cause}", one_line(name));
            return Err(io::Error::new(ErrorKind::AlreadyExists, message));
        }
    }

    fs::create_dir_all(folder)?;
    ours::put(folder, &files)?;
    let outdated = outdated.iter().map(|name| folder.join(name));
    (outdated.filter(|path| path.exists())).try_for_each(fs::remove_file)
}

/// The checksum of each file of the suite that is there, in whichever layout.
fn earlier_files(folder: &Path) -> BTreeMap<String, u32> {
    let listed = |layout: Layout| ours::listed(&folder.join(layout.readme()));
    Layout::ALL.into_iter().flat_map(listed).collect()
}

/// The README goes last, so that it vouches for the earlier files until they are replaced.
fn files(suite: &Suite, layout: Layout) -> Vec<NewFile> {
    let (file, ending) = (NewFile::plain, layout.answer_extension());
    let mut files = Vec::new();
    for case in &suite.cases {
        let (name, answers) = (&case.name, case.answers().join("\n") + "\n");
        files.push(file(format!("{name}.in"), case.input()));
        files.push(file(format!("{name}.{ending}"), answers));
    }
    let readme_at = files.len();
    files.push(file(layout.readme().to_owned(), readme(suite, layout)));
    let list = ours::list(&files);
    files[readme_at].text += &list;
    files
}

//! Reads the files that the release wrote.

use std::fs;
use std::path::{Path, PathBuf};

use super::run::Folder;

fn path(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release");
    folder.join(name)
}

pub fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// The names of the files in a folder, in order.
pub fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(path(folder)).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// A new folder that holds a copy of a stored one, under another name.
pub fn copied(stored: &str, name: &str) -> Folder {
    let folder = Folder::new();
    for file in files(stored) {
        folder.write(&format!("{name}/{file}"), text(&format!("{stored}/{file}")));
    }
    folder
}

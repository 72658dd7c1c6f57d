//! The pages of sound attempts. They have no record: the index finds them by their names.

use std::fs;
use std::io;
use std::path::Path;

use super::disk::{self, Marked};
use super::mark::{self, Owner};
use super::names;
use crate::report::sound::SoundAttempt;
use crate::report::views::page::Page;

pub(super) fn add(folder: &Path, sound: &SoundAttempt) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _lock = disk::lock(folder);
    let page = Page::of_sound(sound);
    let name = names::first_free(folder, &wish(sound.attempt.name), &page.endings());
    let files = page.files(&name, &names::of_index(folder)).into_iter();
    let files = files.map(|(ending, text)| Marked::new(&name, &ending, text));
    disk::put(folder, &Vec::from_iter(files))
}

/// The name of the attempt's page, if the folder has one.
pub(super) fn find(folder: &Path, attempt: &str) -> Option<String> {
    let files = fs::read_dir(folder).ok()?.flatten();
    let names = files.filter_map(|file| {
        let file = file.file_name().into_string().ok()?;
        let name = file.strip_suffix(".md")?;
        let is_its = name.starts_with(&wish(attempt));
        (is_its && matches!(mark::owner(folder, &file), Owner::Us(_))).then(|| name.to_owned())
    });
    names.max()
}

/// No report's name has a dot, so the attempt can have one too, from other rules.
fn wish(attempt: &str) -> String {
    format!("{attempt}.sound")
}

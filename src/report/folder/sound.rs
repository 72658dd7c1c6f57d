//! The pages of sound attempts. They have no record: the index finds them by their names.

use std::io;
use std::path::{Path, PathBuf};

use super::{disk, names};
use crate::ours::{self, NewFile};
use crate::report::sound::SoundAttempt;
use crate::report::views::page::Page;

pub(super) fn add(folder: &Path, sound: &SoundAttempt) -> io::Result<PathBuf> {
    let _lock = disk::lock(folder)?;
    let page = Page::of_sound(sound);
    let name = names::first_free(folder, &wish(sound.attempt.name), &page.endings());
    let files = page.files(&name, &names::of_index(folder)).into_iter();
    let files = files.map(|(ending, text)| NewFile::marked(name.clone() + &ending, "", &text));
    ours::put(folder, &Vec::from_iter(files))?;
    Ok(folder.join(name + ".html"))
}

/// The name of the attempt's page, if the folder has one.
pub(super) fn find(folder: &Path, attempt: &str) -> Option<String> {
    disk::names(folder, ".md").into_iter().rfind(|name| {
        name.starts_with(&wish(attempt)) && ours::page(folder, &format!("{name}.md")).is_some()
    })
}

/// No report's name has a dot, so the attempt can have one too, from other rules.
fn wish(attempt: &str) -> String {
    format!("{attempt}.sound")
}

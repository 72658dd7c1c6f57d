//! Which name in the folder each solver's report has.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::slice;

use super::disk;
use super::identity::{Identity, Key, labels};
use super::record::{self, Record};
use crate::ours::{self, Owner, first_name_that};

/// Other runs may write to the folder meanwhile, so a name is checked again before it is used.
#[derive(Debug, Default)]
pub(super) struct Names {
    of: HashMap<Key, String>,
    /// In lower case, as some file systems see them.
    taken: HashSet<String>,
}

impl Names {
    /// Gives each solver the name of its last report or, if it has none, a free one.
    pub(super) fn reserve(&mut self, folder: &Path, new: &[Identity]) {
        let records = record::all(folder);
        for Record { who, name, .. } in &records {
            self.keep(who, name);
        }
        let old = records.iter().map(|record| &record.who);
        let old = Vec::from_iter(old.filter(|who| !who.is_built_in()));
        for (who, label) in new.iter().zip(labels(new.iter().chain(old.clone()))) {
            if self.of.contains_key(&who.key()) {
                continue;
            }
            let short = short_name(who);
            let is_enough = new.len() == 1 && old.iter().all(|other| short_name(other) != short);
            let wish = if is_enough { short } else { safe_name(&label) };
            self.keep(who, &first_name_that(|name| self.is_free(name), &wish));
        }
    }

    pub(super) fn reserved(&mut self, folder: &Path, who: &Identity) -> String {
        if !self.of.contains_key(&who.key()) {
            self.reserve(folder, slice::from_ref(who));
        }
        self.of[&who.key()].clone()
    }

    /// The name for the solver's next report. `endings` follow it in the report's files. A name has
    /// no dot, so these never collide.
    pub(super) fn choose(&mut self, folder: &Path, who: &Identity, endings: &[String]) -> String {
        let wish = self.reserved(folder, who);
        let suits = |name: &str| {
            (name == wish || self.is_free(name))
                && is_ours_to_write(folder, name, endings)
                && Record::read(folder, name).is_none_or(|old| old.who.is(who))
        };
        let name = first_name_that(suits, &wish);
        self.keep(who, &name);
        name
    }

    fn is_free(&self, name: &str) -> bool {
        !self.taken.contains(&name.to_lowercase())
    }

    fn keep(&mut self, who: &Identity, name: &str) {
        self.of.insert(who.key(), name.to_owned());
        self.taken.insert(name.to_lowercase());
    }
}

pub(super) fn of_index(folder: &Path) -> String {
    first_free(folder, "index", &[".html", ".md"].map(String::from))
}

/// No report's name has a dot, so the attempt can have one too, from other rules.
pub(super) fn for_a_sound_page(folder: &Path, attempt: &str, endings: &[String]) -> String {
    first_free(folder, &format!("{attempt}.sound"), endings)
}

/// A sound attempt's page has no record, so it is found by its name.
pub(super) fn of_sound_page(folder: &Path, attempt: &str) -> Option<String> {
    disk::names(folder, ".md").into_iter().rfind(|name| {
        name.starts_with(&format!("{attempt}.sound"))
            && ours::page(folder, &format!("{name}.md")).is_some()
    })
}

/// Whether the index may have this name, which no report then does.
pub(super) fn is_for_an_index(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c == '-' || c.is_ascii_digit());
    stem.eq_ignore_ascii_case("index")
}

/// The first name like `wish` that no stranger's file has, with any of these endings.
fn first_free(folder: &Path, wish: &str, endings: &[String]) -> String {
    first_name_that(|name| is_ours_to_write(folder, name, endings), wish)
}

fn is_ours_to_write(folder: &Path, name: &str, endings: &[String]) -> bool {
    let mut files = endings.iter().map(|ending| format!("{name}{ending}"));
    files.all(|file| ours::owner(folder, &file, &[]) != Owner::Stranger)
}

/// For a solver that need not be told from others. A path gives only its last part.
fn short_name(who: &Identity) -> String {
    let words = who.name.split_whitespace();
    let words = words.filter_map(|word| word.rsplit('/').next());
    let name = safe_name(&Vec::from_iter(words).join(" "));
    safe_name(&String::from_iter(name.chars().take(48)))
}

/// Letters and digits with single hyphens between them, so that it is safe in a path, a link, a
/// comment and a shell. If it is too long for a file system, it loses its middle.
fn safe_name(label: &str) -> String {
    const BYTES_AT_EACH_END: usize = 100;
    let parts = label.split(|c: char| !c.is_alphanumeric());
    let mut name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-");
    if name.len() > 2 * BYTES_AT_EACH_END {
        let end = name.ceil_char_boundary(name.len() - BYTES_AT_EACH_END);
        name.replace_range(name.floor_char_boundary(BYTES_AT_EACH_END)..end, "-");
    }
    match name {
        _ if name.is_empty() => "solver".to_owned(),
        _ if is_for_an_index(&name) => format!("solver-{name}"),
        _ => name,
    }
}

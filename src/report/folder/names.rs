//! Which name in the folder each solver's report has.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use super::identity::{ByIdentity, Identity};
use super::mark::{self, Owner};
use super::record::{self, Record};

/// The folder is read once, so that adding many reports takes time in proportion to their number.
/// Other runs may write to it meanwhile, so a name is checked again before it is used.
#[derive(Debug, Default)]
pub(super) struct Names {
    known: Option<ByIdentity<String>>,
    /// For each name that has been wished for, the last number that was tried with it.
    numbers: HashMap<String, usize>,
}

impl Names {
    /// The solver's report, if it has one.
    pub(super) fn find(&mut self, folder: &Path, who: &Identity) -> io::Result<Option<Record>> {
        if self.known.is_none() {
            let records = record::all(folder)?.into_iter();
            let names = records.map(|record| (record.who.resolve(folder), record.name));
            self.known = Some(names.collect());
        }
        let name = self.known.as_ref().and_then(|known| known.get(who));
        let record = name.and_then(|name| Record::read(folder, name));
        Ok(record.filter(|record| record.who.resolve(folder).includes(who)))
    }

    /// The name for the solver's next report: that of its last, or else a free one.
    /// `endings` follow it in the report's files. A name has no dot, so these never collide.
    pub(super) fn choose(
        &mut self,
        folder: &Path,
        who: &Identity,
        endings: &[String],
    ) -> io::Result<String> {
        let suits = |name: &str| {
            let old = Record::read(folder, name);
            is_ours_to_write(folder, name, endings)
                && old.is_none_or(|old| old.who.resolve(folder).includes(who))
        };
        let last = self.find(folder, who)?.map(|record| record.name);
        let name = last.filter(|name| suits(name)).unwrap_or_else(|| {
            let wish = safe_name(&who.name);
            let number = self.numbers.entry(wish.clone()).or_insert(1);
            first_that(suits, &wish, number)
        });
        self.known
            .get_or_insert_default()
            .insert(who.clone(), name.clone());
        Ok(name)
    }
}

pub(super) fn of_index(folder: &Path) -> String {
    first_free(folder, "index", &[".html", ".md"].map(String::from))
}

/// The first name like `wish` that no stranger's file has, with any of these endings.
pub(super) fn first_free(folder: &Path, wish: &str, endings: &[String]) -> String {
    first_that(|name| is_ours_to_write(folder, name, endings), wish, &mut 1)
}

/// The first of `wish`, `wish-2`, `wish-3`… that suits, from `number` on.
fn first_that(suits: impl Fn(&str) -> bool, wish: &str, number: &mut usize) -> String {
    loop {
        let name = match number {
            1 => wish.to_owned(),
            _ => format!("{wish}-{number}"),
        };
        if suits(&name) {
            return name;
        }
        *number += 1;
    }
}

fn is_ours_to_write(folder: &Path, name: &str, endings: &[String]) -> bool {
    let mut files = endings.iter().map(|ending| format!("{name}{ending}"));
    files.all(|file| mark::owner(folder, &file) != Owner::Stranger)
}

/// Letters and digits with single hyphens between them, so that it is safe in a path, a link, a
/// comment and a shell. A path gives only its last part.
fn safe_name(solver: &str) -> String {
    let words = solver.split_whitespace();
    let words = words.filter_map(|word| word.rsplit(['/', '\\']).next());
    let parts = words.flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let name: String = parts.join("-").chars().take(48).collect();
    let name = name.trim_end_matches('-');
    let stem = name.trim_end_matches(|c: char| c == '-' || c.is_ascii_digit());
    if name.is_empty() {
        "solver".to_owned()
    } else if stem.eq_ignore_ascii_case("index") {
        format!("solver-{name}")
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_safe_and_still_recognisable() {
        for (solver, name) in [
            ("zero-cost-bfs", "zero-cost-bfs"),
            ("../../src/Main.java", "Main-java"),
            ("python3 -u a/풀이.py", "python3-u-풀이-py"),
            ("--> ..", "solver"),
            ("Index", "solver-Index"),
            ("index-2", "solver-index-2"),
            ("index.js", "index-js"),
            (&"𝑥".repeat(500), &"𝑥".repeat(48)),
        ] {
            assert_eq!(safe_name(solver), name);
        }
    }
}

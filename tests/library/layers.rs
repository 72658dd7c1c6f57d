//! A module uses only its own row of `lib.rs` and the rows above it, and no modules import one
//! another in a circle, at any depth.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A path from the crate's root, such as `["board", "read"]`.
type Name = Vec<String>;

/// For each module, every path into the crate that its file names.
struct Imports(BTreeMap<Name, Vec<Name>>);

impl Imports {
    fn of_the_crate() -> Imports {
        let mut imports = Imports(BTreeMap::new());
        imports.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        imports
    }

    fn read(&mut self, folder: &Path, module: &[String]) {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let mut name = module.to_vec();
            match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "testing" | "main" => continue,
                "mod" | "lib" => {}
                stem => name.push(stem.to_owned()),
            }
            if path.is_dir() {
                self.read(&path, &name);
            } else if path.extension().is_some_and(|end| end == "rs") {
                self.add(name, &fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add(&mut self, module: Name, source: &str) {
        let source = source.split("mod tests {").next().unwrap();
        let code = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let code: String = code.map(|line| format!("{line} ")).collect();
        let in_full = ["crate::", "super::"]
            .into_iter()
            .flat_map(|root| code.match_indices(root));
        let in_full = in_full
            .map(|(at, _)| at)
            .filter(|&at| !code[..at].ends_with("::"));
        let relative = code.match_indices("use ").map(|(at, word)| at + word.len());
        let paths = in_full
            .chain(relative)
            .flat_map(|at| paths(&mut &code[at..]));
        let absolute = paths.map(|path| {
            path.into_iter().fold(module.clone(), |mut name, word| {
                match &word[..] {
                    "crate" => name.clear(),
                    "super" => drop(name.pop()),
                    "self" => {}
                    _ => name.push(word),
                }
                name
            })
        });
        let absolute = absolute.collect();
        self.0.insert(module, absolute);
    }

    /// The module that defines what the path names, following re-exports.
    fn home(&self, path: &[String]) -> Name {
        let known = (0..=path.len()).rfind(|&end| self.0.contains_key(&path[..end]));
        let (module, item) = path.split_at(known.unwrap());
        let is_its_source = |path: &&Name| {
            path.len() > module.len() + 1
                && path.last() == item.first()
                && self.0.contains_key(&path[..=module.len()])
        };
        let source = self.0[module].iter().find(is_its_source);
        source.map_or(module.to_vec(), |path| self.home(path))
    }

    /// Each pair of sibling modules of which the first, or something in it, uses the second.
    fn uses(&self) -> BTreeSet<(Name, Name)> {
        let pairs = self
            .0
            .iter()
            .flat_map(|(user, paths)| paths.iter().map(move |path| (user, path)));
        let siblings = pairs.filter_map(|(user, path)| {
            let used = self.home(path);
            let depth = user.iter().zip(&used).position(|(a, b)| a != b)?;
            Some((user[..=depth].to_vec(), used[..=depth].to_vec()))
        });
        siblings.collect()
    }

    /// The uses that remain once all that lead into no circle are taken away.
    fn circles(&self) -> Vec<String> {
        let mut uses = self.uses();
        loop {
            let (users, used): (BTreeSet<Name>, BTreeSet<Name>) = uses.iter().cloned().unzip();
            if users == used {
                return uses
                    .iter()
                    .map(|(a, b)| format!("{} uses {}", a.join("::"), b.join("::")))
                    .collect();
            }
            uses.retain(|(a, b)| used.contains(a) && users.contains(b));
        }
    }
}

/// Takes one path, or one tree of them such as `a::{b, c::d}`, from the front of the code.
fn paths(code: &mut &str) -> Vec<Name> {
    *code = code.trim_start();
    if let Some(rest) = code.strip_prefix('{') {
        *code = rest;
        let mut all = Vec::new();
        loop {
            all.extend(paths(code));
            let end = code.find([',', '}']).unwrap();
            let is_closed = code[end..].starts_with('}');
            *code = &code[end + 1..];
            if is_closed {
                return all;
            }
        }
    }
    let (word, rest) = code.split_at(
        code.find(|it: char| !it.is_alphanumeric() && it != '_')
            .unwrap(),
    );
    *code = rest.strip_prefix("::").unwrap_or(rest);
    let tails = if rest.starts_with("::") {
        paths(code)
    } else {
        vec![Vec::new()]
    };
    tails
        .into_iter()
        .map(|tail| [vec![word.to_owned()], tail].concat())
        .collect()
}

#[test]
fn no_module_uses_a_row_below_its_own() {
    let mut rows = BTreeMap::new();
    for (row, section) in include_str!("../../src/lib.rs")
        .split("// Row ")
        .enumerate()
    {
        let declared = section
            .lines()
            .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
        rows.extend(declared.map(|name| (name.trim_end_matches(';'), row)));
    }
    let uses = Imports::of_the_crate().uses();
    let uses = uses.iter().filter(|(user, _)| user.len() == 1);
    let uses: Vec<(&str, &str)> = uses
        .map(|(user, used)| (&user[0][..], &used[0][..]))
        .collect();
    // The first is written `crate::Outcome`, and the second inside braces.
    assert!(uses.contains(&("attempts", "solver")) && uses.contains(&("oracle", "reference")));
    assert!(rows["board"] < rows["hunt"] && rows["hunt"] < rows["cli"]);
    for (user, used) in &uses {
        assert!(rows[used] <= rows[user], "{user} uses {used}");
    }
}

#[test]
fn a_program_as_a_solver_does_not_know_the_right_answer() {
    let imports = Imports::of_the_crate();
    let knows_it = |folder: &str| {
        let folder = ["check".to_owned(), folder.to_owned()];
        let inside = imports
            .0
            .iter()
            .filter(|(user, _)| user.starts_with(&folder));
        let mut used = inside
            .flat_map(|(_, paths)| paths)
            .map(|path| imports.home(path));
        used.any(|used| matches!(&used[..], [top, ..] if top == "reference" || top == "oracle"))
    };
    assert!(knows_it("verdict") && !knows_it("program"));
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    let mut imports = Imports::of_the_crate();
    assert_eq!(imports.circles(), [""; 0]);

    imports.add(
        vec!["board".to_owned(), "planted".to_owned()],
        "use crate::{text, Hunt};",
    );
    assert!(imports.circles().contains(&"board uses library".to_owned()));
}

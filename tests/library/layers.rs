//! A module uses only its own row of `lib.rs` and the rows above it, and no modules import one
//! another in a circle, at any depth.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, iter};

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
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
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
        let code = source.lines().map(str::trim_start);
        let code = Vec::from_iter(code.filter(|line| !line.starts_with("//"))).join(" ");
        let absolute = |path: String| {
            let mut name = module.clone();
            for word in path.split("::") {
                match word {
                    "crate" => name.clear(),
                    "super" => drop(name.pop()),
                    "self" => {}
                    _ => name.push(word.to_owned()),
                }
            }
            name
        };
        let paths = Vec::from_iter(paths(&code).into_iter().map(absolute));
        self.0.insert(module, paths);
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
        let pairs = (self.0.iter()).flat_map(|(user, paths)| iter::repeat(user).zip(paths));
        let siblings = pairs.filter_map(|(user, path)| {
            let used = self.home(path);
            let depth = user.iter().zip(&used).position(|(a, b)| a != b)?;
            Some((user[..=depth].to_vec(), used[..=depth].to_vec()))
        });
        siblings.collect()
    }

    /// The uses that remain once all that lead into no circle are taken away.
    fn circles(&self) -> BTreeSet<(Name, Name)> {
        let mut uses = self.uses();
        loop {
            let (users, used): (BTreeSet<Name>, BTreeSet<Name>) = uses.iter().cloned().unzip();
            if users == used {
                return uses;
            }
            uses.retain(|(a, b)| used.contains(a) && users.contains(b));
        }
    }
}

/// Each path in the code that is imported, or begins with `crate` or `super`.
fn paths(code: &str) -> Vec<String> {
    let is_in_a_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let mut code = code.replace("use ", "use self::");
    // `a::{b, c}` becomes `a::b,a::c`. The last tree to open has no other inside it.
    while let Some(open) = code.rfind("::{") {
        let start = code[..open].trim_end_matches(is_in_a_path).len();
        let close = open + code[open..].find('}').unwrap();
        let leaves = code[open + 3..close].split(',');
        let leaves = leaves.map(|leaf| format!("{}::{}", &code[start..open], leaf.trim()));
        code.replace_range(start..=close, &Vec::from_iter(leaves).join(","));
    }
    let is_ours =
        |path: &&str| matches!(path.split_once("::"), Some(("crate" | "super" | "self", _)));
    let words = code.split(|c| !is_in_a_path(c));
    words.filter(is_ours).map(String::from).collect()
}

#[test]
fn no_module_uses_a_row_below_its_own() {
    let mut rows = BTreeMap::new();
    let sections = include_str!("../../src/lib.rs").split("// Row ");
    for (row, section) in sections.enumerate() {
        let lines = section.lines().map(|line| line.trim_start_matches("pub "));
        let declared = lines.filter_map(|line| line.strip_prefix("mod "));
        rows.extend(declared.map(|name| (name.trim_end_matches(';'), row)));
    }
    let uses = Imports::of_the_crate().uses();
    let uses = uses.iter().filter(|(user, _)| user.len() == 1);
    let uses = Vec::from_iter(uses.map(|(user, used)| (&user[0][..], &used[0][..])));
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
        let inside = (imports.0.iter()).filter(|(user, _)| user.starts_with(&folder));
        let paths = inside.flat_map(|(_, paths)| paths);
        let mut used = paths.map(|path| imports.home(path));
        used.any(|used| matches!(&used[..], [top, ..] if top == "reference" || top == "oracle"))
    };
    assert!(knows_it("verdict") && !knows_it("program"));
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    let mut imports = Imports::of_the_crate();
    assert_eq!(imports.circles(), BTreeSet::new());

    let name = |path: &str| Vec::from_iter(path.split("::").map(String::from));
    imports.add(name("board::planted"), "use crate::{text, Hunt};");
    let planted = (name("board"), name("library"));
    assert!(imports.circles().contains(&planted));
}

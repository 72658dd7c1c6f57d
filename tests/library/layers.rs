//! A module uses only its own row of `lib.rs` and the rows above it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// Each module's row, from the `// Row N` comments.
fn rows() -> HashMap<&'static str, usize> {
    let mut rows = HashMap::new();
    for (row, section) in include_str!("../../src/lib.rs")
        .split("// Row ")
        .enumerate()
    {
        let declared = section
            .lines()
            .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
        rows.extend(declared.map(|name| (name.trim_end_matches(';'), row)));
    }
    rows
}

/// The source of a file or a folder, without its tests.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return String::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|file| source(&file.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split("#[cfg(test)]\nmod tests")
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn no_module_uses_a_row_below_its_own() {
    let (rows, src) = (rows(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(rows["board"] < rows["cli"]);
    for (&module, &row) in &rows {
        let folder = src.join(module);
        let code = source(&if folder.is_dir() {
            folder
        } else {
            folder.with_extension("rs")
        });
        for path in code.split("crate::").skip(1) {
            let group = path
                .strip_prefix('{')
                .and_then(|group| group.split(';').next());
            let is_not_a_name = |c: char| !c.is_alphanumeric() && c != '_';
            for used in group
                .unwrap_or(path)
                .split(is_not_a_name)
                .take(if group.is_some() { usize::MAX } else { 1 })
            {
                assert!(
                    rows.get(used).is_none_or(|&its| its <= row),
                    "{module} uses {used}"
                );
            }
        }
    }
}

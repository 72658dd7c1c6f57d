//! Puts figures into the tables under `docs/`. The headings and sentences are not generated.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")
}

/// Prints the rows, and puts them in place of those of the table under the line `<!-- name -->`.
/// A row has a bar between any two cells.
pub fn replace_rows(
    file: &str,
    name: &str,
    rows: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    let rows = String::from_iter(rows.into_iter().map(|row| format!("| {row} |\n")));
    println!("{rows}");
    let (path, marker) = (docs().join(file), format!("<!-- {name} -->\n"));
    let page = fs::read_to_string(&path)?;
    let (before, after) = page.split_once(&marker).expect("the page has the table");
    let mut lines = after.split_inclusive('\n');
    let heading: String = lines.by_ref().take(2).collect();
    let rest: String = lines.skip_while(|line| line.starts_with('|')).collect();
    fs::write(path, [before, &marker, &heading, &rows, &rest].concat())
}

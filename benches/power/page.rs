//! Puts tables into the pages under `docs/`. The sentences around them are not generated.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")
}

/// `heading` has a bar between any two columns.
pub fn table(heading: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = " --: |".repeat(heading.matches('|').count());
    let mut text = format!("| {heading} |\n| --- |{rule}\n");
    for cells in rows {
        text += &format!("| {} |\n", cells.join(" | "));
    }
    text
}

/// Prints the table, and puts it in place of the one under the line `<!-- name -->`.
pub fn replace(file: &str, name: &str, table: &str) -> io::Result<()> {
    println!("{table}");
    let (path, marker) = (docs().join(file), format!("<!-- {name} -->\n"));
    let page = fs::read_to_string(&path)?;
    let (before, after) = page
        .split_once(&marker)
        .ok_or_else(|| io::Error::other(format!("{file} has no {marker}")))?;
    let lines = after.split_inclusive('\n');
    let rest: String = lines.skip_while(|line| line.starts_with('|')).collect();
    fs::write(path, [before, &marker, table, &rest].concat())
}

/// A table's row, from anything that displays.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;

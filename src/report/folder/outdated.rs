//! Marks a report as out of date, when a later check of its program has ended in another way.
//!
//! The pages are edited and not written again, since the program that they explain is gone.

use std::io;
use std::path::Path;

use super::disk::{self, Marked};
use super::mark;
use super::record::Record;
use super::status::Status;

const MARKDOWN: &str = "> **Out of date.** ";

/// It has its own style, because the page may be one that an older version wrote.
const HTML: &str =
    r#"<p id="outdated" style="padding: 0.5rem 0.8rem; border: 3px solid"><b>Out of date.</b> "#;

pub(super) fn mark(folder: &Path, mut record: Record, status: &Status) -> io::Result<()> {
    let notice = format!(
        "The program has been checked again. {} This report is about an earlier version.",
        status.sentence()
    );
    record.since = Some(status.clone());
    let name = &record.name;

    let mut files = Vec::new();
    let html = mark::body(folder, &format!("{name}.html")).unwrap_or_default();
    if let Some((head, body)) = html.split_once("<header>") {
        let body = without_line(HTML, body.trim_start());
        let page = format!("{head}<header>\n{HTML}{notice}</p>\n{body}");
        files.push(Marked::new(name, ".html", page));
    }
    if let Some(markdown) = mark::body(folder, &format!("{name}.md")) {
        let page = format!(
            "{MARKDOWN}{notice}\n\n{}",
            without_line(MARKDOWN, &markdown)
        );
        files.push(Marked::new(name, ".md", page).with_note(&record)?);
    }
    disk::put(folder, &files)
}

/// The text without its first line, if that is an earlier notice.
fn without_line<'a>(opening: &str, text: &'a str) -> &'a str {
    let notice = text
        .strip_prefix(opening)
        .and_then(|rest| rest.split_once('\n'));
    notice.map_or(text, |(_, rest)| rest.trim_start())
}

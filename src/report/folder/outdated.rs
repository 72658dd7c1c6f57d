//! Puts a notice on a report, when a later check of its program has ended in another way.
//!
//! The pages are edited and not written again, since the program that they explain is gone.

use std::io;
use std::path::Path;

use super::record::Record;
use super::status::{Note, Status};
use crate::ours::{self, NewFile};

const MARKDOWN: &str = "> **";

/// It has its own style, because the page may be one that an older version wrote.
const HTML: &str = r#"<p id="outdated" style="padding: 0.5rem 0.8rem; border: 3px solid"><b>"#;

/// Whether the solver's report may no longer be true. It is while the solver is unchanged,
/// unless it passes the suite that it failed, or a full search under the same rules, which
/// tries its board again.
pub(super) fn is_in_doubt(report: &Record, note: &Note) -> bool {
    let has_other_rules = (note.status.rules()).is_some_and(|rules| rules != report.rules);
    let is_unchanged = note.who.is_unchanged(&report.who);
    match note.status {
        _ if note.who.is_built_in() => false,
        Status::Marked { passed, cases, .. } if passed < cases => false,
        Status::Marked { .. } if note.who.suite == report.who.suite => true,
        _ if report.since.is_some() => true,
        Status::Passed { .. } if !has_other_rules => true,
        _ => !is_unchanged.unwrap_or(has_other_rules),
    }
}

pub(super) fn mark(folder: &Path, record: &mut Record, status: &Status) -> io::Result<()> {
    let title = match status {
        Status::Unsettled { .. } => "Not settled.",
        _ => "Out of date.",
    };
    let sentence = status.sentence();
    let notice =
        format!("The program has been checked again. {sentence} This report is from before that.");
    record.since = Some(status.clone());
    let [html, markdown] = [".html", ".md"].map(|ending| record.name.clone() + ending);

    let mut files = Vec::new();
    let (_, page) = ours::page(folder, &html).unwrap_or_default();
    if let Some((head, body)) = page.split_once("<header>") {
        let body = without_line(HTML, body.trim_start());
        let page = format!("{head}<header>\n{HTML}{title}</b> {notice}</p>\n{body}");
        files.push(NewFile::marked(html, "", &page));
    }
    if let Some((_, page)) = ours::page(folder, &markdown) {
        let body = without_line(MARKDOWN, &page);
        let page = format!("{MARKDOWN}{title}** {notice}\n\n{body}");
        let record = serde_json::to_string(record)?;
        files.push(NewFile::marked(markdown, &record, &page));
    }
    ours::put(folder, &files)
}

/// The text without its first line, if that is an earlier notice.
fn without_line<'a>(opening: &str, text: &'a str) -> &'a str {
    let notice = (text.strip_prefix(opening)).and_then(|rest| rest.split_once('\n'));
    notice.map_or(text, |(_, rest)| rest.trim_start())
}

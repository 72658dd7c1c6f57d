//! The Markdown view, as GitHub and editors render it.

use super::page::{Chapter, Page, Titled, picture_endings};
use crate::report::block::{Block, Cell, Code, Line, LineKind, Table, Text};
use crate::report::draw::Plot;

pub(super) fn page(page: &Page, name: &str, index: &str) -> String {
    let mut parts = vec![format!("# {} {}", escaped(&page.solver), page.headline)];
    parts.extend((page.idea).map(|idea| format!("**Its idea.** {}", escaped(idea))));
    parts.extend(page.has_contents().then(|| contents(page)));
    for (place, chapter) in page.chapters.iter().enumerate() {
        let [board, plot] = picture_endings(place).map(|ending| format!("{name}{ending}"));
        let (setting, headline) = (&chapter.setting, &chapter.headline);
        let level = if page.has_contents() {
            parts.push(format!("## {}. {}", place + 1, escaped(&chapter.heading)));
            parts.push(format!("{setting}. **It {headline}.**"));
            "###"
        } else {
            parts.push(format!("{setting}."));
            "##"
        };
        parts.extend(chapter.lead.iter().map(|part| block(part, &plot)));
        parts.push(format!("![{}]({board})", chapter.picture.description));
        parts.extend(sections(&chapter.sections, level, &plot));
    }
    parts.extend(sections(&page.closing, "##", ""));
    parts.push(format!(
        "[Step through the rolls in a browser]({name}.html) · [All reports]({index}.md)"
    ));
    parts.join("\n\n")
}

fn contents(page: &Page) -> String {
    let mut columns = vec!["Below"];
    columns.extend(page.has_shares().then_some("Uniform boards"));
    let row = |(chapter, number): (&Chapter, usize)| {
        let heading = format!("{number}. {}", escaped(&chapter.heading));
        [heading].into_iter().chain(chapter.share.clone()).collect()
    };
    table(&columns, page.chapters.iter().zip(1..).map(row))
}

fn sections(sections: &[Titled], level: &str, plot: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for (title, blocks) in sections {
        parts.push(format!("{level} {}", escaped(title)));
        parts.extend(blocks.iter().map(|part| block(part, plot)));
    }
    parts
}

/// `plot` is the file that has the chapter's plot.
fn block(block: &Block, plot: &str) -> String {
    match block {
        Block::Text(Text {
            heading,
            text,
            callout,
        }) => {
            let quote = if callout.is_some() { "> " } else { "" };
            let heading = heading.map_or(String::new(), |heading| format!("**{heading}** "));
            format!("{quote}{heading}{}", escaped(text))
        }
        Block::Verbatim(verbatim) => fenced(verbatim.language, &verbatim.text),
        Block::Values(values) => {
            let names = Vec::from_iter(values.iter().map(|&(_, name, _)| name));
            let row = values.iter().map(|(.., value)| escaped(value));
            table(&names, [row.collect()])
        }
        Block::Table(Table { columns, rows, .. }) => {
            let rows = rows.iter().map(|row| row.iter().map(cell).collect());
            table(columns, rows)
        }
        Block::Code(Code { language, lines }) => {
            // A fence has no way to stress a line, so a comment points at it.
            let line = |line: &Line| match line.kind {
                LineKind::Flawed if lines.len() > 1 => {
                    format!("{} // ◀◀◀ flawed line", line.text)
                }
                _ => line.text.clone(),
            };
            fenced(language, &Vec::from_iter(lines.iter().map(line)).join("\n"))
        }
        Block::Plot(_) => format!("![{}]({plot})", Plot::TITLE),
    }
}

fn cell(cell: &Cell) -> String {
    let mark = cell
        .mark
        .map_or(String::new(), |mark| format!(" **✕ {mark}**"));
    Vec::from_iter(cell.text.lines().map(escaped)).join("<br>") + &mark
}

/// A table of cells that are Markdown already.
pub(in crate::report) fn table(
    columns: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let heading = [columns.join(" | "), vec!["---"; columns.len()].join(" | ")];
    let lines = heading
        .into_iter()
        .chain(rows.into_iter().map(|row| row.join(" | ")));
    Vec::from_iter(lines.map(|line| format!("| {line} |"))).join("\n")
}

/// A code block whose fence is longer than any run of backticks in the text.
pub(in crate::report) fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// One line of text, kept from being read as markup.
pub(in crate::report) fn escaped(text: &str) -> String {
    // Text may open a line, where "- ", "+ " or "1. " would open a list, and spaces a code block.
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_bullet = ["- ", "+ ", ". ", ") ", "--"]
        .iter()
        .any(|bullet| rest.starts_with(bullet));
    let bullet = is_bullet.then_some(text.len() - rest.len());
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        // GitHub makes links of bare addresses.
        let starts_a_link =
            text[at..].starts_with("://") || (character == '.' && text[..at].ends_with("www"));
        if starts_a_link || bullet == Some(at) || "\\`*_[]<>&|~#$@".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

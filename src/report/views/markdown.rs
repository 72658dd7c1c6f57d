//! The Markdown view, as GitHub and editors render it.

use super::page::{Chapter, Page, picture_endings};
use crate::report::block::{Block, Cell, Line, LineKind, Section, Style, Verbatim};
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
        parts.extend(sections(&chapter.lead, level, &plot));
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

fn sections(sections: &[Section], level: &str, plot: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for Section { title, blocks } in sections {
        parts.extend((!title.is_empty()).then(|| format!("{level} {}", escaped(title))));
        parts.extend(blocks.iter().map(|(_, part)| block(part, plot)));
    }
    parts
}

/// `plot` is the file that has the chapter's plot.
fn block(block: &Block, plot: &str) -> String {
    match block {
        Block::Text(style, heading, text) => {
            let mut line = String::from(if *style == Style::Plain { "" } else { "> " });
            line.extend((!heading.is_empty()).then(|| format!("**{heading}** ")));
            for (index, (text, is_code)) in style.spans(text).into_iter().enumerate() {
                line += &match is_code {
                    true => format!("`{text}`"),
                    false if index == 0 => escaped(text),
                    false => escaped_within_a_line(text),
                };
            }
            line
        }
        Block::Verbatim(Verbatim::Command, text) => fenced("sh", text),
        Block::Verbatim(_, text) => fenced("text", text),
        Block::Values(values) => {
            let names = Vec::from_iter(values.iter().map(|&(_, name, _)| name));
            let row = values.iter().map(|(.., value)| escaped(value));
            table(&names, [row.collect()])
        }
        Block::Table(_, columns, rows) => {
            let rows = rows.iter().map(|row| row.iter().map(cell).collect());
            table(columns, rows)
        }
        Block::Code(language, lines) => {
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
    let mark = cell.mark.map(|mark| format!(" **✕ {mark}**"));
    Vec::from_iter(cell.text.lines().map(escaped)).join("<br>") + &mark.unwrap_or_default()
}

/// A table of cells that are Markdown already.
pub(in crate::report) fn table(
    columns: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let heading = [columns.join(" | "), vec!["---"; columns.len()].join(" | ")];
    let rows = rows.into_iter().map(|row| row.join(" | "));
    let lines = heading.into_iter().chain(rows);
    Vec::from_iter(lines.map(|line| format!("| {line} |"))).join("\n")
}

/// A code block whose fence is longer than any run of backticks in the text.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// One line of text, kept from being read as markup.
pub(in crate::report) fn escaped(text: &str) -> String {
    // Text may open a line, where "- ", "+ " or "1. " would open a list, and spaces a code block.
    let mut text = escaped_within_a_line(text.trim_start());
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let bullets = ["- ", "+ ", ". ", ") ", "--"];
    if bullets.iter().any(|bullet| rest.starts_with(bullet)) {
        text.insert(text.len() - rest.len(), '\\');
    }
    text
}

fn escaped_within_a_line(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        // GitHub makes links of bare addresses.
        let starts_a_link =
            text[at..].starts_with("://") || (character == '.' && text[..at].ends_with("www"));
        if starts_a_link || "\\`*_[]<>&|~#$@".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

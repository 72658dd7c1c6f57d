//! The Markdown view, as GitHub and editors render it.

use super::page::Page;
use crate::report::block::{Block, Cell, Code, Line, LineKind, Text};
use crate::report::draw::{Picture, Plot};

pub(in crate::report) fn page(page: &Page) -> String {
    let (title, name, index) = (&page.title, page.name, page.index);
    let mut parts = vec![
        format!("# {} {}", escaped(&title.solver), title.headline),
        format!("{}.", title.setting),
    ];
    parts.extend(page.lead.iter().map(|it| block(it, name)));
    parts.push(format!("![{}]({name}.svg)", page.picture.description));
    parts.extend(page.picture.is_crowded.then(|| Picture::CROWDED.to_owned()));
    for (title, blocks) in &page.sections {
        parts.push(format!("## {}", escaped(title)));
        parts.extend(blocks.iter().map(|it| block(it, name)));
    }
    parts.push(format!(
        "[Step through the rolls in a browser]({name}.html) · [All reports]({index}.md)"
    ));
    parts.join("\n\n")
}

fn block(block: &Block, name: &str) -> String {
    match block {
        Block::Text(Text {
            heading,
            text,
            callout,
        }) => {
            let quote = if callout.is_some() { "> " } else { "" };
            let heading = heading.map_or(String::new(), |it| format!("**{it}** "));
            format!("{quote}{heading}{}", escaped(text))
        }
        Block::Verbatim(it) => fenced(it.language, &it.text),
        Block::Values(values) => {
            let names = Vec::from_iter(values.iter().map(|&(_, name, _)| name));
            let row = values.iter().map(|(.., value)| escaped(value));
            table(&names, [row.collect()])
        }
        Block::Table(it) => {
            let rows = it.rows.iter().map(|row| row.iter().map(cell).collect());
            table(&it.columns, rows)
        }
        Block::Code(Code { language, lines }) => {
            // A fence has no way to stress a line, so a comment points at it.
            let line = |line: &Line| match line.kind {
                LineKind::Flawed if lines.len() > 1 => {
                    format!("{} // ◀◀◀ the flawed line", line.text)
                }
                _ => line.text.clone(),
            };
            fenced(language, &Vec::from_iter(lines.iter().map(line)).join("\n"))
        }
        Block::Plot(_) => format!("![{}]({name}{})", Plot::TITLE, Plot::FILE),
    }
}

fn cell(cell: &Cell) -> String {
    let mark = cell.mark.map_or(String::new(), |it| format!(" **✕ {it}**"));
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
        .any(|it| rest.starts_with(it));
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

//! The index as Markdown and as HTML.

use askama::Template;

use super::index::{Card, Index};
use crate::report::draw::thumbnail;
use crate::report::views::markdown::{escaped, table};

#[derive(Template)]
#[template(path = "index.html", config = "src/report/askama.toml")]
struct Html<'a> {
    index: &'a Index,
}

pub(super) fn html(index: &Index) -> String {
    Html { index }.to_string()
}

/// `name` is that of the index's files.
pub(super) fn markdown(index: &Index, name: &str) -> String {
    let mut parts = vec![
        format!("# {}", Index::TITLE),
        escaped(Index::GAME),
        escaped(Index::WORDS),
    ];
    for part in &index.parts {
        parts.extend([format!("## {}", part.title), escaped(&part.introduction)]);
        for group in &part.groups {
            let mut columns = vec!["Solver", "What was found"];
            columns.extend(
                group
                    .cards
                    .iter()
                    .any(|card| card.board.is_some())
                    .then_some("Board"),
            );
            parts.push(format!("### {}", escaped(&group.title)));
            parts.push(table(&columns, group.cards.iter().map(row)));
        }
    }
    parts.push(format!("[The same reports for a browser]({name}.html)"));
    parts.join("\n\n")
}

fn row(card: &Card) -> Vec<String> {
    let (title, output) = (
        escaped(&card.title),
        card.output.iter().flat_map(|text| text.lines()),
    );
    let lines = card.lines.iter().map(String::as_str).chain(output);
    let mut cells = vec![title, Vec::from_iter(lines.map(escaped)).join("<br>")];
    if let Some(page) = &card.page {
        let Ok(page) = askama::filters::urlencode(page);
        cells[0] = format!("[{}]({page}.md)", cells[0]);
        // Markdown's own images have no size.
        let picture = format!(r#"<img src="{page}.svg" alt="The board" width="200">"#);
        cells.extend(card.board.as_ref().map(|_| picture));
    }
    cells
}

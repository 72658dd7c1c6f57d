//! The index as Markdown.

use super::index::{Card, Index};
use crate::report::views::markdown::{escaped, table};

impl Index {
    /// `name` is that of the index's files.
    pub(super) fn markdown(&self, name: &str) -> String {
        let mut parts = vec![
            format!("# {}", Index::TITLE),
            escaped(Index::GAME),
            escaped(Index::WORDS),
        ];
        for (title, introduction, groups) in &self.parts {
            parts.extend([format!("## {title}"), escaped(introduction)]);
            for (title, cards) in groups {
                let mut columns = vec!["Solver", "What was found"];
                let has_boards = cards.iter().any(|card| card.board.is_some());
                columns.extend(has_boards.then_some("Board"));
                parts.push(format!("### {}", escaped(title)));
                parts.push(table(&columns, cards.iter().map(row)));
            }
        }
        parts.push(format!("[The same reports for a browser]({name}.html)"));
        parts.join("\n\n")
    }
}

fn row(card: &Card) -> Vec<String> {
    let title = escaped(&card.title);
    let output = card.output.iter().flat_map(|text| text.lines());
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

//! Finds the board in what we print ourselves: a report, for a terminal or in Markdown, or a table.
//!
//! A report names its board under the headline, as in `Baekjoon rules: ladder 2→89, snake 95→3`,
//! then gives the judge's input, and from `Right answer` on only discusses it.

use crate::Rules;

/// What a line is.
pub(super) enum Line {
    /// The report's input, or no part of a report.
    Other,
    Discussion,
    /// Names a report's rules and sums up its board.
    Title(Rules, String),
    /// The whole title again, now that a further line of it has come.
    LongerTitle(Rules, String),
    TableRow(Rules, String),
}

#[derive(Default, PartialEq)]
enum Section {
    #[default]
    Outside,
    /// From the title on. For a terminal, the input is here too.
    Opening,
    Input,
    Discussion,
}

#[derive(Default)]
pub(super) struct Position {
    section: Section,
    /// The title, while it may go on in the next line.
    title: Option<(Rules, String)>,
    /// The width of the indent or the `>` that the whole report was pasted with.
    margin: usize,
    is_markdown: bool,
    /// How many backticks opened the block of source code or output that is being passed over.
    fence: Option<usize>,
}

impl Position {
    pub fn is_outside(&self) -> bool {
        self.section == Section::Outside
    }

    pub fn advance(&mut self, line: &str) -> Line {
        let text = line.trim_start_matches([' ', '>']);
        let indent = line.len() - text.len();
        let backticks = text.len() - text.trim_start_matches('`').len();
        if let Some(opened) = self.fence {
            self.fence = self.fence.filter(|_| backticks < opened);
            return Line::Discussion;
        }
        if text.starts_with("<!-- ladderdiff wrote") && text.ends_with("-->") {
            (self.section, self.margin, self.is_markdown) = (Section::Discussion, indent, true);
            return Line::Discussion;
        }
        if let Some((rules, title)) = self.title.take()
            && text.contains('→')
            && !text.contains(':')
            && !text.starts_with("ladder ")
        {
            self.title = Some((rules, format!("{title} {text}")));
            return Line::LongerTitle(rules, format!("{title} {text}"));
        }
        if let Some((rules, summary)) = title(text) {
            *self = Position {
                section: Section::Opening,
                is_markdown: self.is_markdown,
                title: Some((rules, summary.to_owned())),
                margin: indent,
                ..Position::default()
            };
            return Line::Title(rules, summary.to_owned());
        } else if let Some(row) = table_row(text) {
            (self.section, self.margin) = (Section::Discussion, indent);
            return row;
        } else if text.contains(", but the answer is ") && !text.contains(['\n', '[']) {
            return Line::Discussion;
        } else if self.is_outside() {
            return Line::Other;
        }

        self.is_markdown |= text.starts_with("## ");
        self.is_markdown &= !text.contains("[All reports]") && !text.contains("[The same reports");
        if text.starts_with("## The input") {
            self.section = Section::Input;
        } else if text.contains("Right answer") || text.starts_with("## ") {
            self.section = Section::Discussion;
        } else if backticks >= 3 && self.is_markdown && self.section != Section::Input {
            self.fence = Some(backticks);
        }
        let is_set_apart =
            indent > self.margin || text.starts_with(['|', '#']) || is_labelled(text);
        let has_data = text.contains(|c: char| c.is_ascii_digit() || c == '[');
        if is_set_apart || is_sentence(text) || self.fence.is_some() {
            return Line::Discussion;
        } else if self.section == Section::Discussion && has_data {
            // Another board follows the report.
            *self = Position::default();
        }
        Line::Other
    }
}

fn judge_named(name: &str) -> Option<Rules> {
    let name = name.trim_matches([' ', '*', '`']);
    let names = |rules: &Rules| [rules.name(), rules.judge().title];
    let mut all = Rules::ALL.iter().copied();
    all.find(|rules| names(rules).iter().any(|it| it.eq_ignore_ascii_case(name)))
}

/// Whether the text lists a board's jumps, or counts them.
fn is_about_jumps(text: &str) -> bool {
    let nouns = ["ladder", "snake", "jump"];
    text.contains(char::is_numeric)
        && text.contains(' ')
        && nouns.iter().any(|it| text.contains(it))
}

fn title(text: &str) -> Option<(Rules, &str)> {
    let (name, rest) = text.split_once(" rules: ")?;
    let summary = rest.split(". ").next().filter(|it| is_about_jumps(it))?;
    Some((judge_named(name)?, summary))
}

fn table_row(text: &str) -> Option<Line> {
    // The index of a folder of reports has each one's title in a cell.
    if let Some((rules, summary)) = text.split(['|', '\n']).find_map(title) {
        return Some(Line::TableRow(rules, summary.to_owned()));
    }
    let cells = text.split('|').flat_map(|cell| cell.split("  "));
    let mut cells = cells.filter(|cell| !cell.trim().is_empty()).skip(1);
    let rules = judge_named(cells.next()?)?;
    let cells: Vec<&str> = cells.collect();
    match cells.iter().find(|cell| is_about_jumps(cell)) {
        Some(summary) => Some(Line::TableRow(rules, (*summary).to_owned())),
        None => (cells.first()?.trim() == "passed").then_some(Line::Discussion),
    }
}

/// Whether it starts as `Its output     3` does.
fn is_labelled(text: &str) -> bool {
    let label = text.split_once("  ").map_or("", |(label, _)| label);
    !label.is_empty() && label.chars().all(|c| c.is_alphabetic() || c == ' ')
}

fn is_sentence(text: &str) -> bool {
    let words = text
        .split(' ')
        .filter(|it| it.contains(char::is_alphabetic));
    let has_matrix = text.contains("[[-1") || text.contains("{{-1");
    let is_input = text.contains("Input") || has_matrix && text.contains(" = ");
    !is_input
        && words.count()
            >= if text.ends_with(['.', ')']) && !has_matrix {
                1
            } else {
                3
            }
}

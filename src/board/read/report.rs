//! Finds the board in what we print ourselves: a report, for a terminal or in Markdown, or a table.
//!
//! A report names its board under the headline, as in `Baekjoon rules: ladder 2→89, snake 95→3`,
//! then gives the judge's input, and from `Right answer` on only discusses it. Of several
//! stories, only the first gives its board.

use super::spelling::{Pattern, pattern};
use crate::Rules;

/// What only a report's discussion has: a table, a heading, a label such as `Its output   3`, a full
/// stop after a word, or three words.
static DISCUSSION: Pattern =
    pattern!(r"^[|#]|^[A-Za-z ]+  |[A-Za-z].*[.)]$|[A-Za-z].* .*[A-Za-z].* .*[A-Za-z]");
/// Words that bring in another board, although they look like discussion.
static NEW_INPUT: Pattern = pattern!(r"^[^|#]*(Input| = .*(\[\[|\{\{)-1)|^\S*(\[\[|\{\{)-1");

/// The first line of a Markdown report, with its mark or without.
static MARKDOWN: Pattern =
    pattern!(r"(?s)^<!-- ladderdiff wrote.*-->$|^# .* goes wrong in \d+ ways$");
/// The heading of any story but the first.
static LATER_STORY: Pattern = pattern!(r"^(Way|##) ([2-9]|\d\d)(\.| of \d+) ");

pub(super) enum Line<'a> {
    /// The report's input, or no part of a report.
    Other,
    Discussion,
    /// Names a report's rules and sums up its board.
    Title(Rules, &'a str),
    MoreTitle(&'a str),
    TableRow(Rules, &'a str),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Outside,
    Title,
    /// After the title. For a terminal, the input is here.
    Opening,
    Input,
    /// The opening of a story that is not the first. For a terminal, its input may be here.
    LaterStory,
    Discussion,
}

#[derive(Default)]
pub(super) struct PastedReport {
    section: Section,
    /// The width of the indent or the `>` that the whole report was pasted with.
    margin: usize,
    is_markdown: bool,
    has_later_stories: bool,
    /// How many backticks opened the block of source code or output that is being passed over.
    fence: Option<usize>,
}

impl PastedReport {
    pub fn is_outside(&self) -> bool {
        self.section == Section::Outside
    }

    pub fn advance<'a>(&mut self, line: &'a str) -> Line<'a> {
        let text = line.trim_start_matches([' ', '>']);
        let indent = line.len() - text.len();
        let backticks = text.len() - text.trim_start_matches('`').len();
        if let Some(opened) = self.fence {
            self.fence = self.fence.filter(|_| backticks < opened);
            return Line::Discussion;
        } else if MARKDOWN.is_match(text) {
            *self = PastedReport::default();
            (self.section, self.margin, self.is_markdown) = (Section::Discussion, indent, true);
            return Line::Discussion;
        } else if !self.is_outside() && LATER_STORY.is_match(text) {
            (self.section, self.has_later_stories) = (Section::LaterStory, true);
            return Line::Discussion;
        } else if let Some(found) = title(text).or_else(|| table_row(text)) {
            // The row under a report has its smallest board, which may be a later story's.
            if self.has_later_stories && (self.is_markdown || matches!(found, Line::TableRow(..))) {
                (self.section, self.has_later_stories) = (Section::Discussion, self.is_markdown);
                return Line::Discussion;
            }
            self.has_later_stories = false;
            (self.section, self.margin) = match found {
                Line::Title(..) => (Section::Title, indent),
                _ => (Section::Discussion, indent),
            };
            return found;
        } else if text.contains(", but the answer is ") && !text.contains(['\n', '[']) {
            return Line::Discussion;
        }

        let is_more_title =
            text.contains('→') && !text.contains(':') && !text.starts_with("ladder ");
        let heading = text.strip_prefix("## ").or(text.strip_prefix("### "));
        self.section = match self.section {
            Section::Outside => return Line::Other,
            Section::Title if is_more_title => return Line::MoreTitle(text),
            _ if heading.is_some_and(|words| words.starts_with("The input"))
                && !self.has_later_stories =>
            {
                Section::Input
            }
            _ if text.contains("Right answer") || heading.is_some() => Section::Discussion,
            Section::LaterStory if text.starts_with("Find it again") => Section::Discussion,
            Section::Title => Section::Opening,
            section => section,
        };
        // A line of the user's code may come before any heading. For a terminal it is further in.
        let names_a_line = text.starts_with("Line ") && indent <= self.margin + "> ".len();
        self.is_markdown |= heading.is_some() || self.section == Section::Opening && names_a_line;
        self.is_markdown &= !text.contains("[All reports]") && !text.contains("[The same reports");
        if backticks >= 3 && self.is_markdown && self.section != Section::Input {
            self.fence = Some(backticks);
        }
        let is_discussion = self.section == Section::LaterStory
            || DISCUSSION.is_match(text) && !NEW_INPUT.is_match(text);
        if is_discussion || indent > self.margin || self.fence.is_some() {
            return Line::Discussion;
        } else if self.section == Section::Discussion
            && text.contains(|c: char| c.is_numeric() || c == '[')
        {
            // Another board follows the report.
            *self = PastedReport::default();
        }
        Line::Other
    }
}

fn judge_named(name: &str) -> Option<Rules> {
    let is_it = |known: &str| known.eq_ignore_ascii_case(name);
    Rules::find(|rules| is_it(rules.name()) || is_it(rules.judge().title))
}

/// Whether the text lists a board's jumps, or counts them.
fn is_about_jumps(text: &str) -> bool {
    let has_noun = text.contains("ladder") || text.contains("snake") || text.contains("jump");
    has_noun && text.contains(char::is_numeric) && text.contains(' ')
}

/// The index of a folder of reports has each one's title in a cell.
fn title(text: &str) -> Option<Line<'_>> {
    text.split(['|', '\n']).find_map(|cell| {
        let (name, rest) = cell.split_once(" rules: ")?;
        let rules = judge_named(name.trim_matches([' ', '*', '`']))?;
        let summary = (rest.split(". ").next()).filter(|first| is_about_jumps(first))?;
        Some(match text.starts_with(cell) {
            true => Line::Title(rules, summary),
            false => Line::TableRow(rules, summary),
        })
    })
}

fn table_row(text: &str) -> Option<Line<'_>> {
    let cells = text.split('|').flat_map(|cell| cell.split("  "));
    let mut cells = cells.map(str::trim).filter(|cell| !cell.is_empty());
    let rules = judge_named(cells.nth(1)?)?;
    match cells.find(|&cell| cell == "passed" || is_about_jumps(cell))? {
        "passed" => Some(Line::Discussion),
        summary => Some(Line::TableRow(rules, summary)),
    }
}

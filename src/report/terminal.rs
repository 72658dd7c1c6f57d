//! The view for a terminal: plain text, and short enough to read without scrolling far.

use super::story::Story;
use super::{Report, words};
use crate::text::counted;
use crate::{Board, reference};

const WIDTH: usize = 80;

/// The width of the column of labels.
const MARGIN: usize = 15;

/// A table longer than this is left to the written report.
const MOST_ROWS: usize = 8;

/// The whole explanation, ending in a line feed.
pub(crate) fn terminal(page: &Report) -> String {
    let story = Story::new(page);
    let mut sheet = Sheet::default();
    for title in [
        &format!("{} {}", story.solver, story.headline),
        &story.setting,
    ] {
        sheet
            .text
            .extend(wrap(title, WIDTH).into_iter().map(|line| line + "\n"));
    }

    // The input keeps to the left edge, so that copying it adds no spaces.
    sheet.gap().text.push_str(&story.input);
    sheet.gap().prose("Right answer", &story.expected);
    sheet.prose("Its answer", &story.actual);
    for note in &story.notes {
        sheet.prose("Note", note);
    }
    if let Some((_, output)) = &story.output {
        sheet.gap().lines("Its output", output.lines());
    }

    let no_way_up = "There is no way up.";
    let best_route = story.best_route.as_deref().unwrap_or(no_way_up);
    sheet.gap().prose("Best route", best_route);
    if let Some(route) = &story.believed_route {
        sheet.prose("Its route", route);
    }
    if !story.mistakes.is_empty() {
        sheet.prose("Its mistake", &story.mistakes.join(" "));
    }
    if let Some(reach) = &story.reach {
        let rows = reach.rows.iter().zip(1..);
        let rows = rows.map(|(squares, roll)| format!("Roll {roll} adds {squares}."));
        sheet.table("Within reach", rows.collect(), &reach.conclusion);
    }
    if let Some(queue) = &story.queue {
        sheet.prose("Its queue", &queue.growth);
        if let Some(cause) = &queue.cause {
            let rows = queue.rows.iter().flat_map(|(_, moves)| moves.clone());
            sheet.table("The loop", rows.collect(), cause);
        }
    }
    if let Some(jumps) = &story.jumps {
        let tried = jumps.rows.iter().filter(|row| !row.effect.is_empty());
        let rows = tried.map(|row| {
            let (jump, expected, actual) = (&row.jump, row.expected, &row.actual);
            format!("Without {jump}: right answer {expected}, its answer {actual}.")
        });
        let rows: Vec<String> = rows.collect();
        if rows.len() > MOST_ROWS || jumps.rows.len() < page.explanation.without_jump.len() {
            sheet.prose("The jumps", &jumps.summary);
        } else {
            sheet.table("The jumps", rows, "");
        }
    }

    sheet.gap().prose("The flaw", &story.flaw);
    sheet.prose("The repair", story.repair.unwrap_or_default());
    sheet.lines("Find it again", story.command.lines());
    sheet.text
}

/// The right answer and the route to it, in wrapped lines with no final line feed.
pub(crate) fn best_route_in_words(board: &Board) -> String {
    let text = match reference::best_route(board) {
        Some(route) => format!(
            "The best route takes {}. {}",
            counted(route.len(), "roll"),
            words::route(board, &route)
        ),
        None => format!("No route reaches square {}.", board.last_square()),
    };
    wrap(&text, WIDTH).join("\n")
}

/// Labels on the left, and what they label on the right.
#[derive(Default)]
struct Sheet {
    text: String,
}

impl Sheet {
    fn gap(&mut self) -> &mut Sheet {
        self.text.push('\n');
        self
    }

    fn lines(&mut self, mut label: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        for line in lines {
            let line = format!("{label:MARGIN$}{}", line.as_ref());
            self.text.extend([line.trim_end(), "\n"]);
            label = "";
        }
    }

    fn prose(&mut self, label: &str, text: &str) {
        self.lines(label, wrap(text, WIDTH - MARGIN));
    }

    fn table(&mut self, label: &str, mut rows: Vec<String>, conclusion: &str) {
        if rows.len() > MOST_ROWS {
            let cut = MOST_ROWS / 2 - 1..rows.len() - MOST_ROWS / 2;
            let gap = format!("… {} more, in the report …", cut.len());
            rows.splice(cut, [gap]);
        }
        let rows = rows.iter().map(String::as_str).chain([conclusion]);
        self.lines(label, rows.flat_map(|row| wrap(row, WIDTH - MARGIN)));
    }
}

/// Breaks between words. A word longer than a line gets a line to itself.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

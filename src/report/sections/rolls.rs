//! The best route and the solver's, in words and side by side.

use super::queue;
use crate::Board;
use crate::explain::cost;
use crate::reference::Step;
use crate::report::block::{Block, Cell, ROLL, Section, Style, row};
use crate::report::story::Story;
use crate::report::words;

pub(super) fn section(story: &Story) -> Option<Section> {
    if story.found.has_own_oracle {
        return None;
    }
    let explanation = story.explanation;
    let board = explanation.board();
    let mut section = Section::new("Roll by roll");
    let mut columns = Vec::new();

    let best = match &explanation.best_route {
        Some(route) => {
            columns.push(("Best route", cells(board, route, |_| None)));
            words::route(board, route)
        }
        None => "There is no way up.".to_owned(),
    };
    section.show(
        "Best route",
        Block::Text(Style::Plain, "The best route.", best),
    );

    let believed = explanation.believed.as_ref();
    if let Some(believed) = believed.filter(|believed| !believed.route.is_empty()) {
        let (name, route) = (words::its_route(explanation), &believed.route);
        let mark = |index| words::mark(believed, index);
        columns.push((name, cells(board, route, mark)));
        let mut text = words::route(board, route);
        if let Some(step) = route.last().filter(|_| believed.overshoots) {
            let last = board.last_square();
            text += &format!(
                " No roll may pass square {last}, but a {} would give the same count.",
                last - step.from
            );
        }
        let model = explanation.model_of_the_route();
        text.extend(model.map(|model| format!(" {}", words::of_a_model("route", model))));
        let heading = model.map_or("Its route.", |_| "The model's route.");
        section.show(name, Block::Text(Style::Plain, heading, text));
    }

    if let Some(runaway) = &explanation.runaway {
        let name = match explanation.model {
            None => "Entries in its queue",
            Some(_) => "Entries in the model's queue",
        };
        columns.push((name, queue::lengths(&runaway.growth)));
    }

    if let Some(rolls) = columns.iter().map(|(_, cells)| cells.len()).max() {
        let mut names = vec![ROLL];
        let mut rows = Vec::from_iter((1..=rolls).map(|roll| row([roll.to_string()])));
        for (name, cells) in columns {
            names.push(name);
            let mut cells = cells.into_iter();
            for row in &mut rows {
                row.push(cells.next().unwrap_or_default());
            }
        }
        let table = Block::Table("rolls", names, rows);
        // The page's controls step through it, so it goes first, where it is nearest to them.
        section.blocks.insert(0, (None, table));
    }
    Some(section)
}

/// One cell for each roll. A move without a roll shares the cell of the roll before it.
fn cells(board: &Board, route: &[Step], mark: impl Fn(usize) -> Option<&'static str>) -> Vec<Cell> {
    let mut cells = vec![Cell::default(); cost(route).max(1)];
    for (index, &step) in route.iter().enumerate() {
        let cell = &mut cells[cost(&route[..=index]).max(1) - 1];
        if !cell.text.is_empty() {
            cell.text.push_str(", ");
        }
        cell.text.push_str(&words::sum(board, step));
        cell.mark = mark(index).or(cell.mark);
    }
    cells
}

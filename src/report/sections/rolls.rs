//! The best route and the solver's, in words and side by side.

use super::queue;
use crate::Board;
use crate::explain::cost;
use crate::reference::Step;
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::story::Story;
use crate::report::words;

pub(super) fn section(story: &Story) -> Option<Section> {
    if story.counterexample.has_own_oracle {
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
    section.add_labelled(
        "Best route",
        Block::paragraph(None, Some("The best route."), best),
    );

    if let Some(believed) = explanation
        .believed
        .iter()
        .find(|believed| !believed.route.is_empty())
    {
        let (name, route) = (words::its_route(explanation), &believed.route);
        columns.push((
            name,
            cells(board, route, |index| words::mark(believed, index)),
        ));
        let (heading, whose) = match explanation.model_of_the_route() {
            None => ("Its route.", String::new()),
            Some(model) => (
                "The model's route.",
                format!(
                    " We cannot see inside the program: this is the route of {model}, which answers as it does."
                ),
            ),
        };
        let mut text = words::route(board, route);
        if let Some(step) = route.last().filter(|_| believed.overshoots) {
            let last = board.last_square();
            text += &format!(
                " No roll may pass square {last}, but a {} would give the same count.",
                last - step.from
            );
        }
        text += &whose;
        section.add_labelled(name, Block::paragraph(None, Some(heading), text));
    }

    if let Some(runaway) = &explanation.runaway {
        let name = match explanation.model {
            None => "Entries in its queue",
            Some(_) => "Entries in the model's queue",
        };
        columns.push((name, queue::lengths(runaway)));
    }

    if let Some(rolls) = columns.iter().map(|(_, cells)| cells.len()).max() {
        let row = |index: usize| {
            let moves =
                (columns.iter()).map(|(_, cells)| cells.get(index).cloned().unwrap_or_default());
            [Cell::new(index + 1)].into_iter().chain(moves).collect()
        };
        let names = columns.iter().map(|&(name, _)| name);
        let table = Block::Table(Table {
            id: "rolls",
            columns: [Table::ROLL].into_iter().chain(names).collect(),
            rows: (0..rolls).map(row).collect(),
        });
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

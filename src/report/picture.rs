//! The board as SVG, with the routes on it.
//!
//! The best route is a solid line with round counters and the solver's a dashed line with square
//! ones, so that nobody needs colour to tell them apart. Whatever belongs to one roll carries
//! `data-roll`, which is all that the HTML page's script needs.

use askama::Template;

use super::geometry::{CELL, Grid, Point, line, tenths};
use super::story::Story;
use super::tables;
use crate::board::DIE;
use crate::explain::{Believed, Explanation, MistakeKind, cost};
use crate::reference::Step;
use crate::text::{counted, cut_short};
use crate::{Board, Jump};

/// With more jumps than this, a drawing of them all hides the board.
const MOST_JUMPS_DRAWN: usize = 40;

/// Where each route runs, from a square's anchor, when there are two.
const LANES: [Point; 2] = [Point { x: -14.0, y: -8.0 }, Point { x: 15.0, y: 11.0 }];

#[derive(Template)]
#[template(path = "board.svg", config = "src/report/askama.toml")]
pub(super) struct Picture {
    pub(super) side: usize,
    /// What the picture shows, for someone who cannot see it.
    pub(super) description: String,
    pub(super) legend: Vec<Key>,
    /// Whether there are too many jumps to draw those that no route takes.
    pub(super) is_crowded: bool,
    squares: Vec<Square>,
    ladders: Vec<String>,
    /// Each snake's body, and the place of its head.
    snakes: Vec<(String, String)>,
    /// Whether the jumps are so many that they must fade for the routes to show.
    is_busy: bool,
    legs: Vec<Leg>,
    flags: Vec<Flag>,
}

/// One entry of the legend.
pub(super) struct Key {
    pub(super) class: &'static str,
    pub(super) label: String,
}

struct Square {
    number: usize,
    corner: Point,
    jump: Option<Jump>,
    /// The roll on which it comes within reach, where that is part of the argument.
    reached_on: Option<usize>,
    is_in_loop: bool,
}

/// One move of a route.
struct Leg {
    class: &'static str,
    roll: usize,
    path: String,
    end: Point,
}

/// A word pinned to the square where something goes wrong.
struct Flag {
    roll: usize,
    corner: Point,
    word: &'static str,
}

impl Picture {
    /// What a reader cannot be expected to guess.
    pub(super) const CAPTION: &str =
        "Counters number the rolls. ↑ and ↓ say where a square's jump ends.";
    pub(super) const CROWDED: &str = "Only the jumps that play a part are drawn.";

    pub(super) fn new(explanation: &Explanation, story: &Story) -> Picture {
        let board = explanation.board();
        let grid = Grid { side: board.side() };
        let best = explanation.best_route.as_deref().unwrap_or_default();
        let believed = explanation.believed.as_ref();
        let its = believed.map_or(&[][..], |believed| &believed.route);
        let looping = explanation.runaway.as_ref();
        let looping = looping.map_or(&[][..], |runaway| &runaway.feeding_loop);

        let is_crowded = board.jumps().len() > MOST_JUMPS_DRAWN;
        let is_used = |jump: &Jump| {
            let mut moves = best
                .iter()
                .chain(its)
                .chain(looping.iter().take(MOST_JUMPS_DRAWN));
            moves.any(|step| step.landed == jump.start)
        };
        let spines = |jumps: &[Jump]| {
            let drawn = jumps.iter().filter(|jump| !is_crowded || is_used(jump));
            drawn
                .filter_map(|&jump| grid.spine(jump))
                .collect::<Vec<_>>()
        };
        let (ladders, snakes) = (spines(board.ladders()), spines(board.snakes()));

        let lanes = match best.is_empty() || its.is_empty() {
            true => [Point::default(); 2],
            false => LANES,
        };
        let mut all_legs = legs(grid, "best", best, lanes[0]);
        all_legs.extend(legs(grid, "believed", its, lanes[1]));

        Picture {
            side: grid.side,
            description: format!("The board. {}. {}", story.setting, story.argument),
            legend: legend(explanation),
            is_crowded,
            squares: squares(board, explanation.reachable.as_deref(), looping),
            is_busy: ladders.len() + snakes.len() > 10,
            ladders: ladders.iter().map(|spine| spine.ladder()).collect(),
            snakes: snakes.iter().map(|it| (it.snake(), it.head())).collect(),
            legs: all_legs,
            flags: believed.map_or(Vec::new(), |believed| flags(grid, believed)),
        }
    }

    fn width(&self) -> f64 {
        self.side as f64 * CELL
    }

    /// The board, and room around it for a flag.
    pub(super) fn view_box(&self) -> String {
        format!("-6 -4 {} {}", self.width() + 12.0, self.width() + 22.0)
    }

    /// The picture as a file of its own, with a title and a legend.
    pub(super) fn poster(&self, story: &Story) -> String {
        let title = format!("{} {}", cut_short(&story.solver, 30), story.headline);
        let board_width = (self.width() * 1.8).min(612.0);
        let legend_top = 72.0 + board_width;
        let poster = Poster {
            picture: self,
            title_size: tenths((880.0 / title.chars().count() as f64).min(21.0)),
            title,
            board_width,
            legend_top,
            height: legend_top + 30.0 * self.legend.len().div_ceil(2) as f64 + 34.0,
            zoom: (self.side as f64 / 13.0).max(1.0),
        };
        poster.to_string()
    }
}

#[derive(Template)]
#[template(path = "poster.svg", config = "src/report/askama.toml")]
struct Poster<'a> {
    picture: &'a Picture,
    title: String,
    title_size: f64,
    board_width: f64,
    legend_top: f64,
    height: f64,
    /// A large board asks for more of the page, so that its numbers stay legible.
    zoom: f64,
}

fn squares(board: &Board, reachable: Option<&[Vec<usize>]>, looping: &[Step]) -> Vec<Square> {
    let grid = Grid { side: board.side() };
    let layers = reachable.unwrap_or_default();
    let square = |number| Square {
        number,
        corner: grid.corner(number),
        jump: board.jump_from(number),
        reached_on: layers.iter().position(|layer| layer.contains(&number)),
        is_in_loop: looping.iter().any(|step| step.from == number),
    };
    (1..=board.last_square()).map(square).collect()
}

fn legs(grid: Grid, class: &'static str, route: &[Step], lane: Point) -> Vec<Leg> {
    let leg = |(index, step): (usize, &Step)| {
        let (from, landed) = (step.from, step.landed);
        // A roll walks through every square on its way, round the corner if there is one.
        let walked = match landed.checked_sub(from) {
            Some(..=DIE) => (from..=landed).collect(),
            _ => vec![from, landed],
        };
        let mut points: Vec<Point> = walked.iter().map(|&square| grid.anchor(square)).collect();
        let spine = step.jump().and_then(|jump| grid.spine(jump));
        points.extend(spine.iter().flat_map(|spine| spine.points(0.0)));
        points.dedup();
        Leg {
            class,
            roll: cost(&route[..=index]).max(1),
            path: line(points.into_iter().map(|point| point + lane)),
            end: grid.anchor(step.to) + lane,
        }
    };
    // A counter on square 1 shows where the route begins.
    let start = route.first().map(|_| Leg {
        class,
        roll: 0,
        path: String::new(),
        end: grid.anchor(1) + lane,
    });
    start
        .into_iter()
        .chain(route.iter().enumerate().map(leg))
        .collect()
}

fn flags(grid: Grid, believed: &Believed) -> Vec<Flag> {
    let flag = |(index, step): (usize, &Step)| {
        // A rule is broken where the roll lands. Anything else is about where the move ends.
        let mistake = believed.mistakes.iter().find(|it| it.index == index);
        let square = match mistake.map(|it| it.kind) {
            None | Some(MistakeKind::Wasteful(_)) => step.to,
            Some(_) => step.landed,
        };
        Some(Flag {
            word: tables::mark(believed, index)?,
            roll: cost(&believed.route[..=index]).max(1),
            corner: grid.corner(square),
        })
    };
    believed.route.iter().enumerate().filter_map(flag).collect()
}

fn legend(explanation: &Explanation) -> Vec<Key> {
    let best = explanation.best_route.as_ref().map(|route| {
        (
            "best",
            format!("Best route: {}", counted(route.len(), "roll")),
        )
    });
    let believed = explanation.believed.iter().find(|it| !it.route.is_empty());
    let believed = believed.map(|believed| {
        let rolls = counted(cost(&believed.route), "roll");
        match believed.end() < explanation.board().last_square() {
            true => ("believed", format!("Its route: ends on {}", believed.end())),
            false => ("believed", format!("Its route: {rolls}")),
        }
    });
    let reach = explanation.reachable.as_ref().map(|layers| {
        (
            "reach",
            format!("Within reach in {}", counted(layers.len() - 1, "roll")),
        )
    });
    let looping = explanation
        .runaway
        .iter()
        .find(|it| !it.feeding_loop.is_empty());
    let looping = looping.map(|_| ("loop", "Squares of the loop".to_owned()));
    let keys = [best, believed, reach, looping].into_iter().flatten();
    keys.map(|(class, label)| Key { class, label }).collect()
}

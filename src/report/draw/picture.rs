//! The board, with the routes on it.
//!
//! The best route is a solid line with round counters and the solver's a dashed line with square
//! ones, so that nobody needs colour to tell them apart. Whatever belongs to one roll carries
//! `data-roll`, and to one jump `data-jump`, which is all that the HTML page's script needs.

use askama::Template;

use super::geometry::{Grid, OFF_BOARD, Point, Spine, line, placed};
use super::legend::{self, Key};
use crate::Jump;
use crate::explain::{Explanation, cost};
use crate::reference::Step;
use crate::report::words;

/// With more jumps than this, those that play no part are faded.
const MOST_JUMPS_IN_FULL: usize = 6;

/// With more than this, they are not drawn: they would hide the board.
pub(super) const MOST_JUMPS_DRAWN: usize = 40;

/// Where each route runs, from a square's anchor, when there are two.
const LANES: [Point; 2] = [Point { x: -14.0, y: -4.0 }, Point { x: 14.0, y: 4.0 }];

#[derive(Template)]
#[template(path = "board.svg", config = "src/report/askama.toml")]
pub(in crate::report) struct Picture {
    pub(in crate::report) side: usize,
    /// What the picture shows, for someone who cannot see it.
    pub(in crate::report) description: String,
    pub(in crate::report) legend: Vec<Key>,
    /// Whether the jumps that play no part are left out.
    pub(in crate::report) is_crowded: bool,
    grid: Grid,
    /// The room on each side of the board, which a route that leaves it needs.
    margin: f64,
    squares: Vec<Square>,
    jumps: Vec<DrawnJump>,
    legs: Vec<Leg>,
    /// The roll and the corner of each square on which something goes wrong.
    flags: Vec<(usize, Point)>,
}

struct Square {
    number: usize,
    corner: Point,
    jump: Option<Jump>,
    /// The roll on which it comes within reach, where that is part of the argument.
    reached_on: Option<usize>,
    is_in_loop: bool,
}

struct DrawnJump {
    jump: Jump,
    spine: Spine,
    /// Whether it is faded or, on a crowded board, hidden until it is picked out.
    is_minor: bool,
    is_lost: bool,
}

/// One move of a route.
struct Leg {
    class: &'static str,
    roll: usize,
    path: String,
    end: Point,
    /// The SVG transform that places its arrowhead, unless it goes nowhere.
    arrow: Option<String>,
}

impl Picture {
    /// What a reader cannot be expected to guess.
    pub(in crate::report) const CAPTION: &str =
        "Counters number the rolls. ↑ and ↓ say where a square's jump ends.";
    pub(in crate::report) const CROWDED: &str = "Only the jumps that play a part are drawn.";

    pub(in crate::report) fn new(explanation: &Explanation, setting: &str) -> Picture {
        let board = explanation.board();
        let grid = Grid { side: board.side() };
        let best = explanation.best_route.as_deref().unwrap_or_default();
        let its = explanation.believed_route();
        let looping = explanation.runaway.as_ref();
        let looping = looping.map_or(&[][..], |runaway| &runaway.feeding_loop);
        let flags = explanation
            .believed
            .as_ref()
            .map_or(Vec::new(), legend::flags);

        let lost = explanation.lost_jump();
        let drawn = |&jump: &Jump| {
            let mut moves = best
                .iter()
                .chain(its)
                .chain(looping.iter().take(MOST_JUMPS_DRAWN));
            let is_lost = lost == Some(jump);
            let plays_a_part = is_lost || moves.any(|step| step.landed == jump.start);
            Some(DrawnJump {
                jump,
                spine: grid.spine(jump)?,
                is_minor: !plays_a_part && board.jumps().len() > MOST_JUMPS_IN_FULL,
                is_lost,
            })
        };
        let mut jumps = Vec::from_iter(board.jumps().iter().filter_map(drawn));
        jumps.sort_by_key(|it| (!it.is_minor, it.is_lost));

        let lanes = match best.is_empty() || its.is_empty() {
            true => [Point::default(); 2],
            false => LANES,
        };
        let mut all_legs = legs(grid, "best", best, lanes[0]);
        all_legs.extend(legs(grid, "believed", its, lanes[1]));

        let layers = explanation.reachable.as_deref().unwrap_or_default();
        let square = |number| Square {
            number,
            corner: grid.corner(number),
            jump: board.jump_from(number),
            reached_on: layers.iter().position(|layer| layer.contains(&number)),
            is_in_loop: looping.iter().any(|step| step.from == number),
        };
        let mut visited = its
            .iter()
            .flat_map(|step| [step.from, step.landed, step.to]);
        let leaves_the_board = visited.any(|square| square != grid.clamp(square));
        Picture {
            side: grid.side,
            description: format!("The board. {setting}."),
            legend: legend::legend(explanation, &flags),
            is_crowded: board.jumps().len() > MOST_JUMPS_DRAWN,
            grid,
            margin: if leaves_the_board { OFF_BOARD } else { 4.0 },
            squares: (1..=board.last_square()).map(square).collect(),
            jumps,
            legs: all_legs,
            flags: flags
                .iter()
                .map(|it| (it.roll, grid.corner(it.square)))
                .collect(),
        }
    }

    pub(in crate::report) fn view_box(&self) -> String {
        let (width, margin) = (self.grid.width(), self.margin);
        format!("-{margin} -4 {} {}", width + 2.0 * margin, width + 8.0)
    }
}

fn legs(grid: Grid, class: &'static str, route: &[Step], lane: Point) -> Vec<Leg> {
    let leg = |roll, mut points: Vec<Point>| {
        points.dedup();
        let end = points[points.len() - 1] + lane;
        let before = points.iter().nth_back(1);
        Leg {
            class,
            roll,
            end,
            arrow: before.map(|&before| placed(end, end - (before + lane))),
            path: line(points.into_iter().map(|point| point + lane)),
        }
    };
    // A counter shows where the route begins.
    let mut legs = Vec::from_iter(
        route
            .first()
            .map(|step| leg(0, vec![grid.anchor(step.from)])),
    );
    for (index, &step) in route.iter().enumerate() {
        // A roll walks through every square on its way, round the corner if there is one.
        let walked = match step.face() {
            Some(_) => (step.from..=step.landed).collect(),
            None => vec![step.from, step.landed],
        };
        let mut points = Vec::from_iter(walked.into_iter().map(|square| grid.anchor(square)));
        let spine = step.jump().and_then(|jump| grid.spine(jump));
        points.extend(spine.iter().flat_map(|spine| spine.points(0.0)));
        legs.push(leg(cost(&route[..=index]).max(1), points));
    }
    legs
}

//! The board, with the routes on it.
//!
//! The best route is a solid line with round counters and the solver's a dashed line with square
//! ones, so that nobody needs colour to tell them apart. Whatever belongs to one roll carries
//! `data-roll`, and to one jump `data-jump`, which is all that the HTML page's script needs.

use askama::Template;

use super::geometry::{Grid, OFF_BOARD, Point, Spine, line, placed};
use super::legend::{self, Flag, Key};
use crate::explain::{Search, cost};
use crate::reference::Step;
use crate::report::story::Story;
use crate::report::words;
use crate::{Board, Jump};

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
    /// What a reader cannot be expected to guess, in sentences that each fit a line.
    pub(in crate::report) caption: Vec<&'static str>,
    /// The square on which stepping begins.
    pub(in crate::report) origin: usize,
    /// Whether the jumps that play no part are left out.
    is_crowded: bool,
    has_counters: bool,
    lost_jump: Option<Jump>,
    grid: Grid,
    /// The room on each side of the board, which a route that leaves it needs.
    margin: f64,
    squares: Vec<Square>,
    jumps: Vec<DrawnJump>,
    legs: Vec<Leg>,
    flags: Vec<Flag>,
}

#[derive(Default)]
struct Square {
    number: usize,
    corner: Point,
    jump: Option<Jump>,
    /// The roll on which it comes within reach, where that is part of the argument.
    reached_on: Option<usize>,
    is_in_loop: bool,
    /// The rolls that a search counts for it.
    count: Option<usize>,
}

struct DrawnJump {
    jump: Jump,
    spine: Spine,
    /// Whether it is faded or, on a crowded board, hidden until it is picked out.
    is_minor: bool,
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
    /// The squares and the jumps, with nothing marked.
    fn bare(board: &Board, setting: &str) -> Picture {
        let grid = Grid { side: board.side() };
        let square = |number| Square {
            number,
            corner: grid.corner(number),
            jump: board.jump_from(number),
            ..Square::default()
        };
        let drawn = |&jump: &Jump| {
            Some(DrawnJump {
                jump,
                spine: grid.spine(jump)?,
                is_minor: false,
            })
        };
        Picture {
            side: grid.side,
            description: format!("The board. {setting}."),
            legend: Vec::new(),
            caption: vec![
                "A jump is a ladder (↑) or a snake (↓). Its first square shows where it ends.",
            ],
            origin: 1,
            is_crowded: board.jumps().len() > MOST_JUMPS_DRAWN,
            has_counters: false,
            lost_jump: None,
            grid,
            margin: 4.0,
            squares: (1..=board.last_square()).map(square).collect(),
            jumps: board.jumps().iter().filter_map(drawn).collect(),
            legs: Vec::new(),
            flags: Vec::new(),
        }
    }

    pub(in crate::report) fn of_failure(story: &Story) -> Picture {
        let (explanation, board) = (story.explanation, story.explanation.board());
        let own = (story.found.watched.as_ref()).and_then(|seen| seen.search.as_ref());
        let mut picture = Picture::bare(board, &story.found.setting());
        let grid = picture.grid;
        let best = explanation.best_route.as_deref().unwrap_or_default();
        let (its, looping) = (explanation.believed_route(), explanation.feeding_loop());

        let lanes = match best.is_empty() || its.is_empty() {
            true => [Point::default(); 2],
            false => LANES,
        };
        picture.legs = legs(grid, "best", best, lanes[0]);
        picture.legs.extend(legs(grid, "believed", its, lanes[1]));
        picture.has_counters = !picture.legs.is_empty();
        (picture.caption).extend(picture.has_counters.then_some("Counters number the rolls."));
        let is_off = |square| square != grid.clamp(square);
        if (its.iter()).any(|step| is_off(step.from) || is_off(step.landed) || is_off(step.to)) {
            picture.margin = OFF_BOARD;
        }

        let layers = explanation.reachable.as_deref().unwrap_or_default();
        let reached = own.map_or(&[][..], |own| &own.reached);
        for square in &mut picture.squares {
            let number = square.number;
            square.reached_on = layers.iter().position(|layer| layer.contains(&number));
            square.count = reached.iter().position(|layer| layer.contains_key(&number));
            square.is_in_loop = looping.iter().any(|step| step.from == number);
        }
        if board.jumps().len() > MOST_JUMPS_IN_FULL && !explanation.without_jump.is_empty() {
            let looping = &looping[..looping.len().min(MOST_JUMPS_DRAWN)];
            let moves = [best, its, looping].concat();
            // Nobody lands on a wall of snakes, and yet it is the point of its board.
            let removals = explanation.without_jump.iter();
            let in_the_way =
                removals.filter(|removal| removal.expected != explanation.failure.expected);
            let lost = explanation.lost_jump.map(|jump| jump.start);
            let landings = moves.iter().map(|step| step.landed).chain(lost);
            picture.fade_all_but(landings.chain(in_the_way.map(|removal| removal.jump.start)));
        }
        // The faded jumps are drawn first, and the lost one last.
        let lost = explanation.lost_jump;
        (picture.jumps).sort_by_key(|drawn| (Some(drawn.jump) == lost, !drawn.is_minor));
        picture.lost_jump = lost;

        picture.flags = (explanation.believed.as_ref()).map_or(Vec::new(), legend::flags);
        picture.legend = legend::of_failure(explanation, own, &picture.flags);
        picture
    }

    pub(in crate::report) fn of_search(search: &Search, setting: &str) -> Picture {
        let mut picture = Picture::bare(&search.board, setting);
        for square in &mut picture.squares {
            square.count = search.counts.get(&square.number).map(|&(count, _)| count);
        }
        picture.legs = legs(picture.grid, "best", &search.best_route, Point::default());
        if search.is_backwards {
            picture.origin = search.board.last_square();
            for leg in picture.legs.iter_mut().filter(|leg| leg.roll > 0) {
                leg.roll = search.best_route.len() + 1 - leg.roll;
            }
        }
        picture.fade_all_but(search.best_route.iter().map(|step| step.landed));
        picture.legend = legend::of_search(search);
        picture
    }

    /// Fades the jumps that start on none of these squares.
    fn fade_all_but(&mut self, starts: impl Iterator<Item = usize>) {
        let starts = Vec::from_iter(starts);
        for drawn in &mut self.jumps {
            drawn.is_minor = !starts.contains(&drawn.jump.start);
        }
        if self.jumps.iter().any(|drawn| drawn.is_minor) {
            self.caption.push(match self.is_crowded {
                true => "A jump that plays no part here is not drawn, but still counts.",
                false => "A faded jump still counts, but no route or loop here lands on it.",
            });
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
    let start = route.first().map(|step| grid.anchor(step.from));
    let mut legs = Vec::from_iter(start.map(|start| leg(0, vec![start])));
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

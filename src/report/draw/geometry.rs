//! Where things lie in a picture of a board, and the outlines of ladders and snakes.

use std::f64::consts::PI;
use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::Jump;
use crate::board::cell;

/// The width of a square. The templates draw inside one in the same units.
pub(super) const CELL: f64 = 60.0;

/// Where jumps attach within a square: between its number above and its jump's label below.
const ANCHOR: Point = Point { x: 30.0, y: 31.0 };

/// How far beside the first or last square a square that is off the board is drawn.
pub(super) const OFF_BOARD: f64 = 48.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The direction at a right angle to this one, of length 1.
    fn across(self) -> Point {
        let (x, y) = (-self.y, self.x);
        Point { x, y } * (1.0 / self.length())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        let (x, y) = (self.x + other.x, self.y + other.y);
        Point { x, y }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        let (x, y) = (self.x * factor, self.y * factor);
        Point { x, y }
    }
}

/// As SVG writes it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", tenths(self.x), tenths(self.y))
    }
}

/// Rounded, so that a picture is small and the same on every machine.
pub(super) fn tenths(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 10.0).round() / 10.0 + 0.0
}

/// SVG path data for a line through these points.
pub(super) fn line(points: impl IntoIterator<Item = Point>) -> String {
    let points: Vec<String> = points.into_iter().map(|at| at.to_string()).collect();
    format!("M{}", points.join(" "))
}

/// The SVG transform that moves the origin to `at`, and turns the x axis along `heading`.
pub(super) fn placed(at: Point, heading: Point) -> String {
    let degrees = tenths(heading.y.atan2(heading.x).to_degrees());
    format!("translate({at}) rotate({degrees})")
}

/// The squares of a board, laid out as the game has them.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) side: usize,
}

impl Grid {
    pub(super) fn width(self) -> f64 {
        self.side as f64 * CELL
    }

    /// SVG path data for the lines between the squares.
    pub(super) fn lines(self) -> String {
        let width = self.width();
        let offsets = (0..=self.side).map(|line| line as f64 * CELL);
        offsets
            .map(|at| format!("M0,{at}h{width}M{at},0v{width}"))
            .collect()
    }

    /// The nearest square that exists. A faulty solver may believe in others.
    pub(super) fn clamp(self, square: usize) -> usize {
        square.clamp(1, self.side * self.side)
    }

    /// The top left corner of the nearest square that exists.
    pub(super) fn corner(self, square: usize) -> Point {
        let (row, column) = cell(self.side, self.clamp(square));
        let (x, y) = (column as f64, row as f64);
        Point { x, y } * CELL
    }

    pub(super) fn anchor(self, square: usize) -> Point {
        let corner = self.corner(square);
        let x = match square == self.clamp(square) {
            true => 0.0,
            false if corner.x == 0.0 => -OFF_BOARD,
            false => OFF_BOARD,
        };
        corner + ANCHOR + Point { x, y: 0.0 }
    }

    /// The line that a jump follows, unless it goes nowhere.
    pub(super) fn spine(self, jump: Jump) -> Option<Spine> {
        let (start, end) = (self.anchor(jump.start), self.anchor(jump.end));
        let length = (end - start).length();
        // Within one row a straight jump would hide the routes and other jumps, so it arches.
        // Neighbours arch to different heights, and those in the top row hang down.
        let rise = (length * 0.25).min(CELL * 0.8) * [1.0, 1.6][jump.start % 2];
        let rise = if start.y != end.y || length <= CELL {
            0.0
        } else if start.y < CELL {
            rise
        } else if start.y < 2.0 * CELL {
            -rise.min(CELL)
        } else {
            -rise
        };
        (start != end).then_some(Spine { start, end, rise })
    }
}

/// A straight line or an arch from a jump's start to its end.
#[derive(Clone, Copy)]
pub(super) struct Spine {
    start: Point,
    end: Point,
    /// How far down the page its middle is moved.
    rise: f64,
}

impl Spine {
    /// The point `along` of the way, from 0 to 1, and `aside` from the line.
    fn at(self, along: f64, aside: f64) -> Point {
        let down = Point {
            x: 0.0,
            y: 4.0 * self.rise,
        };
        let chord = self.end - self.start;
        let heading = chord + down * (1.0 - 2.0 * along);
        self.start + chord * along + down * (along * (1.0 - along)) + heading.across() * aside
    }

    fn length(self) -> f64 {
        (self.end - self.start).length() + self.rise.abs()
    }

    /// Points along it, no more than it takes to look smooth.
    pub(super) fn points(self, aside: f64) -> impl Iterator<Item = Point> {
        let pieces = if self.rise == 0.0 { 1 } else { 16 };
        fractions(pieces).map(move |along| self.at(along, aside))
    }

    /// Two rails and their rungs, to be stroked.
    pub(super) fn ladder(self) -> String {
        const HALF_WIDTH: f64 = 7.0;
        let rails = [-HALF_WIDTH, HALF_WIDTH].map(|aside| line(self.points(aside)));
        let count = (self.length() / 15.0) as usize;
        let rungs = (0..count).map(|rung| {
            let along = (rung as f64 + 0.5) / count as f64;
            line([-HALF_WIDTH, HALF_WIDTH].map(|aside| self.at(along, aside)))
        });
        rails.into_iter().chain(rungs).collect()
    }

    /// A winding body that thins from head to tail, to be filled.
    pub(super) fn snake(self) -> String {
        let bends = (self.length() / 55.0).round().max(2.0);
        let sway = if self.rise == 0.0 {
            (self.length() / 20.0).min(9.0)
        } else {
            2.5
        };
        let edge = |side: f64| {
            fractions(bends as usize * 8).map(move |along| {
                let girth = 1.4 + 3.8 * (1.0 - along.powi(3));
                self.at(along, sway * (along * bends * PI).sin() + side * girth)
            })
        };
        line(edge(1.0).chain(edge(-1.0).rev())) + "Z"
    }

    /// The SVG transform that puts a head, drawn facing left, on the start.
    pub(super) fn head(self) -> String {
        placed(self.start, self.at(0.05, 0.0) - self.start)
    }
}

/// From 0 to 1 in equal pieces.
fn fractions(pieces: usize) -> impl DoubleEndedIterator<Item = f64> {
    (0..=pieces).map(move |piece| piece as f64 / pieces as f64)
}

//! A runaway queue's length by roll, as SVG. The scale is logarithmic, so that multiplying shows
//! as a straight climb and the first rolls can still be seen.

use askama::Template;

use super::geometry::tenths;
use crate::report::words;
use crate::solver::Growth;

const LEFT: f64 = 92.0;
const RIGHT: f64 = 504.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 250.0;

/// The scale's lines, each a thousand times the one before.
const LEVELS: [&str; 7] = [
    "1",
    "1,000",
    "1 million",
    "1 billion",
    "10¹²",
    "10¹⁵",
    "10¹⁸",
];

#[derive(Clone, Template)]
#[template(path = "plot.svg", config = "src/report/askama.toml")]
pub(in crate::report) struct Plot {
    /// A file of its own carries its style. In a page, the page does.
    is_file: bool,
    bars: Vec<Bar>,
    bar_width: f64,
    levels: Vec<(f64, &'static str)>,
    limit: f64,
    /// Where the bar for the peak stands, if it has one.
    peak: Option<f64>,
    rolls: Vec<(f64, usize)>,
}

#[derive(Clone)]
struct Bar {
    roll: usize,
    x: f64,
    top: f64,
    is_over: bool,
    title: String,
}

impl Plot {
    pub(in crate::report) const TITLE: &str = "The length of the queue at each roll";

    pub(in crate::report) fn new(growth: &Growth) -> Plot {
        let (by_roll, limit) = (&growth.by_roll, Growth::LIMIT);
        // The queue is longest partway through a roll. If only that passes the limit, it gets a bar.
        let is_hidden = by_roll.iter().all(|&count| count <= limit);
        let peak = (is_hidden && growth.peak > limit).then_some(growth.peak);
        let counts: Vec<u64> = by_roll.iter().copied().chain(peak).collect();
        // Half a power of ten to spare at each end: a queue of one still gets a bar.
        let powers = (growth.peak.max(limit) as f64).log10() + 1.0;
        let y = |count: f64| tenths(BOTTOM - (BOTTOM - TOP) * (count.log10() + 0.5) / powers);
        let pitch = (RIGHT - LEFT) / counts.len() as f64;
        let x = |roll: usize| tenths(LEFT + pitch * (roll as f64 + 0.5));

        let bar = |(roll, &count): (usize, &u64)| Bar {
            roll: roll.min(by_roll.len() - 1),
            x: x(roll),
            top: y(count.max(1) as f64),
            is_over: count > limit,
            title: match by_roll.get(roll) {
                Some(_) => format!("Roll {roll}: {}", words::entries(count)),
                None => format!("Peak: {}", words::entries(count)),
            },
        };
        let levels = (0..).map(|level| y(1000f64.powi(level))).zip(LEVELS);
        let mut steps = [1, 2, 5, 10, 20, 50].into_iter();
        let step = steps.find(|step| counts.len() <= step * 10).unwrap_or(100);
        let rolls = (0..by_roll.len()).step_by(step);
        Plot {
            is_file: false,
            bars: counts.iter().enumerate().map(bar).collect(),
            bar_width: tenths(if pitch < 4.0 { pitch } else { pitch * 0.75 }),
            levels: levels.filter(|&(y, _)| y >= TOP).collect(),
            limit: y(limit as f64),
            peak: peak.map(|_| x(by_roll.len())),
            rolls: rolls.map(|roll| (x(roll), roll)).collect(),
        }
    }

    /// The plot as a file of its own.
    pub(in crate::report) fn file(&self) -> String {
        let mut plot = self.clone();
        plot.is_file = true;
        plot.to_string()
    }
}

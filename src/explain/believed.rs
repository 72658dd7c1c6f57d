//! The route that a solver believed in, rebuilt from the moves that it put to use.

use std::collections::{BTreeMap, BTreeSet};

use super::mistake::{self, Mistake, MistakeKind};
use crate::oracle::Failure;
use crate::reference::{Distances, FAR, Step};
use crate::solver::Beliefs;
use crate::{Board, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Believed {
    /// It may start on the wrong square, roll backwards or leave the board.
    pub(crate) route: Vec<Step>,
    pub(crate) ending: Ending,
    /// The number that the solver gave, if any.
    pub(crate) answer: Option<i64>,
    /// The fewest rolls to the last square from where the route ends, if there is a way.
    pub(crate) rolls_left: Option<usize>,
    /// The first bad move, and every illegal one after it but the one below.
    pub(crate) mistakes: Vec<Mistake>,
    /// Whether it goes wrong earlier, and then finishes with a roll past the last square. A smaller
    /// roll would finish too, so that is no part of why it fails.
    pub(crate) overshoots: bool,
    /// The square that the solver was heading for when it gave up, if it had one.
    pub(crate) aim: Option<usize>,
    /// Every move that the solver put to use, on the route or off it.
    pub(super) tried: Vec<Step>,
    is_too_low: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    /// On the last square, or past it.
    Arrived,
    /// Short of the last square, though the solver answered with a number of rolls.
    StoppedShort,
    /// On the furthest square that the solver reached, with no number of rolls to show for it.
    GaveUp,
    /// Back on a square that it has left, or else on the furthest that it reached.
    NeverStops,
}

impl Believed {
    pub(super) fn new(beliefs: Beliefs, failure: &Failure) -> Believed {
        let board = failure.board();
        let last = board.last_square();
        let answer = failure.outcome.last_number();
        let claimed = answer.and_then(|rolls| usize::try_from(rolls).ok());
        let (start, never_stops) = (beliefs.start, failure.outcome == Outcome::Runaway);
        let walk = never_stops.then(|| endless_walk(&beliefs.steps, start));
        let route =
            (walk.flatten()).unwrap_or_else(|| rebuild(&beliefs.steps, start, last, claimed));

        let end = route.last().map_or(1, |step| step.to);
        let map = Distances::of(board);
        let left = |square| (square <= last && map.to_go(square) < FAR).then(|| map.to_go(square));
        let mut believed = Believed {
            ending: match claimed {
                _ if never_stops => Ending::NeverStops,
                _ if end >= last => Ending::Arrived,
                Some(_) => Ending::StoppedShort,
                None => Ending::GaveUp,
            },
            answer,
            rolls_left: left(end),
            mistakes: mistake::find(board, &left, &route),
            overshoots: false,
            aim: beliefs.aim,
            tried: beliefs.steps,
            is_too_low: failure.outcome.is_too_low(failure.expected),
            route,
        };
        let later = &believed.mistakes[believed.decisive_mistakes().len()..];
        believed.overshoots = later.last().is_some_and(|&Mistake { index, kind }| {
            let is_last_move = index + 1 == believed.route.len();
            let finishes = believed.route[index].from < last && end > last;
            kind == MistakeKind::PastLastSquare && is_last_move && finishes
        });
        if believed.overshoots {
            believed.mistakes.pop();
        }
        believed
    }

    /// The first bad move. A wasteful move cannot make an answer too low, so in that case the
    /// first illegal move follows it.
    pub(super) fn decisive_mistakes(&self) -> &[Mistake] {
        let count = match &self.mistakes[..] {
            [] => 0,
            [first, _, ..] if self.is_too_low && !first.is_illegal() => 2,
            _ => 1,
        };
        &self.mistakes[..count]
    }

    /// The first square of a legal route that could have been reached sooner, with the rolls that
    /// the route takes to it and the fewest that do.
    pub(crate) fn first_late_square(&self, board: &Board) -> Option<(usize, usize, usize)> {
        let illegal = self.mistakes.iter().find(|mistake| mistake.is_illegal());
        let legal = &self.route[..illegal.map_or(self.route.len(), |mistake| mistake.index)];
        let map = Distances::of(board);
        let mut squares =
            (legal.iter().zip(1..)).map(|(step, rolls)| (step.to, rolls, map.to_stand(step.to)));
        squares.find(|&(_, rolls, fewest)| fewest < rolls)
    }

    /// What is wrong with the move at this index of the route.
    pub(crate) fn mistake_at(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }

    /// The square on which the route ends.
    pub(crate) fn end(&self) -> usize {
        self.route.last().map_or(1, |step| step.to)
    }
}

/// If the moves are one walk that comes back to a square, that walk.
fn endless_walk(moves: &[Step], start: usize) -> Option<Vec<Step>> {
    let walk = Vec::from_iter(moves.iter().copied().skip_while(|step| step.from != start));
    let end = walk.last()?.to;
    let is_joined = walk.windows(2).all(|pair| pair[0].to == pair[1].from);
    (is_joined && walk.iter().any(|step| step.from == end)).then_some(walk)
}

/// The squares that the beliefs reach at one cost, each with the earliest belief that does.
type Layer = BTreeMap<usize, Option<Step>>;

/// The route to the last square that costs what the solver claimed. Failing that, its cheapest
/// route there, and failing that, the route to the furthest square that it reached.
fn rebuild(moves: &[Step], start: usize, last: usize, claimed: Option<usize>) -> Vec<Step> {
    let layers = layers(moves, start, claimed);
    let ends = layers.iter().enumerate();
    let ends = ends.flat_map(|(cost, layer)| layer.keys().map(move |&square| (cost, square)));
    let best = ends.min_by_key(|&(cost, square)| {
        let short_by = last.saturating_sub(square);
        (short_by, Some(cost) != claimed, cost, square)
    });

    let (mut cost, mut square) = best.unwrap_or((0, start));
    let mut route: Vec<Step> = Vec::new();
    while let Some(step) = layers[cost][&square] {
        match route.last_mut() {
            // A solver may take a jump as a move of its own. The rules make it part of the roll.
            Some(jump) if jump.is_free() && step.landed == step.to => {
                (jump.from, jump.landed) = (step.from, step.landed);
            }
            _ => route.push(step),
        }
        cost -= usize::from(!step.is_free());
        square = step.from;
    }
    route.reverse();
    route
}

/// One layer for each cost, up to the claimed one and for as long as new squares turn up.
fn layers(moves: &[Step], start: usize, claimed: Option<usize>) -> Vec<Layer> {
    // A route that repeats no move is no longer than this, whatever was claimed.
    let wanted = claimed.filter(|&rolls| rolls <= moves.len()).unwrap_or(0);
    let mut seen = BTreeSet::new();
    let mut layers: Vec<Layer> = Vec::new();
    loop {
        let mut layer = Layer::new();
        if layers.is_empty() {
            layer.insert(start, None);
        }
        // A backward search lists a jump before the roll that leads to it, so one pass is not all.
        let mut size = None;
        while size.replace(layer.len()) != Some(layer.len()) {
            for &step in moves {
                let before = if step.is_free() {
                    Some(&layer)
                } else {
                    layers.last()
                };
                if before.is_some_and(|before| before.contains_key(&step.from)) {
                    layer.entry(step.to).or_insert(Some(step));
                }
            }
        }
        let known = seen.len();
        seen.extend(layer.keys().copied());
        if seen.len() == known && layers.len() > wanted {
            return layers;
        }
        layers.push(layer);
    }
}

//! The two recursive searches. Each looks at a square once, which is once too few.

use crate::faults::choices::{Finish, Marks};
use crate::faults::game::{ENDLESS, Edge, Game, SearchEnd};
use crate::solver::Trace;

/// Marks each square for good as it enters it.
pub(super) fn marking(game: &Game, trace: &mut Trace) -> SearchEnd {
    let mut marked = vec![false; game.size()];
    marked[game.first] = true;
    let mut fewest = None;
    let mut path = vec![(game.first, 0, game.edges(game.first).into_iter())];
    while let Some((from, rolls, untried)) = path.last_mut() {
        let Some(edge) = untried.next() else {
            path.pop();
            continue;
        };
        let (from, rolls) = (*from, *rolls + i64::from(edge.cost));
        if edge.to == ENDLESS {
            return SearchEnd::Runaway;
        } else if edge.to != game.goal {
            if !std::mem::replace(&mut marked[key(game, edge)], true) {
                game.record(trace, from, edge);
                path.push((edge.to, rolls, game.edges(edge.to).into_iter()));
            }
        } else if fewest.is_none_or(|fewest| rolls < fewest) {
            game.record(trace, from, edge);
            fewest = Some(rolls);
            if game.choices.finish() != Finish::AtTheVeryEnd {
                break;
            }
        }
    }
    SearchEnd::from(fewest)
}

/// The square under which the search knows a move.
fn key(game: &Game, edge: Edge) -> usize {
    match game.choices.marks() {
        Marks::Landings => edge.landed,
        _ => edge.to,
    }
}

/// Remembers the rolls left from each square. One that is still being worked on counts as a dead end.
pub(super) fn remembering(game: &Game, trace: &mut Trace) -> SearchEnd {
    let mut memo = Memo {
        game,
        trace,
        rolls_left: vec![None; game.size()],
        rolls_left_on_landing: vec![None; game.size()],
        is_endless: false,
    };
    match memo.rolls_left(game.first) {
        _ if memo.is_endless => SearchEnd::Runaway,
        rolls => SearchEnd::from(rolls),
    }
}

/// The outer `None` is a square that has not been looked at.
type Known = Option<Option<i64>>;

struct Memo<'a> {
    game: &'a Game<'a>,
    trace: &'a mut Trace,
    rolls_left: Vec<Known>,
    rolls_left_on_landing: Vec<Known>,
    is_endless: bool,
}

impl Memo<'_> {
    fn rolls_left(&mut self, from: usize) -> Option<i64> {
        self.is_endless |= from == ENDLESS;
        if from == self.game.goal || self.is_endless {
            return Some(0);
        }
        if let Some(known) = self.rolls_left[from] {
            return known;
        }
        self.rolls_left[from] = Some(None);
        let mut best: Option<(i64, Edge)> = None;
        for edge in self.game.edges(from) {
            let rolls = self.after(edge).map(|left| left + i64::from(edge.cost));
            if let Some(rolls) = rolls.filter(|&rolls| best.is_none_or(|best| rolls < best.0)) {
                best = Some((rolls, edge));
                if self.game.choices.writes_memo_early {
                    self.rolls_left[from] = Some(Some(rolls));
                }
            }
        }
        let (rolls, edge) = best?;
        self.game.record(self.trace, from, edge);
        *self.rolls_left[from].insert(Some(rolls))
    }

    fn after(&mut self, edge: Edge) -> Option<i64> {
        if key(self.game, edge) == edge.to {
            return self.rolls_left(edge.to);
        }
        if self.rolls_left_on_landing[edge.landed].is_none() {
            self.rolls_left_on_landing[edge.landed] = Some(None);
            self.rolls_left_on_landing[edge.landed] = Some(self.rolls_left(edge.to));
        }
        self.rolls_left_on_landing[edge.landed].flatten()
    }
}

//! Finds a smaller board that fails in the same way.
//!
//! Named passes propose candidates, and one gate lets through those that are valid, smaller and
//! new. The shrinker never tests a solver itself: it hands out a candidate and is told if it failed.
//! That is the shape of proptest's `ValueTree`, so a hunt and the strategy shrink alike.

mod edits;
mod fewer;
mod fresh;
mod lower;
mod size;

use std::collections::HashSet;

use crate::board::Board;
use crate::solver::Solver;
use edits::Candidate;
pub use size::Size;

/// Proposes candidates, likeliest first, for one site of a board: a jump, say, or a pair of them.
/// Sites count from 0, and `None` means that there are no more.
type Pass = fn(&Board, usize) -> Option<Vec<Candidate>>;

/// Those that remove the most for the fewest runs come first.
const PASSES: &[Pass] = &[
    fewer::keep_the_route,
    fewer::drop_jumps,
    fewer::cut_rows,
    fewer::merge_jumps,
    fresh::lone_chain,
    fresh::smaller_side,
    fresh::fewer_jumps,
    fewer::trade_two_for_one,
    fresh::lowest_squares,
    lower::sort_jumps,
    fresh::shorter_route,
    lower::slide_stretch,
    lower::slide_jump,
    lower::move_endpoint,
    lower::slide_two_endpoints,
    lower::swap_endpoints,
];

/// How many passes at the head of the list only take things away, in a few runs each.
const CHEAP_PASSES: usize = 3;

pub(crate) struct Shrinker<'a> {
    best: Board,
    size: Size,
    runaway: Option<&'a dyn Solver>,
    /// Every candidate handed out, so that none is run twice.
    tried: HashSet<Board>,
    pass: usize,
    site: usize,
    /// What is left of this site's candidates, if the pass has been asked for them.
    waiting: Option<std::vec::IntoIter<Candidate>>,
    improved_this_round: bool,
}

impl<'a> Shrinker<'a> {
    /// Starts from a board that fails. For `runaway`, see [`Size::new`].
    pub(crate) fn new(board: Board, runaway: Option<&'a dyn Solver>) -> Self {
        Shrinker {
            size: Size::new(&board, runaway),
            best: board,
            runaway,
            tried: HashSet::new(),
            pass: 0,
            site: 0,
            waiting: None,
            improved_this_round: false,
        }
    }

    /// The smallest board known to fail.
    pub(crate) fn best(&self) -> &Board {
        &self.best
    }

    /// The next board to try, or `None` once a whole round of the passes has found nothing.
    pub(crate) fn propose(&mut self) -> Option<Board> {
        loop {
            let candidate = self.next_candidate()?;
            if let Some(board) = self.consider(candidate) {
                return Some(board);
            }
        }
    }

    /// Takes the board last proposed, which failed too, as the smallest so far.
    pub(crate) fn accept(&mut self, board: Board) {
        let shape = |board: &Board| (board.side(), board.jumps().len());
        // With a jump or a row gone, the cheap passes are likely to work again.
        if self.pass >= CHEAP_PASSES && shape(&board) < shape(&self.best) {
            (self.pass, self.site) = (0, 0);
        }
        self.size = Size::new(&board, self.runaway);
        self.best = board;
        self.waiting = None;
        self.improved_this_round = true;
    }

    /// Shrinks to the end, or for `most` runs, and returns the smallest board that `fails`.
    pub(crate) fn run(mut self, most: usize, mut fails: impl FnMut(&Board) -> bool) -> Board {
        for _ in 0..most {
            match self.propose() {
                Some(candidate) if fails(&candidate) => self.accept(candidate),
                Some(_) => {}
                None => break,
            }
        }
        self.best
    }

    /// The gate: lets a candidate through if it is valid, smaller and new.
    fn consider(&mut self, (side, jumps): Candidate) -> Option<Board> {
        let board = Board::with_side(self.best.rules(), side, jumps).ok()?;
        let is_worth_a_run =
            Size::new(&board, self.runaway) < self.size && self.tried.insert(board.clone());
        is_worth_a_run.then_some(board)
    }

    fn next_candidate(&mut self) -> Option<Candidate> {
        loop {
            if let Some(waiting) = &mut self.waiting {
                match waiting.next() {
                    Some(candidate) => return Some(candidate),
                    None => self.site += 1,
                }
            }
            if self.pass == PASSES.len() {
                if !std::mem::take(&mut self.improved_this_round) {
                    return None;
                }
                self.pass = 0;
            }
            self.waiting = PASSES[self.pass](&self.best, self.site).map(Vec::into_iter);
            if self.waiting.is_none() {
                (self.pass, self.site) = (self.pass + 1, 0);
            }
        }
    }
}

#[cfg(test)]
mod tests;

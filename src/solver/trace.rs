//! Records what a port believed while it ran, so that a report can show its route.

use std::collections::HashSet;

/// A move that a solver put to use. Nothing says that it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Belief {
    /// One roll from `from` lands on `landed`, and leaves the player on `to`.
    Roll {
        from: usize,
        landed: usize,
        to: usize,
    },
    /// The player moves from `from` to `to` at no cost.
    Free { from: usize, to: usize },
}

/// Each distinct belief, in the order of its first use. The default records nothing.
#[derive(Default)]
pub(crate) struct Trace(Option<(Vec<Belief>, HashSet<Belief>)>);

impl Trace {
    pub(crate) fn recording() -> Trace {
        Trace(Some(Default::default()))
    }

    #[inline]
    pub(crate) fn roll(&mut self, from: usize, landed: usize, to: usize) {
        if self.0.is_some() {
            self.record(Belief::Roll { from, landed, to });
        }
    }

    #[inline]
    pub(crate) fn free(&mut self, from: usize, to: usize) {
        if self.0.is_some() {
            self.record(Belief::Free { from, to });
        }
    }

    #[cold]
    fn record(&mut self, belief: Belief) {
        if let Some((beliefs, seen)) = &mut self.0
            && seen.insert(belief)
        {
            beliefs.push(belief);
        }
    }

    pub(crate) fn into_beliefs(self) -> Vec<Belief> {
        self.0.unwrap_or_default().0
    }
}

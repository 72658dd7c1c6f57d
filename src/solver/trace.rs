//! Records what a solver believed while it ran, so that a report can show its route.

use std::collections::HashSet;

use crate::reference::Step;

/// What a solver did on one board. Nothing says that it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beliefs {
    /// Each move that it put to use, in the order of first use. One that costs no roll has
    /// `landed == from`.
    pub(crate) steps: Vec<Step>,
    /// The square that it was heading for when it gave up.
    pub(crate) aim: Option<usize>,
    /// The square that it starts on.
    pub(crate) start: usize,
}

/// The default records nothing.
#[derive(Default)]
pub(crate) struct Trace(Option<(Beliefs, HashSet<Step>)>);

impl Trace {
    pub(crate) fn recording() -> Trace {
        let (steps, aim, start) = (Vec::new(), None, 1);
        Trace(Some((Beliefs { steps, aim, start }, HashSet::new())))
    }

    /// For a solver that may not start on square 1.
    pub(crate) fn start(&mut self, square: usize) {
        if let Some((beliefs, _)) = &mut self.0 {
            beliefs.start = square;
        }
    }

    /// One roll from `from` lands on `landed`, and leaves the player on `to`. A jump that costs a
    /// roll of its own is `roll(start, end, end)`.
    #[inline]
    pub(crate) fn roll(&mut self, from: usize, landed: usize, to: usize) {
        if self.0.is_some() {
            self.record(Step { from, landed, to });
        }
    }

    /// The player moves from `from` to `to` at no cost.
    #[inline]
    pub(crate) fn free(&mut self, from: usize, to: usize) {
        self.roll(from, from, to);
    }

    /// The solver sees no way to the square `aim`, and stops.
    pub(crate) fn give_up(&mut self, aim: usize) {
        if let Some((beliefs, _)) = &mut self.0 {
            beliefs.aim = Some(aim);
        }
    }

    #[cold]
    fn record(&mut self, step: Step) {
        if let Some((beliefs, seen)) = &mut self.0
            && seen.insert(step)
        {
            beliefs.steps.push(step);
        }
    }

    /// `None` if no move was recorded.
    pub(crate) fn into_beliefs(self) -> Option<Beliefs> {
        let (beliefs, _) = self.0?;
        (!beliefs.steps.is_empty()).then_some(beliefs)
    }
}

//! The inputs of a search, in order, in batches for the threads.

use std::ops::Range;

use super::plan::Plan;
use crate::Board;

/// Some boards for one thread to try.
#[derive(Default)]
pub(super) struct Batch {
    /// Their places in the search, counted from 0.
    pub(super) numbers: Range<u64>,
    /// The boards, if the caller listed them as the cases of one input. Otherwise each number
    /// stands for that board of the seed's sequence, which the thread makes for itself.
    pub(super) listed: Option<Vec<Board>>,
}

pub(super) struct Inputs<'a> {
    listed: Option<Box<dyn Iterator<Item = Vec<Board>> + Send + 'a>>,
    /// The numbers that the budget has left.
    numbers: Range<u64>,
}

impl<'a> Inputs<'a> {
    pub(super) fn generated(plan: &Plan) -> Self {
        Inputs {
            listed: None,
            numbers: 0..plan.boards.unwrap_or(u64::MAX),
        }
    }

    pub(super) fn listed(
        inputs: impl Iterator<Item = Vec<Board>> + Send + 'a,
        plan: &Plan,
    ) -> Self {
        Inputs {
            listed: Some(Box::new(inputs.fuse())),
            ..Inputs::generated(plan)
        }
    }
}

impl Iterator for Inputs<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let Range { start, end } = self.numbers;
        if start == end {
            return None;
        }
        let (size, listed) = match &mut self.listed {
            // Batches grow with the work done, so that even a slow solver ends close to its time.
            None => ((start / 64).clamp(1, 1024).min(end - start), None),
            Some(inputs) => {
                let mut cases = inputs.next()?;
                let size = (cases.len() as u64).min(end - start);
                cases.truncate(size as usize);
                (size, Some(cases))
            }
        };
        self.numbers.start += size;
        Some(Batch {
            numbers: start..start + size,
            listed,
        })
    }
}

//! What a hunt hands back: a shrunk failure for each way in which the solver fails.

use crate::oracle::Failure;
use crate::shrink::Size;
use crate::solver::Limit;
use crate::way::Way;

/// A failure as it is to be shown: shrunk and confirmed, unless that was skipped or interrupted.
#[derive(Clone, Debug)]
pub struct Minimized {
    pub failure: Failure,
    pub way: Way,
    /// How common its way is, if that was measured.
    pub share: Option<Share>,
    /// The runs that shrinking took.
    pub runs: u64,
    /// Whether it came again at the end, in a run with no shortcuts.
    pub is_confirmed: bool,
    /// Whether the solver gave different results on the final input.
    pub varies: bool,
    /// What stopped shrinking, if it had candidates left to try.
    pub cut_short: Option<Limit>,
}

/// How many of the uniform boards that were tried fail in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub failures: u64,
    pub boards: u64,
}

/// One shrunk failure for each way in which a solver was seen to fail.
#[derive(Clone, Debug)]
pub struct Ways {
    pub(super) all: Vec<Minimized>,
    pub(super) first: Way,
}

impl Ways {
    /// The commonest comes first.
    pub fn all(&self) -> &[Minimized] {
        &self.all
    }

    /// The one that the search met first, or was given.
    pub fn first_found(&self) -> &Minimized {
        let first = self.all.iter().find(|found| found.way == self.first);
        first.expect("it is always kept")
    }

    /// How many uniform boards fail in any way, if that was measured.
    pub fn share(&self) -> Option<Share> {
        let shares = self.all.iter().filter_map(|found| found.share);
        shares.reduce(|sum, share| Share {
            failures: sum.failures + share.failures,
            ..sum
        })
    }

    /// The smallest with the verdict of the first found.
    pub fn smallest(&self) -> &Minimized {
        let first = self.first_found();
        let alike =
            (self.all.iter()).filter(|found| found.failure.verdict() == first.failure.verdict());
        let size = |found: &&Minimized| {
            let failure = &found.failure;
            (failure.cases.len(), Size::new(failure.board(), None))
        };
        alike.min_by_key(size).unwrap_or(first)
    }
}

impl From<Minimized> for Ways {
    fn from(only: Minimized) -> Ways {
        Ways {
            first: only.way.clone(),
            all: vec![only],
        }
    }
}

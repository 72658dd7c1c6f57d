//! Sorts the ways in which a solver fails into stories: one for each cause.
//!
//! One flaw can make an answer too low on one board and too high on the next. Those are symptoms,
//! and share a story. Ways whose cause is not known may be different bugs, so each has its own.

use std::cmp::Reverse;

use super::assemble::{Account, FailureReport};
use super::counterexample::Counterexample;
use super::words;
use crate::catalogue::KnownFault;
use crate::diagnose::{Diagnosis, Watched};
use crate::explain::Explanation;
use crate::hunt::Share;
use crate::text::one_line;

/// A board that is shown in full, and the other ways that have the same cause.
pub(super) struct Story<'a> {
    pub(super) found: &'a Counterexample,
    pub(super) diagnosis: &'a Diagnosis,
    /// A diagnosis is of the whole solver. These are its faults that show on this board and, in the
    /// first story, those that show on none.
    pub(super) faults: Vec<KnownFault>,
    pub(super) explanation: &'a Explanation,
    pub(super) symptoms: Vec<&'a Counterexample>,
    /// What the reader should know first. Only a report's first story has any.
    pub(super) notes: &'a [String],
}

impl<'a> Story<'a> {
    fn new(account: &'a Account) -> Story<'a> {
        let (found, diagnosis) = (&account.found, &account.diagnosis);
        Story {
            found,
            diagnosis,
            faults: match found.has_the_right_number() {
                true => Vec::new(),
                false => (diagnosis.clone().of_this_board(found.failure.board())).faults,
            },
            explanation: &account.explanation,
            symptoms: Vec::new(),
            notes: &[],
        }
    }

    /// The lines of a program that were seen to go wrong on its board.
    fn lines(&self) -> Vec<usize> {
        (self.found.watched.as_ref()).map_or(Vec::new(), Watched::numbers)
    }

    fn has_the_cause_of(&self, other: &Story) -> bool {
        let is_right = |story: &Story| story.found.has_the_right_number();
        match [self.lines(), other.lines()] {
            _ if is_right(self) != is_right(other) => false,
            [ours, theirs] if !ours.is_empty() && !theirs.is_empty() => ours == theirs,
            _ => self.faults.len() == 1 && self.faults == other.faults,
        }
    }

    /// What it is about, in words that can follow "it".
    pub(super) fn summary(&self) -> &str {
        let marked = self.explanation.flaw.as_ref();
        marked.map_or(&self.found.way, |marked| marked.flaw.summary)
    }

    /// That as a sentence, with how common it is.
    pub(super) fn in_a_line(&self) -> String {
        words::with_share(format!("It {}", one_line(self.summary())), self.share()) + "."
    }

    /// The uniform boards on which any of its symptoms shows.
    pub(super) fn share(&self) -> Option<Share> {
        let shares = self.symptoms.iter().filter_map(|symptom| symptom.share);
        let add = |sum: Share, share: Share| Share {
            failures: sum.failures + share.failures,
            ..sum
        };
        Some(shares.fold(self.found.share?, add))
    }
}

impl FailureReport {
    /// There is at least one. The commonest comes first, unless the report is to open with its
    /// main way.
    pub(super) fn stories(&self) -> Vec<Story<'_>> {
        let mut ways = Vec::from_iter(&self.ways);
        if self.opens_with_main {
            ways[..=self.main].rotate_right(1);
        }
        let mut stories: Vec<Story> = Vec::new();
        for story in ways.into_iter().map(Story::new) {
            let told = (stories.iter_mut()).find(|told| told.has_the_cause_of(&story));
            match told {
                Some(told) => told.symptoms.push(story.found),
                None => stories.push(story),
            }
        }
        stories[usize::from(self.opens_with_main)..]
            .sort_by_key(|story| Reverse(story.share().map(|share| share.failures)));
        stories[0].notes = &self.notes;
        for &fault in &self.main().diagnosis.faults {
            if !stories.iter().any(|story| story.faults.contains(&fault)) {
                stories[0].faults.push(fault);
            }
        }
        stories
    }
}

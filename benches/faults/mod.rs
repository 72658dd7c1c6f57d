//! Solvers that each have one rare fault. They are not in the catalogue: they measure whether the
//! generators, the shrinker and the suites deal with faults that they do not know.
//!
//! A model wrote them without sight of the generators. Each had to be a plausible mistake that
//! fewer than 1 in 1,000 uniform boards show.

mod common;
mod fault;
mod held_out;
mod tuned;

pub use fault::RareFault;

/// Each group's name and faults. The last is the one that the generators were never tuned on.
pub fn groups() -> impl Iterator<Item = (&'static str, &'static [RareFault])> {
    let held_out = ("held_out", held_out::FAULTS);
    tuned::KINDS.iter().copied().chain([held_out])
}

pub fn all() -> impl Iterator<Item = &'static RareFault> {
    groups().flat_map(|(_, faults)| faults)
}

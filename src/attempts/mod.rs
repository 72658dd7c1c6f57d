//! The attempts from the two blog posts, one to a file. `docs/attempts.md` says how to add one.
//!
//! Each port follows its original's control flow, accidents included, and shares no move logic
//! with the reference or with another port. The board's last square takes the place of the literal 100.
//! The calls on `trace` are ours: they record the run for a report, and change nothing.

mod attempt;
mod distance_bfs;
mod flag_bfs;
mod flaw;
mod greedy;
mod mark_only;
mod reverse_bfs;
mod roll_then_jump;
mod table_bfs;
#[cfg(test)]
mod tests;
mod visited_start;
mod zero_cost_bfs;

pub(crate) use attempt::Attempt;
pub(crate) use flaw::Flaw;

/// In the order of the posts. A new one goes last.
pub(crate) static ALL: &[&Attempt] = &[
    &greedy::ATTEMPT,
    &reverse_bfs::ATTEMPT,
    &zero_cost_bfs::ATTEMPT,
    &distance_bfs::ATTEMPT,
    &flag_bfs::ATTEMPT,
    &table_bfs::ATTEMPT,
    &visited_start::ATTEMPT,
    &roll_then_jump::ATTEMPT,
    &mark_only::ATTEMPT,
];

//! The nine attempts from the two blog posts, one to a file.
//!
//! Each port follows its original's control flow, accidents included, and shares no move logic
//! with the reference or with another port. The board's last square stands in for the literal 100.
//! The calls on `trace` are ours: they record the run for a report, and change nothing.

pub(crate) mod distance_bfs;
pub(crate) mod flag_bfs;
pub(crate) mod greedy;
pub(crate) mod mark_only;
pub(crate) mod reverse_bfs;
pub(crate) mod roll_then_jump;
pub(crate) mod table_bfs;
pub(crate) mod visited_start;
pub(crate) mod zero_cost_bfs;

use std::collections::VecDeque;

/// A queue of one entry, with room for a usual search. Growing it a step at a time would make
/// threads wait for each other inside the allocator.
fn queue_of<T>(first: T) -> VecDeque<T> {
    let mut queue = VecDeque::with_capacity(56);
    queue.push_back(first);
    queue
}

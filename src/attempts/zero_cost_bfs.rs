//! `zero-cost-bfs`: the second solution that the HackerRank post quotes, and the one it prefers.
//!
//! A roll is an edge of cost 1 and a jump an edge of cost 0, and a plain queue searches both.
//! Ladder 5→10 with snake 3→2 breaks it: square 10 is reached on foot in two rolls before the
//! ladder's turn comes, so it says 17 for 16.

use super::attempt::{About, Attempt, HACKERRANK_POST, queue_of};
use super::flaw::Flaw;
use super::reverse_bfs::TAKES_A_SECOND_JUMP;
use crate::solver::Trace;
use crate::{Board, Outcome, Rules, Verdict};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    let mut graph = vec![None; last + 1];
    for jump in board.jumps() {
        graph[jump.start] = Some(jump.end);
    }

    let mut queue = queue_of(1);
    let mut costs = vec![0; last + 1];
    // The original's set starts with the number 1 and is only ever asked about strings, so square
    // 1 starts out unvisited.
    let mut visited = vec![false; last + 1];

    while let Some(square) = queue.pop_front() {
        // FLAW: it takes a second jump, if the one that brought it here ends on another.
        let (neighbours, cost) = match graph[square] {
            // FLAW: it makes a jump a free move, which then waits behind dearer ones in the queue.
            Some(end) => (end..=end, 0),
            None => (square + 1..=square + 6, 1),
        };

        for neighbour in neighbours {
            if !visited[neighbour] {
                costs[neighbour] = costs[square] + cost;
                visited[neighbour] = true;
                queue.push_back(neighbour);
                match cost {
                    0 => trace.free(square, neighbour),
                    _ => trace.roll(square, neighbour, neighbour),
                }
            }
            if neighbour == last {
                return Outcome::Answer(costs[neighbour]);
            }
        }
    }
    Outcome::Answer(-1)
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "zero-cost-bfs",
    summary: "Queues a jump as a free move, behind the rolls",
    own_rules: Rules::HackerRank,
    flaws: &[
        TAKES_A_SECOND_JUMP,
        Flaw {
            summary: "makes a jump a free move",
            rules: Rules::ALL,
            verdict: Verdict::WrongAnswer,
            // It has missed the cheapest route among its own moves.
            explains: |_| true,
            text: "A breadth-first search is right only while its queue is in order of cost. \
                   This one makes a jump a free move of its own, and puts it at the back of \
                   the queue. Dearer routes overtake it, and the first to reach a square \
                   keeps it.",
            repair: "Take the jump as part of the roll that lands on it, so that every move \
                     costs one.",
        },
    ],
    solve,
    growth: None,
    about: About {
        idea: "Search breadth-first, with a roll as a move that costs 1 and a jump as a move \
               of its own that costs 0.",
        why_it_works: &[],
        origin: HACKERRANK_POST,
        is_reconstruction: false,
        belief: "The post quotes it from someone else. The post's author believed it correct, \
                 and liked it best because it treats rolls and jumps alike.",
        source: include_str!("zero_cost_bfs.rs"),
        patch: Some(PATCH),
    },
};

const PATCH: &str = "
     let mut visited = vec![false; last + 1];
+    visited[1] = true;
@@
-        let (neighbours, cost) = match graph[square] {
-            Some(end) => (end..=end, 0),
-            None => (square + 1..=square + 6, 1),
-        };
+        let landings = square + 1..=square + 6;
+        let (neighbours, cost) = (landings.map(|at| graph[at].unwrap_or(at)), 1);
";

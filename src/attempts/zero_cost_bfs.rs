//! `zero-cost-bfs`: the second solution that the HackerRank post quotes, and the one it prefers.
//!
//! A roll is an edge of cost 1 and a jump an edge of cost 0, and a plain queue searches both.
//! Ladder 5→10 with snake 3→2 breaks it: square 10 is reached on foot in two rolls before the
//! ladder's turn comes, so it says 17 for 16.

use super::attempt::{About, Attempt, HACKERRANK_POST, queue_of};
use crate::solver::{Flaw, Trace};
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
        let (neighbours, cost) = match graph[square] {
            Some(end) => (end..=end, 0),
            None => (square + 1..=square + 6, 1),
        };

        for neighbour in neighbours {
            if !visited[neighbour] {
                costs[neighbour] = costs[square] + cost;
                visited[neighbour] = true;
                // FLAW: a free move waits at the back of the queue, behind dearer ones.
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
        Flaw {
            rules: &[Rules::Baekjoon, Rules::HackerRank],
            verdict: Verdict::WrongAnswer,
            text: "A breadth-first search is right only while its queue is in order of cost. \
                   This one makes a jump a free move of its own, and puts it at the back of \
                   the queue. Dearer routes overtake it, and the first to reach a square \
                   keeps it.",
            repair: "Take the jump as part of the roll that lands on it, so that every move \
                     costs one.",
        },
        Flaw {
            rules: &[Rules::LeetCode],
            verdict: Verdict::WrongAnswer,
            text: "It makes a jump a free move of its own, at the back of the queue, so \
                   dearer routes overtake it. It also takes a second jump where the first \
                   ends on one, which LeetCode forbids.",
            repair: "Take one jump as part of the roll that lands on it, so that every move \
                     costs one.",
        },
    ],
    solve,
    growth: None,
    about: About {
        idea: "Search breadth-first, with a roll as a move that costs 1 and a jump as a move \
               of its own that costs 0.",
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

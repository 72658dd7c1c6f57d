//! `reverse-bfs`: the first of two solutions by others that the HackerRank post quotes.
//!
//! It searches backwards from the last square, and lowers a square's count whenever it finds a
//! better one. It is sound while no two jumps share a square. Under LeetCode's rules they may.

use super::attempt::{About, Attempt, HACKERRANK_POST};
use super::flaw::Flaw;
use crate::solver::Trace;
use crate::{Board, Outcome, Rules, Verdict};

const FAR: i64 = 1_000_000;

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    let mut end_of = vec![None; last + 1];
    let mut start_of = vec![None; last + 1];
    for jump in board.jumps() {
        end_of[jump.start] = Some(jump.end);
        // FLAW: it remembers one jump for each end: the later replaces the earlier.
        start_of[jump.end] = Some(jump.start);
    }

    let mut rolls_left = vec![FAR; last + 1];
    rolls_left[last] = 0;

    let mut frontier = vec![last];
    while !frontier.is_empty() {
        let mut improved = Vec::with_capacity(32);
        for square in frontier {
            for before in square.saturating_sub(6).max(1)..square {
                if end_of[before].is_some() {
                    continue;
                }
                if rolls_left[before] <= rolls_left[square] + 1 {
                    continue;
                }
                rolls_left[before] = rolls_left[square] + 1;
                improved.push(before);
                trace.roll(before, square, square);
            }

            // FLAW: it takes a second jump, if this square is both an end and a start.
            if let Some(start) = start_of[square]
                && rolls_left[start] > rolls_left[square]
            {
                rolls_left[start] = rolls_left[square];
                improved.push(start);
                trace.free(start, square);
            }
        }
        frontier = improved;
    }

    Outcome::Answer(if rolls_left[1] < FAR {
        rolls_left[1]
    } else {
        -1
    })
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "reverse-bfs",
    summary: "Searches backwards from the last square",
    own_rules: Rules::HackerRank,
    flaws: &[
        TAKES_A_SECOND_JUMP,
        Flaw {
            summary: "remembers one jump for each end",
            rules: &[Rules::LeetCode],
            verdict: Verdict::WrongAnswer,
            // It lowers a count as often as need be, so only a lost jump can cost it a route.
            explains: |_| true,
            text: "To follow a jump backwards, it looks up the start by the end. Its table has \
                   room for one start, so where two jumps share an end, one of them is lost.",
            repair: "Keep a list of starts for each end.",
        },
    ],
    solve,
    growth: None,
    about: About {
        idea: "Work backwards from the last square, and lower a square's count of rolls \
               whenever a better one turns up.",
        why_it_works: &[
            "A square's count is the fewest rolls from there to the last square. That does not \
             depend on how you got there, so the counts can be worked out from the end. The last \
             square's is 0, and square 1's is the answer.",
            "It follows each move in reverse. If a square's count is 2, each of the six before it \
             is one roll further, and needs at most 3. It skips those where a jump starts, since \
             nobody rolls from there. A jump's start gets the count of its end instead, with \
             nothing added: to land on the one is to stand on the other.",
            "Every count is the length of a real route, so none is too low. And a square whose \
             count drops is looked at again, so the search ends only when no move can lower any \
             count. Then none is too high. That second look is what zero-cost-bfs lacks.",
            "All this takes for granted that no two jumps share a square, as HackerRank and \
             Baekjoon promise. LeetCode does not.",
        ],
        origin: HACKERRANK_POST,
        is_reconstruction: false,
        belief: "The post quotes it from someone else as a correct solution, which under \
                 HackerRank's rules it is.",
        source: include_str!("reverse_bfs.rs"),
        patch: None,
    },
};

pub(super) const TAKES_A_SECOND_JUMP: Flaw = Flaw {
    summary: "takes a second jump",
    rules: &[Rules::LeetCode],
    verdict: Verdict::WrongAnswer,
    explains: |run| run.comes_of_chained_jumps(),
    text: "It assumes that nobody ever stands on a jump's start. But where one jump ends on the \
           start of another, the player stays there, and rolls. It takes the second jump instead. \
           So it finds short cuts that do not exist, and loses good moves that end on a snake's head.",
    repair: "Take at most one jump, as part of the roll that lands on it.",
};

//! What each of the posts' attempts does under each rule set. The differential tests measure it.

use super::{Entry, Flaw};
use crate::Rules::{self, Baekjoon, HackerRank, LeetCode};
use crate::Verdict::{NoAnswer, Runaway, WrongAnswer};
use crate::attempts::*;
use crate::solver::{Leak, count_queue};

const ONE_MARK_FOR_TWO_THINGS: Flaw = Flaw {
    rules: &[LeetCode],
    verdict: WrongAnswer,
    text: "It keeps one visited mark for two different things: rolling onto a square, and coming \
           to rest on it. Where one jump ends on the start of another, the first of the two to \
           happen hides the second, and a move is lost.",
    repair: "Work out where the move ends first, then test and mark only that square.",
};

const REQUEUES_JUMP_ENDS: &[Flaw] = &[
    Flaw {
        rules: Rules::ALL,
        verdict: Runaway,
        text: "It tests whether the square it rolled onto is visited, but marks the square where \
               the jump ends. A jump's start is never marked, so every roll onto it queues the \
               end again. Where ends lie just before starts, the copies make more copies.",
        repair: "Take the jump first, then skip the move if the square where it ends is visited.",
    },
    Flaw {
        rules: &[HackerRank, LeetCode],
        verdict: NoAnswer,
        text: "When its queue empties before it finds the last square, it comes to the end of its \
               function with nothing to return. Baekjoon promises a way up; this judge does not.",
        repair: "Return -1 after the loop.",
    },
    ONE_MARK_FOR_TWO_THINGS,
];

pub(super) static ATTEMPTS: [Entry; 9] = [
    Entry {
        name: "greedy",
        summary: "Chases the highest ladders and never takes a snake",
        own_rules: HackerRank,
        flaws: &[Flaw {
            rules: Rules::ALL,
            verdict: WrongAnswer,
            text: "It plans one route in advance: the ladder with the highest top, then whichever \
                   fit below that. With no ladder left it aims exactly six squares ahead, and \
                   gives up if a snake is there. It never compares routes, never takes a snake, \
                   and ignores a ladder that it lands on by accident.",
            repair: "Search breadth-first over all six rolls, instead of choosing ladders ahead.",
        }],
        solve: greedy::solve,
        growth: None,
        forms: None,
    },
    Entry {
        name: "reverse-bfs",
        summary: "Searches backwards from the last square",
        own_rules: HackerRank,
        flaws: &[Flaw {
            rules: &[LeetCode],
            verdict: WrongAnswer,
            text: "It assumes that no two jumps share a square. It remembers one jump for each \
                   end, and it treats a jump that ends on another's start as taking both.",
            repair: "Search forwards, and take at most one jump as part of each roll.",
        }],
        solve: reverse_bfs::solve,
        growth: None,
        forms: None,
    },
    Entry {
        name: "zero-cost-bfs",
        summary: "Queues a jump as a free move, behind the rolls",
        own_rules: HackerRank,
        flaws: &[
            Flaw {
                rules: &[Baekjoon, HackerRank],
                verdict: WrongAnswer,
                text: "A breadth-first search is right only while its queue is in order of cost. \
                       This one makes a jump a free move of its own, and puts it at the back of \
                       the queue. Dearer routes overtake it, and the first to reach a square \
                       keeps it.",
                repair: "Take the jump as part of the roll that lands on it, so that every move \
                         costs one.",
            },
            Flaw {
                rules: &[LeetCode],
                verdict: WrongAnswer,
                text: "It makes a jump a free move of its own, at the back of the queue, so \
                       dearer routes overtake it. It also takes a second jump where the first \
                       ends on one, which LeetCode forbids.",
                repair: "Take one jump as part of the roll that lands on it, so that every move \
                         costs one.",
            },
        ],
        solve: zero_cost_bfs::solve,
        growth: None,
        forms: None,
    },
    Entry {
        name: "distance-bfs",
        summary: "Keeps the fewest rolls to each square",
        own_rules: Baekjoon,
        flaws: &[],
        solve: distance_bfs::solve,
        growth: None,
        forms: None,
    },
    Entry {
        name: "flag-bfs",
        summary: "Scans the jumps on each roll, and queues an end every time",
        own_rules: Baekjoon,
        flaws: REQUEUES_JUMP_ENDS,
        solve: flag_bfs::solve,
        growth: Some(|board| count_queue(board, Leak::TestsTheLanding)),
        forms: None,
    },
    Entry {
        name: "table-bfs",
        summary: "Looks jumps up in a table, and queues an end every time",
        own_rules: Baekjoon,
        flaws: REQUEUES_JUMP_ENDS,
        solve: table_bfs::solve,
        growth: Some(|board| count_queue(board, Leak::TestsTheLanding)),
        forms: None,
    },
    Entry {
        name: "visited-start",
        summary: "Reconstruction: marks a jump's start and queues it",
        own_rules: Baekjoon,
        flaws: &[Flaw {
            rules: Rules::ALL,
            verdict: WrongAnswer,
            text: "When a roll lands on a snake's head or a ladder's base, it queues the jump's \
                   end, and then queues the start as well. Later it rolls on from there, as if \
                   the jump were a choice. Nobody who lands on a jump can stay.",
            repair: "When a roll lands on a jump, queue only the jump's end.",
        }],
        solve: visited_start::solve,
        growth: None,
        forms: None,
    },
    Entry {
        name: "roll-then-jump",
        summary: "Reconstruction: queues all six rolls, and jumps afterwards",
        own_rules: Baekjoon,
        flaws: &[Flaw {
            rules: Rules::ALL,
            verdict: WrongAnswer,
            text: "It queues all six rolls from a square before it looks for a jump there. So it \
                   rolls on from snake heads and ladder bases, where nobody can stand, and a \
                   jump's end joins the queue late, behind squares that cost more.",
            repair: "Take the jump as part of the roll that lands on it, before queueing anything.",
        }],
        solve: roll_then_jump::solve,
        growth: None,
        forms: None,
    },
    Entry {
        name: "mark-only",
        summary: "Reconstruction: marks a jump's start without queueing it",
        own_rules: LeetCode,
        flaws: &[ONE_MARK_FOR_TWO_THINGS],
        solve: mark_only::solve,
        growth: None,
        forms: None,
    },
];

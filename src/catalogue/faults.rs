//! The faults that people's solutions have. The differential tests measure where each one shows.

use super::{Entry, Flaw, Forms};
use crate::Rules::{self, Baekjoon, HackerRank, LeetCode};
use crate::Verdict;
use crate::faults::{moves, order, reading};
use crate::solver::{Leak, Trace, count_queue};

const ALL: &[Rules] = Rules::ALL;
const OPEN_CORNERS: &[Rules] = &[HackerRank, LeetCode];

/// An entry with one flaw, which is a wrong answer. Its own rules are the first that show it.
macro_rules! fault {
    ($name:literal, $rules:expr, $solve:expr, $summary:literal, $text:literal, $repair:literal $(,)?) => {
        Entry {
            name: $name,
            summary: $summary,
            own_rules: $rules[0],
            flaws: &[Flaw {
                rules: $rules,
                verdict: Verdict::WrongAnswer,
                text: $text,
                repair: $repair,
            }],
            solve: $solve,
            growth: None,
            forms: None,
        }
    };
}

impl Entry {
    const fn with_forms(self, forms: Forms) -> Entry {
        Entry {
            forms: Some(forms),
            ..self
        }
    }
}

pub(super) static FAULTS: &[Entry] = &[
    fault!(
        "ladder-optional", ALL, moves::ladder_optional,
        "May decline a ladder",
        "It lets the player land on a ladder's base and stay there. That pays when the ladder \
         would carry the player past a better one, but the rules give no choice.",
        "When a roll lands on a ladder's base, queue only its top.",
    ),
    fault!(
        "snakes-ignored", ALL, reading::snakes_ignored,
        "Reads the snakes and never uses them",
        "It plays as if there were no snakes, so it stands on their heads, and misses the routes \
         on which a snake helps.",
        "Put the snakes in the same table as the ladders.",
    ),
    fault!(
        "snakes-as-walls", ALL, moves::snakes_as_walls,
        "Never lands on a snake's head",
        "It avoids every snake. But a snake can be the best move: it may drop the player just \
         before a ladder that is otherwise far away.",
        "Treat a snake like a ladder: land on it, and queue its tail.",
    ),
    fault!(
        "forward-only", ALL, |board, _| order::passes(board, 1),
        "One pass from low squares to high ones",
        "It settles the squares in rising order, once. A snake can improve a square that the pass \
         has already left, and nothing that follows from that square is put right.",
        "Visit squares in order of rolls, with a queue, instead of in order of number.",
    ),
    fault!(
        "jump-costs-a-roll", ALL, |board, _| moves::jump_costs_a_roll(board, 0),
        "Counts a jump as a move",
        "It counts one move to land on a ladder or snake, and another to take it. Only rolls count.",
        "Take the jump as part of the roll that lands on it.",
    )
    .with_forms((1..2, moves::jump_costs_a_roll)),
    fault!(
        "distance-overwritten", ALL, |board, _| order::distance_overwritten(board, 0),
        "A later, longer way to a square replaces the shorter one",
        "It can reach a square a second time, and then writes the new distance over the old one. \
         In a breadth-first search the first distance is the best.",
        "Write a square's distance only if it has none yet, square 1 and the ends of jumps included.",
    )
    .with_forms((1..8, order::distance_overwritten)),
    fault!(
        "infinity-leaks", ALL, order::infinity_leaks,
        "Adds to the \"infinite\" distance of an unreachable square",
        "It rolls on from squares that it has not reached. One more than the largest integer wraps \
         round to the smallest, which then looks like the best distance of all.",
        "Skip a square whose distance is still infinite.",
    ),
    fault!(
        "pruned-dfs", ALL, |board, trace| order::pruned_dfs(board, 0, trace),
        "A depth-first search that never revisits a square",
        "It searches depth first, and marks each square for good. The first way to a square is \
         seldom the shortest, and it shuts out every better one.",
        "Search breadth first, or revisit a square whenever it is reached in fewer rolls.",
    )
    .with_forms((1..4, |board, form| order::pruned_dfs(board, form, &mut Trace::default()))),
    fault!(
        "depth-cap", ALL, |board, _| order::depth_cap(board, 17),
        "Gives up past a fixed number of rolls",
        "It stops after a fixed number of rolls, such as the 17 that it takes to walk 100 squares. \
         Snakes can force short rolls, so the best route can be longer than that.",
        "Search until the queue is empty.",
    )
    .with_forms((3..101, order::depth_cap)),
    fault!(
        "starts-on-zero", ALL, moves::starts_on_zero,
        "Starts one square early",
        "It starts on square 0, off the board. That costs a roll whenever the best route has no \
         square to spare before its first jump.",
        "Start on square 1.",
    ),
    Entry {
        name: "visited-on-dequeue",
        summary: "Marks squares as they leave the queue, and runs away",
        own_rules: Baekjoon,
        flaws: &[Flaw {
            rules: ALL,
            verdict: Verdict::Runaway,
            text: "It marks a square only when the square leaves the queue. Until then, every roll \
                   that reaches it queues another copy, and each copy queues more.",
            repair: "Mark a square as visited when you queue it.",
        }],
        solve: order::visited_on_dequeue,
        growth: Some(|board| count_queue(board, Leak::MarksLate)),
        forms: None,
    },
    fault!(
        "follows-chains", &[LeetCode], |board, trace| moves::follows_chains(board, 2, trace),
        "Takes a second jump in one move",
        "Where a jump ends on the start of another, it takes that one too. A move takes one jump \
         at most.",
        "Look the landing square up once, not in a loop.",
    )
    .with_forms((0..1, |board, _| moves::follows_chains(board, usize::MAX, &mut Trace::default()))),
    fault!(
        "rows-one-way", &[LeetCode], reading::rows_one_way,
        "Numbers every row from the left",
        "It numbers every row of the matrix from the left. The rows alternate, so the jumps in \
         every second row start on the wrong squares.",
        "Reverse the column in every second row, counting from the bottom.",
    ),
    fault!(
        "rows-from-the-top", &[LeetCode], reading::rows_from_the_top,
        "Takes a row's direction from its index in the matrix",
        "It runs the rows with an even index to the right. Indices count from the top and squares \
         from the bottom, so on a board with an even side every row runs the wrong way.",
        "Take the direction from the row's distance from the bottom.",
    ),
    fault!(
        "byte-squares", &[LeetCode], reading::byte_squares,
        "Keeps a jump's end in one byte",
        "It keeps the end of each jump in a byte. A board can have 400 squares, and ends past 255 \
         wrap round.",
        "Keep squares in an int.",
    ),
    fault!(
        "two-passes", ALL, |board, _| order::passes(board, 2),
        "Repeats a low-to-high pass a fixed number of times",
        "It sweeps the board from low squares to high ones a fixed number of times. Each snake on \
         the best route needs one more sweep.",
        "Sweep until nothing changes, or search breadth first.",
    )
    .with_forms((3..6, order::passes)),
    fault!(
        "five-sided-die", ALL, moves::five_sided_die,
        "Never rolls a six",
        "Its loop over the rolls stops one early, so it never rolls a six.",
        "Loop over the rolls 1 to 6, with 6 included.",
    ),
    fault!(
        "ladder-in-reach-wins", ALL, moves::ladder_in_reach_wins,
        "Always takes a ladder that is within one roll",
        "When a ladder is within one roll, it tries nothing but ladders. That ladder may carry the \
         player past a better one.",
        "Try all six rolls from every square.",
    ),
    fault!(
        "never-creeps", ALL, moves::never_creeps,
        "Rolls a one only to reach a jump or the last square",
        "It takes a step of one onto a plain square to be pointless. In front of five snake heads \
         in a row, it is the only way to get close enough to clear them.",
        "Try all six rolls from every square, the shortest included.",
    ),
    fault!(
        "short-ladders-ignored", ALL, reading::short_ladders_ignored,
        "Leaves out ladders shorter than a roll",
        "It leaves out ladders that gain fewer than six squares, as if a roll were as good. A \
         ladder comes on top of the roll, so even one square can save a roll later.",
        "Keep every ladder, however short.",
    ),
    fault!(
        "last-snake-unread", ALL, reading::last_snake_unread,
        "Stops reading one jump early",
        "Its reading loop ends one jump early, so the last snake of the input is missing.",
        "Read as many pairs as the counts announce.",
    ),
    fault!(
        "fifteenth-ladder-lost", ALL, reading::fifteenth_ladder_lost,
        "Has room for fourteen ladders",
        "It has room for only fourteen ladders, as an array of fifteen has when it is filled from \
         index 1. The rest are lost.",
        "Size the list of ladders from the input, or index a table by square.",
    ),
    fault!(
        "thirtieth-jump-lost", ALL, reading::thirtieth_jump_lost,
        "Has room for twenty-nine jumps",
        "It has room for only twenty-nine jumps, as an array of thirty has when it is filled from \
         index 1. The rest are lost.",
        "Size the list of jumps from the input, or index a table by square.",
    ),
    fault!(
        "small-queue", ALL, |board, trace| order::small_queue(board, 32, trace),
        "Loses squares when a fixed queue is full",
        "Its queue has a fixed size, and a square that does not fit is lost. A few early ladders \
         open many parts of the board at once, and fill it.",
        "Give the queue room for every square.",
    )
    .with_forms((8..65, |board, capacity| order::small_queue(board, capacity, &mut Trace::default()))),
    fault!(
        "wall-means-no-way", ALL, moves::wall_means_no_way,
        "Takes six snake heads in a row for a dead end",
        "It answers -1 as soon as it sees six snake heads in a row. No roll clears them, but a \
         ladder can.",
        "Answer -1 only when the search runs out of squares.",
    ),
    fault!(
        "ladder-to-goal-missed", OPEN_CORNERS, moves::ladder_to_goal_missed,
        "Notices the last square only when a roll lands on it",
        "It tests for the last square before it takes the jump, so it misses a ladder that ends \
         there.",
        "Test for the last square after taking the jump.",
    ),
    fault!(
        "snake-to-one-ignored", OPEN_CORNERS, reading::snake_to_one_ignored,
        "Mistakes a snake to square 1 for no jump",
        "It numbers squares from 0 and also uses 0 for \"no jump\", so a snake that ends on the \
         first square disappears.",
        "Use -1, or the square itself, for \"no jump\".",
    ),
    fault!(
        "no-way-up-forgotten", OPEN_CORNERS, |board, _| order::no_way_up_forgotten(board, 0),
        "Prints a starting value where there is no way up",
        "When the last square cannot be reached, it prints whatever that square's distance started \
         as.",
        "Print -1 if the last square was never reached.",
    )
    .with_forms((0..1, |board, _| order::no_way_up_forgotten(board, i32::MAX.into()))),
];

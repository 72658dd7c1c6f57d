//! Faults in the search itself: its order, its marks and its count.

use crate::faults::choices::{Counts, Infinity, Marks, Order};
use crate::faults::fault::{FAULT, Fault};
use crate::solver::Leak;
use crate::{Rules, Verdict};

pub(super) static FAULTS: &[Fault] = &[
    Fault {
        name: "forward-only",
        summary: "One pass from low squares to high ones",
        flaw: "It settles the squares in rising order, once. A snake can improve a square that \
               the pass has already left, and nothing that follows from that square is put right.",
        repair: "Repeat the pass until nothing changes, or visit squares in order of rolls.",
        apply: |choices, _| choices.order = Order::Passes(1),
        ..FAULT
    },
    Fault {
        name: "two-passes",
        summary: "Repeats a low-to-high pass a fixed number of times",
        flaw: "It sweeps the board from low squares to high ones a fixed number of times. Each \
               snake on the best route needs one more sweep.",
        repair: "Sweep until nothing changes, or search breadth first.",
        numbers: Some((2, 2..=5)),
        apply: |choices, number| choices.order = Order::Passes(number as usize),
        ..FAULT
    },
    Fault {
        name: "infinity-leaks",
        summary: "Adds to the \"infinite\" distance of an unreachable square",
        flaw: "It rolls on from squares that it has not reached. One more than the largest \
               integer wraps round to the smallest, which then looks like the best distance of \
               all.",
        repair: "Skip a square whose distance is still infinite.",
        apply: |choices, _| choices.infinity = Infinity::Wraps,
        ..FAULT
    },
    Fault {
        name: "infinity-leaks-from-jumps",
        summary: "Adds to the \"infinite\" distance of a jump's start",
        flaw: "It rolls on from every square, even a jump's start, where nobody ever stands. One \
               more than the largest integer wraps round to the smallest, which then looks like \
               the best distance of all.",
        repair: "Skip a square whose distance is still infinite.",
        apply: |choices, _| choices.infinity = Infinity::WrapsOnJumpsToo,
        ..FAULT
    },
    Fault {
        name: "pruned-dfs",
        summary: "A depth-first search that never revisits a square",
        flaw: "It searches depth first, and marks each square for good. The first way to a square \
               is seldom the shortest, and it shuts out every better one.",
        repair: "Search breadth first, or revisit a square whenever it is reached in fewer rolls.",
        apply: |choices, _| choices.order = Order::Recursion,
        ..FAULT
    },
    Fault {
        name: "memo-with-loops",
        summary: "A recursion that remembers answers it worked out too early",
        flaw: "It works out the rolls left from each square by recursion, and remembers them. A \
               snake leads back to a square that is still being worked on, so some squares are \
               settled without their best route.",
        repair: "Search breadth first. Remembering answers is sound only where moves cannot form \
                 a loop.",
        apply: |choices, _| choices.order = Order::Memo,
        ..FAULT
    },
    Fault {
        name: "stack-for-a-queue",
        summary: "Takes the newest square first",
        flaw: "It takes squares from the same end of its list that it adds them to. That is a \
               depth-first search, and the first way to a square is seldom the shortest.",
        repair: "Search breadth first: take squares from the front of a queue, and add them at \
                 the back.",
        apply: |choices, _| choices.order = Order::Stack,
        ..FAULT
    },
    Fault {
        name: "furthest-first",
        summary: "Takes the highest square first",
        flaw: "It always goes on from the highest square that it has reached, not from the one \
               with the fewest rolls. Its first arrival is then not the best.",
        repair: "Search breadth first: take squares from the front of a queue, and add them at \
                 the back.",
        apply: |choices, _| choices.order = Order::FurthestFirst,
        ..FAULT
    },
    Fault {
        name: "greedy-walk",
        summary: "Always makes the move that ends furthest up",
        flaw: "It always makes the move that ends furthest up, and never tries another. That can \
               carry it past a better ladder, or round a loop of snakes for ever.",
        repair: "Search breadth first over all six rolls, instead of choosing one.",
        apply: |choices, _| choices.order = Order::Greedy,
        ..FAULT
    },
    Fault {
        name: "distance-overwritten",
        summary: "A later, longer way to a square replaces the shorter one",
        flaw: "It can reach a square a second time, and then writes the new distance over the old \
               one. In a breadth-first search the first distance is the best.",
        repair: "Write a square's distance only if it has none yet, square 1 and the ends of \
                 jumps included.",
        apply: |choices, _| choices.counts = Counts::InATable,
        ..FAULT
    },
    Fault {
        name: "distance-written-before-the-test",
        summary: "Writes a square's distance before it tests the square",
        flaw: "It writes a square's distance on every roll that reaches it, and only then tests \
               whether the square is new. A longer way replaces the shorter one.",
        repair: "Write a square's distance only if it has none yet.",
        apply: |choices, _| choices.counts = Counts::InATableAlways,
        ..FAULT
    },
    Fault {
        name: "count-carried-over",
        summary: "Raises one count for each of the six rolls",
        flaw: "It raises its count in place inside the loop over the rolls, so each roll from a \
               square costs one more than the roll tried before it.",
        repair: "Queue the count plus one, and leave the count itself as it is.",
        apply: |choices, _| choices.counts = Counts::Carried,
        ..FAULT
    },
    Fault {
        name: "counts-squares",
        summary: "Counts the squares that it looks at",
        flaw: "It adds one to a single counter for each square that it takes from the queue. Many \
               squares are the same number of rolls from the start.",
        repair: "Keep a count with each square, or add one only after a whole level of the queue.",
        apply: |choices, _| choices.counts = Counts::PerSquare,
        ..FAULT
    },
    Fault {
        name: "levels-mixed",
        summary: "Reads the queue's length while the queue changes",
        flaw: "Its loop over one level of the queue reads the queue's length afresh each time \
               round. The length changes as it goes, so levels run into one another.",
        repair: "Store the queue's length in a variable before the loop over a level.",
        apply: |choices, _| choices.counts = Counts::MixedLevels,
        ..FAULT
    },
    Fault {
        name: "last-arrival-wins",
        summary: "Overwrites its answer each time that it reaches the last square",
        flaw: "It goes on searching after it has reached the last square, and each later arrival \
               overwrites the answer. The first arrival is the best.",
        repair: "Stop the whole search at the first arrival, and not just the loop over the rolls.",
        apply: |choices, _| choices.counts = Counts::LastArrival,
        ..FAULT
    },
    Fault {
        name: "small-queue",
        summary: "Loses squares when a fixed queue is full",
        flaw: "Its queue has a fixed size, and a square that does not fit is lost. A few early \
               ladders open many parts of the board at once, and fill it.",
        repair: "Give the queue room for every square.",
        numbers: Some((32, 8..=64)),
        apply: |choices, number| choices.capacity = Some(number as usize),
        ..FAULT
    },
    Fault {
        name: "tests-landings-and-ends",
        summary: "Marks and tests both the square landed on and the end",
        flaw: "It keeps one visited mark for two different things: rolling onto a square, and \
               coming to rest on it. Where one jump ends on the start of another, the first of \
               the two to happen hides the second, and a move is lost.",
        repair: "Work out where the move ends first, then test and mark only that square.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.marks = Some(Marks::Both),
        matters: |choices| choices.depends_on_order(),
        ..FAULT
    },
    Fault {
        name: "marks-landings-and-ends",
        summary: "Marks a jump's end, and never again rolls onto it",
        flaw: "It keeps one visited mark for two different things: rolling onto a square, and \
               coming to rest on it. Where one jump ends on the start of another, it never rolls \
               onto that start afterwards, and the second jump is lost.",
        repair: "Work out where the move ends first, then test and mark only that square.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.marks = Some(Marks::BothTestingLandings),
        matters: |choices| choices.depends_on_order(),
        ..FAULT
    },
    Fault {
        name: "taken-square-hides-a-jump",
        summary: "Never rolls onto a square that it has rolled from",
        flaw: "It keeps one visited mark for two different things: rolling onto a square, and \
               coming to rest on it. Where one jump ends on the start of another, it never rolls \
               onto that start once it has rolled from it, and the second jump is lost.",
        repair: "Work out where the move ends first, then test and mark only that square.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.marks = Some(Marks::WhenTakenTestingLandings),
        ..FAULT
    },
    Fault {
        name: "requeues-jump-ends",
        summary: "Queues a jump's end every time, and runs away",
        flaw: "It tests whether the square it rolled onto is visited, but marks the square where \
               the jump ends. So every roll onto a jump's start queues the end again, and the \
               copies can make more copies.",
        repair: "Take the jump first, then skip the move if the square where it ends is visited.",
        verdict: Verdict::Runaway,
        apply: |choices, _| choices.marks = Some(Marks::Leaky(Leak::TestsTheLanding)),
        ..FAULT
    },
    Fault {
        name: "visited-on-dequeue",
        summary: "Marks squares as they leave the queue, and runs away",
        flaw: "It marks a square only when the square leaves the queue. Until then, every roll \
               that reaches it queues another copy, and each copy queues more.",
        repair: "Mark a square as visited when you queue it.",
        verdict: Verdict::Runaway,
        apply: |choices, _| choices.marks = Some(Marks::Leaky(Leak::MarksLate)),
        ..FAULT
    },
    Fault {
        name: "never-marks",
        summary: "Marks no square as visited, and runs away",
        flaw: "It never marks a square as visited, so it follows every sequence of rolls. There \
               are six times as many with each roll.",
        repair: "Mark a square as visited when you queue it, and skip squares that are marked.",
        verdict: Verdict::Runaway,
        apply: |choices, _| choices.marks = Some(Marks::Leaky(Leak::NeverMarks)),
        ..FAULT
    },
];

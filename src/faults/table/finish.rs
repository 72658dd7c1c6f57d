//! Faults in where a solver starts and finishes, and in what it makes of its count.

use crate::faults::choices::{Goal, NoWayUp};
use crate::faults::fault::{FAULT, Fault};
use crate::{Rules, Verdict};

/// What the faults on a board with no way up share.
const NO_WAY_UP: Fault = Fault {
    repair: "Print -1 if the last square was never reached.",
    rules: &[Rules::HackerRank, Rules::LeetCode],
    ..FAULT
};

pub(super) static FAULTS: &[Fault] = &[
    Fault {
        name: "starts-on-zero",
        summary: "Starts one square early",
        flaw: "It starts on square 0, off the board. That costs a roll whenever the best route \
               has no square to spare before its first jump.",
        repair: "Start on square 1.",
        apply: |choices, _| choices.start = -1,
        ..FAULT
    },
    Fault {
        name: "starts-on-two",
        summary: "Starts one square late",
        flaw: "It starts on square 2, as index 1 is in a table that counts from 0.",
        repair: "Start on square 1, which is index 0 if squares are counted from 0.",
        apply: |choices, _| choices.start = 1,
        ..FAULT
    },
    Fault {
        name: "stops-one-short",
        summary: "Finishes one square early",
        flaw: "It takes the square before the last for the goal, as it is in a table that counts \
               from 0.",
        repair: "Finish on the last square, and number the goal as you number the jumps.",
        apply: |choices, _| choices.goal = Goal::OneShort,
        ..FAULT
    },
    Fault {
        name: "ladder-to-goal-missed",
        summary: "Notices the last square only when a roll lands on it",
        flaw: "It tests for the last square before it takes the jump, so it misses a ladder that \
               ends there.",
        repair: "Test for the last square after taking the jump.",
        rules: &[Rules::HackerRank, Rules::LeetCode],
        apply: |choices, _| choices.goal = Goal::LandingOnly,
        ..FAULT
    },
    Fault {
        name: "goal-compared-by-identity",
        summary: "Never notices a last square above 127",
        flaw: "It never notices the last square of a board with more than 127. Java's == does \
               that to two boxed Integers, which are the same object only up to 127.",
        repair: "Compare the squares as plain ints, or with equals.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.goal = Goal::SmallOnly,
        ..FAULT
    },
    Fault {
        name: "one-too-many",
        summary: "Adds one to the count",
        flaw: "Its count is one too high, as it is when standing on square 1 counts as a roll.",
        repair: "Start the count at 0, and add one only for a roll.",
        apply: |choices, _| choices.miscount = 1,
        ..FAULT
    },
    Fault {
        name: "one-too-few",
        summary: "Takes one off the count",
        flaw: "One is taken off its count, or the last roll is not counted.",
        repair: "Count every roll, the last included, and subtract nothing.",
        apply: |choices, _| choices.miscount = -1,
        ..FAULT
    },
    Fault {
        name: "depth-cap",
        summary: "Gives up past a fixed number of rolls",
        flaw: "It stops after a fixed number of rolls, such as the 17 that it takes to walk 100 \
               squares. Snakes can force short rolls, so the best route can be longer than that.",
        repair: "Set no limit on the rolls: search until no square is left to go on from.",
        numbers: Some((17, 3..=100)),
        apply: |choices, number| choices.most_rolls = Some(number),
        ..FAULT
    },
    Fault {
        name: "wall-means-no-way",
        summary: "Takes six snake heads in a row for a dead end",
        flaw: "It answers -1 as soon as it sees six snake heads in a row. No roll clears them, \
               but a ladder can.",
        repair: "Answer -1 only when the search runs out of squares.",
        apply: |choices, _| choices.wall_is_a_dead_end = true,
        ..FAULT
    },
    Fault {
        name: "no-way-up-forgotten",
        summary: "Prints a starting value where there is no way up",
        flaw: "When the last square cannot be reached, it prints whatever that square's distance \
               started as.",
        numbers: Some((0, i64::MIN..=i64::MAX)),
        apply: |choices, number| choices.no_way_up = NoWayUp::Number(number),
        ..NO_WAY_UP
    },
    Fault {
        name: "no-way-up-counted",
        summary: "Prints its count so far where there is no way up",
        flaw: "When it runs out of squares, it prints the number of rolls that it had got to, as \
               if it had arrived.",
        numbers: Some((0, 0..=1)),
        apply: |choices, number| choices.no_way_up = NoWayUp::CountSoFar(number),
        ..NO_WAY_UP
    },
    Fault {
        name: "no-way-up-unanswered",
        summary: "Gives no number where there is no way up",
        flaw: "When it runs out of squares, it gives no number: it returns nothing, or prints its \
               word for infinity.",
        verdict: Verdict::NoAnswer,
        apply: |choices, _| choices.no_way_up = NoWayUp::Nothing,
        ..NO_WAY_UP
    },
    Fault {
        name: "no-way-up-crashes",
        summary: "Crashes where there is no way up",
        flaw: "It takes it for granted that the last square is reached, and crashes when it runs \
               out of squares.",
        verdict: Verdict::Crash,
        apply: |choices, _| choices.no_way_up = NoWayUp::Crash,
        ..NO_WAY_UP
    },
    Fault {
        name: "no-way-up-never-ends",
        summary: "Never stops where there is no way up",
        flaw: "It loops until the last square is reached, so it never stops when there is no way \
               up.",
        repair: "Stop with -1 once a roll reaches no new square.",
        rules: &[Rules::HackerRank, Rules::LeetCode],
        verdict: Verdict::Runaway,
        apply: |choices, _| choices.no_way_up = NoWayUp::NeverStops,
        ..FAULT
    },
];

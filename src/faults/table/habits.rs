//! Choices that are never wrong alone, but change what a mistake does.

use crate::faults::choices::{
    Counts, Faces, Finish, Goal, JumpEnd, Marks, Order, Rows, StopsAt, Taken,
};
use crate::faults::fault::{FAULT, Fault};

const HABIT: Fault = Fault {
    rules: &[],
    ..FAULT
};

pub(super) static HABITS: &[Fault] = &[
    Fault {
        name: "stops-only-if-new",
        summary: "Stops trying rolls only after one that it queues",
        apply: |choices, _| choices.stops_only_if_new = true,
        matters: |choices| !matches!(choices.stops_at, StopsAt::Nothing | StopsAt::SeenSquare),
        ..HABIT
    },
    Fault {
        name: "high-rolls-first",
        summary: "Tries the rolls from 6 down to 1",
        apply: |choices, _| choices.high_rolls_first = Some(true),
        matters: |choices| {
            (choices.depends_on_order() || choices.stops_at != StopsAt::Nothing)
                && !choices.high_rolls_first()
        },
        ..HABIT
    },
    Fault {
        name: "low-rolls-first",
        summary: "Tries the rolls from 1 up to 6",
        apply: |choices, _| choices.high_rolls_first = Some(false),
        matters: |choices| choices.high_rolls_first(),
        ..HABIT
    },
    Fault {
        name: "marks-landings",
        summary: "Marks the square that a roll lands on, before any jump",
        apply: |choices, _| choices.marks = Some(Marks::Landings),
        matters: |choices| choices.depends_on_order() && choices.marks() != Marks::Landings,
        ..HABIT
    },
    Fault {
        name: "marks-when-taken",
        summary: "Marks a square as it leaves the queue, and skips its copies",
        apply: |choices, _| choices.marks = Some(Marks::WhenTaken),
        matters: |choices| choices.depends_on_order() && choices.marks() != Marks::WhenTaken,
        ..HABIT
    },
    Fault {
        name: "cheapest-first",
        summary: "Takes the square with the fewest rolls first, as Dijkstra's algorithm does",
        apply: |choices, _| choices.order = Order::CheapestFirst,
        matters: |choices| choices.has_uneven_costs(),
        ..HABIT
    },
    Fault {
        name: "finishes-at-once",
        summary: "Finishes as soon as a move reaches the goal",
        apply: |choices, _| choices.finish = Some(Finish::AtOnce),
        matters: |choices| {
            choices.order == Order::Recursion
                || (choices.depends_on_order()
                    && choices.has_a_queue()
                    && choices.finish() != Finish::AtOnce)
        },
        ..HABIT
    },
    Fault {
        name: "empties-the-queue",
        summary: "Goes on until its queue is empty",
        apply: |choices, _| choices.finish = Some(Finish::AtTheVeryEnd),
        matters: |choices| {
            choices.counts != Counts::WithEachEntry
                || (choices.has_a_queue()
                    && (choices.order != Order::Queue || choices.has_uneven_costs()))
        },
        ..HABIT
    },
    Fault {
        name: "may-overshoot",
        summary: "Takes a move past the last square for an arrival",
        apply: |choices, _| choices.may_overshoot = true,
        matters: |choices| {
            choices.faces == Faces::NoOne
                || choices.stops_at != StopsAt::Nothing
                || choices.shift.1 > 0
                || matches!(choices.goal, Goal::LandingOnly | Goal::OneShort)
                || [choices.ladders.end, choices.snakes.end].contains(&JumpEnd::AddedToTheStart)
        },
        ..HABIT
    },
    Fault {
        name: "goal-before-jump",
        summary: "Tests for the last square both before and after a jump",
        apply: |choices, _| choices.goal = Goal::LandingOrEnd,
        matters: |choices| choices.rows != Rows::Right || choices.shift.0 > 0,
        ..HABIT
    },
    Fault {
        name: "takes-short-snakes",
        summary: "Takes a snake that does not end behind the square rolled from",
        apply: |choices, _| choices.takes_short_snakes = true,
        matters: |choices| choices.snakes.taken == Taken::Wall,
        ..HABIT
    },
    Fault {
        name: "still-snakes",
        summary: "Takes a cell that points at itself for a snake",
        apply: |choices, _| choices.self_loops_are_snakes = true,
        matters: |choices| {
            choices.snakes.taken == Taken::Wall || choices.snakes.end != choices.ladders.end
        },
        ..HABIT
    },
    Fault {
        name: "memo-written-early",
        summary: "Keeps its best so far in the table, while it works on a square",
        apply: |choices, _| choices.writes_memo_early = true,
        matters: |choices| choices.order == Order::Memo,
        ..HABIT
    },
];

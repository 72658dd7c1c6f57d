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
        apply: |it, _| it.stops_only_if_new = true,
        matters: |it| !matches!(it.stops_at, StopsAt::Nothing | StopsAt::SeenSquare),
        ..HABIT
    },
    Fault {
        name: "high-rolls-first",
        summary: "Tries the rolls from 6 down to 1",
        apply: |it, _| it.high_rolls_first = Some(true),
        matters: |it| {
            (it.depends_on_order() || it.stops_at != StopsAt::Nothing) && !it.high_rolls_first()
        },
        ..HABIT
    },
    Fault {
        name: "low-rolls-first",
        summary: "Tries the rolls from 1 up to 6",
        apply: |it, _| it.high_rolls_first = Some(false),
        matters: |it| it.high_rolls_first(),
        ..HABIT
    },
    Fault {
        name: "marks-landings",
        summary: "Marks the square that a roll lands on, before any jump",
        apply: |it, _| it.marks = Some(Marks::Landings),
        matters: |it| it.depends_on_order() && it.marks() != Marks::Landings,
        ..HABIT
    },
    Fault {
        name: "marks-when-taken",
        summary: "Marks a square as it leaves the queue, and skips its copies",
        apply: |it, _| it.marks = Some(Marks::WhenTaken),
        matters: |it| it.depends_on_order() && it.marks() != Marks::WhenTaken,
        ..HABIT
    },
    Fault {
        name: "cheapest-first",
        summary: "Takes the square with the fewest rolls first, as Dijkstra's algorithm does",
        apply: |it, _| it.order = Order::CheapestFirst,
        matters: |it| it.has_uneven_costs(),
        ..HABIT
    },
    Fault {
        name: "finishes-at-once",
        summary: "Finishes as soon as a move reaches the goal",
        apply: |it, _| it.finish = Some(Finish::AtOnce),
        matters: |it| {
            it.order == Order::Recursion
                || (it.depends_on_order() && it.has_a_queue() && it.finish() != Finish::AtOnce)
        },
        ..HABIT
    },
    Fault {
        name: "empties-the-queue",
        summary: "Goes on until its queue is empty",
        apply: |it, _| it.finish = Some(Finish::AtTheVeryEnd),
        matters: |it| {
            it.counts != Counts::WithEachEntry
                || (it.has_a_queue() && (it.order != Order::Queue || it.has_uneven_costs()))
        },
        ..HABIT
    },
    Fault {
        name: "may-overshoot",
        summary: "Takes a move past the last square for an arrival",
        apply: |it, _| it.may_overshoot = true,
        matters: |it| {
            it.faces == Faces::NoOne
                || it.stops_at != StopsAt::Nothing
                || it.shift.1 > 0
                || matches!(it.goal, Goal::LandingOnly | Goal::OneShort)
                || [it.ladders.end, it.snakes.end].contains(&JumpEnd::AddedToTheStart)
        },
        ..HABIT
    },
    Fault {
        name: "goal-before-jump",
        summary: "Tests for the last square both before and after a jump",
        apply: |it, _| it.goal = Goal::LandingOrEnd,
        matters: |it| it.rows != Rows::Right || it.shift.0 > 0,
        ..HABIT
    },
    Fault {
        name: "takes-short-snakes",
        summary: "Takes a snake that does not end behind the square rolled from",
        apply: |it, _| it.takes_short_snakes = true,
        matters: |it| it.snakes.taken == Taken::Wall,
        ..HABIT
    },
    Fault {
        name: "still-snakes",
        summary: "Takes a cell that points at itself for a snake",
        apply: |it, _| it.has_still_snakes = true,
        matters: |it| it.snakes.taken == Taken::Wall || it.snakes.end != it.ladders.end,
        ..HABIT
    },
    Fault {
        name: "memo-written-early",
        summary: "Keeps its best so far in the table, while it works on a square",
        apply: |it, _| it.writes_memo_early = true,
        matters: |it| it.order == Order::Memo,
        ..HABIT
    },
];

//! Faults in which rolls are tried.

use crate::Verdict;
use crate::faults::choices::{Faces, Skipped, StopsAt};
use crate::faults::fault::{FAULT, Fault};

pub(super) static FAULTS: &[Fault] = &[
    Fault {
        name: "five-sided-die",
        summary: "Never rolls a six",
        flaw: "Its loop over the rolls stops one early, so it never rolls a six.",
        repair: "Loop over the rolls 1 to 6, with 6 included.",
        apply: |choices, _| choices.faces = Faces::NoSix,
        ..FAULT
    },
    Fault {
        name: "never-rolls-a-one",
        summary: "Never rolls a one",
        flaw: "Its loop over the rolls starts one late, so it never rolls a one.",
        repair: "Loop over the rolls 1 to 6, with 1 included.",
        apply: |choices, _| choices.faces = Faces::NoOne,
        ..FAULT
    },
    Fault {
        name: "seven-sided-die",
        summary: "May roll a seven",
        flaw: "Its loop over the rolls goes one too far, so it may roll a seven.",
        repair: "Loop over the rolls 1 to 6, and stop before 7.",
        apply: |choices, _| choices.faces = Faces::UpToSeven,
        ..FAULT
    },
    Fault {
        name: "die-follows-the-side",
        summary: "Rolls up to the length of the board's side",
        flaw: "It takes the board's side for the highest roll. The die has six faces on a board \
               of any size.",
        repair: "Loop over the rolls 1 to 6.",
        apply: |choices, _| choices.faces = Faces::UpToTheSide,
        ..FAULT
    },
    Fault {
        name: "moves-backwards",
        summary: "May move backwards",
        flaw: "It may move backwards by a roll as well as forwards. That pays when a jump ends \
               just past the base of a good ladder, but a roll only ever moves the player \
               forwards.",
        repair: "Add each roll to the square, and never subtract it.",
        apply: |choices, _| choices.faces = Faces::BackwardsToo,
        ..FAULT
    },
    Fault {
        name: "rolls-off-the-table",
        summary: "Looks a square up before it tests that it is on the board",
        flaw: "It looks up the square that a roll lands on before it tests that the square is on \
               the board. A roll from one of the last five squares goes past the end of its table.",
        repair: "Skip a roll that passes the last square, before any lookup.",
        verdict: Verdict::Crash,
        numbers: Some((0, 0..=4)),
        apply: |choices, number| choices.spare_cells = Some(number as usize),
        ..FAULT
    },
    Fault {
        name: "only-rolls-sixes",
        summary: "Away from jumps, only rolls sixes",
        flaw: "Away from jumps it only rolls sixes: a shorter roll is tried only if it lands on a \
               jump or the last square. When a jump starts six ahead, a shorter roll is the only \
               way past it.",
        repair: "Try all six rolls from every square.",
        apply: |choices, _| choices.skipped = Skipped::PlainUnlessSix,
        ..FAULT
    },
    Fault {
        name: "never-creeps",
        summary: "Rolls a one only to reach a jump or the last square",
        flaw: "It takes a step of one onto a plain square to be pointless. In front of five snake \
               heads in a row, it is the only way to get close enough to clear them.",
        repair: "Try all six rolls from every square, the shortest included.",
        apply: |choices, _| choices.skipped = Skipped::PlainOnes,
        ..FAULT
    },
    Fault {
        name: "ladder-in-reach-wins",
        summary: "Always takes a ladder that is within one roll",
        flaw: "When a ladder is within one roll, it tries nothing but ladders. That ladder may \
               carry the player past a better one.",
        repair: "Try all six rolls from every square.",
        apply: |choices, _| choices.skipped = Skipped::AllButLadders,
        ..FAULT
    },
    Fault {
        name: "stops-at-a-seen-square",
        summary: "Stops trying rolls at the first square that it has seen",
        flaw: "It stops trying rolls at the first square that it has already seen. The other \
               rolls from there may still lead somewhere new.",
        repair: "Skip a square that was seen with `continue`, not with `break`.",
        apply: |choices, _| choices.stops_at = StopsAt::SeenSquare,
        ..FAULT
    },
    Fault {
        name: "stops-at-a-plain-square",
        summary: "Stops trying rolls at the first square with no jump",
        flaw: "It stops trying rolls at the first square that has no jump, and so misses the \
               jumps that the other rolls land on.",
        repair: "Try all six rolls from every square.",
        apply: |choices, _| choices.stops_at = StopsAt::PlainSquare,
        ..FAULT
    },
    Fault {
        name: "stops-at-a-ladder",
        summary: "Stops trying rolls at the first ladder",
        flaw: "It stops trying rolls once one lands on a ladder. The other rolls from that square \
               are never tried, though one of them may be the best.",
        repair: "Go on with the other rolls after one that lands on a ladder.",
        apply: |choices, _| choices.stops_at = StopsAt::Ladder,
        ..FAULT
    },
    Fault {
        name: "stops-at-a-snake",
        summary: "Stops trying rolls at the first snake",
        flaw: "It stops trying rolls once one lands on a snake. The other rolls from that square \
               are never tried, though one of them may be the best.",
        repair: "Go on with the other rolls after one that lands on a snake.",
        apply: |choices, _| choices.stops_at = StopsAt::Snake,
        ..FAULT
    },
    Fault {
        name: "stops-at-a-jump",
        summary: "Stops trying rolls at the first jump",
        flaw: "It stops trying rolls once one lands on a jump. The other rolls from that square \
               are never tried, though one of them may be the best.",
        repair: "Go on with the other rolls after one that lands on a jump.",
        apply: |choices, _| choices.stops_at = StopsAt::Jump,
        ..FAULT
    },
];

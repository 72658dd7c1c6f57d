//! Faults in reading the board.

use crate::Rules;
use crate::faults::choices::{Dropped, JumpEnd, Rows};
use crate::faults::fault::{FAULT, Fault};

/// What the faults in numbering a jump share.
const OFF_BY_ONE: Fault = Fault {
    repair: "Number squares in one way throughout. If the table counts from 0, take one off \
             both the start and the end of each jump.",
    ..FAULT
};

pub(super) static FAULTS: &[Fault] = &[
    Fault {
        name: "rows-one-way",
        summary: "Numbers every row from the left",
        flaw: "It numbers every row of the matrix from the left. The rows alternate, so the jumps \
               in every second row start on the wrong squares.",
        repair: "Reverse the column in every second row, counting from the bottom.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.rows = Rows::AllToTheRight,
        ..FAULT
    },
    Fault {
        name: "rows-from-the-top",
        summary: "Takes a row's direction from its index in the matrix",
        flaw: "It runs the rows with an even index to the right. Indices count from the top and \
               squares from the bottom, so on a board with an even side every row runs the wrong \
               way.",
        repair: "Take the direction from the row's distance from the bottom.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.rows = Rows::EvenIndicesToTheRight,
        ..FAULT
    },
    Fault {
        name: "rows-from-the-top-reversed",
        summary: "Reverses the rows with an even index in the matrix",
        flaw: "It runs the rows with an even index to the left. Indices count from the top and \
               squares from the bottom, so on a board with an odd side every row runs the wrong \
               way.",
        repair: "Take the direction from the row's distance from the bottom.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.rows = Rows::OddIndicesToTheRight,
        ..FAULT
    },
    Fault {
        name: "rows-mirrored",
        summary: "Starts numbering at the bottom right",
        flaw: "It reverses the wrong half of the rows, so square 1 is at the bottom right and \
               every row runs the wrong way.",
        repair: "Run the bottom row from left to right, and alternate from there.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.rows = Rows::Mirrored,
        ..FAULT
    },
    Fault {
        name: "rows-upside-down",
        summary: "Starts numbering at the top left",
        flaw: "It puts square 1 in the matrix's first row. That is the top row, and square 1 is \
               at the bottom.",
        repair: "Count rows from the matrix's last, which is the bottom one.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.rows = Rows::UpsideDown,
        ..FAULT
    },
    Fault {
        name: "row-ends-misplaced",
        summary: "Looks for the last square of each row in the next row",
        flaw: "It divides the square by the side without taking one off first. So it looks for \
               the last square of each row one row too high.",
        repair: "Take one off the square before dividing it by the side.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.rows = Rows::LastInTheNextRow,
        ..FAULT
    },
    Fault {
        name: "ends-one-too-high",
        summary: "Ends each jump one square too high",
        flaw: "Each jump ends one square too high, as it does when squares count from 0 and a \
               jump's end is used as given.",
        apply: |choices, _| choices.shift = (0, 1),
        ..OFF_BY_ONE
    },
    Fault {
        name: "ends-one-too-low",
        summary: "Ends each jump one square too low",
        flaw: "Each jump ends one square too low, as it does when squares count from 1 and one is \
               taken off a jump's end.",
        apply: |choices, _| choices.shift = (0, -1),
        ..OFF_BY_ONE
    },
    Fault {
        name: "starts-one-too-high",
        summary: "Starts each jump one square too high",
        flaw: "Each jump starts one square too high, as it does when its start is used as an \
               index in a table that counts from 0.",
        apply: |choices, _| choices.shift = (1, 0),
        ..OFF_BY_ONE
    },
    Fault {
        name: "starts-one-too-low",
        summary: "Starts each jump one square too low",
        flaw: "Each jump starts one square too low, as it does when squares count from 1 and are \
               looked up in a list that counts from 0.",
        apply: |choices, _| choices.shift = (-1, 0),
        ..OFF_BY_ONE
    },
    Fault {
        name: "jumps-one-too-high",
        summary: "Puts each jump one square too high",
        flaw: "Each jump starts and ends one square too high, as it does when squares count from \
               0 and the jumps are used as given.",
        apply: |choices, _| choices.shift = (1, 1),
        ..OFF_BY_ONE
    },
    Fault {
        name: "byte-squares",
        summary: "Keeps a jump's end in one byte",
        flaw: "It keeps the end of each jump in a byte. A board can have 400 squares, and ends \
               past 255 wrap round.",
        repair: "Keep squares in an int.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| choices.for_both(|jumps| jumps.end = JumpEnd::OneByte),
        ..FAULT
    },
    Fault {
        name: "short-ladders-ignored",
        summary: "Leaves out ladders shorter than a roll",
        flaw: "It leaves out ladders that gain fewer than six squares, as if a roll were as good. \
               A ladder comes on top of the roll, so even one square can save a roll later.",
        repair: "Keep every ladder, however short.",
        apply: |choices, _| choices.dropped = Dropped::ShortLadders,
        ..FAULT
    },
    Fault {
        name: "snake-to-one-ignored",
        summary: "Mistakes a snake to square 1 for no jump",
        flaw: "It numbers squares from 0 and also uses 0 for \"no jump\", so a snake that ends on \
               the first square disappears.",
        repair: "Use -1, or the square itself, for \"no jump\".",
        rules: &[Rules::HackerRank, Rules::LeetCode],
        apply: |choices, _| choices.dropped = Dropped::SnakeToOne,
        ..FAULT
    },
    Fault {
        name: "first-ladder-unread",
        summary: "Starts reading one jump late",
        flaw: "The first ladder of the input is missing, as it is when a loop starts at 1 over a \
               list that starts at 0.",
        repair: "Read as many pairs as the counts announce, the first included.",
        apply: |choices, _| choices.dropped = Dropped::FirstLadder,
        ..FAULT
    },
    Fault {
        name: "last-ladder-unread",
        summary: "Stops reading the ladders one early",
        flaw: "Its loop over the ladders ends one early, so the last ladder of the input is \
               missing.",
        repair: "Read as many pairs as the counts announce.",
        apply: |choices, _| choices.dropped = Dropped::LastLadder,
        ..FAULT
    },
    Fault {
        name: "last-snake-unread",
        summary: "Stops reading one jump early",
        flaw: "Its reading loop ends one jump early, so the last snake of the input is missing.",
        repair: "Read as many pairs as the counts announce.",
        apply: |choices, _| choices.dropped = Dropped::LastSnake,
        ..FAULT
    },
    Fault {
        name: "snakes-counted-as-ladders",
        summary: "Uses only as many snakes as there are ladders",
        flaw: "Its loop over the snakes runs to the number of ladders, so any further snakes are \
               lost.",
        repair: "Loop over the snakes with their own count.",
        apply: |choices, _| choices.dropped = Dropped::SnakesBeyondTheLadders,
        ..FAULT
    },
    Fault {
        name: "fifteenth-ladder-lost",
        summary: "Has room for fourteen ladders",
        flaw: "It has room for only fourteen ladders, as an array of fifteen has when it is \
               filled from index 1. The rest are lost.",
        repair: "Size the list of ladders from the input, or index a table by square.",
        apply: |choices, _| choices.dropped = Dropped::LaddersAfter(14),
        ..FAULT
    },
    Fault {
        name: "thirtieth-jump-lost",
        summary: "Has room for twenty-nine jumps",
        flaw: "It has room for only twenty-nine jumps, as an array of thirty has when it is \
               filled from index 1. The rest are lost.",
        repair: "Size the list of jumps from the input, or index a table by square.",
        apply: |choices, _| choices.dropped = Dropped::JumpsAfter(29),
        ..FAULT
    },
];

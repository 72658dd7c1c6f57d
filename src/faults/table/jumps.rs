//! Faults in what is made of ladders and snakes.

use crate::faults::choices::{Chains, Cost, JumpEnd, Order, Taken};
use crate::faults::fault::{FAULT, Fault};
use crate::{Rules, Verdict};

/// The faults that ladders and snakes can each have on their own, or both together.
macro_rules! faults_of {
    ($jump:literal, $start:literal, $chains:literal, $($kind:ident),+) => { &[
        Fault {
            name: concat!($jump, "s-ignored"),
            summary: concat!("Never uses the ", $jump, "s"),
            flaw: concat!(
                "It ignores the ", $jump, "s. It stands on ", $start, " as on any other square, and \
                 misses the routes on which a ", $jump, " helps."
            ),
            repair: concat!("Check that every ", $jump, " is read, stored, and looked up after each roll."),
            apply: |choices, _| { $(choices.$kind.taken = Taken::Never;)+ },
            ..FAULT
        },
        Fault {
            name: concat!($jump, "-optional"),
            summary: concat!("May decline a ", $jump),
            flaw: concat!(
                "It lets the player land on ", $start, " and stay there. That pays when the ", $jump,
                " would carry the player away from a better route, but the rules give no choice."
            ),
            repair: concat!("When a roll lands on ", $start, ", go on only from the square where it ends."),
            apply: |choices, _| { $(choices.$kind.taken = Taken::Optional;)+ },
            ..FAULT
        },
        Fault {
            name: concat!($jump, "-skipped-if-seen"),
            summary: concat!("Stays on ", $start, " if its end was reached before"),
            flaw: concat!(
                "It takes a ", $jump, " only if its end has not been reached before. Otherwise it \
                 stays on ", $start, " and rolls on from there, where nobody can stand."
            ),
            repair: concat!("Always take the ", $jump, ", and then skip the move if its end is visited."),
            apply: |choices, _| { $(choices.$kind.taken = Taken::UnlessEndSeen;)+ },
            ..FAULT
        },
        Fault {
            name: concat!($jump, "s-as-walls"),
            summary: concat!("Never lands on ", $start),
            flaw: concat!(
                "It never goes on from a roll that lands on ", $start, ". But a ", $jump, " can be \
                 the best move, even if it only puts the player just before a good ladder."
            ),
            repair: concat!("When a roll lands on ", $start, ", go on from the square where it ends."),
            apply: |choices, _| { $(choices.$kind.taken = Taken::Wall;)+ },
            ..FAULT
        },
        Fault {
            name: concat!($jump, "-costs-a-roll"),
            summary: concat!("Counts a ", $jump, " as a move"),
            flaw: concat!(
                "A ", $jump, " costs it a roll: it counts one move to land on ", $start, ", and \
                 another to take the ", $jump, ". Only rolls count."
            ),
            repair: concat!("Take the ", $jump, " as part of the roll that lands on it."),
            apply: |choices, _| { $(choices.$kind.cost = Cost::OwnMove(1);)+ },
            ..FAULT
        },
        Fault {
            name: concat!($jump, "-end-added"),
            summary: concat!("Takes a ", $jump, "'s end for its length"),
            flaw: concat!(
                "It adds a ", $jump, "'s end to the square, as if it were a length. The number is \
                 the square to go to."
            ),
            repair: concat!("Set the square to the ", $jump, "'s end, instead of adding the end to it."),
            apply: |choices, _| { $(choices.$kind.end = JumpEnd::AddedToTheStart;)+ },
            ..FAULT
        },
        Fault {
            name: $chains,
            summary: concat!("Takes a ", $jump, " straight after another jump"),
            flaw: concat!(
                "Where a jump ends on ", $start, ", it takes that one too. A move takes one jump \
                 at most."
            ),
            repair: "Look up the square that the roll lands on, and not the one that a jump ends on.",
            rules: &[Rules::LeetCode],
            apply: |choices, _| { $(choices.$kind.chained = true;)+ },
            ..FAULT
        },
    ]};
}

pub(super) static EITHER_KIND: &[Fault] =
    faults_of!("jump", "a jump's start", "follows-chains", ladders, snakes);
pub(super) static LADDERS: &[Fault] =
    faults_of!("ladder", "a ladder's base", "follows-chains-up", ladders);
pub(super) static SNAKES: &[Fault] =
    faults_of!("snake", "a snake's head", "follows-chains-down", snakes);

pub(super) static OTHERS: &[Fault] = &[
    Fault {
        name: "follows-whole-chains",
        summary: "Keeps jumping for as long as it can",
        flaw: "Where a jump ends on the start of another, it takes that one too, and so on. A \
               move takes one jump at most, and jumps that form a loop never let it go.",
        repair: "Look the landing square up once, not in a loop.",
        rules: &[Rules::LeetCode],
        verdict: Verdict::Runaway,
        apply: |choices, _| {
            choices.for_both(|jumps| jumps.chained = true);
            choices.chains = Chains::ForEver;
        },
        ..FAULT
    },
    Fault {
        name: "follows-chains-until-repeated",
        summary: "Keeps jumping until it meets a square again",
        flaw: "Where a jump ends on the start of another, it takes that one too, and so on until \
               the chain ends or repeats. A move takes one jump at most.",
        repair: "Look the landing square up once, not in a loop.",
        rules: &[Rules::LeetCode],
        apply: |choices, _| {
            choices.for_both(|jumps| jumps.chained = true);
            choices.chains = Chains::UntilRepeated;
        },
        ..FAULT
    },
    Fault {
        name: "jump-used-once",
        summary: "Takes each jump only once",
        flaw: "It removes a jump once it has taken it, so a later roll can land on its start and \
               stay there.",
        repair: "Leave the jumps as they are, and mark visited squares in a table of their own.",
        apply: |choices, _| choices.for_both(|jumps| jumps.taken = Taken::Once),
        ..FAULT
    },
    Fault {
        name: "jump-queued-late",
        summary: "Queues a jump as a free move of its own",
        flaw: "It makes a jump a free move of its own, and puts its end at the back of the queue. \
               Dearer routes overtake it, and the first to reach a square keeps it.",
        repair: "Take the jump as part of the roll that lands on it, so that every move costs \
                 one.",
        apply: |choices, _| choices.for_both(|jumps| jumps.cost = Cost::OwnMove(0)),
        ..FAULT
    },
    Fault {
        name: "jump-taken-late",
        summary: "Takes a jump as its start leaves the queue, unless its end is queued",
        flaw: "It takes a jump only when its start leaves the queue, and drops it if its end is \
               queued by then. That end may have been queued with one roll more.",
        repair: "Take the jump as part of the roll that lands on it, before testing for a visit.",
        apply: |choices, _| {
            choices.for_both(|jumps| jumps.cost = Cost::OwnMove(0));
            choices.order = Order::FreeMovesFirst;
        },
        ..FAULT
    },
    Fault {
        name: "jump-counted-twice",
        summary: "Counts two for a roll that lands on a jump",
        flaw: "It adds one to the count for a roll, and one more if the roll lands on a ladder or \
               snake. Only rolls count.",
        repair: "Add one for each roll, whether or not a jump follows.",
        apply: |choices, _| choices.for_both(|jumps| jumps.cost = Cost::Miscounted(2)),
        ..FAULT
    },
    Fault {
        name: "roll-onto-a-jump-is-free",
        summary: "Does not count a roll that lands on a jump",
        flaw: "It counts nothing for a roll that lands on a ladder or snake. The jump is free, \
               but the roll that reaches it is not.",
        repair: "Add one for each roll, whether or not a jump follows.",
        apply: |choices, _| choices.for_both(|jumps| jumps.cost = Cost::Miscounted(0)),
        ..FAULT
    },
    Fault {
        name: "jumps-go-both-ways",
        summary: "Takes jumps from either end",
        flaw: "It stores each jump in both directions, so the player can slide down a ladder and \
               climb a snake.",
        repair: "Store each jump only from its start to its end.",
        apply: |choices, _| choices.for_both(|jumps| jumps.end = JumpEnd::BothWays),
        ..FAULT
    },
    Fault {
        name: "snakes-reversed",
        summary: "Takes snakes from tail to head",
        flaw: "It reads each snake the wrong way round, so it stands on heads and climbs from \
               tails.",
        repair: "A snake's first number is its head, where it starts.",
        apply: |choices, _| choices.snakes.end = JumpEnd::Reversed,
        ..FAULT
    },
];

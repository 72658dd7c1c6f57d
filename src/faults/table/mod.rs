//! Every fault, by the part of a solver that it is in. To add one, add a row.
//!
//! Where several fit a program alike, the earliest is named.

mod finish;
mod habits;
mod jumps;
mod order;
mod reading;
mod rolls;

use super::fault::Fault;

pub(crate) fn all() -> impl Iterator<Item = &'static Fault> + Clone {
    let tables = [
        jumps::EITHER_KIND,
        jumps::LADDERS,
        jumps::SNAKES,
        jumps::OTHERS,
        rolls::FAULTS,
        finish::FAULTS,
        order::FAULTS,
        reading::FAULTS,
        habits::HABITS,
    ];
    tables.into_iter().flatten()
}

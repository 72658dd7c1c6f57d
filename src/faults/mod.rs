//! The mistakes that people make, as one solver whose parts can each be wrong.
//!
//! `choices` lists the parts. A [`Fault`] in `table` makes one wrong choice, and a [`Model`] is the
//! solver that any number of faults make together. It reads the board (`reading`), plays the game
//! that it takes the rules for (`game`), and looks for a route in its own order (`search`).

mod choices;
mod fault;
mod game;
mod model;
mod reading;
mod search;
mod table;

pub(crate) use fault::{Fault, Part};
pub(crate) use model::{BadName, Model};
pub(crate) use table::all;

#[cfg(test)]
mod tests;

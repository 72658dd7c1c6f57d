//! Spares an interpreter's start-up, by running each input inside a server that is already up.
//!
//! A search confirms what it finds with a cold run, and a sample of all runs is repeated cold too.
//! Where the two differ, the input is run again in new servers. If they differ from a cold run in the
//! same way, the fault is ours, and the rest of the search is cold. If not, it is the program that varies.

mod runner;
mod server;

pub(super) use runner::WarmRunner;

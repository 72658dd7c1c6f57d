//! Spares an interpreter's start-up, by running each input inside a server that is already up.
//!
//! No report rests on a warm run, since a search confirms what it finds with a cold one. A sample of
//! all runs is repeated cold too. At the first difference, the rest of the search is cold.

mod runner;
mod server;

pub(super) use runner::WarmRunner;

//! Reports and their folder, as someone at a terminal meets them.
#![cfg(feature = "cli")]

mod check;
mod code;
#[path = "../common/mod.rs"]
mod common;
mod folder;
mod index;
mod run;
mod sample;
mod sound;
mod stories;
mod ways;

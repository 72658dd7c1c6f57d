//! The tests that start compilers, or run the command many times. Plain `cargo test` does not build
//! them: run `cargo test --test slow`, with part of a test's name to run fewer.

#![cfg(unix)]

mod check;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod harness;
mod rare;
mod release;
mod stuck;
mod typed;

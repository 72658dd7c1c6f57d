//! `ladderdiff check`, run as a user runs it, on the programs in `tests/solutions` and on some
//! that are short enough to stand in their tests.

#![cfg(all(unix, feature = "cli"))]

mod conduct;
#[cfg(target_os = "linux")]
mod container;
mod diagnosis;
mod files;
mod harness;
mod judges;
mod languages;
mod search;
mod warm;

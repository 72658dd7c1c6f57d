//! Differential testing for the snakes-and-ladders problem: the fewest rolls of a die that reach
//! the last square.
//!
//! [`Hunt`] runs your solver against a correct one on generated [`Board`]s, and shrinks the first
//! disagreement:
//!
//! ```
//! use ladderdiff::{Hunt, Rules};
//!
//! let finding = Hunt::new(Rules::Baekjoon).run(|_board| 17).unwrap_err();
//! assert_eq!(finding.board().to_string(), "1 1\n2 94\n4 3\n");
//! assert_eq!(finding.expected(), 2);
//! ```
//!
//! [`strategy`] has the same boards for `proptest!` and [`fuzz`] for libFuzzer, and [`shrink()`] starts
//! from a board of your own. [`reference`](mod@reference) has the right answer, and
//! [`catalogue`] some solvers that are known to be wrong.
//!
//! # Reading the source
//!
//! Five files hold the whole idea. Read them in this order:
//!
//! 1. `src/hunt.rs`: the loop, generate → answer → compare → shrink.
//! 2. `src/attempts/visited_start.rs`: a wrong solver, with its flaw marked.
//! 3. `src/oracle.rs`: the comparison with the right answer.
//! 4. `src/generate/mod.rs`: valid boards from any bytes.
//! 5. `src/shrink/mod.rs`: from a failing board to a small one.
//!
//! `examples/tour.rs` uses them all in about 60 lines, and `docs/attempts.md` says how to add a solver.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]

// A module uses only its own row and the rows above it.

// Row 1: boards.
mod board;
mod interrupt;
mod text;
mod threads;

// Row 2: what can answer a board. `attempts` are ports of real solutions, `faults` are single
// mistakes that can be combined, and `catalogue` names both.
mod attempts;
pub mod catalogue;
mod faults;
pub mod reference;
mod solver;

// Row 3: making boards, proposing smaller ones, and comparing answers.
mod generate;
mod oracle;
mod shrink;

// Row 4: the loop, and the other searches: every small board, libFuzzer and proptest. `fit` finds
// the faults that answer as a program does.
#[cfg(feature = "cli")]
mod exhaust;
mod fit;
pub mod fuzz;
mod hunt;
pub mod strategy;
#[cfg(test)]
mod testing;

// Row 5: why it fails, and how that is shown. `diagnose` names the solver's mistakes, and `explain`
// finds the bad move on one board.
#[cfg(feature = "report")]
mod diagnose;
#[cfg(feature = "report")]
mod explain;
#[cfg(feature = "report")]
mod report;
#[cfg(feature = "cli")]
mod suite;

// Row 6: someone's program as a solver.
#[cfg(all(unix, feature = "cli"))]
mod check;

// Row 7: entry points.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod library;

/// The command's `main`. It is public only so that the binary can call it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

pub use board::{Board, BoardError, Jump, ParseError, Rules};
pub use generate::Generator;
pub use library::{Finding, Hunt, shrink};
#[cfg(feature = "report")]
pub use library::{Report, Saved};
pub use solver::{Outcome, Verdict};

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

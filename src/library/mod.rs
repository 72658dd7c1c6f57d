//! The entry point for Rust programs.

mod closure;
mod hunt;

pub use hunt::{Finding, Hunt};

//! Reports, and the folder that keeps them.
//!
//! `assemble` gathers what is known of a failure. Each file of `sections` puts one part of that
//! into `block`s, `draw` makes the pictures, and `views` lays both out for the terminal, Markdown
//! and HTML. `folder` writes the files and their index.

mod assemble;
mod block;
mod command;
mod draw;
mod folder;
mod mistakes;
mod sections;
#[cfg(test)]
mod tests;
mod views;
mod words;

pub(crate) use assemble::{Report, Subject};
pub(crate) use command::explain_command;
#[cfg(all(unix, feature = "cli"))]
pub(crate) use command::piped;
pub(crate) use folder::Folder;
pub(crate) use views::terminal::terminal;
#[cfg(feature = "cli")]
pub(crate) use {
    assemble::Counterexample,
    folder::{Error, Identity},
    views::terminal::{best_route_in_words, terminal_counterexample, terminal_explanation},
};

//! Reports, and the folder that keeps them.
//!
//! `assemble` gathers what is known of each way in which a solver fails, and `story` sorts the ways
//! by their cause. Each of the `sections` puts one part of a story into `block`s, `draw` makes the
//! pictures, and `views` lays both out for the terminal, Markdown and HTML. `folder` writes the
//! files and their index.

mod assemble;
mod block;
mod command;
mod counterexample;
mod draw;
mod folder;
mod listing;
mod mistakes;
mod sections;
mod story;
#[cfg(test)]
mod tests;
mod views;
mod words;

pub(crate) use assemble::{FailureReport, SoundAttempt};
pub(crate) use command::{DEFAULT_FOLDER, Repeat};
pub(crate) use counterexample::{Counterexample, Subject};
pub(crate) use folder::{Error, Folder, Identity, Note, Status};
pub(crate) use views::terminal::{
    best_route_in_words, terminal, terminal_contents, terminal_counterexample, terminal_explanation,
};

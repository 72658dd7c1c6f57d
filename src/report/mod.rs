//! The views of an explanation, and the folder that keeps them.
//!
//! `story` puts an explanation into `words` and `tables`, once, and `picture` and `plot` draw it.
//! `terminal`, `markdown` and `html` only lay those out.

mod assemble;
mod command;
mod folder;
mod geometry;
mod html;
mod index;
mod mark;
mod markdown;
mod picture;
mod plot;
mod story;
mod tables;
mod terminal;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use command::{explain_command, piped};
pub(crate) use folder::{Error, Folder};
pub(crate) use terminal::{best_route_in_words, terminal};

pub(crate) use assemble::{Report, Subject};

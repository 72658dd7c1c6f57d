//! The pictures, as SVG.

mod geometry;
mod legend;
mod picture;
mod plot;
mod poster;
mod thumbnail;

pub(super) use picture::Picture;
pub(super) use plot::Plot;
pub(super) use poster::poster;
pub(super) use thumbnail::thumbnail;

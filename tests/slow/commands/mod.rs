//! What a user does with every command but `check`, beyond what `release` pins.

mod exhaust;
mod explain;
mod hunt;
mod refusals;
mod streams;
mod suite;

//! The faults that the generators were tuned on, by kind.

mod capacity;
mod formulas;
mod moves;
mod no_way_up;
mod pruning;
mod reading;
mod route_shape;
mod snake_rules;
mod sweeps;
mod walls;

use super::fault::RareFault;

pub const KINDS: &[(&str, &[RareFault])] = &[
    ("capacity", capacity::FAULTS),
    ("formulas", formulas::FAULTS),
    ("moves", moves::FAULTS),
    ("no_way_up", no_way_up::FAULTS),
    ("pruning", pruning::FAULTS),
    ("reading", reading::FAULTS),
    ("route_shape", route_shape::FAULTS),
    ("snake_rules", snake_rules::FAULTS),
    ("sweeps", sweeps::FAULTS),
    ("walls", walls::FAULTS),
];

//! Writes boards exactly as the judges do. One stray blank line breaks many real solutions.

use std::fmt::{self, Write};

use super::judges::Format;
use super::{Board, Jump};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_input(f, std::slice::from_ref(self))
    }
}

/// One input that holds these boards as its cases. Only HackerRank's holds more than one.
pub(crate) fn input(cases: &[Board]) -> String {
    let mut text = String::new();
    write_input(&mut text, cases).expect("writing to a String cannot fail");
    text
}

fn write_input(out: &mut impl Write, cases: &[Board]) -> fmt::Result {
    let format = |board: &Board| board.rules.judge().format;
    if cases.first().map(format) == Some(Format::Cases) {
        writeln!(out, "{}", cases.len())?;
    }
    for board in cases {
        match format(board) {
            Format::Pairs => {
                writeln!(out, "{} {}", board.ladders().len(), board.snakes().len())?;
                write_pairs(out, board.jumps())?;
            }
            Format::Cases => {
                for jumps in [board.ladders(), board.snakes()] {
                    writeln!(out, "{}", jumps.len())?;
                    write_pairs(out, jumps)?;
                }
            }
            Format::Matrix => {
                let matrix = serde_json::to_string(&board.to_matrix()).map_err(|_| fmt::Error)?;
                writeln!(out, "{matrix}")?;
            }
        }
    }
    Ok(())
}

fn write_pairs(out: &mut impl Write, jumps: &[Jump]) -> fmt::Result {
    let line = |jump: &Jump| writeln!(out, "{} {}", jump.start, jump.end);
    jumps.iter().try_for_each(line)
}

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
    if cases
        .iter()
        .any(|board| board.rules.judge().format == Format::Cases)
    {
        writeln!(out, "{}", cases.len())?;
    }
    for board in cases {
        match board.rules.judge().format {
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
    jumps
        .iter()
        .try_for_each(|jump| writeln!(out, "{} {}", jump.start, jump.end))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn each_judge_gets_its_own_layout_with_the_jumps_in_their_order() {
        let jumps = [(40, 3), (9, 20), (5, 30)];
        let baekjoon = Board::new(Rules::Baekjoon, jumps).unwrap();
        assert_eq!(baekjoon.to_string(), "2 1\n9 20\n5 30\n40 3\n");

        let hackerrank = Board::new(Rules::HackerRank, jumps).unwrap();
        let case = "2\n9 20\n5 30\n1\n40 3\n";
        assert_eq!(hackerrank.to_string(), format!("1\n{case}"));
        assert_eq!(
            input(&[hackerrank.clone(), hackerrank]),
            format!("2\n{case}{case}")
        );

        let leetcode = Board::with_side(Rules::LeetCode, 3, [(4, 9), (7, 2)]).unwrap();
        assert_eq!(leetcode.to_string(), "[[2,-1,-1],[-1,-1,9],[-1,-1,-1]]\n");
    }
}

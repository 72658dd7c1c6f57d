//! The ways in which a program takes its boards.

use std::fmt::Write;

use crate::board::write;
use crate::{Board, Jump, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// It reads this judge's input.
    Input(Rules),
    /// It reads HackerRank's older input, which has three lines to a case.
    Commas,
    /// It is the function that this judge calls.
    Function(Rules),
}

impl Form {
    pub(super) fn judge(self) -> Rules {
        match self {
            Form::Input(judge) | Form::Function(judge) => judge,
            Form::Commas => Rules::HackerRank,
        }
    }

    /// The judge whose function needs a driver.
    pub(super) fn driver(self) -> Option<Rules> {
        matches!(self, Form::Function(_)).then(|| self.judge())
    }

    /// Whether it can be given these rules' boards. A function has no format to be upset by, so
    /// it can take any board that its own judge would allow.
    pub(super) fn takes(self, rules: Rules) -> bool {
        match self {
            Form::Function(Rules::LeetCode) => true,
            Form::Function(_) => rules != Rules::LeetCode,
            _ => self.judge() == rules,
        }
    }

    /// Whether an answer may go to the file that `OUTPUT_PATH` names.
    pub(super) fn has_answer_file(self) -> bool {
        self.driver().is_some() || self.judge() == Rules::HackerRank
    }

    pub(super) fn input(self, cases: &[Board]) -> String {
        match self {
            Form::Input(_) => write::input(cases),
            Form::Commas => with_commas(cases),
            Form::Function(judge) => {
                let under_judge =
                    |board: &Board| Board::unchecked(judge, board.side(), board.jumps().to_vec());
                write::input(&cases.iter().map(under_judge).collect::<Vec<_>>())
            }
        }
    }
}

fn with_commas(cases: &[Board]) -> String {
    let line = |jumps: &[Jump]| {
        let pairs = jumps.iter().map(|it| format!("{},{}", it.start, it.end));
        pairs.collect::<Vec<_>>().join(" ")
    };
    let mut text = format!("{}\n", cases.len());
    for board in cases {
        let (ladders, snakes) = (board.ladders(), board.snakes());
        let _ = writeln!(text, "{},{}", ladders.len(), snakes.len());
        let _ = writeln!(text, "{}\n{}", line(ladders), line(snakes));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_older_input_has_three_lines_to_a_case() {
        let board = Board::new(Rules::HackerRank, [(32, 62), (42, 68), (95, 13)]).unwrap();
        let case = "2,1\n32,62 42,68\n95,13\n";
        let input = Form::Commas.input(&[board.clone(), board]);
        assert_eq!(input, format!("2\n{case}{case}"));
    }

    #[test]
    fn a_function_gets_another_judges_board_in_its_own_judges_layout() {
        let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap();
        let input = Form::Function(Rules::HackerRank).input(&[board]);
        assert_eq!(input, "1\n1\n2 89\n1\n95 3\n");
    }
}

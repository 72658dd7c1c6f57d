//! The ways in which a program takes its boards.

use std::fmt::Write;

use super::languages::Call;
use super::source::Source;
use crate::board::judges::Format;
use crate::board::judges::running::{Function, Running};
use crate::board::write;
use crate::{Board, Jump, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    /// Those of the judge that it is written for.
    pub(crate) rules: Rules,
    pub(crate) interface: Interface,
    pub(crate) final_newline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interface {
    /// It reads the judge's input.
    Input,
    /// It reads the judge's older input, which has three lines to a case.
    Commas,
    /// It is the function that the judge calls.
    Function,
}

impl Form {
    pub(crate) fn new(rules: Rules, interface: Interface) -> Form {
        Form {
            rules,
            interface,
            final_newline: true,
        }
    }

    pub(crate) fn running(self) -> &'static Running {
        &self.rules.judge().running
    }

    /// The function that a driver has to call, if it is one.
    pub(crate) fn function(self) -> Option<&'static Function> {
        (self.running().function.as_ref()).filter(|_| self.interface == Interface::Function)
    }

    /// The call that a driver has to make of this source, if it is a function.
    pub(super) fn call(self, source: &Source) -> Option<Call<'_>> {
        self.function().map(|function| Call {
            function: source.name_among(function.names).unwrap_or_default(),
            entry: if self.takes_a_matrix() {
                "matrix"
            } else {
                "lists"
            },
            recursion_limit: self.running().recursion_limit,
        })
    }

    pub(crate) fn takes_a_matrix(self) -> bool {
        self.rules.judge().format == Format::Matrix
    }

    /// Whether it can be given these rules' boards. A function has no format to be upset by, so
    /// it can take any board of a size that its own judge allows.
    pub(crate) fn takes(self, rules: Rules) -> bool {
        match self.interface {
            Interface::Function => rules.sides().all(|it| self.rules.sides().contains(&it)),
            Interface::Input | Interface::Commas => self.rules == rules,
        }
    }

    /// Whether an answer may go to the file that `OUTPUT_PATH` names.
    pub(crate) fn has_answer_file(self) -> bool {
        self.interface == Interface::Function || self.running().has_answer_file
    }

    /// What the process reads.
    pub(crate) fn input(self, cases: &[Board]) -> String {
        let mut text = match self.interface {
            Interface::Input => write::input(cases),
            Interface::Commas => with_commas(cases),
            Interface::Function => self.for_a_driver(cases),
        };
        if !self.final_newline {
            text.pop();
        }
        text
    }

    fn for_a_driver(self, cases: &[Board]) -> String {
        let mut text = format!("{}\n", cases.len());
        for board in cases {
            if self.takes_a_matrix() {
                let _ = writeln!(text, "{0} {0}", board.side());
                for cell in board.to_matrix().iter().flatten() {
                    let _ = writeln!(text, "{cell}");
                }
                continue;
            }
            for jumps in [board.ladders(), board.snakes()] {
                let _ = writeln!(text, "{} 2", jumps.len());
                for jump in jumps {
                    let _ = writeln!(text, "{} {}", jump.start, jump.end);
                }
            }
        }
        text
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
        let input = Form::new(Rules::HackerRank, Interface::Commas).input(&[board.clone(), board]);
        assert_eq!(input, format!("2\n{case}{case}"));
    }

    #[test]
    fn a_function_gets_another_judges_board_as_its_own_judge_would_pass_it() {
        let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap();
        let input = Form::new(Rules::HackerRank, Interface::Function).input(&[board]);
        assert_eq!(input, "1\n1 2\n2 89\n1 2\n95 3\n");
    }
}

//! Why a board fails, as one value. The terminal, Markdown, HTML and JSON are views of it.
//!
//! Every field that is serialised is a promise; `docs/reports.md` describes them.

mod believed;
mod distances;
mod mistake;
#[cfg(test)]
pub(crate) mod puppet;
mod removal;
#[cfg(test)]
mod replay;
mod runaway;

use serde::Serialize;

pub(crate) use believed::{Believed, Ending};
pub(crate) use mistake::{Mistake, Slip};
pub(crate) use removal::Removal;
pub(crate) use runaway::Runaway;

use crate::board::DIE;
use crate::diagnose::Diagnosis;
use crate::oracle::Failure;
use crate::solver::Solver;
use crate::{Board, Jump, reference};

/// An argument that a solver is wrong on a board, which a reader can check by hand.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Explanation {
    #[serde(skip)]
    pub(crate) failure: Failure,
    /// The failing input, as the solver reads it.
    #[serde(skip)]
    pub(crate) input: String,
    /// The flaw in a few sentences.
    #[serde(skip)]
    pub(crate) flaw: String,
    /// Which case of the input all this is about, counted from 1.
    pub(crate) case: usize,
    /// `None` if there is no way up.
    pub(crate) best_route: Option<Vec<Move>>,
    /// Entry `r` lists the squares that take exactly `r` rolls to reach, and no fewer. It stops
    /// one roll short of the right answer or, with no way up, when nothing is left to reach.
    /// `None` where the best route is proof enough.
    pub(crate) reachable: Option<Vec<Vec<usize>>>,
    pub(crate) believed: Option<Believed>,
    pub(crate) runaway: Option<Runaway>,
    /// One entry for each jump, in the board's order.
    pub(crate) without_jump: Vec<Removal>,
    pub(crate) repair: Option<&'static str>,
}

impl Explanation {
    /// Runs the solver a few more times, to see what it believed and which jumps matter.
    pub(crate) fn new(solver: &dyn Solver, failure: &Failure, diagnosis: Diagnosis) -> Explanation {
        let board = failure.board();
        let needs_proof = failure.expected < 0 || is_too_low(failure);
        Explanation {
            failure: failure.clone(),
            input: solver.input(&failure.cases),
            flaw: diagnosis.text,
            case: failure.index + 1,
            best_route: best_route(board),
            reachable: needs_proof.then(|| distances::short_of_the_last_square(board)),
            believed: Believed::new(solver, failure),
            runaway: Runaway::new(solver, failure),
            without_jump: removal::of_each_jump(solver, failure),
            repair: diagnosis.repair,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.failure.board()
    }
}

/// Whether the solver claims a number of rolls that no route achieves.
fn is_too_low(failure: &Failure) -> bool {
    let claimed = failure.outcome.number().filter(|&rolls| rolls >= 0);
    claimed.is_some_and(|rolls| failure.expected < 0 || rolls < failure.expected)
}

/// One move of a route. In a route that a solver believed in, it need not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Move {
    pub(crate) from: usize,
    /// Where the roll lands. `None` for a move made without a roll.
    pub(crate) landed: Option<usize>,
    pub(crate) to: usize,
}

impl Move {
    /// The roll from `from` onto `landed`, and the jump that it forces.
    fn legal(board: &Board, from: usize, landed: usize) -> Move {
        Move {
            from,
            landed: Some(landed),
            to: board.jump_from(landed).map_or(landed, |jump| jump.end),
        }
    }

    /// The legal moves from a square, low rolls first.
    fn all_from(board: &Board, from: usize) -> impl DoubleEndedIterator<Item = Move> {
        let landings = from + 1..=board.last_square().min(from + DIE);
        landings.map(move |landed| Move::legal(board, from, landed))
    }

    /// The part of the move that costs no roll, if there is one.
    pub(crate) fn jump(self) -> Option<Jump> {
        let start = self.landed.unwrap_or(self.from);
        (start != self.to).then_some(Jump::new(start, self.to))
    }
}

/// The reference's route, or `None` if there is no way up.
pub(crate) fn best_route(board: &Board) -> Option<Vec<Move>> {
    let steps = reference::best_route(board)?.into_iter();
    let moves = steps.map(|step| Move::legal(board, step.from, step.landed));
    Some(moves.collect())
}

/// The rolls that these moves cost.
pub(crate) fn cost(route: &[Move]) -> usize {
    route.iter().filter(|step| step.landed.is_some()).count()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::puppet::{Puppet, explain};
    use super::*;
    use crate::solver::{Belief, RunMode};
    use crate::{Outcome, Rules, Verdict, catalogue};

    fn baekjoon(jumps: &[(usize, usize)]) -> Board {
        Board::new(Rules::Baekjoon, jumps.iter().copied()).unwrap()
    }

    fn of_port(name: &str, jumps: &[(usize, usize)]) -> Explanation {
        explain(catalogue::find(name).unwrap(), &[baekjoon(jumps)]).unwrap()
    }

    fn program(outcome: Outcome) -> Puppet {
        let mut program = Puppet::saying(outcome);
        program.is_program = true;
        program
    }

    /// The runs that explaining takes, after the one that finds the failure.
    fn runs_to_explain(program: Puppet, board: Board) -> Vec<(Board, RunMode)> {
        explain(&program, &[board]).unwrap();
        program.runs.into_inner().unwrap().split_off(1)
    }

    fn many_snakes() -> Board {
        Board::with_side(Rules::LeetCode, 20, (5..105).map(|at| (3 * at, 2))).unwrap()
    }

    #[test]
    fn the_docs_show_the_json_as_it_is() {
        let docs = include_str!("../../docs/reports.md");
        let example = docs.split("```json").nth(1).unwrap().split("```").next();
        let example: serde_json::Value = serde_json::from_str(example.unwrap()).unwrap();
        let mut explanation = of_port("visited-start", &[(2, 88), (94, 3)]);
        explanation.repair = Some("When a roll lands on a jump, queue only the jump's end.");
        assert_eq!(json!(explanation), example);
    }

    #[test]
    fn greedy_gives_up_one_roll_from_the_last_square() {
        let believed = of_port("greedy", &[(2, 89), (95, 3)]).believed.unwrap();
        assert_eq!((believed.ending, believed.end()), (Ending::GaveUp, 94));
        assert_eq!((believed.rolls_left, believed.mistakes), (Some(1), vec![]));
    }

    #[test]
    fn of_equal_routes_the_one_believed_first_is_shown() {
        let roll = |from, to| Belief::Roll {
            from,
            landed: to,
            to,
        };
        let board = Board::with_side(Rules::LeetCode, 2, [(3, 3)]).unwrap();
        let mut puppet = Puppet::saying(Outcome::Answer(2));
        for (first, second) in [(2, 3), (3, 2)] {
            let direct = [roll(1, 4), roll(1, 2), roll(1, 3)];
            puppet.beliefs = Some([&direct[..], &[roll(first, 4), roll(second, 4)]].concat());
            let explanation = explain(&puppet, std::slice::from_ref(&board)).unwrap();
            let route = [roll(1, first).into(), roll(first, 4).into()];
            assert_eq!(explanation.believed.unwrap().route, route);
        }
    }

    #[test]
    fn the_loop_to_blame_is_the_one_that_multiplies() {
        // Each of the last two snakes is a loop too, but a harmless one.
        let explanation = of_port("flag-bfs", &[(4, 5), (6, 3), (7, 2), (50, 48), (80, 78)]);
        let moves = explanation.runaway.unwrap().feeding_loop;
        let squares: Vec<usize> = moves.iter().map(|step| step.from).collect();
        assert_eq!(squares, [2, 2, 2, 3, 3, 3, 5, 5]);
    }

    #[test]
    fn no_loop_is_blamed_for_a_queue_that_needs_none() {
        // The snake is a loop, and the roll that it adds to the best route is the last straw.
        let explanation = of_port("visited-on-dequeue", &[(27, 32), (68, 73), (50, 45)]);
        assert_eq!(explanation.without_jump[2].verdict(), Some(Verdict::Passed));
        assert_eq!(explanation.runaway.unwrap().feeding_loop, []);
    }

    #[test]
    fn a_program_gets_only_boards_that_its_judge_allows() {
        let board = baekjoon(&[(2, 89), (95, 3), (50, 4)]);
        let program = program(Outcome::Answer(99));
        let removals = explain(&program, &[board]).unwrap().without_jump;
        assert_eq!((removals[0].expected, &removals[0].outcome), (17, &None));
        let allowed = [baekjoon(&[(2, 89), (50, 4)]), baekjoon(&[(2, 89), (95, 3)])];
        assert_eq!(
            program.runs.lock().unwrap()[1..],
            allowed.map(|it| (it, RunMode::Search))
        );
    }

    #[test]
    fn a_program_gets_few_runs_and_a_slow_one_gets_fewer_and_hasty_ones() {
        assert_eq!(
            runs_to_explain(program(Outcome::Answer(0)), many_snakes()).len(),
            30
        );
        let slow = runs_to_explain(program(Outcome::TimeLimit), many_snakes());
        assert_eq!(
            Vec::from_iter(slow.iter().map(|run| run.1)),
            [RunMode::ShortLimit; 8]
        );
    }

    #[test]
    fn an_interrupted_program_is_not_run_again() {
        let mut program = program(Outcome::Answer(0));
        program.patience = 3;
        assert_eq!(runs_to_explain(program, many_snakes()).len(), 3);
    }

    #[test]
    fn the_other_cases_stay_in_the_input_when_a_jump_is_taken_away() {
        let board =
            |jumps: &[(usize, usize)]| Board::new(Rules::HackerRank, jumps.to_vec()).unwrap();
        let (right, wrong) = (
            board(&[(7, 100), (9, 5)]),
            board(&[(8, 100), (9, 5), (20, 6)]),
        );
        let program = program(Outcome::Answer(1));
        assert_eq!(explain(&program, &[right.clone(), wrong]).unwrap().case, 2);
        let runs = program.runs.into_inner().unwrap();
        assert_eq!(
            (&runs[2].0, &runs[3].0),
            (&right, &board(&[(8, 100), (20, 6)]))
        );
    }
}

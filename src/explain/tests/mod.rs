mod replay;
pub(crate) mod stub;

use serde_json::json;

use self::stub::{Stub, explain};
use super::{Ending, Explanation, MarkedLine};
use crate::reference::Step;
use crate::solver::RunMode;
use crate::{Board, Outcome, Rules, Verdict, catalogue};

fn baekjoon(jumps: &[(usize, usize)]) -> Board {
    Board::new(Rules::Baekjoon, jumps.iter().copied()).unwrap()
}

fn of_port(name: &str, jumps: &[(usize, usize)]) -> Explanation {
    explain(catalogue::find(name).unwrap(), &[baekjoon(jumps)]).unwrap()
}

fn program(outcome: Outcome) -> Stub {
    let mut program = Stub::saying(outcome);
    program.is_program = true;
    program
}

/// The runs that explaining takes, after the one that finds the failure.
fn runs_to_explain(program: Stub, board: Board) -> Vec<(Board, RunMode)> {
    explain(&program, &[board]).unwrap();
    program.runs.into_inner().unwrap().split_off(1)
}

fn many_snakes() -> Board {
    Board::with_side(Rules::LeetCode, 20, (5..105).map(|at| (3 * at, 2))).unwrap()
}

#[test]
fn the_docs_show_the_json_as_it_is() {
    let docs = include_str!("../../../docs/explanation.md");
    let example = docs.split("```json").nth(1).unwrap().split("```").next();
    let example: serde_json::Value = serde_json::from_str(example.unwrap()).unwrap();
    let mut explanation = of_port("visited-start", &[(2, 88), (94, 3)]);
    explanation.repair = Some("When a roll lands on a jump, queue only the jump's end.".to_owned());
    let attempt = catalogue::find("visited-start").unwrap().attempt().unwrap();
    explanation.flaw = MarkedLine::new(attempt, &attempt.flaws[0]);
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
    let roll = |from, to| Step {
        from,
        landed: to,
        to,
    };
    let board = Board::with_side(Rules::LeetCode, 2, [(3, 3)]).unwrap();
    let mut stub = Stub::saying(Outcome::Answer(2));
    for (first, second) in [(2, 3), (3, 2)] {
        let direct = [roll(1, 4), roll(1, 2), roll(1, 3)];
        stub.beliefs = Some([&direct[..], &[roll(first, 4), roll(second, 4)]].concat());
        let explanation = explain(&stub, std::slice::from_ref(&board)).unwrap();
        let route = [roll(1, first), roll(first, 4)];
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
        allowed.map(|board| (board, RunMode::Search))
    );
}

#[test]
fn a_program_gets_few_runs_and_a_slow_one_gets_fewer_and_hasty_ones() {
    assert_eq!(
        runs_to_explain(program(Outcome::Answer(0)), many_snakes()).len(),
        60
    );
    let slow = runs_to_explain(program(Outcome::TimeLimit), many_snakes());
    assert_eq!(
        Vec::from_iter(slow.iter().map(|run| run.1)),
        [RunMode::ShortLimit; 3]
    );
}

#[test]
fn an_interrupted_program_is_not_run_again() {
    let mut program = program(Outcome::Answer(0));
    program.interrupted_after = 3;
    assert_eq!(runs_to_explain(program, many_snakes()).len(), 3);
}

#[test]
fn the_other_cases_stay_in_the_input_when_a_jump_is_taken_away() {
    let board = |jumps: &[(usize, usize)]| Board::new(Rules::HackerRank, jumps.to_vec()).unwrap();
    let (right, wrong) = (
        board(&[(7, 100), (9, 5)]),
        board(&[(8, 100), (9, 5), (20, 6)]),
    );
    let program = program(Outcome::Answer(1));
    assert_eq!(
        explain(&program, &[right.clone(), wrong])
            .unwrap()
            .failure
            .index,
        1
    );
    let runs = program.runs.into_inner().unwrap();
    assert_eq!(
        (&runs[2].0, &runs[3].0),
        (&right, &board(&[(8, 100), (20, 6)]))
    );
}

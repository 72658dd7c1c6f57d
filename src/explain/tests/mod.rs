mod replay;
pub(crate) mod stub;

use self::stub::{Stub, explain, step};
use super::{Ending, Explanation, MarkedLine};
use crate::solver::RunMode;
use crate::{Board, Outcome, Rules, Verdict, catalogue};

fn baekjoon(jumps: &[(usize, usize)]) -> Board {
    Board::new(Rules::Baekjoon, jumps.iter().copied()).unwrap()
}

fn of_port(name: &str, jumps: &[(usize, usize)]) -> Explanation {
    explain(catalogue::find(name).unwrap(), &[baekjoon(jumps)]).unwrap()
}

/// The runs that explaining takes, after the one that finds the failure.
fn runs_to_explain(program: Stub) -> Vec<RunMode> {
    let snakes = Board::with_side(Rules::LeetCode, 20, (5..105).map(|at| (3 * at, 2)));
    explain(&program, &[snakes.unwrap()]).unwrap();
    let runs = program.runs.into_inner().unwrap();
    runs[1..].iter().map(|&(_, mode)| mode).collect()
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
    assert_eq!(explanation.json(), example);
}

#[test]
fn greedy_gives_up_one_roll_from_the_last_square() {
    let believed = of_port("greedy", &[(2, 89), (95, 3)]).believed.unwrap();
    assert_eq!((believed.ending, believed.end()), (Ending::GaveUp, 94));
    assert_eq!((believed.rolls_left, believed.mistakes), (Some(1), vec![]));
}

#[test]
fn of_equal_routes_the_one_believed_first_is_shown() {
    let roll = |from, to| step((from, to, to));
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
fn a_loop_behind_a_wall_is_not_blamed() {
    // Squares 30 to 35 close the way, so nobody gets to the loop on 34.
    let jumps = (30..).zip([29, 29, 24, 19, 12, 11, 34, 34]);
    let board = Board::with_side(Rules::LeetCode, 20, jumps).unwrap();
    let explanation = explain(catalogue::find("flag-bfs").unwrap(), &[board]).unwrap();
    let hops = explanation
        .feeding_loop()
        .iter()
        .map(|step| (step.from, step.to));
    assert!(hops.eq([(24, 29), (29, 29), (29, 29), (29, 24)]));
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
    let program = Stub::program(Outcome::Answer(99));
    let removals = explain(&program, &[board]).unwrap().without_jump;
    assert_eq!((removals[0].expected, &removals[0].outcome), (17, &None));
    let allowed = [baekjoon(&[(2, 89), (50, 4)]), baekjoon(&[(2, 89), (95, 3)])];
    let allowed = allowed.map(|board| (board, RunMode::Search));
    assert_eq!(program.runs.lock().unwrap()[1..], allowed);
}

#[test]
fn a_program_gets_few_runs_and_a_slow_one_gets_fewer_and_hasty_ones() {
    let runs = |outcome| runs_to_explain(Stub::program(outcome));
    assert_eq!(runs(Outcome::Answer(0)), [RunMode::Search; 60]);
    assert_eq!(runs(Outcome::TimeLimit), [RunMode::ShortLimit; 3]);
}

#[test]
fn an_interrupted_program_is_not_run_again() {
    let mut program = Stub::program(Outcome::Answer(0));
    program.interrupted_after = 3;
    assert_eq!(runs_to_explain(program).len(), 3);
}

#[test]
fn the_other_cases_stay_in_the_input_when_a_jump_is_taken_away() {
    let board = |jumps: &[(usize, usize)]| Board::new(Rules::HackerRank, jumps.to_vec()).unwrap();
    let right = board(&[(7, 100), (9, 5)]);
    let cases = [right.clone(), board(&[(8, 100), (9, 5), (20, 6)])];
    let program = Stub::program(Outcome::Answer(1));
    assert_eq!(explain(&program, &cases).unwrap().failure.index, 1);
    let runs = program.runs.into_inner().unwrap();
    assert_eq!(runs[2].0, right);
    assert_eq!(runs[3].0, board(&[(8, 100), (20, 6)]));
}

//! Every released solver answers as it did, and a released corpus keeps its answers.
//!
//! `answers/RULES.in` holds boards from `gen` and counterexamples from `hunt`, chosen so that each
//! flawed solver fails on several. Each line of `answers/RULES.txt` is a solver's name and what
//! `solve` printed for them. `answers/solvers.txt` is `list` without its sentences.

use ladderdiff::{Board, Rules, catalogue, reference};

use super::run::Folder;
use super::stored;

const RULES: [Rules; 3] = [Rules::Baekjoon, Rules::HackerRank, Rules::LeetCode];

/// The stored boards. Each must be written back as the release wrote it.
fn boards(rules: Rules) -> Vec<Board> {
    let (mut boards, mut input) = (Vec::new(), String::new());
    for line in stored::text(&format!("answers/{rules}.in")).lines() {
        input += &format!("{line}\n");
        if let Ok(board) = Board::parse(&input, rules)
            && board.to_string() == input
        {
            boards.push(board);
            input.clear();
        }
    }
    assert_eq!(input.lines().next(), None, "after {} boards", boards.len());
    boards
}

/// A stored table, as the words of each line.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = stored::text(&format!("answers/{name}.txt"));
    let words = |line: &str| line.split(' ').map(str::to_owned).collect();
    let rows: Vec<Vec<String>> = text.lines().map(words).collect();
    assert_eq!(rows.len(), 1 + 9 + 28);
    rows
}

#[test]
fn every_solver_answers_as_it_did_on_boards_that_show_its_flaw() {
    for rules in RULES {
        let boards = boards(rules);
        for row in table(rules.name()) {
            let (solver, released) = (catalogue::find(&row[0]).expect(&row[0]), &row[1..]);
            assert_eq!(released.len(), boards.len(), "{solver:?}");
            let mut failures = 0;
            for (board, released) in boards.iter().zip(released) {
                let outcome = solver.solve(board);
                assert_eq!(outcome.to_string(), *released, "{solver:?} on {board:?}");
                failures += usize::from(outcome != reference::fewest_rolls(board).into());
            }
            match solver.is_sound(rules) {
                true => assert_eq!(failures, 0, "{solver:?} under {rules}"),
                false => assert!(failures >= 3, "{solver:?} under {rules}"),
            }
        }
    }
}

#[test]
fn every_solver_keeps_its_group_and_its_own_rules() {
    for row in table("solvers") {
        let (group, name, verdicts) = (row[0].as_str(), &row[1], &row[2..]);
        let is_it = |entry: &catalogue::Entry| entry.name() == name;
        assert_eq!(catalogue::attempts().any(is_it), group == "attempt");
        assert_eq!(catalogue::faults().any(is_it), group == "fault", "{name}");
        let own = verdicts.iter().position(|verdict| verdict.ends_with('*'));
        let solver = catalogue::find(name).unwrap();
        assert_eq!(solver.own_rules(), RULES[own.unwrap()], "{name}");
    }
}

#[test]
fn list_gives_every_solver_its_verdicts() {
    let list = Folder::new().run("list").stdout(0);
    for row in table("solvers") {
        let lists_it = |line: &str| line.split_whitespace().take(4).eq(&row[1..]);
        assert!(list.lines().any(lists_it), "{row:?} is not in\n{list}");
    }
}

/// Each case of the stored corpus: its rules, its input and its answer.
fn corpus() -> Vec<(Rules, String, String)> {
    let mut cases = Vec::new();
    for rules in RULES {
        for file in stored::files(&format!("corpus/{rules}")) {
            if let Some(name) = file.strip_suffix(".in") {
                let read = |ending| stored::text(&format!("corpus/{rules}/{name}.{ending}"));
                cases.push((rules, read("in"), read("ans")));
            }
        }
    }
    assert_eq!(cases.len(), 17);
    cases
}

#[test]
fn the_command_reads_a_released_corpus() {
    let folder = Folder::new();
    for (rules, input, answer) in corpus() {
        folder.write("case.in", &input);
        for words in ["solve case.in", &format!("solve --rules {rules} case.in")] {
            assert_eq!(folder.run(words).stdout(0), answer, "{input}");
        }
    }
}

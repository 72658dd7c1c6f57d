use std::io::Read;
use std::process::Stdio;

use ladderdiff::catalogue;

use super::TestDir;

#[test]
fn solve_names_the_outcomes_that_are_not_numbers() {
    let says = |board| TestDir::new().feed("solve --solver table-bfs", board).out;
    assert_eq!(says("1 2\n4 5\n6 3\n7 2\n"), "runaway\n");
    // Squares 2 to 7 all lead to 1, for ever.
    assert_eq!(says("[[1,1,-1],[1,1,1],[-1,1,1]]"), "runaway\n");
    // Square 3 leads to the last, but it was marked as an end, so it is never rolled onto.
    assert_eq!(
        says("[[-1,1,7,6],[-1,3,2,1],[-1,-1,-1,-1],[-1,3,16,-1]]"),
        "no-answer\n"
    );
}

#[test]
fn a_closed_pipe_ends_gen_quietly() {
    let dir = TestDir::new();
    let mut endless = dir.command("gen --seed 1 --boards 1000000000");
    let mut child = endless
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn list_shows_every_solver_generator_and_rule_set() {
    let listed = TestDir::new().run("list").out;
    let solvers = catalogue::attempts()
        .chain(catalogue::faults())
        .map(|entry| entry.name());
    for name in solvers.chain(["reference", "uniform", "planted", "leetcode"]) {
        assert!(
            listed
                .lines()
                .any(|line| line.split(' ').next() == Some(name)),
            "{name}"
        );
    }
}

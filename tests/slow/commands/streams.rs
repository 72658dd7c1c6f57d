use std::io::Read;
use std::process::Stdio;

use ladderdiff::catalogue;

use crate::common::{Folder, assert_says};

#[test]
fn solve_names_the_outcomes_that_are_not_numbers() {
    let says = |board| {
        Folder::new()
            .feed("solve --solver table-bfs", board)
            .stdout(0)
    };
    assert_eq!(says("1 2\n4 5\n6 3\n7 2\n"), "runaway\n");
    // Squares 2 to 7 all lead to 1, for ever.
    assert_eq!(says("[[1,1,-1],[1,1,1],[-1,1,1]]"), "runaway\n");
    // Square 3 leads to the last, but it was marked as an end, so it is never rolled onto.
    let marked = "[[-1,1,7,6],[-1,3,2,1],[-1,-1,-1,-1],[-1,3,16,-1]]";
    assert_eq!(says(marked), "no-answer\n");
}

#[test]
fn a_closed_pipe_ends_gen_quietly() {
    let dir = Folder::new();
    let mut endless = dir.command("gen --seed 1 --boards 1000000000");
    endless.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = endless.spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 10]).unwrap();
    drop(pipe);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn list_shows_every_solver_generator_and_rule_set() {
    let listed = Folder::new().run("list").stdout(0);
    let solvers = catalogue::attempts().chain(catalogue::faults());
    let solvers = solvers.map(|entry| entry.name());
    for name in solvers.chain(["reference", "uniform", "planted", "leetcode"]) {
        assert_says(&listed, &[&format!("\n{name} ")]);
    }
}

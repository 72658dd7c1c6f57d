use crate::Desk;

const BOARD: &str = "3 2\n30 40\n5 83\n50 60\n89 20\n45 12\n";

#[test]
fn a_board_is_shrunk_unless_that_is_turned_off() {
    let desk = Desk::new();
    let found = |options| {
        desk.feed(&format!("explain greedy --json {options}"), BOARD)
            .results(0)[0]["counterexample"]
            .clone()
    };
    assert_eq!(found("")["input"], "1 1\n2 89\n95 3\n");
    let whole = found("--no-shrink");
    assert_eq!(
        (whole["input"].as_str(), whole["shrink_runs"].as_u64()),
        (Some(BOARD), Some(0))
    );
}

#[test]
fn a_solver_that_is_right_is_said_to_be_with_the_route() {
    let desk = Desk::new();
    let run = desk.feed("explain distance-bfs -", BOARD);
    assert_eq!(run.code, 0);
    assert!(
        run.out.contains("distance-bfs is right on this board") && run.out.contains("83"),
        "{}",
        run.out
    );
    assert!(!desk.0.path().join("reports").exists());
}

#[test]
fn of_several_boards_the_first_that_fails_is_explained() {
    let boards = format!("1 1\n2 99\n50 40\n{BOARD}1 1\n2 89\n95 3\n");
    let row = Desk::new()
        .feed("explain greedy --no-shrink --json", &boards)
        .results(0)
        .remove(0);
    assert_eq!(
        (
            row["boards"].as_u64(),
            row["counterexample"]["input"].as_str()
        ),
        (Some(2), Some(BOARD))
    );
}

#[test]
fn a_missing_file_or_a_bad_board_is_exit_2() {
    let desk = Desk::new();
    desk.run("explain greedy nowhere.txt")
        .is_refused_with("cannot read nowhere.txt");
    desk.feed("explain greedy", "1 1\n4 14\n14 7\n")
        .is_refused_with("line 3");
    desk.run("explain greedy").is_refused_with("board");
}

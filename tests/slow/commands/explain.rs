use arbitrary::{Arbitrary, Unstructured};
use ladderdiff::fuzz::{BaekjoonBoard, HackerRankBoard, LeetCodeBoard};
use ladderdiff::{Board, Outcome, catalogue, reference};

use crate::common::{BOARD, Folder, assert_says};

#[test]
fn a_solver_that_is_right_is_said_to_be_with_the_route() {
    let folder = Folder::new();
    let text = folder.feed("explain distance-bfs -", BOARD).stdout(0);
    assert_says(&text, &["distance-bfs is right on this board", "to 89"]);
    assert!(!folder.path("reports").exists());
}

/// That an artifact with this path is read as by a fuzz target with this input type.
#[track_caller]
fn assert_is_read_as<T: for<'a> Arbitrary<'a>>(path: &str, options: &str, board: fn(T) -> Board) {
    let decode = |bytes: &[u8]| board(T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap());
    let greedy = catalogue::find("greedy").unwrap();
    let fails =
        |board: Board| greedy.solve(&board) != Outcome::from(reference::fewest_rolls(&board));
    let mut inputs =
        (1..=255u8).map(|step| Vec::from_iter((1..200u8).map(|at| at.wrapping_mul(step))));
    let bytes = inputs.find(|bytes| fails(decode(bytes))).unwrap();

    let folder = Folder::new();
    folder.write(path, &bytes);
    let words = format!("explain greedy --artifact {path} {options} --no-shrink --json");
    let (row, board) = (folder.run(&words).result(0), decode(&bytes));
    assert_eq!(row["counterexample"]["input"], board.to_string());
    assert_eq!(row["rules"], board.rules().name());
}

#[test]
fn an_artifact_is_the_board_that_its_target_made_of_it() {
    assert_is_read_as::<HackerRankBoard>("crash", "", Board::from);
    assert_is_read_as::<BaekjoonBoard>("crash", "--rules baekjoon", Board::from);
    assert_is_read_as::<HackerRankBoard>("artifacts/greedy/1", "", Board::from);
    assert_is_read_as::<LeetCodeBoard>("artifacts/mark-only/1", "", Board::from);
    assert_is_read_as::<BaekjoonBoard>("fuzz/corpus/flag-bfs/1", "", Board::from);
    assert_is_read_as::<LeetCodeBoard>("artifacts/mine/1", "--rules leetcode", Board::from);
    assert_is_read_as::<Board>("artifacts/agree/1", "", Board::from);
    assert_is_read_as::<(u8, Board)>("artifacts/shrink/1", "", |(_, board)| board);
}

#[test]
fn an_empty_artifact_is_a_board_too() {
    let folder = Folder::new();
    folder.write("crash", "");
    let row = (folder.run("explain reference --artifact crash --json")).result(0);
    assert_eq!([&row["verdict"], &row["rules"]], ["passed", "baekjoon"]);
}

#[test]
fn a_board_given_as_an_artifact_gets_a_note() {
    let folder = Folder::new();
    folder.write("board.in", "3 2\n30 40\n5 83\n50 60\n89 20\n45 12\n");
    for solver in ["reference", "five-sided-die"] {
        let run = folder.run(&format!("explain {solver} --artifact board.in"));
        assert_says(&run.stdout(0), &["also reads as a judge's input"]);
    }
}

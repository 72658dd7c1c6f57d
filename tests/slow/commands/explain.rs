use std::fs;

use arbitrary::{Arbitrary, Unstructured};
use ladderdiff::fuzz::{BaekjoonBoard, HackerRankBoard, LeetCodeBoard};
use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

use super::TestDir;

const BOARD: &str = "3 2\n30 40\n5 83\n50 60\n89 20\n45 12\n";

#[test]
fn a_solver_that_is_right_is_said_to_be_with_the_route() {
    let dir = TestDir::new();
    let run = dir.feed("explain distance-bfs -", BOARD);
    assert_eq!(run.code, 0);
    assert!(
        run.out.contains("distance-bfs is right on this board") && run.out.contains("83"),
        "{}",
        run.out
    );
    assert!(!dir.0.path().join("reports").exists());
}

#[test]
fn a_missing_file_or_a_bad_board_is_exit_2() {
    let dir = TestDir::new();
    dir.run("explain greedy nowhere.txt")
        .is_refused_with("cannot read nowhere.txt");
    dir.feed("explain greedy", "1 1\n4 14\n14 7\n")
        .is_refused_with("line 3");
    dir.run("explain greedy").is_refused_with("board");
}

/// The board that a target with this input type makes of the bytes.
fn board_of<T: for<'a> Arbitrary<'a> + Into<Board>>(bytes: &[u8]) -> Board {
    typed::<T>(bytes).into()
}

fn typed<T: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
}

fn save(dir: &TestDir, path: &str, bytes: &[u8]) {
    let path = dir.0.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn an_artifact_is_the_board_that_its_target_made_of_it() {
    type Decode = fn(&[u8]) -> Board;
    let cases: [(&str, &str, Decode); 8] = [
        ("crash-1", "", board_of::<HackerRankBoard>),
        ("crash-1", "--rules baekjoon", board_of::<BaekjoonBoard>),
        (
            "fuzz/artifacts/greedy/crash-1",
            "",
            board_of::<HackerRankBoard>,
        ),
        (
            "fuzz/artifacts/mark-only/crash-1",
            "",
            board_of::<LeetCodeBoard>,
        ),
        ("fuzz/corpus/flag-bfs/1", "", board_of::<BaekjoonBoard>),
        (
            "fuzz/artifacts/mine/crash-1",
            "--rules leetcode",
            board_of::<LeetCodeBoard>,
        ),
        ("fuzz/artifacts/agree/crash-1", "", board_of::<Board>),
        ("fuzz/artifacts/shrink/crash-1", "", |bytes| {
            typed::<(u8, Board)>(bytes).1
        }),
    ];
    let greedy = catalogue::find("greedy").unwrap();
    let fails =
        |board: Board| greedy.solve(&board) != Outcome::from(reference::fewest_rolls(&board));
    for (path, options, decode) in cases {
        let mut inputs =
            (1..=255u8).map(|step| Vec::from_iter((1..200u8).map(|at| at.wrapping_mul(step))));
        let bytes = inputs.find(|bytes| fails(decode(bytes))).unwrap();
        let dir = TestDir::new();
        save(&dir, path, &bytes);
        let command = format!("explain greedy --artifact {path} {options} --no-shrink --json");
        let (row, board) = (dir.run(&command).results(0).remove(0), decode(&bytes));
        assert_eq!(
            row["counterexample"]["input"],
            board.to_string(),
            "{command}"
        );
        assert_eq!(row["rules"], board.rules().name(), "{command}");
    }
}

#[test]
fn an_empty_artifact_is_a_board_too() {
    let dir = TestDir::new();
    save(&dir, "crash", b"");
    let row = dir
        .run("explain reference --artifact crash --json")
        .results(0)
        .remove(0);
    assert_eq!(row["verdict"], "passed");
    assert_eq!(row["rules"], Rules::Baekjoon.name());
}

#[test]
fn a_board_given_as_an_artifact_gets_a_note() {
    let dir = TestDir::new();
    save(&dir, "board.in", BOARD.as_bytes());
    for solver in ["reference", "five-sided-die"] {
        let run = dir.run(&format!("explain {solver} --artifact board.in"));
        assert!(
            run.out.contains("also reads as a judge's input"),
            "{}",
            run.out
        );
    }
}

#[test]
fn an_artifact_whose_board_is_in_doubt_is_refused() {
    let dir = TestDir::new();
    save(&dir, "artifacts/mine/crash", b"x");
    save(&dir, "artifacts/parse/crash", b"x");
    save(&dir, "long", &vec![7; 2 << 20]);
    for (words, message) in [
        ("artifacts/mine/crash", "Add --rules"),
        ("artifacts/parse/crash", "Leave out --artifact"),
        ("long", "over 1 MB"),
        ("nowhere", "cannot read nowhere"),
        ("artifacts", "cannot read artifacts"),
        ("long board.txt", "cannot be used with"),
    ] {
        dir.run(&format!("explain greedy --artifact {words}"))
            .is_refused_with(message);
    }
}

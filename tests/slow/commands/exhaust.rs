use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

use super::TestDir;

#[test]
fn the_count_of_failures_is_exact_and_the_board_the_smallest() {
    let mark_only = catalogue::find("mark-only").unwrap();
    let jumps = || (2..9).flat_map(|start| (1..=9).map(move |end| (start, end)));
    let pairs = jumps().flat_map(|one| {
        jumps()
            .filter(move |other| other.0 > one.0)
            .map(move |other| vec![one, other])
    });
    let boards = pairs
        .chain(jumps().map(|one| vec![one]))
        .chain([Vec::new()]);
    let boards: Vec<Board> = boards
        .map(|jumps| Board::with_side(Rules::LeetCode, 3, jumps).unwrap())
        .collect();
    let fails =
        |board: &&Board| mark_only.solve(board) != Outcome::from(reference::fewest_rolls(board));

    let dir = TestDir::new();
    let run = dir.run("exhaust mark-only --side 3 --jumps 2 --json --jobs 3");
    let row = &run.results(0)[0];
    assert_eq!(row["boards"], boards.len());
    assert_eq!(row["failures"], boards.iter().filter(fails).count());
    assert_eq!(
        row["counterexample"]["input"],
        "[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]\n"
    );
    assert_eq!(
        run.out,
        dir.run("exhaust mark-only --side 3 --jumps 2 --json --jobs 1")
            .out
    );
}

#[test]
fn a_sound_solver_is_told_just_what_was_covered() {
    let run = TestDir::new().run("exhaust reference --side 20 --jumps 0");
    assert!(
        run.out
            .contains("every 20 × 20 LeetCode board with at most 0 jumps; a matrix"),
        "{}",
        run.out
    );
}

#[test]
fn the_fast_solver_agrees_with_the_plain_one_across_a_word_of_bits() {
    let row = TestDir::new()
        .run("exhaust reference --side 12 --jumps 1 --json")
        .results(0)
        .remove(0);
    assert_eq!(
        (row["boards"].as_u64(), row["failures"].as_u64()),
        (Some(1 + 142 * 144), Some(0))
    );
}

#[test]
fn a_class_too_large_is_refused_with_its_size_and_what_would_fit() {
    let dir = TestDir::new();
    let run = dir.run("exhaust greedy --rules baekjoon --jumps 3");
    run.is_refused_with("94,757,328,960 boards");
    run.is_refused_with("`--jumps 2` (21,673,680 boards)");
    let run = dir.run("exhaust --side 20");
    run.is_refused_with("more than 10^308 boards");
    run.is_refused_with("`--side 3` (10,000,000 boards)");
    dir.run("exhaust --side 5")
        .is_refused_with("about 3.5 × 10^32 boards");
    dir.run("exhaust greedy --jumps 1")
        .is_refused_with("--jumps 2");
    dir.run("exhaust --side 21").is_refused_with("2 to 20");
    dir.run("exhaust --rules baekjoon --side 3")
        .is_refused_with("--rules leetcode");
}

use crate::common::{Folder, assert_says};

#[test]
fn the_board_is_the_smallest_for_any_number_of_jobs() {
    let words = "exhaust mark-only --side 3 --jumps 2 --json --jobs";
    let [one, three] = [1, 3].map(|jobs| Folder::new().run(&format!("{words} {jobs}")).result(0));
    let smallest = "[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]\n";
    assert_eq!(one["counterexample"]["input"], smallest);
    assert_eq!(one, three);
}

#[test]
fn a_sound_solver_is_told_just_what_was_covered() {
    let run = Folder::new().run("exhaust reference --side 20 --jumps 0");
    let covered = "every 20 × 20 LeetCode board with at most 0 jumps; a matrix";
    assert_says(&run.stdout(0), &[covered]);
}

#[test]
fn the_fast_solver_agrees_with_the_plain_one_across_a_word_of_bits() {
    let run = Folder::new().run("exhaust reference --side 12 --jumps 1 --json");
    let row = run.result(0);
    assert_eq!([&row["boards"], &row["failures"]], [1 + 142 * 144, 0]);
}

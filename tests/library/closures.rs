//! Hunting a closure, shrinking a board against it, and reporting on it.

use ladderdiff::{Board, Generator, Hunt, Rules, Verdict, catalogue, reference, shrink};

#[test]
fn a_finding_shows_the_board_and_both_answers() {
    let finding = Hunt::new(Rules::Baekjoon).run(|_| 17).unwrap_err();
    let shown = format!("{finding:?}");
    assert!(shown.contains("1 1\n2 94\n4 3\n"), "{shown}");
    assert!(shown.ends_with("is 2, and the solver says 17"), "{shown}");
}

#[test]
fn shrinking_never_trades_one_verdict_for_another() {
    let solver = |board: &Board| {
        assert!(board.jumps().len() > 2);
        0
    };
    let hunt = Hunt::new(Rules::Baekjoon);
    let findings = (0..10).map(|seed| hunt.clone().seed(seed).run(solver).unwrap_err());
    let (crashes, others): (Vec<_>, Vec<_>) =
        findings.partition(|found| found.verdict() == Verdict::Crash);
    assert!(crashes.iter().all(|found| found.board().jumps().len() == 2));
    assert!(others.iter().all(|found| found.board().jumps().len() == 3));
    assert!(others.len() >= 5);
}

#[test]
fn many_seeds_end_at_the_same_smallest_board() {
    for name in ["greedy", "zero-cost-bfs", "visited-start", "roll-then-jump"] {
        let entry = catalogue::find(name).unwrap();
        let hunt = |seed| Hunt::new(Rules::Baekjoon).seed(seed);
        let smallest = |seed| hunt(seed).run(|board| entry.solve(board)).unwrap_err();
        let first = smallest(0);
        assert_eq!(first.board().jumps().len(), 2);
        for seed in 1..25 {
            assert_eq!(smallest(seed).board(), first.board(), "{name}, seed {seed}");
        }
    }
}

#[test]
fn a_search_allocates_nothing_for_a_board() {
    for &rules in Rules::ALL {
        let hunt = Hunt::new(rules).boards(2_000).jobs(1);
        let allocations =
            allocation_counter::measure(|| hunt.run(reference::fewest_rolls).unwrap());
        // The one list of jumps grows a few times, to the longest that it has to hold.
        assert!(allocations.count_total < 20, "{rules}: {allocations:?}");
    }
}

#[test]
fn a_hunt_draws_from_the_generator_that_it_is_given() {
    let hunt = Hunt::new(Rules::LeetCode).boards(300);
    assert!(hunt.run(|_| -1).is_err());
    assert_eq!(hunt.generator(Generator::NoWayUp).run(|_| -1), Ok(()));
}

#[test]
#[should_panic = "Baekjoon allows no boards of the kind that Generator::NoWayUp makes"]
fn a_hunt_refuses_a_generator_that_the_rules_forbid() {
    let _ = Hunt::new(Rules::Baekjoon).generator(Generator::NoWayUp);
}

#[test]
fn a_board_of_your_own_shrinks_to_the_jumps_that_matter() {
    let board = Board::new(Rules::Baekjoon, [(30, 40), (57, 83), (89, 20), (45, 12)]).unwrap();
    // No search is likely to meet this by itself, so the finding comes from the board given.
    let solver = |board: &Board| {
        assert!(!board.jumps().contains(&(57, 83).into()), "that ladder");
        reference::fewest_rolls(board)
    };
    let finding = shrink(&board, solver).unwrap();
    assert_eq!(finding.board().ladders(), [(57, 83).into()]);
    assert_eq!((finding.board().snakes().len(), finding.boards()), (1, 1));
    let shown = finding.to_string();
    assert!(shown.starts_with("crash on the board given"), "{shown}");
    assert!(shown.ends_with("that ladder"), "{shown}");
    assert_eq!(shrink(&board, reference::fewest_rolls), None);
}

#[cfg(feature = "report")]
mod reports {
    use std::fs;

    use ladderdiff::Report;

    use super::*;

    /// The report on a solver that always gives this answer.
    fn report(name: &str, answer: i32) -> Report {
        let finding = Hunt::new(Rules::Baekjoon).run(|_| answer).unwrap_err();
        finding.explain(name, |_| answer)
    }

    #[test]
    #[cfg(feature = "cli")]
    fn a_report_displays_what_the_command_prints() {
        use crate::common::{BOARD, Folder};

        let printed = Folder::new().feed("explain greedy", BOARD).stdout(0);
        let board = BOARD.parse().unwrap();
        let report = catalogue::find("greedy").unwrap().explain(&board).unwrap();
        assert!(printed.starts_with(&format!("{report}\n\n")), "{printed}");
        assert!(printed.starts_with("greedy says -1"), "{printed}");
    }

    #[test]
    fn saving_replaces_no_board_and_repeats_none() {
        let folder = tempfile::tempdir().unwrap();
        let theirs = folder.path().join("mine.ans");
        fs::write(&theirs, "my notes").unwrap();
        for (answer, file) in [(17, "mine-2.in"), (2, "mine-3.in"), (17, "mine-2.in")] {
            let report = report("mine", answer);
            let saved = report.save(&folder).unwrap();
            assert_eq!(saved.input, folder.path().join(file));
            let input = fs::read_to_string(saved.input).unwrap();
            assert_eq!(input, report.finding().board().to_string());
        }
        assert_eq!(fs::read_to_string(theirs).unwrap(), "my notes");
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_an_error() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let error = report("mine", 17).save(file.path()).unwrap_err();
        assert!(error.to_string().contains("not a folder"), "{error}");
    }

    #[test]
    fn a_panic_is_explained_and_its_words_cannot_act_on_a_terminal() {
        let solver = |_: &Board| -> i32 { panic!("red \x1b[31m") };
        let finding = Hunt::new(Rules::LeetCode).run(solver).unwrap_err();
        let shown = finding.explain("a\x1bb", solver).to_string();
        assert!(shown.contains("red") && !shown.contains('\x1b'), "{shown}");
    }
}

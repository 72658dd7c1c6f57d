//! Hunting a closure, shrinking a board against it, and reporting on it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ladderdiff::{Board, Generator, Hunt, Outcome, Rules, Verdict, catalogue, reference, shrink};

#[test]
fn a_right_closure_passes_on_as_many_boards_as_were_asked_for() {
    let calls = AtomicU64::new(0);
    let result = Hunt::new(Rules::LeetCode).boards(777).jobs(3).run(|board| {
        calls.fetch_add(1, Relaxed);
        reference::best_route(board).map(|route| route.len())
    });
    assert_eq!((result, calls.into_inner()), (Ok(()), 777));
}

#[test]
fn a_finding_shows_the_board_and_both_answers() {
    let finding = Hunt::new(Rules::Baekjoon).run(|_| 17).unwrap_err();
    assert_eq!(finding.board().to_string(), "1 1\n2 94\n4 3\n");
    assert_eq!(
        (finding.expected(), finding.outcome()),
        (2, &Outcome::Answer(17))
    );
    let shown = format!("{finding:?}");
    assert!(
        shown.contains("1 1\n2 94\n4 3\n") && shown.ends_with("is 2, and the solver says 17"),
        "{shown}"
    );
}

#[test]
fn a_panic_is_a_finding_and_is_shrunk_like_any_other() {
    let finding = Hunt::new(Rules::Baekjoon)
        .run(|board| {
            assert!(board.snakes().len() < 4, "too many snakes");
            reference::fewest_rolls(board)
        })
        .unwrap_err();
    assert_eq!(
        (finding.verdict(), finding.board().jumps().len()),
        (Verdict::Crash, 5)
    );
    assert!(finding.to_string().contains("too many snakes"), "{finding}");
}

#[test]
fn shrinking_never_trades_one_verdict_for_another() {
    let solver = |board: &Board| {
        assert!(board.jumps().len() > 2);
        0
    };
    for seed in 0..10 {
        let finding = Hunt::new(Rules::Baekjoon)
            .seed(seed)
            .run(solver)
            .unwrap_err();
        let jumps = if finding.verdict() == Verdict::Crash {
            2
        } else {
            3
        };
        assert_eq!(finding.board().jumps().len(), jumps);
    }
    let verdicts = (0..10).map(|seed| {
        Hunt::new(Rules::Baekjoon)
            .seed(seed)
            .run(solver)
            .unwrap_err()
            .verdict()
    });
    assert!(
        verdicts
            .filter(|&verdict| verdict == Verdict::WrongAnswer)
            .count()
            >= 5
    );
}

#[test]
fn many_seeds_end_at_the_same_smallest_board() {
    for name in ["greedy", "zero-cost-bfs", "visited-start", "roll-then-jump"] {
        let entry = catalogue::find(name).unwrap();
        let smallest = |seed| {
            Hunt::new(Rules::Baekjoon)
                .seed(seed)
                .run(|board| entry.solve(board))
                .unwrap_err()
        };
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
        let folder = tempfile::tempdir().unwrap();
        let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap();
        let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ladderdiff"))
            .args(["explain", "greedy"])
            .current_dir(&folder)
            .write_stdin(board.to_string())
            .output();
        let printed = String::from_utf8(output.unwrap().stdout).unwrap();
        let report = catalogue::find("greedy").unwrap().explain(&board).unwrap();
        assert!(printed.starts_with(&format!("{report}\n\n")), "{printed}");
        assert!(printed.starts_with("greedy says -1"), "{printed}");
    }

    #[test]
    fn a_saved_report_has_its_board_and_answer_beside_it_and_is_in_the_index() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("new/reports");
        let saved = report("my::solve", 17).save(&out).unwrap();
        let read = |path| fs::read_to_string(path).unwrap();
        assert_eq!(saved.input, out.join("my-solve.in"));
        assert_eq!(read(saved.input), "1 1\n2 94\n4 3\n");
        assert_eq!(read(saved.answer), "2\n");
        assert!(read(saved.markdown).contains("2 94") && read(saved.html).contains("2 94"));
        assert!(read(out.join("index.md")).contains("(my-solve.md)"));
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

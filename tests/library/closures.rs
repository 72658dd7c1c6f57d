//! Hunting a closure.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ladderdiff::{Board, Hunt, Outcome, Rules, Verdict, catalogue, reference};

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

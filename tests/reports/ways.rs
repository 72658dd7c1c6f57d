//! A report on a solver that fails in several ways.

use std::fs;

use ladderdiff::{Board, Outcome, Rules, catalogue, reference};
use serde_json::Value;

use crate::run::{HUNT, contents, explain, ladderdiff, written};

/// The title and the text of each numbered part of a Markdown page.
fn chapters(page: &str) -> Vec<(&str, &str)> {
    let parts = page.split("\n## ").filter_map(|part| part.split_once('\n'));
    let numbered = parts.filter(|(title, _)| title.starts_with(char::is_numeric));
    numbered.map(|(title, text)| (&title[3..], text)).collect()
}

fn between<'a>(text: &'a str, opening: &str, closing: &str) -> &'a str {
    let rest = text.split_once(opening).expect(opening).1;
    rest.split_once(closing).expect(closing).0
}

#[test]
fn each_flaw_of_greedy_has_its_own_line_board_picture_routes_and_share() {
    let files = &HUNT.files;
    let expected = [
        (
            "It chases the highest ladder",
            "by_top.sort_by_key",
            "1,768",
        ),
        ("It aims at a snake's head", "let target =", "537"),
        ("It never takes a snake", "if !heads.contains", "111"),
        ("It climbs every ladder that fits", "chain.push", "53"),
        ("It stands on a ladder's base", "square += roll", "34"),
    ];
    let chapters = chapters(&files["greedy.md"]);
    assert_eq!(chapters.len(), expected.len());

    let greedy = catalogue::find("greedy").unwrap();
    for ((title, text), (flaw, line, failures)) in chapters.into_iter().zip(expected) {
        assert_eq!(title, flaw);
        assert!(
            between(text, "```rust\n", "```").starts_with(line),
            "{text}"
        );
        assert!(text.contains(&format!(": {failures} of 5,000 ")), "{text}");
        assert!(text.contains("| Roll | Best route | Its route |"), "{text}");

        let board = Board::parse(between(text, "```text\n", "```"), Rules::HackerRank).unwrap();
        let (said, right) = (
            greedy.solve(&board),
            reference::fewest_rolls(&board).unwrap(),
        );
        let headline = format!("says {said}, but the answer is {right}");
        let picture = &files[between(between(text, "![", "\n"), "](", ")")];
        assert!(
            text.contains(&headline) && picture.contains(&headline),
            "{text}"
        );
        assert!(picture.contains(&board.jumps()[0].to_string()));
    }
}

/// A board of each of greedy's four kinds of wrong answer, with its flaw and the line to blame.
const GIVEN: [(&str, &str, &str); 4] = [
    ("1 1 2 3 1 68 51", "climbs every ladder", "chain.push"),
    ("1 1 2 89 1 95 1", "aims at a snake's head", "let target"),
    ("1 2 2 21 20 94 1 22 14", "never takes a snake", "if !heads"),
    (
        "1 2 7 59 13 95 1 26 20",
        "stands on a ladder's base",
        "square += roll",
    ),
];

#[test]
fn a_board_that_is_explained_as_it_is_has_its_own_line_blamed() {
    for (board, _, line) in GIVEN {
        let run = written("explain greedy --rules hackerrank --no-shrink", board);
        assert!(between(&run.files["greedy.md"], "```rust\n", "```").starts_with(line));
        assert!(run.printed.contains(line), "{}", run.printed);
    }
}

/// A fuzz target's report is this one.
#[test]
fn the_report_on_a_given_board_opens_with_its_way_and_goes_on_to_the_commonest() {
    let (board, flaw, _) = GIVEN[2];
    let board = Board::parse(board, Rules::HackerRank).unwrap();
    let report = catalogue::find("greedy").unwrap().explain(&board).unwrap();
    let out = tempfile::tempdir().unwrap();
    let page = fs::read_to_string(report.save(out.path()).unwrap().markdown).unwrap();
    let (chapters, printed) = (chapters(&page), report.to_string());
    assert_eq!(chapters[0].0, format!("It {flaw}"));
    assert_eq!(chapters[1].0, "It chases the highest ladder");
    assert!(chapters[0].1.contains("take a snake: it goes down 22→14."));
    let input = report.finding().board().to_string();
    assert!(
        chapters[0].1.contains(&input) && printed.contains(&input),
        "{printed}"
    );
    for (title, text) in chapters {
        let line = between(text, "```rust\n", "\n");
        assert!(
            printed.contains(title) && printed.contains(line),
            "{printed}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn explain_opens_with_the_way_of_the_board_that_it_is_given() {
    for (board, flaw, _) in GIVEN {
        let run = written("explain greedy --rules hackerrank", board);
        assert!(chapters(&run.files["greedy.md"])[0].0.contains(flaw));
        assert!(
            between(&run.printed, "Way 1 of", "\n").contains(flaw),
            "{}",
            run.printed
        );
    }
}

#[test]
fn a_report_against_the_callers_oracle_claims_nothing_that_rests_on_our_rules() {
    // Both play with no jumps, and the solver's die has a side too many.
    let oracle = |board: &Board| (board.last_square() - 1).div_ceil(4);
    let solver = |board: &Board| (board.last_square() - 1).div_ceil(5);
    let hunt = ladderdiff::Hunt::new(Rules::Baekjoon);
    let report = hunt
        .run_against(oracle, solver)
        .unwrap_err()
        .explain("die", solver);
    let out = tempfile::tempdir().unwrap();
    let saved = report.save(out.path()).unwrap();
    assert_eq!(fs::read_to_string(saved.answer).unwrap(), "25\n");

    let files = contents(out.path());
    let page = between(&files["die.html"], "<main>", "</main>");
    for text in [&report.to_string()[..], &files["die.md"], page] {
        assert!(text.contains("says 20, but your oracle says 25"), "{text}");
        for claim in [
            "est route",
            "Right answer",
            "impossible",
            "behaves like",
            "shrink(",
        ] {
            assert!(!text.contains(claim), "{claim} is in\n{text}");
        }
    }
    let index = &files["index.md"];
    assert!(
        index.contains("Your oracle: 25. Its answer: 20."),
        "{index}"
    );
    assert!(!index.contains("Baekjoon rules"), "{index}");
}

#[test]
fn one_flaw_is_one_story_with_its_other_symptoms_in_a_table() {
    let page = &HUNT.files["roll-then-jump.md"];
    assert!(page.contains("\n# roll-then-jump says ") && chapters(page).is_empty());
    assert_eq!(page.matches("The flaw is on line").count(), 1);
    let table = between(page, "| It also | For example |", "\n\n");
    let is_too_low = page.contains("That is too few rolls.");
    let other = if is_too_low { "too high" } else { "too low" };
    assert!(table.contains(other) && table.contains('%'), "{page}");
    assert!(page.contains("With its other symptoms, this shows on 15.2%"));
}

#[test]
fn each_counterexample_in_the_json_is_explained_on_its_own_board() {
    let out = tempfile::tempdir().unwrap();
    let words = "hunt visited-start --rules leetcode --seed 1 --json";
    let run = ladderdiff(&Vec::from_iter(words.split(' ')), out.path()).output();
    let json: Value = serde_json::from_slice(&run.unwrap().stdout).unwrap();
    let source = include_str!("../../src/attempts/visited_start.rs");
    let mut blamed = Vec::new();
    for found in json["results"][0]["counterexamples"].as_array().unwrap() {
        let explanation = &found["explanation"];
        let [actual, expected] = ["actual", "expected"].map(|name| found[name].as_i64().unwrap());
        let best = explanation["best_route"].as_array();
        assert_eq!(best.map_or(-1, |route| route.len() as i64), expected);

        let number = explanation["flaw"]["line"].as_u64().unwrap() as usize;
        let line = source.lines().nth(number - 1).unwrap().trim();
        // Standing on a jump's start can only shorten a route, and a lost move only lengthen it.
        match actual >= 0 && (expected < 0 || actual < expected) {
            true => assert_eq!(line, "queue.push_back((next, rolls + 1));"),
            false => assert_eq!(line, "if visited[next] {"),
        }
        blamed.push(line);
    }
    assert!(blamed.iter().any(|&line| line != blamed[0]));
}

#[test]
#[ignore = "slow"]
fn a_report_with_fewer_ways_removes_our_old_pictures_and_no_one_elses() {
    let out = tempfile::tempdir().unwrap();
    let words = "hunt reverse-bfs --rules leetcode --seed 1".split(' ');
    let mut hunt = ladderdiff(&Vec::from_iter(words), out.path());
    let explain = || {
        explain(
            "reverse-bfs",
            "[[-1,9,-1],[-1,-1,-1],[-1,9,-1]]",
            out.path(),
        );
        out.path().join("reverse-bfs.2.svg")
    };
    hunt.assert().success();
    assert!(out.path().join("reverse-bfs.2.svg").exists());
    assert!(!explain().exists());

    fs::write(out.path().join("reverse-bfs.2.svg"), "mine").unwrap();
    assert!(explain().exists());
    hunt.assert().success();
    let files = contents(out.path());
    assert_eq!(files["reverse-bfs.2.svg"], "mine");
    assert!(files["reverse-bfs-2.md"].contains("](reverse-bfs-2.2.svg)"));
}

#[test]
fn a_closure_that_crashes_on_some_boards_and_is_wrong_on_others_has_a_board_for_each() {
    let solver = |board: &Board| match board.snakes().len() {
        ..3 => reference::fewest_rolls(board)
            .map(|rolls| rolls.max(4))
            .into(),
        _ => Outcome::Crash("no room for a third snake".to_owned()),
    };
    let finding = ladderdiff::Hunt::new(Rules::Baekjoon)
        .run(solver)
        .unwrap_err();
    let report = finding.explain("two-bugs", solver);
    let out = tempfile::tempdir().unwrap();
    let page = fs::read_to_string(report.save(out.path()).unwrap().markdown).unwrap();
    let inputs = chapters(&page)
        .into_iter()
        .map(|(_, text)| between(text, "```text\n", "```"));
    let mut snakes = Vec::new();
    for input in inputs {
        assert!(report.to_string().contains(input), "{report}");
        snakes.push(Board::parse(input, Rules::Baekjoon).unwrap().snakes().len());
    }
    assert!(snakes.contains(&1) && snakes.contains(&3), "{page}");
}

#[test]
fn stray_prints_and_a_wrong_number_are_two_stories_however_many_symptoms_the_number_has() {
    let five_sided = catalogue::find("five-sided-die").unwrap();
    let solver = |board: &Board| Outcome::BadOutput(format!("here\n{}\n", five_sided.solve(board)));
    let finding = ladderdiff::Hunt::new(Rules::Baekjoon)
        .run(solver)
        .unwrap_err();
    let report = finding.explain("prints", solver);
    let out = tempfile::tempdir().unwrap();
    let page = fs::read_to_string(report.save(out.path()).unwrap().markdown).unwrap();
    let mut stories = Vec::from_iter(chapters(&page).into_iter().map(|(_, text)| {
        assert!(text.contains("Remove the other prints"), "{page}");
        let board = Board::parse(between(text, "```text\n", "```"), Rules::Baekjoon).unwrap();
        let is_wrong = five_sided.solve(&board) != reference::fewest_rolls(&board).into();
        (
            is_wrong,
            text.contains(", and ends on "),
            text.contains("| It also |"),
        )
    }));
    stories.sort();
    assert_eq!(
        stories,
        [(false, false, false), (true, true, true)],
        "{page}"
    );
}

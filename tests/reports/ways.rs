//! A report on a solver that fails in several ways.

use std::fs;

use ladderdiff::{Board, Rules, catalogue, reference};
use serde_json::Value;

use crate::run::{contents, hunted, ladderdiff};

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
    let out = tempfile::tempdir().unwrap();
    let mut hunt = ladderdiff(&["hunt", "greedy", "--seed", "1"], out.path());
    let printed = String::from_utf8(hunt.assert().success().get_output().stdout.clone()).unwrap();
    let files = contents(out.path());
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
        assert!(text.contains(&format!("({failures} of 5,000)")), "{text}");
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
        assert!(
            printed.contains(flaw) && printed.contains(line),
            "{printed}"
        );
    }
}

#[test]
fn one_flaw_is_one_story_with_its_other_symptoms_in_a_table() {
    let page = hunted("roll-then-jump", "baekjoon");
    assert!(page.contains("\n# roll-then-jump says ") && chapters(&page).is_empty());
    assert_eq!(page.matches("The flaw is on line").count(), 1);
    let table = between(&page, "| It also | For example | Uniform boards |", "\n\n");
    let is_too_low = page.contains("That is too few rolls.");
    let other = if is_too_low { "too high" } else { "too low" };
    assert!(
        table.contains(other) && table.contains("of 5,000"),
        "{page}"
    );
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
fn a_report_with_fewer_ways_removes_our_old_pictures_and_no_one_elses() {
    let out = tempfile::tempdir().unwrap();
    let hunt = || {
        ladderdiff(&["hunt", "greedy", "--seed", "1"], out.path())
            .assert()
            .success()
    };
    hunt();
    fs::write(out.path().join("greedy.3.svg"), "mine").unwrap();
    crate::run::explain("greedy", "1 1\n2 89\n95 3\n", out.path());
    assert_eq!(
        crate::run::names(out.path()),
        "greedy.3.svg greedy.html greedy.md greedy.svg index.html index.md"
    );
    hunt();
    let files = contents(out.path());
    assert_eq!(files["greedy.3.svg"], "mine");
    assert!(files["greedy-2.md"].contains("](greedy-2.3.svg)"));
}

#[test]
fn a_closure_that_crashes_on_some_boards_and_is_wrong_on_others_has_a_board_for_each() {
    let solver = |board: &Board| {
        assert!(board.snakes().len() < 3, "no room for a third snake");
        reference::fewest_rolls(board).map(|rolls| rolls.max(4))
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

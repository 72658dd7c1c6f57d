//! A report on a solver that fails in several ways.

use ladderdiff::{Board, Hunt, Outcome, Rules, catalogue, reference};

use crate::common::{Folder, assert_says};
use crate::run::{HUNT, Written, between, input, saved};

/// The title and the text of each numbered part of a Markdown page.
fn chapters(page: &str) -> Vec<(&str, &str)> {
    let parts = page.split("\n## ").filter_map(|part| part.split_once('\n'));
    let numbered = parts.filter(|(title, _)| title.starts_with(char::is_numeric));
    numbered.map(|(title, text)| (&title[3..], text)).collect()
}

/// The report on a closure, under the name `it`.
fn hunted(solver: impl Fn(&Board) -> Outcome + Sync) -> Written {
    let finding = Hunt::new(Rules::Baekjoon).run(&solver).unwrap_err();
    saved(&finding.explain("it", solver))
}

#[test]
fn each_flaw_of_greedy_has_its_own_line_board_picture_routes_and_share() {
    let files = &HUNT.files;
    let expected = [
        ("chases the highest ladder", "by_top.sort_by_key", "1,768"),
        ("aims at a snake's head", "let target =", "537"),
        ("never takes a snake", "if !heads.contains", "111"),
        ("climbs every ladder that fits", "chain.push", "53"),
        ("stands on a ladder's base", "square += roll", "34"),
    ];
    let chapters = chapters(&files["greedy.md"]);
    assert_eq!(chapters.len(), expected.len());

    let greedy = catalogue::find("greedy").unwrap();
    for ((title, text), (flaw, line, failures)) in chapters.into_iter().zip(expected) {
        assert_eq!(title, format!("It {flaw}"));
        assert_says(between(text, "```rust\n", "```"), &[line]);
        assert_says(text, &[&format!(": {failures} of 5,000 ")]);

        let board = Board::parse(input(text), Rules::HackerRank).unwrap();
        let right = reference::fewest_rolls(&board).unwrap();
        let headline = format!("says {}, but the answer is {right}", greedy.solve(&board));
        assert_says(text, &[&headline, "| Roll | Best route | Its route |"]);
        let picture = &files[between(between(text, "![", "\n"), "](", ")")];
        assert_says(picture, &[&headline, &board.jumps()[0].to_string()]);
    }
}

/// A fuzz target's report is this one.
#[test]
fn the_report_on_a_given_board_opens_with_its_way_and_goes_on_to_the_commonest() {
    let board = Board::new(Rules::HackerRank, [(2, 21), (20, 94), (22, 14)]).unwrap();
    let report = catalogue::find("greedy").unwrap().explain(&board).unwrap();
    let Written { printed, files } = saved(&report);
    let chapters = chapters(&files["greedy.md"]);
    assert_eq!(chapters[0].0, "It never takes a snake");
    assert_eq!(chapters[1].0, "It chases the highest ladder");
    let input = report.finding().board().to_string();
    assert_says(chapters[0].1, &[&input, "a snake: it goes down 22→14."]);
    for (title, text) in chapters {
        assert_says(&printed, &[&input, title, between(text, "```rust\n", "\n")]);
    }
}

#[test]
fn a_report_against_the_callers_oracle_claims_nothing_that_rests_on_our_rules() {
    // Both play with no jumps, and the solver's die has a side too many.
    let oracle = |board: &Board| (board.last_square() - 1).div_ceil(4);
    let solver = |board: &Board| (board.last_square() - 1).div_ceil(5);
    let finding = Hunt::new(Rules::Baekjoon).run_against(oracle, solver);
    let Written { printed, files } = saved(&finding.unwrap_err().explain("die", solver));
    assert_eq!(files["die.ans"], "25\n");

    let page = between(&files["die.html"], "<main>", "</main>");
    for text in [&printed, &files["die.md"], page] {
        assert_says(text, &["says 20, but your oracle says 25"]);
        for claim in ["est route", "Right", "impossible", "behaves", "shrink("] {
            assert!(!text.contains(claim), "{claim} is in\n{text}");
        }
    }
    assert_says(&files["index.md"], &["Your oracle: 25. Its answer: 20."]);
    assert!(!files["index.md"].contains("Baekjoon rules"));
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
    let run = Folder::new().run("hunt visited-start --rules leetcode --seed 1 --json");
    let source = include_str!("../../src/attempts/visited_start.rs");
    let mut blamed = Vec::new();
    for found in run.result(0)["counterexamples"].as_array().unwrap() {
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
    let (folder, second) = (Folder::new(), "reports/reverse-bfs.2.svg");
    let has_second_after = |words| {
        let board = "[[-1,9,-1],[-1,-1,-1],[-1,9,-1]]";
        folder.feed(words, board).stdout(0);
        folder.path(second).exists()
    };
    let hunt = "hunt reverse-bfs --rules leetcode --seed 1";
    let explain = "explain reverse-bfs --no-shrink";
    assert!(has_second_after(hunt) && !has_second_after(explain));

    folder.write(second, "mine");
    assert!(has_second_after(explain) && has_second_after(hunt));
    let files = folder.files("reports");
    assert_eq!(files["reverse-bfs.2.svg"], "mine");
    assert!(files["reverse-bfs-2.md"].contains("](reverse-bfs-2.2.svg)"));
}

#[test]
fn a_closure_that_crashes_on_some_boards_and_is_wrong_on_others_has_a_board_for_each() {
    let Written { printed, files } = hunted(|board| match board.snakes().len() {
        ..3 => (reference::fewest_rolls(board).map(|rolls| rolls.max(4))).into(),
        _ => Outcome::Crash("no room for a third snake".to_owned()),
    });
    let mut snakes = Vec::new();
    for (_, text) in chapters(&files["it.md"]) {
        assert_says(&printed, &[input(text)]);
        snakes.push(input(text).parse::<Board>().unwrap().snakes().len());
    }
    assert!(snakes.contains(&1) && snakes.contains(&3), "{printed}");
}

#[test]
fn stray_prints_and_a_wrong_number_are_two_stories_however_many_symptoms_the_number_has() {
    let five_sided = catalogue::find("five-sided-die").unwrap();
    let run = hunted(|board| Outcome::BadOutput(format!("here\n{}\n", five_sided.solve(board))));
    let mut stories = Vec::from_iter(chapters(&run.files["it.md"]).into_iter().map(|(_, text)| {
        assert_says(text, &["Remove the other prints"]);
        let board: Board = input(text).parse().unwrap();
        let is_wrong = five_sided.solve(&board) != reference::fewest_rolls(&board).into();
        let says = |words| text.contains(words);
        [is_wrong, says(", and ends on "), says("| It also |")]
    }));
    stories.sort();
    assert_eq!(stories, [[false; 3], [true; 3]], "{}", run.printed);
}

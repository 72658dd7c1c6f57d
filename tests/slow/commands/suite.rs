use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

use crate::common::{BOARD, Folder, assert_says};

#[test]
fn a_suite_is_fifty_exact_cases_that_score_in_full() {
    let dir = Folder::new();
    let written = dir.run("suite --rules hackerrank --out a/b --seed 3 --json");
    let files = dir.files("a/b");
    assert_eq!(files.len(), 101);
    let scored = dir.run("suite --score a --seed 3 --json");
    let scored = scored.json(0);
    assert_eq!(scored, written.json(0));
    assert_eq!(scored["results"][0]["cases"], 50);
    for fault in scored["results"][0]["caught"].as_array().unwrap() {
        assert!(files["README.md"].contains(&format!("`{}`", fault.as_str().unwrap())));
    }
    assert!(files["50-several-boards-in-one-input.in"].starts_with("10\n"));
    let first: Board = files.values().nth(1).unwrap().parse().unwrap();
    assert!(first.jumps().len() <= 3, "{first}");
}

#[test]
fn a_suite_replaces_its_own_files_and_no_others() {
    let dir = Folder::new();
    dir.write("used/mine.in", "mine");
    for words in ["--out used --seed 1", "--out used", "--out fresh"] {
        dir.run(&format!("suite {words}")).stdout(0);
    }
    let mut used = dir.files("used");
    assert_eq!(used.remove("mine.in").unwrap(), "mine");
    assert_eq!(used, dir.files("fresh"));

    let first = used.keys().next().unwrap();
    dir.write(&format!("used/{first}"), "edited");
    dir.write("fresh/README.md", used["README.md"].clone() + "My notes\n");
    dir.write(&format!("same-name/{first}"), "mine");
    for (folder, cause) in [
        ("used", format!("{first} has been changed")),
        ("fresh", "README.md has been changed".to_owned()),
        ("same-name", format!("{first} is there already")),
    ] {
        let before = dir.files(folder);
        (dir.run(&format!("suite --out {folder}"))).assert_refused(&cause);
        assert_eq!(dir.files(folder), before);
    }
}

#[test]
fn each_missed_fault_comes_with_a_board_that_catches_it() {
    let dir = Folder::new();
    dir.write("test/sample-1.in", BOARD);
    dir.write("test/sample-1.out", "3\n");
    let result = dir.run("suite --score test --json").result(1);
    let (caught, missed) = (result["caught"].as_array(), result["missed"].as_array());
    let (caught, missed) = (caught.unwrap(), missed.unwrap());
    assert!(caught.contains(&"greedy".into()));
    assert!(missed.iter().any(|fault| fault["fault"] == "flag-bfs"));
    let all = catalogue::attempts().chain(catalogue::faults());
    let known = all.filter(|entry| !entry.is_sound(Rules::Baekjoon));
    assert_eq!(caught.len() + missed.len(), known.count());
    for fault in missed {
        let board: Board = fault["input"].as_str().unwrap().parse().unwrap();
        let right = Outcome::from(reference::fewest_rolls(&board));
        let solver = catalogue::find(fault["fault"].as_str().unwrap()).unwrap();
        assert_eq!(fault["expected"].as_i64(), right.number());
        assert_ne!(solver.solve(&board), right, "{fault}");
    }

    let to_add = result["to_add"].as_array().unwrap();
    assert!(to_add.len() * 3 < missed.len(), "{}", to_add.len());
    let text = dir.run("suite --score test").stdout(1);
    let lead = format!("{} more cases would catch", to_add.len());
    assert!(text.lines().nth(1).unwrap().starts_with(&lead), "{text}");
    for (number, case) in to_add.iter().enumerate() {
        let (input, answer) = (case["input"].as_str(), case["expected"].to_string());
        dir.write(&format!("test/{number}.in"), input.unwrap());
        dir.write(&format!("test/{number}.out"), answer);
    }
    dir.run("suite --score test").stdout(0);
}

#[test]
fn each_bad_case_is_named_and_the_others_still_count() {
    let dir = Folder::new();
    let (board, two_cases) = (BOARD, format!("2\n{}", "1\n2 89\n1\n95 3\n".repeat(2)));
    for (name, input, answer) in [
        ("sample/windows", "1 1\r\n2 89\r\n95 3", "\u{feff}3\r\n"),
        ("secret/1/blank-line", "1 1\n\n2 89\n95 3\n", "3"),
        ("secret/1/shared", "1 1\n4 14\n14 7\n", "16\n"),
        ("secret/indented", board, " 3\n"),
        ("secret/one-line", &two_cases, "3 3\n"),
        ("secret/second-answer", board, "3\n"),
        ("valid_output/for-the-validator", board, "3\n"),
        ("secret/too-many", board, "3\n3\n"),
        ("secret/twice", &board.repeat(2), "3\n3\n"),
        ("secret/wrong", board, "4\n"),
        ("invalid_input/on-purpose", "0 0\n", ""),
        ("secret/._hidden", "\0\0", ""),
    ] {
        dir.write(&format!("data/{name}.in"), input);
        dir.write(&format!("data/{name}.ans"), answer);
    }
    dir.write("data/secret/unanswered.in", board);
    dir.write("data/secret/second-answer.out", "4\n");
    dir.write("data/secret/unasked.ans", "3\n");
    dir.write("data/polygon/04", board);
    dir.write("data/polygon/04.a", "3\n");
    dir.write("data/input3.txt", board);
    dir.write("data/output3.txt", "3\n");
    dir.write("data/notes.txt", "");

    let json = dir.run("suite --score data --json").json(1);
    assert_eq!(json["results"][0]["cases"], 9);
    let problems = json["problems"].as_array().unwrap().iter();
    let problems =
        problems.map(|problem| ["file", "kind"].map(|key| problem[key].as_str().unwrap()));
    assert_eq!(
        Vec::from_iter(problems),
        [
            ["data/secret/1/blank-line.in", "layout"],
            ["data/secret/1/shared.in", "invalid-board"],
            ["data/secret/indented.in", "wrong-answer"],
            ["data/secret/one-line.in", "wrong-answer"],
            ["data/secret/second-answer.in", "wrong-answer"],
            ["data/secret/too-many.in", "wrong-answer"],
            ["data/secret/twice.in", "invalid-board"],
            ["data/secret/unanswered.in", "missing-answer"],
            ["data/secret/unasked.ans", "missing-input"],
            ["data/secret/wrong.in", "wrong-answer"],
        ]
    );
    let left_out = "data/invalid_input, data/notes.txt, data/secret/._hidden.ans, \
                    data/secret/._hidden.in, data/valid_output.";
    assert_says(&dir.run("suite --score data").stdout(1), &[left_out]);
}

#[test]
fn one_wrong_answer_fails_a_set_that_catches_everything() {
    let dir = Folder::new();
    dir.run("suite --rules leetcode --out set").stdout(0);
    dir.run("suite --score set").stdout(0);
    dir.write("set/extra.in", "[[-1, -1], [-1, 3]]");
    dir.write("set/extra.out", "2");
    let line = "extra.in: wrong-answer: extra.out says \"2\", and the right answer is 1\n";
    assert_says(&dir.run("suite --score set").stdout(1), &[line]);
}

#[test]
fn a_suite_for_oj_has_only_cases_in_sight_and_replaces_one_of_the_other_layout() {
    let dir = Folder::new();
    dir.run("suite --out test").stdout(0);
    // What a full disk leaves.
    let first = dir.files("test").into_keys().next().unwrap();
    dir.write(&format!("test/{}", first.replace(".ans", ".in")), "");
    dir.run("suite --out test --layout oj").stdout(0);

    let mut files = dir.files("test");
    let version = format!("in version {}", env!("CARGO_PKG_VERSION"));
    assert!(files.remove(".README.md").unwrap().contains(&version));
    for ending in [".in", ".out"] {
        let cases = files.iter().filter(|(name, _)| name.ends_with(ending));
        assert_eq!(cases.filter(|(_, text)| !text.is_empty()).count(), 50);
    }
    assert_eq!(files.len(), 100);
}

use std::collections::BTreeMap;
use std::fs;

use ladderdiff::{Board, Outcome, Rules, catalogue, reference};
use serde_json::Value;

use super::TestDir;

fn put(dir: &TestDir, path: &str, text: impl AsRef<[u8]>) {
    let path = dir.0.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Each file's name and text.
fn files(dir: &TestDir, folder: &str) -> BTreeMap<String, String> {
    let names = fs::read_dir(dir.0.path().join(folder)).unwrap();
    let names = names.map(|file| file.unwrap().file_name().into_string().unwrap());
    (names.map(|name| (name.clone(), dir.read(&format!("{folder}/{name}"))))).collect()
}

#[test]
fn a_suite_is_fifty_exact_cases_that_score_in_full() {
    let dir = TestDir::new();
    let written = dir.run("suite --rules hackerrank --out a/b --seed 3 --json");
    let files = files(&dir, "a/b");
    assert_eq!(files.len(), 101);
    let scored = dir.run("suite --score a --seed 3 --json");
    assert_eq!(scored.results(0)[0]["cases"], 50);
    assert_eq!(scored.out, written.out);
    for fault in scored.results(0)[0]["caught"].as_array().unwrap() {
        assert!(files["README.md"].contains(&format!("`{}`", fault.as_str().unwrap())));
    }
    assert!(files["50-several-boards-in-one-input.in"].starts_with("10\n"));
    let first = files.values().nth(1).unwrap();
    assert!(
        first.parse::<Board>().unwrap().jumps().len() <= 3,
        "{first}"
    );
}

#[test]
fn a_suite_replaces_its_own_files_and_no_others() {
    let dir = TestDir::new();
    put(&dir, "used/mine.in", "mine");
    for words in ["--out used --seed 1", "--out used", "--out fresh"] {
        assert_eq!(dir.run(&format!("suite {words}")).code, 0);
    }
    let mut used = files(&dir, "used");
    assert_eq!(used.remove("mine.in").unwrap(), "mine");
    assert_eq!(used, files(&dir, "fresh"));

    let first = used.keys().next().unwrap();
    put(&dir, &format!("used/{first}"), "edited");
    put(
        &dir,
        "fresh/README.md",
        used["README.md"].clone() + "My notes\n",
    );
    put(&dir, &format!("same-name/{first}"), "mine");
    for (folder, cause) in [
        ("used", format!("{first} has been changed")),
        ("fresh", "README.md has been changed".to_owned()),
        ("same-name", format!("{first} is there already")),
    ] {
        let before = files(&dir, folder);
        (dir.run(&format!("suite --out {folder}"))).is_refused_with(&cause);
        assert_eq!(files(&dir, folder), before);
    }
}

#[test]
fn each_missed_fault_comes_with_a_board_that_catches_it() {
    let dir = TestDir::new();
    put(&dir, "test/sample-1.in", "1 1\n2 89\n95 3\n");
    put(&dir, "test/sample-1.out", "3\n");
    let result = &dir.run("suite --score test --json").results(1)[0];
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
    let text = dir.run("suite --score test").out;
    let lead = format!("{} more cases would catch", to_add.len());
    assert!(text.lines().nth(1).unwrap().starts_with(&lead), "{text}");
    for (number, case) in to_add.iter().enumerate() {
        let (input, answer) = (case["input"].as_str(), case["expected"].to_string());
        put(&dir, &format!("test/{number}.in"), input.unwrap());
        put(&dir, &format!("test/{number}.out"), answer);
    }
    assert_eq!(dir.run("suite --score test").code, 0);
}

#[test]
fn each_bad_case_is_named_and_the_others_still_count() {
    let dir = TestDir::new();
    let board = "1 1\n2 89\n95 3\n";
    for (name, input, answer) in [
        ("sample/windows", "1 1\r\n2 89\r\n95 3", "\u{feff}3\r\n"),
        ("secret/1/blank-line", "1 1\n\n2 89\n95 3\n", "3"),
        ("secret/1/shared", "1 1\n4 14\n14 7\n", "16\n"),
        ("secret/indented", board, " 3\n"),
        (
            "secret/one-line",
            "2\n1\n2 89\n1\n95 3\n1\n2 89\n1\n95 3\n",
            "3 3\n",
        ),
        ("secret/second-answer", board, "3\n"),
        ("valid_output/for-the-validator", board, "3\n"),
        ("secret/too-many", board, "3\n3\n"),
        ("secret/twice", &board.repeat(2), "3\n3\n"),
        ("secret/wrong", board, "4\n"),
        ("invalid_input/on-purpose", "0 0\n", ""),
        ("secret/._hidden", "\0\0", ""),
    ] {
        put(&dir, &format!("data/{name}.in"), input);
        put(&dir, &format!("data/{name}.ans"), answer);
    }
    put(&dir, "data/secret/unanswered.in", board);
    put(&dir, "data/secret/second-answer.out", "4\n");
    put(&dir, "data/secret/unasked.ans", "3\n");
    put(&dir, "data/polygon/04", board);
    put(&dir, "data/polygon/04.a", "3\n");
    put(&dir, "data/input3.txt", board);
    put(&dir, "data/output3.txt", "3\n");
    put(&dir, "data/notes.txt", "");

    let run = dir.run("suite --score data --json");
    assert_eq!(run.results(1)[0]["cases"], 9);
    let json: Value = serde_json::from_str(&run.out).unwrap();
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
    let text = dir.run("suite --score data").out;
    assert!(text.contains(left_out), "{text}");
}

#[test]
fn one_wrong_answer_fails_a_set_that_catches_everything() {
    let dir = TestDir::new();
    assert_eq!(dir.run("suite --rules leetcode --out set").code, 0);
    assert_eq!(dir.run("suite --score set").code, 0);
    put(&dir, "set/extra.in", "[[-1, -1], [-1, 3]]");
    put(&dir, "set/extra.out", "2");
    let run = dir.run("suite --score set");
    assert_eq!(run.code, 1);
    let line = "extra.in: wrong-answer: extra.out says \"2\", and the right answer is 1\n";
    assert!(run.out.contains(line), "{}", run.out);
}

#[test]
fn a_folder_with_no_cases_is_refused() {
    let dir = TestDir::new();
    put(&dir, "notes/a.txt", "");
    (dir.run("suite --score notes")).is_refused_with("holds no cases");
    (dir.run("suite --score missing")).is_refused_with("cannot read missing");
    dir.run("suite").is_refused_with("--out");
    (dir.run("suite --out a --score b")).is_refused_with("cannot be used with");
}

#[test]
fn a_suite_for_oj_has_only_cases_in_sight_and_replaces_one_of_the_other_layout() {
    let dir = TestDir::new();
    assert_eq!(dir.run("suite --out test").code, 0);
    // What a full disk leaves.
    let first = files(&dir, "test").into_keys().next().unwrap();
    put(&dir, &format!("test/{}", first.replace(".ans", ".in")), "");
    assert_eq!(dir.run("suite --out test --layout oj").code, 0);

    let mut files = files(&dir, "test");
    let version = format!("in version {}", env!("CARGO_PKG_VERSION"));
    assert!(files.remove(".README.md").unwrap().contains(&version));
    for ending in [".in", ".out"] {
        let cases = files.iter().filter(|(name, _)| name.ends_with(ending));
        assert_eq!(cases.filter(|(_, text)| !text.is_empty()).count(), 50);
    }
    assert_eq!(files.len(), 100);
}

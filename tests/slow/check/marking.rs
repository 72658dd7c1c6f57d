//! Marking a class by a suite, and what the folder of reports then says.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::harness::{
    Checked, Folder, assert_says, can_build, edited, read, signalled, solution, solve,
};

/// The third needs a six, and on the last a ladder must be taken.
const CASES: [(&str, &str); 4] = [
    ("1 1\n2 99\n50 3\n", "2"),
    ("1 1\n3 98\n50 4\n", "2"),
    ("1 1\n7 99\n50 3\n", "2"),
    ("2 1\n6 13\n12 94\n7 2\n", "4"),
];

fn with_a_suite() -> Folder {
    (1..)
        .zip(CASES)
        .fold(Folder::new(), |folder, (number, (input, answer))| {
            (folder.and(&format!("data/{number}.in"), input))
                .and(&format!("data/{number}.ans"), answer)
        })
}

/// The harness would add `--boards`, which a suite does not take.
fn command(folder: &Folder, words: &str) -> Command {
    let usual = folder.command("", &[]);
    let mut command = Command::new(usual.get_program());
    command.envs(
        usual
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    command
        .current_dir(folder.path(""))
        .arg("check")
        .args(words.split(' '));
    command
}

fn run(folder: &Folder, words: &str) -> Checked {
    folder.checked(command(folder, words).output().unwrap())
}

fn text(folder: &Folder, file: &str) -> String {
    fs::read_to_string(folder.path(file)).unwrap()
}

#[test]
fn a_class_gets_the_same_sheet_for_any_number_of_jobs() {
    if !can_build("a.py") {
        return;
    }
    let right = solution("baekjoon", "py");
    let folder = with_a_suite()
        .and("=class/김민수/a.py", &right)
        .and(
            "=class/bob/src/a.py",
            read("tests/faulty/ladder-optional.py"),
        )
        .and(
            "=class/cy, jr/a.py",
            edited(&right, "print(", "print([][0], "),
        )
        .and("=class/dee/a.py", "")
        .and("=class/eve/essay.pdf", "%PDF");
    let words = "=class --suite data --csv =class/marks.csv --out =class/reports --jobs";
    let table = run(&folder, &format!("{words} 1"));
    assert_eq!(table.code, 1);
    assert_says(
        &table.stdout,
        &[
            "3 of 4 ladder-optional =class/reports/bob-a-py.md",
            "1 of 5 programs",
            "Left out 1 file",
        ],
    );
    let sheet = text(&folder, "=class/marks.csv");
    assert_eq!(
        Vec::from_iter(sheet.lines()),
        [
            "\u{feff}file,verdict,passed,cases,mistake,report",
            "'=class/bob/src/a.py,wrong-answer,3,4,ladder-optional,'=class/reports/bob-a-py.md",
            "\"'=class/cy, jr/a.py\",crash,0,4,IndexError: list index out of range,'=class/reports/cy-jr-a-py.md",
            "'=class/dee/a.py,refused,0,4,'=class/dee/a.py is empty,",
            "'=class/eve,refused,0,4,\"no program is in =class/eve, only essay.pdf\",",
            "'=class/김민수/a.py,passed,4,4,,",
        ]
    );
    assert_says(
        &text(&folder, "=class/reports/index.html"),
        &[
            "5 programs",
            "3 of 4",
            "Could not be checked (2)",
            "essay.pdf",
            "Passed (1)",
        ],
    );

    fs::remove_dir_all(folder.path("=class/reports")).unwrap();
    let json: Value =
        serde_json::from_str(&run(&folder, &format!("{words} 3 --json")).stdout).unwrap();
    assert_eq!(text(&folder, "=class/marks.csv"), sheet);
    assert_eq!(json["results"][0]["suite"]["failed"][0], "data/4.in");
    assert_eq!(json["left_out"][0], "=class/eve/essay.pdf");
}

#[test]
fn a_bad_case_or_someone_elses_sheet_stops_the_run_before_it_starts() {
    let folder = with_a_suite()
        .and("run", "touch \"$1\"")
        .and("grades.csv", "name,grade\n");
    let program = format!("-- sh run {}", folder.path("ran").display());
    let refusal = run(&folder, &format!("--suite data --csv grades.csv {program}"));
    assert_says(&refusal.stderr, &["grades.csv", "we did not write it"]);
    assert_eq!(
        (refusal.code, text(&folder, "grades.csv")),
        (2, "name,grade\n".into())
    );

    let folder = folder.and("data/3.ans", "3");
    let refusal = run(&folder, &format!("--suite data --csv marks.csv {program}"));
    assert_says(
        &refusal.stderr,
        &["3.ans says \"3\", and the right answer is 2"],
    );
    assert_eq!(refusal.code, 2);
    assert!(!folder.path("ran").exists() && !folder.path("marks.csv").exists());
}

/// Five cases, and a script that first does what `arms` say for a ladder that starts on 2 to 6.
fn with_a_slow_script(arms: &str) -> Folder {
    let script = format!(
        "text=$(cat); case $text in {arms} esac; echo \"$text\" | {}",
        solve()
    );
    (2..7).fold(Folder::with("script", script), |folder, start| {
        let input = format!("1 1\n{start} 99\n50 40\n");
        (folder.and(&format!("data/{start}.in"), input)).and(&format!("data/{start}.ans"), "2")
    })
}

#[test]
fn only_a_program_that_finishes_no_case_is_stopped_early() {
    for (arms, said) in [
        ("*'50 40') sleep 60;;", "0 of 5 cases"),
        // Its fourth case takes more than a short time, and less than the limit.
        (
            "*[2-4]' 99'*'50 40') sleep 60;; *'5 99'*'50 40') sleep 0.5;;",
            "2 of 5 cases",
        ),
    ] {
        let folder = with_a_slow_script(arms);
        let json = run(&folder, "--suite data --time-limit 1 --json -- sh script").stdout;
        let result = &serde_json::from_str::<Value>(&json).unwrap()["results"][0];
        assert_eq!(result["verdict"], "time-limit");
        let note = result["notes"][0].as_str().unwrap();
        assert_says(note, &[said]);
        assert_eq!(note.contains("early on the last 2"), said.starts_with('0'));
    }
}

#[test]
fn an_unchanged_program_is_cleared_by_the_suite_that_it_failed_and_by_no_other() {
    if !can_build("a.py") {
        return;
    }
    let slow = "import time\nif to.get(7) == 99: time.sleep(1)\nrolls = {";
    let program = edited(&solution("baekjoon", "py"), "rolls = {", slow);
    let folder = (with_a_suite().and("a.py", program))
        .and("easy/1.in", CASES[0].0)
        .and("easy/1.ans", CASES[0].1);
    for (words, code, is_cleared) in [
        ("data --time-limit 0.5", 1, false),
        ("easy", 0, false),
        ("data --time-limit 60", 0, true),
    ] {
        assert_eq!(run(&folder, &format!("a.py --suite {words}")).code, code);
        let index = text(&folder, "reports/index.md");
        assert_eq!(index.contains("### Passed"), is_cleared, "{index}");
    }
}

#[test]
fn a_program_that_could_not_read_the_suites_files_gets_no_marks() {
    if !can_build("a.py") {
        return;
    }
    let folder = Folder::with("a.py", read("tests/verdicts/reads-commas.py"))
        .and("data/1.in", "1\n1\n2 99\n1\n50 3\n")
        .and("data/1.ans", "2");
    assert_eq!(run(&folder, "a.py --suite data --csv marks.csv").code, 1);
    assert_says(&text(&folder, "marks.csv"), &["a.py,crash,0,1,"]);
}

#[test]
fn every_file_is_in_the_index_and_a_pass_ends_when_its_file_is_emptied() {
    if !can_build("a.py") {
        return;
    }
    let right = solution("baekjoon", "py");
    let folder = (with_a_suite().and("a.py", &right))
        .and("empty.py", "")
        .and("main.txt", &right);
    run(&folder, "a.py empty.py main.txt --suite data");
    let index = text(&folder, "reports/index.md");
    assert_says(
        &index,
        &["3 programs", "is empty", "--language", "Passed (1)"],
    );

    let folder = folder.and("a.py", "");
    assert_eq!(run(&folder, "a.py").code, 2);
    let index = text(&folder, "reports/index.md");
    assert_says(&index, &["3 programs", "Could not be checked (3)"]);
}

#[test]
fn ctrl_c_leaves_the_last_sheet_as_it_was() {
    if !can_build("a.py") {
        return;
    }
    let folder = with_a_suite().and("class/ann.py", solution("baekjoon", "py"));
    let words = "class --suite data --csv marks.csv --jobs 1 --time-limit 600";
    assert_eq!(run(&folder, words).code, 0);
    let before = text(&folder, "marks.csv");
    let stuck = format!(
        "import time\nopen({:?}, 'w')\ntime.sleep(600)",
        folder.path("gate")
    );
    let folder = folder.and("class/bob.py", stuck).and("class/amy.py", "");
    let checked = signalled(&folder, command(&folder, words), "gate", "INT");
    assert_says(
        &checked.stdout,
        &["ann.py passed 4 of 4", "marks.csv was not written"],
    );
    assert_eq!((checked.code, text(&folder, "marks.csv")), (130, before));
}

/// Runs the command in a report, as a shell would.
fn paste(folder: &Folder, report: &str) -> Option<i32> {
    let page = text(folder, report);
    let line = page.lines().find(|line| line.contains("ladderdiff check"));
    let script = format!("ladderdiff() {{ \"$0\" \"$@\"; }}; {}", line.unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_ladderdiff")]);
    shell
        .current_dir(folder.path(""))
        .output()
        .unwrap()
        .status
        .code()
}

#[test]
fn a_reports_command_keeps_its_folder_and_never_passes_a_program_that_is_half_mended() {
    let playing = |faults| format!("{} --solver {faults}", solve());
    let folder = Folder::with("script", playing("ladder-optional+five-sided-die"));
    assert_eq!(
        run(&folder, "--rules baekjoon --seed 1 --out mine -- sh script").code,
        1
    );
    let folder = folder.and("script", playing("ladder-optional"));
    assert_eq!(paste(&folder, "mine/sh-script.md"), Some(1));
    assert_says(&text(&folder, "mine/index.md"), &["### ladder-optional"]);

    // With no seed the stored board is tried first, and the new report's command pipes it in.
    assert_eq!(run(&folder, "--out mine -- sh script").code, 1);
    let folder = folder.and("script", solve());
    assert_eq!(paste(&folder, "mine/sh-script.md"), Some(0));
    assert_says(
        &text(&folder, "mine/sh-script.md"),
        &["--board -", "Not settled"],
    );
    assert_says(&text(&folder, "mine/index.md"), &["not fully searched (1)"]);
    assert!(!folder.path("reports").exists());
}

#[test]
fn the_same_command_from_two_folders_is_two_programs() {
    let folder = Folder::with("ann/run", "echo 1").and("bob/run", "echo 2");
    for student in ["ann", "bob"] {
        let mut command = command(&folder, "--out ../reports -- sh run");
        command.current_dir(folder.path(student)).output().unwrap();
    }
    assert_says(
        &text(&folder, "reports/index.md"),
        &["[ann/sh run]", "[bob/sh run]"],
    );
}

#[test]
fn a_pass_keeps_its_warning_in_the_table_the_sheet_and_the_index() {
    if !can_build("a.c") {
        return;
    }
    let right = solution("baekjoon", "c");
    let overflow =
        "__attribute__((constructor)) void first(void) { volatile int n = 2147483647; n++; }\n";
    let folder = with_a_suite()
        .and("class/ann.c", overflow.to_owned() + &right)
        .and("class/bob.c", "");
    let table = run(&folder, "class --suite data --csv marks.csv").stdout;
    for text in [
        table,
        text(&folder, "marks.csv"),
        text(&folder, "reports/index.md"),
    ] {
        assert_says(&text.to_lowercase(), &["passed", "undefined behaviour"]);
    }
}

//! The code in an attempt's report: it is the port, and the diff beside it repairs that.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use assert_cmd::Command;
use ladderdiff::catalogue::{self, Entry};
use ladderdiff::{Board, Rules, reference, strategy};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::common::Folder;
use crate::run::{Written, input, written};

const POINTER: &str = " // ◀◀◀ flawed line";

/// The report of each attempt under LeetCode's rules, under which every flaw shows.
fn reports() -> impl Iterator<Item = (&'static Entry, &'static str)> {
    static HUNT: LazyLock<Written> =
        LazyLock::new(|| written("hunt --rules leetcode --seed 1 --boards 3000", ""));
    let flawed = catalogue::attempts().filter(|attempt| !attempt.is_sound(Rules::LeetCode));
    flawed.map(|attempt| (attempt, &HUNT.files[&format!("{}.md", attempt.name())][..]))
}

/// The port and its repair, as a report has them.
fn listings(page: &str) -> [&str; 2] {
    let section = page.split_once("\n## The code").unwrap().1;
    let mut fences = section.split("```").skip(1).step_by(2);
    [(); 2].map(|()| fences.next().unwrap().split_once('\n').unwrap().1)
}

fn file_of(attempt: &Entry) -> String {
    format!("src/attempts/{}.rs", attempt.name().replace('-', "_"))
}

fn source(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

#[test]
#[ignore = "slow"]
fn each_flaw_has_the_line_under_its_comment_marked_and_shown_in_the_repair() {
    for (attempt, page) in reports() {
        let (file, [port, repair]) = (file_of(attempt), listings(page));
        let code = source(&file);
        assert!(port.starts_with("fn solve(") && port.ends_with("\n}\n"));
        assert!(code.contains(&port.replace(POINTER, "")), "{attempt:?}");

        let lines = Vec::from_iter(code.lines());
        let pairs = lines.windows(2).zip(2..);
        let flawed = Vec::from_iter(pairs.filter(|(pair, _)| pair[0].contains("// FLAW:")));
        assert_eq!(port.matches(POINTER).count(), flawed.len(), "{attempt:?}");
        let is_diff = page.contains("```diff");
        for (pair, number) in flawed {
            let (file, line) = (file.replace('_', "\\_"), pair[1]);
            let quoted = format!("line {number} of {file}:\n\n```rust\n{}\n", line.trim());
            assert!(page.contains(&quoted), "{quoted}");
            assert!(port.contains(&format!("{line}{POINTER}\n")));
            assert!(!is_diff || repair.lines().any(|shown| &shown[1..] == line));
        }
        match is_diff {
            true => assert!(!patched(&code, repair).contains("// FLAW:")),
            false => assert!(source("src/reference/bfs.rs").contains(repair)),
        }
        assert_eq!(
            page.contains("It is our reconstruction"),
            attempt.summary().starts_with("Reconstruction")
        );
    }
}

/// Applies a unified diff, each hunk at just the lines that its header gives.
fn patched(code: &str, diff: &str) -> String {
    let mut lines = Vec::from_iter(code.lines());
    let mut shift = 0;
    for hunk in diff.split("\n@@ -").skip(1) {
        let (header, body) = hunk.split_once(" @@\n").unwrap();
        let [old, new] = ['+', '-'].map(|other_side| {
            let kept = body.lines().filter(|line| !line.starts_with(other_side));
            Vec::from_iter(kept.map(|line| &line[1..]))
        });
        let first: usize = header.split(',').next().unwrap().parse().unwrap();
        let at = first.strict_add_signed(shift);
        assert_eq!(header, format!("{first},{} +{at},{}", old.len(), new.len()));
        shift += new.len() as isize - old.len() as isize;
        assert!(lines.splice(at - 1..at - 1 + old.len(), new).eq(old));
    }
    lines.join("\n")
}

#[test]
#[ignore = "slow"]
fn each_diff_makes_its_port_right_under_all_rules() {
    let mut boards: Vec<Board> = Vec::new();
    let mut runner = TestRunner::deterministic();
    for &rules in Rules::ALL {
        let strategy = strategy::boards(rules);
        boards.extend((0..3_000).map(|_| strategy.new_tree(&mut runner).unwrap().current()));
    }

    let (mut program, mut names) = (include_str!("standalone.rs").to_owned(), Vec::new());
    for (attempt, page) in reports().filter(|(_, page)| page.contains("```diff")) {
        let code = patched(&source(&file_of(attempt)), listings(page)[1]);
        let solve = &code[code.find("fn solve(").unwrap()..];
        let solve = solve.split_inclusive("\n}\n").next().unwrap();
        program += &format!("mod port{} {{\nuse super::*;\npub {solve}}}\n", names.len());
        names.push(attempt.name());
        boards.push(input(page).parse().unwrap());
    }
    assert!(names.len() >= 6, "{names:?}");
    let ports = String::from_iter((0..names.len()).map(|at| format!("port{at}::solve,")));
    program += &format!("const PORTS: &[fn(&Board, &mut Trace) -> Outcome] = &[{ports}];");

    let answers = compile_and_run(&program, &boards);
    assert_eq!(answers.lines().count(), boards.len());
    for (board, line) in boards.iter().zip(answers.lines()) {
        let right = reference::fewest_rolls(board).map_or(-1, |rolls| rolls as i64);
        assert_eq!(line.split(' ').count(), names.len());
        for (name, answer) in names.iter().zip(line.split(' ')) {
            assert_eq!(answer, format!("Answer({right})"), "{name} on {board:?}");
        }
    }
}

fn compile_and_run(program: &str, boards: &[Board]) -> String {
    let line = |board: &Board| {
        let jumps = board.jumps().iter();
        let jumps = jumps.map(|jump| format!(" {} {}", jump.start, jump.end));
        format!("{}{}\n", board.last_square(), String::from_iter(jumps))
    };
    let folder = Folder::new();
    folder.write("boards", String::from_iter(boards.iter().map(line)));
    folder.write("ports.rs", program);
    let run = |command: &mut Command| command.current_dir(folder.path("")).assert().success();
    run(Command::new("rustc").args(["--edition", "2024", "-C", "opt-level=1", "ports.rs"]));
    let ran = run(&mut Command::new(folder.path("ports")));
    String::from_utf8(ran.get_output().stdout.clone()).unwrap()
}

//! The code in an attempt's report: it is the port, and the diff beside it repairs that.

use std::fs;
use std::path::Path;
use std::process::Command;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::{Board, Rules, reference, strategy};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::run::hunted;

const POINTER: &str = " // ◀◀◀ the flawed line";

/// The report of each attempt that is flawed under some rules, and its blocks of code.
fn reports() -> impl Iterator<Item = (&'static Entry, String, Vec<String>)> {
    catalogue::attempts().filter_map(|attempt| {
        let mut rules = [attempt.own_rules()]
            .into_iter()
            .chain(Rules::ALL.iter().copied());
        let page = hunted(
            attempt.name(),
            rules.find(|&it| !attempt.is_sound(it))?.name(),
        );
        let section = page.split("\n## ").find(|it| it.starts_with("The code"));
        let fences = section
            .expect("a flawed attempt has a FLAW comment")
            .split("```")
            .skip(1)
            .step_by(2);
        let blocks = fences
            .map(|it| it.split_once('\n').unwrap().1.to_owned())
            .collect();
        Some((attempt, page, blocks))
    })
}

fn source(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

#[test]
fn each_listing_is_the_port_with_the_line_under_the_comment_marked() {
    for (attempt, page, blocks) in reports() {
        let [line, port, repair] = &blocks[..] else {
            panic!("{attempt:?}: {blocks:?}")
        };
        let file = format!("src/attempts/{}.rs", attempt.name().replace('-', "_"));
        let code = source(&file);
        assert!(port.starts_with("fn solve(") && port.ends_with("\n}\n"));
        assert!(code.contains(&port.replace(POINTER, "")), "{attempt:?}");

        let lines = code
            .lines()
            .zip(1..)
            .skip_while(|(it, _)| !it.contains("// FLAW:"));
        let (flawed, number) = lines
            .into_iter()
            .find(|(it, _)| !it.trim().starts_with("//"))
            .unwrap();
        assert_eq!(line.trim(), flawed.trim());
        assert!(
            port.contains(&format!("{flawed}{POINTER}\n")) && port.matches(POINTER).count() == 1
        );
        assert!(page.contains(&format!("line {number} of {}", file.replace('_', "\\_"))));
        assert!(page.contains("```diff") || source("src/reference/bfs.rs").contains(repair));
        assert_eq!(
            page.contains("It is our reconstruction"),
            attempt.summary().starts_with("Reconstruction")
        );
    }
}

/// Applies each hunk at the one place where it fits.
fn patched(port: &str, diff: &str) -> String {
    diff.split("@@\n").fold(port.to_owned(), |code, hunk| {
        let side = |other: char| -> String {
            let kept = hunk.lines().filter(|line| !line.starts_with(other));
            kept.map(|line| format!("\n{}", &line[1..]))
                .collect::<String>()
                + "\n"
        };
        let (old, new) = (side('+'), side('-'));
        assert_eq!(code.matches(&old).count(), 1, "{hunk}");
        code.replace(&old, &new)
    })
}

#[test]
fn each_diff_makes_its_port_right_under_all_rules() {
    let mut boards: Vec<Board> = Vec::new();
    let mut runner = TestRunner::deterministic();
    for &rules in Rules::ALL {
        let strategy = strategy::boards(rules);
        boards.extend((0..3_000).map(|_| strategy.new_tree(&mut runner).unwrap().current()));
    }

    let (mut program, mut names) = (include_str!("standalone.rs").to_owned(), Vec::new());
    for (attempt, page, blocks) in reports().filter(|(_, page, _)| page.contains("```diff")) {
        let code = patched(&blocks[1].replace(POINTER, ""), &blocks[2]);
        program += &format!("mod port{} {{\nuse super::*;\npub {code}}}\n", names.len());
        names.push(attempt.name());
        let input = page.split("```text\n").nth(1).unwrap().split("```").next();
        boards.push(input.unwrap().parse().unwrap());
    }
    assert!(names.len() >= 6, "{names:?}");
    let ports: String = (0..names.len())
        .map(|it| format!("port{it}::solve,"))
        .collect();
    program += &format!("const PORTS: &[fn(&Board, &mut Trace) -> Outcome] = &[{ports}];");

    let answers = compile_and_run(&program, &boards);
    assert_eq!(answers.lines().count(), boards.len());
    for (board, line) in boards.iter().zip(answers.lines()) {
        let right = reference::fewest_rolls(board).map_or(-1, |rolls| rolls as i64);
        let expected = names.iter().map(|name| (name, format!("Answer({right})")));
        let actual = names.iter().zip(line.split(' ').map(str::to_owned));
        assert_eq!(
            Vec::from_iter(actual),
            Vec::from_iter(expected),
            "{board:?}"
        );
    }
}

fn compile_and_run(program: &str, boards: &[Board]) -> String {
    let home = tempfile::tempdir().unwrap();
    let line = |board: &Board| {
        let jumps = board
            .jumps()
            .iter()
            .map(|it| format!(" {} {}", it.start, it.end));
        format!("{}{}\n", board.last_square(), jumps.collect::<String>())
    };
    fs::write(
        home.path().join("boards"),
        boards.iter().map(line).collect::<String>(),
    )
    .unwrap();
    fs::write(home.path().join("ports.rs"), program).unwrap();
    let run = |command: &mut Command| {
        let output = command.current_dir(home.path()).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    run(Command::new("rustc").args(["--edition", "2024", "-C", "opt-level=1", "ports.rs"]));
    run(&mut Command::new(home.path().join("ports")))
}

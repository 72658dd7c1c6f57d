//! The folder that `hunt --seed 1` writes, of which `docs/sample/` is a copy.

use std::fs;
use std::path::Path;

use ladderdiff::{Outcome, Rules, catalogue, reference};
use tempfile::tempdir;

use crate::run::{contents, ladderdiff};

#[test]
fn the_sample_in_the_docs_is_current() {
    let home = tempdir().unwrap();
    let mut hunt = ladderdiff(&["hunt", "--seed", "1"], "reports".as_ref());
    hunt.current_dir(home.path()).assert().success();
    let fresh = contents(&home.path().join("reports"));
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/sample");
    if std::env::var_os("UPDATE_SAMPLE").is_some() {
        fs::create_dir_all(&sample).unwrap();
        for name in contents(&sample).keys() {
            fs::remove_file(sample.join(name)).unwrap();
        }
        for (name, text) in &fresh {
            fs::write(sample.join(name), text).unwrap();
        }
    }
    let kept = contents(&sample);
    let mut all = fresh.keys().chain(kept.keys());
    let stale = all.find(|&name| fresh.get(name) != kept.get(name));
    assert_eq!(
        stale, None,
        "run UPDATE_SAMPLE=1 cargo test --test reports sample"
    );
}

#[test]
fn the_index_has_every_attempt_and_the_rate_that_this_run_measured() {
    let out = tempdir().unwrap();
    ladderdiff(&["hunt", "--seed", "7", "--boards", "3000"], out.path())
        .assert()
        .success();
    let index = &contents(out.path())["index.md"];
    let (flawed, sound) = index.split_once("### Sound").unwrap();
    for attempt in catalogue::attempts() {
        let name = attempt.name();
        let (group, opening, fact) = match attempt.is_sound(attempt.own_rules()) {
            true => (
                sound,
                format!("| [{name}]({name}.sound.md) |"),
                "It passed 3,000 boards".to_owned(),
            ),
            false => (
                flawed,
                format!("| [{name}]"),
                format!(r#"<img src="{name}.svg""#),
            ),
        };
        let row = group.lines().find(|row| row.starts_with(&opening));
        assert!(
            row.is_some_and(|row| row.contains(&fact)),
            "{name}: {row:?}"
        );
    }

    let mut generate = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    generate.args("gen --rules baekjoon --generator uniform --seed 7 --boards 5000".split(' '));
    let boards = String::from_utf8(generate.output().unwrap().stdout).unwrap();
    let (mut lines, mut wrong) = (boards.lines().filter(|line| !line.is_empty()), 0);
    while let Some(counts) = lines.next() {
        let jumps = counts
            .split(' ')
            .map(|it| it.parse::<usize>().unwrap())
            .sum();
        let text =
            Vec::from_iter([counts].into_iter().chain(lines.by_ref().take(jumps))).join("\n");
        let board = ladderdiff::Board::parse(&text, Rules::Baekjoon).unwrap();
        let answer = catalogue::find("visited-start").unwrap().solve(&board);
        wrong += usize::from(answer != Outcome::from(reference::fewest_rolls(&board)));
    }
    let row = flawed
        .lines()
        .find(|row| row.starts_with("| [visited-start]"))
        .unwrap();
    assert!(
        wrong > 0 && row.contains(&format!("({wrong} of 5,000)")),
        "{wrong}: {row}"
    );
}

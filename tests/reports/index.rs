//! What the index and the terminal say of a hunt on several solvers.

use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

use crate::run::{HUNT, written};

fn row<'a>(table: &'a str, solver: &str) -> &'a str {
    let opening = format!("| [{solver}]");
    let row = table.lines().find(|row| row.starts_with(&opening));
    row.unwrap_or_else(|| panic!("{solver} is not in\n{table}"))
}

#[test]
fn the_index_has_each_flawed_attempts_board_and_links_to_each_sound_ones_page() {
    let (flawed, sound) = HUNT.files["index.md"].split_once("### Sound").unwrap();
    for name in ["greedy", "visited-start", "roll-then-jump"] {
        assert!(row(flawed, name).contains(&format!(r#"<img src="{name}.svg""#)));
    }
    for name in ["reverse-bfs", "distance-bfs"] {
        let row = row(sound, name);
        assert!(row.contains(&format!("({name}.sound.md)")) && row.contains("passed 300 boards"));
        assert!(HUNT.files["index.html"].contains(&format!(r#"href="{name}.sound.html""#)));
    }
}

#[test]
fn the_index_has_the_rate_that_this_run_measured() {
    let mut generate = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    generate.args("gen --rules baekjoon --generator uniform --seed 1 --boards 5000".split(' '));
    let boards = String::from_utf8(generate.output().unwrap().stdout).unwrap();
    let (mut lines, mut wrong) = (boards.lines().filter(|line| !line.is_empty()), 0);
    while let Some(counts) = lines.next() {
        let jumps = counts
            .split(' ')
            .map(|count| count.parse::<usize>().unwrap());
        let text = [counts].into_iter().chain(lines.by_ref().take(jumps.sum()));
        let board = Board::parse(&Vec::from_iter(text).join("\n"), Rules::Baekjoon).unwrap();
        let answer = catalogue::find("visited-start").unwrap().solve(&board);
        wrong += usize::from(answer != Outcome::from(reference::fewest_rolls(&board)));
    }
    let row = row(&HUNT.files["index.md"], "visited-start");
    assert!(
        wrong > 0 && row.contains(&format!("({wrong} of 5,000)")),
        "{wrong}: {row}"
    );
}

#[test]
fn the_terminal_and_the_index_list_the_same_ways_as_the_page() {
    let headings = HUNT.files["greedy.md"]
        .lines()
        .filter_map(|line| line.strip_prefix("## "));
    let ways = Vec::from_iter(headings.filter(|heading| heading.starts_with(char::is_numeric)));
    let printed = &HUNT.printed;
    assert!(
        printed.contains(&format!("greedy goes wrong in {} ways", ways.len())),
        "{printed}"
    );
    for way in ways {
        assert!(printed.contains(way), "{way}: {printed}");
        assert!(row(&HUNT.files["index.md"], "greedy").contains(&way["1. ".len()..]));
    }
    assert!(
        !printed.contains("roll-then-jump goes wrong in"),
        "{printed}"
    );
}

#[test]
fn a_hunt_names_the_index_and_a_sound_attempts_page() {
    let printed = written("hunt distance-bfs --boards 1", "").printed;
    for (printed, file) in [
        (&printed, "/distance-bfs.sound.html\n"),
        (&printed, "/index.html\n"),
        (&HUNT.printed, "/greedy.html\n"),
    ] {
        assert!(printed.contains(file), "{printed}");
    }
}

//! What the index and the terminal say of a hunt on several solvers.

use crate::common::{Folder, assert_says};
use crate::run::HUNT;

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
    let folder = Folder::new();
    let boards = folder.run("gen --generator uniform --seed 1 --boards 5000");
    folder.write("boards", boards.stdout(0));
    let [right, its] = ["reference", "visited-start"].map(|name| {
        folder
            .run(&format!("solve boards --solver {name}"))
            .stdout(0)
    });
    let wrong = right.lines().zip(its.lines()).filter(|(a, b)| a != b);
    let row = row(&HUNT.files["index.md"], "visited-start");
    assert_says(row, &[&format!("({} of 5,000)", wrong.count())]);
}

#[test]
fn the_terminal_and_the_index_list_the_same_ways_as_the_page() {
    let page = HUNT.files["greedy.md"].lines();
    let headings = page.filter_map(|line| line.strip_prefix("## "));
    let ways = Vec::from_iter(headings.filter(|heading| heading.starts_with(char::is_numeric)));
    let count = format!("greedy goes wrong in {} ways", ways.len());
    assert_says(&HUNT.printed, &[&count]);
    for way in ways {
        assert_says(&HUNT.printed, &[way]);
        assert!(row(&HUNT.files["index.md"], "greedy").contains(&way["1. ".len()..]));
    }
    assert!(!HUNT.printed.contains("roll-then-jump goes wrong in"));
}

#[test]
fn a_hunt_names_the_index_a_report_and_a_sound_attempts_page() {
    for page in ["index", "greedy", "distance-bfs.sound"] {
        assert_says(&HUNT.printed, &[&format!("reports/{page}.html\n")]);
    }
}

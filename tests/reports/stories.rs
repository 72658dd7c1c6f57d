//! What a report says must be what its route shows.

use crate::run::{contents, explain, explained, hunted, written};

const NO_WAY_UP: &str = "1\n1\n3 20\n6\n94 10\n95 30\n96 40\n97 51\n98 60\n99 70\n";

#[track_caller]
fn assert_says(page: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(page.contains(phrase), "{phrase:?} is not in\n{page}");
    }
}

#[test]
fn greedy_says_where_it_aimed_and_why_it_stopped() {
    assert_says(
        &explained("greedy", "1\n1\n2 89\n1\n95 1\n"),
        &[
            "It aims at square 95, where a snake starts, and so stops short on 94. It keeps aiming at 95",
            "| 89 + 5 = 94 **✕ gives up** |",
        ],
    );
    let wall: String = (20..26)
        .map(|head| format!("{head} {}\n", head - 10))
        .collect();
    assert_says(
        &explained("greedy", &format!("2 6\n30 99\n3 98\n{wall}")),
        &["It aims at square 30, and gets as far as 19. Every roll from there lands on a snake"],
    );
}

#[test]
fn a_harmless_roll_off_the_board_is_noted_and_not_blamed() {
    let out = tempfile::tempdir().unwrap();
    explain("greedy", "[[-1,-1],[-1,3]]", out.path());
    let files = contents(out.path());
    assert_says(
        &files["greedy.md"],
        &[
            "ladder to 3 **✕ wasted**",
            "3 + 6 = 9 **✕ overshoots**",
            "No roll may pass square 4, but a 1 would give the same count.",
        ],
    );
    assert!(!files["greedy.md"].contains("breaks the rules"));
    let picture = &files["greedy.svg"];
    assert_eq!(picture.matches(r#""flag" data-roll"#).count(), 1);
}

#[test]
fn a_search_that_is_overtaken_names_the_square() {
    assert_says(
        &explained("zero-cost-bfs", "1 1\n5 10\n3 2\n"),
        &[
            "It counts 2 rolls to square 10, where 1 will do.",
            "4 + 6 = 10",
        ],
    );
}

#[test]
fn a_lost_jump_is_named() {
    let page = hunted("thirtieth-jump-lost", "baekjoon");
    let input = page.split("```").nth(1).unwrap();
    let thirtieth = input.lines().last().unwrap().replace(' ', "→");
    assert_says(
        &page,
        &[&format!(
            "It answers as if the snake {thirtieth} were not there."
        )],
    );
}

#[test]
fn a_jump_that_the_solver_does_see_is_not_called_lost() {
    for (solver, board) in [
        ("visited-start", "1 1\n2 88\n94 3\n"),
        ("snake-costs-a-roll", "2 1\n2 21\n20 94\n22 14\n"),
        ("ladder-optional", "2 1\n6 13\n12 94\n7 2\n"),
        ("zero-cost-bfs", "1 1\n5 10\n3 2\n"),
        ("never-rolls-a-one", "1 1\n2 94\n4 3\n"),
    ] {
        let page = explained(solver, board);
        assert!(!page.contains("were not there"), "{page}");
    }
}

#[test]
fn a_page_says_what_a_jump_is_what_a_faded_one_is_and_which_post_it_is_about() {
    let out = tempfile::tempdir().unwrap();
    let board = "1 6\n2 89\n95 3\n20 10\n30 11\n40 12\n50 13\n60 14\n";
    explain("greedy", board, out.path());
    let files = contents(out.path());
    for file in ["greedy.html", "greedy.svg"] {
        assert_says(
            &files[file],
            &["A jump is a ladder (↑) or a snake (↓)", "A faded jump"],
        );
    }
    assert_says(
        &files["greedy.md"],
        &["Snakes and Ladders: The Quickest Way Up"],
    );
}

#[test]
#[ignore = "slow"]
fn a_runaway_has_its_length_and_growth_for_each_roll() {
    let page = explained("flag-bfs", "1 2\n4 5\n6 3\n7 2\n");
    let table = page.split_once("| Roll | Best route | Entries in its queue |\n");
    let rows = table.unwrap().1.lines().skip(1);
    let (mut before, mut last) = (1.0, "");
    for row in rows.take_while(|row| !row.is_empty()) {
        let (length, rest) = row.split(" | ").nth(2).unwrap().split_once(' ').unwrap();
        let length: f64 = length.replace(',', "").parse().unwrap();
        assert!(
            rest.starts_with(&format!("(× {:.1})", length / before)),
            "{row}"
        );
        (before, last) = (length, row);
    }
    // The queue passes the limit only partway through the last roll.
    assert!(before > 1e7 && before < f64::from(64 << 20));
    let peak = page.split_once("The queue grows to ").unwrap().1;
    let peak = peak.split(' ').next().unwrap();
    assert_says(last, &[&format!("{peak} at its peak **✕ over 512 MB**")]);
    assert_says(
        &page,
        &["Each roll makes the queue about 2.7 times as long."],
    );
}

#[test]
fn a_wall_of_snakes_is_not_faded() {
    let out = tempfile::tempdir().unwrap();
    explain(
        "flag-bfs",
        &NO_WAY_UP.replace("\n6\n", "\n7\n80 11\n"),
        out.path(),
    );
    let picture = &contents(out.path())["flag-bfs.svg"];
    assert_says(
        picture,
        &[
            r#""jump" data-jump="snake 96→40""#,
            r#"minor" data-jump="snake 80→11""#,
        ],
    );
}

#[test]
fn only_the_line_that_causes_the_failure_is_marked() {
    let page = explained("flag-bfs", NO_WAY_UP);
    assert_says(
        &page,
        &["    Outcome::NoAnswer // ◀◀◀", "+    Outcome::Answer(-1)"],
    );
    assert_eq!(page.matches("◀◀◀").count(), 1);
}

#[test]
fn a_solver_that_plays_another_game_is_told_in_its_own_terms() {
    for (solver, board, phrase) in [
        (
            "starts-on-zero",
            "1 1\n7 94\n3 2\n",
            "It starts on square 0, but",
        ),
        (
            "starts-on-two",
            "1 1\n8 94\n4 3\n",
            "It starts on square 2, but",
        ),
        (
            "one-too-few",
            "1 1\n7 94\n3 2\n",
            "Its own route takes 2 rolls, but it answers 1.",
        ),
        (
            "jump-costs-a-roll",
            "1 1\n2 94\n4 3\n",
            "spends another roll on the ladder to 94",
        ),
        (
            "follows-chains",
            "[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]",
            "takes the ladder to 8, and jumps on from there to 9",
        ),
    ] {
        assert_says(&explained(solver, board), &[phrase]);
    }
}

#[test]
fn each_of_two_mistakes_is_told_on_the_board_where_it_shows() {
    let hunt = written("hunt starts-on-zero+snakes-ignored --seed 1", "");
    let page = &hunt.files["starts-on-zero-snakes-ignored.md"];
    let repairs = ["Start on square 1.", "Check that every snake is read"];
    let stories = page
        .split(
            "
## ",
        )
        .filter(|story| story.contains("It says"));
    let told = Vec::from_iter(stories.map(|story| repairs.map(|repair| story.contains(repair))));
    assert_eq!(told, [[true, false], [false, true]], "{page}");
    assert_says(&hunt.printed, &repairs);
}

/// Storing this queue, as the run that confirms a smaller runaway does, would take many minutes.
#[test]
#[ignore = "slow"]
fn a_runaway_among_hundreds_of_snakes_is_explained() {
    let snakes = (3..400).map(|head| (head, head - 1 - head % 2));
    let board = ladderdiff::Board::with_side(ladderdiff::Rules::LeetCode, 20, snakes).unwrap();
    assert_says(
        &explained("flag-bfs", &board.to_string()),
        &["runs away", "Entries in its queue"],
    );
}

//! What a report says must be what its route shows.

use ladderdiff::{Board, Rules};

use crate::common::assert_says;
use crate::run::{between, explained, input, written};

const NO_WAY_UP: &str = "1\n1\n3 20\n6\n94 10\n95 30\n96 40\n97 51\n98 60\n99 70\n";

#[test]
fn greedy_says_where_it_aimed_and_why_it_stopped() {
    let page = explained("greedy", "1\n1\n2 89\n1\n95 1\n", "md");
    let aim = "It aims at square 95, where a snake starts, and so stops short on 94.";
    assert_says(&page, &[aim, "| 89 + 5 = 94 **✕ gives up** |"]);

    let wall = String::from_iter((20..26).map(|head| format!("{head} {}\n", head - 10)));
    let page = explained("greedy", &format!("2 6\n30 99\n3 98\n{wall}"), "md");
    let aim = "It aims at square 30, and gets as far as 19. Every roll from there lands on a snake";
    assert_says(&page, &[aim]);
}

#[test]
fn a_harmless_roll_off_the_board_is_noted_and_not_blamed() {
    let files = written("explain greedy --no-shrink", "[[-1,-1],[-1,3]]").files;
    let (page, picture) = (&files["greedy.md"], &files["greedy.svg"]);
    let note = "No roll may pass square 4, but a 1 would give the same count.";
    assert_says(page, &["to 3 **✕ wasted**", "= 9 **✕ overshoots**", note]);
    assert!(!page.contains("breaks the rules"));
    assert_eq!(picture.matches(r#""flag" data-roll"#).count(), 1);
}

#[test]
fn a_search_that_is_overtaken_names_the_square() {
    let page = explained("zero-cost-bfs", "1 1\n5 10\n3 2\n", "md");
    let count = "It counts 2 rolls to square 10, where 1 will do.";
    assert_says(&page, &[count, "4 + 6 = 10"]);
}

#[test]
fn a_lost_jump_is_named() {
    let hunt = written("hunt thirtieth-jump-lost --rules baekjoon --seed 1", "");
    let page = &hunt.files["thirtieth-jump-lost.md"];
    let thirtieth = input(page).lines().last().unwrap().replace(' ', "→");
    let lost = format!("It answers as if the snake {thirtieth} were not there.");
    assert_says(page, &[&lost]);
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
        let page = explained(solver, board, "md");
        assert!(!page.contains("were not there"), "{page}");
    }
}

#[test]
fn a_page_says_what_a_jump_is_what_a_faded_one_is_and_which_post_it_is_about() {
    let board = "1 6\n2 89\n95 3\n20 10\n30 11\n40 12\n50 13\n60 14\n";
    let files = written("explain greedy --no-shrink", board).files;
    let legend = ["A jump is a ladder (↑) or a snake (↓)", "A faded jump"];
    assert_says(&files["greedy.html"], &legend);
    assert_says(&files["greedy.svg"], &legend);
    assert_says(&files["greedy.md"], &["The Quickest Way Up"]);
}

#[test]
#[ignore = "slow"]
fn a_runaway_has_its_length_and_growth_for_each_roll() {
    let page = explained("flag-bfs", "1 2\n4 5\n6 3\n7 2\n", "md");
    let table = between(&page, "| Entries in its queue |\n", "\n\n");
    let mut before = 1.0;
    for row in table.lines().skip(1) {
        let (length, rest) = row.split(" | ").nth(2).unwrap().split_once(' ').unwrap();
        let length: f64 = length.replace(',', "").parse().unwrap();
        assert_says(rest, &[&format!("(× {:.1})", length / before)]);
        before = length;
    }
    // The queue passes the limit only partway through the last roll.
    assert!(before > 1e7 && before < f64::from(64 << 20));
    let peak = between(&page, "The queue grows to ", " ");
    assert!(table.ends_with(&format!("{peak} at its peak **✕ over 512 MB** |")));
    assert_says(&page, &["makes the queue about 2.7 times as long."]);
}

#[test]
fn a_wall_of_snakes_is_not_faded() {
    let board = NO_WAY_UP.replace("\n6\n", "\n7\n80 11\n");
    let picture = explained("flag-bfs", &board, "svg");
    assert_says(&picture, &[r#""jump" data-jump="snake 96→40""#]);
    assert_says(&picture, &[r#"minor" data-jump="snake 80→11""#]);
}

#[test]
fn only_the_line_that_causes_the_failure_is_marked() {
    let page = explained("flag-bfs", NO_WAY_UP, "md");
    assert_says(&page, &["NoAnswer // ◀◀◀", "+    Outcome::Answer(-1)"]);
    assert_eq!(page.matches("◀◀◀").count(), 1);
}

#[test]
fn a_solver_that_plays_another_game_is_told_in_its_own_terms() {
    let chain = "[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]";
    for (solver, board, phrase) in [
        ("starts-on-zero", "1 1 7 94 3 2", "starts on square 0, but"),
        ("starts-on-two", "1 1 8 94 4 3", "starts on square 2, but"),
        ("one-too-few", "1 1 7 94 3 2", "2 rolls, but it answers 1."),
        ("jump-costs-a-roll", "1 1 2 94 4 3", "spends another roll"),
        ("follows-chains", chain, "8, and jumps on from there to 9"),
    ] {
        assert_says(&explained(solver, board, "md"), &[phrase]);
    }
}

#[test]
fn each_of_two_mistakes_is_told_on_the_board_where_it_shows() {
    let hunt = written("hunt starts-on-zero+snakes-ignored --seed 1", "");
    let page = &hunt.files["starts-on-zero-snakes-ignored.md"];
    let repairs = ["Start on square 1.", "Check that every snake is read"];
    let stories = page.split("\n## ").filter(|part| part.contains("It says"));
    let told = Vec::from_iter(stories.map(|story| repairs.map(|repair| story.contains(repair))));
    assert_eq!(told, [[true, false], [false, true]], "{page}");
    assert_says(&hunt.printed, &repairs);
}

/// Storing this queue, as the run that confirms a smaller runaway does, would take many minutes.
#[test]
#[ignore = "slow"]
fn a_runaway_among_hundreds_of_snakes_is_explained() {
    let snakes = (3..400).map(|head| (head, head - 1 - head % 2));
    let board = Board::with_side(Rules::LeetCode, 20, snakes).unwrap();
    let page = explained("flag-bfs", &board.to_string(), "md");
    assert_says(&page, &["runs away", "Entries in its queue"]);
}

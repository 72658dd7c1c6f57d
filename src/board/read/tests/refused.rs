//! Each kind of text that must not pass for a board, and what is said of it.

use super::read;
use crate::{Board, Rules};

/// Each text must be refused with a message that starts as given.
#[track_caller]
fn all_refused(cases: &[(&str, &str)]) {
    for (text, start) in cases {
        let message = read(text, None).expect_err(text);
        assert!(message.starts_with(start), "{text:?} gave {message}");
    }
}

#[test]
#[rustfmt::skip]
fn counts_that_do_not_match_are_named() {
    all_refused(&[
        ("2 1\n4 14\n30 7\n", "line 1: this announces 3 jumps, but the board ends on line 3 after 2"),
        ("1 2\n4 14\n30 7\nOutput\n9\n5", "line 1: this announces 3 jumps"),
        ("1 2\n4 14\n30 7\nInput\n3 2", "line 1: this announces 3 jumps"),
        ("1 1\n4 14\n30 7\n50 8\n", "line 4: 50 stands for the number of ladders"),
        ("1 1 4 14 30 7 50 8", "line 1: found 2 more numbers in place of the end"),
        ("1 1\n4 14\n30 7\n16\n", "line 4: this number is part of no board"),
        ("32 62\n95 13\n", "line 1: 32 stands for the number of ladders"),
        ("999999999 1\n", "line 1: 999999999 stands for the number of ladders"),
        ("2\n1\n4 14\n1\n30 7\n", "line 1: this announces 2 cases"),
        ("1\n1\n4 14\n2\n30 7\n", "line 4: this announces 2 snakes"),
        ("1\n2\n4 14\n1\n30 7\n", "line 4: found 1 number in place of a jump's"),
        ("1\n1\n4 14\n", "line 3: the board ends before the number of snakes"),
        ("11\n1\n4 14\n1\n30 7\n", "line 1: a lone number starts a HackerRank input"),
        (",1\n4,14\n30,7\n", "line 1: a cell is empty"),
        ("1,\n4,14\n30,7\n", "line 1: a cell is empty"),
        (",\n4,14\n30,7\n", "line 1: a cell is empty"),
        ("1,\n2,\n4,14\n5,15\n,\n30,7\n", "line 5: a cell is empty"),
        ("1,\n1,\n4,14\n1,\n30,70\n", "line 5: 30→70 is in a snake's place"),
        ("1 1\n4\n30 7\n2\n", "line 2: found 1 number in place of a jump's"),
        ("1 1\n4 14 15\n30 7\n", "line 2: found 3 numbers in place of a jump's"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_bad_jump_is_named_by_its_line() {
    all_refused(&[
        ("1 1\n40 14\n30 7", "line 2: 40→14 is in a ladder's place but goes down"),
        ("1 1\n4 4\n30 7", "line 2: 4→4 is in a ladder's place but goes nowhere"),
        ("1 1\r\n4 14\r\n\r\n7 30", "line 4: 7→30 is in a snake's place"),
        ("1 1\r4 140\r30 7", "line 2: square 140 is off the board"),
        ("1 1\n4 14\n30 -7", "line 3: square -7 is off the board"),
        ("1 1\n1 14\n30 7", "line 2: a jump starts on square 1"),
        ("2\n1\n4 9\n1\n8 3\n1\n4 9\n1\n9 3", "line 9: square 9 already ends the ladder on line 7"),
        ("ladder 9→4, snake 8→3", "line 1: 9→4 is listed with the wrong kind"),
        ("\n3 × 3, ladder 2→10", "line 2: square 10 is off the board"),
        ("ladders = [[9, 4]]\nsnakes = [[8, 3]]", "line 1: 9→4 is in a ladder's place"),
        ("ladders = [[4, 9]]\nsnakes = [[8, 3, 2]]", "line 2: a jump has 3 numbers"),
        ("ladders = [[4, 9]]\nladders = [[8, 3]]", "line 1: this is one list of jumps"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_bad_matrix_is_named_by_its_row() {
    all_refused(&[
        ("[[-1,-1,-1],\n[-1,-1],[-1,3,-1]]", "line 2: row 2 of the matrix has 2 cells, not 3"),
        ("[[-1,-1],[-1,-1,-1],[-1,3,-1]]", "line 1: row 1 of the matrix has 2 cells, not 3"),
        ("[[-1,-1,-1],[-1,3,-1]]", "line 1: the matrix has 2 rows of 3 cells"),
        ("-1 -1 -1\n-1 3 -1\n", "line 1: the matrix has 2 rows of 3 cells"),
        ("[[-1]]", "line 1: the matrix has 1 cell in a row"),
        ("[[-1,-1],\n[-1,0]]", "line 2: row 2, column 2 of the matrix holds 0"),
        ("[[-1,5],[-1,3]]", "line 1: row 1, column 2 of the matrix holds 5"),
        ("[[2,-1],[-1,3]]", "line 1: row 1, column 1 of the matrix holds 2. That is square 4"),
        ("\n[[-1,-1],\n[-1,3]", "line 2: a bracket opens here and never closes"),
        ("[[-1,-1],-1,3]", "line 1: a list's items are not all alike"),
        ("[[-1,-1],[],[-1,3]]", "line 1: a list's items are not all alike"),
        ("[[-1,null],[-1,3]]", "line 1: \"null\" stands where"),
        ("ladders = [snake 2, 9]", "line 1: \"snake\" stands where"),
        ("[[-1,-1],[-1,->1]]", "line 1: \"→\" stands where"),
        ("[[-1,- 1],[-1,3]]", "line 1: \"-\" stands where"),
        ("[[-1,-1],[-1,1*3]]", "line 1: \"1*3\" stands where"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_may_be_data_is_never_passed_over() {
    all_refused(&[
        ("1 1\n4 1O\n4 14\n30 7", "line 2: \"4 1O\" may be part of a board"),
        ("1 1\n4 14.5\n30 7", "line 2: \"4 14.5\" may be"),
        ("1 1\n4 14 2x\n30 7", "line 2: \"4 14 2x\" may be"),
        ("1 1\n2 8\\9\n95 3", "line 2: \"2 8\\9\" may be"),
        ("1 1\n2 8#9\n95 3", "line 2: \"2 8#9\" may be"),
        ("1 1\n2 8//9\n95 3", "line 2: \"2 8//9\" may be"),
        ("1 1 4 14 30 7\nOutput: 3 ladder 2→88, snake 94→3", "line 2: \"Output: 3 ladder"),
        ("1 1 4 14 30 7\nOutput: 3\nladders 2→88\nsnakes 94→3", "line 3: \"ladders 2→88\" may be"),
        ("greedy  baekjoon  wrong-answer  1  12 jumps", "line 1: this does not list"),
        ("1 1\n2 89\n9)5 3", "line 3: found 3 numbers"),
        ("1 1\n4-14\n30 7", "line 2: \"4-14\" may be"),
        ("1 1\n4 ١٤\n30 7", "line 2: \"4 ١٤\" may be"),
        ("1 l\n1 1\n4 14\n30 7", "line 1: \"1 l\" may be"),
        ("1 1\n4 14\n30 7\nsnake from 50 to 8", "line 4: \"snake from 50 to 8\" may be"),
        ("1 1\n4 14\n30 7\nAnswer for 1 1 4 14 30 8", "line 4: \"Answer for"),
        ("1 1\n4 14\n30 7\nOutput\n9\n50 8", "line 6: 50 stands for"),
        ("NaN,1\n4,14\n30,7", "line 1: \"NaN,1\" may be"),
        ("1 1 4 14 30 7\nOutput: 9\n1 l 4 14 30 8", "line 3: \"1 l 4 14 30 8\" may be"),
        ("b = [[-1,-1],[-1,3]]\nb[0][1] = 2", "line 2: "),
        ("- 1 -1 -1\n-1 -1 -1\n-1 3 -1", "line 1: \"- 1 -1 -1\" may be"),
        ("-1 -1 -1\n- 1 7 8\n-1 3 -1", "line 2: \"- 1 7 8\" may be"),
        ("1 1\n4 14\n30 7\nsnake 50→8", "line 4: 50 stands for"),
        ("ladders = [[4, 9]]\nladder 2→9, snake 8→3", "line 1: this is one list of jumps"),
        ("1 1\n4 14\n30 7\n/* old\n1 1\n", "line 4: a comment opens and never closes"),
        ("1 1\n4 99999999999999999999\n", "line 2: \"99999999999999999999\" is far too large"),
    ]);
}

#[test]
fn a_text_with_no_board_is_refused() {
    let none = "the text holds no board";
    all_refused(&[
        ("", none),
        ("\u{feff} \n\n", none),
        ("Example 1\n# Problem 16928, case 2\n", none),
        ("\x7fELF\x02\x01\x01", "line 1: this is binary data"),
    ]);
}

#[test]
fn a_board_inside_a_comment_is_said_to_be_there() {
    let cause = "line 2: the numbers are inside a comment";
    all_refused(&[
        ("\n/*\n1 1\n3 90\n97 8\n*/\n", cause),
        ("Example 1\n# 1 1 2 9 8 3\n", cause),
        ("// My test\n// 1 1\n// 3 90\n// 97 8", cause),
        ("\n<!-- [[-1,-1],[-1,3]] -->", cause),
    ]);
}

#[test]
fn a_list_of_matrices_is_refused_wherever_it_is_cut_off() {
    for list in [
        "[M,M]",
        "[\n  M,\n  M\n]",
        "cases = List.of(M, M)",
        r#"[{"board": M, "expected": 1}, {"board": M, "expected": 1}]"#,
    ] {
        let list = list.replace('M', "[[-1,-1],[-1,3]]");
        assert_eq!(read(&list, None).expect(&list).len(), 2);
        for end in 0..list.len() {
            assert!(read(&list[..end], None).is_err(), "{}", &list[..end]);
        }
    }
    let cause = "line 2: a bracket opens here and never closes";
    all_refused(&[("\n[\n[[-1,-1],[-1,3]],\n", cause)]);
}

#[test]
fn signs_and_digits_that_cannot_be_decoded_are_not_dropped() {
    let wide = [
        "[[–1,–1],[–1,3]]",
        "1 1\n2 89\n95 3\u{3000}\n",
        "1 1\n2\u{3000}89\n95 3",
        "1\n1\n2\n89\n95\n3\u{3000}\n",
    ];
    let wide = wide.into_iter().flat_map(|text| {
        let encode = |bytes| Vec::from_iter(text.encode_utf16().flat_map(bytes));
        [u16::to_le_bytes, u16::to_be_bytes].map(encode)
    });
    let korean = [
        "１ １ ２ ８９ ９５ ３",
        "1 1\n2 8９\n95 3",
        "1 1\n2 89\n95 ２3",
        "[[-1,-1],[-1,3０]]",
    ];
    let korean = korean.map(|text| encoding_rs::EUC_KR.encode(text).0.into());
    let dashes: [&[u8]; 4] = [
        b"[[-1, \x961],[-1, 3]]",
        b"[[\x961,\x961],[\x961,3]]",
        b"{{\x961,\x961},{\x961,3}}",
        b"\x961 \x961\n\x961 3",
    ];
    for text in wide.chain(korean).chain(dashes.map(Vec::from)) {
        let message = read(text, None).unwrap_err();
        assert!(message.ends_with("in UTF-8"), "{message}");
    }
}

#[test]
fn the_library_names_other_rules_and_no_flag() {
    let message = "1 1\n4 14\n14 7".parse::<Board>().unwrap_err().to_string();
    let cure = "or use the LeetCode rule set, which allows it";
    assert!(message.ends_with(cure), "{message}");
}

#[test]
fn parsing_takes_exactly_one_board() {
    let error = "1 1 2 9 8 3\n1 1 2 9 8 3".parse::<Board>().unwrap_err();
    assert!(error.to_string().contains("more than one board"));
}

#[test]
fn numbers_that_fit_two_layouts_are_settled_by_the_rules() {
    // Two Baekjoon boards and a stray number, or one HackerRank case.
    let text = "1\n1\n2\n9\n5\n4\n3\n20\n10\n21\n11\n22\n12\n23\n13\n";
    let message = read(text, None).unwrap_err();
    assert!(message.contains("`--rules baekjoon` or `--rules hackerrank`"));
    // Other rules have no layout of their own to prefer, and may be the only ones that allow it.
    let message = read(text, Some(Rules::LeetCode)).unwrap_err();
    assert!(message.ends_with("a line of their own"), "{message}");
    let first = |rules| super::inputs(text.as_bytes(), Some(rules)).next().unwrap();
    assert_eq!(first(Rules::Baekjoon).unwrap()[0].snakes().len(), 1);
    assert_eq!(first(Rules::HackerRank).unwrap()[0].snakes().len(), 5);
}

#[test]
fn only_rules_that_allow_the_board_are_suggested() {
    let suggestion = |text, rules| {
        let message = read(text, rules).unwrap_err();
        message.split('`').nth(1).map(str::to_owned)
    };
    let rules = |name| Some(format!("--rules {name}"));
    assert_eq!(suggestion("1 1\n4 100\n30 7", None), rules("hackerrank"));
    assert_eq!(suggestion("1 1\n4 100\n30 4", None), rules("leetcode"));
    assert_eq!(suggestion("1 0\n4 14", None), rules("leetcode"));
    assert_eq!(suggestion("1 1\n4 14\n4 3", None), None);
    let matrix = "[[-1,-1],[-1,3]]";
    assert_eq!(suggestion(matrix, Some(Rules::Baekjoon)), rules("leetcode"));
}

#[test]
fn quoted_text_is_short_and_printable() {
    let text = format!("1 1\n4 \u{202e}\u{9b}1{}", "x".repeat(5000));
    let message = read(text, None).unwrap_err();
    let start = r#"line 2: "4 \u{202e}\u{9b}1xx"#;
    assert!(message.starts_with(start), "{message}");
    assert!(message.len() < 200);
}

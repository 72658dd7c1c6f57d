//! Each kind of text that holds a board.

use super::read;
use crate::Rules::{Baekjoon, HackerRank, LeetCode};
use crate::{Board, Rules};

fn small(rules: Rules) -> Board {
    Board::new(rules, [(2, 89), (95, 3)]).unwrap()
}

/// `[[-1,-1,-1],[-1,-1,9],[-1,3,-1]]`
fn matrix() -> Board {
    Board::with_side(LeetCode, 3, [(2, 3), (4, 9)]).unwrap()
}

#[track_caller]
fn all_read_as(boards: &[Board], texts: &[impl AsRef<[u8]>]) {
    for text in texts {
        let shown = String::from_utf8_lossy(text.as_ref());
        assert_eq!(read(text, None).as_deref(), Ok(boards), "{shown:?}");
    }
}

#[test]
fn a_heading_that_cannot_be_decoded_may_follow_a_board_on_its_line() {
    let korean = "예제 입력 1 복사 1　1 2 89 95 3 예제 출력 1 복사 3 ";
    let bytes = encoding_rs::EUC_KR.encode(korean).0;
    all_read_as(&[small(Baekjoon)], &[bytes]);
}

#[test]
fn a_summary_after_an_answer_is_a_board() {
    let summary = "ladder 2→89, snake 95→3";
    let first = Board::new(Baekjoon, [(4, 14), (30, 7)]).unwrap();
    let texts = [
        format!("Output: 3\n{summary}"),
        format!("Output\n{summary}"),
        format!("Expected\n3\nExplanation: take the ladder 4→14.\n- {summary}."),
        format!("Output: 3\nCounterexample 2: {summary} Output: 3"),
        format!("## Output\n3\nBaekjoon rules: {summary}"),
    ];
    let texts = texts.map(|text| format!("{first}{text}"));
    all_read_as(&[first, small(Baekjoon)], &texts);
}

#[test]
fn a_reports_title_gives_its_board_once_under_the_rules_that_it_names() {
    let title = "HackerRank rules: ladder 2→89, snake 95→3\n";
    let board = small(HackerRank);
    let texts = [
        title.to_owned(),
        title.replace("snake ", "snake\n"),
        format!("{title}\n{board}\nRight answer   3\nIts output     1 1 2 9 8 3\n"),
        format!(
            "{title}\n## It crashes\n```text\n1 1 2 9 8 3\n```\n## The input\n```text\n{board}```"
        ),
    ];
    all_read_as(std::slice::from_ref(&board), &texts);
    all_read_as(&[board.clone(), board.clone()], &[title.repeat(2)]);
    all_read_as(&[board, matrix()], &[format!("{title}{}", matrix())]);
}

#[test]
fn odd_spaces_digits_and_signs_are_read() {
    let texts = [
        "\t1\u{a0}1 \n\n2\u{3000}89\n95\u{202f}3\u{200b}\n\x1a",
        "１ １\n２，８９\n９５ ３",
        "1 1\n+2 089\n95.0 3.",
        "1&nbsp;1<br>2 89<br />95 3",
        "<pre>1 1\n2 89\n95 3</pre>",
        "\x1b[32m1 1\x1b[0m\n2 89\0\n95 3\n",
        "1 1\n2 -> 89\n95→3\n",
        "1 1\n1\\. 2 -\\> 89\n95 3\\",
        "1;1\n(2, 89)\n[95, 3],\n",
    ];
    all_read_as(&[small(Baekjoon)], &texts);
    all_read_as(&[matrix()], &["［[−1,–1,－1],[‑1,—1,9],\\[\\-1,3,-1\\]]"]);
}

#[test]
fn fences_and_quotes_are_passed_over() {
    let texts = [
        "```python3\n1 1\n2 89\n95 3\n```",
        "~~~\n1 1\n2 89\n95 3\n~~~\n---\n",
        "```1 1 2 89 95 3```",
        "> > 1 1\n>\n> > 2 89\n>95 3",
        "“1 1\n2 89\n95 3”",
        "data = '''1 1\n2 89\n95 3'''",
        r#"  "input": "1 1\n2 89\r\n95\t3\n","#,
        r#"printf "1 1\\n2 89\\n95 3\\n" | ./a.out"#,
        "| 1 | 1 |\n|---|---|\n| 2 | 89 |\n| 95 | 3 |",
    ];
    all_read_as(&[small(Baekjoon)], &texts);
}

#[test]
fn the_bullets_and_numbers_of_a_list_are_passed_over() {
    let texts = [
        "- 1 1\n- 2 89\n- 95 3",
        "1 1\n  + 2 -> 89\n> - 95,3",
        "* 1 1\n• 2 89\n– 95→3",
        "1. 1 1\n2. 2 89\n3. 95 3",
        "- `1 1`\n1) **2 89**\n2. \"95 3\"",
        "1 1\n1) 2 89\n2) 95 3",
    ];
    all_read_as(&[small(Baekjoon)], &texts);
    all_read_as(&[small(HackerRank)], &["- 1\n- 1\n- 2 89\n- 1\n- 95 3"]);
}

#[test]
fn a_summary_is_read_as_our_tables_show_it_or_as_it_is_typed() {
    let texts = ["ladder 2→89, snake 95→3", "snakes 95 -> 3; ladders 2->89"];
    all_read_as(&[small(Baekjoon)], &texts);
    all_read_as(&[matrix()], &["3 x 3, ladders 2→3 4→9"]);
}

#[test]
fn headings_are_passed_over_with_their_numbers() {
    let headings = [
        "Example 1:\n",
        "**Sample Input 0**\n",
        "[백준] 16928번: 뱀과 사다리 게임 (골드 5)\n",
        "909. Snakes and Ladders\n",
        "Problem: 16928\nTime limit: 1 s\n",
        "Saved on May 4, 2024\n",
        "https://www.acmicpc.net/problem/16928\n",
        "Wrong answer at 22%:\n",
        "Input #2: ",
        "예제 입력 1 복사 ",
    ];
    for board in [small(Baekjoon), small(HackerRank), matrix()] {
        let texts = headings.map(|heading| format!("{heading}{board}"));
        all_read_as(&[board], &texts);
    }
}

#[test]
fn answers_and_explanations_are_passed_over() {
    let notes = [
        "Output: 4\n",
        "정답 출력\n3\n오답\n4\n",
        "Output\n-1\nExpected\n4\n",
        "## Sample Output 1\n```\n3\n```\n",
        "예제 출력 1 복사\n3\n1. 5를 굴려 6으로 이동한다.\n2. 6을 굴려 12로, 98로 간다.\n",
        "Output: 4\nExplanation:\nGo to square 2 (at row 5, column 0).\nRoll 6, 6 and 5.\n",
        "Explanation: 1 -> 2\n1 -> 2 -> 89 -> 94 -> 99 -> 100\n",
    ];
    for board in [small(Baekjoon), small(HackerRank), matrix()] {
        let twice = notes.map(|note| format!("{board}{note}{board}{note}"));
        all_read_as(&[board.clone(), board], &twice);
    }
    let case = "1\n2 89\n1\n95 3\n";
    let two = [small(HackerRank), small(HackerRank)];
    all_read_as(&two, &[format!("2\n{case}{case}Sample Output\n3\n3\n")]);
}

#[test]
fn a_labelled_board_after_an_answer_is_not_taken_for_an_explanation() {
    let texts = [
        "N M: 1 1\nladder 2 89\nsnake 95 3",
        "n = 1, m = 1\n2 -> 89\n95 -> 3",
        "1 1 (counts)\n2 89 (ladder)\n95 3 (snake)",
        "and now 1 1 2 89 95 3",
        "1 1 2->89 95->3",
    ];
    let texts = texts.map(|text| format!("1 1 2 89 95 3 Output: 3\n{text}"));
    all_read_as(&[small(Baekjoon), small(Baekjoon)], &texts);
}

#[test]
fn comments_and_labels_are_passed_over() {
    let texts = [
        "# 5 5\n1 1 # 2 2\n2 89 // 3 3\n/* 4 4\n5 5 */ 95 3 <!-- 6 6 -->",
        "1 1\nLadders:\n2 89\n# expected\nSnakes:\n95 3",
        "1 1\nladder 1: 2 89\nsnake 1: 95 3",
    ];
    all_read_as(&[small(Baekjoon)], &texts);
    let labelled = "t = 1\nTest case 1\nladders: 1\n2 89\nsnakes: 1\n95 3";
    all_read_as(&[small(HackerRank)], &[labelled]);
}

#[test]
fn lost_and_moved_line_breaks_are_read() {
    let texts = [
        "1 1 2 89 95 3",
        "1 1\n2 89 95 3",
        "1\n1\n2 89\n95 3",
        "1\n1\n2\n89\n95\n3",
        "1 1 2\n89 95 3",
        "1 1 / 2 89 / 95 3",
        "예제 입력 1 복사 1 1 2 89 95 3 예제 출력 1 복사 3",
    ];
    all_read_as(&[small(Baekjoon)], &texts);
    let twice = [small(Baekjoon), small(Baekjoon)];
    all_read_as(&twice, &["1 1 2 89 95 3 1 1 2 89 95 3"]);
}

#[test]
fn hackerrank_has_a_comma_form_and_a_case_may_stand_alone() {
    let texts = [
        "1\n1,1\n2,89\n95,3",
        "1 1,1 2,89 95,3",
        "1 1 2 89 1 95 3",
        "1\n2 89\n1\n95 3",
    ];
    all_read_as(&[small(HackerRank)], &texts);
}

#[test]
fn a_matrix_is_read_from_many_languages() {
    let texts = [
        "board = [\n  [-1, -1, -1],  # top\n  [-1, -1, 9],\n  [-1, 3, -1],\n]",
        "board: List[List[int]] = [[-1,-1,-1],[-1,-1,9],[-1,3,-1]]",
        "board =\n((-1,-1,-1),(-1,-1,9),(-1,3,-1))",
        "print(Solution().snakesAndLadders([[-1,-1,-1],[-1,-1,9],[-1,3,-1]]))",
        "assert solve([[-1,-1,-1],[-1,-1,9],[-1,3,-1]]) == 1",
        "[[-1 -1 -1]\n [-1 -1  9]\n [-1  3 -1]]",
        "int[][] b2 = new int[][]{new int[]{-1,-1,-1},{-1,-1,9},{-1,3,-1}};",
        "List.of(List.of(-1,-1,-1), List.of(-1,-1,9), List.of(-1,3,-1))",
        "std::vector<vector<int>> board{{-1,-1,-1},{-1,-1,9},{-1,3,-1}};",
        "int board[3][3] =\n{\n{-1,-1,-1},\n{-1,-1,9},\n{-1,3,-1}\n};",
        "let board = vec![vec![-1,-1,-1], vec![-1,-1,9], vec![-1,3,-1]];",
        r#"{"board": [[-1,-1,-1],[-1,-1,9],[-1,3,-1]], "expected": 1}"#,
        "Example 1: Input: board = [[-1,-1,-1],[-1,-1,9],[-1,3,-1]] Output: 1 Explanation: roll 3",
        "-1 -1 -1\n-1 -1 9\n-1 3 -1",
        "3\n-1 -1 -1\n-1 -1 9\n-1 3 -1",
        "[-1, -1, -1]\n[-1, -1, 9]\n[-1, 3, -1]",
    ];
    all_read_as(&[matrix()], &texts);
    let one = matrix().to_string();
    let two = [
        format!("[{one},{one}]"),
        format!("[\n{{\"board\": {one}, \"expected\": 1}},\n{{\"board\": {one}}}\n]"),
        format!("int main() {{\nint a[3][3] = {};\nb = {one}", one.trim()),
        format!("{one}int b[3][3] = {one}"),
    ];
    all_read_as(&[matrix(), matrix()], &two);
}

#[test]
fn lists_of_ladders_and_snakes_are_hackerranks() {
    let texts = [
        "ladders = [[2, 89]]\nsnakes = [[95, 3]]",
        "snakes = [(95, 3)]; ladders = [(2, 89)]",
        "ladders = {2: 89}\nsnakes = {95: 3}",
        "let snakes_1: Vec<(u8, u8)> = vec![(95, 3)];\nlet ladders_1 = vec![(2, 89)];",
        "const ladders = {\n2: 89,\n};\nconst snakes = new Map([[95, 3]]);",
        "quickestWayUp([[2, 89]], [[95, 3]])",
        "quickestWayUp(snakes=[[95, 3]], ladders=[[2, 89]])",
        "int[][] ladders = {{2, 89}};\nint[][] snakes = new int[][] {{95, 3}};",
        r#"{"snakes": [[95, 3]], "ladders": [[2, 89]]}"#,
        r#"{"ladders": {"2": 89}, "snakes": {"95": 3}}"#,
    ];
    all_read_as(&[small(HackerRank)], &texts);
}

#[test]
fn given_rules_take_any_judges_layout() {
    for &rules in Rules::ALL {
        for &layout in Rules::ALL {
            let text = small(layout).to_string();
            assert_eq!(Board::parse(&text, rules), Ok(small(rules)));
        }
    }
    let snake = Board::new(LeetCode, [(9, 2)]).unwrap();
    for text in ["0 1 9 2", "1 0 1 9 2"] {
        assert_eq!(Board::parse(text, LeetCode), Ok(snake.clone()));
    }
    let lone = Board::new(LeetCode, [(2, 89)]);
    for text in ["1 0\n2 89", "ladders = [[2, 89]]\nsnakes = []"] {
        assert_eq!(Board::parse(text, LeetCode).ok(), lone.clone().ok());
    }
}

//! Sources that an editor, a blog or a chat has left its mark on.

use encoding_rs::{BIG5, GBK, SHIFT_JIS};

use crate::harness::{Folder, assert_passes, assert_says, can_build, check, edited, solution};

const EXTENSIONS: [&str; 6] = ["c", "cpp", "py", "js", "java", "rs"];

fn comment(extension: &str, text: &str) -> String {
    let opening = if extension == "py" { "#" } else { "//" };
    format!("{opening} {text}\n")
}

#[test]
fn a_second_byte_that_looks_like_a_backslash_changes_nothing() {
    for (extension, encoding, line) in [
        ("c", SHIFT_JIS, "// 表\n"),
        ("c", BIG5, "// 成功\n"),
        ("py", GBK, "'幸運'\n"),
        ("java", SHIFT_JIS, "// 可能user\n"),
    ] {
        let name = format!("a.{extension}");
        if can_build(&name) {
            let source = solution("baekjoon", extension).replace(|c: char| !c.is_ascii(), "x");
            let source: String = source.lines().map(|old| format!("{line}{old}\n")).collect();
            let source = source.replace("'幸運'\n ", " ").replace("'幸運'\ne", "e");
            let result = check(&name, encoding.encode(&source).0, "--boards 3");
            assert_passes(&result, "baekjoon");
        }
    }
}

#[test]
fn nothing_outside_a_plug_ins_markers_is_built() {
    for extension in EXTENSIONS {
        let name = format!("a.{extension}");
        if can_build(&name) {
            let source = [
                "not submitted (\n".to_owned(),
                comment(extension, "@lc code=start"),
                solution("leetcode", extension),
                comment(extension, "@lc code=end"),
                "nor this {\n".to_owned(),
            ];
            assert_passes(&check(&name, source.concat(), "--boards 3"), "leetcode");
        }
    }
}

#[test]
fn a_line_between_markers_keeps_its_number() {
    if can_build("a.py") {
        let source = "import mine\n\n# @lc code=start\ndef snakesAndLadders(board):\n  1 / 0\n";
        let checked = Folder::with("a.py", source).run("", &["a.py"]);
        assert_says(&checked.stdout, &["ZeroDivisionError", "line 5"]);
    }
}

#[test]
fn what_a_paste_has_spoiled_is_named_in_few_words() {
    for extension in EXTENSIONS {
        let (name, source) = (format!("a.{extension}"), solution("baekjoon", extension));
        let utf16 = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut spoiled: Vec<(Vec<u8>, _)> = vec![
            (
                format!("Try:\n```{extension}\n{source}```\n").into(),
                "line 2 is a Markdown fence",
            ),
            (utf16, "UTF-16 with no byte-order mark"),
        ];
        // JavaScript takes it for a space.
        if extension != "js" {
            spoiled.push((source.replace(' ', "\u{a0}").into(), "a no-break space"));
        }
        for (bytes, cause) in spoiled.into_iter().filter(|_| can_build(&name)) {
            let checked = Folder::with(&name, bytes).run("", &[&name]);
            assert_says(&checked.stderr, &[cause]);
            assert!(checked.stderr.len() < 300, "{checked:?}");
        }
    }
}

#[test]
fn an_annotation_is_not_evaluated() {
    if can_build("a.py") {
        let helper = "def place(square: Square) -> tuple(int, int): pass\nclass Solution";
        let source = edited(&solution("leetcode", "py"), "class Solution", helper);
        assert_passes(&check("a.py", source, "--boards 3"), "leetcode");
    }
}

#[test]
fn a_bare_function_in_another_language_is_given_no_commands_that_cannot_work() {
    for (name, source) in [
        ("a.go", "func snakesAndLadders(board [][]int) int {}"),
        ("a.kt", "class Solution { fun snakesAndLadders() {} }"),
        ("a.cs", "class Solution { int SnakesAndLadders() {} }"),
        ("a.swift", "class Solution { func snakesAndLadders() {} }"),
        ("a.rb", "def snakes_and_ladders(board) end"),
    ] {
        let checked = Folder::with(name, source).run("", &[name]);
        assert_says(&checked.stderr, &["only the function that LeetCode calls"]);
        assert!(!checked.stderr.contains("check --"), "{checked:?}");
    }
    let whole = "func quickestWayUp() {}\nfunc main() { bufio.NewReader(os.Stdin) }";
    let checked = Folder::with("a.go", whole).run("", &["a.go"]);
    assert_says(&checked.stderr, &["go build"]);
}

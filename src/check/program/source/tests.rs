use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS};
use proptest::prelude::*;

use super::*;
use crate::check::program::languages::{self, LANGUAGES};

fn source(name: &str, bytes: impl AsRef<[u8]>) -> Source {
    let language = languages::of_file(name.as_ref()).unwrap();
    Source::new(name.as_ref(), bytes, language.grammar)
}

#[test]
fn a_byte_order_mark_and_other_line_ends_leave_no_trace() {
    let marked = "\u{feff}// 뱀\r\nx\r";
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes().to_vec(), utf16] {
        assert_eq!(source("a.c", bytes).text, "// 뱀\nx\n");
    }
}

#[test]
fn a_legacy_encoding_is_read_as_itself() {
    for (encoding, words) in [
        (EUC_KR, "백준 뱀과 사다리 게임"),
        (SHIFT_JIS, "梯子と蛇の表"),
        (BIG5, "走到終點就成功"),
    ] {
        let text = format!("// {words}\nint x;\n");
        assert_eq!(source("a.c", encoding.encode(&text).0).text, text);
    }
}

#[test]
fn no_second_byte_is_taken_for_a_backslash_even_in_a_comment_of_one_character() {
    for encoding in [SHIFT_JIS, GBK, BIG5] {
        let files = (0x81..=0xfe).map(|lead| [&b"// "[..], &[lead], b"\\\nint x;\n"].concat());
        let is_chinese_writing = |file: &Vec<u8>| {
            let (text, _) = encoding.decode_without_bom_handling(file);
            !text.contains('\\') && text.contains(|c| ('一'..='龥').contains(&c))
        };
        let files: Vec<_> = files.filter(is_chinese_writing).collect();
        assert!(files.len() > 30);
        for file in files {
            assert_eq!(source("a.c", &file).code.trim(), "int x;", "{file:x?}");
        }
    }
}

#[test]
fn only_what_lies_between_a_plug_ins_markers_is_submitted_and_it_keeps_its_lines() {
    for (opens, closes) in [
        ("// @lc code=start", "// @lc code=end"),
        (
            "//leetcode submit region begin(Prohibit)",
            "//leetcode submit region end",
        ),
    ] {
        let source = source(
            "a.c",
            format!("// leetcode\n{opens}\nint x;\n{closes}\nint y;"),
        );
        assert_eq!(source.text, format!("\n{opens}\nint x;\n\n"));
        assert!(source.mention("leetcode").is_some());
    }
}

#[test]
fn a_fence_counts_only_outside_comments_and_strings() {
    for name in ["a.c", "a.cpp", "a.py", "a.js", "a.java", "a.rs"] {
        assert_eq!(
            source(name, "Try this:\n\n```c++\nx\n```\n").fence(),
            Some(3)
        );
    }
    assert_eq!(source("a.py", "'''\n```\n1 1\n```\n'''\nx").fence(), None);
    assert_eq!(source("a.js", "/*\n```\n1 1\n```\n*/\nx").fence(), None);
}

#[test]
fn a_name_counts_where_it_is_defined_and_not_where_it_is_used_or_mentioned() {
    for (name, defines, uses) in [
        ("a.c", "f() { return 0; }", "int g() { return f(); } // f"),
        (
            "a.cpp",
            "struct A { int f() {} };",
            r#"auto s = R"(" int f() ")";"#,
        ),
        ("a.py", "f = lambda board: 1", "print(f(), 'def f')"),
        ("a.js", "var f = function () {};", "g(/'/, f); // ' var f"),
        (
            "a.java",
            "class A { int f() {} }",
            "class A { int g = f(); }",
        ),
        ("a.rs", "fn f<'a>(x: &'a u8) {}", "/* /* */ fn f() {} */"),
    ] {
        assert_eq!(source(name, defines).name_among("e|f"), Some("f"), "{name}");
        assert_eq!(source(name, uses).name_among("e|f"), None, "{name}");
    }
}

#[test]
fn what_is_computed_inside_a_string_is_code() {
    assert!(source("a.py", "f'rolls {input()}'").has_code("^ +.input"));
    assert!(source("a.js", "`rolls ${input()}`").has_code("^ +..input"));
}

proptest! {
    #[test]
    fn blanking_comments_and_strings_moves_no_byte(
        pieces in prop::collection::vec(
            prop::sample::select(&["/*", "*/", "//", "#", "\"", "'", "`", "\\", "\n", "뱀", "f", "${", "}"][..]),
            0..20,
        ),
        language in 0..LANGUAGES.len(),
    ) {
        let source = Source::new("a".as_ref(), pieces.concat(), LANGUAGES[language].grammar);
        prop_assert_eq!(source.code.len(), source.text.len());
        let mut pairs = source.code.bytes().zip(source.text.bytes());
        prop_assert!(pairs.all(|(code, text)| code == text || code == b' '));
        prop_assert!(source.strings().all(|(place, string)| &source.text[place] == string));
    }
}

//! A board file in any encoding that the release read gives the same board. One whose digits or
//! signs are not ASCII may instead be refused with the cure, unless it is UTF-8 or marked UTF-16.

use super::run::{BOARD, Folder};

/// Ways to write `BOARD`, the shortest first.
const TEXTS: [&str; 7] = [
    "1 1 2 89 95 3",
    BOARD,
    "1 1\r\n2 89\r\n95 3\r\n",
    "1 1\r2 89\r95 3",
    "Example 1:\nInput: 1 1\n2 89\n95 3\nOutput: 3\n",
    "예제 입력 1 복사\r\n1 1\r\n2 89\r\n95 3\r\n예제 출력 1 복사\r\n3\r\n",
    "1\u{a0}1\n2\u{a0}89\n95\u{a0}3\n",
];

/// `BOARD` with digits and an arrow that are not ASCII.
const FULL_WIDTH: &str = "1\u{3000}1\n2→89\n９５ ３\n";

type Encode = fn(&str) -> Vec<u8>;

const UNICODE: [(&str, Encode); 5] = [
    ("UTF-8", |text| text.into()),
    ("UTF-16LE", |text| {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("UTF-16BE", |text| {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }),
    ("UTF-32LE", |text| {
        text.chars()
            .map(u32::from)
            .flat_map(u32::to_le_bytes)
            .collect()
    }),
    ("UTF-32BE", |text| {
        text.chars()
            .map(u32::from)
            .flat_map(u32::to_be_bytes)
            .collect()
    }),
];

/// Asserts that each named file holds the board that is written as `input`, and no other.
#[track_caller]
fn assert_all_read_as(input: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
    let folder = Folder::new();
    let answer = folder.feed("solve", input).stdout(0);
    let mut misread = Vec::new();
    for (name, bytes) in files {
        folder.write("board", &bytes);
        let solved = folder.feed("solve", bytes).stdout_or_error();
        // A wrong board can have the right answer. A counterexample shows the board itself.
        let explained = folder.run("explain greedy board --no-shrink --json");
        let shown = serde_json::to_string(input).unwrap();
        if solved != answer || !explained.stdout_or_error().contains(&shown) {
            misread.push(format!("{name}: {}", solved.trim_end()));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// As [`assert_all_read_as`], but a file may be refused with the advice to save it as UTF-8.
#[track_caller]
fn assert_read_or_refused(input: &str, mut files: Vec<(String, Vec<u8>)>) {
    let folder = Folder::new();
    files.retain(|(name, bytes)| {
        let is_marked_utf16 = name.starts_with("UTF-16") && name.contains("feff");
        let solved = folder.feed("solve", bytes.clone());
        let is_refused = solved.code == Some(2) && solved.stderr.contains("plain text in UTF-8");
        !is_refused || is_marked_utf16 || name.starts_with("UTF-8")
    });
    assert_all_read_as(input, files);
}

/// Each text in each Unicode encoding, after this byte-order mark.
fn unicode_files(mark: &str, texts: &[&str]) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for text in texts.iter().map(|text| format!("{mark}{text}")) {
        files.extend(UNICODE.map(|(name, encode)| (format!("{name} {text:?}"), encode(&text))));
    }
    files
}

#[test]
fn unicode_is_read_with_a_byte_order_mark() {
    assert_all_read_as(BOARD, unicode_files("\u{feff}", &TEXTS));
}

#[test]
fn unicode_is_read_without_a_byte_order_mark() {
    assert_all_read_as(BOARD, unicode_files("", &TEXTS));
}

#[test]
fn full_width_digits_are_never_misread() {
    let mut files = unicode_files("\u{feff}", &[FULL_WIDTH]);
    files.extend(unicode_files("", &[FULL_WIDTH]));
    let korean = b"\xa3\xb1 \xa3\xb1\n\xa3\xb2 \xa3\xb8\xa3\xb9\n\xa3\xb9\xa3\xb5 \xa3\xb3\n";
    files.push(("CP949".into(), korean.into()));
    assert_read_or_refused(BOARD, files);
}

#[test]
fn code_pages_are_read() {
    let files: [(&str, &[u8]); 10] = [
        (
            "CP949 headings",
            b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1 \xba\xb9\xbb\xe7\n1 1\n2 89\n95 3\n",
        ),
        (
            "CP949 answer below",
            b"1 1\n2 89\n95 3\n\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1 \xba\xb9\xbb\xe7\n3\n",
        ),
        (
            "CP949 label",
            b"\xc0\xd4\xb7\xc2: 1 1\n2 89\n95 3\n\xc3\xe2\xb7\xc2: 3\n",
        ),
        (
            "CP949 comment",
            b"1 1 # \x8cc \xbb\xe7\xb4\xd9\xb8\xae\n2 89\n95 3\n",
        ),
        (
            "CP949 wide spaces",
            b"1\xa1\xa11\n2\xa1\xa189\n95\xa1\xa13\n",
        ),
        ("CP949 arrows", b"1 1\n2\xa1\xe689\n95\xa1\xe63\n"),
        ("Windows-1252 heading", b"Entr\xe9e\n1 1\n2 89\n95 3\n"),
        (
            "Windows-1252 no-break spaces",
            b"1\xa01\n2\xa089\n95\xa03\n",
        ),
        ("Windows-1252 quotes", b"\x931 1\n2 89\n95 3\x94\n"),
        ("Windows-1252 bullets", b"\x95 1 1\n\x95 2 89\n\x95 95 3\n"),
    ];
    assert_all_read_as(
        BOARD,
        files.map(|(name, bytes)| (name.into(), bytes.into())),
    );
}

#[test]
fn a_matrix_is_read_with_dashes_for_minus_signs() {
    let matrix = "[[-1,-1],[-1,3]]\n";
    let dashed = matrix.replace('-', "–");
    let mut files = Vec::new();
    for mark in ["", "\u{feff}"] {
        files.extend(unicode_files(mark, &[matrix]));
        assert_read_or_refused(matrix, unicode_files(mark, &[&dashed]));
    }
    let western = matrix
        .bytes()
        .map(|byte| if byte == b'-' { 0x96 } else { byte });
    assert_read_or_refused(matrix, vec![("Windows-1252".into(), western.collect())]);
    assert_all_read_as(matrix, files);
}

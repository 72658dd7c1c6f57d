//! How cases lie in a folder: the two layouts that we write, and all that we read.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::ours;
use crate::text::{shown, spelled};
use crate::walk::{PathKind, walk};

/// A layout that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Kattis,
    /// For `oj test`, of online-judge-tools, which stops at any visible file that is not a case.
    Oj,
}

impl Layout {
    pub(crate) const ALL: [Layout; 2] = [Layout::Kattis, Layout::Oj];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Layout::Kattis => "kattis",
            Layout::Oj => "oj",
        }
    }

    pub(super) fn answer_extension(self) -> &'static str {
        match self {
            Layout::Kattis => "ans",
            Layout::Oj => "out",
        }
    }

    pub(crate) fn readme(self) -> &'static str {
        match self {
            Layout::Kattis => "README.md",
            Layout::Oj => ".README.md",
        }
    }
}

/// The files whose paths differ only in whether they say input or answer.
#[derive(Default)]
pub(super) struct CaseFiles {
    pub(super) inputs: Vec<PathBuf>,
    pub(super) answers: Vec<PathBuf>,
}

/// The cases in a folder and those below it, in order of name, and whatever is no part of one.
pub(super) fn find(folder: &Path) -> io::Result<(Vec<CaseFiles>, Vec<PathBuf>)> {
    let mut cases: BTreeMap<PathBuf, CaseFiles> = BTreeMap::new();
    let mut left_out = Vec::new();
    for (path, kind) in walk(folder, is_for_submissions)? {
        let role = match kind {
            PathKind::File => role_of(path.strip_prefix(folder).unwrap_or(&path)),
            PathKind::Folder => continue,
            PathKind::Skipped => None,
            PathKind::Unreadable(cause) => {
                return Err(io::Error::other(format!("{}: {cause}", shown(&path))));
            }
        };
        match role {
            Some((Role::Input, case)) => cases.entry(case).or_default().inputs.push(path),
            Some((Role::Answer, case)) => cases.entry(case).or_default().answers.push(path),
            None if is_our_readme(&path) => {}
            None => left_out.push(path),
        }
    }
    Ok((cases.into_values().collect(), left_out))
}

/// What a Kattis package keeps to test its own validators is not, nor any of its folders but `data`.
fn is_for_submissions(path: &Path, is_folder: bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let tests_a_validator = name.starts_with("invalid_") || name == "valid_output";
    let is_beside_the_data = || {
        let has = |name| path.with_file_name(name).exists();
        name != "data" && has("problem.yaml") && has("data")
    };
    !(is_folder && (tests_a_validator || is_beside_the_data()))
}

fn is_our_readme(path: &Path) -> bool {
    let has_its_name = (Layout::ALL.iter()).any(|layout| path.ends_with(layout.readme()));
    has_its_name && !ours::listed(path).is_empty()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Input,
    Answer,
}

fn role_of_word(word: &str) -> Option<Role> {
    match &word.to_ascii_lowercase()[..] {
        "in" | "input" | "inputs" => Some(Role::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" | "expected" => {
            Some(Role::Answer)
        }
        _ => None,
    }
}

/// What a file is, and its path without the words that say so. Its name or a folder may say it.
fn role_of(path: &Path) -> Option<(Role, PathBuf)> {
    let (mut case, mut role_of_folder) = (PathBuf::new(), None);
    for folder in path.parent()? {
        match folder.to_str().and_then(role_of_word) {
            None => case.push(folder),
            role => role_of_folder = role,
        }
    }
    let name = spelled(path.file_name()?);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_a_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let (role, rest) = match (role_of_word(extension), &extension.to_ascii_lowercase()[..]) {
        (Some(role), _) => (role, stem.to_owned()),
        // Polygon has `04` and `04.a`.
        (_, "a") if is_a_number(stem) => (Role::Answer, stem.to_owned()),
        (_, "") if is_a_number(stem) => (role_of_folder.unwrap_or(Role::Input), stem.to_owned()),
        // Programs and statements have such words in their names too, as in `input.tex`.
        (_, other) if !matches!(other, "" | "txt" | "dat") && !is_a_number(other) => return None,
        _ => without_its_role(&name).or(role_of_folder.map(|role| (role, name.clone())))?,
    };
    Some((role, case.join(rest)))
}

/// The role that the last such word in a name gives, and the name with a star for that word.
fn without_its_role(name: &str) -> Option<(Role, String)> {
    let mut end = name.len();
    for word in name.as_bytes().rsplit(|byte| !byte.is_ascii_alphabetic()) {
        let start = end - word.len();
        if let Some(role) = name.get(start..end).and_then(role_of_word) {
            return Some((role, format!("{}*{}", &name[..start], &name[end..])));
        }
        end = start.saturating_sub(1);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_and_its_answer_are_paired_in_every_layout() {
        let mut cases = std::collections::HashSet::new();
        for (input, answer) in [
            ("secret/1.in", "secret/1.ans"),
            ("sample-1.IN", "sample-1.out"),
            ("in-and-out.in", "in-and-out.ans"),
            ("tests/04", "tests/04.a"),
            ("input3.txt", "output3.txt"),
            ("input/input00.txt", "output/output00.txt"),
            ("in/small.txt", "out/small.txt"),
            ("in/7", "out/7"),
            ("뱀_in.TXT", "뱀_out.TXT"),
            ("2.in.txt", "2.ans.txt"),
            ("snakes.in.12", "snakes.out.12"),
        ] {
            let (role, case) = role_of(input.as_ref()).expect(input);
            assert_eq!(role, Role::Input, "{input}");
            assert_eq!(role_of(answer.as_ref()), Some((Role::Answer, case.clone())));
            assert!(cases.insert(case), "{input}");
        }
    }

    #[test]
    fn programs_statements_and_notes_are_not_cases() {
        for other in "make_input.py input.tex libcheck.a main.txt Makefile in/a.md".split(' ') {
            assert_eq!(role_of(other.as_ref()), None, "{other}");
        }
    }
}

//! What a source says about how it takes its boards.

use super::form::Form;
use super::layout::{function_in, has_solution_class};
use super::source::Source;
use crate::Rules;

/// A form that a program may have, and what in its source suggests that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub(super) form: Form,
    pub(super) hint: Option<String>,
}

/// The forms of a whole program, commonest first, each with the words that give it away.
const WHOLE: &[(Form, &str)] = &[
    (
        Form::Input(Rules::Baekjoon),
        r"(?i)16928|acmicpc|baekjoon|백준",
    ),
    (Form::Input(Rules::HackerRank), HACKERRANK),
    (Form::Commas, HACKERRANK),
    (
        Form::Input(Rules::LeetCode),
        r"(?i)leetcode|snakes_?and_?ladders",
    ),
];

const HACKERRANK: &str = r"(?i)OUTPUT_PATH|hackerrank|quickest.?way.?up";

const SPLITS_AT_COMMAS: &str = r#"scanf\s*\(\s*"[^"]*%d ?, ?%d|split\w*\(\s*["'],["']"#;

/// How the six languages get at their standard input.
const READS_INPUT: &str = r"\b(stdin|cin|scanf|getchar|gets|fileinput|readline|readFileSync|createInterface)\b|\bSystem\s*\.\s*in\b|\binput\s*\(\s*\)|\b(open|read)\s*\(\s*0";

/// Every form worth trying, likeliest first. A command has no source.
pub(super) fn candidates(source: Option<&Source>) -> Vec<Candidate> {
    let whole = WHOLE.iter().map(|&(form, words)| Candidate {
        form,
        hint: source
            .and_then(|source| source.mention(words))
            .map(|word| format!("its source mentions {word}")),
    });
    let mut whole: Vec<Candidate> = whole.collect();
    let Some(source) = source else { return whole };
    if source.mention(SPLITS_AT_COMMAS).is_some()
        && let Some(at) = whole.iter().position(|it| it.form == Form::Commas)
    {
        let hint = || Some("its source reads pairs with commas".to_owned());
        whole[at].hint = whole[at].hint.take().or_else(hint);
        // Ahead of HackerRank's newer form, which it follows in the list.
        whole.swap(at - 1, at);
    }
    whole.sort_by_key(|candidate| candidate.hint.is_none());

    let function = |judge| {
        Some(Candidate {
            form: Form::Function(judge),
            hint: Some(format!("it defines {}", function_in(source, judge)?)),
        })
    };
    let functions = [Rules::HackerRank, Rules::LeetCode].into_iter();
    let functions: Vec<Candidate> = functions.filter_map(function).collect();
    match (functions.is_empty(), source.has_code(READS_INPUT)) {
        (false, false) => functions,
        _ if has_solution_class(source) && function_in(source, Rules::LeetCode).is_some() => {
            [functions, whole].concat()
        }
        // It may be a whole program that uses the name, or a function with a harness of its own.
        _ => [whole, functions].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::language::NATIVE;

    fn forms(text: &str) -> Vec<Form> {
        let found = candidates(Some(&Source::new(text.as_bytes(), NATIVE.not_code)));
        found.into_iter().map(|it| it.form).collect()
    }

    #[test]
    fn a_function_that_reads_nothing_is_only_ever_called() {
        let text = "int snakesAndLadders() {} // scanf, quickestWayUp";
        assert_eq!(forms(text), [Form::Function(Rules::LeetCode)]);
    }

    #[test]
    fn leetcodes_class_comes_before_a_harness_of_the_users_own() {
        let text = "class Solution { int snakesAndLadders() {} }; int main() { cin >> side; }";
        assert_eq!(forms(text)[0], Form::Function(Rules::LeetCode));
    }

    #[test]
    fn a_judge_that_the_source_names_is_tried_first() {
        assert_eq!(forms("scanf")[0], Form::Input(Rules::Baekjoon));
        assert_eq!(forms("// HackerRank")[0], Form::Input(Rules::HackerRank));
        assert_eq!(forms(r#"quickestWayUp(scanf("%d,%d"))"#)[0], Form::Commas);
    }
}

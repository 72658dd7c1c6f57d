//! What a source says about how it takes its boards.

use super::form::{Form, Kind};
use super::languages::Language;
use super::source::{Source, pattern};
use super::workspace::INPUT_FILE;
use crate::Rules;

/// A form that a program may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub(super) form: Form,
    /// What in the source suggests it, as part of a sentence.
    pub(super) hint: Option<String>,
    /// How far the source alone speaks for it.
    pub(super) evidence: Evidence,
    /// Whether it is a whole program's form, and the source looks like a bare function.
    pub(super) is_unlikely: bool,
}

/// How sure we are of a program's judge, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// It is a guess.
    None,
    /// The source names the judge, or its function.
    Weak,
    /// It is seen to read the judge's format, or has the class that the judge calls.
    Strong,
    SolvesSamples,
}

const SPLITS_AT_COMMAS: &str = r#"scanf\s*\(\s*"[^"]*%d ?, ?%d|split\w*\(\s*["'],["']"#;

/// Sites that set the problem and that we do not judge for, each with its functions' names.
const OTHER_SITES: &[(&str, &str)] = &[
    ("GeeksforGeeks", "minThrow|getMinDiceThrows"),
    ("InterviewBit", "snakeLadder"),
];

/// Every form worth trying, likeliest first. A command has no source.
pub(super) fn candidates(source: Option<&Source>, language: &Language) -> Vec<Candidate> {
    let reads_input = source.is_none_or(|it| it.has_code(language.reads_input));
    let functions = source.map_or_else(Vec::new, |it| functions(it, reads_input));
    let is_bare = !functions.is_empty() && !reads_input;
    let mut whole = whole_programs(source, is_bare);
    if language.needs_main && source.is_some_and(|it| it.name_among("main").is_none()) {
        whole.clear();
    }
    // A function's name alone may be a helper's, in a whole program.
    match is_bare || functions.iter().any(|it| it.evidence == Evidence::Strong) {
        true => [functions, whole].concat(),
        false => [whole, functions].concat(),
    }
}

fn functions(source: &Source, reads_input: bool) -> Vec<Candidate> {
    let candidate = |&rules: &Rules| {
        let form = Form::new(rules, Kind::Function);
        let name = source.name_among(form.function()?.names)?;
        let is_only_ever_called = !form.running().takes_programs && source.has_solution_class();
        Some(Candidate {
            form,
            hint: Some(format!("it defines {name}")),
            evidence: match (is_only_ever_called, reads_input) {
                (true, _) => Evidence::Strong,
                (false, false) => Evidence::Weak,
                (false, true) => Evidence::None,
            },
            is_unlikely: false,
        })
    };
    Rules::ALL.iter().filter_map(candidate).collect()
}

fn whole_programs(source: Option<&Source>, is_unlikely: bool) -> Vec<Candidate> {
    let mention = |words| source.and_then(|source| source.mention(words));
    let mut found = Vec::new();
    for &rules in Rules::ALL {
        let running = &rules.judge().running;
        let named = mention(running.mentions).filter(|_| running.takes_programs && !is_unlikely);
        let candidate = |kind| Candidate {
            form: Form::new(rules, kind),
            hint: named.map(|word| format!("its source mentions {word}")),
            evidence: named.map_or(Evidence::None, |_| Evidence::Weak),
            is_unlikely,
        };
        found.push(candidate(Kind::Input));
        if running.had_comma_format {
            let mut commas = candidate(Kind::Commas);
            let splits = mention(SPLITS_AT_COMMAS).is_some();
            if splits && commas.hint.is_none() {
                commas.hint = Some("its source reads pairs with commas".to_owned());
            }
            found.insert(found.len() - usize::from(splits), commas);
        }
    }
    found.sort_by_key(|candidate| candidate.hint.is_none());
    found
}

/// The site that we do not judge for and that the source points to, and the word that points there.
pub(super) fn other_site(source: &Source) -> Option<(&'static str, &str)> {
    OTHER_SITES.iter().find_map(|&(site, functions)| {
        let word = source.name_among(functions);
        Some((site, word.or(source.mention(&format!("(?i){site}")))?))
    })
}

/// A data file that the source names, other than the one that we supply.
pub(super) fn data_file(source: &Source) -> Option<&str> {
    let is_a_file = pattern(r"^.*\.(txt|in|inp|dat)$");
    let mut names = source.strings().filter(|text| is_a_file.is_match(text));
    names.find(|name| name.trim_start_matches("./") != INPUT_FILE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::program::languages::NATIVE;

    fn forms(text: &str) -> Vec<(Rules, Kind)> {
        let source = Source::new("a".as_ref(), text, NATIVE.grammar);
        let found = candidates(Some(&source), &NATIVE).into_iter();
        found.map(|it| (it.form.rules, it.form.kind)).collect()
    }

    #[test]
    fn a_function_with_no_main_is_only_ever_called() {
        let text = "int snakesAndLadders() {} // main, quickestWayUp";
        assert_eq!(forms(text), [(Rules::LeetCode, Kind::Function)]);
    }

    #[test]
    fn a_main_is_tried_even_if_it_reads_in_a_way_that_we_do_not_know() {
        let text = "int snakesAndLadders() {} int main() { syscall(0); }";
        assert!(forms(text).contains(&(Rules::Baekjoon, Kind::Input)));
    }

    #[test]
    fn leetcodes_class_comes_before_a_harness_of_the_users_own() {
        let text = "class Solution { int snakesAndLadders() {} }; int main() { cin >> side; }";
        assert_eq!(forms(text)[0], (Rules::LeetCode, Kind::Function));
    }

    #[test]
    fn a_judge_that_the_source_names_is_tried_first() {
        assert_eq!(forms("main scanf")[0], (Rules::Baekjoon, Kind::Input));
        assert_eq!(
            forms("main // HackerRank")[0],
            (Rules::HackerRank, Kind::Input)
        );
        let commas = r#"main quickestWayUp(scanf("%d,%d"))"#;
        assert_eq!(forms(commas)[0], (Rules::HackerRank, Kind::Commas));
    }
}

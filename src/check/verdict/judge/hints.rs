//! What a source and its file's name say about how it takes its boards.

use std::ops::Range;

use crate::Rules;
use crate::check::program::{Form, Interface, Language, Source, pattern};

/// A form that a program may have.
#[derive(Clone, Debug)]
pub(super) struct PossibleForm {
    pub(super) form: Form,
    /// What suggests it, as part of a sentence.
    pub(super) hint: Option<String>,
    /// How far the source alone speaks for it.
    pub(super) evidence: Evidence,
    /// The sum of its hints, which decides between forms with the same evidence.
    pub(super) weight: u8,
    /// Whether it is a whole program's form, and the source is a bare function.
    pub(super) is_unlikely: bool,
}

/// How sure we are of a program's judge, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// It is a guess.
    None,
    /// The source or its path names the judge, or the judge's function.
    Weak,
    /// It is seen to read the judge's format, or has the class that the judge calls.
    Strong,
    SolvesSamples,
}

/// The weight of a judge's name, and of a function's name, which a helper may have by chance.
pub(super) const NAMES_THE_JUDGE: u8 = 2;
const NAMES_THE_FUNCTION: u8 = 1;

const SPLITS_AT_COMMAS: &str = r#"scanf\s*\(\s*"[^"]*%d ?, ?%d|split\w*\(\s*["'],["']"#;

/// Sites that set the problem and that we do not judge for, each with its functions' names.
const OTHER_SITES: &[(&str, &str)] = &[
    ("GeeksforGeeks", "minThrow|getMinDiceThrows"),
    ("InterviewBit", "snakeLadder"),
];

/// Whether it has what it takes to be run whole.
pub(super) fn can_start(source: &Source, language: &Language) -> bool {
    !language.needs_main || source.name_among("main").is_some()
}

/// Whether it has code that reads an input, from stdin or from a file.
pub(super) fn reads_input(source: &Source, language: &Language) -> bool {
    let mut strings = source.strings();
    source.has_code(language.reads_input)
        || strings.any(|(_, text)| text.ends_with("dev/stdin"))
        || !data_files(source).is_empty()
}

/// The strings that name a file, by their ending or because they are opened, and where each is.
pub(super) fn data_files(source: &Source) -> Vec<(Range<usize>, &str)> {
    let ending = pattern(r"(?i)\.(txt|in|inp|dat|out|ans)$");
    let opening = pattern(r"(open(_s)?|File(Reader|\w*Stream|Sync)?|fstream\s+\w+)\s*\(\s*\w?.$");
    let is_a_file = |(place, text): &(Range<usize>, &str)| {
        let before = source.text[..place.start].rsplit('\n').next();
        let is_opened = before.is_some_and(|code| opening.is_match(code)) && !text.contains("dev/");
        (is_opened || ending.is_match(text)) && !last_part(text).contains(char::is_whitespace)
    };
    source.strings().filter(is_a_file).collect()
}

pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Each judge's function that it defines.
pub(super) fn functions(source: &Source, is_bare: bool) -> Vec<PossibleForm> {
    let possible = |&rules: &Rules| {
        let form = Form::new(rules, Interface::Function);
        let name = source.name_among(form.function()?.names)?;
        let is_only_ever_called = !form.running().takes_programs && source.has_solution_class();
        Some(PossibleForm {
            form,
            hint: Some(format!("it defines {name}")),
            evidence: match (is_only_ever_called, is_bare) {
                (true, _) => Evidence::Strong,
                (false, true) => Evidence::Weak,
                (false, false) => Evidence::None,
            },
            weight: NAMES_THE_FUNCTION,
            is_unlikely: false,
        })
    };
    Rules::ALL.iter().filter_map(possible).collect()
}

/// Each judge's input, likeliest first. A command has no source.
pub(super) fn whole_programs(source: Option<&Source>, is_unlikely: bool) -> Vec<PossibleForm> {
    let mut found = Vec::new();
    for &rules in Rules::ALL {
        let running = &rules.judge().running;
        let source = source.filter(|_| running.takes_programs && !is_unlikely);
        let names = source.map_or_else(Vec::new, |source| names_of(rules, source));
        let possible = |interface| PossibleForm {
            form: Form::new(rules, interface),
            hint: names.first().map(|(hint, _)| hint.clone()),
            evidence: names.first().map_or(Evidence::None, |_| Evidence::Weak),
            weight: names.iter().map(|(_, weight)| weight).sum(),
            is_unlikely,
        };
        found.push(possible(Interface::Input));
        if running.had_comma_format {
            let mut commas = possible(Interface::Commas);
            let splits = source.is_some_and(|source| source.mention(SPLITS_AT_COMMAS).is_some());
            if splits && commas.hint.is_none() {
                commas.hint = Some("its source reads pairs with commas".to_owned());
            }
            found.insert(found.len() - usize::from(splits), commas);
        }
    }
    found.sort_by_key(|possible| (u8::MAX - possible.weight, possible.hint.is_none()));
    found
}

/// Each place where this judge is named, as part of a sentence, with its weight.
pub(super) fn names_of(rules: Rules, source: &Source) -> Vec<(String, u8)> {
    let running = &rules.judge().running;
    let (words, path) = (pattern(running.mentions), source.path.to_string_lossy());
    let function = (running.function.as_ref()).and_then(|called| source.name_among(called.names));
    let mut mentions = words.find_iter(&source.saved).map(|word| word.as_str());
    let names = [
        (mentions.find(|&word| Some(word) != function))
            .map(|word| (format!("its source mentions {word}"), NAMES_THE_JUDGE)),
        (words.find(&path))
            .map(|word| (format!("its path has {}", word.as_str()), NAMES_THE_JUDGE)),
        function.map(|name| (format!("it defines {name}"), NAMES_THE_FUNCTION)),
    ];
    names.into_iter().flatten().collect()
}

/// The site that we do not judge for whose function the source defines, and that function's name.
pub(super) fn other_site(source: &Source) -> Option<(&'static str, &str)> {
    let mut sites = OTHER_SITES.iter();
    sites.find_map(|&(site, functions)| Some((site, source.name_among(functions)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(path: &str, text: &str) -> Source {
        Source::new(path.as_ref(), text, || tree_sitter_c::LANGUAGE.into())
    }

    fn likeliest(path: &str, text: &str) -> (Rules, Interface) {
        let form = whole_programs(Some(&source(path, text)), false)[0].form;
        (form.rules, form.interface)
    }

    #[test]
    fn a_function_counts_where_it_is_defined() {
        let text = "int snakesAndLadders() {} // quickestWayUp, minThrow, GeeksforGeeks";
        let source = source("a", text);
        let found = functions(&source, true).into_iter();
        assert!(
            found
                .map(|possible| possible.form.rules)
                .eq([Rules::LeetCode])
        );
        assert_eq!(other_site(&source), None);
    }

    #[test]
    fn a_judge_that_the_source_or_its_path_names_is_tried_first() {
        let hackerrank = (Rules::HackerRank, Interface::Input);
        assert_eq!(likeliest("a", "int x;").0, Rules::Baekjoon);
        assert_eq!(likeliest("a", "int x; // HackerRank"), hackerrank);
        assert_eq!(likeliest("the-quickest-way-up.c", "int x;"), hackerrank);
        let commas = r#"int quickestWayUp() { scanf("%d,%d"); }"#;
        assert_eq!(likeliest("a", commas).1, Interface::Commas);
    }

    #[test]
    fn a_judges_name_outweighs_a_helpers() {
        let helper = "int quickestWayUp() {}";
        assert_eq!(likeliest("a.c", helper).0, Rules::HackerRank);
        assert_eq!(likeliest("boj/a.c", helper).0, Rules::Baekjoon);
    }
}

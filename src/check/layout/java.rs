//! Lays out a Java file, whose name and entry point depend on what it declares.

use super::{Layout, function_in, function_name};
use crate::Rules;
use crate::check::source::{Source, pattern};

/// What LeetCode and HackerRank import for a solution. Its own classes take precedence.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import javafx.util.*; import static java.util.stream.Collectors.*; ";

/// A name, in any script.
const NAME: &str = r"[^\s{}()<>;,.=]+";

pub(in crate::check) fn java(source: &Source, judge: Option<Rules>) -> Layout {
    let code = &source.code;
    let package = pattern(r"\A\s*package\s+([^;]+);").captures(code);
    let prefix = package.as_ref().map_or(String::new(), |found| {
        found[1].split_whitespace().collect::<String>() + "."
    });
    let public = public_class(code);
    let mut text = source.text.clone();
    let mut layout = Layout::default();

    if let Some(judge) = judge {
        let class = classes_with(code, function_name(judge)).into_iter().next();
        if class.is_none() {
            // A method alone, as copied out of the judge's editor.
            let header = pattern(r"\A(\s*(package|import)\s[^;]*;)*").find(code);
            text.insert_str(header.map_or(0, |it| it.end()), "class Solution { ");
            text += "\n}\n";
        }
        text.insert_str(package.map_or(0, |found| found[0].len()), IMPORTS);
        layout.entry = vec![
            "ladderdiff.Driver".to_owned(),
            prefix + class.as_deref().unwrap_or("Solution"),
            function_in(source, judge).unwrap_or_default().to_owned(),
        ];
        layout = layout
            .compiling("own/Driver.java", include_str!("../drivers/Driver.java"))
            .compiling("own/Pair.java", include_str!("../drivers/Pair.java"));
    } else {
        let mut mains = classes_with(code, r"\bvoid\s+main\s*\(");
        mains.sort_by_key(|class| (class != "Main", Some(class) != public.as_ref()));
        layout.entry = vec![prefix + mains.first().map_or("Main", String::as_str)];
    }
    let name = format!("{}.java", public.as_deref().unwrap_or("Main"));
    layout
        .compiling(&name, &text)
        .compiling("own/Warm.java", include_str!("../warm/Warm.java"))
}

/// The top-level public class, which the file must be named after.
fn public_class(code: &str) -> Option<String> {
    let declaration = format!(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+({NAME})");
    let declaration = pattern(&declaration);
    let mut all = declaration.captures_iter(code);
    all.find_map(|found| {
        let name = found.get(1)?;
        let before = &code[..name.start()];
        let is_outermost = before.matches('{').count() == before.matches('}').count();
        (is_outermost && !name.as_str().contains('/')).then(|| name.as_str().to_owned())
    })
}

/// The binary names, such as `Outer$Inner`, of the classes that declare such a member.
fn classes_with(code: &str, member: &str) -> Vec<String> {
    let tokens = format!(r"\b(?:class|interface|enum)\s+(?<class>{NAME})|[{{}}]|{member}");
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let mut classes = Vec::new();
    for token in pattern(&tokens).captures_iter(code) {
        match (&token[0], token.name("class")) {
            (_, Some(class)) => declared = Some(class.as_str()),
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            _ => {
                // Inside a block that is no class, the name is a call and not a declaration.
                let path: Option<Vec<&str>> = open.iter().copied().collect();
                classes.extend(path.filter(|it| !it.is_empty()).map(|it| it.join("$")));
            }
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::language::NATIVE;

    fn laid_out(text: &str, judge: Option<Rules>) -> Layout {
        java(&Source::new(text.as_bytes(), NATIVE.not_code), judge)
    }

    #[test]
    fn the_file_and_entry_follow_the_code_and_not_its_comments() {
        let text = "/* public class Old { void main( */ package 백준 . bfs;
            class Node { char c = '{'; public static class Inner {} }
            public final class 뱀<T> { static class Run { public static void main(String[] a) {} } }";
        let layout = laid_out(text, None);
        assert_eq!(layout.compiled[0], "뱀.java");
        assert_eq!(layout.entry, ["백준.bfs.뱀$Run"]);
    }

    #[test]
    fn a_function_belongs_to_the_class_that_declares_it_and_not_one_that_calls_it() {
        let text = "class Test { void run() { new Game().snakesAndLadders(null); } }
            class Game { int snakesAndLadders(int[][] board) { return 0; } }";
        assert_eq!(laid_out(text, Some(Rules::LeetCode)).entry[1], "Game");
    }
}

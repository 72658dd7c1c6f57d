//! Java, where the file's name and the entry point depend on what the source declares.

use super::language::{BuildFiles, Call, Language, NATIVE, ONE_FILE};
use crate::check::program::source::{Source, pattern};

pub(super) const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    version: "{tool} -version",
    oldest: "9",
    files,
    build: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
            -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d classes {files}",
    run: "java -Xmx{heap_mb}m -Xss{stack_kb}k -XX:+UseSerialGC -XX:-UsePerfData \
          -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp {dir}/classes {entry}",
    warm: Some("ladderdiff.Warm"),
    // Class files are named in the locale's encoding, and a package's name may be Korean.
    environment: &[("LC_ALL", "C.UTF-8")],
    runtime_megabytes: 128,
    reads_input: r"\bSystem\s*\.\s*in\b",
    error: r#"(?m)^(?:Exception in thread "[^"]*"|Caused by:) (.*)$"#,
    foreign_frames: Some(r"(?m)^\s+at (java\.base/|ladderdiff\.).*\n?"),
    out_of_memory: &["java.lang.OutOfMemoryError"],
    cannot_run: &[
        (r"error: package .* does not exist|symbol: +class", ONE_FILE),
        (
            "Could not find or load main class|Main method (not found|is not static)",
            "A whole program needs `public static void main(String[] args)`",
        ),
    ],
    ..NATIVE
};

/// What LeetCode and HackerRank import for a solution. Its own classes take precedence.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import javafx.util.*; import static java.util.stream.Collectors.*; ";

/// A name, in any script.
const NAME: &str = r"[^\s{}()<>;,.=]+";

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    // A file in a legacy encoding often has Korean in its package's name or its class's, and
    // nothing depends on how those are spelled.
    let spelled = |text: &String| match source.has_undecoded_code() {
        true => (text.bytes())
            .map(|byte| if byte.is_ascii() { byte as char } else { '_' })
            .collect(),
        false => text.clone(),
    };
    let (mut text, code) = (spelled(&source.text), &spelled(&source.code));
    let package = pattern(r"\A\s*package\s+([^;]+);").captures(code);
    let prefix = package.as_ref().map_or(String::new(), |found| {
        found[1].split_whitespace().collect::<String>() + "."
    });
    let public = public_class(code);
    let name = format!("{}.java", public.as_deref().unwrap_or("Main"));

    let files = if let Some(Call {
        function, entry, ..
    }) = call
    {
        let class = classes_with(code, &format!(r"\b{function}\s*\("));
        if class.is_empty() {
            // A method alone, as copied out of the judge's editor.
            let header = pattern(r"\A(\s*(package|import)\s[^;]*;)*").find(code);
            text.insert_str(header.map_or(0, |it| it.end()), "class Solution { ");
            text += "\n}\n";
        }
        text.insert_str(package.map_or(0, |found| found[0].len()), IMPORTS);
        let class = prefix + class.first().map_or("Solution", String::as_str);
        let entry = ["ladderdiff.Driver", entry, &class, function];
        BuildFiles {
            entry: entry.map(String::from).into(),
            ..BuildFiles::new(&name, text)
        }
        .compiling("own/Driver.java", include_str!("java/Driver.java"))
        .compiling("own/Pair.java", include_str!("java/Pair.java"))
    } else {
        let mut mains = classes_with(code, r"\bvoid\s+main\s*\(");
        mains.sort_by_key(|class| (class != "Main", Some(class) != public.as_ref()));
        BuildFiles {
            entry: vec![prefix + mains.first().map_or("Main", String::as_str)],
            ..BuildFiles::new(&name, text)
        }
    };
    files.compiling("own/Warm.java", include_str!("java/Warm.java"))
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

    fn files_of(bytes: impl Into<Vec<u8>>, call: Option<Call>) -> BuildFiles {
        files(&Source::new("a".as_ref(), bytes, LANGUAGE.not_code), call)
    }

    #[test]
    fn names_in_a_legacy_encoding_are_still_names() {
        let text = "package 백준; public class 뱀 { public static void main(String[] a) {} }";
        let files = files_of(encoding_rs::EUC_KR.encode(text).0, None);
        assert!(pattern(r"^_+\._+$").is_match(&files.entry[0]));
        assert!(files.contents[0].1.is_ascii());
    }

    #[test]
    fn the_file_and_entry_follow_the_code_and_not_its_comments() {
        let text = "/* public class Old { void main( */ package 백준 . bfs;
            class Node { char c = '{'; public static class Inner {} }
            public final class 뱀<T> { static class Run { public static void main(String[] a) {} } }";
        let files = files_of(text, None);
        assert_eq!(files.compiled[0], "뱀.java");
        assert_eq!(files.entry, ["백준.bfs.뱀$Run"]);
    }

    #[test]
    fn a_function_belongs_to_the_class_that_declares_it_and_not_one_that_calls_it() {
        let text = "class Test { void run() { new Game().snakesAndLadders(null); } }
            class Game { int snakesAndLadders(int[][] board) { return 0; } }";
        let call = Call {
            function: "snakesAndLadders",
            entry: "matrix",
            recursion_limit: None,
        };
        assert_eq!(files_of(text, Some(call)).entry[2], "Game");
    }
}

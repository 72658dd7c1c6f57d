//! Java, where the file's name and the entry point depend on what the source declares.

use tree_sitter::Node;

use super::language::{BuildFiles, Call, Language, NATIVE, ONE_FILE};
use crate::check::program::source::{Source, ancestors};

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
    runtime_megabytes: 128,
    grammar: || tree_sitter_java::LANGUAGE.into(),
    reads_input: r"\b(System|FileDescriptor)\s*\.\s*in\b|\breadln\b",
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

const SERVER: &str = "own/Warm.java";

const CLASSES: [&str; 4] = [
    "class_declaration",
    "enum_declaration",
    "interface_declaration",
    "record_declaration",
];

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    let root = source.tree.root_node();
    let top: Vec<Node> = root.children(&mut root.walk()).collect();
    let last_of = |kind| top.iter().rfind(|node| node.kind() == kind).copied();
    let package = last_of("package_declaration");
    let prefix = package.map_or(String::new(), |node| {
        let words = source.code[node.byte_range()].split_whitespace().skip(1);
        words.collect::<String>().replace(';', ".")
    });
    // Methods outside any class: a compact source file, or a copy of the judge's editor. Every
    // class in such a file is a nested one.
    let is_classless = last_of("method_declaration").is_some();
    let public = top.iter().find_map(|&node| public_name(source, node));
    let outermost = match (is_classless, source.name_among("Main")) {
        (false, _) => public.unwrap_or("Main"),
        (true, None) => "Main",
        (true, Some(_)) => "CompactMain",
    };
    let name = format!("{outermost}.java");
    let mut classes = classes_with(source, call.map_or("main", |call| call.function));
    if is_classless {
        classes = vec![outermost.to_owned()];
    }

    let mut text = source.text.clone();
    let files = if let Some(call) = call {
        if is_classless {
            let header = last_of("import_declaration").or(package);
            let opening = format!("class {outermost} {{ ");
            text.insert_str(header.map_or(0, |node| node.end_byte()), &opening);
            text += "\n}\n";
        }
        text.insert_str(package.map_or(0, |node| node.end_byte()), IMPORTS);
        let class = prefix + classes.first().map_or("Solution", String::as_str);
        let entry = ["ladderdiff.Driver", call.entry, &class, call.function];
        BuildFiles {
            entry: entry.map(String::from).into(),
            ..BuildFiles::new(&name, text)
        }
        .compiling("own/Driver.java", include_str!("java/Driver.java"))
        .compiling("own/Pair.java", include_str!("java/Pair.java"))
    } else {
        classes.sort_by_key(|class| (class != "Main", class != outermost));
        BuildFiles {
            entry: vec![prefix + classes.first().map_or(outermost, String::as_str)],
            ..BuildFiles::new(&name, text)
        }
    };
    let server = Some(SERVER);
    BuildFiles { server, ..files }.with(SERVER, include_str!("java/Warm.java"))
}

fn class_name<'a>(source: &'a Source, node: Node) -> Option<&'a str> {
    let name = node.child_by_field_name("name")?;
    CLASSES.contains(&node.kind()).then(|| source.text_of(name))
}

/// The name of a public class, which its file must have too.
fn public_name<'a>(source: &'a Source, node: Node) -> Option<&'a str> {
    let mut modifiers = source.code[node.child(0)?.byte_range()].split_whitespace();
    class_name(source, node).filter(|_| modifiers.any(|word| word == "public"))
}

/// The binary names, such as `Outer$Inner`, of the classes that implement this method.
fn classes_with(source: &Source, method: &str) -> Vec<String> {
    let methods = source.definitions(method).filter_map(|name| name.parent());
    let implemented = methods.filter(|node| node.child_by_field_name("body").is_some());
    let binary_name = |method| {
        let names = ancestors(method).filter_map(|node| class_name(source, node));
        let names = names.map(str::to_owned);
        names.reduce(|inner, outer| format!("{outer}${inner}"))
    };
    implemented.filter_map(binary_name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files_of(text: &str, call: Option<Call>) -> BuildFiles {
        files(&Source::new("a".as_ref(), text, LANGUAGE.grammar), call)
    }

    #[test]
    fn a_compact_source_file_is_its_own_class_whatever_it_declares() {
        let text = "import module java.base;\npublic record Step(int at) {}\nvoid main() {}";
        let files = files_of(text, None);
        assert_eq!(
            (&*files.compiled[0], &*files.entry[0]),
            ("Main.java", "Main")
        );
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

//! A solution's text as its judge would get it, and the parse of that text.

mod saved;

use std::iter;
use std::ops::Range;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use tree_sitter::{Node, Parser, Tree};

/// Gives a language's grammar.
pub(crate) type Grammar = fn() -> tree_sitter::Language;

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// The whole file, in UTF-8, with line feeds and no byte-order mark.
    pub(crate) saved: String,
    /// What is submitted of it. Lines that are not are empty, so that the rest keep their numbers.
    pub(crate) text: String,
    /// The parse of `text`. It has errors where a grammar meets macros or new syntax, so it never
    /// decides whether a program builds.
    pub(crate) tree: Tree,
    /// The text with its comments and strings blanked, so that a search finds only code. Every
    /// byte keeps its place.
    pub(super) code: String,
    grammar: Grammar,
}

impl Source {
    pub(crate) fn new(path: &Path, bytes: impl AsRef<[u8]>, grammar: Grammar) -> Source {
        let saved = saved::decoded(bytes.as_ref());
        let text = saved::submitted(&saved);
        Source::parsed(path, saved, text, grammar)
    }

    /// The same file, with another text to be built.
    pub(crate) fn with_text(&self, text: String) -> Source {
        Source::parsed(&self.path, self.saved.clone(), text, self.grammar)
    }

    fn parsed(path: &Path, saved: String, text: String, grammar: Grammar) -> Source {
        let mut parser = Parser::new();
        (parser.set_language(&grammar())).expect("our grammars suit our tree-sitter");
        let tree = parser.parse(&text, None).expect("it has a grammar");
        Source {
            path: path.to_owned(),
            code: only_code(&text, &tree),
            saved,
            text,
            tree,
            grammar,
        }
    }

    /// The file's name, without its folder.
    pub(crate) fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Every node, each before its children.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        preorder(&self.tree)
    }

    pub(crate) fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    pub(crate) fn has_code(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// The places where one of these names, which have `|` between them, is given to something.
    pub(super) fn definitions(&self, names: &str) -> impl Iterator<Item = Node<'_>> {
        let is_defined = |name: Node| {
            let parent = name
                .parent()
                .filter(|node| node.kind() != "method_invocation");
            let is_its =
                |field| parent.and_then(|node| node.child_by_field_name(field)) == Some(name);
            ["name", "declarator", "left", "property"]
                .into_iter()
                .any(is_its)
        };
        let is_wanted = move |node| names.split('|').any(|name| name == self.text_of(node));
        (self.nodes()).filter(move |&node| is_wanted(node) && is_defined(node))
    }

    /// The first of these names that it defines. If it does not parse, any use of one will do, so
    /// that the compiler gets to speak.
    pub(crate) fn name_among(&self, names: &str) -> Option<&str> {
        let defined = self.definitions(names).next();
        defined.map(|name| self.text_of(name)).or_else(|| {
            let used = pattern(&format!(r"\b({names})\b")).find(&self.code)?;
            self.tree.root_node().has_error().then(|| used.as_str())
        })
    }

    /// Whether `Solution` follows one of these keywords.
    pub(super) fn has_solution_after(&self, keywords: &[&str]) -> bool {
        let names = self
            .nodes()
            .filter(|&node| self.text_of(node) == "Solution");
        (names.filter_map(|name| name.prev_sibling())).any(|word| keywords.contains(&word.kind()))
    }

    pub(crate) fn has_solution_class(&self) -> bool {
        self.has_solution_after(&["class", "struct", "impl"])
    }

    /// The first match anywhere in the file, comments and strings included.
    pub(crate) fn mention(&self, wanted: &str) -> Option<&str> {
        let found = pattern(wanted).find(&self.saved);
        found.map(|found| found.as_str())
    }

    /// What is written in each string, without its quotes, and where. A string that stands alone, as
    /// Python's comments may, is left out.
    pub(crate) fn strings(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        let is_used = |node: &Node| {
            (node.parent()).is_some_and(|parent| parent.kind() != "expression_statement")
        };
        let strings = self.nodes().filter(|&node| is_string(node)).filter(is_used);
        strings.filter_map(|node| {
            let (_, rest) = self.text_of(node).split_once(['"', '\'', '`'])?;
            let start = node.end_byte() - rest.len();
            let written = rest.trim_end_matches(['"', '\'', '`']);
            Some((start..start + written.len(), written))
        })
    }
}

/// The node, and each that it lies in, innermost first.
pub(crate) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    iter::successors(Some(node), Node::parent)
}

fn preorder(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = tree.walk();
    iter::successors(Some(tree.root_node()), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}

fn is_comment(node: Node) -> bool {
    node.kind().ends_with("comment")
}

fn is_string(node: Node) -> bool {
    let kinds = [
        "string",
        "template_string",
        "string_literal",
        "raw_string_literal",
        "char_literal",
        "character_literal",
    ];
    kinds.contains(&node.kind())
}

fn only_code(text: &str, tree: &Tree) -> String {
    let mut code = text.as_bytes().to_vec();
    for node in preorder(tree) {
        let range = node.byte_range();
        if is_comment(node) || is_string(node) {
            let line_parts = code[range].split_mut(|&byte| byte == b'\n');
            line_parts.for_each(|part| part.fill(b' '));
        } else if matches!(node.kind(), "interpolation" | "template_substitution") {
            code[range.clone()].copy_from_slice(&text.as_bytes()[range]);
        }
    }
    String::from_utf8_lossy(&code).into_owned()
}

/// Compiles one of our own patterns.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our patterns are valid")
}

#[cfg(test)]
mod tests;

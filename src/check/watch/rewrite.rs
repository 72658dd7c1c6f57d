//! Makes the copy of a source that logs what it does.
//!
//! Text is only ever added. An expression `x` becomes `see(slot, (x))`, which gives `x` back, and
//! variables are logged by statements of their own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use tree_sitter::{Node, Query, QueryCursor, StreamingIterator, Tree};

use super::aliases;
use super::languages::Language;
use super::log::{Kind, Site};

const KINDS: &[(&str, Kind)] = &[
    ("put", Kind::Put),
    ("store", Kind::Store),
    ("read", Kind::Read),
    ("contains", Kind::Contains),
    ("lacks", Kind::Lacks),
    ("print", Kind::Print),
    ("call", Kind::Call),
    ("enter", Kind::Enter),
    ("return", Kind::Return),
    ("assign", Kind::Assign),
    ("declare", Kind::Assign),
    ("loop", Kind::Loop),
    ("test", Kind::Test),
    ("break", Kind::Break),
];

/// Nodes whose children are logged in their place.
const LISTS: &[&str] = &["argument_list", "arguments", "initializer_list"];

/// Nodes that cannot be passed to a function, or that lose their type if they are.
#[rustfmt::skip]
const NOT_VALUES: &[&str] = &[
    "declaration", "dictionary_splat", "initializer_pair", "keyword_argument", "lambda_expression",
    "list_splat", "method_reference", "null", "null_literal", "slice", "spread_element",
];

/// The fields of a pattern that hold no variable of its own.
const NOT_BOUND: &[&str] = &[
    "default_value",
    "key",
    "parameters",
    "right",
    "size",
    "type",
    "value",
];

/// The copy's text, and the sites that it logs.
pub(super) fn rewrite(text: &str, tree: &Tree, language: &Language) -> (String, Vec<Site>) {
    let query = Query::new(&tree.language(), &language.query.concat());
    let query = query.expect("our queries are valid");
    let (found, untouched) = find(text, tree, &query);
    let defined = found.iter().filter(|found| found.kind == Kind::Enter);
    let functions = defined.filter_map(|found| Some(&text[found.part("name")?.byte_range()]));
    let mut rewriter = Rewriter {
        text,
        language,
        functions: functions.collect(),
        untouched,
        sites: Vec::new(),
        wraps: Vec::new(),
        slots: 0,
    };
    for of_one_node in found.chunk_by(|one, other| one.node == other.node) {
        for found in of_one_node.iter().filter(|found| !found.node.has_error()) {
            // A call of the program's own `push` is only a put, and `forEach`'s function only a loop.
            if of_one_node.len() == 1 || !matches!(found.kind, Kind::Call | Kind::Enter) {
                rewriter.watch(found);
            }
        }
    }
    aliases::unify(&mut rewriter.sites);
    (apply(text, &rewriter.wraps), rewriter.sites)
}

/// An event's node, with all that the query captured along with it.
struct Found<'a> {
    kind: Kind,
    node: Node<'a>,
    parts: Vec<(&'a str, Node<'a>)>,
}

impl<'a> Found<'a> {
    fn part(&self, name: &str) -> Option<Node<'a>> {
        let mut parts = self.parts.iter();
        parts.find(|part| part.0 == name).map(|part| part.1)
    }
}

/// The events in the order of the source, and the ids of the nodes that must not be wrapped.
fn find<'a>(text: &str, tree: &'a Tree, query: &'a Query) -> (Vec<Found<'a>>, HashSet<usize>) {
    let (mut found, mut untouched) = (BTreeMap::new(), HashSet::new());
    let mut cursor = QueryCursor::new();
    let mut matches = cursor.matches(query, tree.root_node(), text.as_bytes());
    while let Some(matched) = matches.next() {
        let captures = matched.captures().iter();
        let parts: Vec<(&str, Node)> = captures
            .map(|capture| (query.capture_names()[capture.index as usize], capture.node))
            .collect();
        let is_a_store = parts.iter().any(|part| part.0 == "store");
        for &(name, node) in &parts {
            if name == "untouched" || (name == "cell" && is_a_store) {
                untouched.insert(node.id());
            }
            if let Some(&(_, kind)) = KINDS.iter().find(|kind| kind.0 == name) {
                let place = (node.start_byte(), Reverse(node.end_byte()), node.id(), kind);
                let new = Found {
                    kind,
                    node,
                    parts: Vec::new(),
                };
                found.entry(place).or_insert(new).parts.extend(&parts);
            }
        }
    }
    (found.into_values().collect(), untouched)
}

/// Where several wraps have the same text inside, the earlier layer is the inner one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Result,
    Operand,
    Truth,
    Statement,
    Body,
}

/// Text to go round a part of the source.
struct Wrap {
    span: Range<usize>,
    layer: Layer,
    before: String,
    after: String,
}

struct Rewriter<'a> {
    text: &'a str,
    language: &'a Language,
    /// The names of those that the source defines.
    functions: HashSet<&'a str>,
    untouched: HashSet<usize>,
    sites: Vec<Site>,
    wraps: Vec<Wrap>,
    /// How many have been given out.
    slots: usize,
}

impl<'a> Rewriter<'a> {
    fn watch(&mut self, found: &Found<'a>) {
        let (kind, node) = (found.kind, found.node);
        let (table, keys) = match found.part("cell") {
            Some(cell) => table_and_keys(cell),
            None => (found.part("name"), Vec::from_iter(found.part("key"))),
        };
        let mut name = table.map_or("", |table| self.text_of(table)).to_owned();
        name.extend(
            found
                .part("member")
                .map(|member| format!(".{}", self.text_of(member))),
        );
        let operands = found
            .part("operands")
            .map_or(Vec::new(), |list| self.operands(list, kind));
        let variables = found
            .part("variables")
            .map_or(Vec::new(), |all| self.variables(all));
        let is_a_statement = |parent: Node| parent.kind() == "expression_statement";
        let statement = node.parent().filter(|&parent| is_a_statement(parent));

        let is_wanted = match kind {
            Kind::Read => !self.untouched.contains(&node.id()) && !is_a_row(node),
            Kind::Call => self.functions.contains(&name[..]) && !operands.is_empty(),
            Kind::Put | Kind::Print => !operands.is_empty(),
            Kind::Assign => !variables.is_empty(),
            Kind::Enter => found.part("body").is_some(),
            Kind::Test => is_a_value(node),
            Kind::Return => !self.only_ends_a_round(node),
            _ => true,
        };
        if !is_wanted || !keys.iter().all(|&key| is_a_value(key)) {
            return;
        }

        let first_slot = self.slots;
        for &operand in keys.iter().chain(&operands) {
            self.wrap_value(operand, Layer::Operand, "");
        }
        match (kind, found.part("body")) {
            (_, Some(body)) => self.log_as_it_begins(body, &variables),
            (Kind::Assign, _) => self.log_after(node, &variables, found.part("declare").is_some()),
            (Kind::Store, _) if operands.is_empty() && !self.language.indents => {
                self.wrap_value(node, Layer::Result, "");
            }
            (Kind::Read | Kind::Contains | Kind::Lacks, _) => {
                self.wrap_value(node, Layer::Result, "")
            }
            (Kind::Test, _) if self.language.indents => {
                self.wrap_value(node, Layer::Truth, "not not ")
            }
            (Kind::Test, _) => self.wrap_value(node, Layer::Truth, "!!"),
            (Kind::Break | Kind::Return, _) if operands.is_empty() => self.log_before(node),
            _ => {}
        }
        if matches!(kind, Kind::Assign | Kind::Loop) {
            name = variables.join(", ");
        }
        let header_end = found
            .part("body")
            .map_or(node.end_byte(), |body| body.start_byte());
        // A column that is given by its number is a field of a record, and so a table of its own.
        let column =
            (keys.iter().skip(1).last()).filter(|&&key| self.text_of(key).parse::<u8>().is_ok());
        let site = Site {
            kind,
            line: found.part("line").unwrap_or(node).start_position().row + 1,
            span: node.byte_range(),
            table: column.map_or(name.clone(), |&key| format!("{name}.{}", self.text_of(key))),
            name,
            parts: (operands
                .iter()
                .map(|&operand| self.text_of(operand))
                .chain(variables))
            .map(str::to_owned)
            .collect(),
            code: self.text[node.start_byte()..header_end].to_owned(),
            slots: first_slot..self.slots,
            keys: keys.len(),
        };
        self.sites.push(site.clone());
        if kind == Kind::Call {
            // A call that is a whole statement may have no value to wrap.
            match statement {
                Some(statement) => self.log_after(statement, &[], false),
                None => self.wrap_value(node, Layer::Result, ""),
            }
            let slots = site.slots.end..self.slots;
            self.sites.push(Site {
                kind: Kind::Back,
                slots,
                ..site
            });
        }
    }

    /// Whether this `return` is in the function of a `forEach`.
    fn only_ends_a_round(&self, node: Node) -> bool {
        let mut around = std::iter::successors(Some(node), Node::parent);
        let function = around.find(|outer| outer.kind().contains("function"));
        let span = function.map(|function| function.byte_range());
        (self.sites.iter()).any(|site| site.kind == Kind::Loop && Some(&site.span) == span.as_ref())
    }

    fn text_of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    fn operands(&self, node: Node<'a>, kind: Kind) -> Vec<Node<'a>> {
        let is_a_stream = kind == Kind::Print
            && (node.child_by_field_name("operator")).is_some_and(|sign| sign.kind() == "<<");
        if LISTS.contains(&node.kind()) || is_a_stream {
            return children(node)
                .flat_map(|child| self.operands(child, kind))
                .collect();
        }
        // In Python's `a[i] = b = 0`, only the last part is an expression.
        if let (Some(right), "assignment") = (node.child_by_field_name("right"), node.kind()) {
            return self.operands(right, kind);
        }
        let text = self.text_of(node).trim_start_matches("std::");
        let shows_nothing = ["cout", "fout", "endl", "flush"].contains(&text)
            || text
                .replace("\\n", "")
                .trim_matches(['"', '\'', ' '])
                .is_empty();
        Vec::from_iter(
            (is_a_value(node) && !(kind == Kind::Print && shows_nothing)).then_some(node),
        )
    }

    /// The variables that a pattern gives values to.
    fn variables(&self, node: Node) -> Vec<&'a str> {
        let text = self.text_of(node);
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "identifier" | "shorthand_property_identifier_pattern" if text != "self" => vec![text],
            // Logging one of these works it out again, which must have no effect.
            "attribute" | "field_access" | "field_expression" | "member_expression" => {
                Vec::from_iter((!text.contains(['(', '['])).then_some(text))
            }
            "pair_pattern" => field("value").map_or(Vec::new(), |value| self.variables(value)),
            "call_expression" if text.trim_start_matches("std::").starts_with("tie") => {
                field("arguments").map_or(Vec::new(), |tied| self.variables(tied))
            }
            "variable_declarator" if field("value").is_none() => Vec::new(),
            "call_expression" | "method_invocation" | "modifiers" | "pointer_expression" => {
                Vec::new()
            }
            _ if is_a_subscript(node) => Vec::new(),
            kind => {
                let is_bound = |&(index, child): &(usize, Node)| {
                    let field = node.field_name_for_named_child(index as u32);
                    !field.is_some_and(|field| NOT_BOUND.contains(&field))
                        && (kind != "declaration" || child.kind() == "init_declarator")
                };
                let all: Vec<Node> = node.named_children(&mut node.walk()).collect();
                let bound = all.into_iter().enumerate().filter(is_bound);
                bound.flat_map(|(_, child)| self.variables(child)).collect()
            }
        }
    }

    fn next_slot(&mut self) -> usize {
        self.slots += 1;
        self.slots - 1
    }

    fn wrap(&mut self, node: Node, layer: Layer, before: String, after: String) {
        let span = node.byte_range();
        self.wraps.push(Wrap {
            span,
            layer,
            before,
            after,
        });
    }

    fn wrap_value(&mut self, node: Node, layer: Layer, operator: &str) {
        let before = format!("{}({}, {operator}(", self.language.see, self.next_slot());
        self.wrap(node, layer, before, "))".to_owned());
    }

    /// Statements that log these variables or, with none, only that they were reached.
    fn statements(&mut self, variables: &[&str]) -> String {
        let variables = if variables.is_empty() {
            &["\"\""]
        } else {
            variables
        };
        let see = self.language.see;
        let calls = variables
            .iter()
            .map(|name| format!("{see}({}, {name})", self.next_slot()));
        calls.collect::<Vec<_>>().join("; ")
    }

    fn log_before(&mut self, statement: Node) {
        let log = self.statements(&[]);
        match self.language.indents {
            true => self.wrap(
                statement,
                Layer::Statement,
                format!("{log}; "),
                String::new(),
            ),
            false => self.wrap(
                statement,
                Layer::Statement,
                format!("{{{log}; "),
                "}".to_owned(),
            ),
        }
    }

    /// Braces keep the two together under an `if`, but would hide what is declared.
    fn log_after(&mut self, statement: Node, variables: &[&str], declares: bool) {
        let log = self.statements(variables);
        let (before, after) = match (self.language.indents, declares) {
            (true, _) => ("", format!("; {log}")),
            (false, true) => ("", format!("; {log};")),
            (false, false) => ("{", format!("; {log};}}")),
        };
        self.wrap(statement, Layer::Statement, before.to_owned(), after);
    }

    fn log_as_it_begins(&mut self, body: Node, variables: &[&str]) {
        let log = self.statements(variables);
        if !self.language.indents {
            return self.wrap(body, Layer::Body, format!("{{{log}; "), "}".to_owned());
        }
        let first = children(body).next().unwrap_or(body);
        let indent = self.text[..first.start_byte()]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        let before = match indent.trim() {
            "" => format!("{log}\n{indent}"),
            _ => format!("{log}; "),
        };
        self.wrap(first, Layer::Body, before, String::new());
    }
}

/// Its named children, without comments.
fn children(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let all: Vec<Node> = node.named_children(&mut node.walk()).collect();
    all.into_iter().filter(|child| !child.is_extra())
}

fn is_a_value(node: Node) -> bool {
    !NOT_VALUES.contains(&node.kind()) && !node.is_extra()
}

fn is_a_subscript(node: Node) -> bool {
    ["array_access", "subscript", "subscript_expression"].contains(&node.kind())
}

/// Whether it is the `table[row]` of `table[row][column]`.
fn is_a_row(node: Node) -> bool {
    let is_of_this = |parent: Node| is_a_subscript(parent) && parent.named_child(0) == Some(node);
    is_a_subscript(node) && node.parent().is_some_and(is_of_this)
}

fn table_and_keys(mut node: Node<'_>) -> (Option<Node<'_>>, Vec<Node<'_>>) {
    let mut keys = Vec::new();
    while is_a_subscript(node) {
        let mut parts = children(node).filter(|part| part.kind() != "optional_chain");
        let Some(table) = parts.next() else { break };
        let own = parts.flat_map(|key| match key.kind() {
            "subscript_argument_list" => children(key).collect(),
            _ => vec![key],
        });
        keys.splice(..0, own);
        node = table;
    }
    (Some(node), keys)
}

fn apply(text: &str, wraps: &[Wrap]) -> String {
    let mut inner_first: Vec<&Wrap> = wraps.iter().collect();
    inner_first.sort_by_key(|wrap| (wrap.span.len(), wrap.layer));
    let closings = inner_first.iter().map(|wrap| (wrap.span.end, &wrap.after));
    let openings = inner_first
        .iter()
        .rev()
        .map(|wrap| (wrap.span.start, &wrap.before));
    // The sort is stable, so in one place what ends comes before what begins.
    let mut insertions: Vec<(usize, &String)> = closings.chain(openings).collect();
    insertions.sort_by_key(|insertion| insertion.0);
    let (mut copy, mut done) = (String::new(), 0);
    for (at, insertion) in insertions {
        copy += &text[done..at];
        copy += insertion;
        done = at;
    }
    copy + &text[done..]
}

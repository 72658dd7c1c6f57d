//! The files that a solution is built from: its own, and a driver where it is only a function.
//!
//! A driver reads the judge's input, calls the function, and writes each result to `OUTPUT_PATH`,
//! so the function may print what it likes, as the judges allow. Nothing is put on a line before
//! the user's own, so a compiler's line numbers are those of the user's file.

mod java;

pub(super) use java::java;

use super::source::{Source, pattern};
use crate::Rules;

#[derive(Default)]
pub(super) struct Layout {
    /// Each file's name in the build folder, and its text.
    pub(super) files: Vec<(String, String)>,
    /// The words for `{files}` in the build command.
    pub(super) compiled: Vec<String>,
    /// The words for `{entry}` in the run command.
    pub(super) entry: Vec<String>,
    /// Why it must run cold, where the source shows that.
    pub(super) unheld: Option<&'static str>,
}

impl Layout {
    pub(super) fn single(name: &str, text: &str) -> Layout {
        let layout = Layout {
            entry: vec![format!("{{dir}}/{name}")],
            ..Layout::default()
        };
        layout.compiling(name, text)
    }

    fn with(mut self, name: &str, text: &str) -> Layout {
        self.files.push((name.to_owned(), text.to_owned()));
        self
    }

    fn compiling(mut self, name: &str, text: &str) -> Layout {
        self.compiled.push(name.to_owned());
        self.with(name, text)
    }

    /// Has a C compiler read this header first.
    fn including(mut self, name: &str, text: &str) -> Layout {
        self.compiled.extend(["-include", name].map(String::from));
        self.with(name, text)
    }
}

/// A pattern for the name of the function that a judge calls.
pub(super) fn function_name(judge: Rules) -> &'static str {
    match judge {
        Rules::LeetCode => r"\b(snakesAndLadders|snakes_and_ladders)\b",
        _ => r"\b(quickestWayUp|quickest_way_up)\b",
    }
}

/// That name as this source spells it.
pub(super) fn function_in(source: &Source, judge: Rules) -> Option<&str> {
    let found = pattern(function_name(judge)).find(&source.code);
    found.map(|name| name.as_str())
}

pub(super) fn has_solution_class(source: &Source) -> bool {
    source.has_code(r"\b(class|struct|impl)\s+Solution\b")
}

pub(super) fn c(source: &Source, judge: Option<Rules>) -> Layout {
    let Some(judge) = judge else {
        return Layout::single("solution.c", &source.text);
    };
    let (text, function) = (&source.text, function_in(source, judge).unwrap_or_default());
    let main = format!("int main(void) {{ return ladderdiff_{judge}({function}); }}");
    Layout::single("solution.c", &format!("{text}\n\n#undef main\n{main}\n"))
        .including("driver.h", include_str!("../drivers/driver.h"))
}

pub(super) fn cpp(source: &Source, judge: Option<Rules>) -> Layout {
    let (text, library) = (&source.text, include_str!("../drivers/library.hpp"));
    let layout = match judge {
        None => Layout::single("solution.cpp", text),
        Some(judge) => {
            let function = function_in(source, judge).unwrap_or_default();
            // On the heap, because members may be large, and zeroed, as globals would be.
            let owner = match has_solution_class(source) {
                true => "(new Solution())->",
                false => "",
            };
            let call = format!("[](auto&... given) {{ return {owner}{function}(given...); }}");
            let main = format!("signed main() {{ return ladderdiff::{judge}({call}); }}");
            Layout::single("solution.cpp", &format!("{text}\n\n#undef main\n{main}\n"))
                .including("driver.hpp", include_str!("../drivers/driver.hpp"))
                .with("library.hpp", library)
        }
    };
    // For compilers that lack GCC's catch-all header.
    layout.with("bits/stdc++.h", library)
}

pub(super) fn python(source: &Source, judge: Option<Rules>) -> Layout {
    // The text is UTF-8 now, whatever its first two lines declare.
    let declaration = pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let text = declaration.replace(&source.text, "${1}utf-8");
    let layout = Layout::single("solution.py", &text);
    let mut layout = layout.with("warm.py", include_str!("../warm/warm.py"));
    if source.has_code(r"\b(subprocess|multiprocessing|os\.(fork|popen|system))\b") {
        layout.unheld = Some("it starts other processes");
    }
    if let Some(judge) = judge {
        let function = function_in(source, judge).unwrap_or_default();
        let main = format!("import driver\ndriver.{judge}('{function}')\n");
        layout = layout.with("main.py", &main);
        layout = layout.compiling("driver.py", include_str!("../drivers/driver.py"));
        layout.entry = vec!["{dir}/main.py".to_owned()];
    }
    layout
}

pub(super) fn javascript(source: &Source, judge: Option<Rules>) -> Layout {
    let is_module = source.has_code(r"(?m)^\s*(import\s*[\w{*]|export\s)|^[^\s].*=\s*await\s")
        && !source.has_code(r"\brequire\s*\(|\bmodule\.exports\b")
        || source.has_code(r"\bimport\.meta\b");
    let (name, import) = match is_module {
        true => ("solution.mjs", "(await import('./driver.cjs')).default"),
        false => ("solution.cjs", "require('./driver.cjs')"),
    };
    let text = match judge {
        None => source.text.clone(),
        Some(judge) => {
            let function = function_in(source, judge).unwrap_or_default();
            let owner = match has_solution_class(source) {
                true => "new Solution().",
                false => "",
            };
            let call = format!("(...given) => {owner}{function}(...given)");
            format!("{}\n;{import}.{judge}({call});\n", source.text)
        }
    };
    let mut layout = Layout::single(name, &text).with("warm.cjs", include_str!("../warm/warm.cjs"));
    layout.unheld = is_module.then_some("it is an ES module");
    if judge.is_some() {
        layout = layout.with("driver.cjs", include_str!("../drivers/driver.cjs"));
        // Loaded first, since the solution's own top level may use the classes that it supplies.
        let preload = ["--require", "{dir}/driver.cjs"].map(String::from);
        layout.entry.splice(..0, preload);
    }
    layout
}

pub(super) fn rust(source: &Source, judge: Option<Rules>) -> Layout {
    let Some(judge) = judge else {
        return Layout::single("solution.rs", &source.text);
    };
    let mut text = source.text.clone();
    if let Some(main) = pattern(r"\bfn\s+main\b").find(&source.code) {
        text.insert_str(main.end(), "_of_the_solution");
    }
    let mut function = function_in(source, judge).unwrap_or_default().to_owned();
    if has_solution_class(source) {
        function.insert_str(0, "Solution::");
        if !source.has_code(r"\bstruct\s+Solution\b") {
            // A repository's own `use super::Solution` has nothing to point at here.
            let import = pattern(r"\buse\s+(super|crate)::(\w+::)*Solution\s*;");
            text = import.replace(&text, "").into_owned() + "\nstruct Solution;";
        }
    }
    let takes_slices = source.has_code(&format!(r"{}\s*\([^,)]*&", function_name(judge)));
    let given = match (judge, takes_slices) {
        (Rules::LeetCode, true) => "|board| FUNCTION(&board)",
        (_, true) => "|ladders, snakes| FUNCTION(&ladders, &snakes)",
        (_, false) => "FUNCTION",
    };
    let call = given.replace("FUNCTION", &function);
    text += "\nuse std::collections::*;\nmod driver;\n";
    text += &format!("fn main() {{ driver::{judge}({call}) }}\n");
    Layout::single("solution.rs", &text).with("driver.rs", include_str!("../drivers/driver.rs"))
}

//! Runs `check` in a folder of its own, and sees that it leaves nothing behind.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

/// Whether the tools for this kind of file are here. Without them a test is skipped, except in CI.
pub fn can_build(name: &str) -> bool {
    let tool = match name.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "py" => "python3",
        "js" | "mjs" => "node",
        "java" => "javac",
        "rs" => "rustc",
        other => panic!("no tool is listed for {other}"),
    };
    is_available(tool, which::which(tool).is_ok())
}

/// Passes `found` on. What is missing skips a test, except in CI, where it fails it.
pub fn is_available(what: &str, found: bool) -> bool {
    assert!(found || env::var_os("CI").is_none(), "CI must have {what}");
    if !found {
        // Not `eprintln!`, which the test runner hides when a test passes.
        let message = format!("skipped: this needs {what}\n");
        std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes()).unwrap();
    }
    found
}

/// A file of the repository.
pub fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// A right solution.
pub fn solution(judge: &str, extension: &str) -> String {
    read(&format!("tests/solutions/{judge}/solution.{extension}"))
}

/// The text with its one `old` replaced.
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old:?} in {text}");
    text.replace(old, new)
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        fs::create_dir(folder.path("temporary files")).unwrap();
        folder
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Folder {
        Folder::new().and(name, content)
    }

    pub fn and(self, name: &str, content: impl AsRef<[u8]>) -> Folder {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `options` are split at spaces. `program` is a file, or `--` and a command.
    pub fn command(&self, options: &str, program: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
        command.arg("check");
        // One job, because the tests themselves fill the cores.
        let has = |option| options.split_whitespace().any(|word| word == option);
        for option in ["--seed", "--jobs"].into_iter().filter(|it| !has(*it)) {
            command.args([option, "1"]);
        }
        // No search is left to the clock.
        if !has("--boards") && !has("--board") && !has("--time") {
            command.args(["--boards", "3000"]);
        }
        command.args(options.split_whitespace()).args(program);
        command.current_dir(self.0.path());
        // The system's own tools, with no settings, start several times faster than some others.
        // `.ci/newest` names others.
        let tools = env::var("TEST_TOOLS").unwrap_or("/usr/bin".to_owned());
        command.env("PATH", format!("{tools}:{}", env::var("PATH").unwrap()));
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("PYTHON") || text.starts_with("NODE_") {
                command.env_remove(&name);
            }
        }
        command.env("TMPDIR", self.path("temporary files"));
        command
    }

    pub fn run(&self, options: &str, program: &[&str]) -> Checked {
        self.checked(self.command(options, program).output().unwrap())
    }

    pub fn checked(&self, output: Output) -> Checked {
        let left: Vec<_> = self.path("temporary files").read_dir().unwrap().collect();
        assert!(left.is_empty(), "left behind: {left:?}");
        Checked {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The JSON result, whose verdict agrees with the exit code.
    pub fn result(&self, options: &str, program: &[&str]) -> Value {
        let mut command = self.command(&format!("--json {options}"), program);
        self.result_of(command.output().unwrap())
    }

    pub fn result_of(&self, output: Output) -> Value {
        let checked = self.checked(output);
        let json: Value = serde_json::from_str(&checked.stdout).expect(&checked.stderr);
        let result = json["results"][0].clone();
        assert_eq!(checked.code, i32::from(result["verdict"] != "passed"));
        result
    }
}

#[derive(Debug)]
pub struct Checked {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Checks a source under this name.
pub fn check(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    Folder::with(name, source).result(options, &[name])
}

/// Checks a shell script.
pub fn check_script(script: &str, options: &str) -> Value {
    Folder::new().result(options, &["--", "sh", "-c", script])
}

#[track_caller]
pub fn assert_verdict(result: &Value, verdict: &str) {
    assert_eq!(result["verdict"], verdict, "{result:#}");
}

/// That it passed as a program for this judge, with nothing to remark on.
#[track_caller]
pub fn assert_passes(result: &Value, judge: &str) {
    assert_verdict(result, "passed");
    assert_eq!(result["rules"], judge);
    assert_eq!(result["notes"], Value::Array(Vec::new()));
    assert_eq!(result["sanitizer"], Value::Null);
}

/// The shell's words for the right answer to the input, whoever's it is.
pub fn solve() -> String {
    format!("'{}' solve", env!("CARGO_BIN_EXE_ladderdiff"))
}

/// That the text has each of these in it, however its lines are wrapped.
#[track_caller]
pub fn assert_says(text: &str, wanted: &[&str]) {
    let joined = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in wanted {
        assert!(joined.contains(words), "no {words:?} in:\n{text}");
    }
}

/// Sends a signal to `check` once its program has made the file `gate`, and waits for its end.
pub fn signalled(folder: &Folder, mut command: Command, gate: &str, signal: &str) -> Checked {
    let mut running = command.stdout(Stdio::piped()).spawn().unwrap();
    while !folder.path(gate).exists() {
        assert!(running.try_wait().unwrap().is_none(), "it ended too soon");
        std::thread::sleep(Duration::from_millis(5));
    }
    let kill = format!("kill -{signal} {}", running.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    folder.checked(running.wait_with_output().unwrap())
}

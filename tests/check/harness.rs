//! Runs `check` in a folder of its own, and sees that it leaves nothing behind.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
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
    let found = on_path(tool).is_some();
    assert!(found || env::var_os("CI").is_none(), "CI must have {tool}");
    if !found {
        say_skipped(&format!("{name} needs {tool}"));
    }
    found
}

pub fn say_skipped(reason: &str) {
    // Not `eprintln!`, which the test runner hides when a test passes.
    let message = format!("skipped: {reason}\n");
    std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes()).unwrap();
}

fn on_path(tool: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let mut places = env::split_paths(&path).map(|folder| folder.join(tool));
    places.find(|place| place.is_file())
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
        // One job, because the tests themselves fill the cores.
        command.args(["check", "--seed", "1"]);
        if !options.contains("--jobs") {
            command.args(["--jobs", "1"]);
        }
        command.args(options.split_whitespace()).args(program);
        command.current_dir(self.0.path());
        // The system's own tools, with no settings, start several times faster than some others.
        command.env("PATH", format!("/usr/bin:{}", env::var("PATH").unwrap()));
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

//! Runs the command in an empty folder.

// Each crate of tests uses a part of it.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

/// Ladder 2→89 and snake 95→3. It takes 3 rolls, and `greedy` says -1.
pub const BOARD: &str = "1 1\n2 89\n95 3\n";

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in\n{text}");
    }
}

/// Each name in a folder, with its text if it has any.
pub fn files(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        (entry.file_name().into_string().unwrap(), text)
    };
    let entries = fs::read_dir(folder).unwrap();
    entries.map(Result::unwrap).map(read).collect()
}

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Output {
    pub code: Option<i32>,
    stdout: String,
    pub stderr: String,
    words: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, String> {
        files(&self.path(folder))
    }

    pub fn command(&self, words: &str) -> Command {
        let binary = env::var_os("LADDERDIFF_BIN");
        let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_ladderdiff").into()));
        command.args(words.split_whitespace()).current_dir(&self.0);
        command
    }

    pub fn run(&self, words: &str) -> Output {
        self.feed(words, "")
    }

    pub fn feed(&self, words: &str, stdin: impl Into<Vec<u8>>) -> Output {
        let mut command = assert_cmd::Command::from_std(self.command(words));
        let output = command.write_stdin(stdin).output().unwrap();
        Output {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            words: words.to_owned(),
        }
    }
}

impl Output {
    /// What it printed. It must have exited with this code.
    #[track_caller]
    pub fn stdout(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self.stdout
    }

    /// That it printed no result, and exited with 2 and a message that has these words.
    #[track_caller]
    pub fn assert_refused(self, words: &str) {
        assert_says(&self.stderr, &[words]);
        assert_eq!(self.stdout(2), "");
    }

    /// What it printed, or how it failed.
    pub fn stdout_or_error(self) -> String {
        match self.code {
            Some(0) => self.stdout,
            _ => format!("{self:#?}"),
        }
    }

    #[track_caller]
    pub fn json(self, code: i32) -> Value {
        serde_json::from_str(&self.stdout(code)).unwrap()
    }

    /// The only entry of the JSON's `results`.
    #[track_caller]
    pub fn result(self, code: i32) -> Value {
        let mut json = self.json(code);
        assert_eq!(json["results"].as_array().unwrap().len(), 1, "{json}");
        json["results"][0].take()
    }
}

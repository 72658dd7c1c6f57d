//! What a user does with the command: `hunt`, `explain`, `exhaust`, `solve`, `gen` and `list`.

mod exhaust;
mod explain;
mod hunt;
mod streams;
mod suite;

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The command, in an empty folder.
struct TestDir(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl TestDir {
    fn new() -> TestDir {
        TestDir(TempDir::new().unwrap())
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
        command
            .args(words.split_whitespace())
            .current_dir(self.0.path());
        command
    }

    fn feed(&self, words: &str, input: &str) -> Run {
        let output = assert_cmd::Command::from_std(self.command(words))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run {
            code: output.status.code().unwrap(),
            out,
            err,
        }
    }

    fn run(&self, words: &str) -> Run {
        self.feed(words, "")
    }

    fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.0.path().join(path)).unwrap()
    }
}

impl Run {
    /// The JSON's results, from a run that exited with this code.
    #[track_caller]
    fn results(&self, code: i32) -> Vec<Value> {
        assert_eq!(self.code, code, "{}", self.err);
        let json: Value = serde_json::from_str(&self.out).unwrap();
        assert_eq!(json["format"], 1);
        json["results"].as_array().unwrap().clone()
    }

    #[track_caller]
    fn is_refused_with(&self, words: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(words), "{}", self.err);
    }
}

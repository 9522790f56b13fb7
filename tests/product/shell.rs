//! Runs commands to their end, as a script does.

use crate::process::Computer;
use serde_json::Value;
use std::path::PathBuf;
use waxseal_engine::typed::is_harmless;

/// A computer whose commands run in its own folder, so that files need only their names.
pub struct Shell(pub Computer);

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(Computer::new())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.folder().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// Runs `words` and `more`, and checks that the output has no control character or untranslated id.
    pub fn run_with(&self, words: &str, more: &[&str]) -> Output {
        let output = self.0.command(words, more).current_dir(self.0.folder()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_plain(&format!("{out}{err}").replace(self.0.folder().to_str().unwrap(), ""));
        Output { code: output.status.code().unwrap(), out, err }
    }

    /// Checks that `words` exit with `code` and write no error, and returns what they print.
    pub fn run(&self, code: i32, words: &str) -> String {
        let output = self.run_with(words, &[]);
        assert_eq!((output.code, output.err.as_str()), (code, ""), "{words}: {}", output.out);
        output.out
    }

    pub fn json(&self, code: i32, words: &str) -> Value {
        serde_json::from_str(&self.run(code, &format!("{words} --json"))).unwrap()
    }

    /// Checks that `words` exit with 2, and print nothing but one line that holds `advice`.
    pub fn refuses(&self, words: &str, advice: &str) {
        let Output { code, out, err } = self.run_with(words, &[]);
        assert_eq!((code, out.as_str(), err.lines().count()), (2, "", 1), "{words}: {err}");
        assert_says(&err, &[advice]);
    }
}

pub fn assert_plain(text: &str) {
    let is_wrong =
        |line: &&str| !line.chars().all(is_harmless) || line.contains("cli-") || line.contains("{$");
    assert_eq!(text.split('\n').find(is_wrong), None);
}

/// Checks that `text` holds these pieces, in this order.
#[track_caller]
pub fn assert_says(text: &str, pieces: &[&str]) {
    let mut rest = text;
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else {
            panic!("{piece:?} is not in its place in:\n{text:.20000}")
        };
        rest = after;
    }
}

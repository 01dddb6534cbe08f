//! Running the binary in a known environment, and the sample games to feed it.

mod conversation;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

pub use conversation::Conversation;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_carnival");
pub const BALLOON: &str = "balloon --board tests/samples/balloon.board";
pub const HOP: &str = "hop --script tests/samples/hop.script";

/// Only a test that has hung waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(in_project("tests/samples").join(name)).unwrap()
}

/// The sample's wish list, shots and guesses, which win a dog, a kitkat and a pen for 8 points.
pub fn sample_round() -> String {
    sample("balloon.in").split_inclusive('\n').skip(2).collect()
}

/// A visit to the balloon kiosk that plays the sample round and declines the bonus.
pub fn visit(name: &str) -> String {
    format!("{name}\n{}no\n\n", sample_round())
}

/// A user with an empty data folder, for whom it is about noon so that no test spans midnight.
pub struct User {
    folder: TempDir,
    zone: String,
}

impl User {
    pub fn new() -> Self {
        let hour = TimeZone::UTC.to_datetime(Timestamp::now()).hour();
        Self { folder: TempDir::new().unwrap(), zone: format!("NOON{}", hour - 12) }
    }

    /// Any program, in the project's folder and this user's environment.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(in_project("")).env_clear().env("TZ", &self.zone);
        let is_needed =
            |name: &str| ["PATH", "SYSTEMROOT"].contains(&name) || name.starts_with("WINE");
        command.envs(std::env::vars().filter(|(name, _)| is_needed(&name.to_uppercase())));
        command.envs(
            ["XDG_DATA_HOME", "APPDATA", "TMPDIR", "TMP"].map(|name| (name, self.folder.path())),
        );
        command.envs([("LANG", "C.UTF-8"), ("TERM", "xterm")]);
        command
    }

    pub fn carnival(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.carnival(arguments), input.as_ref())
    }

    /// Runs in the user's own folder, where files have plain names.
    pub fn at_home(&self, arguments: &str) -> Command {
        let mut command = self.carnival(arguments);
        command.current_dir(self.folder.path());
        command
    }

    pub fn run_at_home(&self, arguments: &str, input: &str) -> Run {
        Run::of(&mut self.at_home(arguments), input.as_bytes())
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.file(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The default score file.
    pub fn scores(&self) -> PathBuf {
        self.file("carnival/scores.jsonl")
    }

    pub fn write_scores(&self, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file("carnival")).unwrap();
        fs::write(self.scores(), text).unwrap();
    }

    /// Each whole round in the default score file, without its version and time.
    pub fn rounds(&self) -> Vec<String> {
        let text = fs::read_to_string(self.scores()).unwrap();
        let records = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let fields = |record: Value| {
            ["game", "name", "points", "prizes", "finished"].map(|field| record[field].to_string())
        };
        records.map(|record| fields(record).join(" ").replace('"', "")).collect()
    }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    User::new().run(arguments, input)
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub code: Option<i32>,
}

impl Run {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        Self::fed(spawn(command), input.to_vec(), 1)
    }

    /// Feeds `input` for as long as the program reads.
    pub fn endless(child: Child, input: &str) -> Self {
        Self::fed(child, input.repeat(10_000).into_bytes(), usize::MAX)
    }

    fn fed(mut child: Child, input: Vec<u8>, times: usize) -> Self {
        let mut stdin = child.stdin.take().unwrap();
        // The program is free to stop reading.
        thread::spawn(move || (0..times).try_for_each(|_| stdin.write_all(&input)));
        Self::awaited(child)
    }

    pub fn awaited(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Self { out: text(output.stdout), err: text(output.stderr), code: output.status.code() }
    }

    /// The output of a run that went well and had nothing to complain of.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""), "{}", self.out);
        self.out
    }

    /// The complaint of a run that was refused before it printed anything.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.code, self.out.as_str()), (Some(1), ""), "{}", self.err);
        self.err
    }
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}

/// `text` in UTF-8 with a byte-order mark, and in UTF-16 of both byte orders.
pub fn marked_encodings(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

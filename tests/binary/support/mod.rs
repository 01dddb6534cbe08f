//! Running the binary in a known environment.

mod conversation;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

pub use conversation::Conversation;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;
use tempfile::TempDir;

pub use crate::common::*;

pub const BINARY: &str = env!("CARGO_BIN_EXE_carnival");
/// A visit to the balloon kiosk that plays the sample round and declines the bonus.
pub fn visit(name: &str) -> String {
    format!("{name}\n{}no\n\n", sample_round())
}

#[cfg(target_os = "linux")]
static CATCH_IGNORED_SIGNALS: std::sync::Once = std::sync::Once::new();

/// A program inherits an ignored signal, as under `nohup` or after `&` in a script, but not a
/// handler. So the tests catch those signals and do nothing, and their programs get the defaults.
#[cfg(target_os = "linux")]
fn catch_ignored_signals() {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    let mask = u128::from_str_radix(mask.trim(), 16).unwrap();
    for signal in (1..32).filter(|signal| mask >> (signal - 1) & 1 == 1) {
        // The few that cannot be caught are never sent.
        let _ = signal_hook::flag::register(signal, std::sync::Arc::default());
    }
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
        #[cfg(target_os = "linux")]
        CATCH_IGNORED_SIGNALS.call_once(catch_ignored_signals);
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

    /// The default fair.
    pub fn fair(&self) -> PathBuf {
        self.file("carnival/scores.carnival")
    }

    /// Writes the default score file of earlier releases.
    pub fn write_scores(&self, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file("carnival")).unwrap();
        self.write("carnival/scores.jsonl", text);
    }

    /// The fair of `fair.csv`, as another program opens it.
    pub fn database(&self) -> Connection {
        Connection::open(self.file("fair.carnival")).unwrap()
    }

    /// Each round of the default fair, without its time.
    pub fn rounds(&self) -> Vec<String> {
        rounds(&self.fair())
    }

    /// Every file in the user's folder, with its bytes.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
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

/// `text` in UTF-8 with a byte-order mark, and in UTF-16 of both byte orders.
pub fn marked_encodings(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

/// Checks the cases side by side, since each of them mostly waits.
#[cfg(target_os = "linux")]
pub fn at_once<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for case in cases {
            let check = &check;
            scope.spawn(move || check(case));
        }
    });
}

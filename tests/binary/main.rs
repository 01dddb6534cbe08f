//! Tests of the real binary, through pipes and on a pseudo-terminal.

mod displays;
mod endings;
#[cfg(unix)]
mod kiosk;
mod random_games;
mod samples;
mod scores;
mod solve;
#[cfg_attr(not(unix), expect(dead_code, reason = "the kiosk's tests need Unix"))]
mod support;
// The harness relies on util-linux's `setsid`.
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;

//! Tests of the real binary, through pipes and on a pseudo-terminal.

mod count;
mod displays;
mod endings;
mod kiosk;
mod owner;
mod prize_sheet;
mod random_games;
mod samples;
mod score_file;
mod scores;
mod solve;
mod stall;
mod support;
// The harness relies on util-linux's `setsid`.
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;

//! Tests of the real binary, through pipes and on a pseudo-terminal.

#[path = "../common/mod.rs"]
mod common;
mod count;
mod displays;
mod endings;
mod fair_file;
mod import;
mod kills;
mod kiosk;
mod migration;
mod owner;
mod pause;
mod prize_sheet;
mod random_games;
mod samples;
mod scores;
mod solve;
mod stall;
mod support;
mod take_over;
// The harness relies on util-linux's `setsid`.
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;
mod workbooks;

//! The command line. The doc comments here are the help text.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};

use super::failure::Failure;
use crate::rng::Seed;
use crate::scores::NameError;

const EXAMPLES: &str = "\
Examples:
  carnival hop                         Play Hop-n-Win
  carnival balloon                     Play Balloon Buster
  carnival balloon --kiosk             Leave it to visitors at a stall
  carnival scores                      See today's winners and prizes
  carnival balloon --seed 7 < game.in  Print the exact transcript of a game
  echo dog kitkat pen | carnival solve";

const BALLOON_EXAMPLES: &str = "\
Running a stall? Use --kiosk: it serves one visitor after another, unattended.

Examples:
  carnival balloon --play-bonus
  carnival balloon --kiosk --scores stall.jsonl
  carnival balloon --board my.board --echo < game.in";

const HOP_EXAMPLES: &str = "\
Examples:
  carnival hop --easy
  carnival hop --kiosk --easy
  carnival hop --script my.script --echo < game.in";

/// Two terminal games: Balloon Buster and Hop-n-Win
#[derive(Debug, Parser)]
#[command(name = "carnival", bin_name = "carnival", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play Balloon Buster: shoot balloons and guess the prizes they hide
    #[command(after_help = BALLOON_EXAMPLES)]
    Balloon(BalloonOptions),
    /// Play Hop-n-Win: hop along a carpet and win soft toys
    #[command(after_help = HOP_EXAMPLES)]
    Hop(HopOptions),
    /// Print a dealt board, as a board file
    Board(BoardOptions),
    /// Find the best order in which to play a row of prizes
    Solve(SolveOptions),
    /// Show the top ten, the rounds played and the prizes that went out
    Scores(ScoresOptions),
}

#[derive(Debug, Args)]
pub struct BalloonOptions {
    /// Play on this board instead of a dealt one
    #[arg(long, value_name = "FILE")]
    pub(super) board: Option<PathBuf>,
    /// Let the points go below zero
    #[arg(long)]
    pub(super) allow_negative: bool,
    /// Let a returning player play the bonus round
    #[arg(long)]
    pub(super) play_bonus: bool,
    #[command(flatten)]
    pub(super) game: GameOptions,
}

#[derive(Debug, Args)]
pub struct HopOptions {
    /// Take landings and questions from this file
    #[arg(long, value_name = "FILE")]
    pub(super) script: Option<PathBuf>,
    /// Ask only divisions from the times tables up to 12
    #[arg(long)]
    pub(super) easy: bool,
    #[command(flatten)]
    pub(super) game: GameOptions,
}

#[derive(Debug, Args)]
pub(super) struct GameOptions {
    /// Fix the luck: the same seed gives the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Also print each piped line as it is read
    #[arg(long)]
    pub echo: bool,
    /// auto, transcript (bare), text (guided) or picture
    #[arg(long, value_name = "HOW", value_enum, default_value_t)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub display: DisplayChoice,
    /// auto, always or never
    #[arg(long, value_name = "WHEN", value_enum, default_value_t)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub color: ColourChoice,
    /// Serve visitors until the stop code is typed
    #[arg(long, help_heading = "Stall options")]
    pub kiosk: bool,
    /// Abandon a round after this silence
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    #[arg(requires = "kiosk", help_heading = "Stall options")]
    pub idle: u32,
    /// Record rounds here (a kiosk always records)
    #[arg(long, value_name = "FILE", help_heading = "Stall options")]
    pub scores: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum DisplayChoice {
    #[default]
    Auto,
    Transcript,
    Text,
    Picture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum ColourChoice {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Debug, Args)]
pub struct BoardOptions {
    /// Print the board that `balloon --seed N` deals
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<Seed>,
}

#[derive(Debug, Args)]
pub struct SolveOptions {
    /// Prize names apart by spaces, commas or lines [default: standard input]
    pub(super) file: Option<PathBuf>,
    /// List places in the row, counted from 0, instead of names
    #[arg(long)]
    pub(super) positions: bool,
}

#[derive(Debug, Args)]
pub struct ScoresOptions {
    /// The score file [default: the one in your data folder]
    #[arg(long, value_name = "FILE")]
    pub(super) scores: Option<PathBuf>,
    /// Cover all days, not just today
    #[arg(long)]
    pub(super) all: bool,
    /// Write one row a round, for a spreadsheet
    #[arg(long)]
    pub(super) csv: bool,
    /// Take a name off every ranking; its prizes still count
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = not_blank, conflicts_with_all = ["all", "csv"])]
    pub(super) hide: Option<String>,
}

fn not_blank(name: &str) -> Result<String, NameError> {
    Some(name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .ok_or(NameError::Empty)
}

/// The command to run, or `None` if the help or the version was all that was wanted.
pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Option<Command>, Failure> {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(Arguments {
            command: Some(command),
        }) => command,
        Ok(_) => {
            return super::print(&Arguments::command().render_help().to_string()).map(|()| None);
        }
        Err(wanted) if !wanted.use_stderr() => {
            return super::print(&wanted.to_string()).map(|()| None);
        }
        Err(error) => return Err(with_usage(error).into()),
    };
    if let Command::Balloon(BalloonOptions { game, .. }) | Command::Hop(HopOptions { game, .. }) =
        &command
        && game.kiosk
        && game.display == DisplayChoice::Transcript
    {
        let message =
            "a kiosk has to guide its visitors; use '--display text' or '--display picture'";
        return Err(Arguments::command()
            .error(ErrorKind::ArgumentConflict, message)
            .into());
    }
    Ok(Some(command))
}

/// Clap leaves the usage out when only a value is wrong.
fn with_usage(mut error: clap::Error) -> clap::Error {
    if error.get(ContextKind::Usage).is_none() {
        error.insert(
            ContextKind::Usage,
            ContextValue::StyledStr(Arguments::command().render_usage()),
        );
    }
    error
}

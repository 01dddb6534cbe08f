//! The command line. The doc comments on clap's items are the help text.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;
use thiserror::Error;

use crate::play::name::NameError;
use crate::play::round::GameKind;
use crate::rng::Seed;
use crate::stall::fair::TicketNumber;
use crate::text::number;

const STALL: &str = "Stall options";

/// The seconds of silence after which a kiosk abandons a round, unless `--idle` says otherwise.
pub const IDLE: NonZeroU32 = NonZeroU32::MIN.saturating_add(119);

const EXAMPLES: &str = "\
Examples:
  carnival                             Choose a game from the menu
  carnival hop                         Play Hop-n-Win
  carnival kiosk                       Leave both games to visitors at a stall
  carnival scores                      See today's winners and prizes
  carnival balloon --seed 7 < game.in  Print the exact transcript of a game
  echo dog kitkat pen | carnival solve";

const BALLOON_EXAMPLES: &str = "\
Running a stall? Use --kiosk: it serves one visitor after another, unattended.

Examples:
  carnival balloon --easy
  carnival balloon --play-bonus
  carnival balloon --kiosk --scores stall.carnival
  carnival balloon --board my.board --echo < game.in";

const HOP_EXAMPLES: &str = "\
Examples:
  carnival hop --easy
  carnival hop --kiosk --easy
  carnival hop --script my.script --echo < game.in";

const STALL_EXAMPLES: &str = "\
A stall's day:
  carnival                                    Choose Run a stall, for all of it
  carnival kiosk --prizes fair.csv --take 1   Serve visitors
  carnival scores --prizes fair.csv --stock   Count what is left";

/// Two terminal games: Balloon Buster and Hop-n-Win
#[derive(Debug, Parser)]
#[command(name = "carnival", bin_name = "carnival", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, mut_arg("echo", |flag| flag.hide(true)))]
struct Arguments {
    #[command(flatten)]
    display: DisplayOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(skip)]
    Menu(DisplayOptions),
    /// Play Balloon Buster: shoot balloons and guess the prizes they hide
    #[command(after_help = BALLOON_EXAMPLES)]
    Balloon(BalloonOptions),
    /// Play Hop-n-Win: hop along a carpet and win soft toys
    #[command(after_help = HOP_EXAMPLES)]
    Hop(HopOptions),
    /// Run a stall with both games, for one visitor after another
    #[command(after_help = STALL_EXAMPLES)]
    #[command(mut_arg("kiosk", |flag| flag.hide(true)))]
    #[command(mut_arg("idle", on_its_own), mut_arg("take", on_its_own))]
    #[command(mut_arg("visitors", on_its_own))]
    Kiosk(KioskOptions),
    /// Print the standard prizes, as a prize sheet
    #[command(after_help = STALL_EXAMPLES)]
    Prizes,
    /// Show the top ten, the tickets or the stock, and put them right
    #[command(after_help = STALL_EXAMPLES)]
    Scores(ScoresOptions),
    /// Print a dealt board, as a board file
    Board(BoardOptions),
    /// Find the best order in which to play a row of prizes
    Solve(SolveOptions),
}

impl Command {
    /// `balloon --kiosk` and `hop --kiosk` are other spellings of `kiosk` with that one game.
    fn without_kiosk_flag(self) -> Self {
        let (only, balloon, hop, game, stall) = match self {
            Self::Balloon(BalloonOptions { flags, game, stall }) if stall.kiosk => {
                (GameKind::Balloon, flags, HopFlags::default(), game, stall)
            }
            Self::Hop(HopOptions { flags, game, stall }) if stall.kiosk => {
                (GameKind::Hop, BalloonFlags::default(), flags, game, stall)
            }
            other => return other,
        };
        Self::Kiosk(KioskOptions { only: Some(only), balloon, hop, game, stall })
    }
}

pub type BalloonOptions = OneGameOptions<BalloonFlags>;
pub type HopOptions = OneGameOptions<HopFlags>;

#[derive(Debug, Args)]
pub struct OneGameOptions<Flags: Args> {
    #[command(flatten)]
    pub(super) flags: Flags,
    #[command(flatten)]
    pub(super) game: GameOptions,
    #[command(flatten)]
    pub(super) stall: StallOptions,
}

#[derive(Debug, Args)]
pub struct KioskOptions {
    /// The one game on offer, if the command was that game's own.
    #[arg(skip)]
    pub(super) only: Option<GameKind>,
    #[command(flatten)]
    pub(super) balloon: BalloonFlags,
    #[command(flatten)]
    pub(super) hop: HopFlags,
    #[command(flatten)]
    pub(super) game: GameOptions,
    #[command(flatten)]
    pub(super) stall: StallOptions,
}

#[derive(Debug, Default, Args)]
pub struct BalloonFlags {
    /// Play on this board instead of a dealt one
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// Let the points go below zero
    #[arg(long)]
    pub allow_negative: bool,
    /// Let a returning player play the bonus round
    #[arg(long)]
    pub play_bonus: bool,
}

#[derive(Debug, Default, Args)]
pub struct HopFlags {
    /// Take landings and questions from this file
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(super) struct GameOptions {
    /// Give a clue before each guess, and divide within the times tables
    #[arg(long)]
    pub easy: bool,
    /// Fix the luck: the same seed gives the same game
    #[arg(long, value_name = "N", value_parser = number::parse::<Seed>)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub display: DisplayOptions,
    /// Play for the prizes on this sheet
    #[arg(long, value_name = "FILE", help_heading = STALL)]
    pub prizes: Option<PathBuf>,
    /// Record rounds in this fair (a kiosk always records)
    #[arg(long, value_name = "FILE", help_heading = STALL)]
    pub scores: Option<PathBuf>,
}

impl GameOptions {
    /// The prizes of a fair that is named without a sheet are not known until it is open.
    pub fn are_prizes_known(&self) -> bool {
        self.prizes.is_some() || self.scores.is_none()
    }
}

#[derive(Debug, Default, Args)]
pub struct DisplayOptions {
    /// Also print each piped line as it is read
    #[arg(long)]
    pub(super) echo: bool,
    /// auto, transcript (bare), text (guided) or picture
    #[arg(long, value_name = "HOW", value_enum, default_value_t)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub(super) display: DisplayChoice,
    /// auto, always or never
    #[arg(long, value_name = "WHEN", value_enum, default_value_t)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub(super) color: ColorChoice,
}

#[derive(Debug, Args)]
pub(super) struct StallOptions {
    /// Serve visitors until the stop code is typed
    #[arg(long, help_heading = STALL)]
    pub kiosk: bool,
    /// Let a visitor take home at most N prizes
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroUsize>)]
    #[arg(requires = "kiosk", help_heading = STALL)]
    pub take: Option<NonZeroUsize>,
    /// Make the prizes last for N visitors
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU32>)]
    #[arg(requires = "kiosk", help_heading = STALL)]
    pub visitors: Option<NonZeroU32>,
    /// Abandon a round after this silence
    #[arg(long, value_name = "SECONDS", default_value_t = IDLE, value_parser = from_one::<NonZeroU32>)]
    #[arg(requires = "kiosk", help_heading = STALL)]
    pub idle: NonZeroU32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum DisplayChoice {
    #[default]
    Auto,
    Transcript,
    Text,
    Picture,
}

#[derive(Debug, Args)]
pub struct BoardOptions {
    /// Print the board that `balloon --seed N` deals
    #[arg(long, value_name = "N", value_parser = number::parse::<Seed>)]
    pub(super) seed: Option<Seed>,
    /// Deal the prizes on this sheet
    #[arg(long, value_name = "FILE")]
    pub(super) prizes: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct SolveOptions {
    /// Prize names, or the values 10, 20 and 30 [default: standard input]
    pub(super) file: Option<PathBuf>,
    /// List places in the row, counted from 0, instead of names
    #[arg(long)]
    pub(super) positions: bool,
}

/// The flags of the reports, which `--hide`, `--show` and `--void` have no use for.
const REPORT_FLAGS: [&str; 4] = ["all", "date", "csv", "export"];

#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct ScoresOptions {
    /// The stall's prize sheet
    #[arg(long, value_name = "FILE")]
    pub(super) prizes: Option<PathBuf>,
    /// The fair [default: beside the sheet, or in your data folder]
    #[arg(long, value_name = "FILE")]
    pub(super) scores: Option<PathBuf>,
    /// Tell how the whole fair went, on one page
    #[arg(long, group = "action", conflicts_with_all = ["date", "csv", "export"])]
    pub(super) report: bool,
    /// List the tickets
    #[arg(long, group = "action")]
    pub(super) tickets: bool,
    /// Count each prize over the whole event
    #[arg(long, group = "action", conflicts_with = "date")]
    pub(super) stock: bool,
    /// List the names that are hidden or filtered
    #[arg(long, group = "action")]
    pub(super) hidden: bool,
    /// Cover all days, not just today
    #[arg(long)]
    pub(super) all: bool,
    /// Cover this day instead, like 2026-12-24
    #[arg(long, value_name = "DAY", value_parser = date, conflicts_with = "all")]
    pub(super) date: Option<Date>,
    /// Print CSV, by default with one row a round
    #[arg(long)]
    pub(super) csv: bool,
    /// Save that CSV to a file, for Excel
    #[arg(long, value_name = "FILE")]
    pub(super) export: Option<PathBuf>,
    /// Cancel a ticket, which puts back prizes not counted since
    #[arg(long, value_name = "N", value_parser = number::parse::<TicketNumber>)]
    #[arg(group = "action", conflicts_with_all = REPORT_FLAGS)]
    pub(super) void: Option<TicketNumber>,
    /// Take a name off every ranking; its prizes still count
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = not_blank)]
    #[arg(group = "action", conflicts_with_all = REPORT_FLAGS)]
    pub(super) hide: Option<String>,
    /// Undo --hide, and overrule the filter of rude names
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = not_blank)]
    #[arg(group = "action", conflicts_with_all = REPORT_FLAGS)]
    pub(super) show: Option<String>,
}

#[derive(Debug, Error)]
enum ValueError {
    #[error("write a whole number from 1 up")]
    NotFromOne,
    #[error("write the day as year-month-day, like 2026-12-24")]
    NotADate,
}

/// Lets a flag do without `--kiosk`.
fn on_its_own(flag: clap::Arg) -> clap::Arg {
    flag.requires(clap::builder::Resettable::Reset)
}

fn from_one<T: FromStr>(value: &str) -> Result<T, ValueError> {
    number::parse(value).or(Err(ValueError::NotFromOne))
}

fn date(value: &str) -> Result<Date, ValueError> {
    number::parse(value).or(Err(ValueError::NotADate))
}

fn not_blank(name: &str) -> Result<String, NameError> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty()).ok_or(NameError::Empty)
}

pub fn help() -> String {
    Arguments::command().render_help().to_string()
}

/// Reads the command line. Clap counts a request for the help or the version as an error.
pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Command, clap::Error> {
    let Arguments { display, command } =
        Arguments::try_parse_from(arguments).map_err(with_usage)?;
    let command = command.map_or(Command::Menu(display), Command::without_kiosk_flag);
    if let Command::Kiosk(KioskOptions { game, .. }) = &command
        && game.display.display == DisplayChoice::Transcript
    {
        let message =
            "a kiosk has to guide its visitors; use '--display text' or '--display picture'";
        return Err(Arguments::command().error(ErrorKind::ArgumentConflict, message));
    }
    Ok(command)
}

/// Adds the usage, which clap leaves out when only a value is wrong.
fn with_usage(mut error: clap::Error) -> clap::Error {
    if error.get(ContextKind::Usage).is_none() {
        let usage = Arguments::command().render_usage();
        error.insert(ContextKind::Usage, ContextValue::StyledStr(usage));
    }
    error
}

//! What is a matter of time, tested on a simulated terminal so that nobody waits for it.
//!
//! These are unit tests of `cli`, since they give a command a console of their own.

#[path = "../common/mod.rs"]
mod common;
mod kiosk;
mod owner;
mod pause;
mod pick;
mod pointing;
mod screens;
mod simulation;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::arguments::{DisplayChoice, DisplayOptions, GameOptions, KioskOptions};
use super::failure::Failure;
use super::{Command, parse, session, setup};
use crate::console::{Console, DisplayMode, OutputSettings, Size, Stop};
use crate::play::{self, Game};
use crate::stall::day::Period;
use crate::stall::fair::Fair;
use crate::stall::import::sheet::Sheet;
use crate::stall::report;
use common::emulator::{Emulator, Link};
use common::{CODE, GREETING, HOP_KIOSK, OWNER};
use simulation::{Input, Simulation};

type Terminal = Emulator<Simulation>;

impl Terminal {
    fn run(
        input: Input,
        display: DisplayChoice,
        (columns, rows): (u16, u16),
        program: impl FnOnce(Console<'static>) -> Result<(), Failure> + Send + 'static,
    ) -> Self {
        let is_text = input == Input::Pipe || display == DisplayChoice::Text;
        let settings = OutputSettings {
            size: Size { columns: columns.into(), rows: rows.into() },
            has_colour: input == Input::Keyboard,
            ..OutputSettings::plain(if is_text { DisplayMode::Text } else { DisplayMode::Picture })
        };
        let program = |console| match program(console) {
            Ok(()) | Err(Failure::Stopped(Stop::Quit)) => Ok(()),
            Err(failure) => Err(failure.to_string()),
        };
        Self::new(Simulation::start(input, settings, program), columns, rows)
    }

    /// Runs `balloon`, `hop` or the menu.
    fn play(arguments: &str) -> Self {
        Self::sized(arguments, 80, 24)
    }

    fn sized(arguments: &str, columns: u16, rows: u16) -> Self {
        let command = command(arguments.split_whitespace().map(OsString::from));
        Self::run(Input::Keyboard, DisplayChoice::Picture, (columns, rows), |mut console| {
            let sheet = Sheet::standard();
            let mut run = |game: &mut dyn Game, options: &GameOptions| {
                let offers = sheet.offers(game.kind());
                play::run(&mut console, game, offers, options.easy, &mut Vec::new())
            };
            let ended = match command {
                Command::Balloon(it) => {
                    run(&mut setup::balloon(&it.flags, it.game.seed)?, &it.game)
                }
                Command::Hop(it) => run(&mut setup::hop(&it.flags, it.game.seed)?, &it.game),
                _ => {
                    let (mut games, other) = (setup::all(Vec::new(), Some(0))?, ("Other", "other"));
                    play::menu::run(&mut console, &mut games, |game| sheet.offers(game), other)
                }
            };
            Ok(console.close(ended)?)
        })
    }

    /// Lets `seconds` pass, and shows what was written meanwhile.
    fn wait_for(&mut self, seconds: u64) -> &mut Self {
        self.link.sleep(Duration::from_secs(seconds));
        self.receive();
        self
    }

    /// Waits for the program to end, and returns the message of its failure.
    #[track_caller]
    fn ended(&mut self) -> Result<(), String> {
        self.wait("the end", |it| it.link.has_ended);
        self.receive();
        self.link.program.take().unwrap().join().unwrap()
    }
}

fn command(arguments: impl Iterator<Item = OsString>) -> Command {
    parse(["carnival".into()].into_iter().chain(arguments)).unwrap()
}

/// A user's folder, in which every kiosk keeps `fair.carnival`.
#[derive(Clone)]
struct User(Arc<TempDir>);

impl User {
    fn new() -> Self {
        Self(Arc::new(TempDir::new().unwrap()))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.file(name), text).unwrap();
    }

    fn fair(&self) -> PathBuf {
        self.file("fair.carnival")
    }

    fn rounds(&self) -> Vec<String> {
        common::rounds(&self.fair())
    }

    /// The options of a kiosk, in whose `arguments` this user's files have plain names.
    fn kiosk_options(&self, arguments: &str) -> (KioskOptions, Sheet) {
        let in_folder = |word: &str| Some(self.file(word)).filter(|it| it.is_file());
        let words = arguments.split_whitespace().map(|it| in_folder(it).unwrap_or(it.into()));
        let words = words.chain(["--scores".into(), self.fair()]).map(OsString::from);
        let Command::Kiosk(options) = command(words) else { panic!("no kiosk: {arguments}") };
        let source = session::source(options.game.prizes.as_deref(), Some(&self.fair()));
        (options, source.map_or(Sheet::standard(), |it| Sheet::read(&it).unwrap()))
    }

    fn start_kiosk(&self, input: Input, arguments: &str) -> Terminal {
        let (user, arguments) = (self.clone(), arguments.to_owned());
        let DisplayOptions { display, .. } = self.kiosk_options(&arguments).0.game.display;
        Terminal::run(input, display, (80, 24), move |console| {
            let (options, sheet) = user.kiosk_options(&arguments);
            super::kiosk::serve(console, &sheet, Some(CODE.parse()?), &options)
        })
    }

    /// All that a piped kiosk writes for one `visit`.
    fn piped_visit(&self, arguments: &str, visit: &str) -> String {
        let mut terminal = self.start_kiosk(Input::Pipe, arguments);
        terminal
            .press(visit)
            .wait("the greeting", |it| it.written().matches(GREETING).count() == 2);
        terminal.written()
    }

    /// Starts a kiosk at a keyboard, and waits for its greeting.
    fn kiosk(&self, arguments: &str) -> Terminal {
        let mut terminal = self.start_kiosk(Input::Keyboard, arguments);
        terminal.prompted(GREETING);
        terminal
    }
}

fn open(user: &User, game: &str) -> Terminal {
    user.kiosk(&format!("{game} --kiosk"))
}

/// A stall whose every hop lands on tile 2, and so wins the second prize that is in stock.
fn stall(rows: &str) -> User {
    let user = User::new();
    user.write("fair.csv", format!("name,grams,stock\n{rows}\n"));
    user.write("luck", "tile 2\n".repeat(500));
    user
}

fn import(user: &User, rows: &str) {
    user.write("fair.csv", format!("name,grams,stock\n{rows}\n"));
    user.kiosk(HOP_KIOSK);
}

fn log_in(terminal: &mut Terminal) -> &mut Terminal {
    terminal.click_on("Owner").prompted("Type the stop code");
    terminal.press(CODE).press("\n").prompted(OWNER);
    terminal
}

fn stock(user: &User) -> String {
    let csv = report::stock_csv(&Fair::open(&user.fair()).unwrap().stock().unwrap());
    csv.lines().skip(1).collect::<Vec<_>>().join(" ")
}

fn tickets(user: &User) -> Vec<String> {
    common::tickets(
        &report::tickets_csv(&Fair::open(&user.fair()).unwrap(), Period::AllDays).unwrap(),
    )
}

//! `kiosk`, `--kiosk` on a game, `Run a stall` and `prizes`.

use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;

use super::arguments::{GameOptions, IDLE, KioskOptions, StallOptions};
use super::display::Environment;
use super::failure::{Failure, print};
use super::{session, setup};
use crate::console::{Console, Stop, Tone, terminal};
use crate::play::Setup;
use crate::stall::kiosk::{self, Start, StopCode, StopCodeSource, first_sheet};
use crate::stall::scores::{Entry, ScoreFile, Setting};
use crate::stall::sheet::{Purpose, Sheet, SheetFile};
use crate::stall::{Stall, csv};
use crate::text;

pub fn prizes() -> Result<(), Failure> {
    let rows = Sheet::standard().rows.into_iter().map(|row| {
        let prize = row.prize;
        let game = if let Purpose::Only(game) = row.purpose { game.word() } else { "" };
        [prize.name(), prize.category(), &prize.grams().to_string(), "", game].map(String::from)
    });
    print(&csv::table("name,kind,grams,stock,game", rows))
}

pub fn kiosk(
    KioskOptions { balloon, hop, game: options, stall }: &KioskOptions,
) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    let balloon = setup::balloon(balloon, options.seed)?;
    // The game may be switched off, so only a board that suits no prizes at all is refused here.
    let check = |sheet: &Sheet| balloon.check(&sheet.offers(balloon.kind()));
    check(sheet.sheet()).or_else(|error| check(&Sheet::standard()).or(Err(error)))?;
    let flagged: Vec<Box<dyn Setup>> =
        vec![Box::new(balloon), Box::new(setup::hop(hop, options.seed)?)];
    let games = setup::all(flagged, options.seed)?;
    open(games, sheet, options, stall)
}

pub(super) fn open(
    games: Vec<Box<dyn Setup>>,
    sheet: SheetFile,
    options: &GameOptions,
    flags: &StallOptions,
) -> Result<(), Failure> {
    let code = stop_code()?;
    let mut console = session::open_console(&options.display, true)?;
    for notice in &sheet.sheet().notices {
        console.warn(notice);
    }
    let file = ScoreFile::locate(options.scores.as_deref(), options.prizes.as_deref())?;
    let scoreboard = session::open_scores(file, &mut console)?;
    let settings = [
        flags.take.map(|take| Setting::Take(Some(take))),
        flags.visitors.map(|visitors| Setting::Visitors(Some(visitors))),
        options.easy.then_some(Setting::Easy(true)),
        (games.len() == 1).then(|| Setting::Games(games.first().map(|game| game.kind()))),
    ];
    let mut stall = Stall::new(games, sheet, scoreboard, settings.into_iter().flatten().collect());
    stall.check(stall.settings())?;
    let idle = Duration::from_secs(flags.idle.get().into());
    let ended = kiosk::run(&mut console, &mut stall, Start::Greeting, &code, idle);
    let farewell = format!("For the day's figures, run: {}", scores_command(options));
    close(console, &stall, ended, &farewell)
}

/// `Run a stall`: from the sheets of the current folder to the owner's screen.
pub(super) fn from_menu(mut console: Console) -> Result<(), Failure> {
    let (mut stall, start, code) = match set_up_in_folder(&mut console) {
        Ok(set_up) => set_up,
        Err(Failure::Stopped(stop)) => return Ok(console.close(Err(stop))?),
        Err(failure) => return console.close(Ok(())).map_err(Failure::from).and(Err(failure)),
    };
    let idle = Duration::from_secs(IDLE.get().into());
    let ended = kiosk::run(&mut console, &mut stall, start, &code, idle);
    close(console, &stall, ended, "To go on with its count, choose Run a stall again.")
}

fn set_up_in_folder(console: &mut Console) -> Result<(Stall, Start, StopCodeSource), Failure> {
    let code = stop_code()?;
    let folder = first_sheet::find();
    if let Some(notice) = folder.notice {
        console.notice(Tone::Bad, notice);
    }
    let (path, advice) = if folder.sheets.is_empty() {
        let (path, advice) = first_sheet::write_starter().map_err(Failure::NoStarter)?;
        (path, Some(advice))
    } else {
        (first_sheet::choose(console, &folder.sheets)?, None)
    };
    let games = setup::all(Vec::new(), None)?;
    let mut scoreboard = session::open_scores(ScoreFile::beside(&path), console)?;
    if scoreboard.ledger().latest.is_none() {
        for set in Setting::FOR_A_NEW_STALL {
            scoreboard.amend(|_| Some(Entry::Set { set }))?;
        }
    }
    let stall = Stall::new(games, SheetFile::follow(&path), scoreboard, Vec::new());
    Ok((stall, Start::Owner(advice), code))
}

fn close(
    mut console: Console,
    stall: &Stall,
    ended: Result<(), Stop>,
    farewell: &str,
) -> Result<(), Failure> {
    console.turn_page();
    if ended.is_ok() {
        // On one line, so that it can be copied.
        console.say_in(Tone::Strong, format!("The kiosk is closed. {farewell}"));
    }
    let ended = console.close(ended);
    session::close_scores(&mut stall.scoreboard.borrow_mut());
    match ended {
        // It has closed cleanly, even if nobody was reading its last words.
        Err(Stop::Signal(_)) => Ok(()),
        ended => Ok(ended?),
    }
}

fn stop_code() -> Result<StopCodeSource, Failure> {
    let environment = Environment::real();
    Ok(match terminal::variable("CARNIVAL_STOP_CODE") {
        Some(code) => StopCodeSource::Given(code.parse()?),
        None if environment.is_at_terminal() => {
            StopCodeSource::MadeUp(StopCode::made_from(SysRng.try_next_u64()?))
        }
        None if environment.input_is_terminal => return Err(Failure::NowhereToShowCode),
        None => StopCodeSource::None,
    })
}

/// The command that reads this kiosk's score file.
fn scores_command(options: &GameOptions) -> String {
    let flags = [("prizes", &options.prizes), ("scores", &options.scores)].into_iter().filter_map(
        |(flag, path)| {
            let path = text::path(path.as_ref()?);
            let quote = if path.contains(' ') { "\"" } else { "" };
            Some(format!(" --{flag} {quote}{path}{quote}"))
        },
    );
    flags.fold("carnival scores".to_owned(), |command, flag| command + &flag)
}

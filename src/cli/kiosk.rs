//! The `kiosk` and `prizes` commands, and the menu's `Run a stall`.

use rand::TryRng;
use rand::rngs::SysRng;

use super::arguments::{GameOptions, IDLE, KioskOptions};
use super::display::Environment;
use super::failure::{Failure, print};
use super::{session, setup};
use crate::console::{Console, Stop, Tone, terminal};
use crate::play::Game;
use crate::stall::import::sheet::Sheet;
use crate::stall::kiosk::{Kiosk, StopCode};
use crate::stall::owner::choose_fair;
use crate::stall::report::csv;
use crate::stall::stock::{Item, Setting};
use crate::stall::{FirstScreen, Stall, import};
use crate::text;

pub fn prizes() -> Result<(), Failure> {
    let rows = import::standard().items.into_iter().map(|Item { prize, purpose, .. }| {
        csv::row(&[prize.name(), prize.category(), &prize.grams().to_string(), "", purpose.word()])
    });
    print(&format!("name,kind,grams,stock,game\n{}", rows.collect::<String>()))
}

pub fn kiosk(options: &KioskOptions) -> Result<(), Failure> {
    let (console, sheet) = session::open_with_sheet(&options.game, true)?;
    serve(console, &sheet, stop_code()?, options)
}

pub(super) fn serve(
    mut console: Console,
    sheet: &Sheet,
    code: Option<StopCode>,
    KioskOptions { only, balloon, hop, game: options, stall: flags }: &KioskOptions,
) -> Result<(), Failure> {
    let balloon = setup::balloon(balloon, options.seed)?;
    // The game may be switched off, so only a board that suits no prizes at all is refused here.
    if options.are_prizes_known() {
        let check = |sheet: &Sheet| balloon.intro(&sheet.offers(balloon.kind()));
        check(sheet).or_else(|error| check(&Sheet::standard()).or(Err(error)))?;
    }
    let flagged: Vec<Box<dyn Game>> =
        vec![Box::new(balloon), Box::new(setup::hop(hop, options.seed)?)];
    let games = setup::all(flagged, options.seed)?;
    let settings = [
        flags.take.map(|take| Setting::Take(Some(take))),
        flags.visitors.map(|visitors| Setting::Visitors(Some(visitors))),
        options.easy.then_some(Setting::Easy(true)),
        only.map(|game| Setting::Games(Some(game))),
    ];
    let settings: Vec<Setting> = settings.into_iter().flatten().collect();
    let stall = session::open_stall(&mut console, games, settings, sheet, options)?;
    if let failed @ Err(_) = session::stock_up(&mut console, &stall, sheet) {
        return session::close_console(console, failed);
    }
    let farewell = format!("For the day's figures, run: {}", scores_command(options));
    run(console, Kiosk { stall, code, idle: flags.idle }, FirstScreen::Greeting, &farewell)
}

/// Runs a stall from the menu: the choice of a fair, and then the owner's screen.
pub(super) fn from_menu(mut console: Console) -> Result<(), Failure> {
    match set_up_in_folder(&mut console) {
        Ok((kiosk, first)) => run(console, kiosk, first, "Its count is kept for your next start."),
        Err(failure) => session::close_console(console, Err(failure)),
    }
}

fn set_up_in_folder(console: &mut Console) -> Result<(Kiosk, FirstScreen), Failure> {
    let code = stop_code()?;
    let (mut file, start) = loop {
        let (location, start) = choose_fair::choose(console)?;
        match session::open_fair(&location, console) {
            Err(Failure::Fair(error)) => console.notice(Tone::Bad, format!("Not opened: {error}.")),
            opened => break (opened?, start),
        }
    };
    choose_fair::prepare(&mut file)?;
    let stall = Stall::new(setup::all(Vec::new(), None)?, file, None, Vec::new());
    Ok((Kiosk { stall, code, idle: IDLE }, start))
}

/// Runs the kiosk and then says the `farewell`. Any way of closing it is a clean one.
fn run(
    mut console: Console,
    mut kiosk: Kiosk,
    first: FirstScreen,
    farewell: &str,
) -> Result<(), Failure> {
    let ended = kiosk.run(&mut console, first).or_else(|stop| match stop {
        Stop::Quit | Stop::Secret | Stop::InputEnded(_) | Stop::ReaderGone | Stop::Signal(_) => {
            Ok(())
        }
        failed => Err(failed),
    });
    console.turn_page();
    if ended.is_ok() {
        // The farewell stays on one line, so that its command can be copied.
        console.say_in(Tone::Strong, format!("The kiosk is closed. {farewell}"));
    }
    // If the file has gone, a notice follows that says where it is saved.
    let path = kiosk.stall.file.borrow().path.clone();
    if ended.is_ok() && console.is_at_keyboard() && path.exists() {
        console.say(format!("Your fair is {}", text::path(&path)));
    }
    let ended = console.close(ended);
    session::close_fair(&mut kiosk.stall.file.borrow_mut());
    match ended {
        // The kiosk has closed cleanly, even if nobody was reading its last words.
        Err(Stop::Signal(_)) => Ok(()),
        ended => Ok(ended?),
    }
}

fn stop_code() -> Result<Option<StopCode>, Failure> {
    let environment = Environment::real();
    Ok(match terminal::variable("CARNIVAL_STOP_CODE") {
        Some(code) => Some(code.parse()?),
        None if environment.is_at_terminal() => Some(StopCode::made_from(SysRng.try_next_u64()?)),
        None if environment.input_is_terminal => return Err(Failure::NowhereToShowCode),
        None => None,
    })
}

/// The command that reads this kiosk's fair.
fn scores_command(options: &GameOptions) -> String {
    let flags = [("prizes", &options.prizes), ("scores", &options.scores)].map(|(flag, path)| {
        let path = text::path(path.as_ref()?);
        let quoted = shlex::try_quote(&path).ok()?;
        // The command prompt of Windows knows no single quotes, and its names have no double ones.
        let quoted =
            if cfg!(windows) && quoted != path { format!("\"{path}\"") } else { quoted.into() };
        Some(format!(" --{flag} {quoted}"))
    });
    format!("carnival scores{}", flags.into_iter().flatten().collect::<String>())
}

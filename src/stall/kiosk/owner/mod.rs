//! The owner's screen, from which the whole day is run.

mod command;
mod questions;
mod screen;

use std::path::{self, Path};

use crate::console::{Console, Help, Mask, Prompt, Refusal, Silence, Stop, Tone};
use crate::stall::amend::{self, AmendError};
use crate::stall::day::Period;
use crate::stall::fair::{FairError, Visibility};
use crate::stall::import::{self, ImportError};
use crate::stall::settings::Setting;
use crate::stall::sheet::{Sheet, Source};
use crate::stall::stock::Edit;
use crate::stall::{Stall, check, export, report};
use crate::text;
use command::{Command, CommandError};
use screen::{Overview, Scrolled};

/// How the owner leaves the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    Open,
    Close,
}

/// What stands under the screen until the next line is typed.
type Reply = Vec<(Tone, String)>;

/// The screen of a stall that has just been started from the menu.
pub fn start(console: &mut Console, stall: &Stall, advice: Option<String>) -> Result<Leave, Stop> {
    let mut reply = if stall.sheet.is_some() { import(console, stall, None)? } else { Vec::new() };
    reply.extend(advice.map(|advice| (Tone::Good, advice)));
    run(console, stall, reply)
}

pub fn run(console: &mut Console, stall: &Stall, mut reply: Reply) -> Result<Leave, Stop> {
    let prompt = Prompt::new("the owner's line")
        .question("Owner: click, or type a line. Help lists them.")
        .mask(Mask::Trusted)
        .silence(Silence::Ends);
    console.set_help(Help::in_words(command::help()));
    console.repeat_instructions();
    let mut scrolled = Scrolled::default();
    loop {
        // A pause here could end with this screen in front of a visitor, so the greeting pauses.
        let Ok(overview) = Overview::of(stall, scrolled) else { return Ok(Leave::Open) };
        overview.show(console);
        for (tone, line) in &reply {
            console.notice(*tone, line);
        }
        let mut is_stale = || !Overview::of(stall, scrolled).is_ok_and(|now| now == overview);
        let Some(command) =
            console.ask_until_stale(&prompt, &mut is_stale, |line| Ok(line.parse()?))?
        else {
            console.turn_page();
            continue;
        };
        reply.clear();
        let file = || stall.file.borrow_mut();
        let good = |done: String| vec![(Tone::Good, done)];
        let amended = |amended: Result<String, AmendError>| match amended {
            Err(AmendError::UnknownTicket(number)) => {
                Err(CommandError::Ticket(number.to_string()).into())
            }
            Err(AmendError::Fair(error)) => Err(Refusal::from(error)),
            amended => Ok(good(amended?)),
        };
        let done: Result<Reply, Refusal> = match command {
            Command::Close => return Ok(Leave::Close),
            Command::Open => match open(stall) {
                Ok(()) => return Ok(Leave::Open),
                Err(refusal) => Err(refusal),
            },
            Command::Scroll(list, first) => {
                scrolled[list as usize] = first;
                continue;
            }
            Command::Set(setting) => set(stall, setting).map(good),
            Command::Left(prize, left) => {
                let edited = amend::edit(&mut file(), &stall.flags, &prize, &Edit::Left(left));
                amended(edited.map(|(it, _)| format!("{}: {}.", it.row.prize, it.left_in_words())))
            }
            Command::Void(number) => amended(amend::void(&mut file(), number)),
            Command::Hide(name) => {
                amended(amend::set_visibility(&mut file(), &name, Visibility::Hidden))
            }
            Command::Show(name) => {
                amended(amend::set_visibility(&mut file(), &name, Visibility::Shown))
            }
            Command::Import => {
                Ok(import(console, stall, Some("The fair has all that is on the sheet."))?)
            }
            Command::Save => save(stall),
        };
        match done {
            Ok(done) => reply = done,
            Err(error) if error.is::<FairError>() => {
                reply = vec![(Tone::Bad, format!("Not done: {error}."))];
            }
            Err(refusal) => console.refuse(refusal),
        }
    }
}

fn open(stall: &Stall) -> Result<(), Refusal> {
    let stock = stall.stock()?;
    check(&stall.games, stock.settings, |game| stock.offers(game))?;
    // The owner has seen what happened to the file, and need not be told again.
    stall.file.borrow_mut().notices.clear();
    Ok(())
}

fn set(stall: &Stall, setting: Setting) -> Result<String, Refusal> {
    let stock = stall.stock()?;
    let wanted = stock.settings.with(setting);
    // Without any prizes so far, fewer games may be just what lets the sheet in.
    if matches!(setting, Setting::Games(_)) && stock.has_list() {
        check(&stall.games, wanted, |game| stock.offers(game))?;
    }
    stall.file.borrow_mut().write(|fair| fair.set(setting))?;
    Ok(match (setting, stock.visitors) {
        _ if stall.stock()?.settings != wanted => {
            "That is kept for next time. For this run, the command that started the kiosk overrules it."
                .to_owned()
        }
        (Setting::Visitors(Some(expected)), so_far @ 1..) => {
            format!("That is {expected} over the whole fair, counting the {so_far} so far.")
        }
        _ => "That is set.".to_owned(),
    })
}

/// A sheet that cannot be imported leaves the fair's prizes as they are.
fn import(console: &mut Console, stall: &Stall, if_no_change: Option<&str>) -> Result<Reply, Stop> {
    let bad = |line: String| (Tone::Bad, line);
    let sheet = match read_sheet(stall) {
        Ok(sheet) => sheet,
        Err(error) => {
            let faults =
                format!("{error}\nThe sheet is not imported. Mend it, save it, and click Import.");
            return Ok(faults.lines().map(String::from).map(bad).collect());
        }
    };
    match import::run(console, &stall.file, &stall.flags, &sheet) {
        Ok(told) => {
            let told = told.or(if_no_change.map(String::from)).map(|told| (Tone::Good, told));
            Ok(sheet.notices.into_iter().map(bad).chain(told).collect())
        }
        Err(ImportError::Stopped(Stop::Quit)) => Ok(vec![bad("The sheet is not imported.".into())]),
        Err(ImportError::Stopped(stop)) => Err(stop),
        Err(error) => Ok(vec![bad(error.to_string())]),
    }
}

/// The sheet of this start or else the one imported last, if it suits the games.
fn read_sheet(stall: &Stall) -> Result<Sheet, Refusal> {
    let stock = stall.stock()?;
    let name = stall.file.borrow().name.clone();
    let last = stall.read(|fair, _| fair.source(&name))?.map(|it| it.path);
    let sheet =
        Sheet::read(&Source::at(stall.sheet.clone().or(last).ok_or(CommandError::NoSheet)?))?;
    check(&stall.games, stock.settings, |game| sheet.offers(game))?;
    Ok(sheet)
}

/// Saves the count and the tickets of the whole fair, beside the sheet or else the fair.
fn save(stall: &Stall) -> Result<Reply, Refusal> {
    let (count, tickets) = stall.read(|fair, stock| {
        Ok((report::stock_csv(&stock), report::tickets_csv(fair, Period::AllDays)?))
    })?;
    let mut file = stall.file.borrow_mut();
    let beside = path::absolute(stall.sheet.as_ref().unwrap_or(&file.name))?;
    let name = |path: &Path| text::path(Path::new(path.file_name().unwrap_or_default()));
    let (mut reply, mut saved, mut kept): (Reply, Vec<String>, String) = Default::default();
    for (ending, csv) in [("count.csv", count), ("tickets.csv", tickets)] {
        let wanted = beside.with_extension(ending);
        match export::save(&wanted, &csv, &mut file) {
            Ok(path) => {
                saved.push(name(&path));
                if path != wanted {
                    kept.extend([" Your ", &name(&wanted), " is left as it was."]);
                }
            }
            Err(cause) => {
                let remedy = "See that its folder is there and its disk has room, and save again.";
                reply.push((
                    Tone::Bad,
                    format!("{} is not saved: {cause}. {remedy}", name(&wanted)),
                ));
            }
        }
    }
    if !saved.is_empty() {
        let folder = text::path(beside.parent().unwrap_or(&beside));
        reply.push((Tone::Good, format!("Saved {} in {folder}.{kept}", saved.join(" and "))));
    }
    Ok(reply)
}

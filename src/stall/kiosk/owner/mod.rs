//! The owner's screen, from which the whole day is run.

mod command;
mod questions;
mod screen;

use std::path::{self, Path};

use crate::console::{Console, Help, Mask, Prompt, Refusal, Silence, Stop, Tone};
use crate::stall::scores::{Entry, Setting, amend};
use crate::stall::{Stall, export, report};
use crate::text::{self, Quote};
use command::{Command, CommandError};
use screen::{Overview, Scrolled};

/// How the owner leaves the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    Open,
    Close,
}

/// `reply` stands under the screen until a line is typed or the sheet changes.
pub fn run(
    console: &mut Console,
    stall: &mut Stall,
    mut reply: Option<String>,
) -> Result<Leave, Stop> {
    let prompt = Prompt::new("the owner's line")
        .question("Owner: click, or type a line. Help lists them.")
        .mask(Mask::SecretOrCommand(&command::WITH_NUMBER))
        .silence(Silence::Ends);
    console.set_help(Help::in_words(command::help()));
    console.repeat_instructions();
    let mut scrolled = Scrolled::default();
    loop {
        let overview = Overview::of(stall, scrolled);
        overview.show(console);
        if let Some(reply) = &reply {
            console.notice(Tone::Good, reply);
        }
        let sheet = stall.sheet.sheet().clone();
        let mut is_stale = || Overview::of(stall, scrolled) != overview;
        let Some(command) =
            console.ask_until_stale(&prompt, &mut is_stale, |line| Ok(line.parse()?))?
        else {
            reply.take_if(|_| *stall.sheet.sheet() != sheet);
            console.turn_page();
            continue;
        };
        reply = None;
        stall.refresh();
        let done = match command {
            Command::Close => return Ok(Leave::Close),
            Command::Open => match stall.check(stall.settings()) {
                Ok(()) => {
                    stall.dismiss_notices();
                    return Ok(Leave::Open);
                }
                Err(error) => Err(error.into()),
            },
            Command::Scroll(list, first) => {
                scrolled[list as usize] = first;
                continue;
            }
            Command::Set(setting) => set(stall, setting),
            Command::Left(prize, left) => match stall.sheet.sheet().row(&prize) {
                Some(row) => amend::recount(
                    &mut stall.scoreboard.borrow_mut(),
                    row.prize.name(),
                    row.stock,
                    left,
                )
                .map_err(Refusal::from),
                None => Err(CommandError::Prize(Quote::new(&console.masked(&prize))).into()),
            },
            Command::Void(number) if stall.ledger().ticket(number).is_none() => {
                Err(CommandError::Ticket(console.masked(&number.to_string())).into())
            }
            Command::Void(number) => {
                amend::void(&mut stall.scoreboard.borrow_mut(), number).map_err(Refusal::from)
            }
            Command::Hide(name) => {
                amend::hide(&mut stall.scoreboard.borrow_mut(), &name).map_err(Refusal::from)
            }
            Command::Show(name) => {
                amend::show(&mut stall.scoreboard.borrow_mut(), &name).map_err(Refusal::from)
            }
            Command::Save => {
                reply = save(console, stall);
                continue;
            }
        };
        match done {
            Ok(done) => reply = Some(done),
            Err(refusal) => console.refuse(refusal),
        }
    }
}

fn set(stall: &Stall, set: Setting) -> Result<String, Refusal> {
    let wanted = stall.settings().with(set);
    // Without a sheet in force, fewer games may be just what lets one in.
    if matches!(set, Setting::Games(_)) && !stall.sheet.sheet().rows.is_empty() {
        stall.check(wanted)?;
    }
    stall.scoreboard.borrow_mut().amend(|_| Some(Entry::Set { set }))?;
    Ok(match (set, stall.ledger().visitors) {
        _ if stall.settings() != wanted => {
            "That is kept for next time. For this run, the command that started the kiosk overrules it."
                .to_owned()
        }
        (Setting::Visitors(Some(expected)), so_far @ 1..) => {
            format!("That is {expected} over the whole fair, counting the {so_far} so far.")
        }
        _ => "That is set.".to_owned(),
    })
}

/// The count and the tickets of the whole event, beside the sheet or else the score file. Says what
/// could not be saved, and returns what is to be said of the rest.
fn save(console: &mut Console, stall: &Stall) -> Option<String> {
    let scoreboard = stall.scoreboard.borrow();
    let beside = stall.sheet.path().unwrap_or(scoreboard.file.path());
    let beside = path::absolute(beside).unwrap_or_else(|_| beside.to_owned());
    let reports = [
        ("count.csv", report::stock_csv(stall.stock(scoreboard.ledger()))),
        ("tickets.csv", report::tickets_csv(scoreboard.ledger().all_rounds())),
    ];
    let name = |path: &Path| text::path(Path::new(path.file_name().unwrap_or_default()));
    let (mut saved, mut kept): (Vec<String>, String) = Default::default();
    for (ending, csv) in reports {
        let wanted = beside.with_extension(ending);
        match export::save(&wanted, &csv, &scoreboard) {
            Ok(path) => {
                saved.push(name(&path));
                if path != wanted {
                    kept.extend([" Your ", &name(&wanted), " is left as it was."]);
                }
            }
            Err(cause) => {
                let remedy = "See that its folder is there and its disk has room, and save again.";
                console.notice(
                    Tone::Bad,
                    format!("{} is not saved: {cause}. {remedy}", name(&wanted)),
                );
            }
        }
    }
    let folder = text::path(beside.parent().unwrap_or(&beside));
    (!saved.is_empty()).then(|| format!("Saved {} in {folder}.{kept}", saved.join(" and ")))
}

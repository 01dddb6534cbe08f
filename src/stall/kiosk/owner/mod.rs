//! The owner's screen, from which a fair is set up and its day is run.

mod command;
mod form;
mod import;
mod list;
mod overview;
mod preview;
pub mod reply;
mod save;
mod screen;

use thiserror::Error;

use crate::console::{Console, Help, Prompt, Refusal, Stop, Tone};
use crate::picture::Button;
use crate::stall::amend::{self, AmendError};
use crate::stall::fair::FairError;
use crate::stall::settings::Setting;
use crate::stall::stock::{Edit, EditError, Stock};
use crate::stall::{Stall, pause};
use crate::text::{self, Quote, number};
use command::{Command, CommandError};
pub use import::{from_file, if_changed, look_over};
use overview::Overview;
use reply::{Reply, bad, good};
use screen::{NumberPage, Page};

/// How the owner leaves the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    Open,
    Try,
    Close,
}

#[derive(Debug, Error)]
#[error("{0} is not a number of visitors; type one like 250, or off")]
struct NotVisitors(Quote);

pub fn run(console: &mut Console, stall: &Stall, mut reply: Reply) -> Result<Leave, Stop> {
    console.set_help(Help::in_words(command::help()));
    console.repeat_instructions();
    // The last of the open pages lies on top.
    let mut pages: Vec<Page> = Vec::new();
    loop {
        let overview = match Overview::of(stall) {
            Ok(overview) => overview,
            // A pause here could end with this screen in front of a visitor, so the greeting pauses.
            Err(_) if console.is_locked() => return Ok(Leave::Open),
            Err(_) => pause::until(console, &[], || Overview::of(stall))?,
        };
        let stock = &overview.stock;
        pages.retain(|page| page.prize().is_none_or(|name| stock.item(name).is_some()));
        screen::show(console, &overview, pages.last());
        for (tone, line) in &reply {
            console.notice(*tone, line);
        }
        let is_counting = matches!(pages.last(), Some(Page::NewPrize(_)));
        let prompt = Prompt::for_owner("the owner's line").question(match pages.last() {
            Some(Page::NewPrize(name)) => {
                format!("How many of {name} do you have? Type the number, or unlimited.")
            }
            _ => "Owner: what next? Help lists what you can type.".to_owned(),
        });
        let mut is_stale = || !Overview::of(stall).is_ok_and(|now| now == overview);
        let read = |line: &str| Command::read(line, stock, pages.last().and_then(Page::prize));
        let Some(command) = console.ask_until_stale(&prompt, &mut is_stale, read)? else {
            console.turn_page();
            continue;
        };
        let turned = turn(pages.clone(), &command, stock);
        let file = || stall.file.borrow_mut();
        let done: Result<Reply, Refusal> = match command {
            Command::Close => return Ok(Leave::Close),
            Command::Open | Command::Try if stall.check(stock).is_err() => {
                Ok(bad(&"Not yet. Add prizes, or choose other games."))
            }
            Command::Try => return Ok(Leave::Try),
            Command::Open if !stock.needs_pacing_decided() => return Ok(open(stall)),
            Command::Open => {
                match ask_visitors(console)?.map(|answer| pace(console, stall, answer)) {
                    Some(Ok(())) => return Ok(open(stall)),
                    Some(Err(refusal)) => Err(refusal),
                    None => Ok(Reply::new()),
                }
            }
            Command::Find(part) if stock.found(&part).next().is_none() => {
                Err(EditError::UnknownPrize(Quote::new(&part)).into())
            }
            Command::List(..) | Command::Find(_) | Command::Back => Ok(Reply::new()),
            Command::Set(setting) => set(stall, setting).map(good),
            Command::Edit(prize, edit) => change(stall, &prize, &edit, is_counting),
            Command::Void(number) => amend::void(&mut file(), number).map(good).map_err(refusal),
            Command::Issue(number, swap) => {
                amend::issue(&mut file(), number, swap.as_ref()).map(good).map_err(refusal)
            }
            Command::Name(name, visibility) => {
                amend::set_visibility(&mut file(), &name, visibility).map(good).map_err(refusal)
            }
            Command::Import(path) => Ok(from_file(console, stall, path.as_deref())?),
            Command::Save => save::save(stall),
        };
        reply.clear();
        match done {
            Ok(done) => (reply, pages) = (done, turned),
            Err(error) if error.is::<FairError>() => reply = bad(&format!("Not done: {error}.")),
            Err(refusal) => console.refuse(refusal),
        }
    }
}

/// The pages that are open once a command has been carried out.
fn turn(mut pages: Vec<Page>, command: &Command, stock: &Stock) -> Vec<Page> {
    let had_prize = pages.pop_if(|page| page.prize().is_some()).is_some();
    match command {
        Command::List(listing, first) => pages = vec![Page::List(*listing, *first)],
        Command::Find(name) if stock.item(name).is_some() => pages.push(Page::Prize(name.clone())),
        Command::Find(part) => pages = vec![Page::Found(part.clone())],
        Command::Edit(name, Edit::Add) if stock.known(name).is_some() => {
            pages.push(Page::Prize(name.clone()));
        }
        Command::Edit(name, Edit::Add) => pages.push(Page::NewPrize(name.clone())),
        Command::Edit(_, Edit::Rename(name)) | Command::Edit(name, _) if had_prize => {
            pages.push(Page::Prize(name.clone()));
        }
        Command::Back if had_prize => {}
        Command::Edit(..) | Command::Void(_) | Command::Issue(..) | Command::Name(..) => {}
        _ => pages.clear(),
    }
    pages
}

fn refusal(error: AmendError) -> Refusal {
    match error {
        AmendError::UnknownTicket(number) => CommandError::Ticket(number).into(),
        AmendError::Fair(error) => error.into(),
        error => error.into(),
    }
}

/// Edits a prize. If it `is_new`, its first count ends no pacing that the owner has seen.
fn change(stall: &Stall, prize: &str, edit: &Edit, is_new: bool) -> Result<Reply, Refusal> {
    let (item, warning) = amend::edit(&mut stall.file.borrow_mut(), &stall.flags, prize, edit)?;
    let name = &item.prize;
    let done = match edit {
        Edit::Add => format!("{name} is added."),
        Edit::Remove => format!("{name} is removed. Add it again to get it back with its count."),
        Edit::Rename(_) => format!(
            "It is now called {name}, on earlier tickets too. Its picture goes by its name."
        ),
        Edit::Left(_) => format!("{name}: {}.", item.left_in_words()),
        Edit::Kind(_) | Edit::Grams(_) | Edit::Game(_) => "That is set.".to_owned(),
    };
    Ok(good(done).into_iter().chain(warning.iter().filter(|_| !is_new).flat_map(bad)).collect())
}

fn open(stall: &Stall) -> Leave {
    // The owner has seen what happened to the file, and need not be told again.
    stall.file.borrow_mut().notices.clear();
    Leave::Open
}

/// Sets the pacing, and gives any warning about it at once, since the stall opens next.
fn pace(console: &mut Console, stall: &Stall, answer: Setting) -> Result<(), Refusal> {
    set(stall, answer)?;
    if let Some(warning) = stall.stock()?.outlook() {
        console.notice(Tone::Bad, format!("Notice: {warning}"));
    }
    Ok(())
}

/// Asks how many visitors are expected, and returns `None` if the owner goes back.
fn ask_visitors(console: &mut Console) -> Result<Option<Setting>, Stop> {
    const QUESTION: &str = "How many visitors do you expect over the whole fair?";
    let others = vec![Button::other("Don't hold any back", "off"), Button::other("Back", "back")];
    let prompt = Prompt::for_owner("a number of visitors").hint(QUESTION);
    let prompt = prompt
        .hint("Type off if you don't want to hold any back, or back.")
        .question("Give your best guess. Scarce prizes then come into play bit by bit.");
    console.show(NumberPage(QUESTION, None, others));
    console.ask(&prompt, |line| match line.to_lowercase().trim_start_matches("visitors ") {
        "back" => Ok(None),
        off if text::is_one_of(off, &["off", "don't hold any back"]) => {
            Ok(Some(Setting::Visitors(None)))
        }
        count => {
            let count = number::parse(count).map_err(|_| NotVisitors(Quote::new(line)))?;
            Ok(Some(Setting::Visitors(Some(count))))
        }
    })
}

fn set(stall: &Stall, setting: Setting) -> Result<String, Refusal> {
    stall.file.borrow_mut().write(|fair| fair.set(setting))?;
    let stock = stall.stock()?;
    Ok(match (setting, stock.visitors) {
        _ if stock.settings.with(setting) != stock.settings => {
            "That is kept for next time. For this run, the command that started the kiosk overrules it."
                .to_owned()
        }
        (Setting::Visitors(Some(expected)), so_far @ 1..) => {
            format!("That is {expected} over the whole fair, counting the {so_far} so far.")
        }
        _ => "That is set.".to_owned(),
    })
}

//! What the owner meets: the choice of a fair, their pages and commands, and the preview of an
//! import.

pub mod amend;
mod browse;
mod choice;
pub mod choose_fair;
mod command;
mod import;
mod open_stall;
mod page;
pub mod reply;
mod save;

use crate::console::{Console, Prompt, QuitButton, Refusal, Stop, Tone};
use crate::stall::fair::FairError;
use crate::stall::stock::{Edit, EditError, Left, Setting, Stock};
use crate::stall::{FirstScreen, Stall};
use crate::text::Quote;
use amend::AmendError;
use command::{CommandError, OwnerCommand};
pub use import::{ImportError, import_sheet, look_over, open_sheet};
use page::overview::Overview;
use page::{HowMany, Listing, OwnerPage, screen};
use reply::{Reply, bad, good};

/// How the owner leaves the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    Open,
    Try,
    Close,
}

#[derive(Default)]
pub struct OwnerScreen {
    /// The pages that are open, of which the last is in view.
    pages: Vec<OwnerPage>,
    pub reply: Reply,
}

impl OwnerScreen {
    /// The screen of a fair that was just chosen, once any import that is due has been offered.
    pub fn first(console: &mut Console, stall: &Stall, first: FirstScreen) -> Result<Self, Stop> {
        let reply = match first {
            FirstScreen::New { imports: true } => import::from_file(console, stall, None)?,
            _ => import::if_changed(console, stall)?,
        };
        let mut pages: Vec<OwnerPage> = Vec::new();
        if let FirstScreen::New { .. } = first {
            let is_empty = stall.stock().is_ok_and(|stock| stock.items.is_empty());
            pages.extend(
                is_empty.then_some(OwnerPage::Adding).into_iter().chain([OwnerPage::Settings]),
            );
        }
        Ok(Self { pages, reply })
    }

    pub fn overview(&self, stall: &Stall) -> Result<Overview, FairError> {
        Overview::of(stall, self.pages.last())
    }

    /// Shows the page in view and carries out one line. Returns how the owner leaves, if they do.
    pub fn take_line(
        &mut self,
        console: &mut Console,
        stall: &Stall,
        overview: &Overview,
    ) -> Result<Option<Leave>, Stop> {
        let Self { pages, reply } = self;
        let stock = &overview.stock;
        pages.retain(|page| page.prize().is_none_or(|name| stock.item(name).is_some()));
        let page = pages.last();
        let question = screen::show(console, overview, page);
        for notice in &overview.notices {
            console.notice(Tone::Bad, format!("Notice: {notice}"));
        }
        for (tone, line) in &*reply {
            console.notice(*tone, line);
        }
        let prompt = Prompt::for_owner("the owner's line")
            .question(question)
            .quit(QuitButton::Hidden)
            .help(page::help(page));
        let mut is_stale = || !Overview::of(stall, page).is_ok_and(|now| now == *overview);
        let read = |line: &str| OwnerCommand::read(line, stock, page);
        let Some(command) = console.ask_until_stale(&prompt, &mut is_stale, read)? else {
            console.turn_page();
            return Ok(None);
        };
        let turned = turn(pages.clone(), &command, stock);
        let file = || stall.file.borrow_mut();
        let done: Result<Reply, Refusal> = match command {
            OwnerCommand::Close if page.is_some_and(OwnerPage::is_report) => {
                return Ok(Some(Leave::Close));
            }
            OwnerCommand::Close => {
                Ok(good("The stall is not closed yet. Save keeps this for your committee."))
            }
            OwnerCommand::Open | OwnerCommand::Try
                if super::check(&stall.games, stock).is_err() =>
            {
                Ok(bad(&"Not yet. Add prizes, or choose other games under Settings."))
            }
            OwnerCommand::Try => return Ok(Some(Leave::Try)),
            OwnerCommand::Open => match open_stall::ask(console, stall, stock) {
                Err(Stop::Quit) => Ok(Reply::new()),
                Ok(Ok(true)) => {
                    // The owner has seen what happened to the file, and need not be told again.
                    file().notices.clear();
                    return Ok(Some(Leave::Open));
                }
                asked => asked?.map(|_| Reply::new()),
            },
            OwnerCommand::Show(page) => check(stall, overview, &page).map(|()| Reply::new()),
            OwnerCommand::Back => Ok(Reply::new()),
            OwnerCommand::Set(setting) => set(stall, setting).map(good),
            OwnerCommand::Add(prize, left) => {
                change(stall, &prize, &Edit::Add, true).and_then(|added| {
                    left.map_or(Ok(added), |left| change(stall, &prize, &Edit::Left(left), true))
                })
            }
            OwnerCommand::Edit(prize, edit) => change(
                stall,
                &prize,
                &edit,
                matches!(page, Some(OwnerPage::Count(_, HowMany::OfNewPrize))),
            ),
            OwnerCommand::Void(number) => {
                amend::void(&mut file(), number).map(good).map_err(refusal)
            }
            OwnerCommand::VoidUnseen => {
                amend::void_unseen(&mut file()).map(good).map_err(Refusal::from)
            }
            OwnerCommand::Issue(number, swap) => {
                amend::issue(&mut file(), number, swap.as_ref()).map(good).map_err(refusal)
            }
            OwnerCommand::Name(name, visibility) => {
                amend::set_visibility(&mut file(), &name, visibility).map(good).map_err(refusal)
            }
            OwnerCommand::Import(path) => Ok(import::from_file(console, stall, path.as_deref())?),
            OwnerCommand::Save => save::save(stall),
        };
        reply.clear();
        match done {
            Ok(done) => (*reply, *pages) = (done, turned),
            Err(error) if error.is::<FairError>() => *reply = bad(&format!("Not done: {error}.")),
            Err(refusal) => console.refuse(refusal),
        }
        Ok(None)
    }
}

/// Returns the stack of open pages as it will be if this `command` succeeds.
fn turn(mut pages: Vec<OwnerPage>, command: &OwnerCommand, stock: &Stock) -> Vec<OwnerPage> {
    match (command, pages.last_mut()) {
        (OwnerCommand::Back, _) => drop(pages.pop()),
        (
            &OwnerCommand::Show(OwnerPage::List(Listing::Prizes, row)),
            Some(OwnerPage::Swap { first, .. }),
        ) => {
            *first = row;
        }
        (OwnerCommand::Show(page), _) => page.clone().open(&mut pages),
        (OwnerCommand::Close, _) => OwnerPage::List(Listing::Report, 0).open(&mut pages),
        (OwnerCommand::Add(name, None), _) if stock.known(name).is_some() => {
            OwnerPage::Prize(name.clone()).open(&mut pages);
        }
        (OwnerCommand::Add(name, left), _) => {
            pages = vec![OwnerPage::Adding];
            pages.extend(
                left.is_none().then(|| OwnerPage::Count(name.clone(), HowMany::OfNewPrize)),
            );
        }
        (
            OwnerCommand::Edit(_, Edit::Rename(name)) | OwnerCommand::Edit(name, _),
            Some(OwnerPage::Prize(shown)),
        ) => {
            shown.clone_from(name);
        }
        (
            &(OwnerCommand::Void(number) | OwnerCommand::Issue(number, _)),
            Some(OwnerPage::Ticket(_) | OwnerPage::Swap { .. }),
        ) => {
            OwnerPage::Ticket(number).open(&mut pages);
        }
        (OwnerCommand::Import(_) | OwnerCommand::Open, _) => pages.clear(),
        _ => pages.retain(|page| !page.is_question()),
    }
    pages
}

/// Refuses a page that would have nothing on it.
fn check(stall: &Stall, overview: &Overview, page: &OwnerPage) -> Result<(), Refusal> {
    match (page, page.ticket()) {
        (OwnerPage::Found(Listing::Prizes, part), _)
            if overview.found(Listing::Prizes, part).rows.is_empty() =>
        {
            Err(EditError::UnknownPrize(Quote::new(part)).into())
        }
        (_, Some(number)) if stall.read(|fair, _| fair.ticket(number))?.is_none() => {
            Err(CommandError::Ticket(number).into())
        }
        _ => Ok(()),
    }
}

fn refusal(error: AmendError) -> Refusal {
    match error {
        AmendError::UnknownTicket(number) => CommandError::Ticket(number).into(),
        AmendError::Fair(error) => error.into(),
        error => error.into(),
    }
}

/// Edits a prize. If it `is_new`, there is no warning that it is no longer held back.
fn change(stall: &Stall, prize: &str, edit: &Edit, is_new: bool) -> Result<Reply, Refusal> {
    let (item, warning) = amend::edit(&mut stall.file.borrow_mut(), &stall.flags, prize, edit)?;
    let (name, left) = (&item.prize, item.left_in_words());
    let done = match edit {
        Edit::Add if item.left().is_some() => format!("{name} is back as it was, with {left}."),
        Edit::Add => format!("{name} is added."),
        Edit::Remove => format!("{name} is removed. Add it again to get it back with its count."),
        Edit::Rename(_) => format!(
            "It is now called {name}, on earlier tickets too. Its picture goes by its name."
        ),
        Edit::Left(Left::More(more)) => format!("{more} more brought. {name}: {left}."),
        Edit::Left(Left::Fewer(fewer)) => format!("{fewer} broken or lost. {name}: {left}."),
        Edit::Left(_) => format!("{name}: {left}."),
        Edit::Kind(_) | Edit::Grams(_) | Edit::Game(_) => "That is set.".to_owned(),
    };
    Ok(good(done).into_iter().chain(warning.iter().filter(|_| !is_new).flat_map(bad)).collect())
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

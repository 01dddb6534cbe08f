//! What the owner is asked before the visitors are let in.

use thiserror::Error;

use super::choice::MultipleChoice;
use super::page;
use super::page::screen::NumberPage;
use crate::console::{Console, Prompt, Refusal, Stop, Tone};
use crate::picture::Button;
use crate::stall::Stall;
use crate::stall::stock::{Setting, Stock};
use crate::text::{self, Quote, number};

#[derive(Debug, Error)]
#[error("{0} is not a number of visitors; type one like 250, or off")]
struct NotVisitors(Quote);

/// Returns whether the stall is to open.
pub fn ask(
    console: &mut Console,
    stall: &Stall,
    stock: &Stock,
) -> Result<Result<bool, Refusal>, Stop> {
    let mut paced = stock.clone();
    if stock.needs_pacing_decided() {
        let Some(answer) = ask_visitors(console)? else { return Ok(Ok(false)) };
        if let Err(error) = stall.file.borrow_mut().write(|fair| fair.set(answer)) {
            return Ok(Err(error.into()));
        }
        paced.settings = stock.settings.with(answer);
    }
    if let Some(shortfall) = paced.shortfall() {
        return ask_anyway(console, &shortfall).map(Ok);
    } else if let Some(warning) = paced.outlook().filter(|_| paced != *stock) {
        console.notice(Tone::Bad, format!("Notice: {warning}"));
    }
    Ok(Ok(true))
}

/// Asks how many visitors are expected, and returns `None` if the owner goes back.
fn ask_visitors(console: &mut Console) -> Result<Option<Setting>, Stop> {
    const QUESTION: &str = "How many visitors do you expect over the whole fair?";
    let others = vec![Button::other("Don't hold any back", "off"), Button::other("Back", "back")];
    let prompt = Prompt::for_owner("a number of visitors").hint(QUESTION).help(page::help(None));
    let prompt = prompt
        .hint("Type off if you don't want to hold any back, or back.")
        .question("Give your best guess. Scarce prizes then come into play bit by bit.");
    console.show(NumberPage(QUESTION.to_owned(), None, others));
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

fn ask_anyway(console: &mut Console, shortfall: &str) -> Result<bool, Stop> {
    let choice = MultipleChoice {
        title: "Open?",
        question: format!("{shortfall} Once it is empty, play is for points only."),
        choices: ["Yes, open anyway", "No, go back"].map(String::from).into(),
        help: &["Click No to add prizes, or to expect fewer visitors under Settings."],
        ..MultipleChoice::default()
    };
    Ok(choice.ask(console, "yes or no")? == 0)
}

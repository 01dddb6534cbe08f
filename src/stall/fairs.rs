//! `Run a stall`: choosing one of the folder's fairs, or beginning a new one.

use std::path::{Path, PathBuf};

use thiserror::Error;

use super::choice::{Choice, UnknownChoice};
use super::fair::{Fair, FairError, FairFile};
use super::folder::{self, FoundFair};
use super::location::Location;
use super::stock::{Count, Item, Stock};
use super::{day, files, import, kiosk};
use crate::console::{Blank, Console, Help, Prompt, Stop, Tone};
use crate::picture::palette::{GOLD, PANEL, WHITE};
use crate::picture::{Button, Fill, Frame, Length, Rect, Scene, layout, stage};
use crate::text::{self, Quote};

/// The most characters in a fair's name. With four bytes to each, it still fits a file's name.
const LONGEST_NAME: usize = 50;

/// The characters that one system or another refuses in a file's name.
const NOT_IN_FILE_NAMES: &str = r#"/\:*?"<>|"#;

const NAME_QUESTION: &str = "What is your fair called?";

const HELP: [&str; 3] = [
    "A fair has your prizes, your settings, and the count of all that has gone out.",
    "On a second day, choose the same fair, and its count goes on.",
    "For another event, begin a new one. It can start with what an earlier fair has left.",
];

#[derive(Debug, Error)]
enum NameError {
    #[error("there is a fair called {0} already; choose another name")]
    Taken(String),
    #[error("a fair's name has from 1 to 50 characters; type another")]
    Length,
}

pub fn choose(console: &mut Console) -> Result<(Location, kiosk::Start), Stop> {
    console.set_help(Help::in_words(HELP.map(String::from).into()));
    loop {
        let fairs = folder::fairs();
        if !fairs.is_empty()
            && let Some(found) = ask_fair(console, &fairs)?
        {
            return Ok((found.location.clone(), kiosk::Start::Owner));
        }
        let Some(path) = ask_name(console, &fairs)? else { continue };
        let Some(start) = ask_start(console, &fairs)? else { continue };
        match create(&path, start) {
            Ok(location) => {
                return Ok((location, kiosk::Start::New { imports: matches!(start, Start::File) }));
            }
            Err(error) => console.notice(Tone::Bad, format!("Not done: {error}.")),
        }
    }
}

/// Asks which fair to run, and returns `None` if the owner wants a new one.
fn ask_fair<'fairs>(
    console: &mut Console,
    fairs: &'fairs [FoundFair],
) -> Result<Option<&'fairs FoundFair>, Stop> {
    let choice = Choice {
        title: "Run a stall",
        question: "Choose a fair".to_owned(),
        choices: fairs.iter().map(FoundFair::label).collect(),
        has_default: true,
        buttons: vec![Button::other("New fair", "new")],
        help: &HELP,
    };
    choice.ask_or(console, "a fair", |line, index| {
        let named = fairs.iter().find(|found| found.name().eq_ignore_ascii_case(line));
        match index.map(|index| &fairs[index]).or(named) {
            _ if text::is_one_of(line, &["new", "new fair"]) => Ok(None),
            None => Err(UnknownChoice(Quote::new(line)).into()),
            found => Ok(found),
        }
    })
}

/// Returns the path of the new fair's file, unless the owner goes back.
fn ask_name(console: &mut Console, fairs: &[FoundFair]) -> Result<Option<PathBuf>, Stop> {
    let usual = format!("Fair {}", day::today());
    let usual =
        files::first_like(usual.as_ref(), |name| file_for(&text::path(name), fairs).is_ok());
    let usual = text::path(&usual);
    let button =
        Button { once_typed: Some("Next"), ..Button::main(&format!("Call it {usual}"), "") };
    let mut prompt = Prompt::new("a name for the fair")
        .hint(NAME_QUESTION)
        .question("Type its name, and hit Enter.")
        .hint(format!("Enter alone calls it {usual}."))
        .blank(Blank::Taken)
        .button(button);
    if !fairs.is_empty() {
        prompt = prompt.button(Button::other("Back", "back"));
    }
    console.show(NamePage);
    console.ask(&prompt, |line| match line {
        _ if line.eq_ignore_ascii_case("back") => Ok(None),
        "" => Ok(Some(file_for(&usual, fairs)?)),
        name => Ok(Some(file_for(name, fairs)?)),
    })
}

fn file_for(name: &str, fairs: &[FoundFair]) -> Result<PathBuf, NameError> {
    let name = name.replace(|c| NOT_IN_FILE_NAMES.contains(c) || text::is_control(c), "-");
    // The list of fairs leaves out names that start like a hidden file's.
    let name = name.trim_start_matches(['.', '~', ' ']);
    let path = PathBuf::from(format!("{name}.carnival"));
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        Err(NameError::Length)
    } else if !files::is_free(&path)
        || fairs.iter().any(|it| it.name().to_lowercase() == name.to_lowercase())
    {
        Err(NameError::Taken(name.to_owned()))
    } else {
        Ok(path)
    }
}

struct NamePage;

impl Scene for NamePage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = stage::titled(stage::open_area(area));
        let [question, field] = layout::rows(layout::middle(below, 60, 6), [Length(2), Fill(1)]);
        frame.backdrop();
        frame.headline(title, "New fair", GOLD);
        frame.paragraph(question, NAME_QUESTION, WHITE);
        frame.panel(field, PANEL);
        frame.text(layout::from_row(field, 2), &format!("{}_", frame.pointer.masked), GOLD);
    }
}

/// Where a new fair's prizes come from.
#[derive(Clone, Copy)]
enum Start<'fairs> {
    Empty,
    File,
    Standard,
    Leftovers(&'fairs FoundFair),
}

/// Asks where a new fair's prizes come from, and returns `None` if the owner goes back.
fn ask_start<'fairs>(
    console: &mut Console,
    fairs: &'fairs [FoundFair],
) -> Result<Option<Start<'fairs>>, Stop> {
    let starts = [
        (Start::Empty, "Start empty, and type them in"),
        (Start::File, "From my own list, in a spreadsheet file"),
        (Start::Standard, "The standard prizes"),
    ];
    let leftovers =
        fairs.iter().map(|it| (Start::Leftovers(it), format!("What is left of {}", it.name())));
    let starts =
        starts.map(|(start, label)| (start, label.to_owned())).into_iter().chain(leftovers);
    let (starts, choices): (Vec<Start>, Vec<String>) = starts.unzip();
    let choice = Choice {
        title: "New fair",
        question: "Where do its prizes come from?".to_owned(),
        choices,
        buttons: vec![Button::other("Back", "back")],
        help: &HELP,
        ..Choice::default()
    };
    choice.ask_or(console, "the first prizes", |line, index| match index {
        _ if line.eq_ignore_ascii_case("back") => Ok(None),
        index => Ok(Some(starts[index.ok_or(UnknownChoice(Quote::new(line)))?])),
    })
}

fn create(path: &Path, start: Start) -> Result<Location, FairError> {
    let empty = Stock { is_chosen: true, ..Stock::default() };
    let stock = match start {
        Start::Empty | Start::File => empty,
        Start::Standard => import::standard(),
        Start::Leftovers(other) => {
            let other = other.stock()?;
            let left = other.listed().filter(|item| item.left() != Some(0)).enumerate();
            let items = left.map(|(place, it)| Item {
                prize: it.prize.clone(),
                purpose: it.purpose,
                count: Count { brought: it.left(), ..Count::default() },
                place: Some(place),
                ..Item::named(it.prize.name())
            });
            Stock { items: items.collect(), settings: other.settings, ..empty }
        }
    };
    let made = Fair::in_memory().and_then(|fair| {
        fair.save_prizes(&stock)?;
        if let Start::Leftovers(_) = start {
            fair.save_settings(stock.settings)?;
        }
        FairFile::create(path, &fair)
    });
    made.map_err(|cause| cause.at(path))?;
    Ok(Location::named(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn any_name_makes_a_file_of_this_folder_that_the_list_shows() {
        let file =
            |name: &str| file_for(name, &[]).map(|it| text::path(&it)).map_err(|it| it.to_string());
        assert_eq!(file("../Fair 24/12: St. Mary").unwrap(), "-Fair 24-12- St. Mary.carnival");
        for name in ["...", &"x".repeat(51)] {
            assert_eq!(
                file(name).unwrap_err(),
                "a fair's name has from 1 to 50 characters; type another"
            );
        }
    }

    #[test]
    fn the_name_shows_as_it_is_typed() {
        assert_scene("new-fair", &NamePage, &["Next"], "Summer 2027");
    }
}

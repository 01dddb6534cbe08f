//! `Run a stall`: choosing one of a folder's fairs, or beginning a new one.

mod found;

use std::path::{Path, PathBuf};

use thiserror::Error;

use super::browse;
use super::choice::{ELSEWHERE, MultipleChoice, UnknownChoice};
use crate::console::{Blank, Console, Help, Prompt, Refusal, Stop, Tone};
use crate::picture::palette::{GOLD, PANEL, WHITE};
use crate::picture::{Button, Fill, Frame, Length, Rect, Scene, layout, stage};
use crate::stall::fair::{Fair, FairFile, Location, location};
use crate::stall::stock::{Count, Item, Stock};
use crate::stall::{FirstScreen, day, disk, import};
use crate::text::{self, Quote};
use found::FoundFair;
pub use found::prepare;

/// The most characters in a fair's name. With four bytes to each, it still fits a file's name.
const LONGEST_NAME: usize = 50;

/// The characters that one system or another refuses in a file's name.
const NOT_IN_FILE_NAMES: &str = r#"/\:*?"<>|"#;

const NAME_QUESTION: &str = "What is your fair called?";

const HELP: [&str; 3] = [
    "A fair has your prizes, your settings, and the count of all that has gone out.",
    "On a second day, choose the same fair, and its count goes on. If it is in another folder, drag it onto this window or type its path.",
    "For another event, begin a new one. It can start with what an earlier fair has left.",
];

#[derive(Debug, Error)]
enum FairNameError {
    #[error("there is a fair called {0} already; choose another name")]
    Taken(String),
    #[error("a fair's name has from 1 to 50 characters; type another")]
    Length,
    #[error("{0} is no fair and no folder; drag a fair here, or begin another")]
    NoFair(String),
    #[error(
        "someone else has just begun a fair called {0}; choose it to share it, or begin another"
    )]
    Overtaken(String),
}

/// What the owner answers when asked for a fair.
enum FairAnswer {
    Fair(Location),
    Folder(PathBuf),
    /// The owner wants a new fair, and may have named its file.
    New(Option<PathBuf>),
}

pub fn choose(console: &mut Console) -> Result<(Location, FirstScreen), Stop> {
    let mut folder = PathBuf::new();
    loop {
        let fairs = found::fairs(&folder);
        let mut answer = if fairs.is_empty() {
            FairAnswer::New(None)
        } else {
            ask_fair(console, &folder, &fairs)?
        };
        if let FairAnswer::New(None) = answer {
            answer = ask_name(console, &folder, &fairs)?;
        }
        match answer {
            FairAnswer::Fair(location) => return Ok((location, FirstScreen::Owner)),
            FairAnswer::Folder(other) => folder = other,
            FairAnswer::New(None) => {}
            FairAnswer::New(Some(path)) => {
                let Some(start) = ask_start(console, &fairs)? else { continue };
                let imports = matches!(start, FirstPrizes::File);
                match create(&path, start) {
                    Ok(()) => return Ok((Location::named(&path), FirstScreen::New { imports })),
                    Err(error) => console.notice(Tone::Bad, format!("Not done: {error}.")),
                }
            }
        }
    }
}

fn ask_fair(console: &mut Console, folder: &Path, fairs: &[FoundFair]) -> Result<FairAnswer, Stop> {
    let choice = MultipleChoice {
        title: "Run a stall",
        question: format!("Choose a fair in {}", browse::folder_name(folder)),
        choices: fairs.iter().map(FoundFair::label).collect(),
        otherwise: ELSEWHERE,
        has_default: true,
        buttons: [Button::other("New fair", "new")].into_iter().chain(downloads(folder)).collect(),
        help: &HELP,
    };
    choice.ask_or(console, "a fair", |line, index| {
        let named = fairs.iter().find(|found| found.name().eq_ignore_ascii_case(line));
        match index.map(|index| &fairs[index]).or(named) {
            _ if text::is_one_of(line, &["new", "new fair"]) => Ok(FairAnswer::New(None)),
            Some(found) => Ok(FairAnswer::Fair(found.location.clone())),
            None => Ok(read_path(line).ok_or(UnknownChoice(Quote::new(line)))??),
        }
    })
}

fn ask_name(console: &mut Console, folder: &Path, fairs: &[FoundFair]) -> Result<FairAnswer, Stop> {
    let file_for = |name: &str| file_for(name, folder, fairs);
    let usual = format!("Fair {}", day::today());
    let usual = disk::first_like(usual.as_ref(), |name| file_for(&text::path(name)).is_ok());
    let (usual, place) = (text::path(&usual), browse::folder_name(folder));
    let button =
        Button { once_typed: Some("Next"), ..Button::main(&format!("Call it {usual}"), "") };
    let place = match fairs {
        [] => format!("There is no fair in {place}. {ELSEWHERE} Or begin a new one."),
        _ => format!("It will be kept in {place}"),
    };
    let mut prompt = Prompt::new("a name for the fair")
        .hint(NAME_QUESTION)
        .question("Type its name, and hit Enter.")
        .hint(format!("Enter alone calls it {usual}."))
        .blank(Blank::Taken)
        .button(button)
        .help(Help::in_words(&HELP));
    prompt = downloads(folder)
        .into_iter()
        .filter(|_| fairs.is_empty())
        .fold(prompt, Prompt::button_and_hint);
    if !fairs.is_empty() || folder != Path::new("") {
        prompt = prompt.button(Button::other("Back", "back"));
    }
    console.hint(&place);
    console.show(NamePage(place));
    console.ask(&prompt, |line| match line {
        _ if line.eq_ignore_ascii_case("back") && fairs.is_empty() => {
            Ok(FairAnswer::Folder(PathBuf::new()))
        }
        _ if line.eq_ignore_ascii_case("back") => Ok(FairAnswer::New(None)),
        "" => Ok(FairAnswer::New(Some(file_for(&usual)?))),
        name => Ok(read_path(name).unwrap_or_else(|| Ok(FairAnswer::New(Some(file_for(name)?))))?),
    })
}

/// A fair that someone has sent is most likely among the downloads.
fn downloads(listed: &Path) -> Option<Button> {
    let folder = browse::typed_path("~/Downloads");
    (folder.is_dir() && folder != listed).then(|| Button::other("Look in Downloads", "~/Downloads"))
}

/// Reads a line that is meant as a path. One word is not, though a folder may have that name.
fn read_path(line: &str) -> Option<Result<FairAnswer, FairNameError>> {
    let path = browse::typed_path(line);
    let is_meant = path.has_root()
        || line.starts_with("~/")
        || line.starts_with("file:")
        || line.ends_with(".carnival");
    if found::is_fair(&path) {
        Some(Ok(FairAnswer::Fair(Location::named(&path))))
    } else if path.is_dir() && (is_meant || line.contains(['/', '\\']) || line == "..") {
        Some(Ok(FairAnswer::Folder(path)))
    } else {
        is_meant.then(|| Err(FairNameError::NoFair(text::path(&path))))
    }
}

fn file_for(name: &str, folder: &Path, fairs: &[FoundFair]) -> Result<PathBuf, FairNameError> {
    let name = name.replace(|c| NOT_IN_FILE_NAMES.contains(c) || text::is_control(c), "-");
    // The list of fairs leaves out names that start like a hidden file's.
    let name = name.trim_start_matches(['.', '~', ' ']);
    let path = folder.join(format!("{name}.carnival"));
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        Err(FairNameError::Length)
    } else if !disk::is_free(&path)
        || fairs.iter().any(|it| it.name().to_lowercase() == name.to_lowercase())
    {
        Err(FairNameError::Taken(name.to_owned()))
    } else {
        Ok(path)
    }
}

/// The field for a name, under a few words on the folder.
struct NamePage(String);

impl Scene for NamePage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = stage::titled(stage::open_area(area));
        let [folder, question, field] =
            layout::rows(layout::middle(below, 70, 11), [Fill(1), Length(2), Length(4)]);
        frame.backdrop();
        frame.headline(title, "New fair", GOLD);
        frame.paragraph(question, NAME_QUESTION, WHITE);
        frame.panel(field, PANEL);
        frame.paragraph(folder, &self.0, GOLD);
        frame.text(layout::from_row(field, 2), &format!("{}_", frame.pointer.masked), GOLD);
    }
}

/// Where a new fair's prizes come from.
#[derive(Clone, Copy)]
enum FirstPrizes<'fairs> {
    Empty,
    File,
    Standard,
    Leftovers(&'fairs FoundFair),
}

/// Asks where a new fair's prizes come from, and returns `None` if the owner goes back.
fn ask_start<'fairs>(
    console: &mut Console,
    fairs: &'fairs [FoundFair],
) -> Result<Option<FirstPrizes<'fairs>>, Stop> {
    let starts = [
        (FirstPrizes::Empty, "Start empty, and type them in"),
        (FirstPrizes::File, "From my own list, in a spreadsheet file"),
        (FirstPrizes::Standard, "The standard prizes"),
    ];
    let leftovers = fairs
        .iter()
        .map(|it| (FirstPrizes::Leftovers(it), format!("What is left of {}", it.name())));
    let starts =
        starts.map(|(start, label)| (start, label.to_owned())).into_iter().chain(leftovers);
    let (starts, choices): (Vec<FirstPrizes>, Vec<String>) = starts.unzip();
    let choice = MultipleChoice {
        title: "New fair",
        question: "Where do its prizes come from?".to_owned(),
        choices,
        buttons: vec![Button::other("Back", "back")],
        help: &HELP,
        ..MultipleChoice::default()
    };
    choice.ask_or(console, "the first prizes", |line, index| match index {
        _ if line.eq_ignore_ascii_case("back") => Ok(None),
        index => Ok(Some(starts[index.ok_or(UnknownChoice(Quote::new(line)))?])),
    })
}

fn create(path: &Path, start: FirstPrizes) -> Result<(), Refusal> {
    let empty = Stock { is_chosen: true, ..Stock::default() };
    let stock = match start {
        FirstPrizes::Empty | FirstPrizes::File => empty,
        FirstPrizes::Standard => import::standard(),
        FirstPrizes::Leftovers(other) => {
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
        if let FirstPrizes::Leftovers(_) = start {
            fair.save_settings(stock.settings)?;
        }
        FairFile::create(path, &fair)
    });
    let is_first = made.map_err(|cause| cause.at(path))?;
    if is_first { Ok(()) } else { Err(FairNameError::Overtaken(location::name(path)).into()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn any_name_makes_a_file_of_this_folder_that_the_list_shows() {
        let file = |name: &str| {
            file_for(name, Path::new(""), &[])
                .map(|it| text::path(&it))
                .map_err(|it| it.to_string())
        };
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
        assert_scene(
            "new-fair",
            &NamePage(format!("There is no fair in /home/sam. {ELSEWHERE}")),
            &["Next"],
            "Summer 2027",
        );
    }
}

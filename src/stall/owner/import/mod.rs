//! The owner's import: choosing a list, and looking it over before anything changes.

mod preview;
mod questions;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::browse;
use super::choice::{ELSEWHERE, MultipleChoice};
use super::reply::{Reply, bad, good};
use crate::console::{Console, Help, Prompt, Stop, Tone};
use crate::picture::Button;
use crate::stall::fair::{Counts, FairError, Pointed, Source};
use crate::stall::import::sheet::{self, Sheet, SheetError, SheetFile, column_letters};
use crate::stall::import::{self, Import};
use crate::stall::report::export;
use crate::stall::stock::Stock;
use crate::stall::{Stall, disk};
use crate::text::{self, Quote, decode, number};
use preview::Preview;
pub use questions::{ImportError, import_sheet, open_sheet};

/// The most faults that a preview shows. More would leave no room for the columns.
const MOST_FAULTS: usize = 3;

const HELP: [&str; 4] = [
    "Your list is a spreadsheet with a row for each prize: .xlsx, .xls, .ods or .csv.",
    "If it is elsewhere, drag it or its folder onto this window or type its path, and hit Enter.",
    "You then see what it would change. name B and count C choose its columns.",
    "Nothing changes before you say yes, and the list itself never does.",
];

#[derive(Debug, Error)]
enum NotAnAnswer {
    #[error("there is no file {0}; choose a list, or drag yours here")]
    NoFile(String),
    #[error("{0} is no answer here; type yes, no, a heading, or help")]
    Unknown(Quote),
}

enum PreviewAnswer {
    Yes,
    No,
    Point(Pointed),
    /// Shows the list from the row at this index.
    Scroll(usize),
    Worksheet,
    ReadAgain,
}

/// Imports the file whose path was `typed`, or else one that the owner chooses.
pub fn from_file(console: &mut Console, stall: &Stall, typed: Option<&str>) -> Result<Reply, Stop> {
    let fair = stall.file.borrow().name.clone();
    let mut path = Ok(Some(typed.map(browse::typed_path).unwrap_or_default()));
    while let Ok(Some(folder)) = &path
        && Path::new(".").join(folder).is_dir()
    {
        path = choose(console, stall, folder);
    }
    if let Ok(Some(path)) = &path
        && !path.exists()
    {
        return Ok(bad(&format!("Not imported: {}.", NotAnAnswer::NoFile(text::path(path)))));
    }
    let imported = path.and_then(|path| match path {
        Some(path) => offer(console, stall, import::source(&path, &fair), "is not imported yet."),
        None => Ok(None),
    });
    reply(imported)
}

/// Offers to import the sheet that the fair came from, if that has changed.
pub fn if_changed(console: &mut Console, stall: &Stall) -> Result<Reply, Stop> {
    let (Ok(Some(source)), Ok(stock)) = (last_imported(stall), stall.stock()) else {
        return Ok(Reply::new());
    };
    match Sheet::read(&source) {
        _ if !source.path.exists() => Ok(Reply::new()),
        Ok(sheet) if Import::of(&stock, &sheet).after == stock => Ok(Reply::new()),
        Err(SheetError::InDoubt(..)) => reply(offer(console, stall, source, "needs an answer.")),
        _ => reply(offer(console, stall, source, "has changed. Import it?")),
    }
}

fn last_imported(stall: &Stall) -> Result<Option<Source>, FairError> {
    let mut file = stall.file.borrow_mut();
    let name = file.name.clone();
    file.read(|fair| fair.source(&name))
}

fn reply(imported: Result<Option<String>, ImportError>) -> Result<Reply, Stop> {
    match imported {
        Ok(Some(told)) => Ok(good(told)),
        Ok(None) | Err(ImportError::Stopped(Stop::Quit)) => Ok(good("Nothing is imported.")),
        Err(ImportError::Stopped(stop)) => Err(stop),
        Err(error) => Ok(bad(&format!("Not imported: {error}."))),
    }
}

/// Lets the owner choose the fair's last sheet, a sheet in this `folder`, or another folder.
fn choose(
    console: &mut Console,
    stall: &Stall,
    folder: &Path,
) -> Result<Option<PathBuf>, ImportError> {
    let own = last_imported(stall)?.map(|it| it.path).filter(|it| it.exists());
    let mut lists = browse::files_in(folder);
    lists.retain(|path| {
        let is_export = || {
            export::export_header(&decode::read_at_most(path, text::MEBIBYTE).unwrap_or_default())
                .is_some()
        };
        sheet::has_list_ending(path)
            && !is_export()
            && own.as_deref().map(disk::full_path) != Some(disk::full_path(path))
    });
    lists.sort_by_key(|path| Reverse(browse::modified(path)));
    lists.splice(..0, own);
    let question =
        if lists.is_empty() { "There is no list in" } else { "Choose your list of prizes in" };
    let choice = MultipleChoice {
        title: "Your list",
        question: format!("{question} {}", browse::folder_name(folder)),
        otherwise: ELSEWHERE,
        choices: lists
            .iter()
            .map(|path| text::path(path.strip_prefix(folder).unwrap_or(path)))
            .collect(),
        buttons: vec![Button::other("Back", "back")],
        help: &HELP,
        ..MultipleChoice::default()
    };
    Ok(choice.ask_or(console, "a list of prizes", |line, index| {
        match (browse::typed_path(line), index) {
            _ if line.eq_ignore_ascii_case("back") => Ok(None),
            (path, _) if path.is_file() => Ok(Some(path)),
            (_, Some(index)) => Ok(Some(lists[index].clone())),
            (path, None) if path.is_dir() => Ok(Some(path)),
            (path, None) => Err(NotAnAnswer::NoFile(text::path(&path)).into()),
        }
    })?)
}

/// Previews a sheet, with `remark` after its name, and returns the news if the owner imports it.
fn offer(
    console: &mut Console,
    stall: &Stall,
    source: Source,
    remark: &str,
) -> Result<Option<String>, ImportError> {
    let Some(sheet) = look_over(console, &stall.stock()?, source, remark)? else { return Ok(None) };
    let told = import_sheet(console, &stall.file, &stall.flags, &sheet)?;
    Ok(Some(told.unwrap_or("The fair has all that is on the sheet.".to_owned())))
}

/// Previews a sheet against the `stock`. On a yes, returns it read by the chosen columns.
pub fn look_over(
    console: &mut Console,
    stock: &Stock,
    mut source: Source,
    remark: &str,
) -> Result<Option<Sheet>, ImportError> {
    let mut first = 0;
    loop {
        let mut file = open_sheet(console, &source)?;
        if file.assume_names() {
            console.notice(Tone::Bad, "No heading says where the names are, so check that column.");
        }
        let (sheet, pointed) = (file.previewed_sheet(), file.table.columns_in_use());
        source.clone_from(&file.source);
        let title = format!("{} {remark}", file.title);
        Preview::of(title, &file, sheet.as_ref().ok(), stock, first).show(console, &file);
        tell_notices(console, &sheet, stock);
        let answer = console.ask(&prompt(&file, sheet.as_ref().ok()), |line| {
            Ok(read(line, &file, pointed).ok_or_else(|| NotAnAnswer::Unknown(Quote::new(line)))?)
        })?;
        first = 0;
        match (answer, sheet) {
            (PreviewAnswer::Yes, Ok(mut sheet)) if sheet.doubt.is_none() => {
                // The preview has just shown these notices.
                sheet.notices.clear();
                return Ok(Some(sheet));
            }
            (PreviewAnswer::No, _) => return Ok(None),
            (PreviewAnswer::Point(pointed), _) => {
                (source.pointed, source.headings) = (Some(pointed), None);
            }
            (PreviewAnswer::Scroll(row), _) => first = row,
            (PreviewAnswer::Worksheet, _) => {
                source = questions::choose_worksheet(console, &source, &file.worksheets)?;
            }
            (PreviewAnswer::Yes | PreviewAnswer::ReadAgain, _) => {}
        }
    }
}

fn tell_notices(console: &mut Console, sheet: &Result<Sheet, SheetError>, stock: &Stock) {
    match sheet {
        Ok(sheet) if sheet.doubt.is_some() => {}
        Ok(sheet) => {
            for notice in &sheet.notices {
                console.notice(Tone::Plain, format!("Note: {notice}."));
            }
            let import = Import::of(stock, sheet);
            let asked =
                import.question.as_ref().map(|it| format!("You will be asked: {}", it.text));
            import
                .kept("Will keep")
                .into_iter()
                .chain(asked)
                .for_each(|it| console.notice(Tone::Plain, it));
            if let unlimited @ [_, ..] = &import.unlimited()[..] {
                console.notice(
                    Tone::Bad,
                    format!("No count, so no limit: {}.", text::some_of(unlimited)),
                );
            }
        }
        Err(error) => {
            for fault in error.lines().iter().take(MOST_FAULTS) {
                console.notice(Tone::Bad, fault);
            }
        }
    }
}

fn prompt(file: &SheetFile, sheet: Option<&Sheet>) -> Prompt {
    let has_header = file.table.columns_in_use().has_header;
    let (question, main) = match sheet.map(|sheet| &sheet.doubt) {
        Some(None) => ("Import these prizes?", Some(Button::main("Import", "yes"))),
        Some(Some(_)) => ("First choose an answer.", None),
        None => ("It cannot be imported like this.", Some(Button::main("Read it again", "again"))),
    };
    let top_row = if has_header { "Top row is a prize" } else { "Skip the top row" };
    let mut buttons = Vec::from_iter(main);
    buttons.push(Button::other(top_row, "headings"));
    if file.worksheets.len() > 1 {
        buttons.push(Button::other("Other worksheet", "worksheet"));
    }
    buttons.push(Button::other("Cancel", "no"));
    let prompt = Prompt::for_owner("yes or no").question(question).help(Help::in_words(&HELP));
    buttons.into_iter().fold(prompt, Prompt::button_and_hint)
}

fn read(line: &str, file: &SheetFile, pointed: Pointed) -> Option<PreviewAnswer> {
    let (word, value) = line.split_once(' ').unwrap_or((line, ""));
    Some(match word.to_lowercase().as_str() {
        "yes" | "y" | "import" if value.is_empty() => PreviewAnswer::Yes,
        "no" | "n" | "cancel" | "back" if value.is_empty() => PreviewAnswer::No,
        "again" => PreviewAnswer::ReadAgain,
        "worksheet" if !file.worksheets.is_empty() => PreviewAnswer::Worksheet,
        "prizes" => PreviewAnswer::Scroll(number::parse::<usize>(value).ok()?.checked_sub(1)?),
        "headings" => PreviewAnswer::Point(Pointed { has_header: !pointed.has_header, ..pointed }),
        "name" => {
            let name = column(file, value)?;
            let counts = pointed.counts.filter(|&it| it != Counts::Column(name));
            PreviewAnswer::Point(Pointed { name, counts, ..pointed })
        }
        // What a button says is an answer too.
        word => {
            let typed = if word == "count" { value } else { line };
            let counts = match typed.trim().to_lowercase().as_str() {
                "none" | "no limit" => Counts::NoLimit,
                "rows" | "one per row" => Counts::Rows,
                _ => Counts::at(Some(column(file, typed)?), pointed.name),
            };
            PreviewAnswer::Point(Pointed { counts: Some(counts), ..pointed })
        }
    })
}

/// Finds a column by its letter, or else by its heading.
fn column(file: &SheetFile, typed: &str) -> Option<usize> {
    let (headings, typed) = (file.table.headings(), typed.trim());
    let by_letter = headings.keys().find(|&&it| column_letters(it).eq_ignore_ascii_case(typed));
    let by_heading = headings.iter().find(|(_, it)| it.to_lowercase() == typed.to_lowercase());
    by_letter.or(by_heading.map(|(index, _)| index)).copied()
}

//! The code that closes a kiosk, and keeping it secret.

use std::str::FromStr;
use std::time::Duration;

use thiserror::Error;

use crate::console::secret::{self, FEWEST_DIGITS, Secret};
use crate::console::{Blank, Console, Help, Mask, Prompt, Since, Stop, Tone, enter};
use crate::picture::palette::{GOLD, PANEL, WHITE};
use crate::picture::{Button, Fill, Frame, Length, Rect, Scene, layout, stage};
use crate::play::name::{Name, NameError};
use crate::text::number;

/// How long a made-up code is sure to stay on the screen.
const PAUSE: Duration = Duration::from_secs(1);

const HELP: [&str; 3] = [
    "Write the stop code down before you go on. It is not shown once the stall is open, and each start has a new one.",
    "From then on, typed by itself at any time, it closes the stall.",
    "Typed after Owner, it opens your own screen, where you count the prizes and change the settings.",
];

/// A code of six or more digits.
pub struct StopCode {
    pub(super) secret: Secret,
    /// A code that the kiosk has made up must be told to the owner.
    pub is_made_up: bool,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("CARNIVAL_STOP_CODE must be six or more digits, and nothing else")]
pub struct StopCodeError;

impl StopCode {
    pub fn made_from(random: u64) -> Self {
        Self { secret: Secret(format!("{:06}", random % 1_000_000)), is_made_up: true }
    }

    pub(super) fn tell(&self, console: &mut Console) -> Result<(), Stop> {
        let noted = self.show(console, "Hit enter to hide it and open the kiosk");
        let noted = noted.and_then(|prompt| console.ask(&prompt, enter));
        console.wipe();
        noted
    }

    /// Shows the code until it is typed back, so that no kiosk opens with a code that nobody knows.
    pub(super) fn tell_and_confirm(&self, console: &mut Console) -> Result<(), Stop> {
        loop {
            let typed = self.show(console, "Hit enter to hide it, and then type it back");
            let typed = typed.and_then(|prompt| is_code_typed(console, &prompt));
            console.wipe();
            if typed? {
                return Ok(());
            }
            let prompt = show_keypad(console, "Type the stop code back to open the stall");
            if is_code_typed(console, &prompt.help(Help::in_words(&HELP)))? {
                return Ok(());
            }
        }
    }

    /// Shows the code, and returns a prompt with this `line`. The caller hides the code afterwards.
    fn show(&self, console: &mut Console, line: &str) -> Result<Prompt, Stop> {
        console.show(NewCode(self.secret.0.clone()));
        console.notice(Tone::Strong, format!("Your stop code is {}", self.secret.0));
        console.hint(
            "Note it down. Typed at any time it closes the kiosk, and after Owner it opens your screen.",
        );
        console.ignore_keys(PAUSE, Since::Now)?;
        // A click that only wakes the window must not wipe the code, so only the button does.
        let noted = Button::main("I have noted it", "");
        Ok(Prompt::new("Enter")
            .line(line)
            .blank(Blank::Taken)
            .button(noted)
            .help(Help::in_words(&HELP)))
    }
}

impl FromStr for StopCode {
    type Err = StopCodeError;

    fn from_str(code: &str) -> Result<Self, StopCodeError> {
        let digits = number::in_ascii(code.trim());
        let is_code = digits.len() >= FEWEST_DIGITS && digits.bytes().all(|it| it.is_ascii_digit());
        is_code.then_some(Self { secret: Secret(digits), is_made_up: false }).ok_or(StopCodeError)
    }
}

/// The screen that shows a generated stop code, in small type so that bystanders cannot read it.
struct NewCode(String);

/// The width and height of the note that shows a new code, in cells.
const NOTE: (u16, u16) = (44, 9);

impl Scene for NewCode {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = stage::titled(stage::open_area(area));
        let note = layout::middle(below, NOTE.0, NOTE.1);
        let [_, heading, code, advice, _] =
            layout::rows(note, [Fill(1), Length(2), Length(2), Length(1), Fill(1)]);
        frame.backdrop();
        frame.headline(title, "Owner only", GOLD);
        frame.panel(note, PANEL);
        frame.text(heading, "Write down your stop code", WHITE);
        frame.text(code, &self.0, GOLD);
        frame.text(advice, "You need it to get back, and to close.", WHITE);
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum NameEntry {
    StopCode,
    Owner,
    Visitor(Name),
}

#[derive(Debug, Error, PartialEq, Eq)]
pub(super) enum NotAName {
    #[error("a number is not a name; type your name in letters")]
    Digits,
    #[error(transparent)]
    Name(#[from] NameError),
}

/// Reads a line at the greeting. A piped kiosk may have no `code`, since its input can end.
pub(super) fn read_name(
    line: &str,
    code: Option<&StopCode>,
    at_keyboard: bool,
) -> Result<NameEntry, NotAName> {
    let typed = secret::unspaced(line);
    match code {
        Some(code) if typed == code.secret.0 => Ok(NameEntry::StopCode),
        _ if at_keyboard && line.eq_ignore_ascii_case("owner") => Ok(NameEntry::Owner),
        // Every long number is refused alike, so that a refusal tells a guesser nothing.
        _ if at_keyboard && secret::could_be_secret(line) => Err(NotAName::Digits),
        // Piped input may give any name that does not contain the code, which would be stored.
        Some(code) if typed.contains(&code.secret.0) => Err(NotAName::Digits),
        _ if line.chars().all(secret::is_digit_or_space) => Err(NotAName::Digits),
        _ => Ok(NameEntry::Visitor(line.parse()?)),
    }
}

#[derive(Debug, Error)]
#[error("that is not the stop code; try again, or go back")]
struct WrongCode;

/// Asks for the stop code, and returns whether it was typed. Enter alone goes back.
pub(super) fn ask(console: &mut Console) -> Result<bool, Stop> {
    let prompt = show_keypad(console, "Type the stop code");
    is_code_typed(console, &prompt)
}

fn show_keypad(console: &mut Console, question: &'static str) -> Prompt {
    console.show(CodePad(question));
    Prompt::new("the stop code")
        .question(question)
        .hint("Or hit enter to go back.")
        .mask(Mask::Secret)
        .blank(Blank::Taken)
        .button(Button::other("Back", ""))
}

/// Asks until the answer is the stop code or Enter alone.
fn is_code_typed(console: &mut Console, prompt: &Prompt) -> Result<bool, Stop> {
    match console.ask(prompt, |line| enter(line).or(Err(WrongCode.into()))) {
        Err(Stop::Secret) => Ok(true),
        other => other.map(|()| false),
    }
}

struct CodePad(&'static str);

impl Scene for CodePad {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [heading, stars, keys] =
            layout::rows(stage::open_area(area), [Length(1), Fill(1), Fill(2)]);
        frame.backdrop();
        frame.text(heading, &format!("For the owner only. {}", self.0), WHITE);
        frame.headline(stars, frame.pointer.masked, GOLD);
        frame.keypad(keys, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code() -> StopCode {
        "246810".parse().unwrap()
    }

    #[test]
    fn a_code_is_six_or_more_digits() {
        assert_eq!(
            ["000000", "1234567", "12345", "12345x", ""]
                .map(|code| code.parse::<StopCode>().is_ok()),
            [true, true, false, false, false]
        );
        assert_eq!(StopCode::made_from(7_000_042).secret.0, "000042");
    }

    #[test]
    fn at_a_keyboard_five_digits_are_never_a_name_however_unlike_the_code() {
        let read = |line: &str, at_keyboard: bool| read_name(line, Some(&code()), at_keyboard);
        for line in ["7", "246811", "x246810", "246.810", "24681o", "Agent 99999", "２４６８１x"]
        {
            assert_eq!(read(line, true), Err(NotAName::Digits), "{line}");
        }
        let visitor = |name: &str| Ok(NameEntry::Visitor(name.parse().unwrap()));
        assert_eq!(read("Sam 2015", true), visitor("Sam 2015"));
        assert_eq!(read("Visitor 99999", false), visitor("Visitor 99999"));
        assert_eq!(read("x246810", false), Err(NotAName::Digits));
        assert_eq!(read("246 810", false), Ok(NameEntry::StopCode));
    }

    #[test]
    fn a_new_code_and_the_pad_for_it() {
        crate::console::testing::assert_scene(
            "stop-code",
            &NewCode(code().secret.0),
            &["I have noted it"],
            "",
        );
        crate::console::testing::assert_scene(
            "stop-code-pad",
            &CodePad("Type the stop code"),
            &["Back"],
            "***",
        );
    }
}

//! The owner's settings and a prize's details, as plain questions with a button for each answer.

use std::num::NonZeroUsize;

use crate::console::Console;
use crate::picture::palette::{GOLD, PANEL};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, layout};
use crate::play::list;
use crate::stall::settings::Setting;
use crate::stall::stock::details::Purpose;
use crate::stall::stock::{Item, Stock};
use crate::text;

pub struct Question(pub &'static str, pub Vec<Button>);

impl Question {
    pub fn draw(&self, frame: &mut Frame, place: Rect) {
        // A button is one row high or three, and a row that is left over is a gap.
        let panel = Rect { height: place.height / 2 * 2, ..place }.inner(Margin::new(1, 0));
        let [heading, buttons] = layout::rows(panel, [Length(1), Fill(1)]);
        frame.fill(panel, PANEL);
        frame.text(heading, self.0, GOLD);
        frame.buttons(buttons, &self.1);
    }

    /// Puts the question and its answers in words, for a display without buttons.
    pub fn tell(&self, console: &mut Console) {
        let lines = self.1.iter().filter_map(|answer| match answer.action.as_ref()? {
            Action::Write(start) => Some(format!("{start}and a number")),
            action => action.sent().map(String::from),
        });
        console.instruct(format!("{} Type one of: {}.", self.0, text::listed(lines, "")));
    }
}

pub fn answer(label: &str, action: Action, is_chosen: bool) -> Button {
    if is_chosen {
        Button { action: Some(action), ..Button::main(&format!("√ {label}"), "") }
    } else {
        Button::key(label, action)
    }
}

/// The button that begins a `line` which ends in a number.
fn number(now: Option<&str>, line: String) -> Button {
    answer(now.unwrap_or("Give a number"), Action::Write(line), now.is_some())
}

pub fn settings(stock: &Stock) -> [Question; 4] {
    let button = |setting: Setting| {
        let label = match setting {
            Setting::Take(Some(take)) => &take.to_string(),
            Setting::Take(None) => "All",
            Setting::Visitors(_) => "Hold none back",
            Setting::Easy(true) => "Easy",
            Setting::Easy(false) => "Not easy",
            Setting::Games(Some(game)) => game.title(),
            Setting::Games(None) => "Both",
        };
        answer(label, Action::send(setting), stock.settings.with(setting) == stock.settings)
    };
    // A larger number to take has the place of the 3.
    let [one, two, three] = [1, 2, 3].map(NonZeroUsize::new);
    let takes = [one, two, three.max(stock.settings.take), None].map(Setting::Take);
    let expected = stock.settings.visitors.map(|it| format!("{it} ({} so far)", stock.visitors));
    let visitors =
        [number(expected.as_deref(), "visitors ".to_owned()), button(Setting::Visitors(None))];
    [
        Question("How many prizes each?", takes.map(button).into()),
        Question("How many visitors over the whole fair?", visitors.into()),
        Question("Easy or not?", [true, false].map(Setting::Easy).map(button).into()),
        Question("Which games?", Setting::choices_of_games().map(button).collect()),
    ]
}

pub fn prize(item: &Item) -> [Question; 4] {
    let (prize, left) = (&item.prize, item.left());
    let counts = [
        number(left.map(|left| format!("{left} (change)")).as_deref(), format!("left {prize} ")),
        answer("No limit", Action::send(format!("left {prize} unlimited")), left.is_none()),
    ];
    let kinds = ["Soft toy", "Candy bar", "Stationery", "None"].map(|label| {
        let kind = label.to_lowercase();
        let is_chosen = kind.trim_start_matches("none") == prize.category();
        answer(label, Action::send(format!("kind {prize} {kind}")), is_chosen)
    });
    let weight = number(Some(&format!("{} g (change)", prize.grams())), format!("grams {prize} "));
    let games = list::kinds().map(|game| (game.title(), game.word(), Purpose::Only(game)));
    let games = [("Both", "both", Purpose::AnyGame)].into_iter().chain(games);
    let games = games.chain([("Consolation", "consolation", Purpose::Consolation)]).map(
        |(label, word, purpose)| {
            answer(label, Action::send(format!("game {prize} {word}")), purpose == item.purpose)
        },
    );
    [
        Question("How many are in the box?", counts.into()),
        Question("What kind is it? That sets its points.", kinds.into()),
        Question("Its weight? If nobody picks, the heaviest goes home.", vec![weight]),
        Question("Which game? A consolation is for winning nothing.", games.collect()),
    ]
}

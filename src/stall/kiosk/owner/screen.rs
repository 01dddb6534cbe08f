//! The pages of the owner's screen, as scenes and in words.

use unicode_width::UnicodeWidthStr;

use super::command::{self, Listing};
use super::form;
use super::list::List;
use super::overview::Overview;
use crate::console::{Console, Tone};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{
    Action, Button, Card, Fill, Frame, Length, Margin, Rect, Scene, layout, stage,
};
use crate::stall::stock::{Item, details};

/// The greatest width of a page's questions, in columns.
const WIDEST: u16 = 140;

/// The hidden names' share of the height that they have with the tickets.
const NAMES_SHARE: f32 = 0.25;

/// The first words of lines that need a name and not a number, each with what the foot then says.
const WANTED: [(&str, &str); 5] = [
    ("add", "Type the new prize's name alone, and hit Enter."),
    ("rename", "Type its new name, and hit Enter."),
    ("prize", "Type a part of its name, and hit Enter."),
    ("hide", "This keeps the name off the screen."),
    ("show", "This lets the name on the screen."),
];

/// A page that lies over the first one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// A whole list, from the row at this index.
    List(Listing, usize),
    /// The prizes that have this text in their name.
    Found(String),
    Prize(String),
    /// The page that asks how many there are of a prize that has just been added.
    NewPrize(String),
}

impl Page {
    pub fn prize(&self) -> Option<&str> {
        match self {
            Self::Prize(name) | Self::NewPrize(name) => Some(name),
            Self::List(..) | Self::Found(_) => None,
        }
    }
}

pub fn show(console: &mut Console, overview: &Overview, page: Option<&Page>) {
    let item = page.and_then(Page::prize).and_then(|name| overview.stock.item(name));
    match (page, item) {
        (Some(Page::List(listing, first)), _) => {
            ListPage(overview.list(*listing, Some(*first))).show(console);
        }
        (Some(Page::Found(part)), _) => {
            let rows = overview.stock.found(part).map(|item| overview.prize(item)).collect();
            let heading = format!("Prizes with \"{part}\" in their name");
            ListPage(List { heading, rows, ..overview.list(Listing::Prizes, None) }).show(console);
        }
        (Some(Page::NewPrize(_)), Some(item)) => {
            let prize = item.prize.as_ref();
            let no_limit = Button::other("No limit", &format!("left {prize} unlimited"));
            console.show(NumberPage(
                "How many of these do you have?",
                Some(Card::of(prize)),
                vec![no_limit],
            ));
        }
        (_, Some(item)) => {
            PrizePage(item.clone()).show(console);
            if let Some(wait) = overview.stock.wait_for_next(item) {
                let wait = crate::text::counted(wait, "more visitor");
                console.notice(Tone::Plain, format!("The next comes into play after {wait}."));
            }
        }
        _ => FirstPage(overview.clone()).show(console),
    }
    for notice in &overview.notices {
        console.notice(Tone::Bad, format!("Notice: {notice}"));
    }
}

struct FirstPage(Overview);

impl FirstPage {
    fn show(self, console: &mut Console) {
        let Overview { title, totals, stock, .. } = &self.0;
        console.hint(format!("{title}. {}.", totals.join(". ")));
        for question in form::settings(stock) {
            question.tell(console);
        }
        let [take, visitors, easy, games] = stock.settings.each();
        let so_far = stock.settings.visitors.map(|_| format!(" ({} so far)", stock.visitors));
        console.hint(format!(
            "Settings: {take}, {visitors}{}, {easy}, {games}.",
            so_far.unwrap_or_default()
        ));
        self.0.list(Listing::Prizes, None).tell(console);
        if stock.listed().any(|item| stock.held_back(item) > 0) {
            console.instruct("Scarce prizes come into play bit by bit, so that they last.");
        }
        let others = [Listing::Tickets, Listing::Names].map(|listing| self.0.list(listing, None));
        others.iter().filter(|list| !list.rows.is_empty()).for_each(|list| list.tell(console));
        console.instruct(
            "Type add and a name alone for a new prize, prize and its name to change one, or import for your own list.",
        );
        console.hint("Type try to rehearse, open to let visitors in, or close.");
        console.show(self);
    }

    fn draw_lists(&self, frame: &mut Frame, area: Rect) {
        let [prizes, tickets, names] = Listing::ALL.map(|listing| self.0.list(listing, None));
        if !tickets.rows.is_empty() || !names.rows.is_empty() {
            let [left, right] = layout::columns(area, [Fill(1), Fill(1)]);
            let height = if names.rows.is_empty() {
                0
            } else {
                layout::part(right.height, NAMES_SHARE).max(2)
            };
            let [above, below] = layout::rows(right, [Fill(1), Length(height)]);
            prizes.draw(frame, left);
            tickets.draw(frame, above);
            return names.draw(frame, below);
        }
        prizes.draw(frame, area);
        if prizes.rows.is_empty() {
            let advice = "No prizes yet. Click Add a prize, or Import your own list.";
            frame.paragraph(layout::from_row(area, 1), advice, WHITE);
        }
    }
}

impl Scene for FirstPage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let Overview { title, totals, stock, .. } = &self.0;
        let [area, foot] = stage::above_buttons(area);
        // The lists come first, so in a low window the buttons are thin, and then lose their gaps.
        let [above, question, below] = match area.height {
            24.. => [1, 4, 1],
            18.. => [1, 3, 0],
            _ => [0, 2, 0],
        };
        let heights = [Length(2), Length(above), Length(2 * question), Length(below), Fill(1)];
        let [top, _, questions, _, lists] = layout::rows(area, heights);
        let widest = layout::cells(totals.iter().map(|line| line.width()).max().unwrap_or(0));
        let [name, figures] = layout::columns(top, [Fill(1), Length(widest + 1)]);
        // Two questions stand side by side over two more, with the longer ones on the right.
        let rows = layout::rows(layout::middle(questions, WIDEST, questions.height), [Fill(1); 2]);
        let places = rows.into_iter().flat_map(|row| layout::columns(row, [Fill(4), Fill(5)]));

        frame.paragraph(name.inner(Margin::new(1, 0)), title, GOLD);
        for (row, line) in figures.rows().zip(totals) {
            frame.text_left(row, line, WHITE);
        }
        for (place, question) in places.zip(form::settings(stock)) {
            question.draw(frame, place);
        }
        self.draw_lists(frame, lists);
        let buttons = [
            Button::main("Open", "open"),
            writing("Add a prize", "add "),
            Button::other("Import", "import"),
            Button::other("Try it", "try"),
            Button::other("Save count", "save"),
            Button::other("Close", "close"),
        ];
        draw_foot(frame, foot, &buttons);
    }
}

struct ListPage(List);

impl ListPage {
    fn show(self, console: &mut Console) {
        self.0.tell(console);
        console.hint("Type back to go back.");
        console.show(self);
    }
}

impl Scene for ListPage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [list, foot] = stage::above_buttons(area);
        let buttons = [
            Button::main("Back", "back"),
            writing("Find a prize", "prize "),
            writing("Add a prize", "add "),
        ];
        self.0.draw(frame, list);
        draw_foot(
            frame,
            foot,
            if self.0.word == Listing::Prizes.word() { &buttons } else { &buttons[..1] },
        );
    }
}

struct PrizePage(Item);

impl PrizePage {
    fn show(self, console: &mut Console) {
        let (item, left) = (&self.0, self.0.left_in_words());
        for line in command::PRIZE_HELP {
            console.instruct(line);
        }
        let details = details::in_words(item.prize.as_ref(), item.purpose);
        console.hint(format!("{}: {left}{details}.", item.prize));
        console.hint("Type a line that changes it, or back.");
        console.show(self);
    }
}

impl Scene for PrizePage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let (prize, [area, foot]) = (self.0.prize.as_ref(), stage::above_buttons(area));
        let [card, questions] =
            layout::columns(layout::middle(area, WIDEST, 24), [Fill(1), Fill(3)]);
        let card_alone = [Card::of(prize)];
        frame.cards(&Card::places(card, &card_alone), &card_alone);
        let height = (questions.height / 4).min(5);
        let places = layout::grid(questions, 4, 1, (questions.width, height));
        for (place, question) in places.into_iter().zip(form::prize(&self.0)) {
            question.draw(frame, place);
        }
        let buttons = [
            Button::main("Back", "back"),
            writing("Add a prize", "add "),
            writing("Rename", &format!("rename {prize} to ")),
            Button::other("Remove", &format!("remove {prize}")),
        ];
        draw_foot(frame, foot, &buttons);
    }
}

/// A question over a keypad, with the prize that it is about and the other answers.
pub struct NumberPage(pub &'static str, pub Option<Card>, pub Vec<Button>);

impl Scene for NumberPage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let (Self(question, card, buttons), [area, foot]) = (self, stage::above_buttons(area));
        let shares = [Fill(card.is_some().into()), Fill(2)];
        let [picture, area] = layout::columns(layout::middle(area, WIDEST, area.height), shares);
        let [heading, number, keys] = layout::rows(area, [Length(3), Fill(1), Fill(2)]);
        frame.cards(&Card::places(picture, card.as_slice()), card.as_slice());
        frame.paragraph(heading, question, WHITE);
        frame.headline(
            number,
            if frame.pointer.masked.is_empty() { "?" } else { frame.pointer.masked },
            GOLD,
        );
        frame.keypad(keys, None);
        frame.buttons(foot, buttons);
    }
}

fn writing(label: &str, start: &str) -> Button {
    Button { action: Some(Action::Write(start.to_owned())), ..Button::other(label, "") }
}

/// Draws the `buttons`, or once a line is begun the keys that finish it, unless it needs a name.
fn draw_foot(frame: &mut Frame, foot: Rect, buttons: &[Button]) {
    let typed = frame.pointer.typed;
    if typed.is_empty() {
        return frame.buttons(foot, buttons);
    }
    let [keys, erase, done] = layout::columns(foot, [Fill(1), Length(12), Length(10)]);
    let word = typed.split_once(' ').map(|(word, _)| word);
    if let Some((_, wanted)) = WANTED.into_iter().find(|&(it, _)| Some(it) == word) {
        frame.paragraph(keys, wanted, GOLD);
    } else {
        let digits = "+-1234567890".chars().map(|digit| Button::key(digit, Action::Type(digit)));
        frame.buttons(keys, &digits.collect::<Vec<Button>>());
    }
    frame.button(erase, &Button::key("Cancel", Action::Write(String::new())));
    frame.button(done, &Button::main("Done", typed));
}

#[cfg(test)]
mod tests {
    use super::super::list::Row;
    use super::*;
    use crate::console::testing::{assert_scene, assert_sound, text_of};
    use crate::stall::settings::Setting;
    use crate::stall::testing::{sheet, stock_of};

    fn overview(prizes: usize) -> Overview {
        let rows: Vec<String> = (0..prizes).map(|index| format!("Kite {index},12")).collect();
        let ticket = Row { left: "Kite 7".to_owned(), right: "Asha".to_owned(), ..Row::default() };
        Overview {
            title: "Summer fair".to_owned(),
            totals: [
                "Today: 50 visitors, 30 prizes given, 20 went without".to_owned(),
                "Whole fair: 250 visitors, 150 prizes given, 100 went without".to_owned(),
            ],
            stock: stock_of(&sheet(&rows.join("\n")), Setting::Easy(true)),
            tickets: vec![ticket; prizes.min(3)],
            ..Overview::default()
        }
    }

    #[test]
    fn the_first_page_leads_to_a_long_list_and_a_line_that_is_begun_gets_digits() {
        assert_scene("owner", &FirstPage(overview(40)), &[], "");
        assert_scene("owner-typing", &FirstPage(overview(40)), &[], "visitors ");
        assert_scene("owner-empty", &FirstPage(overview(0)), &[], "add ");
    }

    #[test]
    fn two_hundred_prizes_take_four_pages_at_80_by_24() {
        let page = |first: usize| ListPage(overview(200).list(Listing::Prizes, Some(first)));
        assert!(text_of(&page(0), (80, 21), "").matches("Kite").count() >= 50);
        assert_sound(&page(190), &[], "");
    }

    #[test]
    fn a_prize_has_its_picture_beside_its_count_and_its_details() {
        let item = overview(1).stock.items.remove(0);
        let card = Card::of(item.prize.as_ref());
        assert_scene("owner-prize", &PrizePage(item), &[], "");
        assert_scene("owner-count", &NumberPage("How many?", Some(card), Vec::new()), &[], "12");
    }
}

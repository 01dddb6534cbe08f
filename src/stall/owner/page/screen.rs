//! The pages of the owner's screen, as scenes and in words.

use unicode_width::UnicodeWidthStr;

use super::form::{self, WIDEST, draw_foot, writing};
use super::list::{List, PAGE};
use super::overview::Overview;
use super::{HowMany, Listing, OwnerPage, questions};
use crate::console::{Console, Tone};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Button, Card, Fill, Frame, Length, Margin, Rect, Scene, layout, stage};
use crate::stall::stock::{Item, Stock, details};
use crate::text::{self, counted};

/// The share of the right-hand column's height that the hidden names get.
const NAMES_SHARE: f32 = 0.25;

/// The least and the most of the first page's width that the prizes take beside the tickets.
const PRIZES_SHARE: [f32; 2] = [0.4, 0.55];

/// How many tickets or names the first page has in words, so that the prizes stay in sight.
const GLIMPSE: usize = 5;

const WHAT_NEXT: &str = "Owner: what next?";

/// Shows a page, and returns the question to ask under it.
pub fn show(console: &mut Console, overview: &Overview, page: Option<&OwnerPage>) -> String {
    let (stock, back) = (&overview.stock, Button::main("Back", "back"));
    let item = page.and_then(OwnerPage::prize).and_then(|name| stock.item(name));
    match (page, item, &overview.ticket) {
        (Some(&OwnerPage::List(Listing::Report, first)), ..) => {
            return show_report(console, overview, first);
        }
        (Some(&OwnerPage::List(listing, first)), ..) => {
            let find = match listing {
                Listing::Prizes => Some(writing("Find a prize", "prize ")),
                Listing::Tickets => Some(writing("Find a name or number", "ticket ")),
                Listing::Names | Listing::Report => None,
            };
            ListPage(overview.list(listing, Some(first)), [back].into_iter().chain(find).collect())
                .show(console);
        }
        (Some(OwnerPage::Found(listing, part)), ..) => {
            ListPage(overview.found(*listing, part), vec![back]).show(console);
        }
        (Some(OwnerPage::Settings), ..) => {
            questions::settings(stock).show(console);
            console.hint(format!("Now: {}.", text::listed(stock.settings.each(), "")));
        }
        (Some(OwnerPage::Adding), ..) => {
            console.hint("Type done when all your prizes are there.");
            console.show(AddPage(overview.list(Listing::Prizes, None)));
            return "Type a prize's name, or its name and count, as in: Candy cane, 40".to_owned();
        }
        (Some(&OwnerPage::Count(_, how_many)), Some(item), _) => {
            return show_count(console, stock, item, how_many);
        }
        (_, Some(item), _) => {
            questions::prize(stock, item).show(console);
            console.hint(format!(
                "Now: {}{}.",
                item.left_in_words(),
                details::in_words(item.prize.as_ref(), item.purpose)
            ));
        }
        (Some(&(OwnerPage::Ticket(ticket) | OwnerPage::Swap { ticket, .. })), _, Some(round)) => {
            if let Some(swaps) = page.and_then(|page| overview.swaps(page, round)) {
                ListPage(swaps, vec![back]).show(console);
                return "Which prize goes home instead?".to_owned();
            }
            questions::ticket(stock, ticket, round).show(console);
        }
        _ => FirstPage::of(overview).show(console, overview),
    }
    WHAT_NEXT.to_owned()
}

fn show_count(console: &mut Console, stock: &Stock, item: &Item, how_many: HowMany) -> String {
    let (no_limit, back) = (Button::other("No limit", "unlimited"), Button::other("Back", "back"));
    let buttons = match how_many {
        HowMany::OfNewPrize => {
            vec![no_limit, Button::other("Wrong name", &format!("remove {}", item.prize))]
        }
        // `No limit` erases what was brought, so it has no button once visitors have played.
        HowMany::Counted if stock.visitors == 0 => vec![no_limit, back],
        _ => vec![back],
    };
    let question = how_many.question(item.prize.name());
    form::tell(console, &buttons);
    console.hint(&question);
    console.show(NumberPage(question, Some(Card::of(item.prize.as_ref())), buttons));
    "Type the number.".to_owned()
}

fn show_report(console: &mut Console, overview: &Overview, first: usize) -> String {
    let unseen = counted(overview.unseen, "ticket");
    let void =
        (overview.unseen > 0).then(|| Button::other(&format!("Void {unseen}"), "void unseen"));
    let mut buttons = vec![Button::other("Back", "back"), Button::other("Save", "save")];
    buttons.extend(void.into_iter().chain([Button::main("Close the stall", "close")]));
    for line in &overview.report {
        console.hint(line);
    }
    console.hint("");
    form::tell(console, &buttons);
    console.show(ListPage(overview.list(Listing::Report, Some(first)), buttons));
    if overview.unseen > 0 {
        console.notice(
            Tone::Strong,
            format!("You can void the {unseen} that nobody saw, to put the prizes back."),
        );
    }
    WHAT_NEXT.to_owned()
}

struct FirstPage {
    title: String,
    totals: Vec<String>,
    lists: [List; 3],
}

impl FirstPage {
    fn of(overview: &Overview) -> Self {
        let mut lists =
            [Listing::Prizes, Listing::Tickets, Listing::Names].map(|it| overview.list(it, None));
        // The tickets' times are left out, since there is room for them in only some rows.
        lists[Listing::Tickets as usize].rows.iter_mut().for_each(|row| row.note.clear());
        Self { title: overview.title.clone(), totals: overview.totals.clone(), lists }
    }

    fn show(self, console: &mut Console, Overview { stock, .. }: &Overview) {
        console.hint(format!("{}. {}.", self.title, self.totals.join(". ")));
        console.hint(format!("Settings: {}.", text::listed(stock.settings.each(), "")));
        for (list, most) in self.lists.iter().zip([PAGE, GLIMPSE, GLIMPSE]) {
            if !list.rows.is_empty() {
                list.tell(console, most);
            }
        }
        console
            .hint("Type prize and a name to count or change one, or ticket and a number or name.");
        console.hint("Or type open, add, import, try, settings, report or close.");
        console.show(self);
    }

    fn draw_lists(&self, frame: &mut Frame, area: Rect) {
        let [prizes, tickets, names] = &self.lists;
        if !tickets.rows.is_empty() || !names.rows.is_empty() {
            let [least, most] = PRIZES_SHARE.map(|share| layout::part(area.width, share));
            let [left, right] =
                layout::columns(area, [Length(prizes.width().clamp(least, most)), Fill(1)]);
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
        let [area, foot] = stage::above_buttons(area);
        let [top, lists] = layout::rows(area, [Length(2), Fill(1)]);
        let widest = layout::cells(self.totals.iter().map(|line| line.width()).max().unwrap_or(0));
        let [name, figures] = layout::columns(top, [Fill(1), Length(widest + 1)]);

        frame.paragraph(name.inner(Margin::new(1, 0)), &self.title, GOLD);
        for (row, line) in figures.rows().zip(&self.totals) {
            frame.text_left(row, line, WHITE);
        }
        self.draw_lists(frame, lists);
        let buttons = [
            Button::main("Open", "open"),
            Button::other("Add a prize", "add"),
            Button::other("Import", "import"),
            Button::other("Try it", "try"),
            Button::other("Settings", "settings"),
            Button::other("Report", "report"),
            Button::other("Close", "close"),
        ];
        draw_foot(frame, foot, &buttons);
    }
}

struct ListPage(List, Vec<Button>);

impl ListPage {
    fn show(self, console: &mut Console) {
        self.0.tell(console, PAGE);
        form::tell(console, &self.1);
        console.show(self);
    }
}

impl Scene for ListPage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [list, foot] = stage::above_buttons(area);
        self.0.draw(frame, list);
        draw_foot(frame, foot, &self.1);
    }
}

/// A field for a new prize's name, over the prizes so far.
struct AddPage(List);

impl Scene for AddPage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [area, foot] = stage::above_buttons(area);
        let [question, field, _, list] =
            layout::rows(area, [Length(3), Length(1), Length(1), Fill(1)]);
        let which = if self.0.rows.is_empty() { "first" } else { "next" };
        frame.paragraph(question, &format!("What is your {which} prize called?"), GOLD);
        frame.name_field(layout::middle(field, 50, 1));
        self.0.draw(frame, list);
        let done = Button { once_typed: Some("Add it"), ..Button::main("Done", "done") };
        frame.buttons(foot, &[done.beside(frame.pointer.typed)]);
    }
}

/// A question over a keypad, with the prize that it is about and the other answers.
pub struct NumberPage(pub String, pub Option<Card>, pub Vec<Button>);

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::{assert_scene, assert_sound, text_of};
    use crate::stall::owner::page::list::ListRow;
    use crate::stall::stock::Setting;
    use crate::stall::testing::{sheet, stock_of};

    fn overview(prizes: usize) -> Overview {
        let rows: Vec<String> = (0..prizes).map(|index| format!("Kite {index},12")).collect();
        let ticket =
            ListRow { left: "Kite 7".to_owned(), right: "Asha".to_owned(), ..ListRow::default() };
        Overview {
            title: "Summer fair".to_owned(),
            totals: vec![
                "Today: 50 visitors, 30 prizes given, 20 went without".to_owned(),
                "Whole fair: 250 visitors, 150 prizes given, 100 went without".to_owned(),
            ],
            stock: stock_of(&sheet(&rows.join("\n")), Setting::Easy(true)),
            tickets: vec![ticket; prizes.min(3)],
            ..Overview::default()
        }
    }

    #[test]
    fn the_first_page_leads_to_a_long_list() {
        assert_scene("owner", &FirstPage::of(&overview(40)), &[], "");
        assert_scene("owner-empty", &FirstPage::of(&overview(0)), &[], "add ");
        assert_scene("owner-adding", &AddPage(overview(3).list(Listing::Prizes, None)), &[], "Mug");
    }

    #[test]
    fn two_hundred_prizes_take_four_pages_at_80_by_24() {
        let page =
            |first: usize| ListPage(overview(200).list(Listing::Prizes, Some(first)), Vec::new());
        assert!(text_of(&page(0), (80, 21), "").matches("Kite").count() >= 50);
        assert_sound(&page(190), &[], "");
    }

    #[test]
    fn a_prize_has_its_picture_beside_the_keypad() {
        let item = overview(1).stock.items.remove(0);
        let card = Card::of(item.prize.as_ref());
        assert_scene(
            "owner-count",
            &NumberPage("How many?".to_owned(), Some(card), Vec::new()),
            &[],
            "12",
        );
    }
}

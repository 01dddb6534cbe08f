//! What a visitor sees after their summary: their ticket and their rank.

use std::time::Duration;

use super::checkout::Receipt;
use crate::console::{Console, Prompt, Since, Stop, Tone, enter};
use crate::picture::palette::{GOLD, OTHER, WHITE};
use crate::picture::{Card, Fill, Frame, LargeNames, Length, Margin, Rect, Scene, layout, stage};
use crate::stall::Stall;
use crate::stall::fair::{Round, TicketNumber, TicketState};
use crate::text;

/// Keys and clicks must stop for this long, so that an Enter held down does not wipe the ticket.
const QUIET: Duration = Duration::from_millis(500);

/// The least time for which a ticket is shown. Its button appears after a further [`QUIET`].
const TICKET_STAYS: Duration = Duration::from_millis(2500);

const CANCELLED: &str = "Your ticket was cancelled. Please ask at the stall.";

struct Ticket {
    name: String,
    number: TicketNumber,
    prizes: Vec<Card>,
    is_rehearsal: bool,
}

/// The paper needs this many columns for a stub and four prizes side by side.
const NARROWEST_PAPER: u16 = 80;

/// The share of the window that is left free on each side of the paper, if it can be spared.
const MARGIN: f32 = 0.04;

/// The stub and the cards get at least this share of the paper's height, and this many rows.
const STUB_SHARE: f32 = 0.35;
const LOWEST_STUB: u16 = 6;

struct TicketLayout {
    paper: Rect,
    heading: Rect,
    number: Rect,
    name: Rect,
    /// The line of holes along which the stub would be torn off.
    holes: Rect,
    cards: Rect,
    /// The prizes' large names stand at the foot, for the owner to read from across the table.
    prizes: Option<(Rect, LargeNames)>,
}

impl TicketLayout {
    fn of(area: Rect, prizes: &[&str]) -> Self {
        let [area, _] = stage::above_buttons(area);
        let [width, height] = [area.width, area.height].map(|it| it - 2 * layout::part(it, MARGIN));
        let paper = layout::middle(area, width.max(NARROWEST_PAPER), height);
        let inside = paper.inner(Margin::new(2, 1));
        let room =
            layout::from_row(inside, layout::part(inside.height, STUB_SHARE).max(LOWEST_STUB));
        let prizes = LargeNames::fit(prizes, room);
        let rows = prizes.as_ref().map_or(0, LargeNames::rows);
        let [above, below] = layout::rows(inside, [Fill(1), Length(rows)]);
        let [stub, holes, cards] = layout::columns(above, [Fill(1), Length(1), Fill(2)]);
        let name_rows = if stub.height > LOWEST_STUB { 2 } else { 1 };
        let [heading, number, name] = layout::rows(stub, [Length(1), Fill(1), Length(name_rows)]);
        Self { paper, heading, number, name, holes, cards, prizes: prizes.map(|it| (below, it)) }
    }
}

impl Scene for Ticket {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let names: Vec<&str> = self.prizes.iter().map(|card| card.name.as_str()).collect();
        let layout = TicketLayout::of(area, &names);
        frame.confetti(1.0);
        frame.panel(layout.paper, OTHER);
        for hole in layout.holes.rows() {
            frame.text(hole, ":", GOLD);
        }
        let heading = if self.is_rehearsal { "REHEARSAL ONLY" } else { "YOUR TICKET" };
        frame.text(layout.heading, heading, GOLD);
        let mut room = layout.number;
        if let Some((area, prizes)) = &layout.prizes {
            prizes.draw(frame, *area, WHITE);
            room = layout::middle(room, room.width, prizes.digit_rows());
        }
        frame.headline(room, &self.number.to_string(), GOLD);
        frame.paragraph(layout.name, &self.name, WHITE);
        frame.cards(&Card::places(layout.cards, &self.prizes), &self.prizes);
    }
}

/// The scene for a visitor whose ticket the owner has voided during the round.
struct Cancelled;

impl Scene for Cancelled {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = stage::titled(stage::open_area(area));
        frame.backdrop();
        frame.headline(title, "No ticket", GOLD);
        frame.paragraph(below, CANCELLED, WHITE);
    }
}

pub fn show_prizes(console: &mut Console, name: &str, receipt: &Receipt, is_rehearsal: bool) {
    let round = &receipt.round;
    let Some(number) = round.ticket else {
        receipt.tell_what_ran_out(console);
        if round.state == TicketState::Void {
            console.clear_strip();
            console.show(Cancelled);
            console.notice(Tone::Plain, CANCELLED);
        } else if !round.won.is_empty() {
            console.notice(Tone::Plain, "There is nothing to collect this time.");
        }
        return;
    };
    // The summary names all that was won, and would take the rows that the large names need.
    console.clear_strip();
    receipt.tell_what_ran_out(console);
    let advice = if is_rehearsal {
        format!("Ticket {number} of a rehearsal. A real visitor would collect")
    } else if round.state == TicketState::LeftEarly {
        format!("Ticket {number} is marked left early, with this still to collect")
    } else {
        format!("Ticket {number}. Show it at the stall to collect")
    };
    console.notice(Tone::Good, format!("{advice}: {}", text::listed(&round.prizes, "")));
    let items = round.prizes.iter().filter_map(|prize| receipt.stock.item(prize));
    let prizes = items.map(|item| Card::of(item.prize.as_ref())).collect();
    console.show(Ticket { name: name.to_owned(), number, prizes, is_rehearsal });
}

pub fn finish(console: &mut Console, stall: &Stall, round: Option<&Round>) -> Result<(), Stop> {
    console.notice(Tone::Strong, farewell(stall, round));
    let has_ticket = round.is_some_and(|round| round.ticket.is_some());
    if has_ticket {
        console.ignore_keys(TICKET_STAYS, Since::Now)?;
    }
    console.ignore_keys(QUIET, Since::LastKey)?;
    let button = if has_ticket { "Shown it? Finish" } else { "Finish" };
    console.ask(&Prompt::hit_enter("Hit enter to finish", button), enter)
}

fn farewell(stall: &Stall, round: Option<&Round>) -> String {
    let words = round.and_then(|round| match round.is_ranked() {
        true => rank_in_words(stall, round),
        false if round.finished && round.ticket.is_none() => Some(
            "No luck this time, but thank you for playing. Come back and try again!".to_owned(),
        ),
        false => None,
    });
    words.unwrap_or("Thank you for playing!".to_owned())
}

/// A rank that cannot be read just now is left out, since a pause would cover the ticket.
fn rank_in_words(stall: &Stall, round: &Round) -> Option<String> {
    let found = stall.read(|fair, stock| Ok((fair.place_today(round)?, stock)));
    let (Some((place, out_of)), stock) = found.ok()? else { return None };
    let rank = format!("Your rank today: {} of {out_of}", place.rank);
    Some(if place.score > round.score() {
        let best = stock.scoring(round.kind.game()?).describe(place.score);
        format!("{rank}, for your best round ({best}).")
    } else {
        format!("{rank}. Well played!")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::balloon::CATALOGUE;
    use crate::console::testing::{assert_scene, assert_sound, frame_of, some_sizes};

    #[test]
    fn a_prizes_name_is_as_large_as_the_number_in_every_window() {
        for name in ["Mug", "Giant Unicorn", "Family ticket for the swimming pool (two adults)"] {
            let prizes = vec![Card { name: name.to_owned(), ..Card::of(CATALOGUE[0]) }];
            let ticket =
                Ticket { name: "Asha".to_owned(), number: 383, prizes, is_rehearsal: true };
            for size in some_sizes().chain([(80, 19)]) {
                let frame = frame_of(&ticket, size, "");
                let [name, number] = [&name[..3], "383"].map(|text| frame.large_height(text));
                assert!(name >= number && number.is_some(), "{size:?}");
            }
            assert_sound(&ticket, &["Finish"], "");
        }
    }

    #[test]
    fn three_names_of_a_line_each_are_large_at_120_by_30() {
        let names = ["Mini Water Pistol", "Colouring Book", "Teddy Bear"];
        let prizes = names.map(|name| Card { name: name.to_owned(), ..Card::of(CATALOGUE[0]) });
        let ticket = Ticket {
            name: "Asha".to_owned(),
            number: 1,
            prizes: prizes.into(),
            is_rehearsal: false,
        };
        let frame = frame_of(&ticket, (120, 27), "");
        assert!(names.iter().all(|name| frame.large_height(name).is_some()));
    }

    #[test]
    fn a_cancelled_ticket_shows_no_prize() {
        assert_scene("ticket-cancelled", &Cancelled, &["Finish"], "");
    }

    #[test]
    fn a_ticket_shows_its_number_and_its_prizes() {
        for (name, number, prizes) in [("ticket", 12, 1), ("ticket-of-nine", 1234, 9)] {
            let prizes = CATALOGUE[..prizes].iter().map(|&prize| Card::of(prize)).collect();
            assert_scene(
                name,
                &Ticket { name: "Asha".to_owned(), number, prizes, is_rehearsal: false },
                &["Finish"],
                "",
            );
        }
    }
}

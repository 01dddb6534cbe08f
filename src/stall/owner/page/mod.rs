//! The pages of the owner's screen: what each shows, how it is drawn, and its help.

pub mod form;
pub mod list;
pub mod overview;
pub mod questions;
pub mod screen;

use crate::console::Help;
use crate::stall::fair::TicketNumber;
use crate::stall::stock::Left;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnerPage {
    /// A whole list, from the row at this index.
    List(Listing, usize),
    /// The rows of a list that have this text in a name.
    Found(Listing, String),
    Settings,
    /// The page on which a name alone adds a prize.
    Adding,
    Prize(String),
    Ticket(TicketNumber),
    /// The keypad on which the owner types a quantity of this prize.
    Count(String, HowMany),
    /// The prizes that can go out in place of the `old` one, from the row at the index `first`.
    Swap {
        ticket: TicketNumber,
        old: Option<String>,
        first: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Prizes,
    Tickets,
    Names,
    Report,
}

impl Listing {
    pub const ALL: [Self; 4] = [Self::Prizes, Self::Tickets, Self::Names, Self::Report];

    pub fn word(self) -> &'static str {
        ["prizes", "tickets", "names", "report"][self as usize]
    }
}

/// Which quantity of a prize the owner is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HowMany {
    OfNewPrize,
    Counted,
    Brought,
    Lost,
}

impl HowMany {
    pub fn question(self, prize: &str) -> String {
        match self {
            Self::OfNewPrize => format!("How many of {prize} do you have?"),
            Self::Counted => format!("How many of {prize} are in the box now?"),
            Self::Brought => format!("How many more of {prize} have you brought?"),
            Self::Lost => format!("How many of {prize} are broken or lost?"),
        }
    }

    /// What the `typed` number means here, unless its sign says something else.
    pub fn answered(self, typed: Left) -> Option<Left> {
        match (self, typed) {
            (Self::Brought, Left::Exactly(more) | Left::More(more)) => Some(Left::More(more)),
            (Self::Lost, Left::Exactly(fewer) | Left::Fewer(fewer)) => Some(Left::Fewer(fewer)),
            (Self::OfNewPrize | Self::Counted, Left::Exactly(_) | Left::NoLimit) => Some(typed),
            _ => None,
        }
    }
}

impl OwnerPage {
    pub fn prize(&self) -> Option<&str> {
        match self {
            Self::Prize(name) | Self::Count(name, _) => Some(name),
            _ => None,
        }
    }

    pub fn ticket(&self) -> Option<TicketNumber> {
        match self {
            Self::Ticket(ticket) | Self::Swap { ticket, .. } => Some(*ticket),
            _ => None,
        }
    }

    pub fn is_report(&self) -> bool {
        matches!(self, Self::List(Listing::Report, _))
    }

    /// Whether the page asks a single question, and so closes after the next command.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Count(..) | Self::Swap { .. })
    }

    /// Pushes the page on the stack of `pages`, which has at most a list, a detail and a question.
    pub fn open(self, pages: &mut Vec<Self>) {
        let depth =
            |page: &Self| (page.is_question(), matches!(page, Self::Prize(_) | Self::Ticket(_)));
        pages.retain(|page| depth(page) < depth(&self));
        pages.push(self);
    }
}

pub fn help(page: Option<&OwnerPage>) -> Help {
    let lines: &[&str] = match page {
        None => &[
            "Click a prize to count, restock or change it. Or type prize NAME.",
            "A scarce prize is held back so that it lasts. Its row says for how long.",
            "Click a ticket to swap, void or restore it. Or type ticket 12.",
            "Open lets the visitors in. Try it plays as one, and keeps nothing.",
            "Add a prize takes them one by one. Import reads your spreadsheet.",
            "Settings has the games, and how many prizes go home.",
            "Report tells how the fair went. Close shows that, and closes the stall.",
            "You can type what a button says, or prizes, tickets or names for a list.",
        ],
        Some(OwnerPage::List(Listing::Report, _)) => &[
            "For each prize, brought - given + corrected = left.",
            "A ticket that nobody saw holds its prizes until you void it. If its winner did come, first click Handed over on the ticket's page, or type restore 12.",
            "Click Save to write this page for your committee, with the count and the tickets for a spreadsheet. Or type save.",
        ],
        Some(OwnerPage::List(..) | OwnerPage::Found(..)) => &[
            "Click a row to open it. Or type prize NAME, ticket 12 or ticket NAME.",
            "Click a hidden name to let it on the screen. Or type show NAME.",
            "Click More for the next rows, and Back to leave the list.",
        ],
        Some(OwnerPage::Settings) => &[
            "Click an answer, and it gets a tick. Then click Done.",
            "Or type take 1, visitors 250, easy off, games hop, and the like.",
        ],
        Some(OwnerPage::Adding) => &[
            "Type a prize's name, and hit Enter. You are then asked how many you have.",
            "Or type both at once, with a comma: Candy cane, 40",
            "Click a prize to change it. Click Done, or type done, when all are there.",
        ],
        Some(OwnerPage::Prize(_) | OwnerPage::Count(..)) => &[
            "Click I have counted them to say how many are in the box. Count all, even what waits for a ticket that nobody saw. Or type counted 5.",
            "Click I have brought more, or Some are broken or lost, to add or take away some. Or type brought 3, or lost 3.",
            "Click Remove to take the prize out of the games. Its count is kept.",
        ],
        Some(OwnerPage::Ticket(_) | OwnerPage::Swap { .. }) => &[
            "Click a prize's picture to swap it for another in the box. Or type swap 12 to NAME, or swap 12 OLD to NAME on a ticket of several.",
            "Click Void if nothing goes home, and Restore to undo that. Or type void 12, or restore 12. Points and ranks never change.",
        ],
    };
    Help::in_words(lines)
}

//! The screen that waits for a visitor.

use crate::console::{Console, Tone};
use crate::play::lobby::{Leaderboard, Lobby};
use crate::play::name::{Name, shown};
use crate::play::ranking::Place;
use crate::play::round::GameKind;
use crate::stall::Stall;
use crate::stall::scores::PastRound;
use crate::text::{self, unicode};

const TICKETS: usize = 3;

/// The most columns of a name on a ticket's line.
const NAME_COLUMNS: usize = 24;

/// All on the greeting that can change while it waits.
#[derive(Debug, PartialEq, Eq)]
pub struct Greeting {
    lobby: Lobby,
    prospects: Option<String>,
    notices: Vec<String>,
}

impl Greeting {
    pub fn of(stall: &mut Stall, at_keyboard: bool) -> Self {
        stall.refresh();
        let games: Vec<GameKind> = stall.games_on_offer().iter().map(|intro| intro.game).collect();
        let ledger = stall.ledger();
        let tickets = ledger.latest_tickets().take(TICKETS);
        Self {
            lobby: Lobby {
                heading: Some("Today's top five"),
                boards: games.iter().map(|&game| top_five(stall, game)).collect(),
                is_choice: false,
                news: tickets.map(|past| ticket_line(stall, past)).collect(),
            },
            prospects: stall.prospects(&games, at_keyboard),
            notices: stall.notices(),
        }
    }

    pub fn is_stale(&self, stall: &mut Stall, at_keyboard: bool) -> bool {
        Self::of(stall, at_keyboard) != *self || stall.scoreboard.borrow().trouble.has_skipped()
    }

    pub fn show(&self, console: &mut Console, skipped_line: Option<usize>) {
        self.lobby.show(console);
        if let Some(prospects) = &self.prospects {
            console.notice(Tone::Strong, prospects);
        }
        if let Some(line) = skipped_line {
            console
                .hint(format!("Notice for the owner: line {line} of the score file was skipped."));
        }
        for notice in &self.notices {
            console.notice(Tone::Bad, format!("Notice for the owner: {notice}"));
        }
    }
}

fn top_five(stall: &Stall, game: GameKind) -> Leaderboard {
    let ledger = stall.ledger();
    let ranking = ledger.rankings.get(&game).into_iter();
    let places = ranking.flat_map(|ranking| ranking.places(|name| ledger.is_hidden(name)));
    let leaders = places.map(|place| Place { name: public_name(stall, &place.name), ..place });
    Leaderboard { scoring: stall.scoring(game), ..Leaderboard::new(game, leaders) }
}

fn public_name(stall: &Stall, name: &str) -> String {
    if stall.withholds(name) { Name::withheld().to_string() } else { shown(name) }
}

fn ticket_line(stall: &Stall, past: PastRound) -> String {
    let ticket = match past.round.number() {
        Some(number) => format!("Ticket {number}"),
        None => "Unsaved ticket".to_owned(),
    };
    let remark = past.remark().map(|remark| format!(" ({remark})")).unwrap_or_default();
    let name = unicode::fitted(&public_name(stall, &past.round.name), NAME_COLUMNS);
    let prizes = text::tallied(&past.round.shown_prizes()).join(", ");
    format!("{ticket}{remark}, {name}: {prizes}")
}

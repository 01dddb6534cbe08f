//! The screen that waits for a visitor.

use crate::console::{Console, Tone};
use crate::play::lobby::{Leaderboard, Lobby, TOP};
use crate::play::name::{Name, shown};
use crate::play::ranking::Place;
use crate::play::round::GameKind;
use crate::play::{self, GameIntro};
use crate::stall::Stall;
use crate::stall::day::Period;
use crate::stall::fair::{FairError, FairResult, Round};
use crate::text::{self, unicode};

const TICKETS: u32 = 3;

/// A name takes at most this many columns on a ticket's line.
const NAME_COLUMNS: usize = 24;

/// The parts of the greeting that can change while it waits.
pub struct Greeting {
    games: Vec<GameIntro>,
    lobby: Lobby,
    prospects: Option<String>,
    notices: Vec<String>,
}

impl Greeting {
    pub fn of(stall: &Stall, at_keyboard: bool) -> Result<Self, FairError> {
        let (games, lobby, stock) = stall.read(|fair, stock| {
            let (games, names) = (stall.games_on_offer(&stock), fair.names()?);
            let public = |name: &str| {
                if stall.filter.withholds(name, &names) {
                    Name::withheld().to_string()
                } else {
                    shown(name)
                }
            };
            let board = |&GameIntro { game, .. }: &GameIntro| {
                let leaders = fair.leaders_today(game, TOP)?.into_iter();
                let leaders = leaders.map(|place| Place { name: public(&place.name), ..place });
                Ok(Leaderboard { game, scoring: stock.scoring(game), leaders: leaders.collect() })
            };
            let tickets = fair.latest_tickets(Period::today(), TICKETS)?;
            let lobby = Lobby {
                heading: Some("Today's top five"),
                boards: games.iter().map(board).collect::<FairResult<_>>()?,
                asks_name: true,
                news: tickets.iter().filter_map(|it| ticket_line(it, &public(&it.name))).collect(),
            };
            Ok((games, lobby, stock))
        })?;
        let kinds: Vec<GameKind> = games.iter().map(|intro| intro.game).collect();
        let (prospects, notices) = (stock.prospects(&kinds, at_keyboard), stall.notices(&stock));
        Ok(Self { games, lobby, prospects, notices })
    }

    pub fn is_stale(&self, stall: &Stall, at_keyboard: bool) -> bool {
        !Self::of(stall, at_keyboard).is_ok_and(|now| {
            (&now.lobby, &now.prospects, &now.notices)
                == (&self.lobby, &self.prospects, &self.notices)
        })
    }

    pub fn show(&self, console: &mut Console) {
        play::welcome(console, &self.games);
        self.lobby.show(console);
        if let Some(prospects) = &self.prospects {
            console.notice(Tone::Strong, prospects);
        }
        for notice in &self.notices {
            console.notice(Tone::Bad, format!("Notice for the owner: {notice}"));
        }
    }
}

fn ticket_line(round: &Round, name: &str) -> Option<String> {
    let name = unicode::fitted(name, NAME_COLUMNS);
    let prizes = text::tallied(&round.shown_prizes()).join(", ");
    Some(format!("Ticket {}, {name}: {prizes}", round.ticket_label()?))
}

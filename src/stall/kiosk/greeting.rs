//! The screen that waits for a visitor.

use std::collections::HashSet;

use crate::console::{Console, Tone};
use crate::play::lobby::{CardLine, GameCard, Lobby, TOP};
use crate::play::name::{Name, NameKey, shown};
use crate::play::round::{GameKind, RoundKind};
use crate::play::{self, GameIntro, ranking};
use crate::stall::Stall;
use crate::stall::day::Period;
use crate::stall::fair::{Fair, FairError, FairResult, Round, TicketState};
use crate::text::{self, unicode};

const TICKETS: usize = 3;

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
            let card = |&GameIntro { game, .. }: &GameIntro| {
                // Nearly everyone ties for first place in this game, so its winners are listed.
                if game == GameKind::Hop && at_keyboard {
                    return latest_winners(fair, game, public);
                }
                let mut leaders = fair.leaders_today(RoundKind::Game(game), TOP)?;
                for place in &mut leaders {
                    place.name = public(&place.name);
                }
                let heading =
                    if ranking::has_gaps(&leaders) { "Today's best" } else { "Today's top five" };
                Ok(GameCard::ranked(game, heading, stock.scoring(game), &leaders))
            };
            let tickets = fair.latest_tickets(Period::today(), TICKETS, |_| true)?;
            let lobby = Lobby {
                cards: games.iter().map(card).collect::<FairResult<_>>()?,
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

/// Lists each name once, as a ranking does.
fn latest_winners(
    fair: &Fair,
    game: GameKind,
    public: impl Fn(&str) -> String,
) -> FairResult<GameCard> {
    let mut listed: HashSet<NameKey> = HashSet::new();
    let rounds = fair.latest_tickets(Period::today(), TOP.into(), |round| {
        let is_winner = round.state == TicketState::Issued && !round.won.is_empty();
        round.kind.game() == Some(game) && is_winner && listed.insert(NameKey::new(&round.name))
    })?;
    let entries = rounds.iter().map(|round| {
        let prizes = round.shown_prizes();
        let mut results = vec![text::tallied(&prizes).join(", ")];
        results.extend(prizes.iter().map(|prize| format!("{prize} +{}", prizes.len() - 1)));
        results.push(text::counted(prizes.len(), "prize"));
        CardLine { who: public(&round.name), results }
    });
    Ok(GameCard { game, heading: Some("Recent winners"), entries: entries.collect() })
}

fn ticket_line(round: &Round, name: &str) -> Option<String> {
    let name = unicode::fitted(name, NAME_COLUMNS);
    let prizes = text::tallied(&round.shown_prizes()).join(", ");
    Some(format!("Ticket {}, {name}: {prizes}", round.ticket_label()?))
}

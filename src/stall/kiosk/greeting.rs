//! The screen that waits for a visitor.

use crate::console::drawing::{BAD, BOLD, Line, PLAIN, ink};
use crate::console::{Console, wrapped};
use crate::play::leaderboard::{self, Leaderboard};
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
    leaderboards: Vec<Leaderboard>,
    /// Latest first.
    tickets: Vec<String>,
    limit: Option<String>,
    notices: Vec<String>,
}

impl Greeting {
    pub fn of(stall: &mut Stall) -> Self {
        stall.refresh();
        let ledger = stall.scoreboard.ledger();
        let tickets = ledger
            .all_rounds()
            .rev()
            .filter(|past| past.round.ticket.is_some());
        Self {
            leaderboards: stall
                .games
                .iter()
                .map(|game| top_five(stall, game.kind()))
                .collect(),
            tickets: tickets
                .take(TICKETS)
                .map(|past| ticket_line(stall, past))
                .collect(),
            limit: stall.limit_in_words(),
            notices: stall.notices(),
        }
    }

    pub fn is_stale(&self, stall: &mut Stall) -> bool {
        Self::of(stall) != *self || !stall.scoreboard.skipped.is_empty()
    }

    pub fn show(&self, console: &mut Console, skipped_line: Option<usize>) {
        leaderboard::show(console, "Today's top five", &self.leaderboards, |columns| {
            self.ticket_rows(columns)
        });
        for ticket in &self.tickets {
            console.caption(ticket);
        }
        if let Some(limit) = &self.limit {
            console.hint(limit);
        }
        if let Some(line) = skipped_line {
            console.hint(format!(
                "Notice for the owner: line {line} of the score file was skipped."
            ));
        }
        for notice in &self.notices {
            console.hint_in(BAD, format!("Notice for the owner: {notice}"));
        }
    }

    fn ticket_rows(&self, columns: usize) -> Vec<Line> {
        let mut rows = Vec::new();
        for (index, ticket) in self.tickets.iter().enumerate() {
            let style = if index == 0 { BOLD } else { PLAIN };
            for (row, words) in wrapped(ticket, columns - 4).into_iter().enumerate() {
                rows.push(
                    Line::new()
                        .tab(if row == 0 { 0 } else { 4 })
                        .then(ink(style, words)),
                );
            }
        }
        rows
    }
}

fn top_five(stall: &Stall, game: GameKind) -> Leaderboard {
    let ledger = stall.scoreboard.ledger();
    let ranking = ledger.rankings.get(&game).into_iter();
    let places = ranking.flat_map(|ranking| ranking.places(|key, _| ledger.is_hidden(key)));
    let leaders = places.take(leaderboard::TOP).map(|place| Place {
        name: public_name(stall, &place.name),
        ..place
    });
    Leaderboard {
        game,
        leaders: leaders.collect(),
    }
}

fn public_name(stall: &Stall, name: &str) -> String {
    if stall.withholds(name) {
        Name::withheld().to_string()
    } else {
        shown(name)
    }
}

fn ticket_line(stall: &Stall, past: PastRound) -> String {
    let ticket = match past.round.number() {
        Some(number) => format!("Ticket {number}"),
        None => "Unsaved ticket".to_owned(),
    };
    let remark = past
        .remark()
        .map(|remark| format!(" ({remark})"))
        .unwrap_or_default();
    let name = unicode::fitted(&public_name(stall, &past.round.name), NAME_COLUMNS);
    let prizes = text::tallied(&past.round.shown_prizes()).join(", ");
    format!("{ticket}{remark}, {name}: {prizes}")
}

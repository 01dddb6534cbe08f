//! The screen that waits for a visitor.

use crate::console::drawing::{BAD, BOLD, Line, PLAIN, ink};
use crate::console::{Console, wrapped};
use crate::play::leaderboard::{self, Leaderboard};
use crate::stall::Stall;
use crate::stall::scores::{self, Name, RoundResult, Ticket};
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
    troubles: Vec<String>,
}

impl Greeting {
    pub fn of(stall: &mut Stall) -> Self {
        stall.refresh();
        let totals = stall.scoreboard.totals();
        let mut leaderboards: Vec<Leaderboard> = stall
            .games
            .iter()
            .map(|game| {
                Leaderboard::of(game.kind(), totals.ranking(game.kind()), &totals.amendments)
            })
            .collect();
        let latest = stall.scoreboard.tickets().take(TICKETS);
        let mut tickets: Vec<(RoundResult, bool)> = latest
            .map(|round| (round.clone(), totals.amendments.is_void(round)))
            .collect();

        let leaders = leaderboards
            .iter_mut()
            .flat_map(|board| &mut board.leaders)
            .map(|(name, _)| name);
        for name in leaders.chain(tickets.iter_mut().map(|(round, _)| &mut round.name)) {
            if stall.withholds(name) {
                *name = Name::withheld().to_string();
            }
        }
        Self {
            leaderboards,
            tickets: tickets
                .iter()
                .map(|(round, is_void)| ticket_line(round, *is_void))
                .collect(),
            limit: stall.limit_in_words(),
            troubles: stall.troubles(),
        }
    }

    pub fn is_stale(&self, stall: &mut Stall) -> bool {
        // A skipped line's warning has just been written across the screen.
        Self::of(stall) != *self || stall.scoreboard.skipped_line.is_some()
    }

    pub fn show(&self, console: &mut Console, skipped_line: Option<u64>) {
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
        for trouble in &self.troubles {
            console.hint_in(BAD, format!("Notice for the owner: {trouble}"));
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

fn ticket_line(round: &RoundResult, is_void: bool) -> String {
    let ticket = match round.ticket {
        Some(Ticket::Numbered(number)) => format!("Ticket {number}"),
        _ => "Unsaved ticket".to_owned(),
    };
    let remark = round
        .ticket_remark(is_void)
        .map_or_else(String::new, |remark| format!(" ({remark})"));
    let name = unicode::fitted(&scores::shown(&round.name), NAME_COLUMNS);
    let prizes = text::tallied(&round.shown_prizes()).join(", ");
    format!("{ticket}{remark}, {name}: {prizes}")
}

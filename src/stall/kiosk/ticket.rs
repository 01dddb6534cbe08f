//! What a visitor sees after their summary: their ticket and their rank.

use std::time::Duration;

use crate::console::drawing::{BOLD, Line, Scale, WIN, ink, plain};
use crate::console::{Console, Stop, big_letters};
use crate::play::ranking::Place;
use crate::stall::checkout::Receipt;
use crate::stall::scores::{Ledger, Round, UNNUMBERED};
use crate::text;

/// How long the keyboard has to be still, so that an Enter held down does not wipe the screen.
const QUIET: Duration = Duration::from_millis(500);

pub fn show_prizes(console: &mut Console, Receipt { round, ran_out }: &Receipt) {
    if !ran_out.is_empty() {
        console.hint(format!(
            "Sorry, we have just run out of {}. Your points all count!",
            ran_out.join(" and ")
        ));
    }
    let collect = text::listed(&round.prizes, "");
    match round.ticket {
        Some(number) if number != UNNUMBERED => {
            console.draw_beside(|scale| card(&number.to_string(), &round.prizes, scale));
            console.headline(WIN, number.to_string());
            console.hint_in(
                WIN,
                format!("Ticket {number}. Show it at the stall to collect: {collect}"),
            );
        }
        Some(_) => {
            console.hint_in(
                WIN,
                format!("Show this screen at the stall to collect: {collect}"),
            );
        }
        None if round.won().is_empty() => {}
        None => console.hint("There is nothing to collect this time."),
    }
}

pub fn finish(console: &mut Console, round: Option<&Round>, ledger: &Ledger) -> Result<(), Stop> {
    let rank = |round: &Round| {
        ledger
            .rankings
            .get(&round.game)?
            .place_of(&round.name, |key| ledger.is_hidden(key))
    };
    match round.map(|round| (round, rank(round))) {
        Some((round, Some(rank))) if round.is_ranked() => {
            console.hint_in(BOLD, rank_in_words(round, rank));
        }
        Some((round, _)) if round.finished && !round.is_ranked() => {
            console.hint("No luck this time, but thank you for playing. Come back and try again!");
        }
        _ => console.hint("Thank you for playing!"),
    }
    console.ignore_keys_until_quiet(QUIET)?;
    console.await_enter("Hit enter to finish")
}

fn rank_in_words(round: &Round, (place, out_of): (Place, usize)) -> String {
    let rank = format!("Your rank today: {} of {out_of}", place.rank);
    if place.score > round.score() {
        let best = round.game.describe(place.score);
        format!("{rank}, for your best round ({best}).")
    } else {
        format!("{rank}. Well played!")
    }
}

/// The ticket itself: its number, large, over as many of the prizes as fit.
fn card(number: &str, prizes: &[String], scale: Scale) -> Vec<Line> {
    let (inside, most_prizes) = scale.pick((25, 3), (36, 10));
    let sizes = [2, 1].map(|stroke| big_letters::lines(number, WIN, stroke));
    let mut rows = sizes
        .into_iter()
        .find(|rows| rows[0].width() <= inside)
        .map_or_else(|| vec![ink(WIN, number)], Vec::from);
    rows.push(Line::new());
    let mut prizes = text::tallied(prizes);
    if prizes.len() > most_prizes {
        let more = prizes.split_off(most_prizes - 1).len();
        prizes.push(format!("and {more} more, see below"));
    }
    rows.extend(prizes.iter().map(|prize| ink(BOLD, prize).fitted(inside)));

    let edge =
        |left: &str, middle: &str, right: &str| plain(format!("{left}{middle:─^inside$}{right}"));
    let rows = rows
        .into_iter()
        .map(|row| plain("│").then(row.centred(inside)).plain("│"));
    [edge("╭", " YOUR TICKET ", "╮")]
        .into_iter()
        .chain(rows)
        .chain([edge("╰", "", "╯")])
        .collect()
}

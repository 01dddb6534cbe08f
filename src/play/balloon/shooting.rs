//! The dialogue of a shooting round.

use super::deal::{Deal, Prizes};
use super::{draw, guide};
use crate::balloon::{Coordinate, CoordinateError, Floor, Guess, Round, Shot, Win, WishList};
use crate::console::drawing::{BOLD, GOOD};
use crate::console::{Console, Stop};
use crate::play::Recorder;
use crate::prize::Points;
use crate::rng::SeededRng;
use crate::stall::scores::{GameKind, Name, RoundResult};
use crate::text::{self, number, unicode};

/// What a player has to show for a round, finished or not.
#[derive(Debug, Default)]
pub struct Winnings {
    pub points: Points,
    /// The most points that they had at any time, if they took a shot.
    best: Option<Points>,
    pub wins: Vec<Win>,
}

/// Plays and records a round. What was won stands even if the round is cut short.
pub fn play(
    console: &mut Console,
    deal: &Deal,
    floor: Floor,
    rng: &mut SeededRng,
    name: &Name,
    record: Recorder,
) -> (Winnings, Result<(), Stop>) {
    let mut round = match ask_wishes(console, &deal.prizes, rng, name) {
        Ok(wishes) => Round::new(&deal.board, wishes, floor),
        Err(stop) => return (Winnings::default(), Err(stop)),
    };
    console.draw(|scale| draw::shooting(name, &round, &deal.prizes, scale));
    let (mut ended, mut best) = (Ok(()), None);
    while ended.is_ok() && !round.is_over() {
        ended = take_shot(console, name, &mut round, &deal.prizes);
        best = best.max(round.last_shot().map(|_| round.points().max(0)));
    }
    let (points, wins) = (round.points(), round.wins().to_vec());
    let result = RoundResult::new(GameKind::Balloon, name, points, round.is_over());
    record(result.with_prizes(round.prizes()));
    (Winnings { points, best, wins }, ended)
}

pub fn summarize(console: &mut Console, name: &Name, Winnings { points, best, wins }: &Winnings) {
    if let Some(best) = best {
        console.hint(format!(
            "At your best you had {}, and you ended on {points}.",
            text::counted(*best, "point")
        ));
    }
    let prizes = text::listed(wins.iter().map(|win| &win.prize), "nothing");
    console.say_in(BOLD, format!("–Summary of {name}–"));
    console.say(format!(
        "You have won {prizes}. Total points won = {points}"
    ));
}

/// A guided display also takes `35`, `3.5` and `3-5`.
pub fn read_coordinate(line: &str, is_guided: bool) -> Result<Coordinate, CoordinateError> {
    match number::in_ascii(line).as_bytes() {
        &[row @ b'0'..=b'9', column @ b'0'..=b'9']
        | &[row @ b'0'..=b'9', b'.' | b'-', column @ b'0'..=b'9']
            if is_guided =>
        {
            format!("{} {}", row - b'0', column - b'0').parse()
        }
        _ => line.parse(),
    }
}

fn ask_wishes(
    console: &mut Console,
    prizes: &Prizes,
    rng: &mut SeededRng,
    name: &Name,
) -> Result<WishList, Stop> {
    let catalogue = &prizes.catalogue;
    console.draw(|scale| draw::entrance(Some(name), prizes, scale));
    console.caption("The prizes, with their weights and what a right guess does:");
    guide::catalogue(prizes).for_each(|category| console.caption(category));
    if !draw::shows_whole_names(catalogue) {
        console.tip(format!(
            "In full: {}.",
            text::listed(catalogue.prizes(), "")
        ));
    }
    if let Some(notice) = guide::points_only(prizes) {
        console.hint(notice);
    }
    let prompt = guide::wish_list(catalogue).taking_blank(console.is_guided());
    let wishes = console.ask(&prompt, |line| match line {
        "" => Ok(WishList::random(catalogue, rng)),
        _ => Ok(unicode::parse_either_form(line, |line| {
            catalogue.wish_list(line)
        })?),
    })?;
    console.caption(format!("Your wish list: {}.", guide::numbered(&wishes)));
    Ok(wishes)
}

fn take_shot(
    console: &mut Console,
    name: &Name,
    round: &mut Round,
    prizes: &Prizes,
) -> Result<(), Stop> {
    let (before, is_guided) = (round.points(), console.is_guided());
    let shot = console.ask(&guide::shot(round), |line| {
        Ok(round.shoot(read_coordinate(line, is_guided)?)?)
    })?;
    console.draw(|scale| draw::shooting(name, round, prizes, scale));
    if shot == Shot::Empty {
        console.say("Sorry, no prize here");
        console.say(format!("{} points", round.points()));
        console.detail(guide::halved(before, round.points()));
        return Ok(());
    }

    console.hint("Pop! That balloon hides a prize. Could it be one of your wishes?");
    let (wish, guess) = console.ask(&guide::guess(round.wishes()), |line| {
        let wish = unicode::parse_either_form(line, |line| {
            round.wishes().read_guess(&prizes.catalogue, line)
        })?;
        Ok((wish, round.guess(wish)?))
    })?;
    console.draw(|scale| draw::shooting(name, round, prizes, scale));
    let why = match guess {
        Guess::Right(prize) => {
            console.cheer(format!("It is the {prize}!"));
            console.say_in(GOOD, format!("You won {prize}"));
            guide::rewarded(prize, before, round.points())
        }
        Guess::Wrong(prize) => {
            console.say(format!("Sorry, you guessed wrong, it was {prize}"));
            guide::penalised(wish, prize, before, round.points())
        }
    };
    console.say(format!("{} points", round.points()));
    console.detail(why);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_guided_display_takes_the_short_forms_of_a_coordinate() {
        for line in ["35", "3.5", "3-5", "３５", "٣\u{2212}٥"] {
            assert_eq!(
                read_coordinate(line, true).ok(),
                Coordinate::new(3, 5),
                "{line}"
            );
            assert!(read_coordinate(line, false).is_err());
        }
        assert!(
            ["3", "355", "-35", "3--5"]
                .iter()
                .all(|line| read_coordinate(line, true).is_err())
        );
    }
}

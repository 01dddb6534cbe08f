//! The dialogue of a shooting round.

use super::{Range, draw, guide};
use crate::balloon::round::{Guess, Round, Shot, Winnings};
use crate::balloon::wish_list::WishList;
use crate::console::drawing::{BOLD, GOOD};
use crate::console::{Console, Stop};
use crate::name::Name;
use crate::prize::Prize;
use crate::tally::{Game, Recorder, Tally};
use crate::text;

/// Plays and records a round. What was won stands even if the round is cut short.
pub fn play(
    console: &mut Console,
    range: &mut Range,
    name: &Name,
    record: Recorder,
) -> (Winnings, Result<(), Stop>) {
    let mut round = match ask_wishes(console, range, name) {
        Ok(wishes) => Round::new(&range.board, wishes, range.floor),
        Err(stop) => return (Winnings::default(), Err(stop)),
    };
    console.draw(|| draw::shooting(name, &round));
    let mut ended = Ok(());
    while ended.is_ok() && !round.is_over() {
        ended = take_shot(console, name, &mut round);
    }
    record(Tally::new(
        Game::Balloon,
        name,
        round.points(),
        round.prizes().map(Prize::name),
        round.is_over(),
    ));
    (round.into_winnings(), ended)
}

pub fn summarize(console: &mut Console, name: &Name, winnings: &Winnings) {
    let prizes = text::listed(winnings.prizes(), "nothing");
    console.say_in(BOLD, format!("–Summary of {name}–"));
    console.say(format!(
        "You have won {prizes}. Total points won = {}",
        winnings.points
    ));
}

fn ask_wishes(console: &mut Console, range: &mut Range, name: &Name) -> Result<WishList, Stop> {
    console.draw(|| draw::entrance(Some(name)));
    console.caption("The nine prizes, with their weights and what a right guess does:");
    guide::catalogue().for_each(|shelf| console.caption(shelf));
    let prompt = guide::wish_list().taking_blank(console.is_guided());
    let wishes = console.ask(&prompt, |line| match line {
        "" => Ok(WishList::random(&mut range.chance)),
        _ => Ok(line.parse()?),
    })?;
    console.hint(format!("Your wish list: {}.", guide::numbered(&wishes)));
    Ok(wishes)
}

fn take_shot(console: &mut Console, name: &Name, round: &mut Round) -> Result<(), Stop> {
    let before = round.points();
    let shot = console.ask(&guide::shot(round), |line| Ok(round.shoot(line.parse()?)?))?;
    console.draw(|| draw::shooting(name, round));
    if shot == Shot::Empty {
        console.say("Sorry, no prize here");
        console.say(format!("{} points", round.points()));
        console.hint(guide::halved(before, round.points()));
        return Ok(());
    }

    console.hint("Pop! That balloon hides a prize. Could it be one of your wishes?");
    let (wish, guess) = console.ask(&guide::guess(round.wishes()), |line| {
        let wish = round.wishes().read_guess(line)?;
        Ok((wish, round.guess(wish)?))
    })?;
    console.draw(|| draw::shooting(name, round));
    let why = match guess {
        Guess::Right(prize) => {
            console.cheer(format!("The {prize} is yours!"));
            console.say_in(GOOD, format!("You won {prize}"));
            guide::rewarded(prize, before, round.points())
        }
        Guess::Wrong(prize) => {
            console.say(format!("Sorry, you guessed wrong, it was {prize}"));
            guide::penalised(wish, prize, before, round.points())
        }
    };
    console.say(format!("{} points", round.points()));
    console.hint(why);
    Ok(())
}

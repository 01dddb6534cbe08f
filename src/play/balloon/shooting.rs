//! The dialogue of a shooting round.

use super::{BalloonSetup, draw, guide};
use crate::balloon::{Catalogue, Guess, Round, Shot, Win, WishList};
use crate::console::drawing::{BOLD, GOOD};
use crate::console::{Console, Stop};
use crate::play::Recorder;
use crate::prize::Points;
use crate::scores::{GameKind, Name, RoundResult};
use crate::text;

/// What a player has to show for a round, finished or not.
#[derive(Debug, Default)]
pub struct Winnings {
    pub points: Points,
    pub wins: Vec<Win>,
}

/// Plays and records a round. What was won stands even if the round is cut short.
pub fn play(
    console: &mut Console,
    setup: &mut BalloonSetup,
    name: &Name,
    record: Recorder,
) -> (Winnings, Result<(), Stop>) {
    let mut round = match ask_wishes(console, setup, name) {
        Ok(wishes) => Round::new(&setup.board, wishes, setup.floor),
        Err(stop) => return (Winnings::default(), Err(stop)),
    };
    console.draw(|| draw::shooting(name, &round));
    let mut ended = Ok(());
    while ended.is_ok() && !round.is_over() {
        ended = take_shot(console, name, &mut round);
    }
    let (points, wins) = (round.points(), round.wins().to_vec());
    let result = RoundResult::new(GameKind::Balloon, name, points, round.is_over());
    record(result.with_prizes(round.prizes()));
    (Winnings { points, wins }, ended)
}

pub fn summarize(console: &mut Console, name: &Name, winnings: &Winnings) {
    let prizes = text::listed(winnings.wins.iter().map(|win| &win.prize), "nothing");
    console.say_in(BOLD, format!("–Summary of {name}–"));
    console.say(format!(
        "You have won {prizes}. Total points won = {}",
        winnings.points
    ));
}

fn ask_wishes(
    console: &mut Console,
    setup: &mut BalloonSetup,
    name: &Name,
) -> Result<WishList, Stop> {
    console.draw(|| draw::entrance(Some(name)));
    console.caption("The nine prizes, with their weights and what a right guess does:");
    guide::catalogue().for_each(|shelf| console.caption(shelf));
    let prompt = guide::wish_list().taking_blank(console.is_guided());
    let wishes = console.ask(&prompt, |line| match line {
        "" => Ok(WishList::random(&Catalogue::standard(), &mut setup.rng)),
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
        let wish = round.wishes().read_guess(&Catalogue::standard(), line)?;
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

//! The dialogue of the ten shots and their guesses.

use super::clue::Clue;
use super::deal::Deal;
use super::scenes::{Board, Contents, Parcel};
use super::view::{Player, RoundView};
use super::words;
use crate::balloon::{Catalogue, Guess, Round, Shot};
use crate::console::{Console, Stop, Tone};
use crate::picture::Card;
use crate::play::round::Recorder;
use crate::prize::Prize;

pub fn take(
    console: &mut Console,
    round: &mut Round<Box<dyn Prize>>,
    deal: &Deal,
    player: &Player,
    is_easy: bool,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    let is_guided = console.is_guided();
    console.show(Board::at_rest(RoundView::of(player, Some(round))));

    while !round.is_over() {
        let (balloon, shot) = console.ask(&words::shot(), |line| {
            let balloon = words::read_coordinate(line, is_guided)?;
            Ok((balloon, round.shoot(balloon)?))
        })?;
        console.show(Board::shot_at(RoundView::of(player, Some(round))));
        if shot == Shot::Empty {
            recorder.record(console, RoundView::of(player, Some(round)).result())?;
            console.say("Sorry, no prize here");
            console.say(format!("{} points", round.points()));
            console.instruct(words::HALVED);
        } else {
            let hidden = deal.board.prize_at(balloon).filter(|_| is_easy);
            let clue = hidden.map(|prize| Clue::of(prize, round.wishes()));
            guess(console, round, &deal.prizes.catalogue, player, clue, recorder)?;
        }
        console.show(Board::at_rest(RoundView::of(player, Some(round))));
    }
    Ok(())
}

/// Asks which wish the last balloon hid, and says how that went.
fn guess(
    console: &mut Console,
    round: &mut Round<Box<dyn Prize>>,
    catalogue: &Catalogue<Box<dyn Prize>>,
    player: &Player,
    clue: Option<Clue>,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    let wishes = round.wishes().clone();
    let cheapest = clue.as_ref().and_then(|clue| clue.cheapest_guess);
    // In a pipe, a blank line where a value is due must stay without effect.
    let prompt = if cheapest.is_some() && console.is_at_keyboard() {
        words::go_on()
    } else {
        clue.iter().flat_map(Clue::lines).for_each(|line| console.hint(line));
        words::guess(wishes.prizes())
    };
    let contents = clue.map_or(Contents::Unknown, Contents::Hinted);
    console.show(Parcel { view: RoundView::of(player, Some(round)), contents });
    let (guessed, guess) = console.ask(&prompt, |line| {
        let guessed = match cheapest {
            Some(index) if line.is_empty() => wishes.prizes()[index].as_ref(),
            _ => words::read_guess(line, wishes.prizes(), catalogue)?,
        };
        Ok((guessed.name().to_owned(), round.guess(guessed)?))
    })?;
    recorder.record(console, RoundView::of(player, Some(round)).result())?;
    let (Guess::Right(prize) | Guess::Wrong(prize)) = guess;
    if guess == Guess::Right(prize) {
        console.say_in(Tone::Good, format!("You won {prize}"));
        console.say(format!("{} points", round.points()));
    } else {
        let tone = if cheapest.is_some() { Tone::Unseen } else { Tone::Plain };
        console.say_in(tone, format!("Sorry, you guessed wrong, it was {prize}"));
        console.say_in(tone, format!("{} points", round.points()));
        if words::differ_in_weight(catalogue.prizes()) {
            console.instruct(words::PENALTY);
        }
    }
    let guessed = cheapest.is_none().then_some(guessed);
    let contents = Contents::Opened { prize: Card::of(prize), guessed };
    console.show(Parcel { view: RoundView::of(player, Some(round)), contents });
    Ok(())
}

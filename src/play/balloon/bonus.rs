//! The dialogue of a bonus round, told or played.

use super::{draw, guide, shooting};
use crate::balloon::{BonusRound, Pick, Win};
use crate::console::drawing::GOOD;
use crate::console::{Console, Prompt, Stop};
use crate::play::Recorder;
use crate::prize::Points;
use crate::stall::scores::{GameKind, Name, RoundResult};
use crate::text::{self, Quote};
use thiserror::Error;

#[derive(Debug, Error)]
#[error("{0} is neither yes nor no; type one of the two")]
struct NotYesOrNo(Quote);

/// Plays the round if the player wants to.
pub fn offer(
    console: &mut Console,
    name: &Name,
    wins: &[Win],
    record: Recorder,
) -> Result<(), Stop> {
    let prompt = Prompt::new("yes or no")
        .line("Play the bonus round? (yes/no)")
        .hint("It is a puzzle with the prizes you won, and costs you none of them.")
        .button("yes", "yes")
        .button("no", "no");
    let is_wanted = console.ask(&prompt, |line| match line {
        _ if text::is_one_of(line, &["yes", "y"]) => Ok(true),
        _ if text::is_one_of(line, &["no", "n"]) => Ok(false),
        _ => Err(NotYesOrNo(Quote::new(line)).into()),
    })?;
    if is_wanted {
        play(console, name, wins, record)
    } else {
        Ok(())
    }
}

/// Says the best that the prizes allow, and how.
pub fn tell(console: &mut Console, name: &Name, wins: &[Win]) {
    let round = BonusRound::new(wins);
    let (maximum, picks) = round.best_play();
    console.draw(|scale| draw::bonus(name, &round, scale));
    console.detail(if wins.is_empty() {
        guide::NO_BONUS
    } else {
        guide::BONUS_RULE
    });
    reveal(console, maximum, &picks);
}

/// Lets the player try for the best, records the try, and then says how it is done.
pub fn play(
    console: &mut Console,
    name: &Name,
    wins: &[Win],
    record: Recorder,
) -> Result<(), Stop> {
    if wins.is_empty() {
        tell(console, name, wins);
        return Ok(());
    }
    let mut round = BonusRound::new(wins);
    let (maximum, picks) = round.best_play();
    console.draw(|scale| draw::bonus(name, &round, scale));
    console.hint(guide::BONUS_RULE);
    console.hint(guide::BONUS_AIM);
    let mut ended = Ok(());
    while ended.is_ok() && !round.is_over() {
        ended = take_pick(console, name, &mut round);
    }
    let (points, finished) = (round.points(), round.is_over());
    record(RoundResult::new(GameKind::Bonus, name, points, finished));

    if round.points() == maximum {
        console.cheer("A perfect score!");
        console.say_in(GOOD, "You won the bonus round");
    } else {
        console.say("You did not win the bonus round");
    }
    reveal(console, maximum, &picks);
    ended
}

fn take_pick(console: &mut Console, name: &Name, round: &mut BonusRound) -> Result<(), Stop> {
    console.caption(guide::row(round));
    let is_guided = console.is_guided();
    let pick = console.ask(&guide::pick(round), |line| {
        Ok(round.pick(shooting::read_coordinate(line, is_guided)?)?)
    })?;
    console.draw(|scale| draw::bonus(name, round, scale));
    console.say(format!("You played {}", pick.win.prize));
    console.say(format!("{} points", round.points()));
    console.detail(format!("That scored {}.", guide::product(&pick)));
    Ok(())
}

fn reveal(console: &mut Console, maximum: Points, picks: &[Pick]) {
    console.say(format!("Maximum Points = {maximum}"));
    let order = text::listed(picks.iter().map(|pick| &pick.win.prize), "none");
    console.say(format!("Strategy = {order}"));
    for (step, pick) in (1..).zip(picks) {
        let Win { prize, balloon } = pick.win;
        console.detail(format!(
            "Step {step}: {prize} at {} scores {}.",
            balloon.in_brackets(),
            guide::product(pick)
        ));
    }
}

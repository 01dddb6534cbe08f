//! The dialogue of a bonus round, told or played.

use thiserror::Error;

use super::player::Player;
use super::{draw, words};
use crate::balloon::{BonusRound, Pick, Win};
use crate::console::drawing::GOOD;
use crate::console::{Console, Prompt, Stop};
use crate::play::name::Name;
use crate::play::round::{GameKind, Recorder, RoundResult};
use crate::prize::Points;
use crate::text::{self, Quote};

#[derive(Debug, Error)]
#[error("{0} is neither yes nor no; type one of the two")]
struct NotYesOrNo(Quote);

/// Plays the round if the player wants to.
pub fn offer(
    console: &mut Console,
    player: &mut Player,
    recorder: &mut dyn Recorder,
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
        play(console, player, recorder)
    } else {
        Ok(())
    }
}

/// Says the best that the prizes allow, and how.
pub fn tell(console: &mut Console, Player { name, wins, .. }: &Player) {
    let round = BonusRound::new(wins);
    let (maximum, picks) = round.best_play();
    console.draw(|scale| draw::bonus(name, &round, scale));
    console.detail(if wins.is_empty() {
        words::NO_BONUS
    } else {
        words::BONUS_RULE
    });
    reveal(console, maximum, &picks);
}

/// Lets the player try for the best, records the try, and then says how it is done.
pub fn play(
    console: &mut Console,
    player: &mut Player,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    if player.wins.is_empty() {
        tell(console, player);
        return Ok(());
    }
    let (name, wins) = (&player.name, &player.wins);
    let mut round = BonusRound::new(wins);
    let (maximum, picks) = round.best_play();
    console.draw(|scale| draw::bonus(name, &round, scale));
    console.hint(words::BONUS_RULE);
    console.hint(words::BONUS_AIM);
    let ended = take_picks(console, name, &mut round);
    // A later try could be copied from the answer.
    if !std::mem::replace(&mut player.has_tried_bonus, true) {
        recorder.record(RoundResult {
            game: GameKind::Bonus,
            name: player.name.clone(),
            points: round.points(),
            won: Vec::new(),
            finished: round.is_over(),
        });
    }

    if round.points() == maximum {
        console.cheer("A perfect score!");
        console.say_in(GOOD, "You won the bonus round");
    } else {
        console.say("You did not win the bonus round");
    }
    reveal(console, maximum, &picks);
    ended
}

fn take_picks(console: &mut Console, name: &Name, round: &mut BonusRound) -> Result<(), Stop> {
    while !round.is_over() {
        console.caption(words::row(round));
        let is_guided = console.is_guided();
        let pick = console.ask(&words::pick(round), |line| {
            Ok(round.pick(words::read_coordinate(line, is_guided)?)?)
        })?;
        console.draw(|scale| draw::bonus(name, round, scale));
        console.say(format!("You played {}", pick.win.prize));
        console.say(format!("{} points", round.points()));
        console.detail(format!("That scored {}.", words::product(&pick)));
    }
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
            words::product(pick)
        ));
    }
}

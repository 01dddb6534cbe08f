//! The dialogue of a bonus round, told or played.

use thiserror::Error;

use super::scenes::{BonusRow, Verdict};
use super::view::RoundView;
use super::words;
use crate::balloon::{BonusRound, Pick, Win};
use crate::console::{Console, Prompt, Stop, Tone};
use crate::picture::{Button, Card};
use crate::play::round::{GameKind, Recorder, RoundResult};
use crate::prize::Points;
use crate::text::{self, Quote};

#[derive(Debug, Error)]
#[error("{0} is neither yes nor no; type one of the two")]
struct NotYesOrNo(Quote);

/// Plays the round if the player wants to.
pub fn offer(
    console: &mut Console,
    view: &RoundView,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    let prompt = Prompt::new("yes or no")
        .line("Play the bonus round? (yes/no)")
        .instruction("It is a puzzle with the prizes you won, and costs you none of them.")
        .button(Button::main("Yes", "yes"))
        .button(Button::other("No", "no"));
    let shooting_help = console.set_help(words::BONUS_RULES.map(String::from).into());
    let is_wanted = console.ask(&prompt, |line| match line {
        _ if text::is_one_of(line, &["yes", "y"]) => Ok(true),
        _ if text::is_one_of(line, &["no", "n"]) => Ok(false),
        _ => Err(NotYesOrNo(Quote::new(line)).into()),
    });
    console.set_help(shooting_help);
    if is_wanted? { play(console, view, recorder) } else { Ok(()) }
}

/// Says the best that the prizes allow, and how.
pub fn tell(console: &mut Console, wins: &[Win]) {
    if wins.is_empty() {
        console.notice(Tone::Plain, words::NO_BONUS);
    } else {
        console.instruct(words::BONUS_RULES[0]);
    }
    answer(console, wins, false);
}

/// Lets the player try for the best, records the try, and then says how it is done.
pub fn play(
    console: &mut Console,
    view: &RoundView,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    if view.wins.is_empty() {
        tell(console, &[]);
        return Ok(());
    }
    let mut round = BonusRound::new(&view.wins);
    let (maximum, _) = round.best_play();
    let shooting_help = console.set_help(words::BONUS_RULES.map(String::from).into());
    for rule in words::BONUS_RULES {
        console.instruct(rule);
    }
    let ended = take_picks(console, &mut round, maximum);
    console.set_help(shooting_help);
    recorder.record(RoundResult {
        game: GameKind::Bonus,
        name: view.player.name.clone(),
        points: round.points(),
        won: Vec::new(),
        finished: round.is_over(),
    });
    if round.points() == maximum {
        console.say_in(Tone::Good, "You won the bonus round");
    } else {
        console.say("You did not win the bonus round");
    }
    answer(console, &view.wins, round.points() == maximum);
    ended
}

fn take_picks(console: &mut Console, round: &mut BonusRound, maximum: Points) -> Result<(), Stop> {
    let is_guided = console.is_guided();
    while !round.is_over() {
        let before = round.clone();
        let waiting = row(&before, None, maximum, false);
        console.hint(words::row(&waiting.row));
        console.show(waiting);
        let pick = console.ask(&words::pick(), |line| {
            Ok(round.pick(words::read_coordinate(line, is_guided)?)?)
        })?;
        console.show(row(&before, Some(&pick), maximum, false));
        console.say(format!("You played {}", pick.win.prize));
        console.say(format!("{} points", round.points()));
        console.hint(format!("That scored {}.", words::product(&pick, 'x')));
    }
    Ok(())
}

/// Says the best order, and plays it out for a player who did not find it.
fn answer(console: &mut Console, wins: &[Win], is_won: bool) {
    let mut round = BonusRound::new(wins);
    let (maximum, picks) = round.best_play();
    console.say(format!("Maximum Points = {maximum}"));
    let order = text::listed(picks.iter().map(|pick| &pick.win.prize), "none");
    console.say(format!("Strategy = {order}"));

    let mut order = Vec::new();
    for (step, pick) in (1..).zip(&picks) {
        let Win { prize, balloon } = pick.win;
        if !is_won {
            let product = words::product(pick, 'x');
            console.hint(format!(
                "Step {step}: {prize} at {} scores {product}.",
                balloon.in_brackets()
            ));
            console.show(row(&round, Some(pick), maximum, true));
            // The best play picks only what is in the row.
            let _ = round.pick(*balloon);
        }
        let card = Card { name: format!("{step}. {prize}"), ..Card::of(prize.as_ref()) };
        order.push(card.noting(format!("+{}", pick.points())));
    }
    if !wins.is_empty() {
        console.show(Verdict { order, maximum, is_won });
    }
}

fn row(round: &BonusRound, pick: Option<&Pick>, maximum: Points, is_answer: bool) -> BonusRow {
    BonusRow {
        row: round.row().iter().map(|&win| win.clone()).collect(),
        played: pick.and_then(|pick| round.row().iter().position(|&win| win == pick.win)),
        points: round.points(),
        maximum,
        is_answer,
    }
}

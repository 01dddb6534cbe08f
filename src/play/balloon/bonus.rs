//! The dialogue of a bonus round, told or played.

use thiserror::Error;

use super::scenes::{BestOrder, BonusRow, Showcase};
use super::tally::{Stage, Tally};
use super::view::{Player, RoundView};
use super::words;
use crate::balloon::{BonusRound, Pick, Win};
use crate::console::{Console, Prompt, Stop, Tone};
use crate::picture::{Button, Card};
use crate::play::round::{Recorder, RoundKind, RoundResult};
use crate::play::scenes::Ending;
use crate::prize::Points;
use crate::text::{self, Quote};

#[derive(Debug, Error)]
#[error("{0} is neither yes nor no; type one of the two")]
struct NotYesOrNo(Quote);

/// Offers the bonus round, and plays it if the player wants to.
pub fn offer(
    console: &mut Console,
    view: &RoundView,
    ending: Ending,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    let prompt = Prompt::in_round("yes or no")
        .line("Play the bonus round? (yes/no)")
        .instruction("It is a puzzle with the prizes you won, and costs you none of them.")
        .button(Button::main("Yes, play it!", "yes"))
        .button(Button::other("No thanks", "no"))
        .help(words::bonus_help());
    console.show(Showcase::of_bonus(view.player.clone(), ending.prizes.clone()));
    let is_wanted = console.ask(&prompt, |line| {
        Ok(text::yes_or_no(line).ok_or_else(|| NotYesOrNo(Quote::new(line)))?)
    });
    if matches!(is_wanted, Ok(true)) {
        return play(console, view, ending, recorder);
    }
    console.show(ending.again(None));
    is_wanted.map(drop)
}

/// Says the best that the prizes allow, and how.
pub fn tell(console: &mut Console, view: &RoundView, ending: Ending) {
    if view.wins.is_empty() {
        console.notice(Tone::Plain, words::NO_BONUS);
    } else {
        console.instruct(words::BONUS_RULES[0]);
    }
    tell_best_order(console, view, None);
    console.show(ending.again(None));
}

/// Lets the player try for the best, records the try, and then says how it is done.
pub fn play(
    console: &mut Console,
    view: &RoundView,
    ending: Ending,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    let mut round = BonusRound::new(&view.wins);
    let (maximum, _) = round.best_play();
    for rule in words::BONUS_RULES {
        console.instruct(rule);
    }
    let ended = take_picks(console, &view.player, &mut round, maximum);
    let result = RoundResult {
        kind: RoundKind::Bonus,
        name: view.player.name.clone(),
        points: round.points(),
        won: Vec::new(),
        finished: round.is_over(),
    };
    let ended = ended.and_then(|()| recorder.record(console, result));
    let tally = Tally { stage: Stage::Judged, points: round.points(), maximum };
    console.clear_strip();
    if tally.is_won() {
        console.say_in(Tone::Good, "You won the bonus round");
    } else {
        console.say("You did not win the bonus round");
        console.show(row(&view.player, &BonusRound::new(&view.wins), None, tally));
        console.clear_strip();
    }
    if tally.is_near_miss() {
        let short = maximum - tally.points;
        console.hint(format!("{} You were only {short} points short.", tally.verdict()));
    }
    tell_best_order(console, view, Some(tally));
    console.clear_strip();
    console.show(ending.again(Some(format!("Puzzle: {}", tally.verdict()))));
    ended
}

fn take_picks(
    console: &mut Console,
    player: &Player,
    round: &mut BonusRound,
    maximum: Points,
) -> Result<(), Stop> {
    let is_guided = console.is_guided();
    let mut gained = None;
    while !round.is_over() {
        let before = round.clone();
        let tally = Tally { stage: Stage::Playing, points: before.points(), maximum };
        let waiting = BonusRow { gained, ..row(player, &before, None, tally) };
        console.hint(words::row(&waiting.row));
        // The lines that a piped game prints are fixed.
        if console.is_at_keyboard() {
            console.hint(words::earnings(&waiting.row));
        }
        console.show(waiting);
        let pick = console.ask(&words::pick(), |line| {
            // The cards show no coordinates, so a guided display takes a name too.
            let named = words::balloon_named(line, before.row()).filter(|_| is_guided);
            Ok(round.pick(named.map_or_else(|| words::read_coordinate(line, is_guided), Ok)?)?)
        })?;
        console.show(row(player, &before, Some(&pick), tally));
        gained = Some(pick.points());
        console.say(format!("You played {}", pick.win.prize));
        console.say(format!("{} points", round.points()));
        console.hint(format!("That scored {}.", words::product(&pick)));
    }
    Ok(())
}

/// Says the best order, and plays it out unless the player's `tried` order was as good.
fn tell_best_order(console: &mut Console, view: &RoundView, tried: Option<Tally>) {
    let RoundView { player, wins, .. } = view;
    let mut round = BonusRound::new(wins);
    let (maximum, picks) = round.best_play();
    console.say(format!("Maximum Points = {maximum}"));
    let order = text::listed(picks.iter().map(|pick| &pick.win.prize), "none");
    console.say(format!("Strategy = {order}"));

    let tally = |points: Points| tried.unwrap_or(Tally { stage: Stage::Told, points, maximum });
    let mut order = Vec::new();
    for (step, pick) in (1..).zip(&picks) {
        let Win { prize, balloon } = pick.win;
        if !tried.is_some_and(Tally::is_won) {
            let (at, product) = (balloon.in_brackets(), words::product(pick));
            console.hint(format!("Step {step}: {prize} at {at} scores {product}."));
            console.show(row(player, &round, Some(pick), tally(round.points())));
            // The pick cannot fail, since the best play takes only what is in the row.
            let _ = round.pick(*balloon);
        }
        let card = Card { name: format!("{step}. {prize}"), ..Card::of(prize.as_ref()) };
        order.push(card.noting(format!("+{}", pick.points())));
    }
    if !wins.is_empty() {
        console.show(BestOrder { order, tally: tally(maximum) });
    }
}

fn row(player: &Player, round: &BonusRound, pick: Option<&Pick>, tally: Tally) -> BonusRow {
    BonusRow {
        player: player.clone(),
        gained: None,
        row: round.row().iter().map(|&win| win.clone()).collect(),
        played: pick.and_then(|pick| round.row().iter().position(|&win| win == pick.win)),
        tally,
    }
}

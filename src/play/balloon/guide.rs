//! Balloon Buster's prompts, and its guidance in plain sentences.

use super::deal::Prizes;
use super::turns::Turns;
use crate::balloon::{
    BalloonBoard, BonusRound, Catalogue, Coordinate, MOST_DIFFERENT, Pick, Round, SHOTS, SIDE,
    WISHES, Win, WishList,
};
use crate::console::{Pointing, Prompt, SEND};
use crate::prize::{Points, Prize};
use crate::text;

pub const PITCH: &str = "Shoot ten balloons and guess the prizes they hide.";
pub const BONUS_RULE: &str =
    "Bonus round: a prize scores left x itself x right, then leaves the row.";
pub const BONUS_AIM: &str =
    "A missing neighbour counts 1. Find the order with the highest total to win!";
pub const NO_BONUS: &str = "The bonus round is played with the prizes you won, and there are none.";

const CHOOSE: &str = "Choose a coordinate";

/// What `help` shows, kept short to fit under the board.
pub fn rules(prizes: &Prizes) -> Vec<String> {
    let shooting = [
        "You have ten shots. Half the balloons are empty, and halve your points.",
        "Hit a prize and you guess which of your five wishes it is. A wrong guess costs",
        "the difference in grams. A right one wins the prize and raises your points:",
    ];
    shooting
        .map(String::from)
        .into_iter()
        .chain(catalogue(prizes))
        .chain([BONUS_RULE.to_owned()])
        .collect()
}

/// A line for each category: its prizes, if a board could hide them all, and its reward.
pub fn catalogue(prizes: &Prizes) -> impl Iterator<Item = String> {
    let is_one_board = prizes.catalogue.prizes().len() <= MOST_DIFFERENT;
    prizes
        .catalogue
        .categories()
        .into_iter()
        .map(move |category| {
            let reward = match (category[0].category(), category[0].reward_in_words()) {
                ("", reward) => format!("points {reward}"),
                (kind, reward) => format!("{kind}: points {reward}"),
            };
            let weighed = category
                .iter()
                .map(|prize| format!("{prize} {} g", prize.grams()));
            let shown = if is_one_board {
                text::listed(weighed, "")
            } else {
                format!("{} and the like", category[0])
            };
            format!("{shown} ({reward}).")
        })
}

pub fn points_only(prizes: &Prizes) -> Option<String> {
    let sold_out = prizes
        .catalogue
        .prizes()
        .iter()
        .filter(|&&prize| prizes.is_points_only(prize));
    let sold_out = text::listed(sold_out, "");
    (!sold_out.is_empty()).then(|| format!("Sold out, so for points only: {sold_out}."))
}

/// A heading, and a line for each row of the board.
pub fn revealed(board: &BalloonBoard) -> impl Iterator<Item = String> {
    let rows = Coordinate::rows().enumerate().map(|(number, row)| {
        let hidden = row.map(|at| board.prize_at(at).map_or("empty", Prize::name));
        format!("Row {number}: {}.", text::listed(hidden, ""))
    });
    ["What the board hid:".to_owned()].into_iter().chain(rows)
}

pub fn numbered(wishes: &WishList) -> String {
    let wishes = (0..).zip(wishes.prizes());
    text::listed(wishes.map(|(index, prize)| format!("{index} {prize}")), "")
}

pub fn opening(is_guided: bool) -> Prompt {
    Prompt::new(if is_guided {
        "a name"
    } else {
        "the number of turns"
    })
    .hint("Who is playing? Type your name, or several like Asha Ben, and hit Enter.")
    .hint("Or type a number of turns, to set their order yourself.")
}

pub fn names(turns: Turns) -> Prompt {
    let prompt = Prompt::new("the names");
    match turns.count() {
        1 => prompt.hint("Type your name, as one word."),
        count => prompt
            .hint(format!(
                "Type {count} names on one line, one word for each turn."
            ))
            .hint("Type a name again to give that player a bonus round."),
    }
}

pub fn wish_list(catalogue: &Catalogue) -> Prompt {
    let example = text::listed(&catalogue.prizes()[..WISHES], "");
    let names = catalogue.names().clone();
    let read = move |line: &str| {
        names
            .each(line)
            .flatten()
            .map(ToString::to_string)
            .collect()
    };
    Prompt::new("a wish list")
        .hint_or_tip(
            format!("Type five prizes that you wish for, like: {example}"),
            "Click five prizes that you wish for, or type their names. Then hit Enter.",
        )
        .hint("Or just hit Enter for five at random.")
        .pointing(Pointing::Several {
            read: Box::new(read),
            most: WISHES,
        })
        .button(SEND, "Play")
}

pub fn shot(round: &Round) -> Prompt {
    let shot = SHOTS + 1 - round.shots_left();
    // An example that the player copies must work.
    let whole = Coordinate::all()
        .skip(34)
        .find(|&at| round.mark(at).is_none());
    let balloons = Pointing::Grid {
        choices: Coordinate::all().map(|at| at.to_string()).collect(),
        columns: SIDE.into(),
        start: round.last_shot().map_or(0, Coordinate::index),
    };
    let (shot, like) = (format!("Shot {shot} of {SHOTS}"), like(whole));
    Prompt::new("a coordinate")
        .line(CHOOSE)
        .pointing(balloons)
        .hint_or_tip(
            format!("{shot}: type a row and a column from 0 to 9{like}"),
            format!("{shot}: click, aim with the arrows, or type row and column{like}"),
        )
}

pub fn guess(wishes: &WishList) -> Prompt {
    let choices = wishes.prizes().iter().map(ToString::to_string).collect();
    Prompt::new("a guess")
        .line("Guess the prize")
        .pointing(Pointing::List(choices))
        .hint_or_tip(
            format!("Type a number or a name: {}", numbered(wishes)),
            "Click one on your wish list, pick it with the arrows, or type its number.",
        )
}

pub fn pick(round: &BonusRound) -> Prompt {
    let like = like(round.row().first().map(|win| win.balloon));
    let choices = round
        .row()
        .iter()
        .map(|win| win.balloon.to_string())
        .collect();
    Prompt::new("a coordinate")
        .line(CHOOSE)
        .pointing(Pointing::List(choices))
        .hint_or_tip(
            format!("Type the row and column of the prize to play next{like}"),
            format!("Click the prize to play next, use the arrows, or type its numbers{like}"),
        )
}

fn like(example: Option<Coordinate>) -> String {
    example.map(|at| format!(", like {at}")).unwrap_or_default()
}

pub fn halved(before: Points, after: Points) -> String {
    if before == 0 {
        "An empty balloon halves your points, but you had none to lose.".to_owned()
    } else {
        format!("The balloon was empty, so your points are halved: {before} to {after}.")
    }
}

pub fn rewarded(prize: &dyn Prize, before: Points, after: Points) -> String {
    format!(
        "For this {}, your points are {}: {before} to {after}.",
        Some(prize.category())
            .filter(|kind| !kind.is_empty())
            .unwrap_or("prize"),
        prize.reward_in_words()
    )
}

pub fn penalised(guess: &dyn Prize, hidden: &dyn Prize, before: Points, after: Points) -> String {
    let penalty = guess.grams().abs_diff(hidden.grams());
    let floor = if before - after < Points::from(penalty) {
        ", the lowest"
    } else {
        ""
    };
    format!(
        "The {guess} weighs {} g, the {hidden} {} g, so {penalty} off: {before} to {after}{floor}.",
        guess.grams(),
        hidden.grams()
    )
}

pub fn row(round: &BonusRound) -> String {
    let prizes = round.row().iter().map(|Win { prize, balloon }| {
        let value = prize.bonus_value().points();
        format!("{prize} at {} worth {value}", balloon.in_brackets())
    });
    format!("Your row: {}.", text::listed(prizes, "empty"))
}

/// `30 x 20 x 10 = 6000`
pub fn product(pick: &Pick) -> String {
    let [left, itself, right] = pick.factors;
    format!("{left} x {itself} x {right} = {}", pick.points())
}

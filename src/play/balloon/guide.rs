//! Balloon Buster's prompts, and its guidance in plain sentences.

use super::turns::Turns;
use crate::balloon::{BonusRound, Catalogue, Coordinate, Pick, Round, SHOTS, Win, WishList};
use crate::console::Prompt;
use crate::play::GameIntro;
use crate::prize::{Points, Prize};
use crate::scores::GameKind;
use crate::text;

pub const BONUS_RULE: &str =
    "Bonus round: a prize scores left x itself x right, then leaves the row.";
pub const BONUS_AIM: &str =
    "A missing neighbour counts 1. Find the order with the highest total to win!";
pub const NO_BONUS: &str = "The bonus round is played with the prizes you won, and there are none.";

const CHOOSE: &str = "Choose a coordinate";

pub fn intro() -> GameIntro {
    GameIntro {
        kind: GameKind::Balloon,
        pitch: "Shoot ten balloons and guess the prizes they hide.",
        rules: rules(),
    }
}

/// What `help` shows: seven lines, which is what fits under the board.
fn rules() -> Vec<String> {
    let shooting = [
        "You have ten shots. Half the balloons are empty, and halve your points.",
        "Hit a prize and you guess which of your five wishes it is. A wrong guess costs",
        "the difference in grams. A right one wins the prize and raises your points:",
    ];
    shooting
        .map(String::from)
        .into_iter()
        .chain(catalogue())
        .chain([BONUS_RULE.to_owned()])
        .collect()
}

/// The nine prizes, a line for each category.
pub fn catalogue() -> impl Iterator<Item = String> {
    Catalogue::standard()
        .categories()
        .into_iter()
        .map(|shelf| format!("{} ({}).", weighed(&shelf), reward(shelf[0])))
}

/// `dog 50 g, cat 40 g, rabbit 20 g`
pub fn weighed(shelf: &[&dyn Prize]) -> String {
    text::listed(
        shelf
            .iter()
            .map(|prize| format!("{prize} {} g", prize.grams())),
        "",
    )
}

/// `soft toy: points doubled, plus 10`
fn reward(prize: &dyn Prize) -> String {
    format!("{}: points {}", prize.category(), prize.reward_in_words())
}

pub fn numbered(wishes: &WishList) -> String {
    let wishes = (0..).zip(wishes.prizes());
    text::listed(wishes.map(|(index, prize)| format!("{index} {prize}")), "")
}

pub fn turns() -> Prompt {
    Prompt::new("the number of turns")
        .hint("How many turns? Type a number and hit Enter: 1 for a game on your own.")
        .hint("Each player takes one turn to shoot, and may take another for a bonus round.")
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

pub fn wish_list() -> Prompt {
    Prompt::new("a wish list")
        .hint("Type five prizes that you wish for, like: dog cat kitkat snickers pen")
        .hint("Or just hit Enter for five at random.")
}

pub fn shot(round: &Round) -> Prompt {
    let shot = SHOTS + 1 - round.shots_left();
    // An example that the player copies must work.
    let whole = Coordinate::all()
        .skip(34)
        .find(|&at| round.mark(at).is_none());
    Prompt::new("a coordinate").line(CHOOSE).hint(format!(
        "Shot {shot} of {SHOTS}: type a row and a column from 0 to 9{}",
        like(whole)
    ))
}

pub fn guess(wishes: &WishList) -> Prompt {
    Prompt::new("a guess")
        .line("Guess the prize")
        .hint(format!("Type a number or a name: {}", numbered(wishes)))
}

pub fn pick(round: &BonusRound) -> Prompt {
    let first = round.row().first().map(|win| win.balloon);
    Prompt::new("a coordinate").line(CHOOSE).hint(format!(
        "Type the row and column of the prize to play next{}",
        like(first)
    ))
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
        prize.category(),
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

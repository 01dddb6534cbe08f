//! Balloon Buster's prompts and guidance, and how their answers are read.

use super::deal::BoardPrizes;
use super::player::Player;
use crate::balloon::{
    BalloonBoard, BonusRound, Catalogue, Coordinate, CoordinateError, MOST_DIFFERENT, NotWished,
    Pick, SHOTS, SIDE, WISHES, Win,
};
use crate::console::{Pointing, Prompt, SEND};
use crate::prize::{Points, Prize, StaticPrize};
use crate::text::{self, number, unicode};

pub const PITCH: &str = "Shoot ten balloons and guess the prizes they hide.";
pub const BONUS_RULE: &str =
    "Bonus round: a prize scores left x itself x right, then leaves the row.";
pub const BONUS_AIM: &str =
    "A missing neighbour counts 1. Find the order with the highest total to win!";
pub const NO_BONUS: &str = "The bonus round is played with the prizes you won, and there are none.";

const CHOOSE: &str = "Choose a coordinate";

/// What `help` shows, kept short to fit under the board.
pub fn rules(prizes: &BoardPrizes) -> Vec<String> {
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
pub fn catalogue(prizes: &BoardPrizes) -> impl Iterator<Item = String> {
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

pub fn points_only(prizes: &BoardPrizes) -> Option<String> {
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

pub fn numbered(wishes: &[StaticPrize]) -> String {
    let wishes = (0..).zip(wishes);
    text::listed(wishes.map(|(index, prize)| format!("{index} {prize}")), "")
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

pub fn shot(player: &Player) -> Prompt {
    let shot = player.shots.len() + 1;
    // An example that the player copies must work.
    let whole = Coordinate::all()
        .skip(34)
        .find(|&at| player.mark(at).is_none());
    let balloons = Pointing::Grid {
        choices: Coordinate::all().map(|at| at.to_string()).collect(),
        columns: SIDE.into(),
        start: player.shots.last().map_or(0, |(at, _)| at.index()),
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

pub fn guess(wishes: &[StaticPrize]) -> Prompt {
    let choices = wishes.iter().map(ToString::to_string).collect();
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

/// The prize that a guess means: a number in the wish list, or a name.
pub fn read_guess(
    line: &str,
    wishes: &[StaticPrize],
    catalogue: &Catalogue,
) -> Result<StaticPrize, NotWished> {
    unicode::parse_either_form(line, |line| {
        let guess = match text::only_value(line).map(number::parse::<usize>) {
            Some(Ok(index)) => wishes.get(index).copied(),
            _ => catalogue.names().only(line),
        };
        guess.ok_or_else(|| NotWished::new(line))
    })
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

    #[test]
    fn a_guess_is_a_number_or_a_name() {
        let catalogue = Catalogue::standard();
        let read = |line: &str| read_guess(line, &catalogue.prizes()[1..6], &catalogue);
        for line in ["2", "+2", "２", "KITKAT", "kit kat"] {
            assert_eq!(read(line).map(Prize::name), Ok("kitkat"));
        }
        for line in ["5", "-1", "1 2", "dog cat", "cow"] {
            assert_eq!(read(line), Err(NotWished::new(line)));
        }
    }
}

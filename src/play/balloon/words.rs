//! Balloon Buster's prompts and guidance, and how their answers are read.

use super::deal::BoardPrizes;
use super::view::RoundView;
use crate::balloon::prize_names::PrizeKey;
use crate::balloon::{
    BonusRound, Catalogue, Coordinate, CoordinateError, MOST_DIFFERENT, NotWished, Pick, SHOTS,
    WISHES, Win,
};
use crate::console::{Blank, Help, Prompt, Steps};
use crate::picture::palette::GOLD;
use crate::picture::{Button, Picture, Prop};
use crate::play::GameIntro;
use crate::play::round::GameKind;
use crate::prize::{Grams, Prize, PrizePointer};
use crate::text::{self, counted, number, unicode};

pub const HALVED: &str = "An empty balloon halves your points.";
pub const PENALTY: &str = "A wrong guess costs the difference in grams.";
pub const NO_BONUS: &str = "The bonus round is played with the prizes you won, and there are none.";
pub const BONUS_RULES: [&str; 3] = [
    "Play your prizes one at a time. Each scores left x itself x right, and then leaves the row.",
    "A missing neighbour counts 1. In the row 30 20 10, the 20 scores 30 x 20 x 10.",
    "Find the order with the highest total to win. It costs you none of your prizes.",
];

const CHOOSE: &str = "Choose a coordinate";
const GUESS: &str = "Guess the prize";

pub fn intro(prizes: &BoardPrizes) -> GameIntro {
    let pitch = "Shoot ten balloons and guess the prizes they hide.".to_owned();
    GameIntro { game: GameKind::Balloon, pitch, in_short: "Pop balloons", help: help(prizes) }
}

pub fn help(prizes: &BoardPrizes) -> Help {
    let cost = if differ_in_weight(prizes.catalogue.prizes()) {
        PENALTY
    } else {
        "A wrong guess costs nothing."
    };
    let (step, wish) = match prizes.catalogue.only_wishes() {
        Some(_) => ("1. See five wishes", "There are five prizes, so they are your wishes."),
        None => ("1. Pick five wishes", "Wish for five prizes."),
    };
    let shooting = [
        &format!(
            "{wish} Then you have ten shots: choose a balloon by its row and column, like 3 4."
        ),
        "Half the balloons are empty, and halve your points.",
        &format!(
            "Hit a prize and you guess which of your wishes it is, with a clue in an easy game. {cost}"
        ),
        "A right guess wins the prize and raises your points:",
    ];
    Help {
        steps: Steps(vec![
            (Picture::of(prizes.catalogue.prizes()[0].as_ref()), step),
            (Prop::Balloons.into(), "2. Pop ten balloons"),
            (Prop::Parcel.into(), "3. Guess the prize"),
        ]),
        rules: shooting.map(String::from).into_iter().chain(catalogue(prizes)).collect(),
    }
}

pub fn bonus_help() -> Help {
    Help {
        steps: Steps(vec![
            (Prop::Parcel.into(), "1. Pick your prizes one by one"),
            (Prop::Burst.tinted(GOLD), "2. Big neighbours give big points"),
            (Prop::Trophy.into(), "3. Find the best order"),
        ]),
        rules: BONUS_RULES.map(String::from).into(),
    }
}

/// A prize's weight, if that tells it from all others. An owner's list often gives none, and those
/// prizes then share one.
pub fn weight(prize: &dyn Prize, among: &[impl PrizePointer]) -> Option<Grams> {
    let is_own = among.iter().all(|other| **other == *prize || other.grams() != prize.grams());
    is_own.then(|| prize.grams())
}

pub fn differ_in_weight(prizes: &[Box<dyn Prize>]) -> bool {
    prizes.windows(2).any(|pair| pair[0].grams() != pair[1].grams())
}

/// A line for each reward, with its prizes if one board could hide them all.
pub fn catalogue(prizes: &BoardPrizes) -> impl Iterator<Item = String> {
    let is_one_board = prizes.catalogue.prizes().len() <= MOST_DIFFERENT;
    prizes.catalogue.categories().into_iter().map(move |alike| {
        let weighed = alike.iter().map(|&prize| match weight(prize, prizes.catalogue.prizes()) {
            Some(grams) => format!("{prize} {grams} g"),
            None => prize.to_string(),
        });
        let shown = if is_one_board {
            text::listed(weighed, "")
        } else {
            format!("{} and the like", alike[0])
        };
        format!("{shown}: points {}.", alike[0].reward_in_words())
    })
}

pub fn points_only(prizes: &BoardPrizes) -> Option<String> {
    let sold_out = prizes.catalogue.prizes().iter().filter(|it| prizes.is_points_only(it.as_ref()));
    let sold_out = text::listed(sold_out, "");
    (!sold_out.is_empty()).then(|| format!("Sold out, so for points only: {sold_out}."))
}

pub fn numbered(wishes: &[Box<dyn Prize>]) -> String {
    let wishes = (0..).zip(wishes).map(|(index, prize)| format!("{index} {prize}"));
    format!("Your wish list: {}.", text::listed(wishes, ""))
}

pub fn status(view: &RoundView) -> String {
    let shot = text::listed(view.bursts.iter().map(|burst| burst.balloon.in_brackets()), "nothing");
    format!(
        "{}: {}, {} left. {} Won: {}. Shot: {shot}.",
        view.player.name,
        counted(view.points(), "point"),
        counted(SHOTS - view.bursts.len(), "shot"),
        numbered(&view.wishes),
        view.prizes_in_words(),
    )
}

pub fn wish_list(catalogue: &Catalogue<Box<dyn Prize>>) -> Prompt {
    let example = text::listed(&catalogue.prizes()[..WISHES], "");
    Prompt::in_round("a wish list")
        .question("Wish for five prizes.")
        .instruction(format!("Type their names, like: {example}"))
        .instruction("Or just hit Enter for five at random.")
}

pub fn shot() -> Prompt {
    Prompt::in_round("a coordinate")
        .line(CHOOSE)
        .instruction("Type a row and a column from 0 to 9, like 3 4.")
}

pub fn guess(wishes: &[Box<dyn Prize>]) -> Prompt {
    Prompt::in_round("a guess")
        .line(GUESS)
        .instruction("Type one of your wishes, or its number.")
        .answers(wishes)
}

/// The prompt in place of a guess, once a clue has ruled out every wish.
pub fn go_on() -> Prompt {
    Prompt::in_round("a guess")
        .unseen_line(GUESS)
        .question("This prize is not one of your wishes. Hit Enter to go on.")
        .blank(Blank::Taken)
        .button(Button::main("Go on", ""))
}

pub fn pick() -> Prompt {
    Prompt::in_round("a coordinate")
        .unseen_line(CHOOSE)
        .instruction("Type the row and column of the prize to play next.")
        .help(bonus_help())
}

/// What each prize of the row would earn if it were played next.
pub fn picks(row: &[Win]) -> impl Iterator<Item = Pick<'_>> {
    row.iter().filter_map(|win| BonusRound::new(row).pick(win.balloon).ok())
}

pub fn earnings(row: &[Win]) -> String {
    let earnings = picks(row).map(|pick| format!("{} {}", pick.win.prize, product(&pick)));
    format!("Played next, they earn: {}.", text::listed(earnings, ""))
}

pub fn row(row: &[Win]) -> String {
    let prizes = row.iter().map(|Win { prize, balloon }| {
        format!("{prize} at {} worth {}", balloon.in_brackets(), prize.bonus_value().points())
    });
    format!("Your row: {}.", text::listed(prizes, "empty"))
}

/// How a pick scores, such as `30 x 20 x 10 = 6000`.
pub fn product(pick: &Pick) -> String {
    let [left, itself, right] = pick.factors;
    format!("{left} x {itself} x {right} = {}", pick.points())
}

/// Reads a row and a column. A guided display also takes `35`, `3.5` and `3-5`.
pub fn read_coordinate(line: &str, is_guided: bool) -> Result<Coordinate, CoordinateError> {
    let short = match number::in_ascii(line).as_bytes() {
        &[row @ b'0'..=b'9', column @ b'0'..=b'9']
        | &[row @ b'0'..=b'9', b'.' | b'-', column @ b'0'..=b'9'] => {
            Coordinate::new(row - b'0', column - b'0')
        }
        _ => None,
    };
    short.filter(|_| is_guided).map_or_else(|| line.parse(), Ok)
}

/// The balloon of the first prize in the row that `line` names.
pub fn balloon_named(line: &str, row: &[&Win]) -> Option<Coordinate> {
    let name = PrizeKey::new(line);
    row.iter().find(|win| PrizeKey::new(win.prize.name()) == name).map(|win| win.balloon)
}

/// The prize that a guess means: a number in the wish list, or a name.
pub fn read_guess<'prize>(
    line: &str,
    wishes: &'prize [Box<dyn Prize>],
    catalogue: &'prize Catalogue<Box<dyn Prize>>,
) -> Result<&'prize dyn Prize, NotWished> {
    unicode::parse_either_form(line, |line| {
        let guess = match text::only_value(line).map(number::parse::<usize>) {
            Some(Ok(index)) => wishes.get(index),
            _ => catalogue.names().only(line).map(|index| &catalogue.prizes()[index]),
        };
        guess.map(Box::as_ref).ok_or_else(|| NotWished::new(line))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prize::Prize;

    #[test]
    fn only_a_guided_display_takes_the_short_forms_of_a_coordinate() {
        for line in ["35", "3.5", "3-5", "３５", "٣\u{2212}٥"] {
            assert_eq!(read_coordinate(line, true).ok(), Coordinate::new(3, 5), "{line}");
            assert!(read_coordinate(line, false).is_err());
        }
        assert!(
            ["3", "355", "-35", "3--5"].iter().all(|line| read_coordinate(line, true).is_err())
        );
    }

    #[test]
    fn a_guess_is_a_number_or_a_name() {
        let catalogue =
            Catalogue::new(crate::balloon::CATALOGUE.map(dyn_clone::clone_box)).unwrap();
        let read = |line: &str| read_guess(line, &catalogue.prizes()[1..6], &catalogue);
        for line in ["2", "+2", "２", "KITKAT", "kit kat"] {
            assert_eq!(read(line).map(Prize::name), Ok("kitkat"));
        }
        for line in ["5", "-1", "1 2", "dog cat", "cow"] {
            assert_eq!(read(line), Err(NotWished::new(line)));
        }
    }
}

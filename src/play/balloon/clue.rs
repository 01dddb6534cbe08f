//! What an easy game tells of a prize before the guess.

use unicode_segmentation::UnicodeSegmentation;

use crate::balloon::WishList;
use crate::picture::Picture;
use crate::prize::{Prize, PrizePointer};

#[derive(Clone, Debug)]
pub struct Clue {
    pub shadow: Picture,
    pub initial: String,
    pub grams: u32,
    /// If the prize is none of the wishes, the index of the wish that loses least as a guess.
    pub cheapest_guess: Option<usize>,
}

impl Clue {
    pub fn of(prize: &dyn Prize, wishes: &WishList<impl PrizePointer>) -> Self {
        let characters = || prize.name().graphemes(true);
        let letter = characters().find(|character| character.contains(char::is_alphanumeric));
        let costs = wishes.prizes().iter().map(|wish| wish.grams().abs_diff(prize.grams()));
        let cheapest = costs.enumerate().min_by_key(|&(_, cost)| cost).map(|(index, _)| index);
        Self {
            shadow: Picture::of(prize).shadow(),
            initial: letter.or(characters().next()).unwrap_or_default().to_owned(),
            grams: prize.grams(),
            cheapest_guess: cheapest.filter(|_| !wishes.contains(prize)),
        }
    }

    /// The clue in words, for a display that has no picture.
    pub fn lines(&self) -> Vec<String> {
        let Self { initial, grams, cheapest_guess, .. } = self;
        let mut lines = vec![format!("Clue: it starts with {initial} and weighs {grams} g.")];
        if cheapest_guess.is_some() {
            let advice =
                "It is none of your wishes, but never mind: the nearest weight loses least.";
            lines.push(advice.to_owned());
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::{BalloonBoard, Catalogue, Coordinate, Floor, Round};
    use crate::prize::SoftToy;
    use crate::rng::SeededRng;

    fn wishes() -> WishList {
        "dog cat kitkat snickers pen".parse().unwrap()
    }

    #[test]
    fn the_first_letter_is_a_whole_one_and_no_bracket() {
        let initials = ["cat", "(Big) Bear", "E\u{301}clair", "熊", "★"]
            .map(|name| Clue::of(&SoftToy::new(name, 1), &wishes()).initial);
        assert_eq!(initials, ["c", "B", "E\u{301}", "熊", "★"]);
    }

    /// The prizes won by a player who knows only what the clues say.
    fn prizes_won(seed: u64) -> usize {
        let board = BalloonBoard::from_seed(seed);
        let wishes = Catalogue::standard().random_wishes(&mut SeededRng::new(!seed)).unwrap();
        let mut round = Round::new(&board, wishes.clone(), Floor::Zero);
        for balloon in Coordinate::all().take(round.shots_left()) {
            round.shoot(balloon).unwrap();
            let Some(prize) = board.prize_at(balloon) else { continue };
            let Clue { initial, grams, .. } = Clue::of(prize, &wishes);
            let nearest = wishes.prizes().iter().min_by_key(|wish| {
                (wish.grams().abs_diff(grams), !wish.name().starts_with(&initial))
            });
            round.guess(*nearest.unwrap()).unwrap();
        }
        round.wins().len()
    }

    #[test]
    fn following_the_clues_wins_a_prize_in_96_rounds_of_100_and_two_in_81() {
        let rounds: Vec<usize> = (0..4_000).map(prizes_won).collect();
        let percent = |least: usize| rounds.iter().filter(|&&won| won >= least).count() / 40;
        assert!(percent(1) >= 96 && percent(2) >= 81, "{} {}", percent(1), percent(2));
    }
}

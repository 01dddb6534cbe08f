//! What an easy game tells of a prize before the guess.

use unicode_segmentation::UnicodeSegmentation;

use super::words;
use crate::balloon::WishList;
use crate::picture::Picture;
use crate::prize::{Grams, Prize, PrizePointer};

/// A clue fits only one of the wishes, even where several have the same picture.
#[derive(Clone, Debug)]
pub struct Clue {
    pub shadow: Picture,
    pub initial: String,
    /// The name is given if its initial and weight fit two wishes, or there is nothing to guess.
    pub name: Option<String>,
    /// The weight is given only if no other wish has it.
    pub grams: Option<Grams>,
    /// If the prize is none of the wishes, the index of the wish that loses least as a guess.
    pub cheapest_guess: Option<usize>,
}

impl Clue {
    pub fn of(prize: &dyn Prize, wishes: &WishList<impl PrizePointer>) -> Self {
        let (is_wished, wishes) = (wishes.contains(prize), wishes.prizes());
        let key = |prize: &dyn Prize| (initial(prize).to_lowercase(), words::weight(prize, wishes));
        let is_enough =
            is_wished && wishes.iter().filter(|wish| key(&***wish) == key(prize)).count() == 1;
        let costs = wishes.iter().map(|wish| wish.grams().abs_diff(prize.grams()));
        let cheapest = costs.enumerate().min_by_key(|&(_, cost)| cost).map(|(index, _)| index);
        Self {
            shadow: Picture::of(prize).shadow(),
            initial: initial(prize).to_owned(),
            name: (!is_enough).then(|| prize.name().to_owned()),
            grams: words::weight(prize, wishes),
            cheapest_guess: cheapest.filter(|_| !is_wished),
        }
    }

    /// The clue in words, for a display that has no picture.
    pub fn lines(&self) -> Vec<String> {
        let Self { initial, name, grams, cheapest_guess, .. } = self;
        let named = name.as_ref().filter(|_| cheapest_guess.is_none());
        let name =
            named.map_or(format!("starts with {initial}"), |name| format!("is called {name}"));
        let (weight, advice) = match grams {
            Some(grams) => (format!(" and weighs {grams} g"), ": the nearest weight loses least"),
            None => (String::new(), ""),
        };
        let advice =
            cheapest_guess.map(|_| format!("It is none of your wishes, but never mind{advice}."));
        [format!("Clue: it {name}{weight}.")].into_iter().chain(advice).collect()
    }
}

fn initial(prize: &dyn Prize) -> &str {
    let characters = || prize.name().graphemes(true);
    let letter = characters().find(|character| character.contains(char::is_alphanumeric));
    letter.or(characters().next()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::{BalloonBoard, Catalogue, Coordinate, Floor, Round};
    use crate::prize::SoftToy;
    use crate::rng::SeededRng;
    use crate::testing::soft_toys;

    fn wishes() -> WishList {
        "dog cat kitkat snickers pen".parse().unwrap()
    }

    #[test]
    fn the_first_letter_is_a_whole_one_and_no_bracket() {
        let initials = ["cat", "(Big) Bear", "E\u{301}clair", "熊", "★"]
            .map(|name| Clue::of(&SoftToy::new(name, 1), &wishes()).initial);
        assert_eq!(initials, ["c", "B", "E\u{301}", "熊", "★"]);
    }

    #[test]
    fn among_prizes_of_one_weight_a_clue_has_none_and_the_name_if_its_initial_fits_two() {
        let prizes =
            soft_toys(&["Bubbles", "bouncy ball", "Teddy", "Teddy (giant)", "Kite", "Kazoo"]);
        let wishes = Catalogue::new(prizes[..5].to_vec()).unwrap().only_wishes().unwrap();
        assert_eq!(
            prizes
                .iter()
                .map(|it| Clue::of(&**it, &wishes).lines().join(" "))
                .collect::<Vec<String>>(),
            [
                "Clue: it is called Bubbles.",
                "Clue: it is called bouncy ball.",
                "Clue: it is called Teddy.",
                "Clue: it is called Teddy (giant).",
                "Clue: it starts with K.",
                "Clue: it starts with K. It is none of your wishes, but never mind."
            ]
        );
    }

    #[test]
    fn one_real_weight_does_not_bring_back_the_one_that_the_others_share() {
        let mut prizes = soft_toys(&["Ball", "Kite", "Mug", "Pin"]);
        prizes.push(Box::new(SoftToy::new("Bear", 500)));
        let wishes = Catalogue::new(prizes.clone()).unwrap().only_wishes().unwrap();
        assert_eq!(
            [0, 4].map(|index| Clue::of(&*prizes[index], &wishes).lines().concat()),
            ["Clue: it starts with B.", "Clue: it starts with B and weighs 500 g."]
        );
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
                (wish.grams().abs_diff(grams.unwrap()), !wish.name().starts_with(&initial))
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

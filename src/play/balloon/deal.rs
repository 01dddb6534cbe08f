//! Where each board comes from: a file, or a deal of the prizes on offer.

use crate::balloon::{BalloonBoard, Catalogue, MOST_DIFFERENT, WISHES};
use crate::picture::Card;
use crate::play::scenes::prize_card;
use crate::play::{Offer, PrizesError};
use crate::prize::Prize;
use crate::rng::SeededRng;
use crate::text::unicode;

/// The text of a board, which can be read only once its prizes are known.
#[derive(Clone, Debug)]
pub struct BoardFile {
    /// The file's name, made safe for a terminal.
    pub name: String,
    pub text: String,
}

/// A board, and all that players may know of it.
#[derive(Debug)]
pub struct Deal {
    pub board: BalloonBoard,
    pub prizes: BoardPrizes,
}

/// The prizes that a board hides.
#[derive(Clone, Debug)]
pub struct BoardPrizes {
    pub catalogue: Catalogue<Box<dyn Prize>>,
    pub sold_out: Vec<Box<dyn Prize>>,
}

impl BoardPrizes {
    pub fn is_points_only(&self, prize: &dyn Prize) -> bool {
        self.sold_out.iter().any(|other| **other == *prize)
    }

    pub fn card(&self, prize: &dyn Prize) -> Card {
        prize_card(prize, self.is_points_only(prize))
    }
}

#[derive(Debug)]
pub struct Dealer {
    /// The prizes to draw from, or the prizes of the fixed board.
    pub prizes: BoardPrizes,
    fixed_board: Option<BalloonBoard>,
}

impl Dealer {
    pub fn new(offers: &[Offer], file: Option<&BoardFile>) -> Result<Self, PrizesError> {
        let prize = |offer: &Offer| offer.prize.clone();
        let sold_out: Vec<_> = offers.iter().filter(|offer| offer.is_sold_out).map(prize).collect();
        // A sold-out prize stays in play only to make up five, or because the board is fixed.
        let needed = WISHES.saturating_sub(offers.len() - sold_out.len());
        let left_out = sold_out.get(needed..).filter(|_| file.is_none()).unwrap_or_default();
        let in_play = offers.iter().map(prize).filter(|prize| !left_out.contains(prize));
        let mut catalogue = Catalogue::of_any_size(in_play.collect())?;
        let mut fixed_board = None;
        if let Some(BoardFile { name, text }) = file {
            let read =
                unicode::parse_either_form(text, |text| BalloonBoard::read(text, &catalogue));
            let (board, hidden) = read.map_err(|error| PrizesError::Board(name.clone(), error))?;
            (fixed_board, catalogue) = (Some(board), hidden);
        }
        Ok(Self { prizes: BoardPrizes { catalogue, sold_out }, fixed_board })
    }

    pub fn deal(&self, rng: &mut SeededRng) -> Deal {
        let mut prizes = self.prizes.clone();
        prizes.catalogue.keep_at_random(MOST_DIFFERENT, rng);
        let board = self.fixed_board.clone().unwrap_or_else(|| prizes.catalogue.deal_with(rng));
        Deal { board, prizes }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::soft_toys;

    /// A capital is in stock, and a small letter is sold out.
    fn offers(letters: &str) -> Vec<Offer> {
        let names: Vec<String> = letters.chars().map(String::from).collect();
        let prizes = soft_toys(&names.iter().map(String::as_str).collect::<Vec<&str>>());
        prizes
            .into_iter()
            .map(|prize| Offer { is_sold_out: prize.name().contains(char::is_lowercase), prize })
            .collect()
    }

    fn dealt(letters: &str, file: Option<&BoardFile>, seed: u64) -> String {
        let Deal { prizes, .. } =
            Dealer::new(&offers(letters), file).unwrap().deal(&mut SeededRng::new(seed));
        let hidden = prizes.catalogue.prizes();
        assert!(hidden.iter().all(|prize| prizes.is_points_only(prize.as_ref())
            == prize.name().contains(char::is_lowercase)));
        hidden.iter().map(|prize| prize.name()).collect()
    }

    #[test]
    fn a_sold_out_prize_stays_only_to_make_up_five() {
        assert_eq!(
            ["AbCDEF", "AbcDeFg", "abcdefg"].map(|letters| dealt(letters, None, 1)),
            ["ACDEF", "AbcDF", "abcde"]
        );
    }

    #[test]
    fn each_deal_draws_nine_and_every_prize_gets_its_turn() {
        let deals: Vec<String> = (0..20).map(|seed| dealt("ABCDEFGHIJKLm", None, seed)).collect();
        assert!(deals.iter().all(|deal| deal.len() == 9 && deal.chars().is_sorted()), "{deals:?}");
        assert!(deals.concat().chars().collect::<BTreeSet<char>>().into_iter().eq('A'..='L'));
    }

    #[test]
    fn a_fixed_board_keeps_its_own_prizes_sold_out_or_not() {
        let board =
            Dealer::new(&offers("ABCDEF"), None).unwrap().deal(&mut SeededRng::new(1)).board;
        let file = BoardFile { name: String::new(), text: board.to_string() };
        assert_eq!(dealt("ABcDEFGHIJK", Some(&file), 1), "ABcDEF");
    }
}

//! Asking a visitor which of their prizes to take home.

use std::cmp::Reverse;

use thiserror::Error;

use super::stock::Stock;
use crate::balloon::prize_names::PrizeKey;
use crate::console::{Blank, Console, Help, Prompt, Stop, Tone};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Action, Card, Frame, Rect, Scene, layout};
use crate::prize::StaticPrize;
use crate::text::{self, Quote, number, unicode};

const QUESTION: &str = "Pick a prize to take home";

const HELP: [&str; 3] = [
    "Click the prize that you want, or type its number or its name. It goes on your ticket.",
    "Enter alone takes the heaviest.",
    "All that you won still counts for your points.",
];

#[derive(Debug, Error)]
#[error("{0} is not one of these prizes; type its number or its name")]
struct NotOnOffer(Quote);

#[derive(Clone)]
pub struct Pick {
    /// Each with its place among the visitor's wins.
    choices: Vec<(usize, StaticPrize)>,
    /// Which pick this is, and of how many.
    turn: (usize, usize),
    /// What they won, but the box no longer has.
    gone: Vec<String>,
}

impl Pick {
    /// The question after the `picks` so far, if there is a choice.
    pub fn of(stock: Stock, won: &[String], picks: &[usize]) -> Option<Self> {
        let choices = Some(stock.choices(won, picks)).filter(|choices| !choices.is_empty())?;
        let is_gone = |name: &&String| choices.iter().all(|(_, prize)| prize.name() != *name);
        let mut gone: Vec<String> =
            won.iter().filter(|_| picks.is_empty()).filter(is_gone).cloned().collect();
        gone.sort();
        gone.dedup();
        Some(Self { choices, turn: (picks.len() + 1, stock.settings.take?.get()), gone })
    }

    /// Returns the place of the prize among the visitor's wins.
    pub fn ask(&self, console: &mut Console) -> Result<usize, Stop> {
        let numbered = (1..).zip(&self.choices).map(|(number, (_, it))| format!("{number} {it}"));
        let prompt = Prompt::in_round("a prize")
            .question(QUESTION)
            .hint(format!("Type its number or its name: {}", text::listed(numbered, "")))
            .answers(self.choices.iter().map(|(_, prize)| prize.name()))
            .blank(Blank::Taken);
        let games_help = console.set_help(Help::in_words(HELP.map(String::from).into()));
        console.clear_strip();
        console.show(self.clone());
        if !self.gone.is_empty() {
            console
                .notice(Tone::Plain, format!("Sorry, we have no {} left.", self.gone.join(" or ")));
        }
        let pick = console.ask(&prompt, |line| {
            Ok(self.read(line).ok_or_else(|| NotOnOffer(Quote::new(line)))?)
        });
        console.set_help(games_help);
        pick
    }

    fn read(&self, line: &str) -> Option<usize> {
        let (mut choices, key) = (self.choices.iter(), PrizeKey::new(&unicode::composed(line)));
        let choice = match number::parse::<usize>(line) {
            Ok(number) => choices.nth(number.checked_sub(1)?),
            _ if line.is_empty() => choices.min_by_key(|(_, prize)| Reverse(prize.grams())),
            _ => choices.find(|(_, prize)| PrizeKey::new(prize.name()) == key),
        };
        choice.map(|&(place, _)| place)
    }
}

impl Scene for Pick {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        // A spare click on the game's last button must not land on a card.
        let [stage, caption] = layout::above_buttons(area);
        let [title, cards] = layout::titled(stage);
        frame.confetti(1.0);
        frame.headline(
            title,
            if self.turn.0 == 1 { "Pick a prize!" } else { "Pick another!" },
            GOLD,
        );
        let advice = match self.turn {
            (_, 1) => "Click the one that you want to take home".to_owned(),
            (turn, of) => format!("You take {of} home. Click prize {turn} of {of}"),
        };
        frame.paragraph(caption, &advice, WHITE);
        let numbered = (1..)
            .zip(&self.choices)
            .map(|(number, &(_, prize))| Card { mark: format!("{number}. "), ..Card::of(prize) });
        let numbered: Vec<Card> = numbered.collect();
        let places = Card::places(cards, &numbered);
        frame.cards(&places, &numbered);
        for (place, number) in places.into_iter().zip(1_usize..) {
            frame.spot(place, Action::send(number));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::console::testing::assert_scene;

    fn pick(prizes: usize, turn: (usize, usize)) -> Pick {
        Pick {
            choices: (10..).zip(CATALOGUE.into_iter().rev()).take(prizes).collect(),
            turn,
            gone: Vec::new(),
        }
    }

    #[test]
    fn a_number_or_a_name_picks_and_enter_takes_the_heaviest() {
        assert_eq!(
            ["2", "５", "KIT KAT", "", "0", "10", "kite"].map(|line| pick(9, (1, 1)).read(line)),
            [Some(11), Some(14), Some(15), Some(18), None, None, None]
        );
    }

    #[test]
    fn each_prize_is_a_card() {
        assert_scene("pick", &pick(3, (1, 1)), &[], "2");
        assert_scene("pick-another", &pick(9, (2, 3)), &[], "");
    }
}

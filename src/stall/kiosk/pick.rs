//! Asking a visitor which of their prizes to take home.

use std::cmp::Reverse;

use thiserror::Error;

use crate::console::{Blank, Console, Help, Prompt, Stop, Tone};
use crate::picture::palette::{GO, GOLD, WHITE};
use crate::picture::{Action, Card, Frame, Rect, Scene, layout, stage};
use crate::prize::Prize;
use crate::stall::stock::{Stock, name};
use crate::text::{self, Quote, number};

const QUESTION: &str = "Pick a prize to take home";

/// A part of a name needs this many bytes to pick a prize, so that a stray key picks none.
const SHORTEST_PART: usize = 3;

const HELP: [&str; 3] = [
    "Choose the prize that you want by its number or its name. It goes on your ticket.",
    "Enter alone lets the game choose for you.",
    "All that you won still counts for your points.",
];

#[derive(Debug, Error)]
#[error("{0} is not a prize to pick here; type one number or one name")]
struct NotOnOffer(Quote);

/// A prize keeps its number and its place from one pick to the next.
#[derive(Clone)]
struct PrizeToPick {
    prize: Box<dyn Prize>,
    /// The prize's index among the visitor's wins, unless all its pieces have been picked.
    win: Option<usize>,
    picked: usize,
}

#[derive(Clone)]
pub struct Pick {
    choices: Vec<PrizeToPick>,
    /// The number of this pick, and how many picks the visitor has in all.
    turn: (usize, usize),
    /// The prizes that the visitor won, but the box no longer has.
    pub gone: Vec<String>,
}

impl Pick {
    /// Makes the question that follows the `picks` so far, if there is still a choice.
    pub fn of(stock: &Stock, won: &[String], picks: &[usize]) -> Option<Self> {
        let (all, open) = (stock.choices(won, &[]), stock.choices(won, picks));
        // Nothing is asked if, say, a picked prize has run out and the rest fit the limit.
        if all.is_empty() || open.is_empty() {
            return None;
        }
        let choices = all.into_iter().map(|(first, prize)| PrizeToPick {
            prize: dyn_clone::clone_box(prize),
            win: open.iter().find(|&&(_, other)| other == prize).map(|&(win, _)| win),
            picked: picks.iter().filter(|&&pick| won.get(pick) == won.get(first)).count(),
        });
        let choices: Vec<PrizeToPick> = choices.collect();
        let is_gone = |name: &&String| choices.iter().all(|it| it.prize.name() != *name);
        let gone = won.iter().filter(is_gone).cloned().collect();
        let turn = (picks.len() + 1, stock.settings.take?.get());
        Some(Self { choices, turn, gone })
    }

    /// Asks for a prize, and returns its index among the visitor's wins.
    pub fn ask(&self, console: &mut Console) -> Result<usize, Stop> {
        let numbered = self.open().map(|(number, choice)| format!("{number} {}", choice.prize));
        let prompt = Prompt::in_round("a prize")
            .question(QUESTION)
            .hint(format!("Type its number or its name: {}", text::listed(numbered, "")))
            .answers(self.choices.iter().map(|choice| choice.prize.name()))
            .blank(Blank::Taken)
            .help(Help::in_words(&HELP));
        console.clear_strip();
        console.show(self.clone());
        if !self.gone.is_empty() {
            let gone = self.gone.join(" or ");
            console.notice(Tone::Plain, format!("Sorry, we have no {gone} left."));
        }
        console
            .ask(&prompt, |line| Ok(self.read(line).ok_or_else(|| NotOnOffer(Quote::new(line)))?))
    }

    /// The prizes that can still be picked, with their numbers.
    fn open(&self) -> impl Iterator<Item = (usize, &PrizeToPick)> {
        (1..).zip(&self.choices).filter(|(_, choice)| choice.win.is_some())
    }

    /// A pick is a name, a card's number with or without its name, or a part of only one name.
    fn read(&self, line: &str) -> Option<usize> {
        if line.is_empty() {
            return self.open().min_by_key(|(_, it)| Reverse(it.prize.grams()))?.1.win;
        }
        let (typed, key) = (name::key(line), |it: &PrizeToPick| name::key(it.prize.name()));
        if let Some(named) = self.choices.iter().find(|it| key(it) == typed) {
            return named.win;
        }
        if let Ok(number) = number::parse::<usize>(line.split('.').next()?) {
            return self.choices.get(number.checked_sub(1)?)?.win;
        }
        let mut alike = self.open().filter(|(_, it)| key(it).0.contains(&typed.0));
        alike.next().filter(|_| typed.0.len() >= SHORTEST_PART && alike.next().is_none())?.1.win
    }
}

impl PrizeToPick {
    fn card(&self, number: usize) -> Card {
        let card = Card { mark: format!("{number}. "), ..Card::of(self.prize.as_ref()) };
        match (self.picked, self.win) {
            (0, _) => card,
            (_, None) => Card { mark: "√ ".to_owned(), colour: GO, ..card },
            (picked, Some(_)) => card.noting(format!("{picked} picked")),
        }
    }
}

impl Scene for Pick {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        // A spare click on the game's last button must not land on a card.
        let [room, foot] = stage::above_buttons(area);
        let [title, below] = stage::titled(layout::from_row(room, 1));
        let cards: Vec<Card> =
            (1..).zip(&self.choices).map(|(number, it)| it.card(number)).collect();
        let places = Card::places(below, &cards);
        let advice = match self.turn {
            (_, 1) => "Click the one that you want to take home".to_owned(),
            (1, all) => format!("Click the {all} that you want to take home"),
            (turn, all) => format!("Click {} more to take home", all + 1 - turn),
        };
        frame.confetti(1.0);
        frame.headline(
            title,
            if self.turn.0 == 1 { "Pick a prize!" } else { "Pick another!" },
            GOLD,
        );
        frame.cards(&places, &cards);
        frame.paragraph(foot, &advice, WHITE);
        for (number, _) in self.open() {
            frame.spot(places[number - 1], Action::send(number));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;
    use crate::console::testing::assert_scene;
    use crate::stall::import::sheet::Sheet;
    use crate::stall::stock::Setting;
    use crate::stall::testing::stock_of;

    fn pick(won: &str, take: usize, picks: &[usize]) -> Pick {
        let won: Vec<String> = won.split(',').map(String::from).collect();
        let stock = stock_of(&Sheet::standard(), Setting::Take(NonZeroUsize::new(take)));
        Pick::of(&stock, &won, picks).unwrap()
    }

    #[test]
    fn a_number_a_name_or_a_part_of_one_picks_and_enter_takes_the_heaviest() {
        let pick = pick("pen,pen,pencil,kitkat,dog,rabbit", 2, &[4]);
        let read = |lines: [&str; 6]| lines.map(|line| pick.read(line));
        assert_eq!(
            read(["２", "5. rabbit", "KIT KAT", "pen", "rabb", ""]),
            [2, 5, 3, 0, 5, 5].map(Some)
        );
        assert_eq!(read(["0", "6", "4", "dog", "en", "k"]), [None; 6]);
    }

    #[test]
    fn each_prize_is_a_card() {
        assert_scene("pick", &pick("dog,kitkat,pen", 1, &[]), &[], "2");
        assert_scene("pick-another", &pick("dog,cat,pen,pen,kitkat", 3, &[0, 2]), &[], "");
    }
}

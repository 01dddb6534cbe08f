//! What the pages of the settings, a prize and a ticket ask.

use std::num::NonZeroUsize;

use super::form::{Form, Question, answer, writing};
use crate::picture::{Action, Button, Card};
use crate::play::list;
use crate::play::name::shown;
use crate::stall::day;
use crate::stall::fair::{Round, TicketNumber, TicketState};
use crate::stall::stock::{Item, Purpose, Setting, Stock};
use crate::text::{self, counted, unicode};

/// The most that a prize's name takes of a heading, which leaves room for its count.
const NAME_COLUMNS: usize = 48;

/// The button that begins a `line` which ends in a number.
fn number(now: Option<&str>, line: String) -> Button {
    answer(now.unwrap_or("Give a number"), Action::Write(line), now.is_some())
}

pub fn settings(stock: &Stock) -> Form {
    let button = |setting: Setting| {
        let label = match setting {
            Setting::Take(Some(take)) => &take.to_string(),
            Setting::Take(None) => "All",
            Setting::Visitors(_) => "Hold none back",
            Setting::Easy(true) => "Easy",
            Setting::Easy(false) => "Not easy",
            Setting::Games(Some(game)) => game.title(),
            Setting::Games(None) => "Both",
        };
        answer(label, Action::send(setting), stock.settings.with(setting) == stock.settings)
    };
    // If more than three may be taken, the third button shows that number.
    let [one, two, three] = [1, 2, 3].map(NonZeroUsize::new);
    let takes = [one, two, three.max(stock.settings.take), None].map(Setting::Take);
    let expected = stock.settings.visitors.map(|it| format!("{it} ({} so far)", stock.visitors));
    let questions = vec![
        Question::new(
            "How many prizes does a visitor take home?",
            "A visitor who wins more picks this many. With All, they keep every win.",
            takes.map(button),
        ),
        Question::new(
            "How many visitors do you expect, over all days?",
            "With a number, scarce prizes come into play bit by bit, and so last.",
            [number(expected.as_deref(), "visitors ".to_owned()), button(Setting::Visitors(None))],
        ),
        Question::new(
            "Easy or not?",
            "Easy suits children: it gives clues, and keeps to the times tables.",
            [true, false].map(Setting::Easy).map(button),
        ),
        Question::new(
            "Which games?",
            "Balloon Buster is pop and guess, and needs 5 prizes. Hop-n-Win is sums.",
            Setting::choices_of_games().map(button),
        ),
    ];
    Form {
        head: Question::new("Settings. You can change them at any time.", "", []),
        cards: Vec::new(),
        on_cards: Vec::new(),
        questions,
        buttons: vec![Button::main("Done", "done")],
    }
}

pub fn prize(stock: &Stock, item: &Item) -> Form {
    let (prize, has_limit) = (&item.prize, item.left().is_some());
    let wait = stock.wait_for_next(item).map(|wait| counted(wait, "more visitor"));
    let wait = wait.map(|wait| format!("The next comes into play after {wait}."));
    let name = unicode::fitted(prize.name(), NAME_COLUMNS);
    let head = Question::new(
        &format!("{name}: {}, {} given.", item.left_in_words(), item.count.given),
        &wait.unwrap_or_default(),
        [
            Button::other("I have counted them", "counted"),
            Button::other("I have brought more", "brought").working_if(has_limit),
            Button::other("Some are broken or lost", "lost").working_if(has_limit),
        ],
    );
    let kinds = ["Soft toy", "Candy bar", "Stationery", "None"].map(|label| {
        let kind = label.to_lowercase();
        let is_chosen = kind.trim_start_matches("none") == prize.category();
        answer(label, Action::send(format!("kind {prize} {kind}")), is_chosen)
    });
    let weight = number(Some(&format!("{} g (change)", prize.grams())), format!("grams {prize} "));
    let games = list::kinds().map(|game| (game.title(), game.word(), Purpose::Only(game)));
    let games = [("Both", "both", Purpose::AnyGame)].into_iter().chain(games);
    let games = games.chain([("Consolation", "consolation", Purpose::Consolation)]).map(
        |(label, word, purpose)| {
            answer(label, Action::send(format!("game {prize} {word}")), purpose == item.purpose)
        },
    );
    let questions = vec![
        Question::new("What kind is it? That sets its points.", "", kinds),
        Question::new("Its weight? If nobody picks, the heaviest goes home.", "", [weight]),
        Question::new("Which game? A consolation is for winning nothing.", "", games),
    ];
    let buttons = vec![
        Button::main("Back", "back"),
        writing("Rename", &format!("rename {prize} to ")),
        Button::other("Remove", &format!("remove {prize}")),
    ];
    Form { head, cards: vec![Card::of(prize.as_ref())], on_cards: Vec::new(), questions, buttons }
}

pub fn ticket(stock: &Stock, number: TicketNumber, round: &Round) -> Form {
    let (name, prizes) = (shown(&round.name), text::tallied(&round.shown_prizes()).join(", "));
    let (mut cards, mut on_cards): (Vec<Card>, Vec<Action>) = Default::default();
    for (prize, count) in text::grouped(&round.prizes) {
        let Some(Item { prize, .. }) = stock.known(prize) else { continue };
        let card = Card::of(prize.as_ref());
        let mark = if count > 1 { format!("{count} x ") } else { String::new() };
        cards.push(Card { mark, is_struck: round.state == TicketState::Void, ..card });
        on_cards.push(Action::send(format!("swap {number} {prize}")));
    }
    let button = |label: &str, word: &str| Button::other(label, &format!("{word} {number}"));
    let swap = match cards.len() {
        1 => Question::new(
            "Do they want another prize?",
            "It is changed for one from the box.",
            [button("Swap", "swap")],
        ),
        _ => Question::new(
            "Do they want another prize?",
            "Click the picture of the one to change.",
            [],
        ),
    };
    let void = Question::new(
        "Does nothing go home?",
        "Its prizes go back in the box.",
        [button("Void", "void")],
    );
    let restore = |label: &str| {
        Question::new(
            "Has the winner come for it?",
            "Its prizes then count as given.",
            [button(label, "restore")],
        )
    };
    let (state, questions) = match round.state {
        TicketState::Issued => ("It stands for", vec![swap, void]),
        TicketState::LeftEarly => {
            ("They left early, and never saw it", vec![restore("Handed over"), swap, void])
        }
        TicketState::Void => ("It is void, and stood for", vec![restore("Restore"), swap]),
    };
    let heading = format!("Ticket {number} of {name}, {}.", day::when(round.moment));
    let buttons =
        vec![Button::main("Back", "back"), Button::other("Hide the name", &format!("hide {name}"))];
    Form {
        head: Question::new(&heading, &format!("{state}: {prizes}."), []),
        cards,
        on_cards,
        questions,
        buttons,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::{assert_scene, assert_sound};
    use crate::stall::testing::{result, sheet, stock_of};

    #[test]
    fn each_setting_says_what_it_does() {
        assert_scene("owner-settings", &settings(&Stock::default()), &[], "");
        assert_scene("owner-typing", &settings(&Stock::default()), &[], "visitors ");
    }

    #[test]
    fn a_prize_has_its_picture_under_its_count_and_beside_its_details() {
        let stock = stock_of(&sheet("Kite,12"), Setting::Easy(true));
        assert_scene("owner-prize", &prize(&stock, &stock.items[0]), &[], "");
    }

    #[test]
    fn a_ticket_has_its_prizes_beside_what_can_be_done() {
        let stock = stock_of(&sheet("Kite\nBall\nPen\nMug\nOwl"), Setting::Easy(true));
        let form = |prizes: &[&str], state: TicketState| {
            let prizes = prizes.iter().map(ToString::to_string).collect();
            let round = Round { prizes, state, ..Round::now(&result("Asha", 1, &[])) };
            let form = ticket(&stock, 12, &round);
            // The heading has the time of day.
            Form { head: Question::new("Ticket 12", "", []), ..form }
        };
        assert_scene("owner-ticket", &form(&["Kite", "Kite"], TicketState::LeftEarly), &[], "");
        for state in [TicketState::LeftEarly, TicketState::Issued, TicketState::Void] {
            assert_sound(&form(&["Kite", "Ball", "Pen", "Mug", "Owl"], state), &[], "");
        }
    }
}

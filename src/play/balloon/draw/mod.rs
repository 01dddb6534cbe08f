//! Balloon Buster's drawings. Only the last sees the board. The others see the round's marks, so
//! they cannot betray a hidden prize.

mod bonus;
mod grid;
mod panel;

use super::deal::{BoardPrizes, Deal};
use super::player::{Mark, Player};
use crate::console::drawing::{self, BOLD, Drawing, FAINT, Line, Scale, ink, plain};
use crate::console::wrapped;
use crate::play::name::Name;
use crate::play::round::GameKind;
use crate::prize::Prize;
pub use bonus::bonus;
pub use panel::shows_whole_names;

/// A whole board beside the prizes that it hides.
pub fn entrance(player: Option<&Name>, prizes: &BoardPrizes, scale: Scale) -> Drawing {
    let board = grid::balloons(|_| None, None, scale);
    beside_panel(&board, &panel::entrance(player, prizes, scale), scale)
}

pub fn shooting(player: &Player, prizes: &BoardPrizes, scale: Scale) -> Drawing {
    let last = player.shots.last();
    let board = grid::balloons(|at| player.mark(at), last.map(|&(at, _)| at), scale);
    Drawing {
        is_win: matches!(last, Some((_, Mark::Won))),
        ..beside_panel(&board, &panel::shooting(player, prizes, scale), scale)
    }
}

fn beside_panel(board: &[Line], panel: &[Line], scale: Scale) -> Drawing {
    let body = drawing::beside(board, scale.width() - panel::width(scale), panel);
    let body = body.into_iter().map(|row| row.tab(scale.width())).collect();
    Drawing {
        title: GameKind::Balloon.title(),
        body,
        key: grid::key(scale),
        is_win: false,
    }
}

/// What every balloon hid: by name if there is room, and else by a letter for each prize. It is
/// narrow enough to leave room for a ticket.
pub fn revealed(Deal { board, prizes }: &Deal, scale: Scale) -> Drawing {
    let catalogue = prizes.catalogue.prizes();
    let index = |prize: &dyn Prize| {
        catalogue
            .iter()
            .position(|&known| known == prize)
            .unwrap_or(0)
    };
    let letter = |index: usize| {
        ink(
            drawing::festive(index).bold(),
            ('A'..).nth(index).unwrap_or('?'),
        )
    };
    let body = match scale {
        Scale::Normal => {
            let cells = grid::grid(2, 1, |at, _| {
                board
                    .prize_at(at)
                    .map_or_else(|| ink(FAINT, "·"), |prize| letter(index(prize)))
            });
            let names = catalogue.iter().enumerate().map(|(index, prize)| {
                letter(index)
                    .plain(" ")
                    .then(plain(prize.name()).fitted(24))
            });
            let key: Vec<Line> = [ink(BOLD, "What the board hid"), Line::new()]
                .into_iter()
                .chain(names)
                .collect();
            drawing::beside(&cells, 25, &key)
        }
        Scale::Large => grid::grid(11, 3, |at, row| match board.prize_at(at) {
            Some(prize) if row == 0 => ink(drawing::festive(index(prize)), "★"),
            Some(prize) => {
                let rows = wrapped(prize.name(), 10);
                let words = if row == 1 {
                    rows[0].to_string()
                } else {
                    rows[1..].join(" ")
                };
                ink(BOLD, words).fitted(10)
            }
            None => ink(FAINT, if row == 1 { "·" } else { "" }),
        }),
    };
    let key = plain("what the board hid  ")
        .ink(FAINT, "·")
        .plain(" empty");
    Drawing {
        title: GameKind::Balloon.title(),
        body,
        key,
        is_win: false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::deal::Dealer;
    use super::*;
    use crate::balloon::{BalloonBoard, BonusRound, Coordinate, Floor, Round, Shot, WishList};
    use crate::console::testing::framed;
    use crate::play::Offer;
    use crate::rng::SeededRng;
    use crate::testing::soft_toys;

    /// A player after shots at these balloons, with a right guess wherever one is possible.
    fn player(
        name: &str,
        board: &BalloonBoard,
        wishes: WishList,
        shots: impl Iterator<Item = Coordinate>,
    ) -> Player {
        let mut player = Player::new(name.parse().unwrap());
        player.wishes = wishes.prizes().to_vec();
        let mut round = Round::new(board, wishes, Floor::Zero);
        for at in shots {
            let mark = match round.shoot(at).unwrap() {
                Shot::Empty => Mark::Empty,
                Shot::Prize if round.guess(board.prize_at(at).unwrap()).is_ok() => Mark::Won,
                Shot::Prize => round.guess(player.wishes[0]).map(|_| Mark::Missed).unwrap(),
            };
            player.update(&round, at, mark);
        }
        player
    }

    #[test]
    fn empty_missed_and_won_have_their_own_marks() {
        let board = include_str!("../../../../tests/samples/balloon.board")
            .parse()
            .unwrap();
        let shots = ["0 1", "4 4", "0 2", "1 6", "0 0"].map(|at| at.parse().unwrap());
        let round = player(
            "Asha",
            &board,
            "dog cat kitkat snickers pen".parse().unwrap(),
            shots.into_iter(),
        );
        let expected = r"
 v v v v v v v v v v v v v v v  BALLOON BUSTER  v v v v v v v v v v v v v v v
    0  1  2  3  4  5  6  7  8  9    Player      Asha
 0 [.] *  x  O  O  O  O  O  O  O    Shots left  5  ^ ^ ^ ^ ^
 1  O  O  O  O  O  O  *  O  O  O    Points      2
 2  O  O  O  O  O  O  O  O  O  O    Wish list
 3  O  O  O  O  O  O  O  O  O  O     0 dog       50 g  soft toy
 4  O  O  O  O  *  O  O  O  O  O     1 cat       40 g  soft toy
 5  O  O  O  O  O  O  O  O  O  O     2 kitkat    10 g  candy bar
 6  O  O  O  O  O  O  O  O  O  O     3 snickers   5 g  candy bar
 7  O  O  O  O  O  O  O  O  O  O     4 pen        2 g  stationery
 8  O  O  O  O  O  O  O  O  O  O    Prizes won  dog x2, pen
 9  O  O  O  O  O  O  O  O  O  O
-- O balloon  . empty  x missed  * won ------------------- type help or quit --
";
        let drawing = shooting(
            &round,
            &Dealer::new(&crate::balloon::CATALOGUE.map(Offer::in_stock), None)
                .unwrap()
                .prizes,
            Scale::Normal,
        );
        assert_eq!(framed(&drawing, Scale::Normal, false), expected[1..]);
    }

    #[test]
    fn the_longest_and_widest_names_fit_in_every_drawing() {
        for filler in ["x", "漢", "e\u{301}", "a b"] {
            let names: Vec<String> = ('A'..='I')
                .map(|first| format!("{first}{}", filler.repeat(23)))
                .collect();
            let prizes = soft_toys(&names.iter().map(String::as_str).collect::<Vec<&str>>());
            let offers: Vec<Offer> = prizes
                .iter()
                .map(|&prize| Offer {
                    prize,
                    is_sold_out: filler == "漢",
                })
                .collect();
            let deal = Dealer::new(&offers, None)
                .unwrap()
                .deal(&mut SeededRng::new(1));
            let wishes = deal
                .prizes
                .catalogue
                .wish_list(&names[..5].join(","))
                .unwrap();
            let is_wished = |at: &Coordinate| {
                deal.board
                    .prize_at(*at)
                    .is_some_and(|prize| prizes[..5].contains(&prize))
            };
            let round = player(
                &"漢".repeat(40),
                &deal.board,
                wishes,
                Coordinate::all().filter(is_wished).take(10),
            );
            let name: Name = "漢".repeat(40).parse().unwrap();
            for scale in Scale::ALL {
                let entrance = framed(&entrance(Some(&name), &deal.prizes, scale), scale, true);
                assert_eq!(
                    entrance.matches("points only").count(),
                    if filler == "漢" { 5 } else { 0 }
                );
                framed(&shooting(&round, &deal.prizes, scale), scale, true);
                framed(&revealed(&deal, scale), scale, true);
                let row = framed(
                    &bonus(&name, &BonusRound::new(&round.wins), scale),
                    scale,
                    true,
                );
                assert!(
                    round
                        .wins
                        .iter()
                        .all(|win| row.contains(&win.balloon.to_string())),
                    "{row}"
                );
            }
        }
    }
}

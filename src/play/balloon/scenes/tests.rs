use super::*;
use crate::balloon::{BalloonBoard, CATALOGUE, Coordinate, Floor, Round, Shot, WishList};
use crate::console::testing::{COLOUR, assert_scene, assert_sound, drawn, text_of};
use crate::picture::{Card, Pointer, Scene};
use crate::play::Offer;
use crate::play::balloon::deal::Dealer;
use crate::play::balloon::player::{Mark, Player};
use crate::rng::SeededRng;
use crate::testing::soft_toys;

/// A player after shots at these balloons, with a right guess wherever one is possible.
fn player(
    name: &str,
    board: &BalloonBoard,
    wishes: WishList,
    shots: impl Iterator<Item = Coordinate>,
) -> Player {
    let mut player = Player::new(name.parse().unwrap(), &[]);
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

fn asha() -> Player {
    let board = include_str!("../../../../tests/samples/balloon.board").parse().unwrap();
    let shots = ["0 2", "4 4", "3 3", "1 9", "0 0"].map(|at| at.parse().unwrap());
    player("Asha", &board, "dog cat kitkat snickers pen".parse().unwrap(), shots.into_iter())
}

fn bonus_row(player: &Player, pick: Option<usize>) -> BonusRow {
    BonusRow { row: player.wins.clone(), points: 0, maximum: 6330, played: pick, is_answer: false }
}

#[test]
fn the_wish_list_marks_what_is_chosen() {
    let prizes = Dealer::new(&CATALOGUE.map(Offer::in_stock), None).unwrap().prizes;
    assert_scene("wishes", &Wishes { player: asha(), prizes }, "dog, kit kat ", 1.0);
}

#[test]
fn the_board_shows_each_shot_and_the_dart_in_flight() {
    let board = Board { player: asha(), shot_from: Some(38) };
    assert_scene("board", &board, "5 6", 1.0);
    assert_scene("board-dart", &board, "", 0.3);
    assert_scene("board-burst", &board, "", 0.7);
}

#[test]
fn the_board_grows_with_the_window() {
    for (width, height) in [(80, 24), (120, 30), (150, 40), (200, 55)] {
        let board = Board { player: asha(), shot_from: None };
        let (_, spots) = drawn(&board, (width, height - 3), COLOUR, Pointer::default(), 1.0);
        let balloons = spots[0].area.union(spots[99].area);
        assert!(3 * balloons.height >= 2 * height && 2 * balloons.width >= width, "{balloons}");
    }
}

#[test]
fn a_parcel_opens() {
    let mut parcel = Parcel { player: asha(), opened: None };
    assert_scene("parcel", &parcel, "", 1.0);
    parcel.opened =
        Some(Opened { prize: Card::of(CATALOGUE[0]), is_guessed: true, points_before: 0 });
    assert_scene("parcel-opened", &parcel, "", 0.5);
}

#[test]
fn the_bonus_row_shows_what_a_pick_would_score_and_closes_up() {
    let row = bonus_row(&asha(), None);
    assert_scene("bonus", &row, "3 3", 1.0);
    assert!(text_of(&row, (80, 21), "3 3").contains("30 × 20 × 10"));
    assert_scene("bonus-picked", &bonus_row(&asha(), Some(1)), "", 1.0);
    let order = asha().ending().prizes;
    assert_scene("bonus-won", &Verdict { order, maximum: 6330, is_won: true }, "", 1.0);
}

#[test]
fn the_ending_shows_the_prizes_and_then_where_they_were() {
    assert_scene("ending", &asha().ending(), "", 1.0);
    let hidden = Coordinate::all().step_by(2).zip((0..9).cycle()).collect();
    assert_scene(
        "reveal",
        &Reveal { prizes: CATALOGUE.into(), hidden, ending: Some(asha().ending()) },
        "",
        1.0,
    );
}

#[test]
fn the_longest_and_widest_names_and_ten_wins_fit_in_every_scene() {
    for filler in ["x", "漢", "e\u{301}", "a b"] {
        let names: Vec<String> =
            ('A'..='I').map(|first| format!("{first}{}", filler.repeat(26))).collect();
        let prizes = soft_toys(&names.iter().map(String::as_str).collect::<Vec<&str>>());
        let offers: Vec<Offer> =
            prizes.iter().map(|&prize| Offer { prize, is_sold_out: filler == "漢" }).collect();
        let deal = Dealer::new(&offers, None).unwrap().deal(&mut SeededRng::new(1));
        let wishes = deal.prizes.catalogue.wish_list(&names[..5].join(",")).unwrap();
        let is_wished = |at: &Coordinate| {
            deal.board.prize_at(*at).is_some_and(|prize| prizes[..5].contains(&prize))
        };
        let player = player(
            &"漢".repeat(40),
            &deal.board,
            wishes,
            Coordinate::all().filter(is_wished).take(10),
        );

        let wishes = Wishes { player: player.clone(), prizes: deal.prizes };
        let sold_out = text_of(&wishes, (80, 21), "").matches("points only").count();
        assert_eq!(sold_out, if filler == "漢" { 5 } else { 0 });
        let row = bonus_row(&player, None);
        let text = text_of(&row, (80, 21), "");
        assert!(player.wins.iter().all(|win| text.contains(&win.balloon.to_string())), "{text}");
        let scenes: [&dyn Scene; 5] = [
            &wishes,
            &row,
            &player.ending(),
            &Parcel { player: player.clone(), opened: None },
            &Board { player, shot_from: None },
        ];
        for scene in scenes {
            assert_sound(scene, "");
        }
    }
}

use super::*;
use crate::balloon::{
    BalloonBoard, CATALOGUE, Catalogue, Coordinate, Floor, Round, Shot, Win, WishList,
};
use crate::console::testing::{assert_scene, assert_sound, frame_of, some_sizes, text_of};
use crate::picture::{Card, Picture, Rect, Scene};
use crate::play::Offer;
use crate::play::balloon::clue::Clue;
use crate::play::balloon::deal::{BoardPrizes, Dealer};
use crate::play::balloon::tally::{Stage, Tally};
use crate::play::balloon::view::{Player, RoundView};
use crate::play::balloon::words;
use crate::prize::Prize;
use crate::rng::SeededRng;
use crate::testing::soft_toys;

/// A round after shots at these balloons, with a right guess wherever one is possible.
fn played(
    name: &str,
    board: &BalloonBoard,
    wishes: WishList<Box<dyn Prize>>,
    shots: impl Iterator<Item = Coordinate>,
) -> RoundView {
    let mut round = Round::new(board, wishes, Floor::Zero);
    for at in shots {
        if round.shoot(at).unwrap() == Shot::Prize
            && round.guess(board.prize_at(at).unwrap()).is_err()
        {
            round.guess(&*round.wishes().prizes()[0].clone()).unwrap();
        }
    }
    RoundView::of(&Player::new(name.parse().unwrap(), &[], false), Some(&round))
}

fn asha_after(shots: usize) -> RoundView {
    let board = include_str!("../../../../tests/samples/balloon.board").parse().unwrap();
    let all = ["0 2", "4 4", "3 3", "1 9", "0 0"].map(|at| at.parse().unwrap());
    played(
        "Asha",
        &board,
        standard().catalogue.wish_list("dog cat kitkat snickers pen").unwrap(),
        all.into_iter().take(shots),
    )
}

fn asha() -> RoundView {
    asha_after(5)
}

fn standard() -> BoardPrizes {
    Dealer::new(&CATALOGUE.map(dyn_clone::clone_box).map(Offer::in_stock), None).unwrap().prizes
}

fn bonus_row(view: &RoundView, pick: Option<usize>) -> BonusRow {
    let tally = Tally { stage: Stage::Playing, points: 0, maximum: 6330 };
    BonusRow {
        player: view.player.clone(),
        row: view.wins.clone(),
        tally,
        played: pick,
        gained: None,
    }
}

#[test]
fn the_wish_list_marks_what_is_chosen() {
    assert_scene(
        "wishes",
        &Wishes { player: asha().player, prizes: standard() },
        &[],
        "dog, kit kat ",
    );
}

#[test]
fn the_only_five_prizes_are_shown_with_nothing_to_click() {
    let prizes = CATALOGUE[..5].iter().map(|&prize| Card::of(prize)).collect();
    assert_scene("wishes-only-five", &Showcase::of_wishes(asha().player, prizes), &[], "");
}

#[test]
fn the_board_shows_each_shot() {
    let board = Board::shot_at(asha());
    assert_scene("board", &board, &[], "5 6");
}

#[test]
fn the_board_shows_the_total_and_a_guess_what_it_has_won_or_lost_each_as_one_number() {
    let said = |view: RoundView| {
        let board = Board::at_rest(view);
        let frame = frame_of(&board, (80, 21), "");
        let panel = frame.texts().skip_while(|&text| text != "Asha").skip(1);
        panel.take_while(|text| !text.contains("darts")).collect::<Vec<&str>>().join("|")
    };
    assert_eq!(
        [0, 1, 3, 5].map(|shots| said(asha_after(shots))),
        ["0|points", "0|points", "30|You just won 20 points", "19|Empty! You lost 19 points"]
    );

    let mut view = asha_after(3);
    let numbers = |view: &RoundView| {
        let contents = Contents::Opened { prize: Card::of(CATALOGUE[3]), guessed: None };
        let parcel = Parcel { view: view.clone(), contents };
        let frame = frame_of(&parcel, (80, 21), "");
        frame.texts().filter(|text| text.ends_with(char::is_numeric)).collect::<String>()
    };
    assert_eq!(numbers(&view), "+20");
    view.bursts[2].mark = crate::balloon::Mark::Missed;
    view.bursts[2].points = 7;
    assert_eq!([numbers(&view), said(view.clone())], ["−3", "7|You just lost 3 points"]);
    // As far as ten guesses can take them.
    view.bursts[2].points = -10 * i64::from(u32::MAX);
    assert_sound(&Board::at_rest(view), &[], "");
}

#[test]
fn the_board_grows_with_the_window() {
    for (width, height) in [(80, 24), (120, 30), (150, 40), (200, 55)] {
        let board = Board::at_rest(asha());
        let spots = frame_of(&board, (width, height - 3), "").spots;
        let balloons = spots[0].area.union(spots[99].area);
        assert!(3 * balloons.height >= 2 * height && 2 * balloons.width >= width, "{balloons}");
    }
}

#[test]
fn prizes_that_have_no_room_to_be_known_are_counted() {
    let mut view = asha();
    view.wins = view.wins.into_iter().cycle().take(5).collect();
    let empty = Board::at_rest(RoundView { wins: Vec::new(), ..view.clone() });
    let board = Board::at_rest(view);
    for (size, drawn, count) in [((80, 21), 3, Some("2 more")), ((200, 52), 5, None)] {
        let frame = frame_of(&board, size, "");
        assert_eq!(frame.large_pictures() - frame_of(&empty, size, "").large_pictures(), drawn);
        assert_eq!(frame.texts().find(|text| text.ends_with("more")), count);
    }
}

#[test]
fn a_parcel_opens_over_the_wish_that_was_chosen() {
    assert_scene("parcel", &Parcel { view: asha(), contents: Contents::Unknown }, &[], "");
    for (name, shots, hidden) in [("parcel-right", 2, 0), ("parcel-wrong", 1, 5)] {
        let contents = Contents::Opened {
            prize: Card::of(CATALOGUE[hidden]),
            guessed: Some(CATALOGUE[0].to_string()),
        };
        assert_scene(name, &Parcel { view: asha_after(shots), contents }, &[], "");
    }
}

#[test]
fn a_clue_has_a_letter_and_a_weight_or_says_that_the_prize_is_no_wish_and_offers_no_card() {
    let wishes = standard().catalogue.wish_list("dog cat kitkat snickers pen").unwrap();
    let [cat, rabbit] = [1, 2].map(|prize| Parcel {
        view: asha(),
        contents: Contents::Hinted(Clue::of(CATALOGUE[prize], &wishes)),
    });
    assert_scene("parcel-clue", &cat, &[], "");
    assert_scene("parcel-clue-unwished", &rabbit, &["Go on"], "");
    assert_eq!([cat, rabbit].map(|parcel| frame_of(&parcel, (80, 21), "").spots.len()), [5, 0]);
}

#[test]
fn prizes_of_one_weight_show_none_and_a_clue_names_one_of_two_teddies() {
    let prizes = soft_toys(&["Teddy (giant)", "Teddy (small)", "Bubbles", "Ball", "Kite"]);
    let wishes = Catalogue::new(prizes.clone()).unwrap().only_wishes().unwrap();
    let parcel = |contents: Contents| Parcel {
        view: RoundView { wishes: prizes.clone(), ..asha() },
        contents,
    };
    for (name, hidden) in [("parcel-clue-named", 1), ("parcel-clue-unweighed", 4)] {
        assert_scene(name, &parcel(Contents::Hinted(Clue::of(&*prizes[hidden], &wishes))), &[], "");
    }
    assert!(
        !frame_of(&parcel(Contents::Unknown), (80, 21), "")
            .texts()
            .any(|text| text.ends_with(" g"))
    );
}

#[test]
fn the_bonus_row_shows_what_a_pick_would_score_and_closes_up() {
    let row = bonus_row(&asha(), None);
    assert_scene("bonus", &row, &[], "3 3");
    assert!(text_of(&row, (80, 21), "3 3").contains("◄30 × 20 × 10►"));
    assert_scene("bonus-picked", &bonus_row(&asha(), Some(1)), &[], "");
}

#[test]
fn the_bonus_round_is_offered_and_judged_in_the_scene() {
    let order = asha().ending(&standard()).prizes;
    assert_scene(
        "bonus-offer",
        &Showcase::of_bonus(asha().player, order.clone()),
        &["Yes, play it!", "No thanks"],
        "",
    );
    let tally = |points| Tally { stage: Stage::Judged, points, maximum: 6330 };
    assert_scene("bonus-won", &BestOrder { order, tally: tally(6330) }, &[], "");
    let replay = BonusRow { tally: tally(6310), ..bonus_row(&asha(), Some(1)) };
    assert_scene("bonus-near-miss", &replay, &[], "");
    assert_sound(&BonusRow { played: None, ..replay }, &[], "");
}

#[test]
fn a_bonus_row_of_eight_has_its_pictures_in_the_smallest_window() {
    let mut row = bonus_row(&asha(), None);
    let wins = row.row.iter().cycle().zip(Coordinate::all()).take(8);
    row.row = wins.map(|(win, balloon)| Win { balloon, ..win.clone() }).collect();
    assert_eq!(frame_of(&row, (80, 21), "").large_pictures(), 8);
    assert_sound(&row, &[], "");
}

#[test]
fn the_ending_shows_the_prizes() {
    let ending = asha().ending(&standard()).again(Some("Puzzle: So close!".to_owned()));
    assert_scene("ending", &ending, &["Play again", "Menu"], "");
}

#[test]
fn the_board_is_revealed_only_where_its_prizes_can_be_pictures() {
    let board = BalloonBoard::from_seed(1);
    let reveal = Reveal {
        hidden: Coordinate::all().map(|at| board.prize_at(at).map(Picture::of)).collect(),
        shots: Coordinate::all().step_by(11).collect(),
    };
    let suits = |(width, height): (u16, u16)| reveal.suits(Rect::new(0, 0, width, height));
    let sizes = [(80, 21), (120, 27), (150, 41), (91, 52), (92, 42), (200, 52)];
    assert_eq!(sizes.map(suits), [false, false, false, false, true, true]);
    for size in some_sizes().filter(|&size| suits(size)) {
        let frame = frame_of(&reveal, size, "");
        assert_eq!((frame.fault(), frame.pictures()), (None, 100), "{size:?}");
    }
}

#[test]
fn the_scenes_of_several_players_have_room_for_those_before() {
    let player = Player::new("Ben".parse().unwrap(), &[asha()], true);
    assert_scene("wishes-second", &Wishes { player: player.clone(), prizes: standard() }, &[], "");
    let view = RoundView { player, ..asha() };
    assert_scene("board-second", &Board::at_rest(view.clone()), &[], "");
    assert_scene(
        "bonus-second",
        &BonusRow { gained: Some(600), ..bonus_row(&view, None) },
        &[],
        "",
    );
    let offer = Showcase::of_bonus(view.player.clone(), view.ending(&standard()).prizes);
    for scene in [&offer as &dyn Scene, &Parcel { view, contents: Contents::Unknown }] {
        assert!(text_of(scene, (80, 21), "").starts_with(" Ben"));
        assert_sound(scene, &[], "");
    }
}

#[test]
fn two_prizes_never_get_the_same_label() {
    let prizes =
        soft_toys(&["Chocolate bar with nuts", "Chocolate bar without nuts", "a", "b", "c"]);
    let offers: Vec<Offer> = prizes.iter().cloned().map(Offer::in_stock).collect();
    let wishes =
        Wishes { player: asha().player, prizes: Dealer::new(&offers, None).unwrap().prizes };
    let parcel =
        Parcel { view: RoundView { wishes: prizes, ..asha() }, contents: Contents::Unknown };
    for size in some_sizes() {
        for scene in [&wishes as &dyn Scene, &parcel] {
            let text = frame_of(scene, size, "").texts().collect::<String>();
            assert_eq!(
                [text.matches("with").count(), text.matches("witho").count()],
                [2, 1],
                "{text}"
            );
        }
    }
}

#[test]
fn the_longest_and_widest_names_and_ten_wins_fit_in_every_scene() {
    for filler in ["x", "漢", "e\u{301}", "a b"] {
        let names: Vec<String> =
            ('A'..='I').map(|first| format!("{first}{}", filler.repeat(26))).collect();
        let prizes = soft_toys(&names.iter().map(String::as_str).collect::<Vec<&str>>());
        let offers: Vec<Offer> = prizes
            .iter()
            .cloned()
            .map(|prize| Offer { prize, is_sold_out: filler == "漢" })
            .collect();
        let deal = Dealer::new(&offers, None).unwrap().deal(&mut SeededRng::new(1));
        let wishes = deal.prizes.catalogue.wish_list(&names[..5].join(",")).unwrap();
        let is_wished = |at: &Coordinate| {
            deal.board
                .prize_at(*at)
                .is_some_and(|prize| prizes[..5].iter().any(|wish| **wish == *prize))
        };
        let view = played(
            &"漢".repeat(40),
            &deal.board,
            wishes,
            Coordinate::all().filter(is_wished).take(10),
        );

        let wishes = Wishes { player: view.player.clone(), prizes: deal.prizes.clone() };
        let sold_out = text_of(&wishes, (80, 21), "").matches("points only").count();
        assert_eq!(sold_out, if filler == "漢" { 5 } else { 0 });
        let row = bonus_row(&view, None);
        assert_eq!(text_of(&row, (80, 21), "").matches("+27000").count(), 8);
        assert_sound(
            &Showcase::of_bonus(view.player.clone(), view.ending(&deal.prizes).prizes),
            &["Yes", "No"],
            "",
        );
        assert_sound(&view.ending(&deal.prizes), &["Play again", "Menu"], "");
        let scenes: [&dyn Scene; 4] = [
            &wishes,
            &row,
            &Parcel { view: view.clone(), contents: Contents::Unknown },
            &Board::at_rest(view),
        ];
        for scene in scenes {
            assert_sound(scene, &[], "");
        }
    }
}

#[test]
fn the_help_is_three_pictures() {
    assert_scene("help-balloon", &words::help(&standard()), &[], "");
    assert_scene("help-bonus", &words::bonus_help(), &[], "");
}

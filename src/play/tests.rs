use proptest::prelude::*;
use proptest::sample::select;

use super::balloon::{BalloonBuster, BoardFile, Bonus};
use super::hop::HopNWin;
use super::*;
use crate::balloon::Floor;
use crate::console::testing::{any_settings, assert_only_text, played};
use crate::console::{DisplayMode, OutputSettings};
use crate::rng::SeededRng;
use crate::testing::{damaged, seeded};

/// Plays a game as its own command does, checks that it ends cleanly, and returns what it wrote.
fn played_cleanly(game: &mut dyn Game, settings: OutputSettings, input: &[u8]) -> String {
    let listing = list::GAMES.iter().find(|listing| listing.kind == game.kind()).unwrap();
    let offers: Vec<Offer> = (listing.standard_prizes)().into_iter().map(Offer::in_stock).collect();
    let (output, ended) =
        played(settings, input, |console| run(console, game, offers, false, &mut Vec::new()));
    assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
    if settings.display != DisplayMode::Picture {
        assert_only_text(&output);
    }
    output
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_end_balloon_buster_cleanly(
        settings in any_settings(),
        bonus in select(&[Bonus::Told, Bonus::Played]),
        input in damaged(&[&include_bytes!("../../tests/samples/balloon.in")[..], b"3 3\n1 9\n4 4\n"].concat()),
    ) {
        let text = include_str!("../../tests/samples/balloon.board").to_owned();
        let board = Some(BoardFile { name: String::new(), text });
        let mut game = BalloonBuster { board, floor: Floor::None, bonus, rng: SeededRng::new(0) };
        let output = played_cleanly(&mut game, settings, &input);
        prop_assert_eq!(output.contains("started playing–"), output.contains("–Summary of"));
    }

    #[test]
    fn any_bytes_end_hop_n_win_cleanly(
        settings in any_settings(),
        input in damaged(include_bytes!("../../tests/samples/hop.in")),
    ) {
        let script = include_str!("../../tests/samples/hop.script").parse().unwrap();
        let output = played_cleanly(&mut HopNWin::new(script, SeededRng::new(0)), settings, &input);
        prop_assert_eq!(output.contains("Game is ready"), output.contains("Game Over"));
    }
}

//! Balloon Buster: a run of turns, each a shooting round or a bonus round.

mod bonus;
mod clue;
mod deal;
mod scenes;
mod shots;
mod tally;
mod view;
mod words;

use std::collections::{HashMap, HashSet};

use super::name::{Name, NameKey};
use super::round::{GameKind, Recorder};
use super::scenes::{Entrance, Podium, Turn};
use super::turns::{self, Turns};
use super::{Game, GameIntro, Offer, PrizesError, Setup, ranking};
use crate::balloon::{BalloonBoard, BonusRound, Coordinate, Floor, Round, WishList};
use crate::console::{Blank, Console, Stop, Tone};
use crate::picture::Picture;
use crate::prize::Prize;
use crate::rng::{Seed, SeededRng};
use crate::text::{self, unicode};
pub use deal::BoardFile;
use deal::{BoardPrizes, Deal, Dealer};
use scenes::{Reveal, Wishes};
use view::{Player, RoundView};

/// What a returning player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// The best order is told.
    Told,
    /// They try to find it first.
    Played,
}

#[derive(Debug)]
pub struct BalloonSetup {
    pub board: Option<BoardFile>,
    pub floor: Floor,
    pub bonus: Bonus,
    pub rng: SeededRng,
}

impl BalloonSetup {
    /// With no flags.
    pub fn new(rng: SeededRng) -> Self {
        Self { board: None, floor: Floor::Zero, bonus: Bonus::Told, rng }
    }

    /// The board that the next game with these prizes would be played on.
    pub fn deal(&mut self, offers: &[Offer]) -> Result<BalloonBoard, PrizesError> {
        Ok(self.dealer(offers)?.deal(&mut self.rng).board)
    }

    fn dealer(&self, offers: &[Offer]) -> Result<Dealer, PrizesError> {
        Dealer::new(offers, self.board.as_ref())
    }
}

impl Setup for BalloonSetup {
    fn kind(&self) -> GameKind {
        GameKind::Balloon
    }

    fn check(&self, offers: &[Offer]) -> Result<GameIntro, PrizesError> {
        Ok(words::intro(&self.dealer(offers)?.prizes))
    }

    fn game(&mut self, offers: &[Offer]) -> Result<Box<dyn Game + '_>, PrizesError> {
        Ok(Box::new(BalloonBuster { dealer: self.dealer(offers)?, setup: self, is_easy: false }))
    }
}

struct BalloonBuster<'setup> {
    dealer: Dealer,
    setup: &'setup mut BalloonSetup,
    is_easy: bool,
}

impl BalloonBuster<'_> {
    /// A name's first turn is a shooting round, and each later one a bonus round.
    fn take_turns(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        turns: &Turns,
        finished: &mut Vec<RoundView>,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let mut returning: HashMap<NameKey, usize> = HashMap::new();
        let mut has_tried_bonus: HashSet<usize> = HashSet::new();
        let shooters = turns.names.iter().map(Name::key).collect::<HashSet<NameKey>>().len();
        for name in &turns.names {
            console.say_in(Tone::Strong, format!("–{name} started playing–"));
            if shooters > 1 {
                console.show(Turn(GameKind::Balloon, name.clone()));
            }
            if let Some(&index) = returning.get(&name.key()) {
                let view = &finished[index];
                let ending = view.ending(&deal.prizes);
                match self.setup.bonus {
                    Bonus::Told => bonus::tell(console, view, ending),
                    Bonus::Played if has_tried_bonus.insert(index) => {
                        bonus::play(console, view, ending, recorder)?;
                    }
                    // A later try could be copied from the answer, so it is not recorded.
                    Bonus::Played => bonus::play(console, view, ending, &mut Vec::new())?,
                }
                continue;
            }

            returning.insert(name.key(), finished.len());
            let player = Player::new(name.clone(), finished, shooters > 1);
            let (view, mut ended) = self.shooting_round(console, deal, &player, recorder);
            if view.is_over && returning.len() == shooters {
                reveal(console, deal, finished.iter().chain([&view]));
            }
            let ending = view.ending(&deal.prizes);
            summarize(console, &view);
            console.show(ending.clone());
            if view.is_over {
                if turns.offers_bonus && BonusRound::new(&view.wins).is_puzzle() {
                    console.clear_strip();
                    ended = bonus::offer(console, &view, ending, recorder);
                }
                finished.push(view);
            }
            ended?;
        }
        Ok(())
    }

    /// A wish list and ten shots. What was won stands even if the round is cut short.
    fn shooting_round(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        player: &Player,
        recorder: &mut dyn Recorder,
    ) -> (RoundView, Result<(), Stop>) {
        let mut round = None;
        let ended = self.ask_wishes(console, &deal.prizes, player).and_then(|wishes| {
            let round = round.insert(Round::new(&deal.board, wishes, self.setup.floor));
            shots::take(console, round, deal, player, self.is_easy, recorder)
        });
        let view = RoundView::of(player, round.as_ref());
        console.clear_strip();
        (view, ended)
    }

    fn ask_wishes(
        &mut self,
        console: &mut Console,
        prizes: &BoardPrizes,
        player: &Player,
    ) -> Result<WishList<Box<dyn Prize>>, Stop> {
        let catalogue = &prizes.catalogue;
        console.show(Wishes { player: player.clone(), prizes: prizes.clone() });
        console.instruct("The prizes, with their weights and what a right guess does:");
        for line in words::catalogue(prizes) {
            console.instruct(line);
        }
        if let Some(notice) = words::points_only(prizes) {
            console.notice(Tone::Plain, notice);
        }
        let blank = if console.is_guided() { Blank::Taken } else { Blank::Skipped };
        let prompt = words::wish_list(catalogue).blank(blank);
        let wishes = console.ask(&prompt, |line| match line {
            "" => Ok(catalogue.random_wishes(&mut self.setup.rng)?),
            _ => Ok(unicode::parse_either_form(line, |line| catalogue.wish_list(line))?),
        })?;
        console.hint(words::numbered(wishes.prizes()));
        Ok(wishes)
    }

    fn deal(&mut self, console: &mut Console) -> Deal {
        let deal = self.dealer.deal(&mut self.setup.rng);
        console.set_help(words::help(&deal.prizes));
        deal
    }
}

impl Game for BalloonBuster<'_> {
    fn intro(&self) -> GameIntro {
        words::intro(&self.dealer.prizes)
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.setup.rng.seed_if_drawn()
    }

    fn set_easy(&mut self, is_easy: bool) {
        self.is_easy = is_easy;
    }

    fn ask_players(&self, console: &mut Console) -> Result<Turns, Stop> {
        console.show(Entrance { game: GameKind::Balloon, takes_turns: true });
        turns::ask(console)
    }

    fn play(
        &mut self,
        console: &mut Console,
        turns: &Turns,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let deal = self.deal(console);
        let mut finished: Vec<RoundView> = Vec::new();
        let ended = self.take_turns(console, &deal, turns, &mut finished, recorder);
        if finished.len() > 1 {
            rank(console, &finished);
        }
        ended
    }

    /// Each round has a board of its own, or onlookers would learn where the prizes are.
    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let deal = self.deal(console);
        console.say_in(Tone::Strong, format!("–{name} started playing–"));
        let player = Player::new(name.clone(), &[], false);
        let (view, mut ended) = self.shooting_round(console, &deal, &player, recorder);
        if view.is_over && self.setup.board.is_none() {
            reveal(console, &deal, [&view]);
        }
        let ending = view.ending(&deal.prizes);
        console.show(ending.clone());
        if view.is_over && !view.wins.is_empty() {
            let asked = recorder.ask_player(console);
            ended = asked.and_then(|()| bonus::offer(console, &view, ending, recorder));
        }
        summarize(console, &view);
        ended
    }
}

fn summarize(console: &mut Console, view: &RoundView) {
    let (points, prizes) = (view.points(), view.prizes_in_words());
    if !view.bursts.is_empty() {
        let best = text::counted(view.best(), "point");
        console.hint(format!("At your best you had {best}, and you ended on {points}."));
    }
    console.say_in(Tone::Strong, format!("–Summary of {}–", view.player.name));
    console.say(format!("You have won {prizes}. Total points won = {points}"));
}

/// For a board that nobody will shoot at again.
fn reveal<'view>(
    console: &mut Console,
    deal: &Deal,
    views: impl IntoIterator<Item = &'view RoundView>,
) {
    console.show(Reveal {
        hidden: Coordinate::all().map(|at| deal.board.prize_at(at).map(Picture::of)).collect(),
        shots: views.into_iter().flat_map(|view| &view.bursts).map(|it| it.balloon).collect(),
    });
}

fn rank(console: &mut Console, views: &[RoundView]) {
    let places = ranking::of(views.iter().map(RoundView::result));
    console.hint("Ranking:");
    for place in &places {
        console.hint(place.line(GameKind::Balloon.scoring()));
    }
    console.show(Podium(GameKind::Balloon, places));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::console::testing::{any_settings, assert_only_text, played};
    use crate::testing::{damaged, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_run_cleanly(
            settings in any_settings(),
            bonus in proptest::sample::select(&[Bonus::Told, Bonus::Played]),
            input in damaged(&[&include_bytes!("../../../tests/samples/balloon.in")[..], b"3 3\n1 9\n4 4\n"].concat()),
        ) {
            let file = BoardFile { name: String::new(), text: include_str!("../../../tests/samples/balloon.board").to_owned() };
            let mut setup = BalloonSetup { board: Some(file), floor: Floor::None, bonus, rng: SeededRng::new(0) };
            let mut game = setup.game(&CATALOGUE.map(dyn_clone::clone_box).map(Offer::in_stock)).unwrap();
            let (output, ended) = played(settings, &input, |console| game.run(console, &mut Vec::new()));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            assert_only_text(&output);
        }
    }
}

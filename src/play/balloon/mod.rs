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
use super::scenes::{Ending, Podium, Turn};
use super::turns::TurnsKind;
use super::{Game, GameIntro, Offer, PrizesError, Setup, ranking};
use crate::balloon::{BonusRound, Coordinate, Floor, Round, WishList};
use crate::console::{Blank, Console, Stop, Tone};
use crate::picture::Picture;
use crate::prize::Prize;
use crate::rng::{Seed, SeededRng};
use crate::text::{self, unicode};
pub use deal::BoardFile;
use deal::{BoardPrizes, Deal, Dealer};
use scenes::{Reveal, Showcase, Wishes};
use view::{Player, RoundView};

/// What a returning player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// The player is told the best order.
    Told,
    /// The player tries to find the best order before it is told.
    Played,
}

#[derive(Debug)]
pub struct BalloonBuster {
    pub board: Option<BoardFile>,
    pub floor: Floor,
    pub bonus: Bonus,
    pub rng: SeededRng,
}

impl BalloonBuster {
    /// The game with no flags.
    pub fn new(rng: SeededRng) -> Self {
        Self { board: None, floor: Floor::Zero, bonus: Bonus::Told, rng }
    }

    /// Deals the board for the next game with these prizes.
    pub fn deal(&mut self, offers: &[Offer]) -> Result<Deal, PrizesError> {
        Ok(Dealer::new(offers, self.board.as_ref())?.deal(&mut self.rng))
    }

    /// A name's first turn is a shooting round, and each later one a bonus round.
    fn take_turns(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        Setup { turns, is_easy, .. }: &Setup,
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
                if self.bonus == Bonus::Told || view.wins.is_empty() {
                    bonus::tell(console, view, ending);
                } else if has_tried_bonus.insert(index) {
                    bonus::play(console, view, ending, recorder)?;
                } else {
                    // A later try could be copied from the answer, so it is not recorded.
                    bonus::play(console, view, ending, &mut Vec::new())?;
                }
                continue;
            }

            returning.insert(name.key(), finished.len());
            let player = Player::new(name.clone(), finished, shooters > 1);
            let (view, ended) = self.shooting_round(console, deal, &player, *is_easy, recorder);
            finished.extend(view.is_over.then(|| view.clone()));
            // A fixed board stays hidden at a kiosk, since the next visitor shoots at it too.
            let is_kept = turns.kind == TurnsKind::Visitor && self.board.is_some();
            if view.is_over && returning.len() == shooters && !is_kept {
                reveal(console, deal, finished);
            }
            let ending = view.ending(&deal.prizes);
            let closed = close_round(console, &view, ending, turns.kind, recorder);
            ended.and(closed)?;
        }
        Ok(())
    }

    /// Plays a wish list and ten shots. What was won stands even if the round is cut short.
    fn shooting_round(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        player: &Player,
        is_easy: bool,
        recorder: &mut dyn Recorder,
    ) -> (RoundView, Result<(), Stop>) {
        let mut round = None;
        let ended = self.ask_wishes(console, &deal.prizes, player).and_then(|wishes| {
            let round = round.insert(Round::new(&deal.board, wishes, self.floor));
            shots::take(console, round, deal, player, is_easy, recorder)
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
        let weights =
            if words::differ_in_weight(catalogue.prizes()) { "their weights and " } else { "" };
        console.instruct(format!("The prizes, with {weights}what a right guess does:"));
        for line in words::catalogue(prizes) {
            console.instruct(line);
        }
        if let Some(notice) = words::points_only(prizes) {
            console.notice(Tone::Plain, notice);
        }
        // A pipe and a transcript have their line for the wishes, even if there is no choice.
        let may_skip = console.is_at_keyboard() && console.is_guided();
        let wishes = if let Some(wishes) = catalogue.only_wishes().filter(|_| may_skip) {
            let cards = wishes.prizes().iter().map(|prize| prizes.card(prize.as_ref()));
            console.show(Showcase::of_wishes(player.clone(), cards.collect()));
            console.clear_strip();
            wishes
        } else {
            console.show(Wishes { player: player.clone(), prizes: prizes.clone() });
            let blank = if console.is_guided() { Blank::Taken } else { Blank::Skipped };
            console.ask(&words::wish_list(catalogue).blank(blank), |line| match line {
                "" => Ok(catalogue.random_wishes(&mut self.rng)?),
                _ => Ok(unicode::parse_either_form(line, |line| catalogue.wish_list(line))?),
            })?
        };
        console.hint(words::numbered(wishes.prizes()));
        Ok(wishes)
    }
}

impl Game for BalloonBuster {
    fn kind(&self) -> GameKind {
        GameKind::Balloon
    }

    fn intro(&self, offers: &[Offer]) -> Result<GameIntro, PrizesError> {
        Ok(words::intro(&Dealer::new(offers, self.board.as_ref())?.prizes))
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.rng.seed_if_drawn()
    }

    /// Each play has a new board, or onlookers would learn where the prizes are.
    fn play(
        &mut self,
        console: &mut Console,
        setup: &Setup,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let deal = self.deal(&setup.offers)?;
        console.set_game_help(words::help(&deal.prizes));
        let mut finished: Vec<RoundView> = Vec::new();
        let ended = self.take_turns(console, &deal, setup, &mut finished, recorder);
        if finished.len() > 1 {
            rank(console, &finished);
        }
        ended
    }
}

/// Shows what a shooting round came to, and offers the bonus round if the `turns` allow one.
fn close_round(
    console: &mut Console,
    view: &RoundView,
    ending: Ending,
    turns: TurnsKind,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    // A visitor's summary comes last, so that it stands over their ticket.
    if turns != TurnsKind::Visitor {
        summarize(console, view);
    }
    console.show(ending.clone());
    // A piped kiosk is fed a yes or a no after any win.
    let is_piped_win = !console.is_at_keyboard() && !view.wins.is_empty();
    let is_puzzle = BonusRound::new(&view.wins).is_puzzle();
    let offered = match turns {
        TurnsKind::Players if view.is_over && is_puzzle => {
            console.clear_strip();
            bonus::offer(console, view, ending, recorder)
        }
        TurnsKind::Visitor if view.is_over && (is_puzzle || is_piped_win) => recorder
            .ask_player(console)
            .and_then(|()| bonus::offer(console, view, ending, recorder)),
        _ => Ok(()),
    };
    if turns == TurnsKind::Visitor {
        summarize(console, view);
    }
    offered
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

/// Shows what a board hid, once nobody will shoot at it again.
fn reveal(console: &mut Console, deal: &Deal, views: &[RoundView]) {
    console.show(Reveal {
        hidden: Coordinate::all().map(|at| deal.board.prize_at(at).map(Picture::of)).collect(),
        shots: views.iter().flat_map(|view| &view.bursts).map(|it| it.balloon).collect(),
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

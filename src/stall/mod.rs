//! All that only a fair needs. A [`Stall`] keeps its games, prize sheet and score file in step.

pub mod kiosk;
pub mod name_filter;
pub mod scores;
pub mod sheet;
pub mod stock;

use std::num::NonZeroUsize;

use crate::console::{Console, Stop};
use crate::play::{Game, PrizesError};
use crate::stall::scores::{Name, RoundResult, Scoreboard};
use crate::text::counted;
use name_filter::NameFilter;
use sheet::{Sheet, SheetFile};
use stock::{Stock, TakeHome};

pub struct Stall<'warn> {
    games: Vec<Box<dyn Game>>,
    sheet: SheetFile,
    pub scoreboard: Scoreboard<'warn>,
    /// How many prizes a visitor may take home.
    limit: Option<NonZeroUsize>,
    filter: NameFilter,
    /// What the owner was told of the sheet at the start.
    told: Vec<String>,
}

/// How a visitor's round was settled.
struct Outcome {
    pub round: RoundResult,
    /// What the visitor played for and won, but cannot have.
    pub ran_out: Vec<String>,
}

impl<'warn> Stall<'warn> {
    /// The games must have the sheet's prizes already.
    pub fn new(
        games: Vec<Box<dyn Game>>,
        sheet: SheetFile,
        scoreboard: Scoreboard<'warn>,
        limit: Option<NonZeroUsize>,
    ) -> Self {
        let told = sheet.sheet().notices.clone();
        Self {
            games,
            sheet,
            scoreboard,
            limit,
            filter: NameFilter::default(),
            told,
        }
    }

    /// Takes up what the owner and other kiosks have done meanwhile.
    fn refresh(&mut self) {
        self.scoreboard.refresh();
        self.sheet
            .refresh(|sheet: &Sheet| -> Result<(), PrizesError> {
                self.games
                    .iter_mut()
                    .try_for_each(|game| game.set_prizes(&sheet.offers(game.kind())))
            });
    }

    /// Whether a name is to be kept off the screen.
    fn withholds(&mut self, name: &str) -> bool {
        self.filter
            .withholds(name, &self.scoreboard.totals().amendments)
    }

    fn limit_in_words(&self) -> Option<String> {
        let limit = counted(self.limit?.get(), "prize");
        Some(format!(
            "You can take home {limit}: the heaviest you win. All count for points."
        ))
    }

    /// What is wrong just now, for the owner.
    fn troubles(&self) -> Vec<String> {
        let unsaved = self
            .scoreboard
            .write_trouble()
            .map(|(rounds, cause)| format!("{} not saved yet: {cause}", counted(rounds, "round")));
        let replaced = self.scoreboard.is_replaced().then(|| {
            "the score file was moved or deleted. \
             The count of stock, the tickets and the hidden names went with it."
                .to_owned()
        });
        let sheet = self
            .sheet
            .trouble()
            .map(|trouble| format!("{trouble}. The last good prize sheet stays in force."));
        let notices = self
            .sheet
            .sheet()
            .notices
            .iter()
            .filter(|notice| !self.told.contains(notice));
        [unsaved, replaced, sheet]
            .into_iter()
            .flatten()
            .chain(notices.cloned())
            .collect()
    }

    /// Plays one of the games on what is in stock. There is no outcome if no round was begun.
    fn play_round(
        &mut self,
        console: &mut Console,
        game: usize,
        name: &Name,
        shown_name: &Name,
    ) -> (Option<Outcome>, Result<(), Stop>) {
        self.refresh();
        let (game, sheet) = (&mut self.games[game], self.sheet.sheet());
        let offers = Stock {
            sheet,
            scoreboard: &self.scoreboard,
        }
        .offers(game.kind());
        // The game has taken this sheet's prizes before, and stock makes no difference to that.
        let _ = game.set_prizes(&offers);

        let mut outcome = None;
        let played = game.play_round(console, shown_name, &mut |round| {
            let mut ran_out = Vec::new();
            let round = RoundResult {
                name: name.to_string(),
                ..round
            };
            let round = self.scoreboard.record(round, |scoreboard, round| {
                let TakeHome { prizes, sold_out } =
                    Stock { sheet, scoreboard }.take_home(&round.won, self.limit);
                round.send_home(prizes);
                ran_out = sold_out;
            });
            ran_out.retain(|name| {
                offers
                    .iter()
                    .any(|offer| offer.prize.name() == name && !offer.is_sold_out)
            });
            // The first is the visitor's round, and a second is their bonus round.
            outcome.get_or_insert(Outcome { round, ran_out });
        });
        (outcome, played)
    }
}

//! All that only a fair needs. A [`Stall`] keeps its games, prize sheet and score file in step.

mod checkout;
pub mod csv;
pub mod export;
pub mod kiosk;
pub mod name_filter;
pub mod report;
pub mod scores;
pub mod sheet;
pub mod stock;

use std::num::NonZeroUsize;

use crate::console::{Console, Stop};
use crate::play::name::Name;
use crate::play::{Game, PrizesError};
use crate::text::counted;
use checkout::{Checkout, Receipt};
use name_filter::NameFilter;
use scores::Scoreboard;
use sheet::{Sheet, SheetFile};
use stock::Stock;

pub struct Stall {
    games: Vec<Box<dyn Game>>,
    sheet: SheetFile,
    pub scoreboard: Scoreboard,
    /// How many prizes a visitor may take home.
    limit: Option<NonZeroUsize>,
    filter: NameFilter,
    /// The sheet's notices at the start, which the owner has seen.
    first_notices: Vec<String>,
}

impl Stall {
    pub fn new(
        games: Vec<Box<dyn Game>>,
        sheet: SheetFile,
        scoreboard: Scoreboard,
        limit: Option<NonZeroUsize>,
    ) -> Self {
        Self {
            first_notices: sheet.sheet().notices.clone(),
            games,
            sheet,
            scoreboard,
            limit,
            filter: NameFilter::default(),
        }
    }

    /// Takes up what the owner and other kiosks have done meanwhile.
    fn refresh(&mut self) {
        self.scoreboard.refresh();
        self.sheet
            .refresh(|sheet: &Sheet| -> Result<(), PrizesError> {
                for game in &mut self.games {
                    game.restock(&sheet.offers(game.kind()))?;
                }
                Ok(())
            });
    }

    fn stock(&self) -> Stock<'_> {
        Stock {
            sheet: self.sheet.sheet(),
            ledger: self.scoreboard.ledger(),
        }
    }

    /// Whether a name is to be kept off the screen.
    fn withholds(&self, name: &str) -> bool {
        self.filter.withholds(name, self.scoreboard.ledger())
    }

    fn limit_in_words(&self) -> Option<String> {
        let limit = counted(self.limit?.get(), "prize");
        Some(format!(
            "You can take home {limit}: the heaviest you win. All count for points."
        ))
    }

    /// What is wrong just now, for the owner.
    fn notices(&self) -> Vec<String> {
        let mut notices = self.scoreboard.notices();
        if let Some(trouble) = self.sheet.trouble() {
            notices.push(format!(
                "{trouble}. The last good prize sheet stays in force."
            ));
        }
        let of_sheet = self.sheet.sheet().notices.iter();
        notices.extend(
            of_sheet
                .filter(|notice| !self.first_notices.contains(notice))
                .cloned(),
        );
        notices
    }

    /// Plays one of the games on what is in stock. There is no receipt if no round was begun.
    fn play_round(
        &mut self,
        console: &mut Console,
        game: usize,
        name: &Name,
        shown_name: &Name,
    ) -> (Option<Receipt>, Result<(), Stop>) {
        self.refresh();
        let offers = self.stock().offers(self.games[game].kind());
        // The game has taken this sheet's prizes before, and stock makes no difference to that.
        let _ = self.games[game].restock(&offers);
        let mut checkout = Checkout {
            sheet: self.sheet.sheet(),
            scoreboard: &mut self.scoreboard,
            limit: self.limit,
            offers,
            name,
            receipt: None,
        };
        let played = self.games[game].play_round(console, shown_name, &mut checkout);
        (checkout.receipt, played)
    }
}

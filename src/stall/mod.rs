//! All that only a fair needs. Each of these folders imports only from those after it: `kiosk`,
//! `owner`, `report`, `import`, `fair`, `stock`.

pub mod day;
mod disk;
pub mod fair;
pub mod import;
pub mod kiosk;
pub mod owner;
pub mod report;
pub mod stock;
#[cfg(test)]
mod testing;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use crate::play::{Game, GameIntro, PrizesError};
use crate::text::{self, counted};
use fair::{Fair, FairError, FairFile, FairResult};
use report::NameFilter;
use stock::{Item, Setting, Stock};

/// The screen that a stall begins with.
#[derive(Clone, Copy)]
pub enum FirstScreen {
    Greeting,
    /// The stall begins at the owner's screen, unless the fair's sheet has changed.
    Owner,
    /// A new fair begins at its settings. If `imports` is set, the owner first chooses a sheet.
    New {
        imports: bool,
    },
}

/// Some games, and the fair that they are played for.
pub struct Stall {
    pub games: Vec<Box<dyn Game>>,
    /// The console's background task borrows the file too, so no borrow may last over a prompt.
    pub file: Rc<RefCell<FairFile>>,
    /// The path of the prize sheet that this start was given, if any.
    sheet: Option<PathBuf>,
    /// The command's flags overrule the fair's settings for this run.
    pub flags: Vec<Setting>,
    filter: NameFilter,
}

impl Stall {
    pub fn new(
        games: Vec<Box<dyn Game>>,
        file: FairFile,
        sheet: Option<PathBuf>,
        flags: Vec<Setting>,
    ) -> Self {
        let file = Rc::new(RefCell::new(file));
        Self { games, file, sheet, flags, filter: NameFilter::default() }
    }

    /// Reads the fair as it is now. `work` is also given its stock, with this run's settings.
    fn read<T>(&self, work: impl FnOnce(&Fair, Stock) -> FairResult<T>) -> Result<T, FairError> {
        self.file.borrow_mut().read(|fair| work(fair, fair.stock()?.overruled_by(&self.flags)))
    }

    pub fn stock(&self) -> Result<Stock, FairError> {
        self.read(|_, stock| Ok(stock))
    }

    /// The games in the settings that have enough prizes. If none has, the other games are offered.
    fn games_on_offer(&self, stock: &Stock) -> Vec<GameIntro> {
        let playable = |is_chosen: bool| {
            let games =
                self.games.iter().filter(|game| stock.settings.offers(game.kind()) == is_chosen);
            games.flat_map(|game| game.intro(&stock.offers(game.kind()))).collect::<Vec<_>>()
        };
        Some(playable(true)).filter(|games| !games.is_empty()).unwrap_or_else(|| playable(false))
    }

    /// Tells the owner which prizes and settings are in force.
    fn in_force(&self, stock: &Stock) -> String {
        let unlimited = stock.listed().filter(|item| item.left().is_none());
        let unlimited: Vec<_> = unlimited.map(|item| &item.prize).collect();
        let pieces = stock.listed().filter_map(Item::left).fold(0, u64::saturating_add);
        let (pieces, prizes) = (counted(pieces, "piece"), stock.listed().count());
        let limits = match unlimited.len() {
            0 => format!("{pieces} left"),
            all if all == prizes => "no limit on any".to_owned(),
            _ => format!("{pieces} left, and no limit on {}", text::listed(unlimited, "")),
        };
        let source = match &self.sheet {
            Some(sheet) => text::path(sheet),
            None if stock.is_chosen => text::path(&self.file.borrow().name),
            None => "the standard list".to_owned(),
        };
        let take = stock.settings.take.map(|take| counted(take.get(), "prize"));
        format!(
            "In force: {source}, with {}, {limits}. A visitor takes home {}.",
            counted(prizes, "prize"),
            take.as_deref().unwrap_or("all that they win")
        )
    }

    /// Tells the owner what is wrong with the file, the games or the stock just now.
    fn notices(&self, stock: &Stock) -> Vec<String> {
        let too_few = check(&self.games, stock).err();
        let too_few =
            too_few.map(|error| format!("{error}. Until then this kiosk leaves that game out."));
        self.file.borrow().notices.iter().cloned().chain(too_few).chain(stock.notices()).collect()
    }
}

/// Whether the `stock` has enough prizes for each of the `games` that its settings offer.
pub fn check(games: &[Box<dyn Game>], stock: &Stock) -> Result<(), PrizesError> {
    let mut offered = games.iter().filter(|game| stock.settings.offers(game.kind()));
    offered.try_for_each(|game| game.intro(&stock.offers(game.kind())).map(drop))
}

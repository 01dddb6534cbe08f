//! All that only a fair needs. A [`Stall`] keeps its games, prize sheet and score file in step.

mod checkout;
pub mod csv;
pub mod day;
pub mod export;
pub mod files;
pub mod kiosk;
pub mod name_filter;
mod pick;
pub mod report;
pub mod scores;
pub mod settings;
pub mod sheet;
pub mod stock;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::console::{Console, Stop, Tone};
use crate::play::name::Name;
use crate::play::round::{GameKind, Scoring};
use crate::play::{GameIntro, PrizesError, Setup};
use crate::text::{self, counted};
use checkout::{Checkout, Receipt};
use name_filter::NameFilter;
use scores::amend::{self, Left};
use scores::{Ledger, Scoreboard, Setting, Settings};
use sheet::{Sheet, SheetFile, SheetRow};
use stock::Stock;

pub struct Stall {
    games: Vec<Box<dyn Setup>>,
    sheet: SheetFile,
    /// The console shares it while it waits, so no borrow may last over a prompt.
    pub scoreboard: Rc<RefCell<Scoreboard>>,
    /// They overrule the score file's settings for this run.
    flags: Vec<Setting>,
    filter: NameFilter,
    /// The sheet when the owner last looked.
    seen: Sheet,
}

impl Stall {
    pub fn new(
        games: Vec<Box<dyn Setup>>,
        sheet: SheetFile,
        scoreboard: Scoreboard,
        flags: Vec<Setting>,
    ) -> Self {
        Self {
            seen: sheet.sheet().clone(),
            games,
            sheet,
            scoreboard: Rc::new(RefCell::new(scoreboard)),
            flags,
            filter: NameFilter::default(),
        }
    }

    /// Whether the sheet in force has the prizes for the games that these settings offer.
    pub fn check(&self, settings: Settings) -> Result<(), PrizesError> {
        check(&self.games, self.sheet.sheet(), settings)
    }

    pub fn settings(&self) -> Settings {
        self.ledger().settings.overruled_by(&self.flags)
    }

    fn ledger(&self) -> Ref<'_, Ledger> {
        Ref::map(self.scoreboard.borrow(), Scoreboard::ledger)
    }

    /// Takes up what the owner and other kiosks have done meanwhile.
    fn refresh(&mut self) {
        self.scoreboard.borrow_mut().refresh();
        let settings = self.settings();
        self.sheet.refresh(|sheet| check(&self.games, sheet, settings));
    }

    /// Another kiosk may have chosen games that this sheet has too few prizes for. They are left
    /// out, and if that leaves none, the others stand in.
    fn games_on_offer(&self) -> Vec<GameIntro> {
        let ledger = self.ledger();
        let stock = self.stock(&ledger);
        let playable = |is_chosen: bool| {
            let games =
                self.games.iter().filter(|game| stock.settings.offers(game.kind()) == is_chosen);
            games.flat_map(|game| game.check(&stock.offers(game.kind()))).collect::<Vec<_>>()
        };
        Some(playable(true)).filter(|games| !games.is_empty()).unwrap_or_else(|| playable(false))
    }

    fn stock<'a>(&'a self, ledger: &'a Ledger) -> Stock<'a> {
        Stock::new(self.sheet.sheet(), ledger, self.settings())
    }

    /// Whether a name is to be kept off the screen.
    fn withholds(&self, name: &str) -> bool {
        self.filter.withholds(name, &self.ledger())
    }

    /// A game counts toys only if its prizes all are.
    fn scoring(&self, game: GameKind) -> Scoring {
        let has_others = || self.sheet.sheet().rows_for(game).any(|row| row.prize.noun().is_none());
        match game.scoring() {
            Scoring::Toys if has_others() => Scoring::Prizes,
            scoring => scoring,
        }
    }

    /// What a visitor can hope to take home, unless that is all that they win.
    fn prospects(&self, games: &[GameKind], may_pick: bool) -> Option<String> {
        let ledger = self.ledger();
        let stock = self.stock(&ledger);
        let mut offers = games.iter().flat_map(|&game| stock.offers(game));
        if offers.all(|offer| offer.is_sold_out) {
            let consolation = stock
                .consolation()
                .map(|row| format!(" Everyone who finishes still gets: {}.", row.prize));
            return Some(format!(
                "There is nothing left to win just now, so play is for points only.{}",
                consolation.unwrap_or_default()
            ));
        }
        let limit = counted(stock.settings.take?.get(), "prize");
        Some(if may_pick {
            format!("You will pick {limit} to take home, from those that you win.")
        } else {
            format!("You can take home {limit}: the heaviest you win. All count for points.")
        })
    }

    /// The sheet, its prizes and the settings, for the owner.
    fn in_force(&self) -> String {
        let ledger = self.ledger();
        let (stock, rows) = (self.stock(&ledger), &self.sheet.sheet().rows);
        let lefts = || rows.iter().map(|row| (&row.prize, stock.count(row).left()));
        let unlimited: Vec<_> =
            lefts().filter(|(_, left)| left.is_none()).map(|(prize, _)| prize).collect();
        let pieces =
            counted(lefts().filter_map(|(_, left)| left).fold(0, u64::saturating_add), "piece");
        let limits = match unlimited.len() {
            0 => format!("{pieces} left"),
            all if all == rows.len() => "no limit on any".to_owned(),
            _ => format!("{pieces} left, and no limit on {}", text::listed(unlimited, "")),
        };
        let sheet = self.sheet.path().map_or("the standard list".to_owned(), text::path);
        let take = stock
            .settings
            .take
            .map_or("all that they win".to_owned(), |take| counted(take.get(), "prize"));
        format!(
            "In force: {sheet}, with {}, {limits}. A visitor takes home {take}.",
            counted(rows.len(), "prize")
        )
    }

    /// What is wrong just now, for the owner.
    fn notices(&self) -> Vec<String> {
        let mut notices = self.scoreboard.borrow().notices();
        if let trouble @ [_, ..] = self.sheet.trouble() {
            notices.extend(trouble.iter().map(|line| format!("{line}.")));
            if let (Some(last), [_, ..]) = (notices.last_mut(), &self.sheet.sheet().rows[..]) {
                last.push_str(" The last good prize sheet stays in force.");
            }
        } else if let Err(error) = self.check(self.settings()) {
            notices.push(format!("{error}. Until then this kiosk leaves that game out."));
        }
        let of_sheet = self.sheet.sheet().notices.iter();
        notices.extend(of_sheet.filter(|notice| !self.seen.notices.contains(notice)).cloned());
        let ledger = self.ledger();
        let stock = self.stock(&ledger);
        notices.extend(stock.notices().chain(stock.renamings(&self.seen.keys())));
        notices.extend(stock.rises().map(|(_, notice)| notice));
        notices
    }

    /// The owner has seen what happened to the files, and need not be told again.
    fn dismiss_notices(&mut self) {
        self.scoreboard.borrow_mut().trouble.dismiss();
        self.seen = self.sheet.sheet().clone();
        let risen: Vec<SheetRow> =
            self.stock(&self.ledger()).rises().map(|(row, _)| row.clone()).collect();
        for SheetRow { prize, stock, .. } in risen {
            // A new count keeps it from coming up again. If that fails, the notice only stays.
            let _ = amend::recount(
                &mut self.scoreboard.borrow_mut(),
                prize.name(),
                stock,
                Left::More(0),
            );
        }
    }

    /// Plays one of the games on what is in stock. There is no receipt if no round was begun.
    fn play_round(
        &mut self,
        console: &mut Console,
        kind: GameKind,
        name: &Name,
        shown_name: &Name,
    ) -> (Option<Receipt>, Result<(), Stop>) {
        self.refresh();
        let (offers, is_easy) = (self.stock(&self.ledger()).offers(kind), self.settings().easy);
        let setup = self.games.iter_mut().find(|game| game.kind() == kind);
        let mut game = match setup.map(|setup| setup.game(&offers)) {
            Some(Ok(game)) => game,
            // The sheet has changed since the visitor chose.
            Some(Err(error)) => {
                console.notice(Tone::Bad, format!("Notice for the owner: {error}."));
                return (None, Ok(()));
            }
            None => return (None, Ok(())),
        };
        game.set_easy(is_easy);
        let mut checkout = Checkout {
            sheet: &self.sheet,
            scoreboard: &self.scoreboard,
            flags: &self.flags,
            offers,
            name,
            may_pick: console.is_at_keyboard(),
            waiting: None,
            receipt: None,
        };
        let played = game.play_round(console, shown_name, &mut checkout);
        checkout.finish(console, played)
    }
}

fn check(games: &[Box<dyn Setup>], sheet: &Sheet, settings: Settings) -> Result<(), PrizesError> {
    for game in games.iter().filter(|game| settings.offers(game.kind())) {
        game.check(&sheet.offers(game.kind()))?;
    }
    Ok(())
}

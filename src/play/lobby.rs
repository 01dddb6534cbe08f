//! The games side by side, each with a list of five: the menu, and a kiosk's greeting.

use unicode_width::UnicodeWidthStr;

use super::name::GUEST;
use super::ranking::{self, RankedPlayer};
use super::round::{GameKind, RoundKind, Scoring};
use crate::console::Console;
use crate::picture::palette::{CARD, GO, GOLD, OTHER, PALE, WHITE};
use crate::picture::{Action, Fill, Frame, Length, Margin, Rect, Scene, Square, layout, stage};

pub const TOP: u16 = 5;
const NOBODY_YET: &str = "Nobody yet. Be the first!";
const PLAYS: &str = " plays ";

const NAME_FIELD_WIDTH: u16 = 30;

/// One row of a game's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardLine {
    pub who: String,
    /// The result in full, and then in ever shorter forms for where the name needs the room.
    pub results: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCard {
    pub game: GameKind,
    /// A card without a heading has no list.
    pub heading: Option<&'static str>,
    pub entries: Vec<CardLine>,
}

impl GameCard {
    pub fn plain(game: GameKind) -> Self {
        Self { game, heading: None, entries: Vec::new() }
    }

    pub fn ranked(
        game: GameKind,
        heading: &'static str,
        scoring: Scoring,
        leaders: &[RankedPlayer],
    ) -> Self {
        // A child would take ranks that skip for a fault.
        let has_gaps = ranking::has_gaps(leaders);
        let entries = leaders.iter().take(TOP.into()).map(|place| CardLine {
            who: if has_gaps { place.name.clone() } else { place.label() },
            results: vec![scoring.describe(place.score), scoring.describe_points(place.score)],
        });
        Self { game, heading: Some(heading), entries: entries.collect() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    pub cards: Vec<GameCard>,
    /// Whether the lobby has a field for a name, which a click on a game then sends along.
    pub asks_name: bool,
    /// The lines that stand under the games.
    pub news: Vec<String>,
}

impl Lobby {
    /// Shows the scene, or says the same in words.
    pub fn show(&self, console: &mut Console) {
        console.show(self.clone());
        for GameCard { game, heading, entries } in &self.cards {
            let Some(heading) = heading else { continue };
            console.hint(match self.cards[..] {
                [_] => format!("{heading}:"),
                _ => format!("{heading} in {}:", game.title()),
            });
            for CardLine { who, results } in entries {
                console.hint(format!("{who}: {}", results[0]));
            }
            if entries.is_empty() {
                console.hint(NOBODY_YET);
            }
        }
        for line in &self.news {
            console.hint(line);
        }
    }

    fn draw_game(&self, frame: &mut Frame, area: Rect, card: &GameCard) {
        let heading = card.heading.filter(|_| self.asks_name || !card.entries.is_empty());
        let layout = GameLayout::of(area, heading.is_some());
        frame.picture(card.game.cover(), layout.cover);
        frame.tag(layout.title, &format!("Play {}", card.game.title()), GO);
        let Some(heading) = heading else { return };
        frame.text(layout.heading, heading, PALE);
        if card.entries.is_empty() {
            frame.paragraph(layout.list, NOBODY_YET, WHITE);
        }
        for (row, CardLine { who, results }) in layout.list.rows().zip(&card.entries) {
            let fits = |result: &&String| who.width() + result.width() < row.width.into();
            let Some(result) = results.iter().find(fits).or(results.last()) else { continue };
            let [left, right] =
                layout::columns(row, [Fill(1), Length(layout::cells(result.width() + 1))]);
            frame.text_left(left, who, WHITE);
            frame.text_left(right, &format!(" {result}"), GOLD);
        }
    }
}

/// The rows of a game's title, the heading and the leaders.
const LIST_ROWS: u16 = 2 + TOP;

/// A list's columns: the least for a name and its points, and the most.
const NARROW_LIST: u16 = 22;
const WIDEST_LIST: u16 = 44;

/// The fewest rows in which a cover is worth having above a list.
const COVER_ROWS: u16 = 8;

struct GameLayout {
    cover: Square,
    title: Rect,
    heading: Rect,
    list: Rect,
}

impl GameLayout {
    fn of(card: Rect, has_list: bool) -> Self {
        let inside = card.inner(Margin::new(2, 1));
        let rows = if has_list { LIST_ROWS } else { 1 };
        let [cover, words] = if has_list && inside.height < LIST_ROWS + COVER_ROWS {
            let cover = inside.width.saturating_sub(NARROW_LIST).min(inside.width / 2);
            layout::columns(inside, [Length(cover.min(2 * inside.height)), Fill(1)])
        } else {
            layout::rows(inside, [Fill(1), Length(rows)])
        };
        let beside = layout::from_column(words, (words.x > inside.x).into());
        let words = layout::middle(beside, WIDEST_LIST, rows);
        let [title, heading, list] = layout::rows(words, [Length(1), Length(1), Fill(1)]);
        Self { cover: Square::within(cover), title, heading, list }
    }
}

struct LobbyLayout {
    title: Rect,
    name: Rect,
    games: Vec<Rect>,
    news: Rect,
}

impl LobbyLayout {
    fn of(area: Rect, lobby: &Lobby) -> Self {
        let (games, name) = (lobby.cards.len(), 2 * u16::from(lobby.asks_name));
        let [room, news] = layout::rows(
            stage::open_area(area),
            [Fill(1), Length(layout::cells(lobby.news.len()))],
        );
        // The title gives way to the leaders.
        let title =
            stage::titled(room)[0].height.min(room.height.saturating_sub(LIST_ROWS + 2 + name));
        let [title, name, cards] = layout::rows(room, [Length(title), Length(name), Fill(1)]);
        let widest = (3 * cards.height).max(WIDEST_LIST + 2 * COVER_ROWS);
        Self { title, name, games: layout::grid(cards, games, games, (widest, cards.height)), news }
    }
}

fn draw_name_field(frame: &mut Frame, row: Rect) {
    let [_, before, field, after, _] =
        layout::columns(row, [Fill(1), Length(16), Length(NAME_FIELD_WIDTH), Length(23), Fill(1)]);
    let is_named = !frame.pointer.typed.trim().is_empty();
    frame.text_left(before, "Type your name:", GOLD);
    frame.name_field(field);
    frame.text(after, if is_named { "then click a game!" } else { "or just click a game!" }, GOLD);
}

/// Takes a line such as `Asha plays hop` apart, which is what a click on a greeting's game sends.
pub fn name_and_game(line: &str) -> Option<(&str, GameKind)> {
    let lower_case = line.to_ascii_lowercase();
    let (name, game) = lower_case.rsplit_once(PLAYS)?;
    Some((&line[..name.len()], RoundKind::from_word(game)?.game()?))
}

impl Scene for Lobby {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let LobbyLayout { title, name, games, news } = LobbyLayout::of(area, self);
        let heading = match &self.cards[..] {
            [GameCard { heading: None, .. }, ..] => "Pick a game!",
            [card] => card.game.title(),
            _ => "Carnival",
        };
        frame.backdrop();
        frame.headline(title, heading, GOLD);
        if self.asks_name {
            draw_name_field(frame, layout::last_row(name));
        }
        for ((area, card), colour) in
            games.into_iter().zip(&self.cards).zip([CARD, OTHER].into_iter().cycle())
        {
            frame.panel(area, colour);
            self.draw_game(frame, area, card);
            let line = match (self.asks_name, frame.pointer.typed.trim()) {
                (false, _) => card.game.word().to_owned(),
                (true, "") => [GUEST, PLAYS, card.game.word()].concat(),
                (true, name) => [name, PLAYS, card.game.word()].concat(),
            };
            frame.spot(area, Action::Send(line));
        }
        for (row, line) in news.rows().zip(&self.news) {
            let colour = if row.y == news.y { WHITE } else { PALE };
            frame.text(row.inner(Margin::new(1, 0)), line, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::console::testing::{assert_scene, assert_sound, text_of};
    use crate::play::round::Score;

    const GREETING: [&str; 1] = ["Owner"];

    fn lobby(games: &[GameKind], name: &str, asks_name: bool) -> Lobby {
        let score = Score { points: 10_230, prizes: 10 };
        let leaders =
            [1, 2, 3, 4, 5].map(|rank| RankedPlayer { rank, name: name.to_owned(), score });
        let card = |&game: &GameKind| GameCard::ranked(game, "Top", game.scoring(), &leaders);
        Lobby {
            cards: games.iter().map(card).collect(),
            asks_name,
            news: vec!["Ticket 1, Asha: dog".to_owned(); if asks_name { 3 } else { 0 }],
        }
    }

    #[test]
    fn the_menu_and_the_greeting() {
        let games = [GameKind::Balloon, GameKind::Hop];
        assert_scene("menu", &lobby(&games, "Asha", false), &["Easy: on", "Run a stall"], "hop");
        assert_scene("greeting", &lobby(&games, "Asha", true), &GREETING, "As");
    }

    #[test]
    fn the_widest_names_and_three_tickets_fit_for_one_to_three_games() {
        for count in 1..=3 {
            let lobby = lobby(
                &[GameKind::Balloon, GameKind::Hop, GameKind::Balloon][..count],
                &"漢".repeat(40),
                true,
            );
            let text = text_of(&lobby, (80, 21), "");
            assert_eq!(text.matches("10230").count(), count * usize::from(TOP), "{text}");
            assert_sound(&lobby, &GREETING, "");
        }
    }
}

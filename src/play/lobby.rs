//! The games side by side, each with its best five: the menu, and a kiosk's greeting.

use unicode_width::UnicodeWidthStr;

use super::name::GUEST;
use super::ranking::Place;
use super::round::{GameKind, Scoring};
use crate::console::Console;
use crate::picture::palette::{CARD, GO, GOLD, OTHER, PALE, WHITE};
use crate::picture::{Action, Fill, Frame, Length, Margin, Rect, Scene, Square, layout, stage};

pub const TOP: u16 = 5;
const NOBODY_YET: &str = "Nobody yet. Be the first!";
const PLAYS: &str = " plays ";

const NAME_FIELD_WIDTH: u16 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub game: GameKind,
    pub scoring: Scoring,
    pub leaders: Vec<Place>,
}

impl Leaderboard {
    pub fn new(game: GameKind, leaders: impl IntoIterator<Item = Place>) -> Self {
        Self {
            game,
            scoring: game.scoring(),
            leaders: leaders.into_iter().take(TOP.into()).collect(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    /// The heading over each game's leaders. Without one, no leaders are shown.
    pub heading: Option<&'static str>,
    pub boards: Vec<Leaderboard>,
    /// Whether the lobby has a field for a name, which a click on a game then sends along.
    pub asks_name: bool,
    /// The lines that stand under the games.
    pub news: Vec<String>,
}

impl Lobby {
    /// Shows the scene, or says the same in words.
    pub fn show(&self, console: &mut Console) {
        console.show(self.clone());
        for (board, heading) in self.boards.iter().zip(self.heading.iter().cycle()) {
            console.hint(match self.boards[..] {
                [_] => format!("{heading}:"),
                _ => format!("{heading} in {}:", board.game.title()),
            });
            for place in &board.leaders {
                console.hint(place.line(board.scoring));
            }
            if board.leaders.is_empty() {
                console.hint(NOBODY_YET);
            }
        }
        for line in &self.news {
            console.hint(line);
        }
    }

    fn draw_game(&self, frame: &mut Frame, card: Rect, board: &Leaderboard) {
        let heading = self.heading.filter(|_| self.asks_name || !board.leaders.is_empty());
        let layout = GameLayout::of(card, heading.is_some());
        frame.picture(board.game.cover(), layout.cover);
        frame.tag(layout.title, &format!("Play {}", board.game.title()), GO);
        let Some(heading) = heading else { return };
        frame.text(layout.heading, heading, PALE);
        if board.leaders.is_empty() {
            frame.paragraph(layout.list, NOBODY_YET, WHITE);
        }
        for (row, place) in layout.list.rows().zip(&board.leaders) {
            // The prizes give way to the name.
            let describe =
                if row.width < WIDE_LIST { Scoring::describe_points } else { Scoring::describe };
            let score = describe(board.scoring, place.score);
            let [name, figure] =
                layout::columns(row, [Fill(1), Length(layout::cells(score.width() + 1))]);
            frame.text_left(name, &format!("{}. {}", place.rank, place.name), WHITE);
            frame.text_left(figure, &format!(" {score}"), WHITE);
        }
    }
}

/// The rows of a game's title, the heading and the leaders.
const LIST_ROWS: u16 = 2 + TOP;

/// A list's columns: the least for a name and its points, the least with prizes too, and the most.
const NARROW_LIST: u16 = 22;
const WIDE_LIST: u16 = 32;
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
        let (games, name) = (lobby.boards.len(), 2 * u16::from(lobby.asks_name));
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
        layout::columns(row, [Fill(1), Length(16), Length(NAME_FIELD_WIDTH), Length(20), Fill(1)]);
    frame.text_left(before, "Type your name:", GOLD);
    frame.name_field(field);
    frame.text(after, "then click a game!", GOLD);
}

/// Takes a line such as `Asha plays hop` apart, which is what a click on a greeting's game sends.
pub fn name_and_game(line: &str) -> Option<(&str, GameKind)> {
    let lower_case = line.to_ascii_lowercase();
    let (name, game) = lower_case.rsplit_once(PLAYS)?;
    Some((&line[..name.len()], GameKind::from_word(game)?))
}

impl Scene for Lobby {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let LobbyLayout { title, name, games, news } = LobbyLayout::of(area, self);
        let heading = match &self.boards[..] {
            _ if self.heading.is_none() => "Pick a game!",
            [board] => board.game.title(),
            _ => "Carnival",
        };
        frame.backdrop();
        frame.headline(title, heading, GOLD);
        if self.asks_name {
            draw_name_field(frame, layout::last_row(name));
        }
        for ((card, board), colour) in
            games.into_iter().zip(&self.boards).zip([CARD, OTHER].into_iter().cycle())
        {
            frame.panel(card, colour);
            self.draw_game(frame, card, board);
            let line = match (self.asks_name, frame.pointer.typed.trim()) {
                (false, _) => board.game.word().to_owned(),
                (true, "") => [GUEST, PLAYS, board.game.word()].concat(),
                (true, name) => [name, PLAYS, board.game.word()].concat(),
            };
            frame.spot(card, Action::Send(line));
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
        let leaders = (1..=TOP.into()).map(|rank| Place { rank, name: name.to_owned(), score });
        Lobby {
            heading: Some("Top"),
            boards: games.iter().map(|&game| Leaderboard::new(game, leaders.clone())).collect(),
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
                &[GameKind::Balloon, GameKind::Bonus, GameKind::Hop][..count],
                &"漢".repeat(40),
                true,
            );
            let text = text_of(&lobby, (80, 21), "");
            assert_eq!(text.matches("10230").count(), count * usize::from(TOP), "{text}");
            assert_sound(&lobby, &GREETING, "");
        }
    }
}

//! Who plays, and in what order.

use std::collections::HashSet;
use std::str::FromStr;

use thiserror::Error;

use super::name::{GUEST, Name, NameError};
use super::round::GameKind;
use super::scenes::Entrance;
use crate::console::{Console, Prompt, Refusal, Stop};
use crate::picture::Button;
use crate::text::{self, Quote, number};

const WHO: &str = "Who is playing?";

/// The turns of a game. A game that asks for no name has none.
#[derive(Clone, Debug, Default)]
pub struct Turns {
    pub names: Vec<Name>,
    pub kind: TurnsKind,
}

/// How the turns came about, which decides who gets a bonus round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TurnsKind {
    /// A number of turns was typed, then their names. A name that comes again gets a bonus round.
    #[default]
    Counted,
    /// Each player has one turn. A bonus round is offered if the order of their prizes matters.
    Players,
    /// The one turn is a kiosk visitor's, who in a pipe is offered a bonus round for any prize.
    Visitor,
}

enum Opening {
    Turns(TurnCount),
    Players(Vec<Name>),
}

/// The button at a prompt for a name.
fn play_button() -> Button {
    Button { once_typed: Some("Play"), ..Button::main("Play as a guest", GUEST) }
}

/// Asks who is to play `game`.
pub fn ask(console: &mut Console, game: GameKind) -> Result<Turns, Stop> {
    console.show(Entrance(game));
    if game.takes_turns() {
        return ask_several(console);
    }
    let prompt = Prompt::new("a name").question(WHO).hint("Type your name.").button(play_button());
    let name = console.ask(&prompt, |line| Ok(line.parse()?))?;
    Ok(Turns { names: vec![name], kind: TurnsKind::Players })
}

/// Asks for the turns and then their names. A guided display also takes just the players.
fn ask_several(console: &mut Console) -> Result<Turns, Stop> {
    let is_guided = console.is_guided();
    let opening = Prompt::new(if is_guided { "a name" } else { "the number of turns" })
        .question(WHO)
        .hint("Type your name, or several like Asha Ben, or else a number of turns.")
        .button(play_button());
    let opening = console.ask(&opening, |line| -> Result<Opening, Refusal> {
        if is_guided && !number::is_numeric(line) && text::values(line).next().is_some() {
            Ok(Opening::Players(read_players(line)?))
        } else {
            Ok(Opening::Turns(line.parse()?))
        }
    })?;
    Ok(match opening {
        Opening::Players(names) => Turns { names, kind: TurnsKind::Players },
        Opening::Turns(turns) => Turns {
            names: console.ask(&turns.prompt(), |line| Ok(turns.read_names(line)?))?,
            kind: TurnsKind::Counted,
        },
    })
}

/// Reads the players' names, each once. Where there are commas, a name may have several words.
fn read_players(line: &str) -> Result<Vec<Name>, NameError> {
    let has_commas = line.contains(',');
    let names = line.split(|c: char| c == ',' || (c.is_whitespace() && !has_commas));
    let mut players: Vec<Name> =
        names.filter(|name| !name.trim().is_empty()).map(str::parse).collect::<Result<_, _>>()?;
    let mut seen = HashSet::new();
    players.retain(|name| seen.insert(name.key()));
    Ok(players)
}

/// The number of turns in a run, from 1 to 10,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TurnCount(usize);

#[derive(Debug, Error, PartialEq, Eq)]
enum TurnsError {
    #[error("{0} is not a number of turns; type one from 1 to 10000")]
    Number(Quote),
    #[error("you typed {}; type {} on one line, one a turn", text::counted(*.typed, "name"), .turns)]
    Names { typed: usize, turns: usize },
    #[error(transparent)]
    Name(#[from] NameError),
}

impl TurnCount {
    const MOST: usize = 10_000;

    fn prompt(self) -> Prompt {
        let prompt = Prompt::new("the names");
        match self.0 {
            1 => prompt.question("Type your name, as one word.").button(play_button()),
            count => prompt
                .question(format!("Type {count} names on one line, one word for each turn."))
                .hint("Type a name again to give that player a bonus round.")
                .button(Button { label: "Play".to_owned(), action: None, ..play_button() }),
        }
    }

    fn read_names(self, line: &str) -> Result<Vec<Name>, TurnsError> {
        let typed = text::values(line).count();
        if typed != self.0 {
            return Err(TurnsError::Names { typed, turns: self.0 });
        }
        text::values(line).map(|name| Ok(name.parse()?)).collect()
    }
}

impl FromStr for TurnCount {
    type Err = TurnsError;

    fn from_str(line: &str) -> Result<Self, TurnsError> {
        text::only_value(line)
            .and_then(|value| number::parse(value).ok())
            .filter(|count| (1..=Self::MOST).contains(count))
            .map(Self)
            .ok_or_else(|| TurnsError::Number(Quote::new(line)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_from_one_to_ten_thousand_turns() {
        assert_eq!("+１".parse(), Ok(TurnCount(1)));
        assert_eq!("10000".parse(), Ok(TurnCount(10_000)));
        for line in ["0", "10001", "-1", "two", "1 2", "2.0"] {
            assert_eq!(line.parse::<TurnCount>(), Err(TurnsError::Number(Quote::new(line))));
        }
    }

    #[test]
    fn each_turn_needs_one_name() {
        assert_eq!(
            text::listed(TurnCount(3).read_names("Asha, Ben asha").unwrap(), ""),
            "Asha, Ben, asha"
        );
        assert_eq!(TurnCount(2).read_names("Asha"), Err(TurnsError::Names { typed: 1, turns: 2 }));
        assert_eq!(TurnCount(1).read_names("A B"), Err(TurnsError::Names { typed: 2, turns: 1 }));
    }

    #[test]
    fn players_are_set_apart_by_commas_or_else_by_spaces() {
        let read = |line: &str| {
            read_players(line).unwrap().iter().map(Name::as_str).collect::<Vec<_>>().join("|")
        };
        assert_eq!(
            ["Asha", "Asha  Ben ASHA", "Mary Ann, Ben,"].map(read),
            ["Asha", "Asha|Ben", "Mary Ann|Ben"]
        );
    }
}

//! What each game offers one visitor.

use thiserror::Error;

use crate::balloon::BalloonBoard;
use crate::balloon::play::{self as balloon, Range, bonus, shooting};
use crate::console::{Console, Prompt, Stop};
use crate::hop::luck::Luck;
use crate::hop::play as hop;
use crate::name::Name;
use crate::tally::Recorder;
use crate::text::{self, Quote};

pub trait Stall {
    /// One fresh round, as far as its summary.
    fn serve(&mut self, console: &mut Console, name: &Name, record: Recorder) -> Result<(), Stop>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Fixed,
    /// Or onlookers would learn where the prizes are.
    DealtAfresh,
}

pub struct BalloonStall {
    pub range: Range,
    pub boards: Boards,
}

impl Stall for BalloonStall {
    fn serve(&mut self, console: &mut Console, name: &Name, record: Recorder) -> Result<(), Stop> {
        balloon::open_turn(console, name);
        let (winnings, mut ended) = shooting::play(console, &mut self.range, name, record);
        if self.boards == Boards::DealtAfresh {
            self.range.board = BalloonBoard::deal(&mut self.range.chance);
        }
        if ended.is_ok() && !winnings.wins.is_empty() {
            ended = offer_bonus(console).and_then(|wanted| {
                if wanted {
                    bonus::play(console, name, &winnings.wins, record)
                } else {
                    Ok(())
                }
            });
        }
        shooting::summarize(console, name, &winnings);
        ended
    }
}

#[derive(Debug, Error)]
#[error("{0} is neither yes nor no; type one of the two")]
struct NotYesOrNo(Quote);

fn offer_bonus(console: &mut Console) -> Result<bool, Stop> {
    let prompt = Prompt::new("yes or no")
        .line("Play the bonus round? (yes/no)")
        .hint("It is a puzzle with the prizes you won. You keep them either way.");
    console.ask(&prompt, |line| match line {
        _ if text::is_one_of(line, &["yes", "y"]) => Ok(true),
        _ if text::is_one_of(line, &["no", "n"]) => Ok(false),
        _ => Err(NotYesOrNo(Quote::new(line)).into()),
    })
}

pub struct HopStall(pub Luck);

impl Stall for HopStall {
    fn serve(&mut self, console: &mut Console, name: &Name, record: Recorder) -> Result<(), Stop> {
        console.hint(format!("Hello, {name}!"));
        hop::run(console, &mut self.0, name, record)
    }
}

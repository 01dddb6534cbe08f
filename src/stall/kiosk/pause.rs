//! Waiting until the fair can be used again.

use std::time::{Duration, Instant};

use crate::console::{Console, Mask, Prompt, QuitButton, Silence, Stop, Tone};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Card, Frame, Prop, Rect, Scene, Square, stage};
use crate::prize::Prize;
use crate::stall::fair::FairError;
use crate::text;

/// How long to go on trying when nobody is there to see the pause, and how often.
const PATIENCE: Duration = Duration::from_secs(30);
const INTERVAL: Duration = Duration::from_millis(250);

/// Pauses until `attempt` works, and meanwhile shows what the visitor has `won`.
pub fn until<T>(
    console: &mut Console,
    won: &[Box<dyn Prize>],
    mut attempt: impl FnMut() -> Result<T, FairError>,
) -> Result<T, Stop> {
    let (start, mut outcome) = (console.now(), attempt());
    loop {
        let error = match outcome {
            Ok(done) => return Ok(done),
            Err(error) => error.to_string(),
        };
        show(console, won, &error);
        outcome = if console.is_at_keyboard() {
            wait_at_keyboard(console, &error, &mut attempt)?
        } else {
            Ok(wait_in_pipe(console, start, &mut attempt)?)
        };
        console.clear_strip();
    }
}

fn show(console: &mut Console, won: &[Box<dyn Prize>], error: &str) {
    console.clear_strip();
    console.show(Pause(won.iter().map(|prize| Card::of(prize.as_ref())).collect()));
    if !won.is_empty() {
        console.hint(format!("So far you have won: {}.", text::listed(won, "")));
    }
    if console.is_guided() {
        console.notice(Tone::Bad, format!("Notice for the owner: {error}."));
    } else {
        console.warn(format!("{error}. The game waits for that."));
    }
}

/// Waits until a line is typed, or an attempt comes to something else than this `error`.
fn wait_at_keyboard<T>(
    console: &mut Console,
    error: &str,
    attempt: &mut impl FnMut() -> Result<T, FairError>,
) -> Result<Result<T, FairError>, Stop> {
    // Until a stop code is needed, `quit` is the way out.
    let can_quit = !console.is_locked();
    let prompt = Prompt::new("the owner").hint("Please fetch the owner.");
    let prompt = if can_quit {
        prompt.question("Then the game goes on by itself. To give up, type quit.")
    } else {
        prompt
            .question("Then the game goes on by itself. The stop code closes the stall.")
            .mask(Mask::Secret)
            .quit(QuitButton::Hidden)
            .silence(Silence::EndsIfTouched)
    };
    let mut news = None;
    let mut has_news = || {
        news = Some(attempt()).filter(|it| !it.as_ref().is_err_and(|it| it.to_string() == error));
        news.is_some()
    };
    match console.ask_until_stale(&prompt, &mut has_news, |_| Ok(())) {
        Err(Stop::Quit) if can_quit => return Err(Stop::Quit),
        Ok(_) | Err(Stop::Quit | Stop::Idle) => console.discard_typing(),
        Err(stop) => return Err(stop),
    }
    Ok(news.unwrap_or_else(attempt))
}

/// Tries again for a while, and leaves the input unread, since it is the rest of the game.
fn wait_in_pipe<T>(
    console: &mut Console,
    start: Instant,
    attempt: &mut impl FnMut() -> Result<T, FairError>,
) -> Result<T, Stop> {
    console.notice(Tone::Strong, "Please fetch the owner.");
    loop {
        console.sleep(INTERVAL)?;
        match attempt() {
            Err(_) if console.now() - start < PATIENCE => {}
            outcome => return outcome.map_err(|error| Stop::Failed(error.into())),
        }
    }
}

struct Pause(Vec<Card>);

impl Scene for Pause {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [room, foot] = stage::above_buttons(stage::under_flags(area));
        let [title, below] = stage::titled(room);
        frame.backdrop();
        frame.headline(title, "Please wait", GOLD);
        if self.0.is_empty() {
            frame.picture(Prop::Parcel, Square::within(below));
            frame.paragraph(foot, "Please fetch the owner of the stall.", WHITE);
        } else {
            frame.cards(&Card::places(below, &self.0), &self.0);
            frame.paragraph(
                foot,
                "You have won this so far! Please fetch the owner of the stall.",
                WHITE,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::console::testing::{assert_scene, assert_sound};

    #[test]
    fn a_pause_shows_what_the_visitor_has_won() {
        let pause =
            |wins: usize| Pause(CATALOGUE.into_iter().cycle().take(wins).map(Card::of).collect());
        assert_scene("pause", &pause(2), &[], "");
        assert_sound(&pause(0), &[], "");
        assert_sound(&pause(10), &[], "");
    }
}

//! The picture display on a terminal: a scene that fills the window, over the strip.

mod controls;
pub mod marker;
mod overlay;
mod page;
mod painter;
mod strip;

use std::time::Duration;

use super::help::Help;
use super::input::{Event, Input};
use super::message::{Message, MessageKind, Tone};
use super::prompt::{Prompt, QuitButton};
use super::screen::{Screen, Step, Typing};
use super::scroll::Scroll;
use super::settings::{OutputSettings, Size};
use super::stop::Stop;
use crate::picture::{Frame, Pointer, Rect, layout};
use controls::Controls;
use overlay::Overlay;
use page::WindowPage;
use painter::Painter;
use strip::Strip;

const FRAME: Duration = Duration::from_millis(33);

/// How long a result stays, whatever is clicked.
const RESULT_STAYS: Duration = Duration::from_secs(1);

pub struct Window {
    settings: OutputSettings,
    page: WindowPage,
    /// The warning to an idle player, which stands under the page until the next key.
    warning: Option<Message>,
    /// What `Quit` did at the latest prompt, which still holds while scenes move.
    quit: QuitButton,
    banner: Option<&'static str>,
    controls: Controls,
    painter: Painter,
}

impl Window {
    pub fn new(settings: OutputSettings) -> Self {
        Self {
            settings,
            page: WindowPage::default(),
            warning: None,
            quit: QuitButton::default(),
            banner: None,
            controls: Controls::default(),
            painter: Painter::default(),
        }
    }

    /// The area that is left above a strip of `strip_rows` and the line being typed.
    fn scene_area(&self, strip_rows: usize) -> Rect {
        let Size { columns, rows } = self.settings.size;
        Rect::new(0, 0, layout::cells(columns), layout::cells(rows.saturating_sub(strip_rows + 1)))
    }

    fn has_room(&self) -> bool {
        self.settings.size.holds(Size::STANDARD)
    }

    /// Paints the window at a moment of its scene's motion. A moving scene has no prompt.
    fn paint_at(&mut self, progress: f32, prompt: Option<&Prompt>, typing: &Typing) -> String {
        let (size, rows) = (self.settings.size, self.settings.size.rows);
        let strip = self.strip(prompt);
        let height =
            if self.has_room() { strip.rows.clamp(strip::ROWS, rows / 2) } else { rows - 1 };

        let marker = self.controls.marker;
        let pointer = Pointer { typed: typing.typed, masked: &typing.masked, marker };
        let area = self.scene_area(height);
        let mut frame = Frame::new(area.width, area.height, pointer);
        match (&self.controls.overlay, &self.page.scene) {
            _ if !self.has_room() => {}
            (Some(overlay), _) => frame.scene(overlay, &[], 1.0),
            (None, Some(scene)) => {
                frame.scene(scene.as_ref(), prompt.map_or(&[], |prompt| &prompt.buttons), progress);
            }
            (None, None) => {}
        }
        self.controls.first_spot = frame.first_spot;
        let (cells, mut spots) = frame.cells();
        let is_asking = self.controls.is_asking_to_quit();
        let commands = strip::commands(size, self.quit != QuitButton::Hidden && !is_asking);
        spots.extend(commands.iter().map(|(_, spot)| spot.clone()));
        self.controls.spots = spots;

        // The row shows what the marker would send, unless that could give masked digits away.
        let line = match self.controls.marked().and_then(|spot| spot.action.sent()) {
            Some(line) if line != typing.typed && typing.typed == typing.masked => (line, ""),
            _ if prompt.is_none() => ("One moment...", ""),
            _ => typing.halves(),
        };
        let last_row = strip::input_row(line, &commands, self.banner, pointer, size);
        self.painter.paint(cells, strip.paint(height, size), last_row, prompt.is_some())
    }

    /// A window that is too small for the scene gets every word instead.
    fn strip(&self, prompt: Option<&Prompt>) -> Strip {
        let mut words: Vec<Message> = Vec::new();
        if !self.has_room() {
            let overlay = self.controls.overlay.iter().flat_map(Overlay::words);
            let texts =
                [self.settings.size.too_small()].into_iter().chain(self.status()).chain(overlay);
            words.extend(texts.map(|text| Message::new(MessageKind::Hint, Tone::Plain, text)));
        }
        let is_shown = |message: &&Message| !self.has_room() || message.is_beside_picture();
        // An overlay needs the page's rows, and the page is back when it closes.
        let page = if self.controls.overlay.is_some() { &[][..] } else { &self.page.said };
        let (cleared, page) =
            page.split_at(if self.has_room() { self.page.cleared.min(page.len()) } else { 0 });
        let said = page.iter().chain(&words).chain(&self.warning).filter(is_shown);
        let prompt = prompt.filter(|_| self.controls.overlay.is_none() || !self.has_room());
        let asked = prompt.iter().flat_map(|prompt| &prompt.messages).filter(is_shown);
        let columns = self.settings.size.columns;
        Strip::new(cleared, &said.collect::<Vec<_>>(), &asked.collect::<Vec<_>>(), columns)
    }
}

impl Screen for Window {
    fn push(&mut self, step: Step) {
        self.page.waiting.push_back(step);
    }

    fn set_banner(&mut self, banner: Option<&'static str>) {
        self.banner = banner;
    }

    fn keep_transcript(&mut self) {
        self.page.earlier = Some(Vec::new());
    }

    fn turn_page(&mut self) {
        self.page.turn();
    }

    /// Turning the page is enough, since the alternate screen has no scrollback.
    fn wipe(&mut self) {
        self.turn_page();
    }

    fn close(mut self: Box<Self>, input: &mut Input, ended: Result<(), Stop>) -> Result<(), Stop> {
        let plays_ending = ended.is_ok() && self.page.earlier.is_some();
        let ended = if plays_ending { self.play_scenes(input, false) } else { ended };
        input.terminal.close_window();
        let mut scroll = Box::new(Scroll::new(self.settings, false));
        self.page.into_messages().for_each(|message| scroll.add(&message));
        scroll.close(input, ended)
    }

    fn status(&self) -> Option<String> {
        self.page.scene.as_ref()?.status()
    }

    fn show_help(&mut self, _: &Prompt, _: &str, help: &Help) {
        self.controls.open(Overlay::Help(help.clone()));
    }

    fn play_scenes(&mut self, input: &mut Input, is_followed: bool) -> Result<(), Stop> {
        let mut is_skipping = false;
        while let Some(scene) = self.page.advance(self.scene_area(strip::ROWS)) {
            let (motion, pause, is_result) = (scene.motion(), scene.pause(), scene.is_result());
            let pause =
                if is_followed || self.page.has_scene_waiting() { pause } else { Duration::ZERO };
            let (start, mut wait) = (input.terminal.now(), Duration::ZERO);
            let elapsed = |input: &Input| input.terminal.now() - start;
            while !is_skipping && elapsed(input) < motion + pause {
                match input.next(Some(wait))? {
                    Event::Silence | Event::Nothing => {}
                    Event::Resized(size) | Event::Resumed(size) => self.resize(size),
                    Event::Click(_) if is_result && elapsed(input) < RESULT_STAYS => {}
                    Event::Click(at) if !self.controls.is_on_command(at) => {
                        if self.controls.count_click(at, input.terminal.now()).is_some() {
                            break;
                        }
                    }
                    key => {
                        input.put_back(key);
                        is_skipping = true;
                    }
                }
                let now = elapsed(input);
                if !is_skipping {
                    let progress = if now < motion { now.div_duration_f32(motion) } else { 1.0 };
                    input.terminal.send(&self.paint_at(progress, None, &Typing::default()))?;
                }
                wait = (now + FRAME).saturating_sub(elapsed(input));
            }
        }
        Ok(())
    }

    fn ask(&mut self, prompt: &Prompt) {
        self.quit = prompt.quit;
    }

    fn paint(&mut self, asked: Option<(&Prompt, &Typing)>) -> String {
        let (prompt, typing) = asked.unzip();
        self.paint_at(1.0, prompt, typing.unwrap_or(&Typing::default()))
    }

    fn resize(&mut self, size: Size) {
        (self.settings.size, self.painter) = (size, Painter::default());
        self.controls.marker = None;
    }

    fn handle(&mut self, event: Event, prompt: &Prompt, input: &mut Input) -> Event {
        if event == Event::Repaint {
            // Something else may have written to the terminal, so the next paint is a whole one.
            self.painter = Painter::default();
        }
        self.warning.take_if(|_| event.is_sign_of_life());
        self.controls.handle(event, prompt, &mut input.editor, input.terminal.now())
    }

    fn warn_idle(&mut self, warning: Message, _: &Prompt) {
        self.warning = Some(warning);
    }

    fn echo(&mut self, prompt: &Prompt, masked: &str) {
        let asked = prompt.messages.iter().filter(|it| it.kind == MessageKind::Transcript);
        self.page.said.extend(asked.cloned().chain(Message::echo(masked)));
        self.turn_page();
    }

    fn give_up(&mut self) {
        self.warning = None;
        self.controls.focus_line();
    }
}

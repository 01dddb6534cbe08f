//! What the owner's screen shows, as a scene and in words.

use unicode_width::UnicodeWidthStr;

use super::command::List;
use super::questions::Questions;
use crate::console::{Console, Tone};
use crate::picture::palette::{GOLD, PALE, PANEL, WHITE};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, Scene, labels, layout};
use crate::play::name::shown;
use crate::stall::Stall;
use crate::stall::day::Period;
use crate::stall::fair::{FairError, Round};
use crate::stall::report::{self, Totals};
use crate::text;

const HEADINGS: [&str; 3] = ["Prizes left", "Today's tickets", "Names kept off the screen"];

/// How many tickets or names the text display gives at a time.
const PAGE: usize = 10;

/// The most of a list's width that its right column takes.
const RIGHT_SHARE: f32 = 0.5;

/// The hidden names' share of the height that they have with the tickets.
const NAMES_SHARE: f32 = 0.25;

/// The index of the first row in view, for each [`List`].
pub type Scrolled = [usize; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    /// A ticket's number, with its space.
    mark: String,
    left: String,
    right: String,
    /// The start of the line that a click on it writes.
    line: String,
    /// That of the right column, if it has one of its own.
    right_line: Option<String>,
}

impl Row {
    fn new(left: String, right: String, line: String) -> Self {
        Self { mark: String::new(), left, right, line, right_line: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    sheet: String,
    /// Today's, and the whole fair's.
    totals: [String; 2],
    questions: Questions,
    lists: [Vec<Row>; 3],
    scrolled: Scrolled,
    notices: Vec<String>,
}

impl Overview {
    pub fn of(stall: &Stall, scrolled: Scrolled) -> Result<Self, FairError> {
        let (mut today, mut in_all, mut tickets) =
            (Totals::default(), Totals::default(), Vec::new());
        let (names, stock) = stall.read(|fair, stock| {
            fair.each_round(Period::AllDays, |round| in_all.add(&round))?;
            fair.each_round(Period::today(), |round| {
                today.add(&round);
                tickets.extend(ticket(&round));
            })?;
            Ok((report::hidden(fair, Period::today(), &stall.filter)?, stock))
        })?;
        tickets.reverse();
        let prizes = stock.listed().map(|item| {
            let left = match (item.left(), stock.held_back(item)) {
                (None, _) => "no limit".to_owned(),
                (Some(left), 0) => left.to_string(),
                (Some(left), held_back) => format!("{left} ({held_back} held back)"),
            };
            Row::new(item.row.prize.to_string(), left, format!("left {} ", item.row.prize))
        });
        let names =
            names.iter().map(|name| Row::new(name.clone(), String::new(), format!("show {name}")));
        Ok(Self {
            sheet: stall.source(&stock).unwrap_or("The standard prizes".to_owned()),
            totals: [format!("Today: {today}"), format!("Whole fair: {in_all}")],
            questions: Questions { settings: stock.settings, visitors: stock.visitors },
            lists: [prizes.collect(), tickets, names.collect()],
            scrolled,
            notices: stall.notices(&stock).into_iter().chain(stock.outlook()).collect(),
        })
    }

    pub fn show(&self, console: &mut Console) {
        console.show(self.clone());
        console.hint(format!("{}. {}.", self.sheet, self.totals.join(". ")));
        self.questions.tell(console);
        for list in List::ALL {
            let (rows, first) = self.rows(list);
            let page = if list == List::Prizes { rows.len() } else { PAGE };
            console.hint(format!(
                "{}:{}",
                HEADINGS[list as usize],
                if rows.is_empty() { " none" } else { "" }
            ));
            for Row { mark, left, right, .. } in rows[first..].iter().take(page) {
                console.hint(format!("{mark}{left}  {right}").trim_end());
            }
            if first + page < rows.len() {
                console.hint(format!("For more, type {} {}", list.word(), first + page + 1));
            }
        }
        for notice in &self.notices {
            console.notice(Tone::Bad, format!("Notice: {notice}"));
        }
    }

    fn rows(&self, list: List) -> (&[Row], usize) {
        let rows = &self.lists[list as usize];
        (rows, self.scrolled[list as usize].min(rows.len().saturating_sub(1)))
    }

    /// The left column. No prize looks like another of the sheet, even one that is out of view.
    fn labels(&self, rows: &[Row], columns: u16) -> Vec<String> {
        let mark = layout::cells(rows.iter().map(|row| row.mark.width()).max().unwrap_or(0));
        let prizes = &self.lists[List::Prizes as usize];
        let names: Vec<&str> = rows.iter().chain(prizes).map(|row| row.left.as_str()).collect();
        let labels = labels(&names, columns.saturating_sub(mark), 1);
        rows.iter().zip(labels).map(|(row, label)| row.mark.clone() + &label.concat()).collect()
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect, list: List) {
        frame.fill(area.inner(Margin::new(1, 0)), PANEL);
        let ((rows, first), body) = (self.rows(list), layout::from_row(area, 1));
        let page = usize::from(body.height).max(1);
        let [heading, up, down] =
            layout::columns(Rect { height: 1, ..area }, [Fill(1), Length(6), Length(6)]);
        frame.text_left(layout::from_column(heading, 2), HEADINGS[list as usize], GOLD);
        let scroll = |label: &str, first: usize| {
            Button::other(label, &format!("{} {}", list.word(), first + 1))
        };
        if first > 0 {
            frame.button(up, &scroll("▲", first.saturating_sub(page)));
        }
        if first + page < rows.len() {
            frame.button(down, &scroll("▼", first + page));
        }
        let widest = rows.iter().map(|row| row.right.width()).max().unwrap_or(0);
        let right = layout::cells(widest + 3).min(layout::part(body.width, RIGHT_SHARE));
        let columns = layout::columns(body, [Fill(1), Length(right)]);
        let (left, rows) = (layout::from_column(columns[0], 2), &rows[first..]);
        let rows = &rows[..page.min(rows.len())];
        let labels = self.labels(rows, left.width);
        for ((index, row), label) in (0..body.height).zip(rows).zip(labels) {
            let spots = columns.map(|column| Rect { y: column.y + index, height: 1, ..column });
            frame.text_left(layout::from_row(left, index), &label, WHITE);
            frame.text_left(spots[1].inner(Margin::new(1, 0)), &row.right, PALE);
            let area = if row.right_line.is_some() { spots[0] } else { spots[0].union(spots[1]) };
            frame.spot(area, Action::Write(row.line.clone()));
            if let Some(line) = &row.right_line {
                frame.spot(spots[1], Action::Write(line.clone()));
            }
        }
    }
}

fn ticket(round: &Round) -> Option<Row> {
    let (number, name) = (round.ticket?, shown(&round.name));
    let remark = round.remark().map(|remark| format!(" ({remark})")).unwrap_or_default();
    let prizes = text::tallied(&round.shown_prizes()).join(", ");
    Some(Row {
        mark: format!("#{number}{remark} "),
        right_line: Some(format!("hide {name}")),
        ..Row::new(prizes, name, format!("void {number}"))
    })
}

struct OwnerLayout {
    sheet: Rect,
    totals: Rect,
    questions: Rect,
    /// One for each [`List`].
    lists: [Rect; 3],
    foot: Rect,
}

impl OwnerLayout {
    fn of(area: Rect, totals: &[String]) -> Self {
        let [area, foot] = layout::above_buttons(area);
        // The lists come first, so in a low window the buttons are thin, and then lose their gaps.
        let [above, question, below] = match area.height {
            24.. => [1, 4, 1],
            18.. => [1, 3, 0],
            _ => [0, 2, 0],
        };
        let heights = [Length(2), Length(above), Length(2 * question), Length(below), Fill(1)];
        let [title, _, questions, _, lists] = layout::rows(area, heights);
        let widest = layout::cells(totals.iter().map(|line| line.width()).max().unwrap_or(0));
        let [sheet, totals] = layout::columns(title, [Fill(1), Length(widest + 1)]);
        let [prizes, others] = layout::columns(lists, [Fill(1), Fill(1)]);
        let names = layout::part(others.height, NAMES_SHARE).max(2);
        let [tickets, names] = layout::rows(others, [Fill(1), Length(names)]);
        let sheet = sheet.inner(Margin::new(1, 0));
        Self { sheet, totals, questions, lists: [prizes, tickets, names], foot }
    }
}

impl Scene for Overview {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let OwnerLayout { sheet, totals, questions, lists, foot } =
            OwnerLayout::of(area, &self.totals);
        frame.text_left(sheet, &self.sheet, GOLD);
        for (row, line) in totals.rows().zip(&self.totals) {
            frame.text_left(row, line, WHITE);
        }
        self.questions.draw(frame, questions);
        for (area, list) in lists.into_iter().zip(List::ALL) {
            self.draw_list(frame, area, list);
        }

        if frame.pointer.typed.is_empty() {
            return frame.buttons(
                foot,
                &[
                    Button::main("Open", "open"),
                    Button::other("Import", "import"),
                    Button::other("Save", "save"),
                    Button::other("Close", "close"),
                ],
            );
        }
        // A line that a click has begun can be finished by clicks.
        let [digits, erase, done] = layout::columns(foot, [Fill(6), Fill(1), Fill(1)]);
        let keys: Vec<Button> =
            "+-1234567890".chars().map(|digit| Button::key(digit, Action::Type(digit))).collect();
        frame.buttons(digits, &keys);
        frame.button(erase, &Button::key("Clear", Action::Write(String::new())));
        frame.button(done, &Button::main("Done", frame.pointer.typed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn long_lists_scroll_and_a_line_that_is_begun_gets_digits() {
        let rows = |count: usize, word: &str| -> Vec<Row> {
            let row = |index: usize| {
                let left = format!("{word} {index}");
                Row {
                    right_line: Some("12".to_owned()),
                    ..Row::new(left.clone(), "12".to_owned(), left)
                }
            };
            (0..count).map(row).collect()
        };
        let overview = Overview {
            sheet: "fair.csv".to_owned(),
            totals: [
                "Today: 50 visitors, 30 prizes given, 20 went without".to_owned(),
                "Whole fair: 250 visitors, 150 prizes given, 100 went without".to_owned(),
            ],
            questions: Questions::default(),
            lists: [rows(40, "prize"), rows(3, "ticket"), Vec::new()],
            scrolled: [5, 0, 9],
            notices: Vec::new(),
        };
        assert_scene("owner", &overview, &[], "");
        assert_scene("owner-typing", &overview, &[], "left prize 7 ");
    }

    #[test]
    fn a_prize_and_its_ticket_show_what_sets_it_apart_on_the_sheet() {
        let row = |mark: &str, nuts: &str| Row {
            mark: mark.to_owned(),
            ..Row::new(format!("Large milk chocolate bar {nuts}"), String::new(), String::new())
        };
        let prizes = vec![row("", "with nuts"), row("", "without nuts")];
        let overview = Overview {
            sheet: String::new(),
            totals: Default::default(),
            questions: Questions::default(),
            lists: [prizes.clone(), Vec::new(), Vec::new()],
            scrolled: [0; 3],
            notices: Vec::new(),
        };
        assert_eq!(overview.labels(&prizes, 20), ["Large milk…with nuts", "Large m…without nuts"]);
        assert_eq!(overview.labels(&[row("7 ", "without nuts")], 22), ["7 Large m…without nuts"]);
    }
}

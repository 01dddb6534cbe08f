//! Reading the score files, rescue files and rescue journals of earlier releases into a fair.
//!
//! All three have a JSON object on each line, whose `v` is the version that brought its kind.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::{env, fs};

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::Value;
use thiserror::Error;

use super::{
    Fair, FairProblem, FairResult, Round, Slot, TicketNumber, TicketState, Visibility, location,
};
use crate::play::name::NameKey;
use crate::play::round::RoundKind;
use crate::stall::disk;
use crate::stall::stock::{Setting, name};
use crate::text::{self, decode};

#[derive(Debug, Error)]
enum LineFault {
    #[error("skipped, because it is damaged")]
    Damaged,
    #[error("skipped, because it is in format version {0}, which needs a newer carnival")]
    LaterVersion(u64),
    #[error("its round counts, but without \"{0}\", which has a value of the wrong type")]
    WrongType(&'static str),
}

enum ScoreLine {
    Round(Round),
    Name(String, Visibility),
    Void(TicketNumber),
    Set(Setting),
    /// A prize, its whole stock as counted, and its stock on the sheet at that time.
    Recount(String, u64, Option<u32>),
}

/// What a score file and its rescued rounds come to.
#[derive(Default)]
pub struct OldScores {
    /// A message for each line that could not be read in full.
    pub faults: Vec<String>,
    pub rescue_files: Vec<PathBuf>,
    /// When each round, name, setting or recount last had a line.
    latest: HashMap<String, Timestamp>,
    rescued: HashSet<String>,
    /// The voids of tickets that have not come up so far.
    early_voids: HashSet<TicketNumber>,
    /// Recounts are stored last, or they would keep a void from putting its pieces back.
    recounts: Vec<(String, u64, Option<u32>)>,
}

impl OldScores {
    /// Reads a score file and its rescued rounds into `fair`. A missing file may still have those.
    pub fn read_into(fair: &Fair, path: &Path) -> FairResult<Self> {
        let bytes = if path.is_file() { read_score_file(path)? } else { Vec::new() };
        fair.set_old_file_bytes(bytes.len())?;
        let mut old = Self::default();
        let first_time = old.add_lines(fair, path, &decode::whole(&bytes), false)?;
        for rescue in rescue_files(path, first_time.as_deref()) {
            let bytes = match fs::read(&rescue) {
                // Another kiosk has just taken the file over, and its fair is the one to be opened.
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                bytes => bytes?,
            };
            old.add_lines(fair, &rescue, &decode::whole(&bytes), true)?;
            old.rescue_files.push(rescue);
        }
        old.recounts
            .iter()
            .try_for_each(|(prize, stock, sheet)| fair.recount(prize, *stock, *sheet))?;
        Ok(old)
    }

    /// Adds a file's lines to the fair, and returns the time of the first that could be read.
    fn add_lines(
        &mut self,
        fair: &Fair,
        path: &Path,
        text: &str,
        is_rescue: bool,
    ) -> FairResult<Option<String>> {
        // A damaged line after the last ticket may have been one, so a number is left out for it.
        let (mut first_time, mut lost_tickets) = (None, 0);
        for (number, text) in (1..).zip(text.split('\n')) {
            let text = text.trim_start_matches('\u{feff}').trim();
            let line: Value = serde_json::from_str(text).unwrap_or_default();
            if text.is_empty() || (is_rescue && line["score_file"].is_string()) {
                continue;
            }
            let fault = match read(&line) {
                Some((moment, entry)) => {
                    first_time = first_time.or_else(|| field(&line, "time"));
                    if matches!(entry, ScoreLine::Round(Round { ticket: Some(_), .. })) {
                        lost_tickets = 0;
                    }
                    let wrong_type =
                        wrong_type(&line).filter(|_| matches!(entry, ScoreLine::Round(_)));
                    self.add(fair, &line, moment, entry, is_rescue)?;
                    wrong_type
                }
                None => Some(why_unreadable(&line)),
            };
            // A line without quotes or zeros is somebody's note, and was never a ticket.
            let may_be_ticket =
                matches!(fault, Some(LineFault::Damaged | LineFault::WrongType("ticket")));
            lost_tickets +=
                u64::from(may_be_ticket && (text.contains('"') || text.contains(text::NOT_TEXT)));
            self.faults
                .extend(fault.map(|it| format!("{}, line {number}: {it}", text::path(path))));
        }
        fair.skip_tickets(fair.last_ticket()? + lost_tickets)?;
        Ok(first_time)
    }

    fn add(
        &mut self,
        fair: &Fair,
        line: &Value,
        moment: Timestamp,
        entry: ScoreLine,
        is_rescue: bool,
    ) -> FairResult<()> {
        let id: Option<String> = field(line, "rescued");
        let subject = subject(&entry);
        let is_known = self.latest.get(&subject) >= Some(&moment);
        // Old kiosks appended lines again that seemed lost, so a line can be there twice.
        let is_repeat = match &id {
            Some(id) if is_rescue => self.rescued.contains(id),
            _ => is_known && (is_rescue || line["copy"] == true),
        };
        if is_repeat {
            return Ok(());
        }
        self.latest.insert(subject, moment);
        self.rescued.extend(id.clone());
        match entry {
            ScoreLine::Round(round) => self.add_round(fair, round, id.is_some()),
            ScoreLine::Name(name, visibility) => fair.set_visibility(&name, visibility),
            ScoreLine::Void(number) if fair.ticket(number)?.is_some() => fair.void(number),
            ScoreLine::Void(number) => {
                self.early_voids.insert(number);
                fair.skip_tickets(number)
            }
            ScoreLine::Set(setting) => fair.set(setting),
            ScoreLine::Recount(prize, stock, sheet) => {
                self.recounts.push((prize, stock, sheet));
                Ok(())
            }
        }
    }

    fn add_round(&mut self, fair: &Fair, mut round: Round, was_rescued: bool) -> FairResult<()> {
        if let Some(number) = round.ticket {
            match fair.ticket(number)?.map(|earlier| Round { state: round.state, ..earlier }) {
                Some(earlier) if earlier == round => return Ok(()),
                Some(_) if !was_rescued => fair.supersede(number)?,
                None if number > 0 => {}
                // The ticket's number has been given since, or is the 0 of a round without one yet.
                _ => round.ticket = Some(fair.last_ticket()? + 1),
            }
        }
        if round.ticket.is_some_and(|number| self.early_voids.remove(&number)) {
            round.state = TicketState::Void;
        }
        fair.add_round(&round, Slot::default())
    }
}

fn read_score_file(path: &Path) -> FairResult<Vec<u8>> {
    let bytes = fs::read(path)?;
    // A power cut can leave zeros in place of what was written.
    let is_blank =
        decode::whole(&bytes).chars().all(|c| text::NOT_TEXT.contains(&c) || c.is_whitespace());
    if is_blank || location::has_records(&bytes) { Ok(bytes) } else { Err(FairProblem::NotAFair) }
}

fn field<T: DeserializeOwned>(line: &Value, name: &str) -> Option<T> {
    T::deserialize(line.get(name)?).ok()
}

fn read(line: &Value) -> Option<(Timestamp, ScoreLine)> {
    let moment: Timestamp = line["time"].as_str()?.parse().ok()?;
    let name = |word: &str, visibility| Some(ScoreLine::Name(field(line, word)?, visibility));
    let entry = match line["v"].as_u64()? {
        1 => round(line, moment).or_else(|| name("hide", Visibility::Hidden)),
        2 => name("show", Visibility::Shown).or_else(|| number(line, "void").map(ScoreLine::Void)),
        3 => setting(&line["set"]).map(ScoreLine::Set).or_else(|| recount(line)),
        _ => None,
    };
    Some((moment, entry?))
}

/// Reads a number, but none near the end of the database's range, since more is added to it.
fn number(line: &Value, name: &str) -> Option<u64> {
    field(line, name).filter(|&number| number < 1 << 62)
}

fn round(line: &Value, moment: Timestamp) -> Option<ScoreLine> {
    let kind = RoundKind::from_word(line["game"].as_str()?)?;
    let prizes: Vec<String> = field(line, "prizes")?;
    Some(ScoreLine::Round(Round {
        time: field(line, "time")?,
        moment: Timestamp::from_second(moment.as_second()).ok()?,
        kind,
        name: field(line, "name")?,
        points: field(line, "points")?,
        won: field(line, "won").unwrap_or_else(|| prizes.clone()),
        finished: field(line, "finished")?,
        is_plain: false,
        // A bonus round lists the prizes of an earlier round, and gave none itself.
        prizes: if kind == RoundKind::Bonus { Vec::new() } else { prizes },
        ticket: number(line, "ticket"),
        state: if line["finished"] == true { TicketState::Issued } else { TicketState::LeftEarly },
    }))
}

fn setting(set: &Value) -> Option<Setting> {
    Some(match set.as_object()?.keys().next()?.as_str() {
        "take" => Setting::Take(
            field::<Option<NonZeroU32>>(set, "take")?.and_then(|it| it.try_into().ok()),
        ),
        "visitors" => Setting::Visitors(field(set, "visitors")?),
        "easy" => Setting::Easy(field(set, "easy")?),
        "games" if set["games"].is_null() => Setting::Games(None),
        _ => Setting::Games(RoundKind::from_word(set["games"].as_str()?)?.game()),
    })
}

fn recount(line: &Value) -> Option<ScoreLine> {
    let sheet: Option<u32> = serde_json::from_value(line["sheet"].clone()).ok()?;
    field::<u32>(line, "left")?;
    Some(ScoreLine::Recount(field(line, "prize")?, number(line, "stock")?, sheet))
}

/// The first optional field of a round that is there, but cannot be read.
fn wrong_type(line: &Value) -> Option<LineFault> {
    let fields = [
        ("ticket", number(line, "ticket").is_some()),
        ("won", field::<Vec<String>>(line, "won").is_some()),
        ("rescued", line["rescued"].is_string()),
        ("copy", line["copy"].is_boolean()),
    ];
    let mut wrong = fields.into_iter().filter(|&(name, is_read)| !is_read && !line[name].is_null());
    wrong.next().map(|(name, _)| LineFault::WrongType(name))
}

fn why_unreadable(line: &Value) -> LineFault {
    let has_any = |names: [&str; 2]| names.iter().any(|name| line.get(name).is_some());
    match line["v"].as_u64() {
        Some(2) if has_any(["show", "void"]) => LineFault::Damaged,
        Some(3) if has_any(["set", "left"]) => LineFault::Damaged,
        Some(version @ 2..) => LineFault::LaterVersion(version),
        _ => LineFault::Damaged,
    }
}

/// What a line is about. A round is known by its time, with its ticket or else its name.
fn subject(entry: &ScoreLine) -> String {
    match entry {
        ScoreLine::Round(Round { time, ticket: Some(number @ 1..), .. }) => {
            format!("{time} {number}")
        }
        ScoreLine::Round(Round { time, kind, name, .. }) => {
            format!("{time} {} {name}", kind.word())
        }
        ScoreLine::Name(name, _) => format!("name {}", NameKey::new(name).as_str()),
        ScoreLine::Void(number) => format!("void {number}"),
        ScoreLine::Set(setting) => format!("set {:?}", std::mem::discriminant(setting)),
        ScoreLine::Recount(prize, ..) => format!("left {}", name::key(prize).0),
    }
}

/// Finds a score file's rescue files, whose names start with a checksum of its path. A journal's
/// first line also has that path and the `first_time`, by which it follows a file that has moved.
fn rescue_files(path: &Path, first_time: Option<&str>) -> Vec<PathBuf> {
    let path = disk::full_path(path);
    let prefix = format!("{:016x}-", disk::checksum(path.as_os_str().as_encoded_bytes()));
    let is_moved = |journal: &Path| {
        let text = fs::read_to_string(journal).ok()?;
        let label: Value = serde_json::from_str(text.lines().next()?).ok()?;
        let old = Path::new(label["score_file"].as_str()?);
        let is_same = label["first"].as_str() == first_time
            && (first_time.is_some() || old.file_name() == path.file_name());
        Some(is_same && !old.exists() && path.is_file())
    };
    let entries = rescue_folders().flat_map(fs::read_dir).flatten().flatten();
    let own = entries.filter(|entry| {
        entry.file_name().to_string_lossy().starts_with(&prefix)
            || is_moved(&entry.path()) == Some(true)
    });
    let mut paths: Vec<PathBuf> = own.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn rescue_folders() -> impl Iterator<Item = PathBuf> {
    #[cfg(unix)]
    let temporary = {
        use std::os::unix::fs::MetadataExt;
        let user = rustix::process::geteuid().as_raw();
        // Another user could have made a folder of this name.
        let is_own = |folder: &PathBuf| folder.symlink_metadata().is_ok_and(|it| it.uid() == user);
        Some(env::temp_dir().join(format!("carnival-{user}"))).filter(is_own)
    };
    #[cfg(not(unix))]
    let temporary = Some(env::temp_dir().join("carnival"));
    disk::data().map(|data| data.join("rescue")).into_iter().chain(temporary)
}

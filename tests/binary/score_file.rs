//! The score file loses nothing and harms nothing, whatever is done to it.

use std::fs;

use crate::kiosk::{GREETING, kiosk, open, recorded, serve};
use crate::support::{BALLOON, Run, User, assert_has, assert_lacks, sample, visit};

/// Puts a folder where the file was, which stops even an administrator, and returns the cure.
fn make_unwritable(user: &User) -> impl Fn() {
    fs::rename(user.scores(), user.file("aside")).unwrap();
    fs::create_dir(user.scores()).unwrap();
    || {
        fs::remove_dir(user.scores()).unwrap();
        fs::rename(user.file("aside"), user.scores()).unwrap();
    }
}

fn tickets(user: &User) -> Vec<String> {
    let csv = user.run("scores --tickets --csv", "").success();
    let fields = csv.lines().skip(1).map(|row| row.split(',').collect::<Vec<&str>>());
    fields.map(|fields| format!("{} {}", fields[0], fields[3])).collect()
}

#[test]
fn rounds_that_cannot_be_written_outlive_a_killed_kiosk_and_are_merged_once() {
    let user = User::new();
    let mut first = open(&user);
    serve(&mut first, "Asha");
    let mend = make_unwritable(&user);
    serve(&mut first, "Ben");
    let said = serve(&mut first, "Cy");
    assert_has(&said, "Show this screen at the stall to collect: dog, kitkat, pen");
    assert_has(&said, "Unsaved ticket, Cy: dog, kitkat, pen");
    assert_has(&said, "2 rounds not saved yet");
    first.child.kill().unwrap();
    first.end();

    mend();
    assert_has(&user.run("scores", "").err, "2 rounds could not be saved yet");
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| user.run(&kiosk(), "").success());
        }
    });
    assert_eq!(user.rounds(), ["Asha", "Ben", "Cy"].map(recorded));
    assert_eq!(tickets(&user), ["1 Asha", "2 Ben", "3 Cy"]);
    assert_eq!(fs::read_dir(user.file("carnival/rescue")).unwrap().count(), 0);
}

#[test]
fn a_running_kiosk_merges_its_own_rounds_and_uses_a_second_place_if_it_must() {
    let user = User::new();
    let mut kiosk = open(&user);
    user.write("carnival/rescue", "no folder can be made here");
    let mend = make_unwritable(&user);
    serve(&mut kiosk, "Asha");
    mend();
    assert_lacks(&serve(&mut kiosk, "Ben"), "not saved");
    assert_eq!(tickets(&user), ["1 Asha", "2 Ben"]);

    let _never_mended = make_unwritable(&user);
    serve(&mut kiosk, "Cy");
    let closed = kiosk.end();
    assert_has(&closed.err, "its missing rounds are safe in ");
    assert_lacks(&closed.err, "rescue");
}

#[cfg(unix)]
#[test]
fn rounds_that_are_printed_at_closing_have_numbers_and_never_share_one_when_added() {
    let user = User::new();
    user.write("no-folder", "");
    let mut command = user.carnival(&kiosk());
    let mut first =
        crate::support::Conversation::start(command.env("TMPDIR", user.file("no-folder")));
    first.until(GREETING);
    user.write("carnival/rescue", "no folder can be made here");
    let mend = make_unwritable(&user);
    serve(&mut first, "Asha");
    serve(&mut first, "Ben");
    let said = first.end().err;
    let (_, lines) = said.split_once("add these lines to it:\n").unwrap();
    assert_has(lines, "\"ticket\":2");

    mend();
    user.run(&kiosk(), visit("Cy")).success();
    user.write_scores(fs::read_to_string(user.scores()).unwrap() + lines);
    assert_eq!(tickets(&user), ["1 Cy", "2 Asha", "3 Ben"]);
}

#[test]
fn a_file_with_other_content_is_refused_untouched() {
    let user = User::new();
    user.write("my.board", sample("balloon.board"));
    for command in
        ["hop", "kiosk", "scores", "scores --stock", "scores --hide X", "scores --void 1"]
    {
        assert_eq!(
            user.run_at_home(&format!("{command} --scores my.board"), "").refusal(),
            "carnival: my.board is not a score file, so it was left alone; name another with --scores\n"
        );
    }
    assert_eq!(user.read("my.board"), sample("balloon.board"));
}

#[test]
fn no_owners_command_creates_a_score_file() {
    let user = User::new();
    for action in ["--hide X", "--show X", "--void 1"] {
        assert_eq!(
            user.run_at_home(&format!("scores {action} --scores typo"), "").refusal(),
            "carnival: there is no score file typo; give the --prizes or --scores that the kiosk has\n"
        );
        user.run(&format!("scores {action}"), "").refusal();
    }
    for view in ["--tickets", "--stock", "--hidden", "--export out.csv"] {
        let run = user.run_at_home(&format!("scores {view} --scores typo"), "");
        assert_has(&(run.out + &run.err), "No scores yet");
    }
    assert!(!user.file("typo").exists() && !user.scores().exists());
}

#[test]
fn a_kiosk_follows_a_name_that_is_changed_in_place() {
    let user = User::new();
    let mut kiosk = open(&user);
    serve(&mut kiosk, "Asha");
    for (old, new) in [("Asha", "Asha Rao"), ("Rao", "Roy"), ("Asha Roy", "Al")] {
        user.write_scores(fs::read_to_string(user.scores()).unwrap().replace(old, new));
        kiosk.send("\n");
        assert_has(&kiosk.until(GREETING), &format!("{new}: 8 points"));
    }
    assert_has(&serve(&mut kiosk, "Ben"), "1. Ben");
    kiosk.end().success();
}

#[test]
fn only_a_first_try_at_the_bonus_round_is_recorded() {
    let user = User::new();
    user.write_scores("");
    let input = sample("balloon.in").replace("2\nPlayer1 Player1", "3\nA A A")
        + "4 4\n3 3\n1 9\n3 3\n1 9\n4 4\n";
    let mut command = user.carnival(&format!("{BALLOON} --play-bonus --scores"));
    assert_has(
        &Run::of(command.arg(user.scores()), input.as_bytes()).success(),
        "You won the bonus round",
    );
    assert_eq!(user.rounds(), [recorded("A"), "bonus A 810 [] true".to_owned()]);
}

#[test]
fn an_unknown_time_zone_gets_a_notice() {
    let user = User::new();
    for command in ["hop --kiosk", "scores"] {
        let run = Run::of(user.carnival(command).env("TZ", "Asia/Nowhere"), b"");
        assert_eq!(
            run.err,
            "carnival: TZ=\"Asia/Nowhere\" is not a known time zone, so days follow UTC\n"
        );
    }
}

#[test]
fn a_name_is_one_name_however_it_is_written() {
    let user = User::new();
    let visits = ["José", "Jose\u{301}", "\u{200f}JOSÉ\u{200b}"].map(visit).concat();
    let said = user.run(&kiosk(), format!("\u{200b}\u{3164}\n{visits}")).success();
    assert_has(&said, "Invalid input: the name is empty");
    assert_eq!(said.matches("Your rank today: 1 of 1").count(), 3);
    assert_lacks(&said, "\u{200f}");
    assert_has(&user.run("scores --hide jose\u{301}", "").success(), "its 3 rounds");

    let input = sample("balloon.in").replace("Player1 Player1", "José Jose\u{301}");
    assert_has(&user.run(BALLOON, input).success(), "Maximum Points = 6330");
}

#[test]
fn the_widest_name_keeps_the_top_ten_within_80_columns() {
    let user = User::new();
    user.run(&kiosk(), visit(&"漢".repeat(40))).success();
    let report = user.run("scores", "").success();
    let line = report.lines().find(|line| line.contains('漢')).unwrap();
    assert!(
        line.ends_with("8 points, 3 prizes")
            && line.chars().count() + line.matches('漢').count() < 80,
        "{line}"
    );
}

#[cfg(unix)]
#[test]
fn the_data_folder_is_closed_to_other_users() {
    use std::os::unix::fs::PermissionsExt;

    let user = User::new();
    Run::of(user.carnival("hop --kiosk").env("XDG_DATA_HOME", user.file("share")), b"").success();
    let mode = |folder: &str| fs::metadata(user.file(folder)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["share", "share/carnival"].map(mode), [0o700; 2]);
}

#[cfg(target_os = "linux")]
mod full_disk {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    use super::*;
    use crate::support::{Conversation, HOP};
    use rustix::process::Pid;

    /// Has writes fail once the file is `bytes` long, just as on a disk that fills up there.
    fn leave_room(program: &Conversation, bytes: Option<u64>) {
        let limit = Rlimit { current: bytes, ..getrlimit(Resource::Fsize) };
        prlimit(Some(Pid::from_child(&program.child)), Resource::Fsize, limit).unwrap();
    }

    #[test]
    fn play_goes_on_and_the_rounds_are_written_later() {
        let user = User::new();
        let mut kiosk = open(&user);
        leave_room(&kiosk, Some(50));
        assert_has(
            &serve(&mut kiosk, "Asha"),
            "Notice for the owner: 1 round not saved yet: File too large",
        );
        let second = serve(&mut kiosk, "Ben");
        assert_has(&second, "Your rank today: 1 of 2");
        assert_has(&second, "Notice for the owner: 2 rounds not saved yet");

        leave_room(&kiosk, None);
        kiosk.send("\n");
        assert_lacks(&kiosk.until(GREETING), "not saved");
        assert_eq!(kiosk.end().code, Some(0));
        assert_eq!(user.rounds(), ["Asha", "Ben"].map(recorded));
    }

    #[test]
    fn rounds_still_unwritten_at_closing_go_to_standard_error() {
        let user = User::new();
        let mut kiosk = open(&user);
        // There is no room for a rescue file either.
        leave_room(&kiosk, Some(0));
        serve(&mut kiosk, "Asha");
        let closed = kiosk.end();
        assert_eq!(closed.code, Some(0));
        user.write_scores(closed.err);
        assert_eq!(user.rounds(), [recorded("Asha")]);
    }

    #[test]
    fn a_plain_game_that_cannot_record_says_so_and_fails() {
        let user = User::new();
        let mut game =
            Conversation::start(user.carnival(HOP).arg("--scores").arg(user.file("scores")));
        game.until("Hit enter");
        leave_room(&game, Some(0));
        game.send(&sample("hop.in"));
        let ended = game.end();
        assert_has(&ended.err, r#""prizes":["Jerry","Donald Duck","Mickey Mouse"]"#);
        assert_has(&ended.err, "not every round could be recorded");
        assert_eq!(ended.code, Some(1));
    }
}

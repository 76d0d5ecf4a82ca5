//! `scorekeep riichi table`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{assert_refuses, command, run, wait_for};

const PLAYERS: &str = "players Ana, Ben, Cy, Dee\n";
/// A game that ends with its one hand.
const SHORT_GAME: &str = "players Ana, Ben, Cy, Dee\nBen ron Ana yakuman\n";

fn objects(output: &str) -> Vec<Value> {
    Vec::from_iter(
        output
            .lines()
            .map(|line| serde_json::from_str(line).unwrap()),
    )
}

#[test]
fn each_game_is_one_object() {
    let sheet = format!("{SHORT_GAME}{PLAYERS}riichi Ben, Dee; Ben ron Ana 3 30");
    let games = objects(&run("riichi table --json --rules majsoul", sheet).output);
    assert_eq!(
        (games.len(), &games[0]["finished"], &games[0]["next"]),
        (2, &json!(true), &Value::Null)
    );
    assert_eq!(
        games[1]["next"],
        json!({"round": "E2", "honba": 0, "sticks": 0, "dealer": "Ben"})
    );
    assert_eq!(
        games[1]["players"][0],
        json!({"name": "Ana", "score": 21100, "place": 4, "result": -18.9})
    );
    assert_eq!(
        games[1]["hands"][0]["deltas"],
        json!([-3900, 4900, 0, -1000])
    );
}

#[test]
fn a_bad_line_spoils_its_game_and_no_other() {
    let sheet = format!(
        "{PLAYERS}draw Bem\ndraw Bem\n{SHORT_GAME}draw\n{SHORT_GAME}plyers A\ndraw\n{PLAYERS}"
    );
    let ran = run("riichi table --json --keep-going", &sheet);
    let lines = Vec::from_iter(
        objects(&ran.output)
            .iter()
            .map(|each| each["error"]["line"].as_u64()),
    );
    assert_eq!(
        (ran.status, lines),
        (1, vec![Some(2), Some(6), None, Some(9), None])
    );

    let plain = run("riichi table --keep-going", &sheet).output;
    assert_eq!(plain.lines().filter(|&line| line == "error").count(), 3);
    assert!(plain.contains("without 3 games with an error"), "{plain}");
    assert_refuses(
        "riichi table",
        &sheet,
        "",
        &["line 2, column 6", "did you mean `Ben`?"],
    );
}

#[test]
fn a_line_that_is_too_long_spoils_its_game() {
    let sheet = format!("{PLAYERS}draw{}\ndraw\n", " ".repeat(70_000));
    assert_refuses(
        "riichi table --keep-going",
        sheet,
        "error\n",
        &["line 2", "64 KiB"],
    );
    assert_refuses("riichi table", "# nothing\n", "", &["no game"]);
}

#[test]
fn several_games_end_with_their_sums() {
    let output = run(
        "riichi table",
        format!("{SHORT_GAME}players ben, Eve, ANA, Cy\nAna ron Eve yakuman"),
    )
    .output;
    let sums = output
        .split("Sums over 2 games\n")
        .nth(1)
        .unwrap()
        .lines()
        .skip(1);
    let ends = sums.map(|line| {
        (
            line.split(' ').next().unwrap(),
            line.rsplit(' ').next().unwrap(),
        )
    });
    let expected = [
        ("Ben", "+72.0"),
        ("Ana", "+10.0"),
        ("Cy", "-10.0"),
        ("Dee", "-15.0"),
        ("Eve", "-57.0"),
    ];
    assert_eq!(Vec::from_iter(ends), expected);
    assert!(!run("riichi table", SHORT_GAME).output.contains("Sums"));
}

#[test]
fn what_it_takes_comes_in_the_last_hand_or_when_asked_for() {
    let tells = |arguments, draws: usize| {
        let output = run(arguments, PLAYERS.to_owned() + &"draw\n".repeat(draws)).output;
        output.contains("What it takes") || output.contains(r#""needs""#)
    };
    assert!(!tells("riichi table", 6) && tells("riichi table --needs", 6));
    assert!(tells("riichi table", 7) && tells("riichi table --json", 9));
    assert!(!tells("riichi table --needs", 12));
}

#[test]
fn what_it_takes_is_said_when_all_share_first_place() {
    let output = run("riichi table --needs --rules ema-2025", PLAYERS).output;
    assert!(output.contains("all share first place"), "{output}");
}

#[test]
fn what_it_takes_speaks_as_a_player_would() {
    let sheet = format!("{PLAYERS}{}Ben ron Dee 1300", "draw\n".repeat(6));
    let output = run("riichi table", sheet).output;
    let output = Vec::from_iter(output.split(' ').filter(|word| !word.is_empty())).join(" ");
    for words in [
        "Ben to end it in 1st Needs\nby tsumo 500/1000 or more 2 han 30 fu",
        "to be 1st (Ben) Needs The game goes on\nby tsumo 700/1300 or more below 1300/2600 2 han 40 fu",
        "ron from Ben 1600 or more below 5200 2 han 25 fu",
        "A draw ends the game if only Ben is ready.",
        "In a draw, Cy passes Ana if Cy is ready and Ana is not.",
    ] {
        assert!(output.contains(words), "{words}: {output}");
    }
}

#[test]
fn several_files_have_one_sum_with_notes() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    let first = file("1.txt", &format!("{PLAYERS}draw\n{SHORT_GAME}penalty Cy 8"));
    let second = file(
        "2.txt",
        "players Ána, Ben, Cy, Dee\nscores 40000 30000 20000 10000",
    );
    let log = file(
        "3.log",
        r#"[{"type": "start_game", "names": ["A", "B", "C", "D"]}]"#,
    );
    let ran = run(&format!("riichi table {first} {second} {log}"), "");
    assert!(
        ran.output.contains("over 2 games, without 2 unfinished"),
        "{ran:?}"
    );
    for note in [
        "1.txt, line 1: the game of Ana",
        "`end` finishes it",
        "`Ána`",
        "3.log",
    ] {
        assert!(ran.errors.contains(note), "{note}: {ran:?}");
    }
    assert_eq!(run(&format!("riichi table {first} {first}"), "").status, 2);
    let ran = run(&format!("riichi table {first} {}", file("4.txt", "")), "");
    assert!(ran.status == 1 && ran.errors.contains("4.txt"), "{ran:?}");
}

#[test]
fn what_changes_a_result_unseen_is_said() {
    let sheet = format!(
        "players Ana, Ben, Cy, Dee; rules ema-2025; start 25000\nchombo Ben\nend\n{SHORT_GAME}"
    );
    let ran = run("riichi table", sheet);
    for words in [
        "Chombo: 20 comes off Ben's result.",
        "Oka: +20.0 to first place",
    ] {
        assert_eq!(ran.output.matches(words).count(), 1, "{ran:?}");
    }
    assert!(ran.errors.contains("under different rules"), "{ran:?}");
}

#[test]
fn a_typed_game_carries_the_rules_file_into_its_sheet() {
    let [rules, sheet] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&rules, "base = 'ema-2025'\n[table]\nyakitori = 6").unwrap();
    let [rules, sheet] = [&rules, &sheet].map(|file| file.path().display().to_string());
    let typed = format!("{PLAYERS}penalty Cy 8\nundo\nend\n");
    let ran = run(
        &format!("riichi table --continue {sheet} --rules {rules}"),
        typed,
    );
    assert!(ran.output.contains("8 comes off Cy's result"), "{ran:?}");
    assert_eq!(
        std::fs::read_to_string(&sheet).unwrap(),
        "players Ana, Ben, Cy, Dee; rules ema-2025; yakitori 6\npenalty Cy 8\nundo\nend\n"
    );
}

#[test]
fn a_finished_game_is_answered_while_the_pipe_is_open() {
    let mut child = command("riichi table --json").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(SHORT_GAME.as_bytes()).unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap())
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(objects(&answer)[0]["finished"], true);
    drop(input);
    assert_eq!(wait_for(child).output, "");
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let game = "players A\x1b[2J, B\u{202E}, Cy, Dee\nCy ron A\x1b[2J 1 30\n".repeat(2);
    for arguments in ["riichi table --needs", "riichi table --explain"] {
        let ran = run(arguments, &game);
        assert!(
            ran.status == 0 && !ran.output.contains(['\x1b', '\u{202E}']),
            "{ran:?}"
        );
    }
}

#[test]
fn an_option_of_a_single_hand_is_wrong_usage() {
    for options in [
        "--tsumo",
        "--seat south",
        "--honba 0",
        "--riichi",
        "--strict",
        "a -f b",
    ] {
        assert_eq!(
            run(&format!("riichi table {options}"), PLAYERS).status,
            2,
            "{options}"
        );
    }
}

#[test]
fn printed_rules_keep_their_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.toml");
    std::fs::write(
        &file,
        "base = 'wrc-2025'\nopen_tanyao = false\n[table]\nreturn = 31000",
    )
    .unwrap();
    std::fs::write(
        &file,
        run(&format!("riichi rules {}", file.display()), "").output,
    )
    .unwrap();
    let sheet = "players Ana, Ben, Cy, Dee; rules custom\nchombo Ana";
    let games = objects(
        &run(
            &format!("riichi table --json --rules {}", file.display()),
            sheet,
        )
        .output,
    );
    assert_eq!(
        games[0]["players"][0],
        json!({"name": "Ana", "score": 30000, "place": 1, "result": -30.0})
    );
    assert_refuses("riichi table", sheet, "", &["--rules FILE"]);

    let notes =
        |sheet: &str| run(&format!("riichi table --rules {}", file.display()), sheet).errors;
    assert!(notes(&sheet.replace("custom", "wrc-2025")).contains("not the rules file"));
    assert_eq!(notes(sheet), "");
    std::fs::write(&file, "base = 'tenhou'\n[table]\nstart = 35000").unwrap();
    assert!(notes(sheet).contains("first place pays the oka"));
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_each_line_is_answered_and_a_bad_one_ends_nothing() {
    use rustix::pty::{self, OpenptFlags};

    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let keyboard = pty::openpt(flags).unwrap();
    pty::unlockpt(&keyboard).unwrap();
    let terminal = pty::ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    let data = tempfile::tempdir().unwrap();
    let mut typing = command("riichi table --rules majsoul");
    let mut child = typing
        .env("XDG_DATA_HOME", data.path())
        .stdin(terminal)
        .spawn()
        .unwrap();
    let sheet = data.path().join("scorekeep/table-1.txt");
    let mut keyboard = std::fs::File::from(keyboard);
    let mut answers = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    for (typed, expected) in [
        (PLAYERS, "Next: E1; Ana deals."),
        (
            "Bem ron Ana 3 30\nBen ron Ana yakuman\n",
            "Final places: a player is below 0",
        ),
        (
            "players E, F, G, H\nundo\nundo\nBen ron Ana 3 30\n",
            "Next: E2; Ben deals.",
        ),
        (
            "\x04",
            "E1            21100   28900   25000   25000  Ben ron Ana 3 han 30 fu",
        ),
    ] {
        if typed == "\x04" {
            // All is on the disk while the program still waits for more.
            let kept = "players Ana, Ben, Cy, Dee; rules majsoul\nBen ron Ana yakuman\nundo\nBen ron Ana 3 30\n";
            assert_eq!(std::fs::read_to_string(&sheet).unwrap(), kept);
            let second = run(&format!("riichi table --continue {}", sheet.display()), "");
            assert!(
                second.status == 2 && second.errors.contains("another"),
                "{second:?}"
            );
        }
        keyboard.write_all(typed.as_bytes()).unwrap();
        assert!(answers.any(|line| line.unwrap() == expected), "{expected}");
    }
    let ran = wait_for(child);
    assert!(
        ran.status == 0 && ran.errors.contains("did you mean `Ben`?"),
        "{ran:?}"
    );
    assert!(ran.errors.contains(sheet.to_str().unwrap()), "{ran:?}");
}

/// What `--continue` makes of a sheet and these further lines, and the sheet afterwards.
fn continued(sheet: &[u8], lines: &str) -> (crate::Ran, Vec<u8>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sheet).unwrap();
    let ran = run(
        &format!("riichi table --continue {}", file.path().display()),
        lines,
    );
    (ran, std::fs::read(&file).unwrap())
}

#[test]
fn a_sheet_goes_on_where_it_stopped() {
    let sheet = "# Friday\r\nplayers Zoë, Ben, Cy, Dee\r\nBen ron Zoë 3 30";
    let expected = format!("{sheet}\r\nCy tsumo mangan\r\n");
    let utf_16 = Vec::from_iter(
        format!("\u{FEFF}{sheet}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    for (saved, mark) in [(sheet.as_bytes(), ""), (&utf_16, "\u{FEFF}")] {
        let (ran, after) = continued(saved, "Cy tsumo mangan\n");
        assert!(
            ran.output.contains("Next: E2") && ran.output.contains("Next: E3"),
            "{ran:?}"
        );
        assert_eq!(
            String::from_utf8(after).unwrap(),
            format!("{mark}{expected}")
        );
    }
}

#[test]
fn the_same_encoding_may_be_given_each_time() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"players Zo\xEB, Ben, Cy, Dee\n").unwrap();
    let again = format!(
        "riichi table --continue {} --encoding windows-1252",
        file.path().display()
    );
    for _ in 0..2 {
        assert_eq!(run(&again, "draw Zoë\n").status, 0);
    }
    let sheet = std::fs::read_to_string(&file).unwrap();
    assert_eq!(
        sheet,
        "\u{FEFF}players Zoë, Ben, Cy, Dee\ndraw Zoë\ndraw Zoë\n"
    );
}

#[cfg(unix)]
#[test]
fn a_sheet_that_is_edited_in_play_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, edited] = ["sheet.txt", "edited.txt"].map(|name| folder.path().join(name));
    std::fs::write(&sheet, format!("{PLAYERS}Ben ron Ana 3 30\n")).unwrap();
    let mut child = command(&format!(
        "riichi table --json --continue {}",
        sheet.display()
    ))
    .spawn()
    .unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    answers.next().unwrap().unwrap();
    // The second edit changes nothing but which file has the name.
    let mut kept = format!("{PLAYERS}Ben ron Ana 2 30\n");
    for line in ["draw\n", "abort\n"] {
        std::fs::write(&edited, &kept).unwrap();
        std::fs::rename(&edited, &sheet).unwrap();
        keyboard.write_all(line.as_bytes()).unwrap();
        let game = &objects(&answers.next().unwrap().unwrap())[0];
        kept += line;
        assert_eq!(game["players"][0]["score"], 23000);
        assert_eq!(std::fs::read_to_string(&sheet).unwrap(), kept);
    }
    drop(keyboard);
    assert_eq!(wait_for(child).status, 0);
}

#[test]
fn a_fault_in_a_continued_sheet_or_line_changes_nothing() {
    let sheet = "players Ana, Ben, Cy, Dee\r\n\r\nBem ron Ana 3 30\r\n";
    for (sheet, line, place) in [
        (sheet, "draw\n", "line 3"),
        (PLAYERS, "Bem tsumo 3 30\n", "line 1"),
    ] {
        let (ran, after) = continued(sheet.as_bytes(), line);
        assert!(ran.status == 1 && ran.errors.contains(place), "{ran:?}");
        assert_eq!(after, sheet.as_bytes());
    }
}

#[test]
fn a_long_game_keeps_its_columns_and_has_one_heading() {
    let sheet = format!(
        "players Ana, Ben, Cy, Dee; rules wrc-2025\n{}",
        "draw Ana\n".repeat(700)
    );
    let output = run("riichi table", sheet).output;
    let rows = Vec::from_iter(output.lines().filter(|row| row.starts_with("E1")));
    assert_eq!((rows.len(), output.matches("Honba").count()), (700, 1));
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    assert_eq!(output.lines().nth(701), rows.last().copied());
}

#[test]
fn json_has_no_control_character_of_a_name() {
    let output = run(
        "riichi table --json",
        "players A\x1b[2J, B\u{202E}\u{9B}, C\x7F, Dee\ndraw",
    )
    .output;
    assert!(
        output.contains("Dee") && !output.contains(['\u{202E}', '\u{9B}', '\x7F']),
        "{output}"
    );
    assert!(!output.contains("\\u001b"), "{output}");
}

#[test]
fn under_ema_rules_the_discarder_pays_a_liable_rons_honba() {
    let sheet = format!("{PLAYERS}draw Ana, Ben, Cy, Dee\nBen ron Ana yakuman pao Cy");
    let game = &objects(&run("riichi table --json --rules ema-2025", sheet).output)[0];
    assert_eq!(
        game["hands"][1]["deltas"],
        json!([-16300, 32300, -16000, 0])
    );
}

#[test]
fn what_is_seldom_meant_counts_with_a_note() {
    let notes = |hand: &str| {
        let ran = run("riichi table --json", format!("{PLAYERS}{hand}"));
        assert_eq!(objects(&ran.output)[0]["hands"][0]["round"], "E1");
        ran.errors
    };
    let on_7s = "Ben ron Ana 123567m22345p567s";
    for (hand, note) in [
        ("Ben ron Ana 30", "line 2: 30 is taken for the han"),
        ("Ben ron Ana 39", "as in `3900`"),
        ("Ben tsumo 10/20", "as in `1000/2000`"),
        ("Ben tsumo 20 40", "20 is taken for the han"),
        ("riichi Ben; Ben tsumo 1 30", "2 han at least"),
        ("riichi Ben; Ben tsumo 2 20", "3 han at least"),
        ("riichi Ben; Ben ron Cy 2 25", "3 han at least"),
        (
            &format!("{on_7s}; Cy ron Ana 234567m678s22345p"),
            "their winning tiles are 7s and 5p",
        ),
        (
            &format!("{on_7s} --dora 1m; Cy ron Ana 234567m33456p567s"),
            "their dora indicators differ",
        ),
        (
            &format!("{on_7s}; Cy ron Ana 234567m33456p567s --houtei"),
            "only one has houtei",
        ),
    ] {
        assert!(notes(hand).contains(note), "{hand}: {}", notes(hand));
    }
    for hand in [
        "riichi Ben; Ben tsumo 3 20",
        "riichi Cy; Ben tsumo 1 30",
        "Ben ron Ana 13",
        &format!("{on_7s} --dora 1m2p; Cy ron Ana 234567m33456p567s --dora 2p1m"),
    ] {
        assert_eq!(notes(hand), "", "{hand}");
    }
}

#[test]
fn a_players_line_without_hands_is_not_in_the_sums() {
    let sheet = format!("players Ana, Ben, Cy, Eve\n{SHORT_GAME}{SHORT_GAME}");
    let output = run("riichi table", sheet).output;
    let (_, sums) = output.split_once("Sums over 2 games").unwrap();
    assert!(!sums.contains("Eve"), "{sums}");
}

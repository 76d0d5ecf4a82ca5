//! `riichi standings` and `seating`.

use std::fs;

use crate::{assert_answers, assert_fits_a_terminal, assert_refuses, run};

const NIGHT: &str = "Game,Ana,Ben,Cy,Dee,Eve\n1,40,30,20,10,\n2,18,,12,25,45\n";

/// The path of a new file with this text.
fn file(name: &str, text: &str) -> String {
    let path = format!("{}/club-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn the_json_has_each_figure() {
    let output = run("riichi standings --json --best 1 --min-games 2", NIGHT).output;
    let ana = r#"{"games":2,"players":[{"name":"Ana","place":1,"games":2,"sum":50.0,"mean_place":2.0,"places":[1,0,1,0],"hands":0,"win_rate":null,"deal_in_rate":null,"riichi_rate":null},"#;
    assert!(
        output.starts_with(ana) && output.contains(r#""Eve","place":null"#),
        "{output}"
    );
}

#[test]
fn there_are_no_standings_while_any_game_is_wrong() {
    let wrong = format!("{NIGHT}3,40,30,20,9\n4,40,30,20,x\n");
    assert_refuses(
        "riichi standings",
        &wrong,
        "",
        &["row 4", "99000", "100000"],
    );
    assert_refuses(
        "riichi standings --keep-going",
        &wrong,
        "",
        &["row 4", "row 5", "no standings"],
    );
    assert_refuses(
        "riichi standings",
        "players Ana, Ben, Cy, Dee\nBen ron Eve 3900",
        "",
        &["line 2"],
    );
    assert_refuses(
        "riichi standings --strict",
        "players Ana, Ben, Cy, Dee\ndraw",
        "",
        &["unfinished"],
    );
}

#[test]
fn names_stay_text_and_the_sheets_fit_a_terminal() {
    let names = "=Ana\n<script>Ben\nWilhelmina Featherstonehaugh-Smythe\nDee\u{1b}[2J\n";
    let night = format!("{}\n40,30,20,10", names.trim().replace('\n', ","));
    for (command, input) in [
        ("riichi standings", &*night),
        ("riichi seating --rounds 2", names),
    ] {
        assert!(
            run(&format!("{command} --csv"), input)
                .output
                .contains(",'=Ana,")
        );
        assert!(
            run(&format!("{command} --html"), input)
                .output
                .contains("&lt;script&gt;Ben")
        );
        assert_fits_a_terminal(command, input);
    }
    assert_fits_a_terminal("riichi standings --explain", &night);
}

#[test]
fn a_seatings_csv_is_a_file_for_the_standings_and_the_next_round() {
    let blank = run("riichi seating 17 --rounds 3 --csv", "").output;
    let scores = ["40", "30", "20", "10"].iter().cycle().take(16);
    let filled = scores.fold(blank, |csv, score| {
        csv.replacen(",,\n", &format!(",{score},\n"), 1)
    });
    let standings = run("riichi standings --csv", &filled).output;
    assert!(
        standings.contains("\n1,4,50.0,1,1.000,1,0,0,0,0,,,\n5,5,10.0,"),
        "{standings}"
    );

    let scores = file("scores.csv", &filled);
    let next = run(&format!("riichi seating 17 --json --after {scores}"), "");
    assert!(
        next.output.starts_with(r#"{"round":2,"#) && next.output.ends_with("\"out\":[16]}\n"),
        "{next:?}"
    );
    assert!(next.errors.contains("`17` has played no game"));
}

#[test]
fn a_seating_says_how_many_meetings_are_repeats() {
    assert_answers(
        "riichi seating --rounds 1 --json",
        "Ana\nBen\nCy\nDee\nEve",
        concat!(
            r#"{"round":1,"tables":[["Ana","Ben","Cy","Dee"]],"out":["Eve"]}"#,
            "\n"
        ),
    );
    assert!(
        run("riichi seating 4 --rounds 2 --json", "")
            .errors
            .contains("6 meetings are repeats")
    );
    assert_refuses(
        "riichi seating --rounds 1",
        "Ana\nBen\nCy\nana",
        "",
        &["row 4", "twice"],
    );
}

#[test]
fn an_option_that_cannot_be_used_is_wrong_usage() {
    for arguments in [
        "standings --tsumo",
        "standings --csv --html",
        "standings --best 0",
        "standings --json --only Ana",
        "standings --only Nobody",
        "seating 16",
        "seating 3 --rounds 1",
        "seating 16 --rounds 101",
        "seating 16 --rounds 2 --explain",
        "seating 16 --rounds 2 --best 3",
        "seating 16 --rounds 2 --after",
    ] {
        assert_eq!(
            run(&format!("riichi {arguments}"), NIGHT).status,
            2,
            "{arguments}"
        );
    }
}

#[test]
fn half_a_round_gets_a_note_and_no_round_is_seated_after_it() {
    let by_player = "Round,Table,Player,Score\n1,1,A,\n1,1,B,\n1,1,C,\n1,1,D,\n1,2,E,40\n1,2,F,30\n1,2,G,20\n1,2,H,10";
    let by_game =
        "Round,Table,P1,Score,P2,Score,P3,Score,P4,Score\n1,1,A,,B,,C,,D,\n1,2,E,40,F,30,G,20,H,10";
    for file in [by_player, by_game] {
        let words = "Round 1, Table 1 has no scores";
        assert!(run("riichi standings", file).errors.contains(words));
        assert_refuses("riichi seating --after", file, "", &[words]);
        // In a round of its own it is still to come, and so are its players.
        let next = run(
            "riichi seating --json --after",
            file.replace("\n1,1,", "\n2,1,"),
        );
        assert!(
            next.output.starts_with(r#"{"round":2,"#) && next.output.contains(r#""A""#),
            "{next:?}"
        );
    }
}

#[test]
fn a_list_for_the_next_round_is_held_against_the_games() {
    let next = run(
        &format!("riichi seating - --after {}", file("night.csv", NIGHT)),
        "Anna\nBen\nCy\nDee",
    );
    assert!(
        next.errors.contains("`Anna` has played no game")
            && next.errors.contains("leaves out `Ana` and `Eve`")
    );
}

#[test]
fn scores_that_do_not_add_up_say_how_they_were_read() {
    for (scores, help) in [
        ("40,30,30,20", "as ema-2025 are"),
        ("412,300,201,87", "read as thousands"),
        ("7100,-7000,0,0", "counted from the start, 100 are too many"),
    ] {
        assert_refuses(
            "riichi standings",
            format!("A,B,C,D\n{scores}"),
            "",
            &[help],
        );
    }
}

#[test]
fn a_log_needs_no_rules_and_its_hands_count() {
    let three = include_str!("../../../crates/mahjong/tests/log/three.jsonl");
    let ran = run("riichi standings --json", three);
    assert!(ran.status == 0 && !ran.errors.contains("`end`"), "{ran:?}");
    assert_refuses("riichi standings --rules tenhou", three, "", &["3 players"]);
    let four = run(
        "riichi standings --json",
        include_str!("../../../examples/game.json"),
    );
    assert!(
        four.output.starts_with(r#"{"games":1,"#) && !four.output.contains("null"),
        "{four:?}"
    );
}

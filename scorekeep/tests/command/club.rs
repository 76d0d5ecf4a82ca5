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

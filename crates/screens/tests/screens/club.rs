//! The Club screen, as an organiser uses it.

use scorekeep_screens::club::{self, about};
use serde_json::{Value, json};

use crate::asking::{each, fault, items, value, with};

const STORED: &str = include_str!("club-format-1.json");

struct Club(String);

impl Club {
    /// Of players called `P1`, `P2` and so on.
    fn seated(players: usize, rounds: usize) -> Self {
        let mut club = Self(club::blank(()).unwrap());
        let names = Vec::from_iter((1..=players).map(|number| format!("P{number}")));
        club.edit(json!({"kind": "add_players", "names": names.join("\n"), "from": 0}));
        if rounds > 0 {
            club.edit(json!({"kind": "add_rounds", "count": rounds}));
        }
        club
    }

    /// Returns its notes.
    #[track_caller]
    fn edit(&mut self, edit: Value) -> String {
        let edited = value(about(club::edit), json!([self.0, edit]));
        self.0 = edited["text"].as_str().unwrap().into();
        edited["notes"].to_string()
    }

    #[track_caller]
    fn refusal(&self, edit: Value) -> String {
        fault(about(club::edit), json!([self.0, edit]))["message"]
            .as_str()
            .unwrap()
            .into()
    }

    fn import(&mut self, file: &str) -> Result<String, String> {
        let reply = about(club::import)((self.0.clone(), ("scores.csv", file.as_bytes())));
        let edited = serde_json::to_value(reply.map_err(|fault| fault.message)?).unwrap();
        self.0 = edited["text"].as_str().unwrap().into();
        Ok(edited["notes"][0].as_str().unwrap().into())
    }

    fn view(&self, round: usize) -> Value {
        value(about(club::view), json!([self.0, round]))
    }

    fn paper(&self, paper: Value) -> String {
        value(about(club::paper), json!([self.0, paper]))
            .as_str()
            .unwrap()
            .into()
    }

    fn type_scores(&mut self, round: usize, table: usize, scores: &str) {
        for (seat, text) in scores.split(' ').enumerate() {
            self.edit(json!({"kind": "score", "at": {"round": round, "table": table}, "seat": seat, "text": text}));
        }
    }

    fn play(&mut self, round: usize) {
        for table in 0..items(&self.view(round)["round"]["tables"]).len() {
            self.type_scores(round, table, "40 30 20 10");
        }
    }

    fn leaders(&self) -> String {
        let leaders = self.view(0)["leaders"].clone();
        format!("{}: {}", each(&leaders, "name"), each(&leaders, "sum"))
    }

    /// The rounds from this one on, as they are saved to fill in.
    fn seating(&self, from: usize) -> String {
        self.paper(json!({"kind": "seating_csv", "from": from}))
    }
}

fn linked(names: [&str; 4], hands: &[&str]) -> Value {
    let game = json!({"names": names, "rules": "tenhou", "house_rules": "", "hands": hands});
    json!({"kind": "take_game", "at": {"round": 0, "table": 0}, "game": game})
}

#[test]
fn a_table_counts_once_its_scores_add_up() {
    let mut club = Club::seated(8, 2);
    club.type_scores(0, 1, "40 30 20");
    assert_eq!(club.view(0)["mistakes"], json!([]));
    club.type_scores(0, 1, "40 30 20 9");
    let view = club.view(0);
    assert_eq!(view["mistakes"], json!([{"round": 0, "table": 1}]));
    assert!(
        view["round"]["tables"][1]["fault"]["message"]
            .to_string()
            .contains("99000")
    );
    assert!(
        view["standings"]["warning"]
            .to_string()
            .contains("2 tables")
    );

    club.type_scores(0, 1, "40 30 20 10");
    club.edit(json!({"kind": "penalty", "at": {"round": 0, "table": 1}, "seat": 0, "text": "8"}));
    assert_eq!(club.leaders(), "P2 P4 P6 P8: +42.0 +10.0 -20.0 -40.0");
    assert_eq!(club.view(0)["open_tables"], json!([1, 2]));
    assert_eq!(
        value(about(club::record), json!([club.0, "p2"]))["sums"],
        json!([0.0, 42.0])
    );
}

#[test]
fn a_drop_out_keeps_their_games_and_the_rest_are_seated_anew() {
    let mut club = Club::seated(18, 4);
    club.play(0);
    let drop_out = json!({"kind": "drop_out", "player": 0, "from": 0});
    assert_eq!(club.refusal(drop_out.clone()), "round 1 has scores already");
    let before = club.seating(1);
    assert!(
        club.edit(with(drop_out, json!({"from": 2})))
            .contains("from round 3 on")
    );
    assert_eq!(club.seating(1)[..200], before[..200]);
    assert!(!club.seating(2).contains(",P1,") && club.leaders().starts_with("P1 "));
    assert_eq!(club.view(3)["repeats"], "no two players meet twice");
    assert_eq!(items(&club.view(3)["round"]["out"]).len(), 1);
}

#[test]
fn a_replacement_takes_the_seats_and_nobody_else_moves() {
    let mut club = Club::seated(16, 3);
    club.play(0);
    let before = club.seating(1);
    let replace = json!({"kind": "replace", "player": 4, "name": "Zoë", "from": 1});
    assert_eq!(
        club.refusal(with(replace.clone(), json!({"name": "p2"}))),
        "`p2` is in the club already"
    );
    club.edit(replace);
    assert_eq!(
        club.seating(1),
        format!("\u{FEFF}{}", before.replace(",P5,", ",Zoë,"))
    );
    assert!(club.leaders().contains("P5") && !club.leaders().contains("Zoë"));
}

#[test]
fn one_who_leaves_before_any_game_is_struck_from_the_list() {
    let mut club = Club::seated(5, 2);
    club.edit(json!({"kind": "drop_out", "player": 1, "from": 0}));
    assert_eq!(each(&club.view(0)["players"], "name"), "P1 P3 P4 P5");
    assert!(
        club.refusal(json!({"kind": "drop_out", "player": 1, "from": 0}))
            .contains("not for 3 players")
    );
}

#[test]
fn a_round_by_the_standings_waits_for_every_score() {
    let mut club = Club::seated(16, 1);
    let by_standings = json!({"kind": "add_round_by_standings"});
    assert_eq!(
        club.refusal(by_standings.clone()),
        "round 1, table 1 is not in the standings yet"
    );
    club.play(0);
    club.edit(by_standings);
    let seats = club.view(1)["round"]["tables"][0]["seats"].clone();
    assert!(
        items(&seats)
            .iter()
            .all(|seat| seat["player"].as_u64() < Some(4))
    );
}

#[test]
fn a_link_gives_its_table_the_game_under_the_clubs_rules() {
    let mut club = Club::seated(8, 1);
    let settings = with(
        club.view(0)["settings"].clone(),
        json!({"rules": "ema-2025"}),
    );
    club.edit(json!({"kind": "settings", "settings": settings}));
    let (names, hands) = (["p3", "P1", "", "P7"], ["1 ron 2 mangan", "end"]);
    assert_eq!(
        club.refusal(linked(names, &hands[..1])),
        "the game is unfinished"
    );
    assert_eq!(
        club.refusal(linked(["P2", "P1", "P5", "P7"], &hands)),
        "the game has `P2`, who is not at this table"
    );
    assert!(
        club.edit(linked(names, &hands))
            .contains("kept under tenhou")
    );
    assert_eq!(club.leaders(), "P3 P5 P7 P1: +27.0 0.0 0.0 -27.0");
    let again = with(
        linked(["P3", "P1", "P5", "P7"], &hands),
        json!({"at": null}),
    );
    assert_eq!(club.refusal(again), "this game is in the club already");

    let settings = with(
        club.view(0)["settings"].clone(),
        json!({"rules": "m-league"}),
    );
    club.edit(json!({"kind": "settings", "settings": settings}));
    assert!(club.leaders().contains(": +57.0 "));
}

#[test]
fn its_files_read_back_and_no_game_comes_twice() {
    let mut club = Club::seated(4, 2);
    let filled = club
        .seating(0)
        .replacen(",,\n", ",25000,\n", 3)
        .replacen(",,\n", ",25000,2\n", 1);
    assert_eq!(club.import(&filled).unwrap(), "scores.csv has 1 new game.");
    assert_eq!(club.view(0)["open_tables"], json!([0, 1]));
    assert!(club.import(&filled).unwrap().contains("0 new games, and 1"));
    assert!(
        club.import("A,B,C,D\n1,2,3,4")
            .unwrap_err()
            .starts_with("scores.csv, row 2: the scores add up")
    );

    let (mut other, stored) = (Club(club::blank(()).unwrap()), Club(STORED.into()));
    other
        .import(&stored.paper(json!({"kind": "games"})))
        .unwrap();
    assert_eq!(other.leaders(), stored.leaders());
}

#[test]
fn two_spellings_can_be_joined() {
    let mut club = Club(club::blank(()).unwrap());
    club.import("Game,Ana,Ben,Cy,Dee,Anna\n1,40,30,20,10\n2,,30,20,10,40")
        .unwrap();
    assert!(
        club.view(0)["notes"][0]
            .to_string()
            .contains("one letter from")
    );
    assert_eq!(
        club.refusal(json!({"kind": "merge", "player": 1, "other": 0})),
        "`Ana` would be twice in round 1"
    );
    club.edit(json!({"kind": "merge", "player": 4, "other": 0}));
    assert_eq!(club.leaders(), "Ana Ben Cy Dee: +100.0 +20.0 -40.0 -80.0");
}

#[test]
fn two_players_change_places_and_nobody_is_at_two_tables() {
    let mut club = Club::seated(9, 1);
    let seat = |player| json!({"kind": "seat", "at": {"round": 0, "table": 0}, "seat": 0, "player": player});
    club.edit(seat(8));
    assert_eq!(club.view(0)["round"]["out"], json!(["P1"]));
    club.type_scores(0, 1, "40");
    assert_eq!(
        club.refusal(seat(1)),
        "`P2` has a score at table 2 in this round"
    );
    assert_eq!(
        club.refusal(json!({"kind": "add_table", "players": [0, 1, 2, 0]})),
        "`P1` is twice in one game"
    );
}

#[test]
fn a_club_of_the_first_format_opens_and_a_damaged_one_does_not() {
    let club = Club(STORED.into());
    assert_eq!(
        club.leaders(),
        "Ana Eve Ben Cy Dee: +44.0 +23.0 +7.1 -7.0 -69.1"
    );
    assert_eq!(club.view(1)["round"]["tables"][0]["has_sheet"], true);
    for damaged in [
        STORED.replace("\"player\":4", "\"player\":5"),
        STORED.replace("\"format\":1", "\"format\":2"),
    ] {
        fault(about(club::view), json!([damaged, null]));
    }
}

#[test]
fn one_unknown_name_in_a_link_is_the_tables_fourth_player() {
    let (mut club, hands) = (Club::seated(8, 1), ["4 ron 1 mangan", "end"]);
    assert!(
        club.refusal(linked(["P1", "P3", "Hal", "Hall"], &hands))
            .contains("`Hal`, who is not")
    );
    assert!(
        club.edit(linked(["P1", "P3", "P5", "Hall"], &hands))
            .contains("`Hall` is taken for `P7`")
    );
    assert!(club.leaders().starts_with("P7 "));
}

#[test]
fn a_linked_game_tells_what_it_replaces_and_what_it_takes_off() {
    let mut club = Club::seated(4, 1);
    club.type_scores(0, 0, "40 30 20 10");
    let at = json!({"round": 0, "table": 0});
    club.edit(json!({"kind": "penalty", "at": at, "seat": 0, "text": "0.1"}));
    let game = linked(
        ["P1", "P2", "P3", "P4"],
        &["riichi 1; draw 1", "penalty 2 2", "end"],
    );
    assert!(club.edit(game).contains("takes the place of the scores"));
    let table = |club: &Club| club.view(0)["round"]["tables"][0].clone();
    assert_eq!(
        table(&club)["remarks"],
        json!([
            "it ended with 1 stick on the table",
            "the game's own penalties and chombo give P2 -2.0"
        ])
    );
    club.edit(json!({"kind": "seat", "at": at, "seat": 2, "player": 0}));
    assert_eq!(table(&club)["seats"][2]["penalty"], "0.1");
}

#[test]
fn a_figure_that_looks_like_a_slip_is_noted_beside_the_standings() {
    let mut club = Club::seated(4, 1);
    club.type_scores(0, 0, "40 30 20 10");
    club.edit(json!({"kind": "penalty", "at": {"round": 0, "table": 0}, "seat": 1, "text": "500"}));
    let notes = club.view(0)["notes"].to_string();
    assert!(
        notes.contains("round 1, table 1: a penalty of 500"),
        "{notes}"
    );
}

//! Whole logs, and the ways in which they are written.

use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::riichi::table::{Game, TableRules};
use serde_json::{Value, json};

use crate::script::Script;
use crate::{MJAI_THREE, TENHOU_FOUR, assert_refused, read};

fn scores(log: &Log) -> Vec<(&str, i64)> {
    let standings = log.game().standings().into_iter();
    standings
        .map(|each| (log.game().name(each.player()), each.score()))
        .collect()
}

fn tenhou_with(change: impl FnOnce(&mut Value)) -> String {
    let mut log = serde_json::from_str(TENHOU_FOUR).unwrap();
    change(&mut log);
    serde_json::to_string_pretty(&log).unwrap()
}

fn hands(log: &mut Value) -> &mut Vec<Value> {
    log["log"].as_array_mut().unwrap()
}

#[test]
fn a_whole_game_is_read_under_the_rules_for_its_players() {
    let (four, three) = (read(TENHOU_FOUR).unwrap(), read(MJAI_THREE).unwrap());
    assert_eq!(
        scores(&four),
        [
            ("Ana", 25200),
            ("Ben", 12600),
            ("Cy", 21100),
            ("Dee", 41100)
        ]
    );
    assert_eq!(
        scores(&three),
        [
            ("Player 1", 45900),
            ("Player 2", 62500),
            ("Player 3", -3400)
        ]
    );
    for (log, rules) in [(four, "tenhou"), (three, "tenhou-3p")] {
        assert!(log.game().end().is_some() && log.notes().is_empty());
        assert_eq!(log.game().rules().name(), rules);
    }
    assert_refused(
        Log::read(MJAI_THREE, Some(&TableRules::TENHOU)),
        Code::Illegal,
        "has 3 players",
    );
}

#[test]
fn mjai_may_be_an_array_or_in_another_dialect() {
    let plain = read(MJAI_THREE).unwrap();
    for text in [
        format!("[{}]", Vec::from_iter(MJAI_THREE.lines()).join(",")),
        format!(
            "\u{FEFF}# from Tuesday\r\n\r\n{}",
            MJAI_THREE.replace('\n', "\r\n")
        ),
        MJAI_THREE
            .replace("ura_markers", "uradora_markers")
            .replace("kita", "nukidora"),
        MJAI_THREE.replace("\"deltas\"", "\"unread\""),
    ] {
        assert!(Log::is_one(&text));
        assert_eq!(read(&text).unwrap().game(), plain.game());
    }
}

#[test]
fn a_sheet_is_no_log() {
    for text in [
        "",
        "players Ana, Ben, Cy, Dee",
        "[E1] Ana tsumo mangan",
        "# {",
    ] {
        assert!(!Log::is_one(text));
        assert_refused(read(text), Code::Syntax, "not a game's log");
    }
    for text in ["{}", "[{\"name\": \"Ana\"}]", "["] {
        assert_eq!(read(text).unwrap_err().code(), Code::Syntax);
    }
}

#[test]
fn everyone_gets_a_name_of_their_own() {
    let log = read(&tenhou_with(|log| {
        log["name"] = json!(["NoName", "", "noname", null])
    }))
    .unwrap();
    let names = scores(&log).into_iter().map(|(name, _)| name);
    assert!(names.eq(["NoName", "Player 2", "noname (3)", "Player 4"]));
}

#[test]
fn a_log_that_stops_short_is_an_unfinished_game() {
    let second_deal = MJAI_THREE.match_indices("{\"bakaze\"").nth(1).unwrap().0;
    let between = read(&MJAI_THREE[..second_deal]).unwrap();
    let lines = MJAI_THREE[..second_deal].lines().count() + 4;
    let within = read(&Vec::from_iter(MJAI_THREE.lines().take(lines)).join("\n")).unwrap();
    assert_eq!(
        (between.game().hands().len(), between.game().end()),
        (1, None)
    );
    assert_eq!(within.game(), between.game());
    assert_eq!(
        within.notes(),
        [format!(
            "E2, event {lines}: the log stops here, so this hand is not scored"
        )]
    );
}

#[test]
fn a_log_that_is_cut_within_an_event_says_where() {
    assert_refused(
        read(&MJAI_THREE[..400]),
        Code::Syntax,
        "E1, event 4: the log is cut off here",
    );
    let cut = TENHOU_FOUR.find("[[1,0,0]").unwrap() + 90;
    assert_refused(
        read(&TENHOU_FOUR[..cut]),
        Code::Syntax,
        "hand 3: the log is cut off here",
    );
}

#[test]
fn an_east_only_game_ends_after_its_round() {
    let east = |disp: &str| {
        let text = tenhou_with(|log| {
            hands(log).truncate(5);
            log["rule"]["disp"] = disp.into();
        });
        read(&text).unwrap().game().end().is_some()
    };
    assert_eq!((east("般東喰赤"), east("般南喰赤")), (true, false));
}

#[test]
fn a_log_that_does_not_add_up_is_a_mismatch() {
    let mismatch = |change: fn(&mut Value), words| {
        assert_refused(read(&tenhou_with(change)), Code::Mismatch, words)
    };
    mismatch(
        |log| log["log"][1][16][1] = json!([-1100, -600, 2400, -700]),
        "E1 (1 honba), event 94: the log pays Ana -1100, Ben -600, Cy +2400, Dee -700, but the tiles give Ana -1100, Ben -600, Cy +2300, Dee -600",
    );
    mismatch(
        |log| log["log"][1][1][0] = 28900.into(),
        "scores 28900, 22100, 25000, 25000, but the hands before it leave 27900,",
    );
    mismatch(
        |log| log["log"][1][0][2] = 1.into(),
        "with 1 stick, but there are 0",
    );
    mismatch(
        |log| drop(hands(log).remove(2)),
        "E3: after the hands before it, E2 is due",
    );
    mismatch(
        |log| log["log"][0][1][0] = 26000.into(),
        "but these rules start with 25000,",
    );
}

#[test]
fn play_after_the_end_or_a_hand_without_one_is_illegal() {
    let again = tenhou_with(|log| hands(log).extend_from_within(9..));
    assert_refused(read(&again), Code::Illegal, "S4: the game is already over");
    let endless = tenhou_with(|log| log["log"][2][16] = json!([]));
    assert_refused(read(&endless), Code::Illegal, "with no win or draw");
    assert_refused(read(&MJAI_THREE.repeat(2)), Code::Syntax, "a second game");
    assert_refused(read(&TENHOU_FOUR.repeat(2)), Code::Syntax, "a second game");
}

#[test]
fn a_view_of_a_game_in_play_is_refused() {
    assert_refused(
        read(&MJAI_THREE.replacen("\"9m\"", "\"?\"", 1)),
        Code::Syntax,
        "a tile is hidden",
    );
}

#[test]
fn a_log_past_the_limit_is_refused() {
    let padded = |length: usize| MJAI_THREE.to_owned() + &" ".repeat(length - MJAI_THREE.len());
    assert!(read(&padded(Log::MOST_BYTES)).is_ok());
    assert_refused(
        read(&padded(Log::MOST_BYTES + 1)),
        Code::Syntax,
        "larger than 8 MiB",
    );
}

#[test]
fn a_pon_is_placed_at_the_second_of_two_discards_if_only_that_fits() {
    // C's first take is the pon of 3z, but it is not of the first 3z: B calls A's turn back first.
    let play = "dora 1z; A passes 3z; B passes 4z; A calls 44z; A throws 3z; C calls 33z; C throws 1m; skip 4";
    let log = Script::new(&["1589m1289p15s344z", "", "1589m1289p15s233z", ""], play)
        .read()
        .unwrap();
    let end = &log.last_views(log.game().player("A").unwrap())[0];
    let called = end.own().river.iter().map(|thrown| thrown.is_called);
    assert!(called.eq([false, true, false]));
}

#[test]
fn a_ron_that_a_converter_lost_is_found_from_the_next_scores() {
    let hands_dealt = ["", "234m22567p23467s", "", "345m33678p34567s"];
    let play = "hold back 258s; dora 1z; skip 5; B draws 3z; B riichi 3z; C passes 7z; skip 3; C passes 4z; skip 1; A passes 8s; D ron";
    let first: Value =
        serde_json::from_str(&Script::new(&hands_dealt, play).tenhou(&[-2000, 0, 0, 2000]))
            .unwrap();
    let followed_by = |scores: [i32; 4]| {
        let mut log = first.clone();
        let mut next: Value =
            serde_json::from_str(&Script::new(&[""; 4], "dora 1z").tenhou(&[])).unwrap();
        (next["log"][0][0], next["log"][0][1]) = (json!([1, 0, 0]), json!(scores));
        hands(&mut log).append(hands(&mut next));
        read(&log.to_string())
    };
    for (scores, why) in [
        ([19100, 28900, 25000, 27000], "as its tiles are"),
        ([15300, 32700, 25000, 27000], "with an ura dora"),
    ] {
        let log = followed_by(scores).expect(why);
        assert_eq!(log.game().hands()[0].wins().len(), 2);
        assert!(log.notes()[0].contains("B also won by ron"));
    }
    assert_refused(
        followed_by([19000, 29000, 25000, 27000]),
        Code::Mismatch,
        "E1, event",
    );
}

#[test]
fn a_log_that_starts_late_is_audited_from_its_own_scores() {
    let whole = read(MJAI_THREE).unwrap().into_game();
    let third_deal = MJAI_THREE.match_indices("{\"bakaze\"").nth(2).unwrap().0;
    let within_the_second = MJAI_THREE[..third_deal - 500].rfind('{').unwrap();
    for (start, notes) in [(third_deal, 1), (within_the_second, 2)] {
        let log = read(&MJAI_THREE[start..]).unwrap();
        assert_eq!(
            (log.game().hands(), log.notes().len()),
            (&whole.hands()[2..], notes)
        );
        assert_eq!(log.game().standings(), whole.standings());
        let sheet = log.game().to_sheet();
        assert!(
            sheet.lines().nth(1).unwrap().starts_with("resume E3-1 "),
            "{sheet}"
        );
        assert_eq!(
            &Game::from_sheet(&sheet, &TableRules::TENHOU).unwrap(),
            log.game()
        );
    }
}

#[test]
fn a_late_start_must_be_one_that_a_game_can_have() {
    let starting = |change: fn(&mut Value)| {
        read(&tenhou_with(|log| {
            hands(log).drain(..2);
            change(&mut log["log"][0]);
        }))
    };
    assert_refused(
        starting(|hand| hand[1][0] = 26900.into()),
        Code::Mismatch,
        "E2: the scores add up to 100100",
    );
    assert_refused(
        starting(|hand| hand[1][0] = 25800.into()),
        Code::Mismatch,
        "with 0 sticks, but there are 1",
    );
    assert_refused(
        starting(|hand| hand[0][0] = 13.into()),
        Code::Illegal,
        "N2: these rules have no such hand",
    );
    let late = "players A, B, C, D\ndraw\nresume S1 25000 25000 25000 25000";
    let error = Game::from_sheet(late, &TableRules::TENHOU).unwrap_err();
    assert!(error.to_string().contains("already started"), "{error}");
}

#[test]
fn each_hand_may_come_in_a_link_of_its_own() {
    let link = |at: usize| {
        let json = tenhou_with(|log| log["log"] = json!([log["log"][at]]));
        let escaped = String::from_iter(json.bytes().map(|byte| format!("%{byte:02X}")));
        format!("https://tenhou.net/6/#json={escaped}&ts=0\n")
    };
    let whole = read(TENHOU_FOUR).unwrap().into_game();
    let two = read(&(link(6) + &link(7))).unwrap().into_game();
    assert_eq!((two.hands(), two.end()), (&whole.hands()[6..8], None));
    let plain = read(&format!("https://tenhou.net/6/#json={TENHOU_FOUR}")).unwrap();
    assert_eq!(plain.game(), &whole);

    let error = read(&(link(6) + &link(8))).unwrap_err();
    assert_eq!(
        (error.code(), error.span().unwrap().start),
        (Code::Mismatch, link(6).len())
    );
    assert_refused(
        read("https://tenhou.net/0/?log=2026010100gm"),
        Code::Syntax,
        "nothing is fetched",
    );
}

#[test]
fn a_player_without_a_name_is_known_by_their_number() {
    let log = read(MJAI_THREE).unwrap();
    assert_eq!(log.player("2"), log.game().player("Player 2"));
    assert!(log.player("4").is_err());
}

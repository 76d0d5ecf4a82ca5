use scorekeep_screens::table;
use serde_json::{Value, json};

use super::{game, view};
use crate::asking::{assert_says, each, fault, find, items, value, with, words};

const ANA: usize = 0;
const BEN: usize = 1;
const CY: usize = 2;
const DEE: usize = 3;

fn entry(choices: Value) -> Value {
    let blank = json!({ "kind": "win", "riichi": [], "tsumo": false, "wins": [], "ready": [], "nagashi": [] });
    with(blank, choices)
}

fn request(game: Value, choices: Value) -> Value {
    json!({ "game": game, "entry": entry(choices), "later_hands": [] })
}

fn first_hand(choices: Value) -> Value {
    value(table::draft, request(game("majsoul", &[]), choices))
}

fn tiles(hand: &str, changes: Value) -> Value {
    with(
        json!({ "hand": hand, "dora": "", "ura": "", "flags": [], "kita": 0 }),
        changes,
    )
}

#[test]
fn a_draft_asks_for_one_choice_at_a_time() {
    for (choices, expected) in [
        (
            json!({ "wins": [{ "winner": BEN }] }),
            "choose tsumo, or who dealt in",
        ),
        (json!({ "wins": [{}], "tsumo": true }), "choose the winner"),
        (
            json!({ "wins": [{ "winner": BEN }], "discarder": CY }),
            "choose what Ben's hand is worth",
        ),
        (json!({ "kind": "chombo" }), "choose whose chombo it is"),
    ] {
        let draft = first_hand(choices);
        assert_eq!(draft["lacks"], expected);
        assert!(draft["fault"].is_null() && draft["settled"].is_null());
    }
}

#[test]
fn each_ending_writes_its_line_and_shows_its_payments() {
    let two_rons = json!([{ "winner": ANA, "size": "2 40" }, { "winner": DEE, "size": "yakuman", "liable": CY }]);
    for (choices, line, deltas) in [
        (
            json!({ "wins": [{ "winner": BEN, "size": "2 30" }], "discarder": CY }),
            "2 ron 3 2 30",
            "0 2000 -2000 0",
        ),
        (
            json!({ "wins": [{ "winner": CY, "size": "mangan" }], "tsumo": true }),
            "3 tsumo mangan",
            "-4000 -2000 8000 -2000",
        ),
        (
            json!({ "wins": two_rons, "discarder": BEN }),
            "1 ron 2 2 40; 4 ron 2 yakuman pao 3",
            "3900 -19900 -16000 32000",
        ),
        (
            json!({ "kind": "draw", "riichi": [DEE], "ready": [DEE] }),
            "riichi 4; draw 4",
            "-1000 -1000 -1000 2000",
        ),
        (
            json!({ "kind": "draw", "nagashi": [CY] }),
            "nagashi 3; draw",
            "-4000 -2000 8000 -2000",
        ),
        (
            json!({ "kind": "abort", "wins": [{ "winner": BEN }] }),
            "abort",
            "0 0 0 0",
        ),
    ] {
        let settled = &first_hand(choices)["settled"];
        assert_eq!(settled["line"], line);
        assert_eq!(words(&settled["hand"]["deltas"]), deltas, "{line}");
    }
}

#[test]
fn a_stored_hand_opens_as_the_entry_that_writes_it() {
    for line in [
        "riichi 2, 3; 2 ron 1 3 30",
        "1 ron 2 2 40; 4 ron 2 yakuman pao 3",
        "3 tsumo 234567m22345p678s --dora 1m",
        "riichi 3; 3 tsumo 234567m22345p678s --ippatsu --dora 1m --ura 2p",
        "riichi 4; draw 1, 4",
        "nagashi 3; draw",
        "abort",
        "chombo 4",
    ] {
        let entry = view(game("majsoul", &[line]), &[])["entries"][0].clone();
        assert_eq!(first_hand(entry)["settled"]["line"], line);
    }
}

#[test]
fn tiles_are_scored_with_the_tables_winds_honba_and_riichi() {
    let win =
        json!({ "winner": BEN, "tiles": tiles("234567m22345p678s", json!({ "dora": "1m" })) });
    let choices = json!({ "wins": [win], "tsumo": true, "riichi": [BEN] });
    let draft = value(table::draft, request(game("tenhou", &["draw"]), choices));
    assert_eq!(words(&draft["deal"]["winds"]), "north east south west");
    assert_eq!(
        words(&draft["settled"]["hand"]["scores"]),
        "20900 37300 20900 20900"
    );
}

#[test]
fn a_second_ron_starts_with_what_belongs_to_the_discard() {
    let given = json!({ "dora": "1m", "ura": "2p", "flags": ["houtei", "ippatsu"], "kita": 1 });
    let wins = json!([{ "winner": CY }, { "winner": BEN, "tiles": tiles("234m", given) }]);
    let shared = json!({ "dora": "1m", "ura": "2p", "flags": ["houtei"] });
    assert_eq!(
        first_hand(json!({ "wins": wins }))["shared_tiles"],
        tiles("", shared)
    );
    assert_eq!(first_hand(json!({}))["shared_tiles"], tiles("", json!({})));
}

#[test]
fn the_tiles_are_previewed_with_no_more_honba_than_a_hand_takes() {
    for (draws, honba) in [(2, 2), (100, 99)] {
        let game = game("tenhou", &vec!["draw 1, 2, 3, 4"; draws]);
        assert_eq!(
            value(table::draft, request(game, json!({})))["hand_honba"],
            honba
        );
    }
}

#[test]
fn two_rons_on_different_tiles_are_doubted() {
    let wins = json!([
        { "winner": BEN, "tiles": tiles("234567m22345p678s", json!({})) },
        { "winner": CY, "tiles": tiles("234567m678s33456p", json!({})) },
    ]);
    let draft = first_hand(json!({ "wins": wins, "discarder": ANA }));
    assert_says(&draft["settled"]["doubts"], "their winning tiles are");
}

#[test]
fn the_keys_say_what_this_winner_would_be_paid() {
    let keys = |winner, tsumo| {
        first_hand(json!({ "wins": [{ "winner": winner }], "tsumo": tsumo }))["sizes"][0].clone()
    };
    let mangan = |keys: Value| find(&keys["limits"], "name", "mangan")["payments"].clone();
    assert_eq!(mangan(keys(ANA, false)), json!([12000]));
    assert_eq!(mangan(keys(BEN, false)), json!([8000]));
    assert_eq!(mangan(keys(BEN, true)), json!([2000, 4000]));

    let ron = keys(BEN, false);
    assert_eq!(each(&ron["grid"][0], "size"), "1 30 1 40 1 50 1 60 1 70");
    assert_eq!(items(&ron["grid"][0]).len(), items(&ron["fu"]).len());
    assert_eq!(
        each(&ron["limits"], "takes_pao"),
        "false false false false true"
    );
}

#[test]
fn a_correction_tells_of_the_later_hand_that_it_makes_impossible() {
    let corrected_to = |size| {
        let choices = json!({ "wins": [{ "winner": BEN, "size": size }], "discarder": CY });
        let request = with(
            request(game("tenhou", &[]), choices),
            json!({ "later_hands": ["draw"] }),
        );
        value(table::draft, request)["settled"]["obstacle"].clone()
    };
    assert_eq!(corrected_to("mangan"), Value::Null);
    assert_eq!(corrected_to("yakuman")["number"], 2);
}

#[test]
fn an_impossible_hand_is_a_fault() {
    let win = json!([{ "winner": BEN, "size": "1 30" }]);
    assert_says(
        &first_hand(json!({ "wins": win, "discarder": 7 }))["fault"],
        "no player 8",
    );
    assert_says(
        &first_hand(json!({ "wins": win, "discarder": BEN }))["fault"],
        "Ben",
    );
    let too_late = request(
        game("tenhou", &["2 ron 1 yakuman"]),
        json!({ "kind": "draw" }),
    );
    assert_says(
        &fault(table::draft, too_late),
        "the game is over before this hand",
    );
}

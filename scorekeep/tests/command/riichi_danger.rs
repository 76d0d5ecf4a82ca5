//! `riichi danger`, and the danger in `discard` and `odds`.

use serde_json::{Value, json};

use crate::{assert_fits_a_terminal, assert_refuses, run};

const HAND: &str = "2367m13458p22679s";

#[track_caller]
fn answer(arguments: &str, input: impl ToString) -> Value {
    let ran = run(&format!("riichi {arguments} --json"), input.to_string());
    serde_json::from_str(&ran.output).unwrap_or_else(|_| panic!("{}", ran.errors))
}

#[test]
fn a_request_gives_one_player_as_text_and_several_as_a_list() {
    let one = answer("danger --against 9m1z4p --passed 9s", HAND);
    assert_eq!(
        one["tiles"][1],
        json!({"tile": "9s", "danger": 0.0, "why": "passed"})
    );
    for against in [
        json!("9m1z4p"),
        json!(["9m1z4p"]),
        json!([["9m", "E", "4p"]]),
    ] {
        let request = json!({"hand": HAND, "against": against, "passed": "9s"});
        assert_eq!(answer("danger", request), one);
    }

    let two = answer(
        "danger --against 4p --against 9s --passed= --passed 4p",
        HAND,
    );
    let each = json!([{"danger": 0.0, "why": "river"}, {"danger": 0.0, "why": "passed"}]);
    assert_eq!(two["tiles"][0]["against"], each);
    let request = json!({"hand": HAND, "against": ["4p", "9s"], "passed": ["", "4p"]});
    assert_eq!(answer("danger --against 1z", request), two);
}

#[test]
fn discards_and_odds_gain_the_danger_and_keep_their_order() {
    let danger = answer("danger --against 9m1z4p8s5m", HAND);
    for question in ["discard", "odds --detours 0 --draws 3"] {
        let mut against = answer(&format!("{question} --against 9m1z4p8s5m"), HAND);
        for discard in against["discards"].as_array_mut().unwrap() {
            let mut take = |field| discard.as_object_mut().unwrap().remove(field).unwrap();
            let (chance, why) = (take("danger"), take("why"));
            let risk = json!({"tile": discard["tile"], "danger": chance, "why": why});
            assert!(danger["tiles"].as_array().unwrap().contains(&risk));
        }
        assert_eq!(
            against,
            answer(&format!("{question} --seen 9m1z4p8s5m"), HAND)
        );
        let line = run(&format!("riichi {question} --against 1p"), HAND).output;
        assert!(line.contains(", danger 0%)"), "{line}");
        let line = run(&format!("riichi {question} --against 2s"), HAND).output;
        assert!(line.ends_with(". Safest: 2s, at 0%.\n"), "{line}");
    }
}

#[test]
fn an_option_that_cannot_be_used_is_wrong_usage() {
    for (arguments, words) in [
        ("danger 22s", "--against"),
        ("danger 22s --against 1x", "--against"),
        ("danger 22s --passed 1z", "--against"),
        (
            "danger 22s --against 1z --against 2z --passed 3z",
            "--passed",
        ),
        ("danger 22s --against 1z --riichi", "--riichi"),
        ("danger 22s --against 1z --seat east", "--seat"),
        ("danger 22s --against 1z --draws 3", "--draws"),
        ("discard 22s --passed 1z", "--against"),
        ("waits 2s --against 1z", "--against"),
    ] {
        let ran = run(&format!("riichi {arguments}"), "");
        assert!(
            ran.status == 2 && ran.errors.contains(words),
            "{arguments}: {ran:?}"
        );
    }
}

#[test]
fn a_record_needs_a_player_in_riichi_and_a_question_that_takes_one() {
    assert_refuses("riichi danger", HAND, "", &["line 1", "against"]);
    let request = json!({"hand": "2s", "against": "1z"}).to_string();
    for question in ["riichi", "riichi waits"] {
        assert_refuses(question, &request, "", &["`against`", "choosing a discard"]);
    }
}

#[test]
fn the_working_fits_a_terminal() {
    let rivers = "--against 9m1z4p8s5m --against 2z1m --against 9p --seen 777p8888m";
    for question in ["danger", "discard", "odds --detours 0 --draws 3"] {
        assert_fits_a_terminal(&format!("riichi {question} --explain {rivers}"), HAND);
        let many_safe = format!("riichi {question} --explain --against 2367m13458p");
        assert_fits_a_terminal(&many_safe, HAND);
    }
}

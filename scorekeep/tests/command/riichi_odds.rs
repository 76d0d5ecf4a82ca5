//! `riichi odds`, and what requests and pasted hands bring to every riichi command.

use serde_json::{Value, json};

use crate::{assert_answers, assert_fits_a_terminal, assert_refuses, run};

const READY: &str = "234567m22345p67s";

fn answers(arguments: &str, requests: &[Value]) -> Vec<Value> {
    let lines: String = requests
        .iter()
        .map(|request| format!("{request}\n"))
        .collect();
    let output = run(&format!("{arguments} --json --keep-going"), lines).output;
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_request_replaces_the_options_of_the_odds() {
    let requests = [
        json!({"hand": READY}),
        json!({"hand": READY, "draws": 2, "detours": 2, "seen": ""}),
    ];
    let [by_options, by_request] =
        &answers("riichi odds --draws 1 --detours 0 --seen 88s", &requests)[..]
    else {
        panic!("each request has an answer");
    };
    assert_eq!(
        [
            &by_options["draws"],
            &by_options["detours"],
            &by_options["left"]
        ],
        [1, 0, 6]
    );
    assert!((by_options["win"].as_f64().unwrap() - 6.0 / 121.0).abs() < 1e-15);
    assert_eq!(
        [
            &by_request["draws"],
            &by_request["detours"],
            &by_request["left"]
        ],
        [2, 2, 8]
    );
}

#[test]
fn a_bad_request_for_odds_has_its_code() {
    for (command, field, value, code) in [
        ("odds", "detours", json!(3), "too_far"),
        ("odds", "detours", json!(-1), "illegal"),
        ("odds", "draws", json!(0), "illegal"),
        ("odds", "draws", json!(19), "illegal"),
        ("odds", "draws", json!(300), "illegal"),
        ("odds", "draws", json!("9"), "syntax"),
        ("odds", "flags", json!(["riichi"]), "syntax"),
        ("waits", "draws", json!(9), "syntax"),
        ("", "detours", json!(0), "syntax"),
    ] {
        let answer = &answers(
            &format!("riichi {command}"),
            &[json!({"hand": READY, field: value})],
        )[0];
        assert_eq!(answer["error"]["code"], code, "{command} {field}");
    }
    assert_refuses(
        "riichi odds 147m258p369s12345z",
        "",
        "",
        &["6 from ready", "`riichi discard`"],
    );
    for arguments in [
        "odds --riichi",
        "odds --draws 0",
        "odds --draws 28",
        "waits --draws 3",
    ] {
        assert_eq!(
            run(&format!("riichi {arguments} {READY}"), "").status,
            2,
            "{arguments}"
        );
    }
}

#[test]
fn the_odds_are_explained_for_any_hand() {
    for (hand, words) in [
        (READY, "declares riichi and plays for"),
        ("234567m22345p678s", "complete"),
        ("123m456p78s11z (789p) --detours 0", "can't win with a yaku"),
        ("1378m2457p34468s3z --draws 2", "can't be ready in 2 draws"),
        ("19m119p1789s12356z --draws 18", "kokushi"),
        (
            "119m2340p66789s44z --rules tenhou-3p --draws 27 --kita 1",
            "Nobody else wins",
        ),
    ] {
        let arguments = format!("riichi odds {hand} --explain");
        assert_fits_a_terminal(&arguments, "");
        let output = run(&arguments, "").output.replace('\n', " ");
        assert!(output.contains(words), "{output}");
    }
}

#[test]
fn an_id_comes_back_in_the_answer_or_the_error() {
    for command in [
        "riichi --win 8s",
        "riichi shanten",
        "riichi waits",
        "riichi discard",
        "riichi odds",
    ] {
        let requests = [
            json!({"id": 7, "hand": READY}),
            json!({"id": null, "hand": "1x"}),
            json!({"hand": READY}),
            json!({"a_stray": 1, "id": {"table": ["é", 2.5]}}),
        ];
        let answers = answers(command, &requests);
        assert!(
            answers
                .iter()
                .map(|each| each.get("id"))
                .eq(requests.iter().map(|each| each.get("id"))),
            "{command}"
        );
    }
    let request = r#"{"id": 123456789012345678901234567890, "hand": "11z"}"#;
    assert!(
        run("riichi shanten --json", request)
            .output
            .starts_with(r#"{"id":123456789012345678901234567890,"#)
    );
    assert_answers("riichi shanten", request, "-1\n");
}

#[test]
fn tiles_in_a_request_may_be_lists() {
    let requests = [
        json!({"hand": ["4s", "5sr", "P", "P"], "dora": ["3s"], "seen": [], "river": ["6s", "E"]}),
        json!({"hand": "40s55z", "dora": "3s", "river": "6s1z"}),
        json!({"hand": ["1", "P"]}),
        json!({"hand": ["1m", "", "1m"]}),
        json!({"hand": [1, 2]}),
        json!({"hand": ["1m", "(124p)"]}),
    ];
    let answers = answers("riichi waits", &requests);
    assert_eq!((&answers[0], &answers[0]["left"]), (&answers[1], &json!(6)));
    assert!(
        answers[2..]
            .iter()
            .map(|each| &each["error"]["code"])
            .eq(["syntax", "syntax", "syntax", "illegal"])
    );
}

#[test]
fn a_comment_of_tiles_gets_a_note() {
    for (arguments, line, has_note) in [
        ("riichi", "234567m22345p678s # 444m", true),
        ("riichi", "234567m22345p678s ＃(444m)", true),
        ("riichi", "234567m22345p678s # hand 4 m", false),
        ("riichi", "234567m22p678s #345p", true),
        ("riichi waits", r#"{"hand": "23m456p789s11z # 444m"}"#, true),
        ("riichi waits", "23m456p789s11z #", false),
    ] {
        let errors = run(arguments, format!("{line}\n")).errors;
        assert_eq!(errors.contains("starts a comment"), has_note, "{line}");
    }
}

#[test]
fn a_limit_is_priced_by_its_name() {
    let rest = "(ron, south seat, east round)\n";
    assert_answers(
        "riichi points Haneman",
        "",
        &format!("12000 points, haneman {rest}"),
    );
    let shared = "64000 points (discarder 32000, liable 32000), 2x yakuman";
    assert_answers(
        "riichi points 2x yakuman --pao",
        "",
        &format!("{shared} {rest}"),
    );
    assert_refuses("riichi points mangan --pao", "", "", &["pao"]);
    assert_eq!(run("riichi points mangan 30", "").status, 2);
}

#[test]
fn the_line_of_discards_has_points_and_marks_dora() {
    let line = "0 shanten: 9s (dora) for 58s (7 left, ron 2000 to 3900, tsumo 2700 to 5200); 6s for 8s (3 left, tsumo 2000, no yaku by ron)\n";
    assert_answers("riichi discard 234567m22345p679s --dora 8s", "", line);
}

#[test]
fn a_discard_that_leaves_furiten_is_marked() {
    let asked = "riichi odds 2345m123789p5678s --river 2m --seen 58s --detours 0";
    let line = run(asked, "").output;
    assert!(
        line.contains("5s (furiten)") && line.contains("8s (furiten)"),
        "{line}"
    );
    assert_eq!(line.matches("furiten").count(), 2, "{line}");
    let json = run(&format!("{asked} --json"), "").output;
    let counts = [true, false].map(|is| json.matches(&format!(r#""furiten":{is}"#)).count());
    assert_eq!(counts, [2, 2]);
    // The discard itself is one of the waits, and no river is needed to tell.
    assert!(
        run("riichi odds 234567m22345p678s --detours 0", "")
            .output
            .contains("8s (furiten)")
    );
}

#[test]
fn an_open_hand_without_a_yaku_is_told_that_the_odds_make_no_call() {
    for (hand, is_told) in [
        ("2356m44p55z19s(789p)", true),
        ("234m44p55z567s(789p)", false),
        ("234m44p12s567s(789p)", true),
        ("2356m44p555z9s(789p)", false),
        ("2356m44p2468s(678p)", false),
        ("1235p44p55z12z(789p)", false),
        ("2356m44789p55z19s", false),
    ] {
        let ran = run(&format!("riichi odds {hand} --detours 0"), "");
        assert_eq!(
            (ran.status, ran.errors.contains("no call")),
            (0, is_told),
            "{hand}"
        );
    }
}

use std::io::Write;

use crate::{Ran, assert_answers, assert_fits_a_terminal, assert_refuses, command, run, wait_for};

const HAND: &str = "234567m22345p678s";

fn points(ran: Ran) -> Vec<String> {
    ran.output
        .lines()
        .map(|line| line.split(' ').next().unwrap().into())
        .collect()
}

#[test]
fn options_are_defaults_that_a_request_replaces() {
    let fields = [
        "",
        r#", "flags": []"#,
        r#", "dora": "", "seat": "E""#,
        r#", "rules": "m-league", "honba": null"#,
    ];
    let requests: String = fields
        .map(|fields| format!("{{\"hand\": \"{HAND}\"{fields}}} # a remark\n"))
        .concat();
    let ran = run("riichi --riichi --dora 1m", format!("{HAND}\n{requests}"));
    assert_eq!(points(ran), ["7700", "7700", "3900", "5800", "8000"]);
}

#[test]
fn each_yaku_from_the_play_is_an_option() {
    for (options, id) in [("--chankan", "chankan"), ("--tsumo --chiihou", "chiihou")] {
        let ran = run(&format!("riichi {HAND} {options} --json"), "");
        assert!(ran.output.contains(&format!(r#""id":"{id}""#)), "{ran:?}");
    }
}

#[test]
fn a_bad_request_has_its_code() {
    for (fields, code) in [
        (r#""tsumi": true"#, "syntax"),
        (r#""tsumo": "yes""#, "syntax"),
        (r#""flags": ["reach"]"#, "syntax"),
        (r#""rules": "club.toml""#, "syntax"),
        (r#""seat": "up""#, "syntax"),
        (r#""pao": false} {"#, "syntax"),
        (r#""honba": 100"#, "illegal"),
        (r#""sticks": 256"#, "illegal"),
        (r#""kita": -1"#, "illegal"),
    ] {
        let ran = run(
            "riichi --json",
            format!("{{\"hand\": \"{HAND}\", {fields}}}"),
        );
        assert!(
            ran.status == 1
                && ran
                    .output
                    .starts_with(&format!(r#"{{"error":{{"code":"{code}""#)),
            "{fields}: {ran:?}"
        );
    }
}

#[test]
fn options_that_cannot_be_read_are_wrong_usage() {
    for options in [
        "--honba 100",
        "--kita 5",
        "--seat up",
        "--dora 1",
        "--win 12m",
        "--rules club",
        "--rules no.toml",
    ] {
        assert_eq!(
            run(&format!("riichi {HAND} {options}"), "").status,
            2,
            "{options}"
        );
    }
    assert_refuses(
        &format!("riichi {HAND} --dora 123z --dora 456z"),
        "",
        "",
        &["6 indicators"],
    );
}

#[test]
fn a_rules_file_changes_a_preset_however_it_is_saved() {
    let under = |contents: &[u8]| {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(contents).unwrap();
        wait_for(
            command("riichi points 4 30 --rules")
                .arg(file.path())
                .spawn()
                .unwrap(),
        )
    };
    let text = run("riichi rules", "")
        .output
        .replace("round_up_mangan = false", "round_up_mangan = true");
    let utf16: Vec<u8> = format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for contents in [
        text.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace(' ', "\u{A0}").into(),
        utf16,
    ] {
        assert_eq!(points(under(&contents)), ["8000"]);
    }
    for (contents, words) in [
        ("base = 'tenhou'\nkiriage = true", "line 2"),
        ("", "base"),
        (&"#".repeat(70_000), "64 KiB"),
    ] {
        let ran = under(contents.as_bytes());
        assert!(ran.status == 2 && ran.errors.contains(words), "{ran:?}");
    }
}

#[test]
fn points_take_the_same_options() {
    assert_answers(
        "riichi --seat east points 5 --tsumo --honba 1 --sticks 1 --rules tenhou-3p",
        "",
        "9200 points (each non-dealer 4100), mangan (tsumo, east seat, east round)\n",
    );
    assert_refuses("riichi points 3 35", "", "", &["3 han and 35 fu"]);
    assert_refuses("riichi points 3", "", "", &["give the fu"]);
    for (size, note) in [("3 30 --dora 1m", "add nothing"), ("30", "for the han")] {
        let errors = run(&format!("riichi points {size}"), "").errors;
        assert!(errors.contains(note), "{errors}");
    }
}

#[test]
fn every_kind_of_hand_is_drawn_within_the_screen() {
    let hands = "[1111z] [2222z] (3333z) (4444z) 55z\n[1111m] [2222p] (3333s) 406s 55z\n11223344556677p\n119m19p19s1234567z\n11122233344s222z";
    assert_fits_a_terminal(
        "riichi --explain --tsumo --haitei --honba 99 --sticks 99 --dora 9p --ura 8s",
        hands,
    );
    assert_fits_a_terminal(
        "riichi --explain --renhou --rules wrc-2025",
        "123m456p789s222s11z",
    );
    assert_fits_a_terminal("riichi points 3 110 --tsumo --honba 10 --explain", "");
}

#[test]
fn looking_ahead_takes_requests_and_the_tiles_in_sight() {
    let input =
        "234567m22345p67s\n{\"hand\": \"123567m99p234s79s\", \"river\": \"8s\", \"dora\": \"\"}\n";
    let answers = "0 shanten, 5 left: 5s×2 (ron 2000, tsumo 2700; 1 red: ron 3900, tsumo 5200), 8s×3 (ron 2000, tsumo 2700)\n\
                   0 shanten, 3 left, furiten: 8s×3 (tsumo 1100 only)\n";
    assert_answers("riichi waits --seen 55s --dora 8s", input, answers);
    assert_answers("riichi shanten", "123456789m1111p\n11z\n", "1\n-1\n");
    assert_refuses(
        "riichi waits 234567m22345p67s --seen 222p",
        "",
        "",
        &["a fifth 2p in sight"],
    );
}

#[test]
fn a_hand_of_another_size_names_the_command_that_fits() {
    assert_refuses(
        "riichi waits 234567m22345p678s",
        "",
        "",
        &["14 closed tiles", "`riichi discard`"],
    );
    assert_refuses(
        "riichi discard 234567m22345p67s",
        "",
        "",
        &["13 closed tiles", "`riichi waits`"],
    );
    assert_refuses(
        "riichi 234567m22345p67s",
        "",
        "",
        &["13 tiles", "`riichi waits`"],
    );
}

#[test]
fn hands_in_play_are_drawn_within_the_screen() {
    let hands = [
        "147m258p369s1234z",
        "1133m5577p22s134z",
        "19m19p19s1234567z",
        "1p [1111m] (2222m) (3333m) (4444m)",
        "1112345678999p",
    ];
    let drawn = hands.map(|hand| format!("{hand} 5z"));
    assert_fits_a_terminal("riichi waits --explain --river 9s", &hands.join("\n"));
    assert_fits_a_terminal("riichi discard --explain", &drawn.join("\n"));
    assert_fits_a_terminal("riichi shanten --explain", &drawn.join("\n"));
}

#[test]
fn a_wait_in_furiten_has_no_points_by_ron() {
    for asked in ["waits 234567m22345p67s", "discard 234567m22345p67s1z"] {
        for mode in ["", "--explain"] {
            let output = run(&format!("riichi {asked} --river 5s {mode}"), "").output;
            assert!(
                output.contains("tsumo 2700") && !output.contains("ron "),
                "{output}"
            );
        }
    }
}

#[test]
fn of_two_equal_discards_the_dora_is_kept() {
    let line = run("riichi discard 2345m123789p5678s --dora 1m", "").output;
    assert!(line.starts_with("0 shanten: 5m for"), "{line}");
    assert!(
        line.rsplit("; ").next().unwrap().starts_with("2m (dora)"),
        "{line}"
    );
}

//! Every command turns bytes into text in the same way.

use crate::run;

/// `players 前田, 村田, 佐々木, さくら` in Shift_JIS.
const PLAYERS: &[u8] =
    b"players \x91\x4F\x93\x63, \x91\xBA\x93\x63, \x8D\xB2\x81\x58\x96\xD8, \x82\xB3\x82\xAD\x82\xE7\n";

#[test]
fn a_guess_is_named_once_with_the_option_that_settles_it() {
    let ran = run("riichi table --json", PLAYERS.repeat(2));
    assert_eq!(ran.output.matches(r#""name":"佐々木""#).count(), 2);
    assert_eq!(ran.errors.lines().count(), 1, "{}", ran.errors);
    assert!(ran.errors.contains("Shift_JIS") && ran.errors.contains("--encoding"));
}

#[test]
fn a_declared_encoding_gets_no_note() {
    let ran = run("riichi table --json --encoding shift_jis", PLAYERS);
    assert!(
        ran.output.contains("さくら") && ran.errors.is_empty(),
        "{ran:?}"
    );

    let ran = run("mahjong --encoding utf-16be", b"\x002".repeat(14));
    assert!(ran.errors.contains("22222222222222"), "{ran:?}");
}

//! Rules files as users keep them. Never change a sample in `tests/stored`.

use crate::run;

const HAND: &str = "234567m22345p678s";

#[test]
fn a_file_of_the_first_release_opens_whole() {
    let printed = run("riichi rules tests/stored/club.toml", "").output;
    for line in include_str!("../stored/club.toml").lines() {
        assert!(printed.contains(&format!("{line} ")), "{line}: {printed}");
    }
}

#[test]
fn a_file_that_is_not_utf_8_opens_with_a_note() {
    let rules = "--rules tests/stored/windows-1252.toml";
    let ran = run(&format!("riichi {HAND} --riichi --dora 1m {rules}"), "");
    assert!(ran.output.starts_with("8000 points"), "{ran:?}");
    assert!(ran.errors.contains("windows-1252"), "{ran:?}");
}

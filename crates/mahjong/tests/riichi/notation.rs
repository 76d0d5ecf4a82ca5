use scorekeep_mahjong::riichi::{Hand, Indicators, Wind};
use scorekeep_mahjong::{Code, Tile};

use crate::{score, yaku_of};

#[test]
fn pasted_hands_are_read() {
    for (pasted, ours) in [
        ("2m3m4m5mr6m7m2p2p3p4p5p6s7s8s", "234067m22345p678s"),
        ("5mr5p5pr5s5sr", "0m50p50s"),
        ("2345mr6m", "23406m"),
        ("E S W N P F C 1m", "1234567z1m"),
        ("123P 456 S PP", "123p456s55z"),
        ("1p2p3pPPP (SSS) 4sS", "123p555z4s2z (222z)"),
        ("東南西北白發中発", "12345676z"),
        ("34赤5m 赤５ｐ5p", "340m05p"),
        (
            "https://tenhou.net/2/?q=245568m245568p77s",
            "245568m245568p77s",
        ),
        (" tenhou.net/2/?p=240m77s", "240m77s"),
        ("234567m22345p78s + 6s", "234567m22345p786s"),
        ("234567m22p46s (345p) ＋5sr", "234567m22p460s (345p)"),
        ("234567m22p78s+6s (345p) # a + b", "234567m22p786s (345p)"),
    ] {
        assert_eq!(
            pasted.parse::<Hand>(),
            Ok(ours.parse().unwrap()),
            "{pasted}"
        );
    }
    assert_eq!("C 5sr".parse::<Indicators>(), "7z0s".parse());
    assert_eq!("北".parse::<Tile>(), "4z".parse());
}

#[test]
fn other_notations_are_shown_ours() {
    for (text, at_fault, ours) in [
        ("234r5m67m", "r", "0m"),
        ("r5m5m", "r", "0m"),
        ("345mr5p", "r", "0m"),
        ("4mr4m", "r", "0m"),
        ("5m r", "r", "0m"),
        ("赤4m4m", "赤", "0m"),
        ("m123p11", "m", "123m"),
        ("11m345po", "o", "(345p)"),
        ("11m eee", "e", "1234z"),
        ("123E", "123", "123m"),
        ("11m + 123p", "+", "+ 6s"),
        ("1m +", "+", "+ 6s"),
        ("123m + 1p + 1p", "+", "+ 8s"),
    ] {
        let error = text.parse::<Hand>().unwrap_err();
        assert_eq!(
            (error.code(), &text[error.span().unwrap()]),
            (Code::Syntax, at_fault),
            "{text}"
        );
        assert!(error.help().unwrap().contains(ours), "{text}");
    }
}

#[test]
fn a_wind_may_be_its_tile() {
    for (text, wind) in [
        ("1z", Some(Wind::East)),
        ("南", Some(Wind::South)),
        ("🀂", Some(Wind::West)),
        ("N", Some(Wind::North)),
        ("5z", None),
        ("1m", None),
        ("12z", None),
    ] {
        assert_eq!(text.parse().ok(), wind, "{text}");
    }
}

#[test]
fn chiihou_is_on_the_tile_that_is_named() {
    for (situation, yaku) in [
        ("chiihou win=1z", "chiihou 1, kokushi 1"),
        ("chiihou win=7z", "chiihou 1, kokushi_juusanmen 2"),
        ("chiihou", "chiihou 1, kokushi_juusanmen 2"),
        ("tenhou seat=e win=1z", "tenhou 1, kokushi_juusanmen 2"),
    ] {
        let score = score(&format!(
            "19m19p19s23456771z | tsumo rules=majsoul {situation}"
        ));
        assert_eq!(yaku_of(&score), yaku, "{situation}");
    }
}

use scorekeep_mahjong::riichi::{Rules, Size};

use crate::{listed, read};

fn payments(size: &str, situation: &str) -> String {
    let (_, situation, _, rules) = read(&Rules::TENHOU, &format!("11z | {situation}")).unwrap();
    let value = size
        .parse()
        .and_then(|size: Size| size.value(&situation, &rules));
    match value {
        Ok(value) => listed(
            value
                .payments()
                .map(|each| (each.payer().id(), each.points())),
        ),
        Err(error) => error.code().as_str().into(),
    }
}

#[test]
fn a_size_is_han_and_fu_or_a_limit() {
    for (size, situation, expected) in [
        ("3 30", "", "ron 3900"),
        ("３han ３０fu", "", "ron 3900"),
        ("6", "seat=e", "ron 18000"),
        ("Mangan", "tsumo honba=1", "dealer 4100, non_dealer 2100"),
        ("haneman", "", "ron 12000"),
        ("baiman", "", "ron 16000"),
        ("sanbaiman", "", "ron 24000"),
        ("yakuman", "pao rules=m-league", "ron 16000, liable 16000"),
        ("2x yakuman", "tsumo pao", "liable 64000"),
        ("2x yakuman", "rules=ema-2025", "illegal"),
        ("0x yakuman", "", "illegal"),
        ("mangan", "pao", "illegal"),
        ("13", "pao", "illegal"),
        ("1 20", "", "illegal"),
        ("2x mangan", "", "syntax"),
        ("3 -30", "", "syntax"),
        ("", "", "syntax"),
    ] {
        assert_eq!(payments(size, situation), expected, "{size} | {situation}");
    }
}

#[test]
fn a_size_prints_as_it_is_read() {
    for text in ["3 30", "6", "baiman", "yakuman", "3x yakuman"] {
        assert_eq!(text.parse::<Size>().unwrap().to_string(), text);
    }
}

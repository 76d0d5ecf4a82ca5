use scorekeep_mahjong::riichi::{PaoCovers, Renhou, Rules};

use crate::{payments_of, try_under};

/// A change to Tenhou's rules, as code and as a line of a file; a win; its payments before and after.
type Case = (
    fn(&mut Rules),
    &'static str,
    &'static str,
    &'static str,
    &'static str,
);

#[rustfmt::skip]
const OPTIONS: [Case; 11] = [
    (|rules| rules.red_fives = [0, 2, 0], "red_fives = [0, 2, 0]", "406p 406p 11s 555z (123m)", "illegal", "ron 3900"),
    (|rules| rules.round_up_mangan = true, "round_up_mangan = true", "234567m 22345p 678s | riichi dora=1m", "ron 7700", "ron 8000"),
    (|rules| rules.counted_yakuman = false, "counted_yakuman = false", "22334455667788p | riichi ippatsu", "ron 32000", "ron 24000"),
    (|rules| rules.double_yakuman = true, "double_yakuman = true", "1112345678999m 5m", "ron 32000", "ron 64000"),
    (|rules| rules.yakuman_add_up = false, "yakuman_add_up = false", "11z 222z (555z) (666z) (777z)", "ron 64000", "ron 32000"),
    (|rules| rules.double_wind_fu = 2, "double_wind_fu = 2", "111m 11z 456p 789s 234s | riichi seat=e", "ron 2400", "ron 2000"),
    (|rules| rules.renhou = Renhou::Mangan, "renhou = 'mangan'", "123m 456p 789s 222s 11z | renhou dora=1s", "no_yaku", "ron 8000"),
    (|rules| rules.pao_for_four_kans = true, "pao_for_four_kans = true", "11z (1111m) (2222p) (3333s) (9999s) | pao", "illegal", "ron 16000, liable 16000"),
    (|rules| rules.pao_covers = PaoCovers::Yakuman, "pao_covers = 'yakuman'", "11z 222z (555z) (666z) (777z) | pao", "ron 32000, liable 32000", "ron 48000, liable 16000"),
    (|rules| rules.open_tanyao = false, "open_tanyao = false", "234m 456p 678s 22p (888m)", "ron 1000", "no_yaku"),
    (|rules| rules.honba_points = 1500, "honba_points = 1500", "234m 456p 678s 22p (888m) | tsumo honba=1", "dealer 600, non_dealer 400", "dealer 1000, non_dealer 800"),
];

fn changed(change: fn(&mut Rules)) -> Rules {
    let mut rules = Rules::TENHOU;
    change(&mut rules);
    rules
}

#[test]
fn each_option_changes_a_score() {
    for (change, _, win, before, after) in OPTIONS {
        let outcome = |rules| {
            try_under(&rules, win).map_or_else(
                |error| error.code().as_str().into(),
                |score| payments_of(&score),
            )
        };
        assert_eq!(
            [outcome(Rules::TENHOU), outcome(changed(change))],
            [before, after],
            "{win}"
        );
    }
}

#[cfg(feature = "toml")]
mod files {
    use super::*;

    #[test]
    fn each_option_is_a_key() {
        for (change, line, ..) in OPTIONS {
            assert_eq!(
                Rules::from_toml(&format!("base = 'tenhou'\n{line}")),
                Ok(changed(change))
            );
        }
    }

    #[test]
    fn printed_rules_read_back() {
        let presets = Rules::PRESETS.iter().map(|&(_, rules)| rules);
        for rules in presets.chain(OPTIONS.map(|(change, ..)| changed(change))) {
            assert_eq!(Rules::from_toml(&rules.to_toml()), Ok(rules));
        }
    }

    /// Users keep such files, so this one must read the same in every release.
    #[test]
    fn format_1_is_read() {
        // It has no `pao_honba`, so that is its base's.
        let mut expected = Rules::EMA_2025;
        expected.pao_honba = Rules::MAJSOUL.pao_honba;
        assert_eq!(
            Rules::from_toml(include_str!("format-1.toml")),
            Ok(expected)
        );
    }

    #[test]
    fn text_may_come_from_any_editor() {
        let clean = Rules::from_toml("base = 'majsoul'\nred_fives = [1, 2, 1]").unwrap();
        for text in [
            "\u{FEFF}base = “majsoul”\r\nred_fives\u{A0}= [1, 2, 1]\r\n",
            "base　＝　'majsoul' # ours\rred_fives = ［１、２、１］\r",
        ] {
            assert_eq!(Rules::from_toml(text).as_ref(), Ok(&clean), "{text:?}");
        }
    }

    #[test]
    fn a_fault_names_its_line_and_key() {
        for (lines, expected) in [
            ("open_tanyao = no", "line 2: `open_tanyao` is true or false"),
            ("\r\rrenhou = mangan", "line 4: `renhou` is"),
            ("red_fives = 1, 1, 1", "line 2: `red_fives` is three"),
            ("honba_points =", "line 2: `honba_points` is a number"),
            ("open_tanyao: true", "line 2: `open_tanyao`: "),
            ("base = 'majsoul'", "line 2: `base`: duplicate"),
            ("kuitan = no", "line 2: `kuitan` is not a key"),
        ] {
            let error = Rules::from_toml(&format!("base = 'tenhou'\n{lines}")).unwrap_err();
            assert!(error.to_string().starts_with(expected), "{error}");
        }
    }

    #[test]
    fn a_fault_is_placed() {
        for (line, at_fault) in [
            ("kiriage = true", "kiriage"),
            ("open_tanyao = 'yes'", "'yes'"),
            ("red_fives = [1, 5, 1]", "[1, 5, 1]"),
            ("red_fives = [1, 1]", "[1, 1]"),
            ("double_wind_fu = 3", "3"),
            ("renhou = 'yakuman'", "'yakuman'"),
            ("renhou　＝ “yakuman”", "“yakuman”"),
            ("# 赤\r\nhonba_points\u{A0}= １００\r\n", "１００"),
            ("honba_points = 100", "100"),
            ("format = 2\nnew_key = 1", "2"),
        ] {
            let text = format!("base = 'tenhou'\n{line}");
            assert_eq!(
                &text[Rules::from_toml(&text).unwrap_err().span().unwrap()],
                at_fault
            );
        }
        assert!(
            Rules::from_toml("open_tanyao = true")
                .unwrap_err()
                .to_string()
                .contains("base")
        );
    }
}

use scorekeep_mahjong::riichi::PaoHonba;
use scorekeep_mahjong::riichi::table::Game;

use crate::{last_deltas, play};

#[test]
fn the_last_hand_pays_what_the_rules_say() {
    #[rustfmt::skip]
    let cases: [(&str, &str, &[i64]); 24] = [
        ("tenhou", "riichi Ben, Dee; Ben ron Ana 3 30", &[-3900, 4900, 0, -1000]),
        ("tenhou", "Ana tsumo 3 30", &[6000, -2000, -2000, -2000]),
        ("tenhou", "2 draws | Ana tsumo 1 30", &[1700, -500, -700, -500]),
        ("tenhou", "draw Ben", &[-1000, 3000, -1000, -1000]),
        ("tenhou", "riichi Cy; draw Cy, Ana", &[1500, -1500, 500, -1500]),
        ("tenhou", "draw Ana, Ben, Cy", &[1000, 1000, 1000, -3000]),
        ("tenhou", "draw Ana, Ben, Cy, Dee", &[0, 0, 0, 0]),
        ("tenhou", "riichi Ben; abort", &[0, -1000, 0, 0]),
        ("tenhou", "draw Ana | nagashi Ana, Ben; draw Cy", &[8000, 4000, -6000, -6000]),
        // The nearest winner takes the honba and every stick, in whichever order they are written.
        ("tenhou", "riichi Ana; draw Ana | riichi Ben; Ben ron Cy 1 30; Dee ron Cy 2 30", &[0, 0, -3300, 4300]),
        ("ema-2025", "riichi Ana; draw Ana | riichi Ben; Ben ron Cy 1 30; Dee ron Cy 2 30", &[0, 1300, -3600, 3300]),
        ("tenhou", "draw Ana | Ben ron Cy yakuman pao Dee", &[0, 32300, -16000, -16300]),
        ("tenhou", "Ben ron Cy yakuman pao Cy", &[0, 32000, -32000, 0]),
        ("tenhou", "Ana tsumo yakuman pao Cy", &[48000, 0, -48000, 0]),
        ("majsoul", "Ben tsumo 11z 222z (555z) (666z) (777z) pao Dee", &[-16000, 64000, -8000, -40000]),
        ("tenhou", "riichi Ben; chombo Cy", &[0, 0, 0, 0]),
        ("tenhou chombo = 'mangan'", "draw Ana | riichi Ben; chombo Cy", &[4000, 2000, -8000, 2000]),
        ("tenhou chombo = 'mangan'", "chombo Ana", &[-12000, 4000, 4000, 4000]),
        ("tenhou-3p", "draw Ben", &[-1000, 2000, -1000]),
        ("tenhou-3p", "draw | Cy tsumo mangan", &[-2100, -4100, 6200]),
        // The table supplies riichi, the tsumo, and the winds: Ben is east in E2 and north in S3.
        ("tenhou", "riichi Dee; Dee tsumo 234567m22345p678s --dora 1m", &[-4000, -2000, -2000, 8000]),
        ("tenhou", "Dee ron Cy 1 30 | Ben ron Ana 234567m22p678s (111z)", &[-2900, 2900, 0, 0]),
        ("tenhou", "6 draws | Ben ron Ana 234567m22p (222z) (444z)", &[-3800, 3800, 0, 0]),
        ("tenhou", "riichi Ben; Ben ron Ana 234567m22345p678s --double-riichi", &[-7700, 7700, 0, 0]),
    ];
    for (rules, hands, deltas) in cases {
        assert_eq!(last_deltas(&play(rules, hands)), deltas, "{rules}: {hands}");
    }
}

#[test]
fn a_game_may_have_more_honba_than_a_single_hand() {
    let game = play("majsoul", &("abort | ".repeat(300) + "Ben ron Cy 1 30"));
    assert_eq!(last_deltas(&game), [0, 91_000, -91_000, 0]);
}

#[test]
fn the_discarder_may_pay_the_honba_under_pao_but_only_of_a_ron() {
    let mut rules = *play("ema-2025", "").rules();
    rules.scoring.pao_honba = PaoHonba::Discarder;
    let deltas = |win: &str| {
        let sheet = format!("players Ana, Ben, Cy, Dee\ndraw Ana\n{win} yakuman pao Dee");
        last_deltas(&Game::from_sheet(&sheet, &rules).unwrap())
    };
    assert_eq!(deltas("Ben ron Cy"), [0, 32_300, -16_300, -16_000]);
    assert_eq!(deltas("Ben tsumo"), [0, 32_300, 0, -32_300]);
}

/// Each player's place, score and result.
fn results(rules: &str, hands: &str) -> Vec<(u8, i64, f64)> {
    let standings = play(rules, hands).standings().into_iter();
    Vec::from_iter(standings.map(|each| (each.place(), each.score(), each.result())))
}

#[test]
fn results_have_uma_oka_and_chombo() {
    assert_eq!(
        results("tenhou", "chombo Cy | Ben ron Ana 3 30"),
        [
            (4, 21_100, -28.9),
            (1, 28_900, 38.9),
            (2, 25_000, -15.0),
            (3, 25_000, -15.0)
        ]
    );
    assert_eq!(
        results("m-league", "draw Ben, Cy"),
        [
            (3, 23_500, -26.5),
            (1, 26_500, 26.5),
            (1, 26_500, 26.5),
            (3, 23_500, -26.5)
        ]
    );
}

#[test]
fn the_last_sticks_count_only_at_the_end() {
    let scores = |rules, hands| Vec::from_iter(results(rules, hands).iter().map(|each| each.1));
    let hands = "7 draws | riichi Ana; draw Ana";
    assert_eq!(scores("ema-2025", hands), [33_000, 29_000, 29_000, 29_000]);
    assert_eq!(scores("wrc-2025", hands), [32_000, 29_000, 29_000, 29_000]);
    assert_eq!(scores("ema-2025", "riichi Ana; draw Ana")[0], 32_000);
}

#[test]
fn three_who_share_first_place_share_a_stick_exactly() {
    let found = results(
        "ema-2025 noten = 0",
        "6 draws | riichi Dee; draw Dee | draw",
    );
    let result = 16.0 / 3.0;
    assert_eq!(
        found,
        [
            (1, 30_334, result),
            (1, 30_333, result),
            (1, 30_333, result),
            (4, 29_000, -16.0)
        ]
    );
}

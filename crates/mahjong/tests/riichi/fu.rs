use scorekeep_mahjong::riichi::{self, Rules, Situation};

use crate::{listed, payments_of, score};

#[test]
fn each_source_of_fu() {
    for (win, total, items) in [
        ("123m 456p 789s 33z 234s | tsumo", 20, "base 20"),
        ("123m 456p 789s 33z 234s", 30, "base 20, closed_ron 10"),
        ("456p 678s 33p 234s (234m)", 30, "base 20, open_minimum 10"),
        ("456p 678s 33p 234s (234m) | tsumo", 30, "base 20, tsumo 2"),
        ("1133m 5577p 2299s 55z | tsumo", 25, "seven_pairs 25"),
        (
            "123m 456p 789s 77z 999p | riichi",
            40,
            "base 20, closed_ron 10, open_triplet 4, pair 2",
        ),
        (
            "123m 456p 789s 33z 999p | tsumo",
            30,
            "base 20, tsumo 2, closed_triplet 8",
        ),
        (
            "123m 222p 33z 12s 3s (6666z)",
            50,
            "base 20, closed_triplet 4, open_kan 16, wait 2",
        ),
        (
            "234s 11z 222z [1111p] [9999m] | seat=e round=e riichi",
            110,
            "base 20, closed_ron 10, open_triplet 4, pair 4, closed_kan 32, closed_kan 32",
        ),
    ] {
        let score = score(win);
        let found = listed(score.fu_items().map(|item| (item.source().id(), item.fu())));
        assert_eq!(
            (score.value().fu(), found.as_str()),
            (Some(total), items),
            "{win}"
        );
    }
}

#[test]
fn the_wait_is_read_for_pinfu_or_else_for_fu() {
    assert_eq!(
        score("456p 789s 33z 12345m 3m | riichi")
            .reading()
            .wait()
            .id(),
        "ryanmen"
    );
    assert_eq!(
        score("456p 999s 33z 12345m 3m | tsumo")
            .reading()
            .wait()
            .id(),
        "penchan"
    );
}

#[test]
fn the_players_table_of_payments() {
    // Han and fu; then a non-dealer's ron and tsumo, and the dealer's.
    for (han, fu, row) in [
        (1, 30, "1000 500/300 1500 500"),
        (1, 110, "3600 - 5300 -"),
        (1, 20, "- - - -"),
        (2, 20, "- 700/400 - 700"),
        (2, 25, "1600 - 2400 -"),
        (2, 35, "- - - -"),
        (3, 25, "3200 1600/800 4800 1600"),
        (3, 60, "7700 3900/2000 11600 3900"),
        (3, 70, "8000 4000/2000 12000 4000"),
        (3, 120, "- - - -"),
        (5, 20, "- 4000/2000 - 4000"),
        (6, 20, "- 6000/3000 - 6000"),
        (10, 30, "16000 8000/4000 24000 8000"),
        (11, 140, "24000 12000/6000 36000 12000"),
        (26, 30, "32000 16000/8000 48000 16000"),
        (0, 30, "- - - -"),
        (257, 30, "- - - -"),
    ] {
        let cells = [("s", false), ("s", true), ("e", false), ("e", true)].map(|(seat, tsumo)| {
            let mut situation = Situation::default();
            (situation.seat, situation.tsumo) = (seat.parse().unwrap(), tsumo);
            riichi::points(han, Some(fu), &situation, &Rules::TENHOU).map_or("-".into(), |value| {
                value
                    .payments()
                    .map(|payment| payment.points().to_string())
                    .collect::<Vec<_>>()
                    .join("/")
            })
        });
        assert_eq!(cells.join(" "), row, "{han} han {fu} fu");
    }
}

#[test]
fn honba_sticks_and_pao() {
    let dragons = "22m 123p (555z) (666z) (777z)";
    let honours = "11z 222z (555z) (666z) (777z)";
    for (hand, situation, points, payments) in [
        (dragons, "honba=2 sticks=1", 33_600, "ron 32600"),
        (dragons, "pao honba=2", 32_600, "ron 16000, liable 16600"),
        (dragons, "pao tsumo seat=e honba=1", 48_300, "liable 48300"),
        (
            honours,
            "pao tsumo honba=1 rules=m-league",
            64_300,
            "dealer 16000, non_dealer 8000, liable 32300",
        ),
        (
            honours,
            "tsumo honba=1 rules=tenhou-3p",
            48_200,
            "dealer 32100, non_dealer 16100",
        ),
        (
            honours,
            "pao tsumo honba=1 rules=tenhou-3p",
            48_200,
            "liable 48200",
        ),
    ] {
        let score = score(&format!("{hand} | {situation}"));
        assert_eq!(
            (score.value().points(), payments_of(&score).as_str()),
            (points, payments),
            "{situation}"
        );
    }
}

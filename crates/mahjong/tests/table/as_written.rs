//! Sheets as people write them.

use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::GameFile;
use scorekeep_mahjong::riichi::table::{Game, TableRules};
use scorekeep_mahjong::riichi::{Limit, Payer, Situation, Size, Wind};

use crate::{last_deltas, play, try_play};

#[test]
fn each_way_to_write_a_hand_reads_like_the_clean_one() {
    for (clean, ways) in [
        (
            "riichi Ben, Cy; Ben ron Ana 3 30",
            &[
                "Ben riichi; Cy riichi; Ben ron from Ana 3900",
                "E1 Ben, Cy riichi; Ben ron Ana 3,900",
                "東1局: リーチ Ben、Cy； Ben ロン Ana 3翻30符",
                "東一局0本場 Ben 立直; Cy リーチ; Ben ロン Ana 30符3飜",
                "Ｅ１－０：riichi Ben Cy; Ben ﾛﾝ Ana ３９００点",
                "East 1: riichi Ben Cy; Ben ron Ana 3/30",
            ][..],
        ),
        (
            "Cy tsumo mangan",
            &[
                "Cy ツモ 満貫",
                "Cy tsumo 2000/4000",
                "Cy tsumo 4,000 – 2,000",
            ],
        ),
        (
            "Ana tsumo mangan",
            &["Ana tsumo 4000 ALL", "東1局 Ana ツモ 4000オール"],
        ),
        ("Ben ron Ana haneman", &["Ben ロン Ana 跳満"]),
        ("Ben ron Ana baiman", &["Ben ロン Ana 倍満"]),
        ("Ben ron Ana sanbaiman", &["Ben ロン Ana 三倍満"]),
        (
            "Ben ron Ana yakuman pao Cy",
            &["Ben ロン Ana 役満 包 Cy", "Ben ron Ana 32000 pao Cy"],
        ),
        ("Ben ron Ana 1 100", &["Ben ron Ana 1,100"]),
        ("draw Ana, Ben, Cy, Dee", &["draw all", "流局 ALL"]),
        (
            "draw Ana, Ben",
            &["draw tenpai Ana Ben", "流局 ノーテン Cy、Dee"],
        ),
        ("draw", &["draw none", "draw noten all", "e1: 流局"]),
    ] {
        let clean = play("tenhou", clean);
        for way in ways {
            let game = play("tenhou", way);
            assert_eq!(last_deltas(&game), last_deltas(&clean), "{way}");
            assert_eq!(game.next_deal(), clean.next_deal(), "{way}");
        }
    }
}

#[test]
fn each_payment_that_points_gives_reads_back_as_that_payment() {
    let counted = (1..=13).flat_map(|han| (20..=170).map(move |fu| Size::counted(han, Some(fu))));
    let limits = Limit::ALL.map(Size::from).into_iter();
    let sizes = Vec::from_iter(counted.chain(limits).chain((2..=6).map(Size::yakuman)));
    let ways = [
        ("Ana ron Cy", Wind::East, false),
        ("Ben ron Cy", Wind::South, false),
        ("Ana tsumo", Wind::East, true),
        ("Ben tsumo", Wind::South, true),
    ];
    for (rules, (way, seat, tsumo)) in TableRules::PRESETS
        .iter()
        .flat_map(|rules| ways.map(|way| (rules, way)))
    {
        let mut situation = Situation::default();
        (situation.seat, situation.tsumo) = (seat, tsumo);
        let mut calls = Vec::from_iter(sizes.iter().filter_map(|size| {
            let value = size.value(&situation, &rules.scoring).ok()?;
            let called = match &Vec::from_iter(value.payments())[..] {
                [dealer, each] => format!("{}/{}", each.points(), dealer.points()),
                [each] if each.payer() == Payer::NonDealer => format!("{} all", each.points()),
                _ => value.points().to_string(),
            };
            Some((called, size))
        }));
        calls.dedup_by(|one, other| one.0 == other.0);
        let start = play(rules.name(), "");
        let deltas = |value: &dyn std::fmt::Display| {
            let mut game = start.clone();
            game.follow(&format!("{way} {value}")).unwrap();
            last_deltas(&game)
        };
        assert!(calls.len() > 20);
        for (called, size) in calls {
            assert_eq!(deltas(&called), deltas(size), "{way} {called}");
        }
    }
}

#[test]
fn points_that_are_no_payment_get_the_nearest() {
    for (rules, hand, nearest) in [
        ("tenhou", "Ben ron Ana 3800", "3900"),
        ("tenhou", "Ben ron Ana 11600", "12000"),
        ("tenhou", "Ana ron Ben 5200", "5300"),
        ("ema-2025", "Ben ron Ana 7700", "8000"),
        ("tenhou", "Ben ron Ana 2000/4000", "8000"),
        ("tenhou", "Ben tsumo 8000", "2000/4000"),
        ("tenhou", "Ben tsumo 4000 all", "2000/4000"),
        ("tenhou", "Ben tsumo 1100/2100", "1000/2000"),
        ("tenhou", "Ana tsumo 24000", "8000 all"),
        (
            "tenhou",
            "Ana tsumo 6000",
            "2000 all, or 6000 all if each pays that much",
        ),
        ("tenhou", "Ana tsumo 1000/2000", "2000 all"),
    ] {
        let error = try_play(rules, hand).unwrap_err();
        assert_eq!(error.code(), Code::Illegal, "{hand}");
        assert!(
            error.to_string().ends_with(&format!(" {nearest}")),
            "{error}"
        );
    }
}

#[test]
fn a_label_must_be_the_tables_hand() {
    play("tenhou", "E1 draw Ana | E1 draw | E2-2 Cy tsumo 1 30");
    for (hands, words) in [
        ("draw | E3 draw", "labelled E3, but the table is at E2"),
        ("draw | 南2局: draw", "labelled S2, but the table is at E2"),
        (
            "draw | E2-0 draw",
            "labelled E2-0, but the table is at E2-1",
        ),
        ("draw | 東2局 2本場 draw", "labelled E2-2"),
    ] {
        let error = try_play("tenhou", hands).unwrap_err();
        assert_eq!(error.code(), Code::Mismatch);
        assert!(error.to_string().contains(words), "{error}");
    }
}

/// Users keep such sheets from before these words meant anything.
#[test]
fn a_name_that_is_a_newer_word_needs_no_quotes() {
    let sheet = "players End, All, E2, ロン\nEnd ron ロン 1 30\nE2 tsumo 1 30\nロン ron End 1 30\ndraw All\nend";
    let game = Game::from_sheet(sheet, &TableRules::TENHOU).unwrap();
    assert_eq!(last_deltas(&game), [-1000, 3000, -1000, -1000]);
    assert_eq!(
        Game::from_sheet(&game.to_sheet(), &TableRules::TENHOU),
        Ok(game)
    );
}

/// Users keep such sheets, so this one must read the same in every release.
#[test]
fn a_sheet_carries_its_own_rules() {
    let sheet = "players Ana, Ben, Cy, Dee; rules ema-2025; red_fives 1 2 1; open_tanyao no; \
        uma 25 5 -10 -20; ties by seat; nagashi yes; goal 32000; chombo mangan; yakitori 6; \
        floating_uma 12 -1 -3 -8 / 8 4 -4 -8 / 8 3 1 -12\n";
    let file = "base = 'ema-2025'\nred_fives = [1, 2, 1]\nopen_tanyao = false\n[table]\n\
        uma = [25, 5, -10, -20]\nties = 'by seat'\nnagashi = true\ngoal = 32000\nchombo = 'mangan'\n\
        yakitori = 6\nfloating_uma = [[12, -1, -3, -8], [8, 4, -4, -8], [8, 3, 1, -12]]";
    let rules = TableRules::from_toml(file).unwrap();
    let game = Game::from_sheet(sheet, &TableRules::M_LEAGUE).unwrap();
    assert_eq!((game.rules(), game.to_sheet().as_str()), (&rules, sheet));

    let in_a_files_way = format!(
        "players A B C D; rules {}",
        file[8..]
            .replace("\n[table]", "")
            .replacen('\'', "", 1)
            .replace('\n', "; ")
    );
    let game = Game::from_sheet(&in_a_files_way, &TableRules::M_LEAGUE).unwrap();
    assert_eq!(game.rules(), &rules);
}

#[test]
fn a_wrong_rule_in_a_sheet_is_placed() {
    for (clauses, at_fault) in [
        ("uma 1 2 3 4", "uma 1 2 3 4"),
        ("rounds", "rounds"),
        ("yakitory 6", "yakitory"),
        ("rounds 1; Rounds 2", "Rounds"),
    ] {
        let line = format!("players A, B, C, D; {clauses}");
        let error = Game::from_players(&line, &TableRules::TENHOU).unwrap_err();
        assert_eq!(&line[error.span().unwrap()], at_fault);
    }
}

#[test]
fn a_file_of_games_gives_each_game_or_its_fault() {
    let text =
        "# Friday\r\nplayers A B C D\r\nend\r\npenalty E 8\r\n\r\nplayers A B C D\r\nend\r\nthanks";
    let games = Game::all_in(text, None);
    let games = games.map(|read| {
        read.map(|each| each.line)
            .map_err(|error| &text[error.span().unwrap()])
    });
    assert_eq!(Vec::from_iter(games), [Err("E"), Ok(6), Err("thanks")]);
    assert_eq!(
        [text, " [{\"type\"", "Game,Ana"].map(GameFile::of),
        [Some(GameFile::Sheet), Some(GameFile::Log), None]
    );
}

fn last_doubts(rules: &str, hands: &str) -> String {
    let game = play(rules, hands);
    game.doubts(game.last_step().unwrap()).join("; ")
}

#[test]
fn points_that_are_called_with_their_honba_are_recognised() {
    for (hand, own) in [
        ("Dee ron Ana 7000", "it is 6400 with 2 honba"),
        ("Dee tsumo 700/1200", "it is 500/1000 with 2 honba"),
        ("Cy tsumo 4200 all", "it is 4000 all with 2 honba"),
    ] {
        let error = try_play("tenhou", &format!("2 draws | {hand}")).unwrap_err();
        assert!(error.to_string().contains(own), "{error}");
    }
    assert!(last_doubts("tenhou", "draw | Dee ron Ana 2300").ends_with("write 2000"));
    assert_eq!(last_doubts("tenhou", "Dee ron Ana 2300"), "");
    assert_eq!(last_doubts("tenhou", "draw | Dee ron Ana 1300"), "");
}

#[test]
fn a_likely_slip_in_a_ruling_gets_a_remark() {
    assert!(last_doubts("tenhou", "penalty Ben 500").ends_with("write 0.5"));
    assert_eq!(last_doubts("tenhou", "penalty Ben 30"), "");
    assert!(last_doubts("tenhou", "resume S3 32000 28000 20000 10000").contains("10 sticks"));
    assert_eq!(
        last_doubts("tenhou", "resume S3 32000 28000 20000 18000"),
        ""
    );
}

#[test]
fn nobody_pays_yakitori_in_a_game_that_was_taken_up() {
    let resumed = "resume S4 45000 25000 15000 15000";
    assert!(last_doubts("tenhou yakitori = 10", resumed).contains("nobody pays yakitori"));
    let game = play(
        "tenhou yakitori = 10",
        &format!("{resumed} | Cy ron Dee 1000"),
    );
    assert!(game.end().is_some());
    assert!(game.standings().iter().all(|each| each.yakitori() == 0.0));
}

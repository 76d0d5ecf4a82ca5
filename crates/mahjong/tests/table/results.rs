//! The end on time, penalties, final scores, yakitori and floating uma.

use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::table::{End, TableRules};

use crate::{play, try_play};

const FLOATING: &str = "floating_uma = [[12, -1, -3, -8], [8, 4, -4, -8], [8, 3, 1, -12]]";

fn results(rules: &str, hands: &str) -> Vec<f64> {
    let standings = play(rules, hands).standings();
    standings.iter().map(|each| each.result()).collect()
}

#[test]
fn at_the_end_the_sticks_go_as_the_rules_say() {
    let hands = "Ben ron Ana 3 30 | riichi Ben; draw Ben | end";
    assert_eq!(results("ema-2025", hands), [-19.9, 21.9, -1.0, -1.0]);
    assert_eq!(results("wrc-2025", hands), [-19.9, 20.9, -1.0, -1.0]);
}

#[test]
fn a_penalty_comes_off_the_result_at_any_time_and_moves_no_place() {
    let hands = "penalty Ben 40 | Ben ron Ana 3 30 | penalty Cy 2.5 | end | penalty Cy 8";
    assert_eq!(results("ema-2025", hands), [-18.9, -21.1, -10.5, 0.0]);
    assert_eq!(play("ema-2025", hands).standings()[1].place(), 1);
}

#[test]
fn undo_takes_back_each_line_in_turn() {
    let lines = ["penalty Ben 4", "draw", "end", "penalty Cy 8", "end"];
    let mut game = play("tenhou", &lines.join("|"));
    for kept in (0..lines.len()).rev() {
        assert!(game.undo());
        assert_eq!(game, play("tenhou", &lines[..kept].join("|")));
    }
    assert!(!game.undo());
}

#[test]
fn end_leaves_a_finished_game_as_it_is() {
    assert_eq!(
        play("tenhou", "Ben ron Ana yakuman | end").end(),
        Some(End::Bust)
    );
}

#[test]
fn final_scores_stand_for_the_hands() {
    for scores in [
        "41000 30000 30000 -1000",
        "41,000, 30,000, 30,000, −1,000",
        "41000,30000,30000,-1000",
        "41 30.0 30 -1.0",
    ] {
        let line = format!("penalty Ben 1 | scores {scores}");
        assert_eq!(results("tenhou", &line), [51.0, 9.0, -10.0, -51.0]);
    }
    let two_sticks_lost = "scores 40000 30000 30000 18000";
    assert_eq!(
        results("wrc-2025", two_sticks_lost),
        [25.0, 0.0, 0.0, -27.0]
    );
    assert_eq!(
        results("tenhou-3p", "scores 50000 35000 20000"),
        [45.0, -5.0, -40.0]
    );
}

#[test]
fn what_does_not_fit_is_refused() {
    #[rustfmt::skip]
    let cases = [
        ("tenhou", "scores 40000 30000 20000 9000", Code::Mismatch, "99000, but the game started with 100000"),
        ("wrc-2025", "scores 40000 30000 30000 19900", Code::Mismatch, "119900"),
        ("wrc-2025", "scores 40000 30000 30000 21000", Code::Mismatch, "121000"),
        ("tenhou", "scores 50000 30000 20000", Code::Illegal, "4 players, but 3 scores"),
        ("tenhou", "scores 9223372036854775807 1 0 0", Code::Illegal, "no game"),
        ("tenhou", "scores Ana 40000, Ben 30000", Code::Syntax, "not a score"),
        ("tenhou", "draw | scores 25000 25000 25000 25000", Code::Illegal, "in place of"),
        ("tenhou", "scores 25000 25000 25000 25000 | draw", Code::Illegal, "is over"),
        ("tenhou", "end | draw", Code::Illegal, "time is up"),
        ("tenhou", "draw; end", Code::Syntax, "no place"),
        ("tenhou", "end; draw", Code::Syntax, "no place"),
        ("tenhou", "penalty Cy 8000", Code::Illegal, "1000 at most"),
        ("tenhou", "penalty Cy -8", Code::Illegal, "not a penalty"),
        ("tenhou", "penalty Cy", Code::Syntax, "one number"),
        ("tenhou", "penalty Eve 8", Code::Syntax, "not at this table"),
        ("tenhou floating_uma = [[12, -1, -3, -8]]", "", Code::Syntax, "`floating_uma` is"),
        ("tenhou yakitori = -6", "", Code::Syntax, "`yakitori` is"),
    ];
    for (rules, hands, code, words) in cases {
        let error = try_play(rules, hands).unwrap_err();
        assert_eq!(error.code(), code, "{hands}");
        assert!(error.to_string().contains(words), "{hands}: {error}");
    }
}

#[test]
fn yakitori_goes_from_those_who_won_no_hand_to_those_who_did() {
    let paid = |hands: &str| {
        let standings = play("majsoul yakitori = 6", hands).standings();
        Vec::from_iter(standings.iter().map(|each| each.yakitori()))
    };
    let two_win = "Ben ron Ana 1000; Cy ron Ana 1000";
    assert_eq!(
        paid(&format!("{two_win} | Ana tsumo 1 30")),
        [2.0, 2.0, 2.0, -6.0]
    );
    assert_eq!(paid(two_win), [-6.0, 6.0, 6.0, -6.0]);
    assert_eq!(paid("Ben ron Ana 1000"), [-6.0, 18.0, -6.0, -6.0]);
    assert_eq!(paid("nagashi Ben; draw | end"), [0.0; 4]);
    assert_eq!(paid("scores 40000 30000 20000 10000"), [0.0; 4]);
}

#[test]
fn a_floating_uma_goes_by_how_many_have_the_return() {
    let rules = format!("ema-2025 {FLOATING}");
    let umas = |rules: &str, hands: &str| {
        let standings = play(rules, hands).standings();
        Vec::from_iter(standings.iter().map(|each| each.uma()))
    };
    for (scores, expected) in [
        ("33300 29900 28900 27900", [12.0, -1.0, -3.0, -8.0]),
        ("33000 30000 29000 28000", [8.0, 4.0, -4.0, -8.0]),
        ("33000 30000 30000 27000", [8.0, 2.0, 2.0, -12.0]),
        ("30000 30000 30000 30000", [0.0; 4]),
    ] {
        assert_eq!(umas(&rules, &format!("scores {scores}")), expected);
    }
    assert_eq!(
        umas(&format!("tenhou {FLOATING}"), "end"),
        [20.0, 10.0, -10.0, -20.0]
    );
    let from_nobody = "tenhou-3p floating_uma = [[2, 0, -2], [4, 0, -4], [6, 0, -6], [0, 0, 0]]";
    assert_eq!(umas(from_nobody, "end"), [2.0, 0.0, -2.0]);
    let rules = *play(from_nobody, "").rules();
    assert_eq!(TableRules::from_toml(&rules.to_toml()), Ok(rules));
}

#[test]
fn a_players_counts_leave_out_a_chombo() {
    let game = play(
        "majsoul",
        "riichi Ben; chombo Ana | riichi Ben; Ben ron Ana 3 30; Cy ron Ana 1 30 | nagashi Ana; draw",
    );
    let counts = game.players().map(|player| game.counts(player));
    let counts = counts.map(|each| [each.hands, each.wins, each.deal_ins, each.riichi]);
    assert_eq!(
        Vec::from_iter(counts),
        [[2, 0, 1, 0], [2, 1, 0, 1], [2, 1, 0, 0], [2, 0, 0, 0]]
    );
}

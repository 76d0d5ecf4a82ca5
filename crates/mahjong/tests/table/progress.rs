use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::table::{Ending, Game, Night, Outcome, TableRules};

use crate::{play, try_play};

/// The next hand with its honba and sticks, or why the game is over.
fn next(rules: &str, hands: &str) -> String {
    let game = play(rules, hands);
    match game.next_deal() {
        Some(deal) => format!("{deal} {} {}", deal.honba(), deal.sticks()),
        None => format!("{:?}", game.end().unwrap()),
    }
}

#[test]
fn the_deal_and_the_honba_follow_each_hand() {
    for (hands, expected) in [
        ("Ana ron Ben 1 30", "E1 1 0"),
        ("Ben ron Cy 1 30; Ana ron Cy 1 30", "E1 1 0"),
        ("Ana ron Ben 1 30 | Cy ron Ben 1 30", "E2 0 0"),
        ("riichi Ana; draw Ana", "E1 1 1"),
        ("riichi Ben; draw Ben", "E2 1 1"),
        ("riichi Ben, Cy; abort", "E1 1 2"),
        ("nagashi Ana; draw", "E2 1 0"),
        ("riichi Ben; draw Ben | riichi Cy; chombo Dee", "E2 1 1"),
        ("4 draws", "S1 4 0"),
        ("draw | chombo Ben | undo | undo", "E1 0 0"),
    ] {
        assert_eq!(next("tenhou", hands), expected, "{hands}");
    }
}

#[test]
fn a_game_ends_as_its_rules_say() {
    for (rules, hands, expected) in [
        ("tenhou", "Ben ron Cy yakuman", "Bust"),
        ("tenhou", "Ben ron Cy sanbaiman | Dee ron Cy 1 30", "E3 0 0"),
        (
            "tenhou chombo = 'mangan'",
            "chombo Ana | chombo Ana | chombo Ana",
            "Bust",
        ),
        ("m-league", "Ben ron Cy yakuman", "E2 0 0"),
        ("m-league", "8 draws", "LastHand"),
        ("m-league", "7 draws | Dee tsumo yakuman", "S4 8 0"),
        ("m-league rounds = 1", "4 draws", "LastHand"),
        ("tenhou", "8 draws", "W1 8 0"),
        ("tenhou", "12 draws", "ExtraRound"),
        ("tenhou", "11 draws | draw Dee", "W4 12 0"),
        ("tenhou rounds = 4", "16 draws", "E1 16 0"),
        ("tenhou", "Ben ron Cy mangan | 6 draws", "S4 6 0"),
        ("tenhou", "Ben ron Cy mangan | 7 draws", "Goal"),
        ("tenhou", "8 draws | Ben ron Cy mangan", "Goal"),
        (
            "tenhou",
            "Ben ron Cy baiman | 6 draws | Dee ron Ana 3 30",
            "S4 7 0",
        ),
        ("tenhou", "7 draws | Dee ron Ana 2 30", "DealerLeads"),
        (
            "tenhou",
            "Dee ron Cy mangan | 6 draws | draw Dee",
            "DealerLeads",
        ),
        ("tenhou", "Dee ron Cy mangan | 6 draws | abort", "S4 7 0"),
        (
            "tenhou",
            "Dee ron Cy mangan | 6 draws | chombo Ana",
            "S4 6 0",
        ),
        // Ana has 29000, and would have the goal with the stick.
        (
            "tenhou",
            "draw | Ana ron Cy 3 25 | 4 draws | draw Ana, Ben | riichi Ana; draw Ana, Ben, Cy, Dee",
            "S4 6 1",
        ),
        ("tenhou-3p", "3 draws", "S1 3 0"),
        ("tenhou-3p", "9 draws", "ExtraRound"),
    ] {
        assert_eq!(next(rules, hands), expected, "{rules}: {hands}");
    }
}

#[test]
fn what_the_rules_forbid_is_illegal() {
    for (rules, hands, words) in [
        (
            "tenhou",
            "Ben ron Cy yakuman | draw",
            "the game is over after 1 hand",
        ),
        ("tenhou", "Ben ron Ben 1 30", "own discard"),
        (
            "tenhou",
            "Ben ron Ana 1 30; Ben ron Ana 1 30",
            "`Ben` wins twice",
        ),
        (
            "tenhou",
            "Ben ron Ana 1 30; Cy ron Dee 1 30",
            "different players",
        ),
        ("tenhou", "Ben ron Ana 1 30; Cy tsumo 1 30", "ended already"),
        (
            "tenhou",
            "Ben ron Ana 1 30; Cy ron Ana 1 30; Dee ron Ana 1 30",
            "allow 2",
        ),
        ("wrc-2025", "Ben ron Ana 1 30; Cy ron Ana 1 30", "allow 1"),
        ("tenhou", "riichi Cy; draw Ana", "`Cy` declared riichi"),
        ("tenhou", "riichi Cy, cy; abort", "riichi twice"),
        ("tenhou", "draw Cy, Cy", "ready twice"),
        (
            "tenhou",
            "draw | Dee ron Cy sanbaiman | riichi Cy; abort",
            "`Cy` has 700 points",
        ),
        ("ema-2025", "abort", "no abortive"),
        ("ema-2025", "nagashi Ana; draw", "no nagashi"),
        (
            "tenhou",
            "nagashi Ana; abort",
            "only with an exhaustive draw",
        ),
        ("tenhou", "Ben ron Ana 1 20", "no hand wins"),
        ("tenhou", "Ben ron Ana mangan pao Cy", "pao needs"),
        ("tenhou", "Ben ron Ana yakuman pao Ben", "own win"),
        (
            "tenhou",
            "Ben ron Ana 234567m22345p678s --riichi",
            "paid no stick",
        ),
        (
            "tenhou",
            "Ben ron Ana 234567m22345p678s --tsumo",
            "both by ron and by tsumo",
        ),
        (
            "tenhou",
            "riichi Ben; Ben ron Ana 234567m22p678s (345p)",
            "closed hand",
        ),
        ("tenhou", "undo", "no hand to take back"),
    ] {
        let error = try_play(rules, hands).unwrap_err();
        assert_eq!(error.code(), Code::Illegal, "{hands}");
        assert!(error.to_string().contains(words), "{hands}: {error}");
    }
}

#[test]
fn a_riichi_needs_its_stick_only_where_there_is_busting() {
    assert_eq!(
        next("tenhou", "Dee ron Cy sanbaiman | riichi Cy; abort"),
        "E2 1 1"
    );
    assert_eq!(
        next("m-league", "Dee ron Cy yakuman | riichi Cy; draw Cy"),
        "E3 1 1"
    );
}

#[test]
fn a_game_refuses_what_does_not_belong_to_it() {
    let fourth = play("tenhou", "").player("Dee").unwrap();
    let outcome = Outcome {
        riichi: Vec::new(),
        ending: Ending::Chombo(fourth),
    };
    assert!(play("tenhou-3p", "").play(outcome).is_err());

    let mut rules = TableRules::TENHOU;
    rules.rounds = 0;
    let error = Game::new(["Ana", "Ben", "Cy", "Dee"], &rules).unwrap_err();
    assert!(error.to_string().contains("`rounds`"));
}

#[test]
fn a_night_sums_each_player_exactly() {
    let mut night = Night::default();
    for _ in 0..10 {
        night.add(&play("tenhou", "Ben ron Ana 3 30 | end"));
    }
    night.add(&play("tenhou", "Cy tsumo yakuman"));
    let sums = Vec::from_iter(night.sums().iter().map(|sum| (sum.name(), sum.result())));
    assert_eq!(
        sums,
        [
            ("Ben", 389.0),
            ("Cy", 50.0),
            ("Dee", -150.0),
            ("Ana", -289.0)
        ]
    );
    assert_eq!((night.games(), night.unfinished()), (10, 1));
}

//! Which discards a review flags, and which it must not.

use scorekeep_mahjong::riichi::log::{Log, Turn};
use scorekeep_mahjong::riichi::review::{Review, Verdict, judge};
use scorekeep_mahjong::riichi::{self, Rules};
use serde_json::{Value, json};

use crate::script::Script;
use crate::{MJAI_THREE, TENHOU_FOUR, read};

/// It waits on 5s and 8s.
const READY: &str = "234m22567p23467s";

fn turns_of_a(hands: &[&str], play: &str) -> Vec<Turn> {
    let log = Script::new(hands, play).read().unwrap();
    log.turns(log.game().player("A").unwrap())
}

/// What is said of A's last discard.
fn verdict(hands: &[&str], play: &str) -> String {
    match judge(turns_of_a(hands, play).last().unwrap(), &Rules::TENHOU).unwrap() {
        Verdict::Slip(loss) => format!("{}: {}", loss.kind(), loss.better),
        Verdict::Excused(loss, excuse) => format!("{excuse:?}, not {}", loss.better),
        other => format!("{other:?}"),
    }
}

fn alone(hand: &str, play: &str) -> String {
    verdict(&[hand, "", "", ""], play)
}

#[test]
fn a_discard_costs_the_mean_points_that_the_odds_say() {
    let turn = &turns_of_a(&["234567m2234p67s3z", "", "", ""], "dora 1z; A passes 5s")[0];
    let Ok(Verdict::Slip(loss)) = judge(turn, &Rules::TENHOU) else {
        panic!("a ready hand was thrown away");
    };
    let asked = turn.view.context(&Rules::TENHOU);
    let hand = turn.view.hand().unwrap();
    let odds = riichi::odds(
        &hand,
        &asked.situation,
        &asked.seen,
        &asked.rules,
        asked.horizon,
    )
    .unwrap();
    let thrown = odds
        .choices()
        .iter()
        .find(|choice| choice.discard() == Some(turn.tile));
    assert_eq!(
        (odds.draws(), odds.best().discard()),
        (12, Some(loss.better))
    );
    assert_eq!(
        loss.cost(),
        odds.best().figures().points() - thrown.unwrap().figures().points()
    );
}

#[test]
fn the_best_discard_and_one_nearly_as_good_are_sound() {
    for tile in ["3z", "4z"] {
        assert_eq!(
            alone(
                "234567m2234p7s34z",
                &format!("dora 1z; A draws 6s; A throws {tile}")
            ),
            "Sound"
        );
    }
}

#[test]
fn past_the_limit_of_the_odds_a_discard_costs_tiles() {
    assert_eq!(
        alone("1258m147p147s134z", "dora 6z; A draws 9p; A throws 2m"),
        "tiles: 1p"
    );
}

#[test]
fn an_honour_may_go_from_a_hand_that_is_as_far_from_thirteen_orphans() {
    assert_eq!(
        alone("1258m147p147s134z", "dora 6z; A draws 9p; A throws 3z"),
        "Sound"
    );
}

#[test]
fn a_discard_in_riichi_is_not_judged() {
    assert_eq!(
        alone(
            READY,
            "dora 1z; A draws 3z; A riichi 3z; skip 3; A passes 0m"
        ),
        "Forced"
    );
}

#[test]
fn against_a_riichi_only_a_safer_discard_that_is_no_worse_is_better() {
    let throwing = |tile| {
        let play = format!(
            "dora 1z; A passes 7z; B draws 9p; B riichi 9p; C passes 2m; D passes 6z; A draws 9p; A throws {tile}"
        );
        verdict(&["234m1134p5678s13z", READY, "", ""], &play)
    };
    assert_eq!(throwing("5s"), "danger: 9p");
    assert_eq!(throwing("2m"), "Sound", "a fold that breaks a set");
    let pushing = "dora 1z; A passes 7z; B draws 2m; B riichi 2m; skip 2; A passes 5m";
    assert_eq!(
        verdict(&["234m11345p56778s", READY, "", ""], pushing),
        "Sound"
    );
}

#[test]
fn a_fold_against_three_calls_is_no_slip() {
    let hands = ["234567m2234p67s9p", "19m2s1z556677z999s", "", ""];
    let calls = "A passes 5z; B calls 55z; B throws 1m; C passes 6z; B calls 66z; B throws 9m; C passes 9s; B calls 99s; B throws 1z";
    let fold = "C passes 2m; D passes 3z; A draws 5s; A throws 2m";
    assert!(verdict(&hands, &format!("dora 1z; {calls}; {fold}")).starts_with("Fold"));
    assert_eq!(
        verdict(&hands, &format!("dora 1z; skip 2; {fold}")),
        "points: 9p"
    );
}

#[test]
fn a_wait_that_is_kept_for_its_yaku_is_no_slip() {
    // Two pairs wait on 4 tiles, where 45s would wait on 8. Only the dragons can win without riichi.
    let play = "dora 1z; A draws 4s; A throws 5s";
    assert_eq!(alone("123m567p45999s55z", play), "Ron, not 4s");
    assert_eq!(alone("123m11567p45999s", play), "points: 4s");
}

#[test]
fn a_flush_is_no_slip() {
    assert!(alone("34m1234578p1556z", "dora 1m; A draws 9p; A throws 3m").starts_with("Calls"));
}

#[test]
fn with_no_draw_left_nothing_is_given_up() {
    assert_eq!(
        alone(
            "234567m2234p67s3z",
            "hold back 58s; dora 1z; skip 68; A passes 5s"
        ),
        "Sound"
    );
}

#[test]
fn the_tile_that_was_just_called_is_never_the_better_discard() {
    let play = "dora 1z; skip 3; D passes 2m; A calls 34m; A throws 2p";
    assert_ne!(alone("345m22567p23467s", play), "points: 5m");
    assert_eq!(alone("348m22567p23467s", play), "points: 8m");
}

#[test]
fn an_open_kans_indicator_is_not_seen_until_its_discard_is_made() {
    let play = "dora 1z2z3z; A draws 1m; A ankan 1111m; A passes 7z; B passes 2m; A calls 222m; A passes 6z; skip 4";
    let turns = turns_of_a(&["111222m2468p246s", "", "", ""], play);
    let seen = turns.iter().map(|turn| turn.view.indicators.to_string());
    assert!(seen.eq(["12z", "12z", "123z"]));
}

#[test]
fn every_tile_in_sight_is_counted_once() {
    for log in [TENHOU_FOUR, MJAI_THREE].map(|text| read(text).unwrap()) {
        let (players, rules) = (log.game().players(), log.game().rules().scoring);
        let all = if rules.players() == 3 { 108 } else { 136 };
        for Turn { view, .. } in players.flat_map(|player| log.turns(player)) {
            let (seen, hand) = (view.seen(), view.hand().unwrap());
            let called: usize = hand.calls().iter().map(|call| call.tiles().len()).sum();
            let own =
                view.closed.len() + called + usize::from(view.own().kita) + view.own().river.len();
            let hidden: usize = view
                .others()
                .map(|(_, seat)| 13 - 3 * seat.calls.len())
                .sum();
            let others = seen.tiles.len() + seen.against.concat().len();
            assert_eq!(own + others + hidden + usize::from(view.wall) + 14, all);
            assert!(riichi::discards(&hand, &view.situation(), &seen, &rules).is_ok());
        }
    }
}

#[test]
fn a_review_is_the_same_when_the_hidden_tiles_change() {
    let mut log: Value = serde_json::from_str(TENHOU_FOUR).unwrap();
    // Up to the hand with two riichi, which is cut before its end shows anyone's tiles.
    log["log"].as_array_mut().unwrap().truncate(3);
    log["log"][2][16] = json!([]);
    let ana = |log: &Log| log.game().player("Ana").unwrap();
    let original = read(&log.to_string()).unwrap();
    let mut changes = 0;
    let places = (0..3).flat_map(|hand| [7, 10, 13].map(|dealt| (hand, dealt)));
    for (at, (hand, dealt)) in places.flat_map(|place| [place; 13]).enumerate() {
        let mut changed = log.clone();
        changed["log"][hand][dealt][at % 13] = (11 + at * 7 % 37).into();
        // A tile that its player later shows can't be changed, and the audit refuses that.
        if let Ok(other) = read(&changed.to_string()) {
            assert_eq!(other.turns(ana(&other)), original.turns(ana(&original)));
            changes += usize::from(changed != log);
            log = changed;
        }
    }
    assert!(changes >= 15, "only {changes} tiles were changed");
    let other = read(&log.to_string()).unwrap();
    let [before, after] = [original, other].map(|log| Review::new(&log, ana(&log)).unwrap());
    assert_eq!(before, after);
}

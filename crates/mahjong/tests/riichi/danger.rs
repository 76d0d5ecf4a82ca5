//! Each tile's chance of dealing in to a riichi.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use scorekeep_mahjong::riichi::{self, Danger, Draft, Hand, Risk, Rules, Seen, Shape, Situation};
use scorekeep_mahjong::{Code, Error, Tile};

use crate::deal::{Win, wins};
use crate::read;

const HAND: &str = "2367m13458p22679s";

fn try_danger(position: &str) -> Result<Danger, Error> {
    let (hand, situation, seen, rules) = read(&Rules::TENHOU, position)?;
    riichi::danger(&hand, &situation, &seen, &rules)
}

#[track_caller]
fn risk(tile: &str, position: &str) -> Risk {
    let danger = try_danger(position).unwrap();
    danger.of(tile.parse().unwrap()).unwrap().clone()
}

#[track_caller]
fn chance(tile: &str, words: &str) -> f64 {
    risk(tile, &format!("{HAND} | {words}")).chance()
}

#[test]
fn a_tile_is_safe_exactly_where_the_rules_make_it_so() {
    for (tile, position, is_safe, why) in [
        ("4p", "4p | against=4p", true, "river"),
        ("0p", "0p | against=5p", true, "river"),
        ("5p", "5p | against=1z passed=0p", true, "passed"),
        // Seven pairs may wait on the one copy that is left.
        ("7z", "7z | against=9m seen=77z", false, "honour"),
        ("1p", "1p | against=4p seen=11p2222p", false, "suji"),
        // Thirteen orphans may wait on a last copy, unless another orphan is gone, or every pair.
        ("7z", "7z | against=2m seen=777z", false, "last_honour"),
        ("7z", "7z | against=2m seen=777z9999s", true, "last_honour"),
        (
            "7z",
            "7z | against=2m seen=111999m111999p111999s111222333444555666777z",
            true,
            "last_honour",
        ),
        ("1p", "1p | against=4p seen=111p", false, "suji"),
        ("1p", "1p | against=4p seen=111p1111z", true, "no_wait"),
        // With no copy unseen, only a sequence can wait on a 2: 34 or 13.
        ("2p", "2p | against=1z seen=222p3333p", true, "no_wait"),
        ("2p", "2p | against=5p seen=222p1111p", true, "no_wait"),
        (
            "2p",
            "2p | against=1z passed=5p seen=222p1111p",
            true,
            "no_wait",
        ),
        ("2p", "2p | against=5p seen=222p111p", false, "suji"),
        ("2p", "2p | against=1z seen=222p1111p", false, "no_suji"),
        // An edge wait is not furiten at any other end.
        ("3p", "3p | against=6p seen=333p4444p", false, "suji"),
        ("3p", "3p | against=6p seen=333p4444p1111p", true, "no_wait"),
        // Three players have no 2m to 8m, and their kita are in sight.
        (
            "9m",
            "9m | against=1p seen=999m kita=4 rules=tenhou-3p",
            true,
            "no_wait",
        ),
        ("9m", "9m | against=1p seen=999m1111z", false, "no_suji"),
    ] {
        let risk = risk(tile, position);
        assert_eq!(
            (risk.chance() == 0.0, risk.why().id()),
            (is_safe, why),
            "{position}"
        );
    }
}

#[test]
fn a_number_is_named_for_what_is_left_of_its_two_sided_waits() {
    for (words, why) in [
        ("against=1z", "no_suji"),
        ("against=2p", "half_suji"),
        ("against=2p passed=8p", "suji"),
        ("against=2p seen=6666p", "suji"),
        ("against=1z seen=3333p", "half_wall"),
        ("against=1z seen=3333p7777p", "wall"),
        ("against=1z seen=333p777p", "one_chance"),
        ("against=1z seen=333p", "no_suji"),
    ] {
        assert_eq!(
            risk("5p", &format!("5p | {words}")).why().id(),
            why,
            "{words}"
        );
    }
}

#[test]
fn the_waits_are_counted_from_the_unseen_tiles() {
    let risk = risk("3p", "3p | against=11p dora=4p river=2p seen=555p");
    let shapes = [
        Shape::TwoSided,
        Shape::Closed,
        Shape::Edge,
        Shape::Pair,
        Shape::Single,
    ];
    // 45, 24, 12, 33 and 3.
    assert_eq!(
        shapes.map(|shape| risk.threats()[0].ways(shape)),
        [3, 3 * 3, 2 * 3, 3, 3]
    );
}

#[test]
fn suji_and_walls_make_a_tile_safer_and_the_rest_more_dangerous() {
    for ruling_out in [
        "against=1z5m",
        "against=1z passed=5m",
        "against=1z seen=4444m",
    ] {
        assert!(
            chance("2m", ruling_out) < chance("2m", "against=1z"),
            "{ruling_out}"
        );
        for other in ["1p", "5p", "2s", "9s"] {
            assert!(
                chance(other, ruling_out) > chance(other, "against=1z"),
                "{ruling_out}"
            );
        }
    }
}

#[test]
fn a_wait_is_less_likely_with_a_kind_that_its_player_threw_away() {
    assert!(chance("9s", "against=8s") < chance("9s", "against=1z passed=8s seen=8s"));
}

#[test]
fn passed_tiles_count_no_copies() {
    assert_eq!(
        chance("6s", "against=1z passed=888888s"),
        chance("6s", "against=1z passed=8s")
    );
}

#[test]
fn a_tile_is_as_safe_as_it_is_against_every_player() {
    let both = risk("4p", &format!("{HAND} | against=4p against=1p"));
    let [first, second] = [0, 1].map(|at| both.threats()[at].chance());
    assert_eq!(
        (first, both.chance(), both.why().id()),
        (0.0, second, "half_suji")
    );
    assert!(second > 0.0);

    let both = risk("8p", &format!("{HAND} | against=4p against=1p"));
    let [first, second] = [0, 1].map(|at| both.threats()[at].chance());
    assert!((1.0 - both.chance() - (1.0 - first) * (1.0 - second)).abs() < 1e-12);
    assert_eq!(chance("4p", "against= passed=4p"), 0.0);
    assert_eq!(chance("4p", "against=4p against=1z passed= passed=4p"), 0.0);
}

#[test]
fn each_different_closed_tile_is_listed_with_the_safest_first() {
    let danger = try_danger("055p11z (234s) | against=1z").unwrap();
    let tiles = danger.tiles().iter().map(|risk| risk.tile().to_string());
    assert_eq!(Vec::from_iter(tiles), ["1z", "0p", "5p"]);
}

#[test]
fn what_cannot_be_on_a_table_is_refused() {
    for (words, code, phrase) in [
        ("", Code::Syntax, "nobody"),
        ("against=", Code::Illegal, "no discards"),
        ("against=222s", Code::Illegal, "fifth 2s"),
        ("against=2s against=22s", Code::Illegal, "fifth 2s"),
        ("against=0s seen=0s", Code::Illegal, "0s"),
        (
            "against=1z against=2z passed=3z",
            Code::Syntax,
            "for 1 player",
        ),
        (
            "against=1z against=2z against=3z against=4z",
            Code::Illegal,
            "3 opponents",
        ),
        (
            "against=1z against=2z against=3z rules=tenhou-3p",
            Code::Illegal,
            "2 opponents",
        ),
        (
            "against=1z passed=2m rules=tenhou-3p",
            Code::Illegal,
            "no 2m",
        ),
    ] {
        let error = try_danger(&format!("22s | {words}")).unwrap_err();
        assert_eq!(error.code(), code, "{words}");
        assert!(error.to_string().contains(phrase), "{words}: {error}");
    }
}

/// A closed hand of 13 that `win` completes, and all the other tiles of the game but that one.
fn ready_hand_and_rest(win: &Win) -> Option<(Hand, Vec<Tile>)> {
    let mut closed = Vec::from_iter(win.closed.iter().map(|tile| tile.plain()));
    let all = Hand::new(&closed, &win.calls).ok()?;
    let winning = win.situation.win?.plain();
    closed.remove(closed.iter().position(|&tile| tile == winning)?);
    let kinds = Tile::parse_all("123456789m123456789p123456789s1234567z").unwrap();
    let in_play = kinds
        .into_iter()
        .filter(|&tile| Draft::default().check(&[tile], &win.rules).is_ok());
    let rest = in_play.flat_map(|tile| vec![tile; usize::from(4 - all.count(tile))]);
    Some((Hand::new(&closed, &win.calls).ok()?, rest.collect()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1300),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Up to every tile outside the winner's hand is in sight, so that its real wait is often the
    /// only one left.
    #[test]
    fn a_tile_with_no_danger_never_wins_by_ron(
        win in wins(),
        places in prop::collection::vec(0..100_u8, 136),
        percent_in_sight in prop_oneof![0..100_u8, Just(100)],
    ) {
        const PERCENT_IN_RIVER: u8 = 6;
        let Some((ready, rest)) = ready_hand_and_rest(&win) else { return Ok(()) };
        let placed = |within: std::ops::Range<u8>| {
            let tiles = rest.iter().zip(&places).filter(|(_, place)| within.contains(place));
            Vec::from_iter(tiles.map(|(&tile, _)| tile))
        };
        let mut own = Seen::default();
        own.river = Some(placed(0..PERCENT_IN_RIVER));
        let Ok(waits) = riichi::waits(&ready, &Situation::default(), &own, &win.rules) else { return Ok(()) };
        let winning = win.situation.win.unwrap().plain();
        let can_ron = waits.furiten() == Some(false) && waits.tiles().contains(winning);
        let mut seen = Seen::default();
        seen.against = Vec::from_iter(own.river);
        prop_assume!(!seen.against[0].is_empty());
        seen.tiles = placed(PERCENT_IN_RIVER..percent_in_sight);
        let thrown = Hand::new(&[winning], &[]).unwrap();
        let danger = riichi::danger(&thrown, &Situation::default(), &seen, &win.rules).unwrap();
        let chance = danger.tiles()[0].chance();
        prop_assert!((0.0..=1.0).contains(&chance));
        prop_assert!(chance > 0.0 || !can_ron, "{ready} with {seen:?}");
    }
}

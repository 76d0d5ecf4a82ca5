use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use scorekeep_mahjong::riichi::{
    self, Choice, Figures, Hand, Horizon, Odds, Rules, Seen, Situation, Yaku,
};
use scorekeep_mahjong::{Code, Error, Tile};

use crate::plain_odds::{self, Position};
use crate::{deal, read};

fn ask(
    (hand, situation, seen, rules): &Position,
    draws: Option<u8>,
    detours: Option<u8>,
) -> Result<Odds, Error> {
    let mut horizon = Horizon::default();
    horizon.draws = draws;
    horizon.detours = detours;
    riichi::odds(hand, situation, seen, rules, horizon)
}

fn position(text: &str) -> Position {
    read(&Rules::TENHOU, text).unwrap()
}

#[track_caller]
fn odds(text: &str, draws: u8, detours: u8) -> Odds {
    ask(&position(text), Some(draws), Some(detours)).unwrap()
}

fn three(figures: Figures) -> [f64; 3] {
    [figures.ready(), figures.win(), figures.points()]
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-11 * one.max(other)
}

fn of_discard(odds: &Odds, discard: Option<Tile>) -> [f64; 3] {
    let choice = odds
        .choices()
        .iter()
        .find(|choice| choice.discard() == discard);
    three(choice.unwrap().figures())
}

fn order(odds: &Odds) -> String {
    let discards = odds.choices().iter().filter_map(Choice::discard);
    Vec::from_iter(discards.map(|tile| tile.to_string())).join(" ")
}

#[track_caller]
fn assert_plain(position: &Position, draws: u8, detours: u8) {
    let fast = ask(position, Some(draws), Some(detours)).unwrap();
    let plain = plain_odds::odds(position.clone(), draws, detours);
    assert_eq!(fast.choices().len(), plain.len(), "{}", position.0);
    for (discard, plain) in plain {
        let fast = of_discard(&fast, discard);
        let agree = fast
            .into_iter()
            .zip(plain)
            .all(|(fast, plain)| is_close(fast, plain));
        assert!(
            agree,
            "{} less {discard:?}: {fast:?}, not {plain:?}",
            position.0
        );
    }
    assert!(
        fast.choices()
            .is_sorted_by_key(|choice| -choice.figures().points())
    );
}

#[test]
fn the_fast_search_gives_the_plain_ones_figures() {
    for (text, draws, detours) in [
        ("2367m13458p22679s | dora=1z", 12, 0),
        (
            "234067m22345p679s | dora=4m1p8s honba=2 sticks=1 seat=e",
            18,
            1,
        ),
        ("234567m22345p678s | river=1z", 5, 1),
        ("19m119p1789s12356z", 9, 1),
        ("1133m5577p229s447z | dora=3z8s", 7, 1),
        ("1112345678999p | rules=majsoul", 4, 1),
        ("11122233344455z | rules=ema-2025", 3, 1),
        ("111222333m4455p1z | dora=9m12m34p", 4, 0),
        ("14566778899p (111p)", 8, 1),
        ("123456m 11p 12s 9s [3333s] | dora=2s7z", 6, 1),
        ("23m 5z (123p) (789p) (456s) 1z | seen=1111m", 10, 1),
        ("1z (111m) (222p) (333s) (777z)", 12, 2),
        (
            "119m2340p66789s44z | rules=tenhou-3p kita=1 dora=1m3z",
            27,
            0,
        ),
        ("46m234567p22678s1z | seen=5555m", 6, 1),
    ] {
        assert_plain(&position(text), draws, detours);
    }
}

/// Wins with a few tiles changed, and some others in sight.
fn positions() -> impl Strategy<Value = Position> {
    let all = Tile::parse_all("1234056789m1234056789p1234056789s1234567z").unwrap();
    let changes = prop::collection::vec((any::<Index>(), select(all.clone())), 0..3);
    let in_sight = prop::collection::vec(select(all), 0..20);
    let parts = (deal::wins(), changes, in_sight, any::<bool>());
    parts.prop_filter_map(
        "the hand can't be",
        |(mut win, changes, in_sight, has_drawn)| {
            for (place, tile) in changes {
                *place.get_mut(&mut win.closed) = tile;
            }
            let hand = Hand::new(&win.closed[usize::from(!has_drawn)..], &win.calls).ok()?;
            let mut situation = Situation::default();
            situation.seat = win.situation.seat;
            situation.dora = win.situation.dora;
            situation.kita = win.situation.kita;
            let mut seen = Seen::default();
            for tile in in_sight {
                seen.tiles.push(tile);
                if riichi::shanten(&hand, &situation, &seen, &win.rules).is_err() {
                    seen.tiles.pop();
                }
            }
            riichi::shanten(&hand, &situation, &seen, &win.rules).ok()?;
            Some((hand, situation, seen, win.rules))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(37),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn so_it_does_for_generated_hands(position in positions(), draws in 1..=18u8) {
        let shanten = ask(&position, Some(1), Some(0))?.shanten();
        assert_plain(&position, draws, (shanten == 0).into());
    }

    #[test]
    fn more_draws_never_lower_a_figure(position in positions(), draws in 1..18u8, detours in 0..=1u8) {
        let [fewer, more] = [draws, draws + 1].map(|draws| ask(&position, Some(draws), Some(detours)));
        prop_assert!(is_no_lower(&more?, &fewer?, 1.0), "{}", position.0);
    }

    #[test]
    fn a_detour_costs_no_more_than_the_models_larger_pool(position in positions(), draws in 1..=18u8) {
        let (hand, situation, seen, rules) = &position;
        let called: usize = hand.calls().iter().map(|call| call.tiles().len()).sum();
        let in_sight = hand.closed_tiles().count() + called + situation.dora.tiles().len() + seen.tiles.len();
        let unseen = f64::from(if rules.players() == 4 { 136 } else { 108 } - in_sight as u8 - situation.kita);
        for draws in [1, draws] {
            let fewer = ask(&position, Some(draws), Some(0))?;
            // Where every kind matters, a copy's chance stays 1 ÷ N, and does not rise to 1 ÷ (N − t).
            let each_draw = (unseen + 1.0 - f64::from(draws)) / unseen;
            let share = each_draw.powi(i32::from(fewer.shanten()) + 1);
            prop_assert!(is_no_lower(&ask(&position, Some(draws), Some(1))?, &fewer, share), "{}", hand);
        }
    }
}

/// Whether each figure is at least a `share` of the same one in `other`.
fn is_no_lower(odds: &Odds, other: &Odds, share: f64) -> bool {
    other.choices().iter().all(|choice| {
        let least = three(choice.figures()).map(|figure| share * figure);
        let mut pairs = of_discard(odds, choice.discard()).into_iter().zip(least);
        pairs.all(|(figure, least)| figure > least || is_close(figure, least))
    })
}

#[test]
fn a_detour_helps_a_narrow_wait_and_may_cost_a_lone_tile_a_little() {
    let win = |text, detours| odds(text, 12, detours).best().figures().win();
    let narrow = "234567m22345p68s";
    assert!(win(narrow, 0) < win(narrow, 1) && win(narrow, 1) < win(narrow, 2));
    let wide = "1112345777789p";
    assert!(win(wide, 1) < win(wide, 0));
    assert_plain(&position(wide), 12, 1);
}

#[test]
fn a_ready_hand_without_detours_has_the_hypergeometric_chance() {
    for (text, winners, unseen) in [
        ("234567m22345p67s", 8, 123),
        ("234567m22345p68s | dora=7s seen=77s123z", 1, 117),
        ("19m19p19s1234567z", 39, 123),
        ("234m22p78s (345p) (777z) | river=9s", 7, 122),
        ("123456p11789s11z | rules=tenhou-3p kita=2", 4, 93),
    ] {
        for draws in [1, 2, 9, 18] {
            let misses = (0..draws).map(|made| 1.0 - f64::from(winners) / f64::from(unseen - made));
            let figures = odds(text, draws, 0).best().figures();
            assert!(
                is_close(figures.win(), 1.0 - misses.product::<f64>()),
                "{text} in {draws}"
            );
            assert_eq!(figures.ready(), 1.0);
        }
    }
}

#[test]
fn swapping_suits_changes_no_figure() {
    // None of these is in reach of all green, the one yaku that tells the suits apart.
    for text in [
        "2367m13458p22679s | dora=1m seen=44p0s",
        "123m406p1199s2257z | dora=8s3p",
        "2245m067p8s (789s) [1111p] | dora=9p river=3m",
    ] {
        let (hand, rest) = text.split_once('|').unwrap();
        let given = odds(text, 10, 1);
        for suits in [['p', 's', 'm'], ['s', 'p', 'm']] {
            let swap = |tiles: &str| -> String {
                tiles
                    .chars()
                    .map(|letter| "mps".find(letter).map_or(letter, |at| suits[at]))
                    .collect()
            };
            let fields = rest.split_whitespace().map(|field| {
                let (name, tiles) = field.split_once('=').unwrap();
                format!(" {name}={}", swap(tiles))
            });
            let swapped = odds(
                &format!("{}|{}", swap(hand), String::from_iter(fields)),
                10,
                1,
            );
            assert_eq!(swapped.choices().len(), given.choices().len());
            for choice in given.choices() {
                let discard = choice
                    .discard()
                    .map(|tile| swap(&tile.to_string()).parse().unwrap());
                let mut pairs = three(choice.figures())
                    .into_iter()
                    .zip(of_discard(&swapped, discard));
                assert!(pairs.all(|(one, other)| is_close(one, other)), "{text}");
            }
        }
    }
}

#[test]
fn the_best_discard_keeps_what_is_worth_keeping() {
    for (text, expected) in [
        ("234m345p22678s 5z 67m | dora=1z", "5z"),
        // A plain five before a red one.
        ("234m3450p22678s67m", "5p 0p"),
        // No 3s is left for the wait on it.
        ("234567m345p12s99s2s | seen=3333s", "1s 2s"),
    ] {
        assert!(order(&odds(text, 12, 0)).starts_with(expected), "{text}");
    }
    assert_eq!(order(&odds("9m9p223344678s777z", 12, 0)), "9m 9p");
    assert_eq!(order(&odds("9m9p223344678s777z | dora=8m", 12, 0)), "9p 9m");
}

#[test]
fn equal_points_go_by_the_other_figures_and_then_spare_the_dora() {
    let hopeless = odds("2367m1458p22679s3z | dora=2z", 1, 0);
    assert!(
        hopeless
            .choices()
            .iter()
            .all(|choice| choice.figures().points() == 0.0)
    );
    let same_but_for_dora = odds("1289m1289p1289s34z | dora=2z", 1, 0);
    assert!(order(&same_but_for_dora).starts_with("4z 3z"));
}

#[test]
fn the_defaults_keep_within_the_limit() {
    for (text, shanten, detours) in [
        ("234567m22345p678s", 0, 1),
        ("1378m2457p34468s3z", 3, 1),
        ("257m135p4077s1245z", 4, 0),
    ] {
        let odds = ask(&position(text), Some(1), None).unwrap();
        assert_eq!((odds.shanten(), odds.detours()), (shanten, detours));
    }
    assert_eq!(
        ask(&position("234567m22345p67s"), None, None)
            .unwrap()
            .draws(),
        12
    );
}

#[test]
fn what_cannot_be_answered_is_refused() {
    for (text, draws, detours, code) in [
        ("147m258p369s1234z", None, None, Code::TooFar),
        ("257m135p4077s1245z", None, Some(1), Code::TooFar),
        ("2367m13458p22679s", None, Some(2), Code::TooFar),
        ("234567m22345p678s", None, Some(255), Code::TooFar),
        ("234567m22345p67s", Some(0), None, Code::Illegal),
        ("234567m22345p67s", Some(19), None, Code::Illegal),
        (
            "123456p11789s11z | rules=tenhou-3p",
            Some(28),
            None,
            Code::Illegal,
        ),
        ("22345p67s", None, None, Code::Illegal),
        ("234567m22345p67s | seen=00s", None, None, Code::Illegal),
        ("234567m22345p67s | riichi", None, None, Code::Syntax),
    ] {
        let refusal = ask(&position(text), draws, detours).unwrap_err();
        assert_eq!(refusal.code(), code, "{text}");
    }
}

#[test]
fn the_last_tiles_of_the_wall_have_figures_too() {
    let mut last = position("234567m22345p67s | dora=11122z rules=wrc-2025");
    let (hand, situation, seen, rules) = &mut last;
    for tile in Tile::parse_all("123456789m123456789p12345679s1234567z")
        .unwrap()
        .repeat(4)
    {
        seen.tiles.push(tile);
        if riichi::shanten(hand, situation, seen, rules).is_err() {
            seen.tiles.pop();
        }
    }
    // Four 8s are left, which is fewer than the ura indicators.
    let figures = ask(&last, Some(4), None).unwrap().best().figures();
    assert_eq!(three(figures), [1.0, 1.0, 8000.0]);
    assert_eq!(ask(&last, Some(5), None).unwrap_err().code(), Code::Illegal);
}

#[test]
fn the_course_ends_in_the_figures() {
    let odds = odds("234567m22345p67s", 3, 0);
    let wins = odds.best().course().iter().map(|figures| figures.win());
    let expected = [
        0.0,
        8.0 / 121.0,
        1.0 - 114.0 / 122.0 * 113.0 / 121.0,
        odds.best().figures().win(),
    ];
    assert_eq!(wins.len(), expected.len());
    assert!(
        wins.zip(expected)
            .all(|(win, expected)| is_close(win, expected))
    );
}

#[test]
fn a_plan_is_the_same_whenever_it_is_asked_for() {
    let (situation, seen) = (Situation::default(), Seen::default());
    for hand in [
        "2367m13458p22679s",
        "234567m22345p679s",
        "2356m4478p1z6s (777z)",
    ] {
        let hand = hand.parse().unwrap();
        let [later, at_once] = [riichi::odds, riichi::odds_with_plan]
            .map(|ask| ask(&hand, &situation, &seen, &Rules::TENHOU, Horizon::default()).unwrap());
        assert_eq!(
            (later.choices(), later.plan()),
            (at_once.choices(), at_once.plan())
        );
    }
}

#[test]
fn the_plan_names_the_yaku_of_the_wins() {
    let share = |odds: &Odds, wanted| {
        odds.plan()
            .yaku
            .iter()
            .find(|(yaku, _)| *yaku == wanted)
            .map(|&(_, share)| share)
    };
    // Of its eight winning tiles, the four 6s give tanyao.
    let closed = odds("234567m22345p78s", 12, 0);
    assert!(closed.plan().declares && is_close(closed.plan().win, closed.best().figures().win()));
    assert!(is_close(share(&closed, Yaku::Tanyao).unwrap(), 0.5));
    let open = odds("2356m4478p1z6s (777z)", 12, 1);
    assert!(is_close(share(&open, Yaku::Chun).unwrap(), 1.0));
    assert_eq!(
        (open.plan().declares, share(&open, Yaku::Riichi)),
        (false, None)
    );
    let most = open.best().figures().win();
    assert!((0.9 * most..=most).contains(&open.plan().win));
}

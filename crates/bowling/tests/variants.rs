//! The other ways to bowl.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use scorekeep_bowling::{Game, Notation, Rules};

fn rules(name: &str) -> Rules {
    name.parse()
        .or_else(|_| Rules::no_tap(name.parse().unwrap()))
        .unwrap()
}

#[test]
fn totals_and_the_best_still_possible() {
    for (variant, text, total, best) in [
        ("current-frame", "X 7/ 9- X -8 8/ -6 X X 9/", 197, 197),
        ("current-frame", "X 7", 37, 287),
        ("candlepin", "73 531 X 44X 000", 52, 202),
        ("candlepin", "--X 442 5 3", 28, 240),
        ("duckpin", "X X X X X X X X X 7/8", 275, 275),
        ("duckpin", "X X X X X X X X X 442", 262, 262),
        ("fivepin", "X L-- H/ A22", 82, 352),
        ("fivepin", "13/ 1023 -123 C5", 70, 355),
        (
            "fivepin",
            "12\n15 15 15 15 15 15 15 15 15 15 15 15",
            450,
            450,
        ),
        ("9", "9 9 9 9 9 9 9 9 9 9 9 9", 300, 300),
        ("8", "8 7 3 0 9", 39, 249),
    ] {
        let game = rules(variant)
            .parse(text)
            .unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (game.total(), game.best_possible()),
            (total, best),
            "{variant} {text}"
        );
    }
}

#[test]
fn refusals() {
    for (variant, text, words) in [
        (
            "current-frame",
            "X X X X X X X X X XX",
            "frame 10: the game is over",
        ),
        (
            "duckpin",
            "5 4 2",
            "frame 1: 5 then 4 then 2 is more than the 10 pins",
        ),
        ("candlepin", "X 53 1 X", "frame 2: a ball is missing"),
        (
            "candlepin",
            "X 53/",
            "frame 2: `/` is a spare, but this is the third",
        ),
        ("candlepin", "X 5X", "frame 2: `X` is a strike"),
        ("fivepin", "14 0 0", "frame 1: 14 is not what"),
        ("fivepin", "11 3 0", "frame 1: 11 then 3 is not what"),
        ("fivepin", "X C-4", "frame 2: 10 then 0 then 4 is not what"),
        (
            "fivepin",
            "X 5H-",
            "frame 2: `H` is a mark for a first ball",
        ),
        (
            "fivepin",
            "X S8",
            "frame 2: 8 then 8 is more than the 15 points",
        ),
        ("9", "X 9/ X", "frame 2: `9/` is more than one frame"),
    ] {
        let error = rules(variant).parse(text).expect_err(text);
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

/// The total of `pins`, worked frame by frame as a rule book does.
fn plain_total(variant: &str, pins: &[u8]) -> u16 {
    let rack = if variant == "fivepin" { 15 } else { 10 };
    let balls = if ["candlepin", "duckpin", "fivepin"].contains(&variant) {
        3
    } else {
        2
    };
    let mut pins: Vec<u16> = pins.iter().map(|&pins| pins.into()).collect();
    if let Ok(tap) = variant.parse::<u16>() {
        let mut is_fresh = true;
        for ball in &mut pins {
            *ball = if is_fresh && *ball >= tap {
                rack
            } else {
                *ball
            };
            is_fresh = !is_fresh || *ball == rack;
        }
    }
    let sum = |from: usize, count: usize| pins.iter().skip(from).take(count).sum::<u16>();
    let mut at = 0;
    let mut total = 0;
    for _ in 0..10 {
        let used = (1..balls)
            .find(|&count| sum(at, count) == rack)
            .unwrap_or(balls);
        let is_marked = sum(at, used.min(2)) == rack;
        total += match variant {
            "current-frame" if is_marked && used == 1 => 30,
            "current-frame" if is_marked => rack + sum(at, 1),
            _ => sum(at, if is_marked { 3 } else { used }),
        };
        at += used;
    }
    total
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(450),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_variant_scores_as_the_plain_scorer_and_reads_its_own_marks(
        variant in select(&["tenpin", "candlepin", "duckpin", "fivepin", "current-frame", "7", "9"][..]),
        attempts in prop::collection::vec(0u8..18, 1..45),
    ) {
        let rules = rules(variant);
let mut game = Game::under(rules);
        for attempt in attempts {
            if let Some(pins) = game.turn().and_then(|turn| (0..=attempt).rfind(|&pins| turn.allows(pins))) {
                game.roll(pins)?;
            }
        }
        let pins: Vec<u8> = game.balls().iter().map(|ball| ball.pins()).collect();
        prop_assert_eq!(game.total(), plain_total(variant, &pins), "{}", game);
        prop_assert!((game.total()..=rules.best_game()).contains(&game.best_possible()));
        for separator in [" ", "|", ""] {
            let marks = game.to_string().replace(' ', separator);
            prop_assert_eq!(&rules.parse_as(&marks, Notation::Marks)?, &game, "{}", marks);
        }
    }
}

#[test]
fn a_five_pin_foul_takes_15_off_the_total() {
    let total = |marks| Rules::FIVEPIN.parse(marks).unwrap().total();
    assert_eq!(total("H-- H-- H-- H-- H-- H-- H-- H-- H-- F--"), 30);
    assert_eq!(total("F/ X X X X X X X X XXX"), 420);
    assert_eq!(total("H-- F--"), 0);
}

#[test]
fn a_five_pin_foul_keeps_the_pins_that_it_hit() {
    for (marks, total) in [
        ("X F(5)32", 23 + 10 - 15),
        ("X X F(X) 5--", 45 + 35 + 20 + 5 - 15),
        ("X HF(/) F(13)F(2)", 30 + 28 + 15 - 45),
        ("X F5-", 20 + 5 - 15),
    ] {
        let game = Rules::FIVEPIN.parse(marks).unwrap();
        assert_eq!(game.total(), total, "{marks}");
        assert_eq!(Rules::FIVEPIN.parse(&game.to_string()), Ok(game));
    }
    assert_eq!(
        Rules::FIVEPIN.parse("f(hp)--"),
        Rules::FIVEPIN.parse("F(5)--")
    );
    for slip in ["F(1)", "F(/)", "5F(X)", "5F(H)", "F(5", "F()", "F(F(5))"] {
        assert!(Rules::FIVEPIN.parse(slip).is_err(), "{slip}");
    }
}

#[test]
fn other_spellings_of_marks_give_the_same_game() {
    for (rules, spelt, usual) in [
        (Rules::FIVEPIN, "HP-- hs2- C/O-- C/ X", "H-- S2- C-- C/ X"),
        (Rules::TENPIN, "8S1 7s/ X", "(8)1 (7)/ X"),
        (Rules::TENPIN, "81S72XS8/", "81 (7)2 X (8)/"),
    ] {
        assert_eq!(rules.parse(spelt), Ok(rules.parse(usual).unwrap()));
    }
}

#[test]
fn the_total_is_the_sum_of_the_frames_after_every_ball() {
    for &(_, rules) in Rules::VARIANTS {
        for pattern in 0..1 << 10 {
            let mut game = scorekeep_bowling::Game::under(rules);
            while let Some(turn) = game.turn() {
                let clears = pattern >> (game.balls().len() % 10) & 1 == 1;
                let few = if turn.allows(3) { 3 } else { 0 };
                game.roll(if clears { turn.standing() } else { few })
                    .unwrap();
                assert_eq!(
                    game.total(),
                    game.frames().map(|frame| frame.points()).sum::<u16>(),
                    "{game}"
                );
            }
        }
    }
}

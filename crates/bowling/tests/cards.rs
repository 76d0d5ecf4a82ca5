//! Games with their leaves.

use scorekeep_bowling::{Card, Code, Error, Game, Leave, Rules, Stats};

fn leave(text: &str) -> Leave {
    text.parse().unwrap()
}

/// The card of balls such as `8:7-10 1`: each a mark, and perhaps its leave.
fn card(rules: Rules, balls: &str) -> Result<Card, Error> {
    let mut card = Card::from(Game::under(rules));
    for (index, ball) in balls.split_whitespace().enumerate() {
        let (mark, pins) = ball.split_once(':').unwrap_or((ball, ""));
        card.roll_written(mark)?;
        if !pins.is_empty() {
            card.set_leave(index, leave(pins))?;
        }
    }
    Ok(card)
}

fn every_leave() -> impl Iterator<Item = Leave> {
    (0..1024)
        .map(|bits| Leave::from_pins((1..=10).filter(|pin| bits >> (pin - 1) & 1 == 1)).unwrap())
}

#[test]
fn the_pins_standing_are_known_from_the_last_ball_that_hit_any() {
    const ALL: Option<&str> = Some("1-2-3-4-5-6-7-8-9-10");
    for (rules, balls, standing) in [
        (Rules::TENPIN, "", ALL),
        (Rules::TENPIN, "-", ALL),
        (Rules::TENPIN, "8", None),
        (Rules::TENPIN, "8:7-10", Some("7-10")),
        (Rules::TENPIN, "8:7-10 1:7", ALL),
        (Rules::TENPIN, "8:7-10 - 8", None),
        (Rules::TENPIN, "X X X X X X X X X X 9:5", Some("5")),
        (Rules::TENPIN, "X X X X X X X X X 9:5 -", None),
        (Rules::CANDLEPIN, "8:7-10 -", Some("7-10")),
        (Rules::CANDLEPIN, "8:7-10 1", None),
        (Rules::CANDLEPIN, "8 1:7", Some("7")),
        (Rules::no_tap(9).unwrap(), "9:10", ALL),
        (Rules::FIVEPIN, "5", None),
    ] {
        let found = card(rules, balls).unwrap().standing();
        assert_eq!(found, standing.map(leave), "{balls}");
    }
}

#[test]
fn a_leave_must_fit_its_ball_and_those_before_it() {
    for (rules, balls, objection) in [
        (Rules::TENPIN, "8:7", "the ball leaves 2 pins"),
        (Rules::TENPIN, "X:7", "the ball leaves 0 pins"),
        (Rules::TENPIN, "8:7-10 1:5", "pin 5 was down already"),
        (Rules::CANDLEPIN, "8:7-10 - 1:5", "pin 5 was down already"),
        (Rules::FIVEPIN, "13:1-2", "five-pin has no numbered pins"),
    ] {
        let error = card(rules, balls).unwrap_err();
        assert_eq!(error.code(), Code::Mismatch, "{balls}");
        assert!(error.to_string().ends_with(objection), "{balls}: {error}");
    }
}

#[test]
fn a_leave_must_fit_the_later_ones_at_its_own_rack() {
    let mut card = card(Rules::TENPIN, "8 1:7 8 1 9:5").unwrap();
    let before = card.clone();
    assert_eq!(
        card.set_leave(0, leave("6-10")).unwrap_err().to_string(),
        "frame 1: the leave is written as 6-10, but pin 7 still stands after a later ball"
    );
    let never_thrown = card.set_leave(5, leave("5")).unwrap_err();
    assert_eq!(never_thrown.code(), Code::Illegal);
    assert_eq!(card, before);

    card.set_leave(0, leave("4-7")).unwrap();
    card.set_leave(2, leave("6-10")).unwrap();
    let leaves: Vec<_> = card.balls().map(|(_, leave)| leave).collect();
    let expected = [Some("4-7"), Some("7"), Some("6-10"), None, Some("5")];
    assert_eq!(leaves, expected.map(|pins| pins.map(leave)));
}

#[test]
fn a_ball_is_found_from_the_pins_that_it_left() {
    let mut found = Card::default();
    for pins in [&[][..], &[4, 7, 10], &[7, 10], &[6, 10], &[]] {
        let leave = Leave::from_pins(pins.iter().copied()).unwrap();
        found.roll_leaving(leave).unwrap();
    }
    let expected = card(Rules::TENPIN, "X (7):4-7-10 1:7-10 8:6-10 /").unwrap();
    assert_eq!(found, expected);
}

#[test]
fn only_pins_that_are_known_to_stand_can_be_left() {
    for balls in ["8:7-10", "8", "X X X X X X X X X X X X"] {
        let mut card = card(Rules::TENPIN, balls).unwrap();
        let before = card.clone();
        let error = card.roll_leaving(leave("5")).unwrap_err();
        assert_eq!(error.code(), Code::Illegal, "{balls}");
        assert_eq!(card, before);
    }
}

#[test]
fn a_ball_can_leave_a_split_if_some_leave_of_its_count_is_one() {
    for rules in [Rules::TENPIN, Rules::no_tap(8).unwrap()] {
        for before in ["", "-"] {
            let start = card(rules, before).unwrap();
            let balls: Vec<_> = every_leave()
                .map(|leave| start.clone().roll_leaving(leave).unwrap())
                .collect();
            for ball in &balls {
                let some_split = balls
                    .iter()
                    .any(|other| other.pins() == ball.pins() && other.is_split());
                assert_eq!(ball.can_leave_split(), some_split, "{before} {ball}");
            }
        }
    }
    assert!(!Rules::FIVEPIN.parse("5").unwrap().balls()[0].can_leave_split());
}

#[test]
fn statistics_count_the_leaves_of_a_card() {
    let mut stats = Stats::default();
    stats.add_card(&card(Rules::TENPIN, "8:7-10 1:7 9:10 / X X X X X X X 9:5 -").unwrap());
    assert_eq!(stats.split_rate(), Some(0.1));
    assert_eq!(stats.missed_leaves(), [(leave("5"), 1), (leave("7-10"), 1)]);
}

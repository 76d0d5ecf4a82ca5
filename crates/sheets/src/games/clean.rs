//! Whole games in which nothing can have been changed or mistyped, which most are. Anything else
//! is left to the readers that weigh each cell and word each error.

use scorekeep_bowling::{Game, Rules};

/// Ten frames, each with a character for every ball.
#[inline]
pub fn frames<'a>(frames: impl Iterator<Item = &'a str>, rules: Rules) -> Option<Game> {
    if rules == Rules::FIVEPIN {
        return None;
    }
    let mut game = Game::under(rules);
    for (number, frame) in (1..).zip(frames) {
        if frame == "10" {
            return None;
        }
        for at in 0..frame.len() {
            game.turn().filter(|turn| turn.frame() == number)?;
            game.roll_written(frame.get(at..=at)?).ok()?;
        }
        if game.turn().is_some_and(|turn| turn.frame() == number) {
            return None;
        }
    }
    game.is_complete().then_some(game)
}

/// Ten such frames with a space between them. Digits alone may be pin counts instead.
#[inline]
pub fn marks(text: &str, rules: Rules) -> Option<Game> {
    let has_mark = text.bytes().any(|byte| matches!(byte, b'X' | b'/' | b'-'));
    has_mark.then(|| frames(text.split_ascii_whitespace().take(11), rules))?
}

/// A number of pins for each ball.
#[inline]
pub fn pins<'a>(balls: impl Iterator<Item = &'a str>, rules: Rules) -> Option<Game> {
    let mut game = Game::under(rules);
    for ball in balls {
        match *ball.as_bytes() {
            [digit @ b'0'..=b'9'] => game.roll(digit - b'0').ok()?,
            [b'1', b'0'] => game.roll(10).ok()?,
            _ => return None,
        }
    }
    game.is_complete().then_some(game)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use scorekeep_bowling::Rules;

    const FRAMES: [&str; 16] = [
        "X", "X", "X", "x", "7/", "9-", "-8", "81", "--", "F/", "G5", "73", "X", "9/", "10", "7",
    ];
    const TENTHS: [&str; 7] = ["XXX", "X81", "9/X", "81", "10", "X", "811"];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(4000) })]

        #[test]
        fn a_clean_game_is_what_the_notation_says(
            frames in prop::collection::vec(select(&FRAMES[..]), 8..11),
            tenth in select(&TENTHS[..]),
            balls in prop::collection::vec(select(&["10", "10", "10", "0", "3", "5", "05"][..]), 11..17),
            rules in select(&[Rules::TENPIN, Rules::CURRENT_FRAME, Rules::CANDLEPIN, Rules::FIVEPIN][..]),
        ) {
            let marks = format!("{} {tenth}", frames.join(" "));
            if let Some(game) = super::marks(&marks, rules) {
                prop_assert_eq!(Ok(game), rules.parse(&marks));
            }
            if let Some(game) = super::pins(balls.iter().copied(), rules) {
                prop_assert_eq!(Ok(game), rules.parse(&balls.join(" ")));
            }
        }
    }

    #[test]
    fn an_ordinary_game_is_clean() {
        let game = super::marks("X 7/ 9- X -8 8/ -6 X X X81", Rules::TENPIN);
        assert_eq!(game.map(|game| game.total()), Some(167));
    }
}

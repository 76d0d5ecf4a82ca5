//! What a scorer says aloud at the lane: the name of each ball, and who has won.

use scorekeep_bowling::{Ball, Scoreboard};
use scorekeep_core::text::counted;

/// A ball on the score sheet, read aloud: `strike`, `8, a split`, `gutter` or `7`.
pub fn spoken(ball: Ball) -> String {
    let pins = ball.pins();
    let is_no_tap = pins < ball.points();
    match ball.to_string().as_str() {
        _ if is_no_tap => format!("{pins}, a strike"),
        _ if ball.is_strike() => "strike".into(),
        _ if ball.is_spare() => "spare".into(),
        _ if ball.is_split() => format!("{pins}, a split"),
        // A third ball that clears the rack is written as a strike, and is none.
        "X" => pins.to_string(),
        mark => mark_name(mark).to_lowercase(),
    }
}

/// A ball within a sentence: `a strike`, `a miss` or `3 pins`.
pub fn phrase(ball: Ball) -> String {
    match ball.pins() {
        _ if ball.is_strike() => "a strike".into(),
        _ if ball.is_spare() => "a spare".into(),
        0 => "a miss".into(),
        pins => counted(pins, "pin"),
    }
}

/// The name of the key for `mark`, which would enter `ball` if that is possible now.
pub fn key_name(mark: &str, ball: Option<Ball>) -> &str {
    match ball {
        Some(ball) if mark == "X" && !ball.is_strike() => "All down",
        _ => mark_name(mark),
    }
}

fn mark_name(mark: &str) -> &str {
    match mark {
        "X" => "Strike",
        "/" => "Spare",
        "-" => "Miss",
        "G" => "Gutter",
        "F" => "Foul",
        "H" => "Headpin",
        "S" => "Split",
        "C" => "Chop",
        "A" => "Aces",
        "L" => "Left corner",
        "R" => "Right corner",
        number => number,
    }
}

/// Announces the winner once every game is over. `names` has one name for each bowler.
pub fn result(scoreboard: &Scoreboard, names: &[&str]) -> Option<String> {
    let total = scoreboard.winning_total()?;
    if names.len() == 1 {
        return Some(format!("Game over: {total}"));
    }
    let winners: Vec<&str> = scoreboard.winners().map(|bowler| names[bowler]).collect();
    Some(match winners.split_last()? {
        (winner, []) => format!("{winner} wins with {total}"),
        (last, others) => format!("{} and {last} tie with {total}", others.join(", ")),
    })
}

#[cfg(test)]
mod tests {
    use scorekeep_bowling::{Game, Rules};

    use super::*;

    #[test]
    fn balls_are_read_aloud() {
        for (rules, marks, expected) in [
            (
                Rules::TENPIN,
                "X (8)/ G7",
                "strike; 8, a split; spare; gutter; 7",
            ),
            (Rules::CANDLEPIN, "--X", "miss; miss; 10"),
            (Rules::FIVEPIN, "H/", "headpin; spare"),
            (Rules::no_tap(9).unwrap(), "9 X", "9, a strike; strike"),
        ] {
            let game = rules.parse(marks).unwrap();
            let found: Vec<_> = game.balls().iter().copied().map(spoken).collect();
            assert_eq!(found.join("; "), expected);
        }
    }

    #[test]
    fn the_result_names_every_winner() {
        for (tenth_frames, expected) in [
            (&["72"][..], Some("Game over: 265")),
            (&["72", "XXX"], Some("Ben wins with 300")),
            (&["72", "--", "72"], Some("Ana and Cy tie with 265")),
            (&["72", "72", "72"], Some("Ana, Ben and Cy tie with 265")),
            (&["72", "7"], None),
        ] {
            let game = |tenth| format!("X X X X X X X X X {tenth}").parse().unwrap();
            let games: Vec<Game> = tenth_frames.iter().map(game).collect();
            let names = &["Ana", "Ben", "Cy"][..games.len()];
            assert_eq!(result(&Scoreboard::new(&games), names).as_deref(), expected);
        }
    }
}

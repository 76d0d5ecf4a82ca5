//! What a scorer says aloud at the lane: the name of each ball, and who has won.

use scorekeep_bowling::{Ball, Frame, Game, Scoreboard, Turn};
use scorekeep_core::text::counted;

use crate::words::listed;

/// A ball on the score sheet, read aloud: `strike`, `8, a split`, `gutter` or `7`.
pub fn spoken(ball: Ball) -> String {
    let pins = ball.pins();
    let is_no_tap = pins < ball.points();
    match ball.to_string().as_str() {
        _ if ball.is_foul() && pins > 0 => format!("{pins}, a foul"),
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
        _ if ball.is_foul() => "a foul".into(),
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
    let verb = if winners.len() == 1 { "wins" } else { "tie" };
    Some(format!("{} {verb} with {total}", listed(&winners)))
}

/// Why the key for `mark` is dimmed at this turn.
pub fn why_not(mark: &str, turn: Turn) -> String {
    match mark {
        "X" => "a strike is the first ball at a full rack".into(),
        "/" => "a spare is the second ball at a rack".into(),
        "H" | "S" | "C" | "A" | "L" | "R" => "a letter is for the first ball at a rack".into(),
        pins => format!(
            "what is standing counts {}, and can't make {pins}",
            turn.standing()
        ),
    }
}

/// Tells of a correction that has left a frame with fewer balls, if it has.
pub fn balls_dropped(old: &Frame, new: &Frame) -> Option<String> {
    let dropped = old.balls().get(new.balls().len()..)?;
    let names: Vec<String> = dropped.iter().copied().map(phrase).collect();
    (!names.is_empty()).then(|| {
        let number = old.number();
        format!(
            "frame {number} was {old}, and now has no room for {}",
            names.join(" and ")
        )
    })
}

/// What `bowler` needs to win, from their ninth frame until the result. `game` is theirs.
pub fn needs(scoreboard: &Scoreboard, bowler: usize, game: &Game) -> Option<String> {
    const FROM_FRAME: u8 = 9;
    let turn = scoreboard.turn_of(bowler);
    let is_early = turn.is_some_and(|turn| turn.frame() < FROM_FRAME);
    if is_early || scoreboard.winning_total().is_some() {
        return None;
    }
    let (lead, reach) = scoreboard.total_to_beat(bowler)?.into_inner();
    let total = game.total();
    let best = turn.map_or(total, |_| game.best_possible());
    let to_pass = |rival: u16| rival + 1 - total;
    let can_be_sure = best > reach;
    Some(match total > lead {
        _ if total > reach => "can't be caught".into(),
        _ if best < lead => "can't win".into(),
        _ if best == lead => "can tie at best".into(),
        true if can_be_sure => format!("leads, needs {} to win", to_pass(reach)),
        true => "leads, but can be caught".into(),
        false if lead == reach => format!("needs {} to win", to_pass(lead)),
        false if can_be_sure => {
            format!("needs {} to lead, {} to win", to_pass(lead), to_pass(reach))
        }
        false => format!("needs {} to lead, and help", to_pass(lead)),
    })
}

#[cfg(test)]
mod tests {
    use scorekeep_bowling::Rules;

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
    fn a_bowler_hears_what_they_need() {
        for (own, rival, expected) in [
            ("", "", None),
            ("--", "-- 9- --", Some("needs 10 to win")),
            ("--", "X X XXX", Some("can't win")),
            ("-- -- --", "-- -- 1", Some("can't win")),
            ("-- --", "-- -- XXX", Some("can tie at best")),
            ("--", "-- 9-", Some("needs 10 to lead, 40 to win")),
            ("-- --", "-- 9-", Some("needs 10 to lead, and help")),
            ("9-", "-- --", Some("leads, needs 22 to win")),
            ("9- --", "--", Some("leads, but can be caught")),
            ("X X X", "-- --", Some("can't be caught")),
        ] {
            let game = |end: &str| format!("{}{end}", "-- ".repeat(7)).parse::<Game>().unwrap();
            let games = [game(own), game(rival)];
            let found = needs(&Scoreboard::new(&games), 0, &games[0]);
            assert_eq!(found.as_deref(), expected, "{own} against {rival}");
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

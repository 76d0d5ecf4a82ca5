//! A game's JSON, written several times as fast as serde writes it. Serde's form is the definition.

use scorekeep_bowling::{Frame, Game};

use crate::Buffer;

pub(super) fn write(game: &Game, out: &mut Buffer) {
    out.push(br#"{"total":"#);
    out.push_small_number(game.total());
    match game.is_complete() {
        true => out.push(br#","complete":true,"max":"#),
        false => out.push(br#","complete":false,"max":"#),
    }
    out.push_small_number(game.best_possible());
    out.push(br#","frames":["#);
    for frame in game.frames() {
        write_frame(&frame, out);
    }
    out.drop_last_if(b',');
    out.push(b"]}");
}

/// The frame, and a comma.
#[inline(always)]
fn write_frame(frame: &Frame, out: &mut Buffer) {
    out.push(br#"{"balls":["#);
    for ball in frame.balls() {
        out.push_small_number(ball.pins().into());
        out.push(b",");
    }
    out.drop_last_if(b',');
    out.push(br#"],"marks":""#);
    for ball in frame.balls() {
        ball.spell(|character| out.push(&[character]));
    }
    out.push(br#"","score":"#);
    match frame.running_total() {
        Some(total) => out.push_small_number(total),
        None => out.push(b"null"),
    }
    out.push(b"},");
}

#[cfg(test)]
mod tests {
    use scorekeep_bowling::Rules;

    use super::*;

    #[test]
    fn every_stage_of_a_game_is_written_as_serde_writes_it() {
        for (rules, balls) in [
            (Rules::TENPIN, "X X 7 2 (8) / F 9 G / X 7 / 9 - X X 8"),
            (Rules::no_tap(8).unwrap(), "9 8 7 / - 9 X X X X X 9 9 9"),
            (Rules::CURRENT_FRAME, "X 7 / - - X X X X X X 3 /"),
            (Rules::CANDLEPIN, "(3) 3 4 - - X 5 / X X X X X X 1 / 2"),
            (Rules::FIVEPIN, "X H 5 5 - F(13) 2 F / A 2 - X X X X X X X"),
        ] {
            let mut game = Game::under(rules);
            let mut balls = balls.split(' ');
            loop {
                let mut out = Buffer::default();
                write(&game, &mut out);
                let written = str::from_utf8(out.as_bytes()).unwrap();
                assert_eq!(written, serde_json::to_string(&game).unwrap());
                let Some(ball) = balls.next() else { break };
                game.roll_written(ball).unwrap();
            }
            assert!(game.is_complete(), "{game}");
        }
    }
}

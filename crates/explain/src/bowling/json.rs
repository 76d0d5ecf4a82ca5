//! A game's JSON, written several times as fast as serde writes it. Serde's form is the definition.

use std::array;
use std::sync::LazyLock;

use scorekeep_bowling::{Ball, Frame, Game, Rules};

use crate::Buffer;
use crate::buffer::Phrase;

const LAST_FRAME: u8 = 10;

#[inline(never)]
pub(super) fn write(game: &Game, out: &mut Buffer) {
    out.push(br#"{"total":"#);
    out.push_small_number(game.total());
    match game.is_complete() {
        true => out.push(br#","complete":true,"max":"#),
        false => out.push(br#","complete":false,"max":"#),
    }
    out.push_small_number(game.best_possible());
    out.push(br#","frames":["#);
    let is_tenpin = game.rules() == Rules::TENPIN;
    let usual_frames = is_tenpin.then(|| &*USUAL_FRAMES);
    for frame in game.frames() {
        write_frame(&frame, usual_frames, out);
    }
    out.drop_last_if(b',');
    out.push(b"]}");
}

/// The frame, and a comma.
#[inline(always)]
fn write_frame(frame: &Frame, usual_frames: Option<&UsualFrames>, out: &mut Buffer) {
    let balls = frame.balls();
    let (first, last) = (balls[0], balls[balls.len() - 1]);
    let is_whole = frame.running_total().is_some() && frame.number() < LAST_FRAME;
    match usual_frames.filter(|_| is_whole && !(first.has_remark() | last.has_remark())) {
        Some(usual) => out.push_phrase(&usual[usize::from(first.pins())][usize::from(last.pins())]),
        None => write_up_to_score(balls, out),
    }
    match frame.running_total() {
        Some(total) => out.push_small_number(total),
        None => out.push(b"null"),
    }
    out.push(b"},");
}

#[inline(never)]
fn write_up_to_score(balls: &[Ball], out: &mut Buffer) {
    out.push(br#"{"balls":["#);
    for ball in balls {
        out.push_small_number(ball.pins().into());
        out.push(b",");
    }
    out.drop_last_if(b',');
    out.push(br#"],"marks":""#);
    for ball in balls {
        ball.spell(|character| out.push(&[character]));
    }
    out.push(br#"","score":"#);
}

/// The same, ready-made for each whole frame of ten-pin, by the pins of its first and last balls.
type UsualFrames = [[Phrase<48>; 11]; 11];

static USUAL_FRAMES: LazyLock<UsualFrames> = LazyLock::new(|| {
    let phrase = |first: usize, last: usize| {
        let mut written = Buffer::default();
        if let Ok(game) = Game::from_pins([first as u8, last as u8]) {
            let frame = game.frames().next().expect("a ball is thrown");
            write_up_to_score(frame.balls(), &mut written);
        }
        Phrase::new(&[&String::from_utf8_lossy(written.as_bytes())])
    };
    array::from_fn(|first| array::from_fn(|last| phrase(first, last)))
});

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_is_as_serde_writes_it(game: &Game) {
        let mut out = Buffer::default();
        write(game, &mut out);
        let written = str::from_utf8(out.as_bytes()).unwrap();
        assert_eq!(written, serde_json::to_string(game).unwrap());
    }

    #[test]
    fn every_usual_frame_is_written_as_serde_writes_it() {
        for (first, second) in
            (0..=10).flat_map(|first| (0..=10 - first).map(move |second| (first, second)))
        {
            assert_is_as_serde_writes_it(&Game::from_pins([first, second, 0, 0]).unwrap());
        }
    }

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
                assert_is_as_serde_writes_it(&game);
                let Some(ball) = balls.next() else { break };
                game.roll_written(ball).unwrap();
            }
            assert!(game.is_complete(), "{game}");
        }
    }
}

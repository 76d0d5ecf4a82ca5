//! The keys, which keep their places, and the ball that each would enter.

use scorekeep_bowling::{Ball, Game, Rules, Turn};
use scorekeep_explain::bowling::lane;
use serde::Serialize;

use super::played::Throw;

const TEN_PINS: &str = "1 2 3 X 4 5 6 / 7 8 9 - F";
/// The letters are first balls that have names, such as `H` for the headpin alone.
const FIVE_PINS: &str = "H S C A L R 2 3 4 5 6 7 8 9 10 11 12 13 X / - F";

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Key {
    label: &'static str,
    spoken: &'static str,
    /// Null if that ball is not possible.
    ball: Option<Throw>,
    why_not: Option<String>,
    /// The same ball, if it can be marked as leaving a split.
    split: Option<Throw>,
    /// The same ball as a foul, where a foul counts its pins.
    foul: Option<Throw>,
}

pub(super) fn keys(game: &Game, turn: Turn) -> Vec<Key> {
    let labels = match game.rules() {
        Rules::FIVEPIN => FIVE_PINS,
        _ => TEN_PINS,
    };
    labels
        .split(' ')
        .map(|label| key(game, turn, label))
        .collect()
}

fn key(game: &Game, turn: Turn, label: &'static str) -> Key {
    // A spare has a key of its own.
    let ball = next_ball(game, label).filter(|ball| label != "X" || !ball.is_spare());
    let split = ball
        .filter(|ball| ball.can_leave_split())
        .and_then(|_| next_ball(game, &format!("S{label}")));
    let foul = ball
        .filter(|_| game.rules() == Rules::FIVEPIN)
        .and_then(|ball| next_ball(game, &format!("F({})", ball.pins())));
    Key {
        label,
        spoken: lane::key_name(label, ball),
        ball: ball.map(|ball| Throw::new(ball, None)),
        why_not: ball.is_none().then(|| lane::why_not(label, turn)),
        split: split.map(|ball| Throw::new(ball, None)),
        foul: foul.map(|ball| Throw::new(ball, None)),
    }
}

/// The ball that `mark` would enter, if it is possible.
fn next_ball(game: &Game, mark: &str) -> Option<Ball> {
    let mut longer = game.clone();
    longer.roll_written(mark).ok()?;
    longer.balls().last().copied()
}

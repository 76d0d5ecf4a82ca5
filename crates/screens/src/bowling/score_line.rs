//! A bowler's line on the score sheet.

use scorekeep_bowling::{Ball, Card, Frame, Leave};
use scorekeep_explain::bowling::{frames_table, lane};
use scorekeep_explain::document::Block;
use serde::Serialize;

use super::keypad::{self, Key};
use super::played::Played;
use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoreLine {
    frames: Vec<ScoredFrame>,
    total: u16,
    best: u16,
    marks: String,
    next: Option<NextBall>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoredFrame {
    balls: Vec<ScoredBall>,
    total: Option<u16>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoredBall {
    /// Among all the balls of the game.
    index: usize,
    mark: String,
    spoken: String,
    /// Its name within a sentence.
    phrase: String,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""strike" | "spare" | "split" | "foul" | "plain""#)
    )]
    kind: &'static str,
    left: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NextBall {
    frame: u8,
    ball: u8,
    keys: Vec<Key>,
    /// The pins that it faces, if they are known.
    standing: Option<Vec<u8>>,
}

pub fn score_line(played: Played) -> Result<ScoreLine, Fault> {
    Ok(ScoreLine::new(&played.card()?))
}

/// What each frame scores, and why.
pub fn arithmetic(played: Played) -> Result<Block, Fault> {
    Ok(frames_table(&played.card()?).into())
}

impl ScoreLine {
    pub(super) fn new(card: &Card) -> Self {
        let game = card.game();
        let mut balls = card
            .balls()
            .enumerate()
            .map(|(index, (ball, leave))| ScoredBall::new(index, ball, leave));
        let scored_frame = |frame: Frame| ScoredFrame {
            balls: balls.by_ref().take(frame.balls().len()).collect(),
            total: frame.running_total(),
        };
        Self {
            frames: game.frames().map(scored_frame).collect(),
            total: game.total(),
            best: game.best_possible(),
            marks: game.to_string(),
            next: game.turn().map(|turn| NextBall {
                frame: turn.frame(),
                ball: turn.ball(),
                keys: keypad::keys(game, turn),
                standing: card.standing().map(|standing| standing.pins().collect()),
            }),
        }
    }
}

impl ScoredBall {
    fn new(index: usize, ball: Ball, leave: Option<Leave>) -> Self {
        Self {
            index,
            // The page rings a split and flags a foul's pins, so they need no brackets.
            mark: ball.to_string().replace("F(", "").replace(['(', ')'], ""),
            spoken: lane::spoken(ball),
            phrase: lane::phrase(ball),
            kind: match ball {
                _ if ball.is_foul() && ball.pins() > 0 => "foul",
                _ if ball.is_strike() => "strike",
                _ if ball.is_spare() => "spare",
                _ if ball.is_split() => "split",
                _ => "plain",
            },
            left: leave.into_iter().flat_map(Leave::pins).collect(),
        }
    }
}

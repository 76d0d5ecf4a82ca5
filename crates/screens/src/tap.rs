//! A tile that can be tapped, on either mahjong screen.

use std::fmt::Display;

use serde::Serialize;

/// A tile, named as in `5m`, with the text that a tap on it would leave in its field.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tap {
    pub tile: String,
    /// Null if the tap is not possible.
    text: Option<String>,
    why_not: Option<String>,
}

impl Tap {
    pub fn new(tile: impl Display, text: String) -> Self {
        Self::tried(tile, Ok(text))
    }

    /// A tap that leaves a text, or else is refused for a reason.
    pub fn tried(tile: impl Display, text: Result<String, String>) -> Self {
        Self {
            tile: tile.to_string(),
            text: text.clone().ok(),
            why_not: text.err(),
        }
    }
}

pub const ONLY_FOUR: &str = "there are only four of this tile";
pub const HAND_IS_FULL: &str = "the hand is full, so tap one of its tiles first";

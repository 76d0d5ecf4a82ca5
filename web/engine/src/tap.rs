use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;

/// A tile, named as in `5m`, with the text that a tap on it would leave in its field.
#[derive(Serialize, Tsify)]
pub struct Tap {
    tile: String,
    /// Null if the tap is not possible.
    text: Option<String>,
}

impl Tap {
    pub fn new(tile: impl Display, text: Option<String>) -> Self {
        let tile = tile.to_string();
        Self { tile, text }
    }
}

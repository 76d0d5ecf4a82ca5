use std::fmt;

use serde::Serialize;

use crate::Buffer;
use crate::document::Document;

/// What every front end needs of an answer. Its serde form is the command's JSON, and the fields
/// that Python sees.
pub trait Answer: Serialize {
    /// The bare answer, without a line break.
    fn line(&self, out: &mut Buffer) -> fmt::Result;

    /// The serde form in JSON, without a line break.
    fn json(&self, out: &mut Buffer) -> serde_json::Result<()> {
        serde_json::to_writer(out, self)
    }

    /// How the answer comes about.
    fn working(&self) -> Document;

    /// A few words that tell it from other answers, where its question is not in sight.
    fn summary(&self) -> String {
        line_of(self)
    }

    /// What a screen shows in large type, above the working.
    fn headline(&self) -> Headline {
        Headline::new(self.summary(), "")
    }
}

pub(crate) fn line_of(answer: &(impl Answer + ?Sized)) -> String {
    let mut line = Buffer::default();
    answer.line(&mut line).expect("a buffer takes any text");
    String::from_utf8_lossy(line.as_bytes()).into()
}

/// The gist of an answer, such as `8000 points`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Headline {
    /// In large type.
    pub title: String,
    /// Drawn after the title.
    pub tiles: Vec<String>,
    /// In small type, under the title.
    pub detail: String,
}

impl Headline {
    /// A headline without tiles.
    pub fn new(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            tiles: Vec::new(),
            detail: detail.into(),
        }
    }

    pub(crate) fn with_tiles(self, tiles: impl IntoIterator<Item = impl ToString>) -> Self {
        let tiles = tiles.into_iter().map(|tile| tile.to_string()).collect();
        Self { tiles, ..self }
    }
}

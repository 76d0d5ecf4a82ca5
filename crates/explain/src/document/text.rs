use std::borrow::Cow;
use std::fmt::{self, Display};

use scorekeep_core::text::harmless;
use serde::Serialize;

/// What a piece of text means to the eye. Each drawing has a style for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// Most text.
    Plain,
    /// An aside.
    Faint,
    /// What the reader looks for.
    Strong,
    /// What won or helps.
    Good,
    /// What is worth a second look.
    Notable,
    /// What lost or hinders.
    Bad,
}

/// A stretch of text in one tone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Span {
    pub(crate) tone: Tone,
    pub(crate) text: String,
    /// The tiles that the text writes, for a screen that can draw them instead.
    tiles: Vec<String>,
}

/// One line of text, whose parts may differ in tone. It prints without them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Text(Vec<Span>);

impl Text {
    /// Text in one tone. Whatever could drive a terminal is replaced.
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self::of_string(tone, text.to_string())
    }

    fn of_string(tone: Tone, text: String) -> Self {
        match text.is_empty() {
            true => Self::default(),
            false => Self(vec![Span {
                tone,
                text: printable(text),
                tiles: Vec::new(),
            }]),
        }
    }

    /// In [`Tone::Plain`].
    pub fn plain(text: impl Display) -> Self {
        Self::new(Tone::Plain, text)
    }

    /// In [`Tone::Faint`].
    pub fn faint(text: impl Display) -> Self {
        Self::new(Tone::Faint, text)
    }

    /// In [`Tone::Strong`].
    pub fn strong(text: impl Display) -> Self {
        Self::new(Tone::Strong, text)
    }

    /// Tiles within a sentence, with the way that they are `written` together.
    pub fn tiles(written: impl Display, tiles: &[impl Display]) -> Self {
        Self(vec![Span {
            tone: Tone::Plain,
            text: printable(written.to_string()),
            tiles: tiles.iter().map(ToString::to_string).collect(),
        }])
    }

    /// One tile within a sentence.
    pub fn tile(tile: impl Display) -> Self {
        Self::tiles(&tile, &[&tile])
    }

    pub(crate) fn spaces(count: usize) -> Self {
        " ".repeat(count).into()
    }

    pub(crate) fn joined(parts: impl IntoIterator<Item = Self>, between: &Self) -> Self {
        let join = |line: Self, part| line.then(between.clone()).then(part);
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    /// Goes on with `more`, on the same line.
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.append(&mut more.into().0);
        self
    }

    pub(crate) fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Without its tones.
    pub(crate) fn to_plain(&self) -> Cow<'_, str> {
        match self.spans() {
            [only] => Cow::Borrowed(&only.text),
            _ => Cow::Owned(self.to_string()),
        }
    }
}

/// All of a document's text passes through here, so no name in it can drive a terminal.
pub(super) fn printable(text: String) -> String {
    // Most text is ASCII or the lines and bars of a drawing, which need no closer look.
    let is_known = |symbol| matches!(symbol, ' '..='~' | '─'..='▟');
    match text.chars().all(is_known) {
        true => text,
        false => harmless(&text),
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::of_string(Tone::Plain, text.into())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::of_string(Tone::Plain, text)
    }
}

impl FromIterator<Self> for Text {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::then)
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

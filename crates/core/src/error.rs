use std::fmt::Display;
use std::ops::Range;

use crate::Hint;
use crate::text::with_lf;

/// The kind of fault that an [`Error`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Code {
    /// The text can't be read.
    Syntax,
    /// The text can be read, and breaks the game's rules.
    Illegal,
    /// A whole game was required, and this one has balls to come.
    Unfinished,
    /// A written score or leave differs from the balls.
    Mismatch,
    /// The tiles are a legal hand that does not win.
    NotWinning,
    /// A riichi hand is complete, and has nothing to score but dora.
    NoYaku,
    /// The odds of a riichi hand are past the limit of their search.
    TooFar,
}

impl Code {
    /// The name that the command's JSON uses, such as `not_winning`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Illegal => "illegal",
            Self::Unfinished => "unfinished",
            Self::Mismatch => "mismatch",
            Self::NotWinning => "not_winning",
            Self::NoYaku => "no_yaku",
            Self::TooFar => "too_far",
        }
    }
}

/// Why an input was refused. It prints as a sentence in the game's own words.
///
/// Programs should act on [`code`](Self::code): the wording may improve in any release.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Code,
    message: String,
    help: Option<String>,
    hint: Option<Hint>,
    tile: Option<String>,
    span: Option<Range<usize>>,
}

impl Error {
    /// The kind of fault.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// What would be right, where that can be told.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The bytes of the parsed text that are at fault, unless the fault is in the whole.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// What might be done about it.
    pub fn hint(&self) -> Option<Hint> {
        self.0.hint
    }

    /// The mahjong tile that its hint is about, as in `5m`, for a program that draws tiles.
    pub fn tile(&self) -> Option<&str> {
        self.0.tile.as_deref()
    }

    /// The help, followed by `how` the calling program lets its user take up the hint, if it does.
    ///
    /// ```
    /// use scorekeep_core::{Code, Error, Hint};
    ///
    /// let error = Error::new(Code::Illegal, "the hand has 13 tiles")
    ///     .with_help("find its waits")
    ///     .with_hint(Hint::RiichiWaits);
    /// let help = error.help_with(|hint| (hint == Hint::RiichiWaits).then_some("press W"));
    /// assert_eq!(help.as_deref(), Some("find its waits: press W"));
    /// ```
    pub fn help_with<'a>(&self, how: impl FnOnce(Hint) -> Option<&'a str>) -> Option<String> {
        let help = self.help()?;
        Some(match self.hint().and_then(how) {
            Some(how) => format!("{help}: {how}"),
            None => help.into(),
        })
    }

    /// A fault with no help, hint or span yet.
    #[cold]
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            code,
            message: message.into(),
            help: None,
            hint: None,
            tile: None,
            span: None,
        }))
    }

    /// The same fault, with what would be right.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// The same fault, with what its help suggests.
    pub fn with_hint(mut self, hint: Hint) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// The same fault, with the tile that its hint is about.
    pub fn with_tile(mut self, tile: impl Display) -> Self {
        self.0.tile = Some(tile.to_string());
        self
    }

    /// The same fault, in these bytes of the parsed text.
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// The same fault, led by the name of the part of a larger input that it is in, as in
    /// `dora: …`. It loses its span, which counts from the start of that part.
    pub fn within(mut self, part: impl Display) -> Self {
        self.0.message = format!("{part}: {}", self.0.message);
        self.0.span = None;
        self
    }

    /// The same fault, led by the number of the line of `text` that its span is in, if it has one.
    pub fn with_line_in(self, text: &str) -> Self {
        let Some(span) = self.span() else {
            return self;
        };
        let line = 1 + with_lf(&text[..span.start]).matches('\n').count();
        self.within(format_args!("line {line}")).at(span)
    }
}

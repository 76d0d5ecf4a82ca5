use std::borrow::Cow;
use std::fmt::{self, Write};

/// The value of a request's field or of a rules file's key, before it is checked.
///
/// It prints as TOML.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[allow(missing_docs, reason = "the variants are the types of JSON and TOML")]
pub enum Given<'a> {
    Switch(bool),
    Number(i64),
    /// A number with a fraction, as it is written.
    Decimal(String),
    Text(Cow<'a, str>),
    List(Vec<Self>),
    /// A value that nothing takes, such as a date.
    Other,
}

impl Given<'_> {
    /// Anything that prints, as text.
    pub fn text(text: impl fmt::Display) -> Self {
        Self::Text(text.to_string().into())
    }

    /// As a person would write it, with a `gap` between the items of a list.
    pub fn in_words(&self, gap: &str) -> String {
        match self {
            Self::Switch(true) => "yes".into(),
            Self::Switch(false) => "no".into(),
            Self::Text(text) => text.to_string(),
            Self::List(items) => {
                let is_nested = matches!(items[..], [Self::List(_), ..]);
                let items = Vec::from_iter(items.iter().map(|item| item.in_words(gap)));
                items.join(if is_nested { " / " } else { gap })
            }
            number => number.to_string(),
        }
    }
}

impl fmt::Display for Given<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Decimal(digits) => digits.fmt(f),
            Self::Text(text) => {
                f.write_char('"')?;
                text.chars().try_for_each(|letter| match letter {
                    '"' | '\\' => write!(f, "\\{letter}"),
                    _ if letter.is_control() => write!(f, "\\u{:04X}", u32::from(letter)),
                    _ => f.write_char(letter),
                })?;
                f.write_char('"')
            }
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Other => Ok(()),
        }
    }
}

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;

/// The value of a request's field or of a rules file's key, before it is checked.
///
/// It prints as TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the variants are the types of JSON and TOML")]
pub enum Given<'a> {
    Switch(bool),
    Number(i64),
    Text(Cow<'a, str>),
    List(Vec<Self>),
    /// A value that nothing takes, such as a fraction.
    Other,
}

impl Given<'_> {
    pub(super) fn text(text: impl fmt::Display) -> Self {
        Self::Text(text.to_string().into())
    }
}

impl fmt::Display for Given<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Other => Ok(()),
        }
    }
}
